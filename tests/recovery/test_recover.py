"""Keys, lookups, clones and the way through what a recovery holds."""

from types import SimpleNamespace

import pytest

from outbox import Accepted, Delivered, NotAllowed, Refused, Webhook, sender
from tests.gate.refunds import APPROVE, REFUNDED, above, refund
from tests.recovery.backups import back_up, confirmed, recover_and_resume, reopen, send_the_rest
from tests.support.clock import make_due
from tests.support.inside.housekeeping import recovery
from tests.support.inside.store import Actor, writing
from tests.support.programs import on_sqlite
from tests.support.receiver import Stall, drop
from tests.support.waiting import eventually


@pytest.fixture
def bank(site, plugins):
    """It remembers its answer to each key, and gives that again."""
    bank = SimpleNamespace(outcome=Delivered(), answers={})

    async def look_up(payload, attempt):
        return bank.answers.get(attempt.idempotency_key)

    @sender("bank", Webhook, lookup=look_up)
    def send(payload, attempt):
        return bank.answers.setdefault(attempt.idempotency_key, bank.outcome)

    site.configure(destinations={"partner": {"type": "bank"}})
    return bank


@on_sqlite
def test_a_dedupe_window_allows_no_repeat_of_what_may_have_been_cancelled(site):
    site.configure(dedupe_window="1d", retry=["1h"])
    site.receiver.script = [drop]
    action = site.propose()
    site.drain()
    assert site.state(action) == "approved"
    recover_and_resume(site)
    make_due(site)
    site.drain()
    assert (site.state(action), len(site.receiver.requests)) == ("unknown", 1)
    assert "may have lost its latest history" in site.box.get(action).waiting_for
    with pytest.raises(NotAllowed):
        reopen(site, action)


@on_sqlite
def test_refusals_under_keys_that_were_spent_since_do_not_swallow_the_real_send(site, bank):
    action, bank.outcome = site.propose(), Refused("declined")
    restore = back_up(site)
    site.drain()
    site.cli("retry", action.id)
    site.drain()
    for outcome, state in ((Refused("declined"), "failed"), (Delivered(), "delivered")):
        restore()
        recover_and_resume(site)
        site.drain()
        assert site.state(action) == "unknown"  # The refusal that a lookup finds is no proof.
        bank.outcome = outcome
        send_the_rest(site)
        assert site.state(action) == state
    assert len(bank.answers) == 4


@on_sqlite
def test_lookups_find_what_was_sent_since_even_under_a_later_key(site, bank):
    retried, bank.outcome = site.propose(), Refused("declined")
    site.drain()
    queued, unsent = site.propose(), site.propose()
    restore, bank.outcome = back_up(site), Delivered("tx")
    site.cancel(unsent)
    site.cli("retry", retried.id)
    site.drain()
    restore()
    recover_and_resume(site)
    site.drain()
    assert [site.state(one) for one in (retried, queued, unsent)] == [
        *("delivered", "delivered", "unknown")
    ]
    assert len(bank.answers) == 3


@on_sqlite
def test_an_accepted_action_that_turns_out_refused_is_not_open_to_a_reopen(site, bank):
    action, bank.outcome = site.propose(), Accepted("tx")
    site.drain()
    recover_and_resume(site)
    assert site.state(action) == "accepted"
    bank.answers = dict.fromkeys(bank.answers, Refused("returned"))
    make_due(site)
    site.drain()
    assert (site.state(action), site.box.get(action).result.error) == ("unknown", "returned")


def test_a_lost_action_that_is_proposed_again_is_not_sent_again(site):
    site.drain()
    restore = back_up(site)
    site.propose("paid", key="pay")
    site.drain()
    restore()
    said = site.cli("recover").output
    again = site.propose("paid", key="pay")
    site.drain()
    assert site.receiver.events == ["paid"]
    assert "outbox resume" in said
    assert "paused" in site.box.get(again).waiting_for

    recover_and_resume(site)
    site.propose("new")
    site.drain()
    assert (site.state(again), site.receiver.events) == ("unknown", ["paid", "new"])


