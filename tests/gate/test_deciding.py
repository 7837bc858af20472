"""What a decision checks before it is made, and what it costs."""

import pytest
import sqlalchemy as sa

from outbox import NotAllowed
from tests.gate.desk import Desk
from tests.gate.refunds import above, put_in_force, refund
from tests.support.programs import on_sqlite


@on_sqlite
@pytest.mark.parametrize("is_revisited", [True, False])
def test_a_vote_is_refused_if_a_reason_for_review_came_after_the_display(site, is_revisited):
    desk, gate = Desk(site), site.gate
    desk.policy(above(100))
    shown = desk.judged(refund(250))
    (desk.policy if is_revisited else desk.store)(above(100), above(200))
    with pytest.raises(NotAllowed, match=r"new reason for review .*above 200"):
        gate.approve(shown, by="ana")
    assert gate.approve(gate.show(shown).action, by="ana").state == "approved"


@on_sqlite
@pytest.mark.parametrize("revision", [None, 1])
def test_a_vote_by_id_is_refused_if_its_own_second_look_finds_a_new_reason(site, revision):
    desk, gate = Desk(site), site.gate
    desk.policy(above(100))
    same, alarming = desk.judged(refund(150)), desk.judged(refund(250))
    desk.store(above(100), above(200))
    assert gate.approve(same.id, revision=revision, by="ana").state == "approved"
    with pytest.raises(NotAllowed, match=r"new reason for review .*above 200"):
        gate.approve(alarming.id, revision=revision, by="ana")
    assert gate.approve(alarming.id, revision=revision, by="ana").state == "approved"


@on_sqlite
def test_passing_over_a_backlog_reads_it_by_the_page(site):
    put_in_force(site, {"name": "all", "then": "review", "role": "finance"})
    site.propose_many(20)
    site.drain()
    gate, statements = site.gate, []
    sa.event.listen(gate.engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    assert list(gate.walk(by="cy")) == []
    assert 0 < sum("FROM outbox_actions" in statement for statement in statements) < 20


def test_a_bulk_approval_takes_as_many_statements_for_many_actions_as_for_two(site):
    put_in_force(site, {"name": "all", "then": "review"})
    site.propose_many(23)
    site.drain()
    gate, statements = site.gate, []
    first, *rest = gate.queue()
    gate.approve(first, by="ana")
    sa.event.listen(gate.engine, "before_cursor_execute", lambda *call: statements.append(call[2]))

    def cost(actions):
        statements.clear()
        assert {one.state for one in gate.approve_all(actions, by="ana")} == {"approved"}
        return len(statements)

    assert cost(rest[:2]) == cost(rest[2:])


def test_a_bulk_approval_weighs_a_role_in_each_actions_own_tenant(site):
    desk, gate = Desk(site), site.gate
    desk.policy(above(100, role="finance"))
    gate.add_reviewer("ana", roles=["finance"], tenants=["ours"], by="root")
    ours, theirs = (desk.judged(refund(250), tenant=name) for name in ("ours", "theirs"))
    with pytest.raises(NotAllowed, match=f"{theirs.id} needs somebody in finance"):
        gate.approve_all([ours, theirs], by="ana")
    assert gate.queue(state="approved") == []
    assert gate.approve(ours, by="ana").state == "approved"
