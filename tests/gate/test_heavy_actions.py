"""No action holds up another tenant's, however large, slow or troublesome it is."""

import threading
from contextlib import closing

import pytest
import sqlalchemy as sa
from pydantic import field_validator

from outbox import NotAllowed, Webhook
from tests.support.inside.payloads import payload_classes, time_limit
from tests.support.inside.policy import Proposals, Triage
from tests.support.inside.review import decider_of, operator
from tests.support.stepping import Stepper

LARGE = {"text": "x" * 1_000_000}


def test_a_flood_of_large_proposals_lets_another_tenants_by(site):
    flood = [site.propose(Webhook(event=f"e{n}", data=LARGE), tenant="acme") for n in range(9)]
    other = site.propose(tenant="globex")
    # Triage alone, since a lane would judge some of the flood alongside it, at no set moment.
    with closing(Stepper(site.config)) as relay, closing(Triage(relay.gate.config)) as judge:
        relay.store_policy()
        proposals = Proposals(judge, ["partner"])
        while not relay.write(proposals.next_batch).is_complete:
            pass
    site.drain()
    events = site.sql(
        "SELECT action_id FROM outbox_events WHERE type = 'approved' ORDER BY position"
    )
    order = [id for (id,) in events]
    assert order.index(other.id) == 3
    assert [id for id in order if id != other.id] == [one.id for one in flood]
    assert site.count("delivered") == 10


def test_large_payloads_are_all_listed_planned_revisited_and_counted(site):
    review = [{"name": "all", "then": "review"}]
    site.configure(rules=review)
    ids = [site.propose(Webhook(event=f"e{n}", data=LARGE)).id for n in range(7)]
    site.drain()
    site.configure(rules=review, top={"totals": {"sent": {"count": True, "over": "1d"}}})
    site.cli("policy", "apply")
    assert [site.box.get(id).totals["sent"] for id in ids] == [1, 2, 3, 4, 5, 6, 7]
    assert [one["id"] for one in site.cli_json("list")] == ids[::-1]
    plan = site.cli_json("approve", "--all", "--dry-run")
    assert [(one["id"], one["payload"]["data"]) for one in plan["actions"]] == [
        (id, LARGE) for id in ids
    ]
    site.cli("approve", "--all", "--confirm", plan["confirm"])
    assert site.count("approved") == 7


@pytest.fixture
def reading(plugins, monkeypatch):
    """While this event is clear, the class of webhooks hangs on the event "slow"."""
    monkeypatch.setattr(time_limit, "REST_SECONDS", 0)
    free = threading.Event()
    free.set()

    class Slow(Webhook, register=False):
        @field_validator("event")
        @classmethod
        def _wait(cls, event):
            if event == "slow":
                free.wait()
            return event

    payload_classes[Webhook.kind] = Slow
    yield free
    free.set()


def propose(site, event, tenant):
    return site.propose(payload_classes[Webhook.kind](event=event), tenant=tenant)


@pytest.mark.parametrize("approved", [False, True])
def test_a_hanging_validator_sends_its_action_to_review_alone(site, reading, approved):
    slow, other = propose(site, "slow", "acme"), propose(site, "quick", "globex")
    if approved:
        decider_of(site.gate).require_policy(operator("ann"))
        decider_of(site.gate).judge([slow.id])
        assert site.state(slow) == "approved"
    reading.clear()
    site.drain()
    assert site.receiver.events == ["quick"]
    assert site.state(other) == "delivered"
    assert "took more than 2 seconds" in site.box.get(slow).review.why
    reading.set()
    site.gate.approve(site.box.get(slow), by="ann")
    site.drain()
    assert site.state(slow) == "delivered"


def test_an_action_that_keeps_failing_its_batch_goes_to_review_and_the_rules_still_apply(site):
    site.configure(
        rules=[
            {"name": "everything", "then": "approve"},
            {"name": "not acme", "when": "tenant == 'acme'", "then": "reject"},
        ]
    )
    bad, other = site.propose(tenant="acme"), site.propose(tenant="globex")

    def refuse(connection, cursor, statement, parameters, context, many):
        if "outbox_events" in statement and "not acme" in str(parameters):
            raise ValueError("secret")

    sa.event.listen(sa.Engine, "before_cursor_execute", refuse)
    try:
        site.drain()
    finally:
        sa.event.remove(sa.Engine, "before_cursor_execute", refuse)
    assert site.state(other) == "delivered"
    held = site.box.get(bad)
    assert held.review.why == "the policy couldn't judge it: that kept raising ValueError"
    with pytest.raises(NotAllowed):
        site.gate.approve(held, by="ann")
    assert site.state(bad) == "rejected"
