"""A notice goes with the content that it quotes."""

from outbox import Webhook
from tests.gate.test_erase import MARKER, places_with_marker
from tests.support.programs import on_sqlite

PERSONAL = Webhook(event="refund", data={"name": MARKER})


def test_erasing_a_subject_empties_the_notices_that_quote_it_and_no_others(site, office):
    office.configure({}, {"destination": "slack", "channel": "#refunds"})
    site.propose(PERSONAL, about=["customer:1"], tenant="acme", reason=MARKER)
    site.propose(tenant="globex")
    site.drain()
    site.propose()
    office.later()
    assert all(MARKER in repr(notice.payload) for notice in office.notices[:2])
    # A process of its own, in which no daemon has imported anything.
    assert site.spawn("erase", "--about", "customer:1", "--tenant", "acme", "--yes").wait() == 0
    assert places_with_marker(site) == set()
    assert [notice.payload is None for notice in office.notices] == [True, True, False, False]
    assert site.history(office.notices[0])[-1] == "erased"
    assert office.later() == []


@on_sqlite
def test_an_unsent_notice_is_stopped_and_its_other_actions_are_told_afresh(site, office):
    site.cli("pause", "--destination", "alerts")
    site.propose(PERSONAL, about=["customer:1"])
    other = site.propose()
    site.drain()
    site.gate.erase("customer:1", by="ana")
    site.cli("resume", "--destination", "alerts")
    assert office.later() == [("alerts", "pending", other.id)]
    assert [notice.state for notice in office.notices] == ["cancelled", "delivered"]
    assert MARKER not in repr(office.heard)


@on_sqlite
def test_deleting_an_action_empties_its_notice(site, office):
    action = site.propose(PERSONAL)
    site.drain()
    site.gate.delete(action, by="ana")
    assert places_with_marker(site) == set()


@on_sqlite
def test_the_record_verifies_after_two_erasures_have_reached_one_notice(site, office):
    site.propose(about=["customer:1"])
    site.propose(about=["customer:2"])
    site.drain()
    assert len(office.notices) == 1
    for subject in ("customer:1", "customer:2"):
        site.gate.erase(subject, by="ana")
        site.cli("seal")
        assert site.cli_json("verify")["problems"] == []