@on_sqlite
@pytest.mark.parametrize("how", ["--dry-run", "--nothing-lost", "--clone"])
def test_only_a_loss_of_history_pauses(site, how):
    site.cli("recover", how)
    site.propose("new")
    site.drain()
    assert site.receiver.events == ["new"]


def test_an_attempt_under_way_still_reports_its_success(site):
    site.receiver.script = [stall := Stall()]
    action = site.propose()
    with site.running():
        eventually(lambda: site.receiver.requests)
        assert site.cli_json("recover")["were"] == {"sending": 1}
        stall.release()
        site.reaches(action, "delivered")
    assert len(site.receiver.requests) == 1


@on_sqlite
def test_a_relay_finishes_an_interrupted_recovery_and_sends_only_what_came_after(site):
    held = site.propose("old")
    with writing(site.engine) as connection:
        recovery.begin(connection, Actor.named("operator", "ana"), "restored")
    assert "already begun" in site.cli("recover", "--nothing-lost", code=1).stderr
    site.propose("new")
    site.drain()
    assert (site.state(held), site.receiver.events) == ("unknown", [])
    site.cli("resume")
    site.drain()
    assert (site.state(held), site.receiver.events) == ("unknown", ["new"])


@on_sqlite
def test_a_second_recovery_remembers_what_was_cancelled_and_what_was_queued(site):
    cancelled, queued = site.propose("cancelled"), site.propose("queued")
    site.cancel(cancelled)
    recover_and_resume(site)
    site.cli("resolve", queued.id, "--not-sent")
    recover_and_resume(site)
    send_the_rest(site)
    assert (site.state(cancelled), site.receiver.events) == ("cancelled", ["queued"])


@on_sqlite
def test_totals_count_what_may_have_been_sent(site):
    site.configure(rules=[APPROVE, above(100, of="totals.refunded")], top=REFUNDED)
    site.drain()
    site.propose(refund(80))
    recover_and_resume(site)
    later = site.propose(refund(30))
    site.drain()
    assert site.state(later) == "pending"


@on_sqlite
def test_a_line_is_sent_again_in_its_order(site):
    line = site.propose_many(3, ordering_key="line")
    last = site.propose("last", after=[line[-1]])
    recover_and_resume(site)
    send_the_rest(site)
    assert site.receiver.events == [*(one.key for one in line), last.payload.event]


def test_a_clone_has_keys_of_its_own_and_never_sends_the_originals_backlog(site):
    backlog = site.propose("backlog")
    restore = back_up(site)
    site.propose("same key", key="same")
    site.drain()
    restore()
    assert site.cli_json("recover", "--clone")["held"] == 1
    recover_and_resume(site)
    site.propose("same key", key="same")
    send_the_rest(site)
    assert site.state(backlog) == "rejected"
    assert sorted(site.receiver.events) == ["backlog", "same key", "same key"]
    assert len({one.headers["webhook-id"] for one in site.receiver.requests}) == 3


@on_sqlite
def test_a_relay_that_knows_only_the_originals_id_sends_nothing(site, caplog):
    with site.running():
        site.reaches(site.propose("before"), "delivered")
        site.cli("recover", "--clone")
        action = site.reaches(site.propose("after"), "approved")
        eventually(lambda: "restart the relay" in caplog.text)
    assert site.state(action) == "approved"


@on_sqlite
def test_a_filter_changes_only_what_its_dry_run_showed(site):
    acme, other = site.propose_many(3, tenant="acme"), site.propose()
    recover_and_resume(site)
    command = "resolve", "--sent", "--tenant", "acme"
    token = site.cli(*command, "--dry-run").stdout.split()[-1]
    site.cli("resolve", "--not-sent", "--tenant", "acme", "--confirm", token, code=1)
    site.cli("resolve", "--not-sent", acme[0].id)
    site.cli(*command, "--confirm", token, code=1)
    assert confirmed(site, *command) == {"now": {"delivered": 2}, "refused": {}}
    assert site.state(other) == "unknown"
    for mistake in ((), ("--recovered",), (other.id, "--dry-run"), (other.id, "--recovered")):
        site.cli("resolve", "--sent", *mistake, code=2)
