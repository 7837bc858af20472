"""An edit is no way round what the policy asked of people."""

import pytest

from outbox import predicate
from tests.gate.desk import Desk
from tests.gate.refunds import above, refund
from tests.support.clock import make_due
from tests.support.inside.plugins import registry


@pytest.fixture
def desk(site):
    desk = Desk(site)
    desk.policy(above(100), above(200, role="finance"), above(300, approvals=2))
    desk.daemon.gate.add_reviewer("fay", roles=["finance"], by="ops")
    desk.daemon.gate.add_reviewer("far", roles=["finance"], tenants=["other"], by="ops")
    return desk


def test_a_rule_approves_it_only_if_its_editor_could_have_approved_alone(desk):
    for dollars, on_behalf_of, editor, state in [
        (60, None, "cy", "approved"),
        (150, None, "cy", "approved"),
        (150, "Cy", "cy", "pending"),
        (250, None, "fay", "approved"),
        (250, None, "cy", "pending"),
        (250, None, "far", "pending"),
        (350, None, "fay", "pending"),
    ]:
        action = desk.site.propose(refund(dollars), on_behalf_of=on_behalf_of)
        for dry_run in (True, False):
            edited = desk.daemon.gate.edit(action, refund(50), by=editor, dry_run=dry_run)
            assert edited.state == state, (dollars, editor)


def test_nor_after_an_approval_or_in_two_steps_and_then_another_person_is_enough(desk):
    gate = desk.daemon.gate
    action = gate.approve(desk.judged(refund(250)), by="fay")
    action = gate.edit(gate.edit(action, refund(150), by="cy"), refund(50, "pi_mine"), by="cy")
    assert action.review.why == "its editor couldn't have approved it alone"
    assert (gate.approve(action, by="cy").state, desk.claimed()) == ("pending", [])
    gate.approve(action, by="dee")
    assert desk.claimed() == [action.id]


def test_demands_that_the_editor_cannot_find_out_count_against_them(desk, plugins):
    @predicate
    def is_large(session, action):
        return action.payload.data["dollars"] > 100

    desk.policy({"predicate": "is_large", "then": "review", "role": "finance"})
    del registry.predicates["is_large"]
    edited = desk.daemon.gate.edit(desk.site.propose(refund(250)), refund(50), by="cy")
    predicate(is_large)
    make_due(desk.site)
    assert desk.after_triage(edited).state == "pending"
