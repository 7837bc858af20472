"""What a decision checks before it is made, and what it costs."""

import pytest
import sqlalchemy as sa

from outbox import NotAllowed
from tests.gate.desk import Desk
from tests.gate.refunds import above, put_in_force, refund


@pytest.mark.parametrize("is_revisited", [True, False])
def test_a_vote_is_refused_if_a_reason_for_review_came_after_the_display(site, is_revisited):
    desk, gate = Desk(site), site.gate
    desk.policy(above(100))
    shown = desk.judged(refund(250))
    (desk.policy if is_revisited else desk.store)(above(100), above(200))
    with pytest.raises(NotAllowed, match=r"new reason for review .*above 200"):
        gate.approve(shown, by="ana")
    assert gate.approve(gate.show(shown).action, by="ana").state == "approved"


@pytest.mark.parametrize("backend", ["sqlite"])
def test_passing_over_a_backlog_reads_it_by_the_page(site):
    put_in_force(site, {"name": "all", "then": "review", "role": "finance"})
    site.propose_many(20)
    site.drain()
    gate, statements = site.gate, []
    sa.event.listen(gate.engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    assert list(gate.walk(by="cy")) == []
    assert 0 < sum("FROM outbox_actions" in statement for statement in statements) < 20
