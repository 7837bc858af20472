"""A pause stops the agents' actions, and not the notices that tell people of them."""

import pytest

from tests.notices.office import REVIEW_ALL


@pytest.mark.parametrize("scope", [{}, {"tenant": "acme"}, {"agent": "bot"}])
def test_notices_go_and_nothing_else_does(site, office, scope):
    mail = {"name": "mail", "when": "destination == 'alerts'", "then": "approve"}
    held = [rule | {"when": "destination != 'alerts'"} for rule in REVIEW_ALL]
    office.configure(rules=[mail, *held])
    site.gate.pause(**scope, by="admin")
    beside = site.propose(destination="alerts", tenant="acme")
    waiting = site.propose(tenant="acme")
    assert office.later() == [("alerts", "pending", waiting.id)]
    assert (site.state(beside), len(office.alerts.requests)) == ("approved", 1)


def test_an_agent_gains_nothing_by_taking_their_name(site):
    site.box = type(site.box)(site.engine, agent="outbox-notices")
    site.gate.pause(by="admin")
    action = site.propose()
    site.drain()
    assert (site.state(action), site.receiver.requests) == ("approved", [])


@pytest.mark.parametrize("scope", [{"agent": "outbox-notices"}, {"destination": "alerts"}])
def test_a_pause_that_names_them_holds_under_a_pause_on_everything(site, office, scope):
    site.gate.pause(by="admin")
    site.gate.pause(**scope, by="admin")
    site.propose()
    assert office.later() == []
    site.gate.resume(**scope, by="admin")
    assert len(office.later()) == 1
