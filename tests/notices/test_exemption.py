"""A notice skips review and nothing else does. It leaves totals, hooks and other notices alone."""

from outbox import Webhook, on_outcome, predicate
from tests.notices.office import REVIEW_ALL
from tests.support.programs import on_sqlite
from tests.support.receiver import drop


def test_a_notice_is_approved_by_the_daemon_under_any_policy(site, office, plugins):
    asked = []

    @predicate
    def watch(session, action):
        asked.append(action.destination)
        return True

    refuse = {"when": "destination == 'alerts'", "then": "reject"}
    office.configure(rules=[refuse, {"predicate": "watch", "then": "review"}])
    site.propose()
    site.drain()
    [notice] = office.notices
    events = site.box.events(notice)
    assert [event.type for event in events] == ["proposed", "approved", "claimed", "delivered"]
    assert (events[1].by_type, events[1].code) == ("relay", "notice")
    assert "'alerts'" in events[1].note
    assert set(asked) == {"partner"}
    assert "was delivered" in notice.explain()
    assert notice.id in site.cli("show", notice.id).stdout + site.cli("audit").stdout


@on_sqlite
def test_an_agent_that_poses_as_the_daemon_is_reviewed_and_told_of(site, office):
    site.propose()
    site.drain()
    [notice] = office.notices
    poser = type(site.box)(site.engine, agent=notice.agent)
    with site.engine.begin() as connection:
        copy = poser.enqueue(
            connection,
            notice.payload,
            destination="alerts",
            key=notice.key + "a",
            labels=notice.labels,
        )
    assert office.later() == [("alerts", "pending", copy.id)]
    assert site.state(copy) == "pending"


@on_sqlite
def test_a_notice_that_an_agent_reopens_is_an_ordinary_action(site, office):
    site.cli("pause", "--destination", "alerts")
    site.propose()
    site.drain()
    [notice] = office.notices
    with site.engine.begin() as connection:
        site.box.cancel(connection, notice)
        site.box.reopen(connection, notice.key, Webhook(event="my own words"))
    site.cli("resume", "--destination", "alerts")
    assert office.later() == [("alerts", "pending", notice.id)]
    assert (site.state(notice), office.alerts.events) == ("pending", ["outbox.notice"])


@on_sqlite
def test_a_notice_in_trouble_causes_no_notice_and_reaches_no_hook(site, office, plugins):
    heard = []
    on_outcome("delivered", "failed", "unknown")(lambda session, action: heard.append(action.id))
    office.alerts.script = [drop]
    action = site.propose()
    site.drain()
    [notice] = office.notices
    assert (notice.state, office.later()) == ("unknown", [])
    site.cli("resolve", notice.id, "--not-sent")
    site.cli("retry", notice.id)
    site.gate.approve(action, by="ana")
    assert (office.later(), site.state(notice), heard) == ([], "pending", [action.id])


@on_sqlite
def test_totals_leave_notices_out_even_when_they_count_history(site, office):
    office.configure(totals={"old": {"count": True, "over": "1d"}})
    site.propose()
    site.drain()
    both = {"old": {"count": True, "over": "1d"}, "new": {"count": True, "over": "2d"}}
    office.configure(rules=REVIEW_ALL, totals=both)
    second = site.propose()
    site.drain()
    assert office.notices[0].state == "delivered"
    assert site.box.get(second).totals == {"old": 2, "new": 2}


@on_sqlite
def test_a_person_can_approve_a_notice_under_an_undo_window(site, office):
    undo = {"when": "destination == 'alerts'", "then": "approve", "undo_window": "1m"}
    office.configure(rules=[undo])
    site.cli("pause", "--destination", "alerts")
    site.propose()
    site.drain()
    assert site.gate.approve(office.notices[0], by="ana").state == "approved"
