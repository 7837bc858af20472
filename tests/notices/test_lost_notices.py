"""What a notice that failed, or may not have arrived, had to tell is told again."""

import pytest

from tests.support.clock import pass_time
from tests.support.receiver import drop


@pytest.fixture(params=["unknown", "failed"])
def waiting(request, site, office):
    """Two actions, whose notice was lost."""
    office.alerts.script = [drop]
    actions = site.propose_many(2)
    site.drain()
    if request.param == "failed":
        site.cli("resolve", office.notices[0].id, "--not-sent")
    assert (office.later(), [one.state for one in office.notices]) == ([], [request.param])
    return actions


def test_what_still_waits_is_told_again_after_an_hour(site, office, waiting):
    site.gate.reject(waiting[0], by="ana", reason="No")
    pass_time(site, hours=1)
    assert office.later() == [("alerts", "pending", waiting[1].id)]
    assert office.notices[0].payload is None
    pass_time(site, hours=1)
    assert office.later() == []


def test_it_goes_sooner_along_with_other_news(site, office, waiting):
    ids = sorted(action.id for action in (*waiting, site.propose()))
    assert office.later() == [("alerts", "pending", id) for id in ids]
    assert len(office.notices) == 2
