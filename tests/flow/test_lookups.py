"""Following `accepted` to its end, and settling `unknown`, by asking the provider."""

import asyncio
import sys
import threading
from types import SimpleNamespace

import pytest

from outbox import Accepted, Delivered, MayHaveArrived, Payload, Refused, Webhook, sender
from tests.support.clock import age_attempts, make_due
from tests.support.faults import lapse_claims
from tests.support.programs import on_sqlite
from tests.support.waiting import eventually

pytestmark = pytest.mark.usefixtures("long_gaps")


@pytest.fixture
def bank(site):
    """It answers a send with `outcome`, and a lookup with what `find(attempt)` returns."""
    bank = SimpleNamespace(outcome=Accepted("tx_1"), find=lambda attempt: None, sent=[], asked=[])

    async def look_up(payload, attempt):
        bank.asked.append(attempt)
        found = bank.find(attempt)
        return await found if asyncio.iscoroutine(found) else found

    @sender("bank", Webhook, lookup=look_up)
    def send(payload, attempt):
        bank.sent.append(attempt)
        return Delivered() if payload.event == "receipt" else bank.outcome

    site.configure(destinations={"partner": {"type": "bank", "timeout": "2m"}})
    return bank


def test_accepted_holds_its_followers_until_the_provider_has_finished(site, bank):
    action = site.propose()
    follower = site.propose("receipt", after=[action])
    site.drain()
    assert site.box.get(action).waiting_for.startswith("the provider to finish")
    assert (site.state(follower), site.cancel(action)) == ("approved", "too_late")
    bank.find = lambda attempt: Delivered()
    make_due(site)
    assert site.cli_json("relay", "--drain") == {"delivered": 2, "remaining": [], "hooks": []}
    assert site.box.get(action).result.provider_id == "tx_1"
    assert [(one.provider_id, one.idempotency_key) for one in bank.asked] == [
        ("tx_1", bank.sent[0].idempotency_key)
    ] * 2


@pytest.mark.parametrize(
    ("outcome", "finding", "state"),
    [
        (Accepted("tx_1"), Refused("returned"), "failed"),
        (MayHaveArrived("lost"), Delivered("tx_1"), "delivered"),
        (MayHaveArrived("lost"), Accepted("tx_1"), "accepted"),
        (MayHaveArrived("lost"), Refused("declined"), "failed"),
        (MayHaveArrived("lost"), None, "unknown"),
        (MayHaveArrived("lost"), True, "unknown"),
    ],
)
@on_sqlite
def test_each_finding_leads_to_its_state(site, bank, outcome, finding, state):
    bank.outcome, bank.find = outcome, lambda attempt: finding
    action = site.propose()
    site.drain()
    assert (site.state(action), site.box.get(action).in_doubt) == (state, state == "unknown")
    assert (len(bank.sent), bool(bank.asked)) == (1, True)


@on_sqlite
@pytest.mark.parametrize("trouble", [None, "throttled"])
def test_doubt_that_asks_for_no_repeat_goes_straight_to_a_lookup(site, bank, trouble):
    settings = {"type": "bank", "dedupe_window": "30d", "retry": ["0s"]}
    site.configure(destinations={"partner": settings})
    bank.outcome = MayHaveArrived("key_reused", trouble=trouble, repeat=False)
    bank.find = lambda attempt: Delivered("tx_1")
    action = site.propose()
    site.drain()
    assert site.history(action)[-3:] == ["claimed", "unknown", "delivered"]
    assert len(bank.sent) == 1


@on_sqlite
@pytest.mark.usefixtures("long_rests")
def test_lookups_go_on_under_a_pause_an_open_breaker_and_a_spent_rate(site, bank):
    site.configure(destinations={"partner": {"type": "bank", "rate": "1/d"}})
    bank.outcome = MayHaveArrived("busy", trouble="throttled")
    action = site.propose()
    site.drain()
    site.cli("pause")
    assert (site.state(action), len(site.cli_json("status")["pauses"])) == ("unknown", 2)
    bank.find = lambda attempt: Delivered()
    make_due(site)
    site.drain()
    assert site.state(action) == "delivered"


@on_sqlite
def test_an_acceptance_that_comes_after_its_claim_lapsed_ends_the_doubt(site):
    may_answer = threading.Event()

    @sender("bank", Webhook, lookup=lambda payload, attempt: None)
    def send(payload, attempt):
        may_answer.wait()
        return Accepted("tx_1")

    site.configure(destinations={"partner": {"type": "bank", "timeout": "2m"}})
    with site.running():
        action = site.reaches(site.propose(), "sending")
        lapse_claims(site)
        site.drain()
        may_answer.set()
        site.reaches(action, "accepted")
    assert site.history(action)[-3:] == ["claimed", "unknown", "accepted"]


def cancelled(attempt):
    raise asyncio.CancelledError


@on_sqlite
@pytest.mark.parametrize("fail", [lambda attempt: 1 / 0, lambda attempt: sys.exit(), cancelled])
def test_a_lookup_that_fails_proves_nothing_and_is_made_again(site, bank, fail, caplog):
    bank.find = fail
    action = site.propose()
    with site.running():
        eventually(lambda: f"looking up action {action.id} failed" in caplog.text)
        assert site.state(action) == "accepted"
        bank.find = lambda attempt: Delivered()
        make_due(site)
        site.reaches(action, "delivered")


@on_sqlite
def test_a_provider_that_never_says_leaves_it_unknown(site, bank):
    action = site.propose()
    site.drain()
    age_attempts(site)
    make_due(site)
    site.drain()
    assert (site.state(action), site.box.get(action).result.error) == ("unknown", "never_finished")


@on_sqlite
def test_accepted_without_a_lookup_goes_to_a_person(site):
    sender("bank", Webhook)(lambda payload, attempt: Accepted("tx_1"))
    site.configure(destinations={"partner": {"type": "bank"}})
    action = site.propose()
    site.drain()
    result = site.box.get(action).result
    assert (site.state(action), result.error, result.provider_id) == (
        "unknown",
        "no_lookup",
        "tx_1",
    )


@on_sqlite
def test_another_receiver_is_never_asked_and_the_old_one_can_still_answer(site, bank):
    action = site.propose()
    site.drain()
    bank.find = lambda attempt: Delivered()
    for settings, state in (({"account": "another"}, "unknown"), ({}, "delivered")):
        site.configure(destinations={"partner": {"type": "bank", **settings}})
        make_due(site)
        site.drain()
        assert site.state(action) == state


def test_a_tenant_whose_lookups_hang_delays_no_other(site, bank):
    bank.find = lambda attempt: asyncio.Event().wait() if attempt.tenant == "slow" else Delivered()
    site.propose_many(40, tenant="slow")
    with site.running():
        eventually(lambda: site.count("accepted") == 40)
        site.reaches(site.propose(tenant="healthy"), "delivered")


@on_sqlite
def test_a_payload_that_can_no_longer_be_read_stops_no_other_lookup(site):
    found = None

    class Wire(Payload):
        old: bool

        def model_post_init(self, context):
            if found and self.old:
                raise KeyError

    sender("bank", Wire, lookup=lambda payload, attempt: found)(lambda *_: Accepted("tx_1"))
    site.configure(destinations={"partner": {"type": "bank"}})
    actions = [site.propose(Wire(old=old)) for old in (True, False)]
    site.drain()
    found = Delivered()
    make_due(site)
    site.drain()
    assert list(map(site.state, actions)) == ["accepted", "delivered"]
