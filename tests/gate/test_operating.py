"""An operator's commands, from Python."""

import pytest

from outbox import InvalidInput, MayHaveArrived, NotAllowed
from tests.gate.desk import Desk
from tests.support.programs import on_sqlite

pytestmark = on_sqlite


@pytest.fixture
def desk(site):
    desk = Desk(site)
    desk.policy()
    return desk


def test_a_pause_holds_its_scope_until_exactly_that_is_resumed(desk):
    gate, held, other = desk.daemon.gate, desk.judged(tenant="acme"), desk.judged()
    with pytest.raises(InvalidInput, match="did you mean 'partner'"):
        gate.pause(destination="partnr", by="ops")
    gate.pause(tenant="acme", by="ops", reason="a bad deploy")
    assert desk.claimed() == [other.id]
    with pytest.raises(NotAllowed, match="no pause on exactly everything"):
        gate.resume(by="ops")
    gate.resume(tenant="acme", by="ops")
    assert desk.claimed() == [held.id]


def test_an_unknown_action_is_retried_only_after_a_plain_answer(desk):
    gate, action = desk.daemon.gate, desk.judged()
    desk.daemon.settle(*desk.daemon.claim(), MayHaveArrived("timeout"))
    with pytest.raises(NotAllowed, match="then resolve it"):
        gate.retry(action, by="ops")
    for vague in (None, "no", 0):
        with pytest.raises(InvalidInput, match="True or False"):
            gate.resolve(action, sent=vague, by="ops")
    assert (
        gate.resolve(action.id, sent=False, by="ops", reason="not in their log").state == "failed"
    )
    assert gate.retry(action, by="ops").state == "proposed"
