"""P2: an approval binds the values that a payload's class fills in, too."""

import json

import pytest
from pydantic import computed_field

from outbox import NotAllowed, Payload, sender
from tests.support.inside.payloads import payload_classes
from tests.support.site import APPROVE_ALL


@pytest.fixture
def sent(site, plugins):
    """What the destination `partner` was given."""
    payloads = []

    @sender("bank", deploy())
    def send(payload, attempt):
        payloads.append(payload.model_dump())

    site.configure(rules=[], destinations={"partner": {"type": "bank"}})
    return payloads


def deploy(default="usd"):
    class Payout(Payload):
        amount: int
        currency: str = default

    return Payout


def deploy_with_a_new_field():
    class Payout(Payload):
        amount: int
        currency: str = "eur"
        express: bool = True

    return Payout


def propose(site, **options):
    return site.propose(payload_classes["payout"](amount=5), **options)


def exported(site, type):
    entries = map(json.loads, site.cli("audit").stdout.splitlines())
    return [entry for entry in entries if entry["type"] == type]


def test_an_unchanged_class_needs_one_approval(site, sent):
    site.gate.approve(propose(site), by="ana")
    site.drain()
    assert sent == [{"amount": 5, "currency": "usd"}]
    assert exported(site, "delivered")[0]["payload"]["currency"] == "usd"


def test_a_computed_field_that_raises_leaves_the_action_readable_and_unsent(site, sent):
    site.gate.approve(action := propose(site), by="ana")

    class Payout(Payload):
        amount: int
        currency: str = "usd"

        @computed_field
        def fee(self) -> int:
            return {"eur": 1}[self.currency]

    site.drain()
    assert site.box.get(action).payload.amount == 5
    assert "amount" in site.cli("show", action.id).stdout
    assert sent == []


def test_an_approved_action_that_its_class_reads_otherwise_goes_back_to_review(site, sent):
    site.gate.approve(action := propose(site), by="ana")
    deploy_with_a_new_field()
    site.drain()
    action = site.box.get(action)
    assert (action.state, action.revision, sent) == ("pending", 2, [])
    assert "currency, express" in action.review.why
    site.gate.approve(action, by="ana")
    site.drain()
    assert sent == [{"amount": 5, "currency": "eur", "express": True}]
    assert exported(site, "proposed")[0]["payload"]["currency"] == "usd"
    assert exported(site, "reread")[0]["changes"] == [
        {"path": "currency", "before": "usd", "after": "eur"},
        {"path": "express", "before": None, "after": True},
    ]


def test_a_default_that_an_earlier_release_left_out_is_not_blamed_on_the_class(site, sent):
    action = propose(site)
    site.sql("UPDATE outbox_revisions SET with_defaults = NULL")
    site.drain()
    why = site.box.get(action).review.why
    assert "its class reads values that weren't recorded with it: currency" in why


def test_no_rule_approves_a_default_that_the_agent_did_not_mean(site, sent):
    site.configure(rules=APPROVE_ALL, destinations={"partner": {"type": "bank"}})
    action = propose(site)
    deploy("eur")
    site.drain()
    assert (site.state(action), sent) == ("pending", [])


def test_a_vote_on_the_old_values_does_not_approve_the_new(site, sent):
    action = propose(site)
    site.drain()
    deploy("eur")
    shown = site.box.get(action)
    assert shown.payload.currency == "usd"
    with pytest.raises(NotAllowed, match="revision 2"):
        site.gate.approve(shown, by="ana")
    assert site.box.get(action).payload.currency == "eur"


def test_what_cannot_be_read_cannot_be_approved(site, sent):
    action = propose(site)
    site.drain()

    class Payout(Payload):
        amount: int
        iban: str

    with pytest.raises(NotAllowed, match=r"can't be read.*iban"):
        site.gate.approve(action, by="ana")
    assert site.box.get(action).payload.currency == "usd"


def test_a_delivered_action_keeps_its_values_and_a_replay_does_not_conflict(site, sent):
    site.gate.approve(action := propose(site, key="k"), by="ana")
    site.drain()
    deploy_with_a_new_field()
    assert site.box.get(action).payload.currency == "usd"
    assert propose(site, key="k").id == action.id


def test_a_replay_that_spells_out_what_was_the_default_does_not_conflict(site, sent):
    action = site.propose(deploy("usd")(amount=5, currency="usd"), key="k")
    assert site.propose(deploy("eur")(amount=5, currency="usd"), key="k").id == action.id


def test_a_reopening_binds_its_defaults(site, sent):
    site.cancel(action := propose(site))
    with site.engine.begin() as connection:
        action = site.box.reopen(connection, action.key, deploy("gbp")(amount=6))
    site.gate.approve(action, by="ana")
    site.drain()
    assert sent == [{"amount": 6, "currency": "gbp"}]


def test_in_doubt_it_becomes_unknown_and_keeps_its_key(site, sent):
    site.gate.approve(action := propose(site), by="ana")
    site.sql("UPDATE outbox_actions SET in_doubt = true, attempts = 1")
    site.sql("UPDATE outbox_actions SET first_attempt_at = created_at")
    site.configure(rules=[], destinations={"partner": {"type": "bank", "dedupe_window": "1h"}})
    deploy("eur")
    site.drain()
    assert (site.state(action), sent) == ("unknown", [])
    assert site.box.events(action)[-1].code == "payload_changed"
    assert site.sql("SELECT generation FROM outbox_actions") == [(0,)]


def test_erasure_takes_the_defaults_too(site, sent):
    site.gate.delete(propose(site), by="ana")
    assert site.sql("SELECT payload, with_defaults FROM outbox_revisions") == [(None, None)]


def test_forged_defaults_are_not_taken_for_what_is_sent(site):
    action = site.propose("the.real.one")
    site.sql("UPDATE outbox_revisions SET with_defaults = :t", t='{"event":"x","kind":"webhook"}')
    site.drain()
    action = site.box.get(action)
    assert (action.state, action.payload.event) == ("pending", "the.real.one")


def test_a_computed_field_is_shown_and_bound(site, sent):
    def deploy_computing(code):
        class Payout(Payload):
            amount: int

            @computed_field
            def currency(self) -> str:
                return code

    deploy_computing("usd")
    site.gate.approve(first := propose(site), by="ana")
    assert '"usd"' in site.cli("show", first.id).output
    site.drain()
    site.gate.approve(second := propose(site), by="ana")
    deploy_computing("eur")
    site.drain()
    assert (sent, site.state(second)) == ([{"amount": 5, "currency": "usd"}], "pending")
    assert exported(site, "delivered")[0]["payload"]["currency"] == "usd"
