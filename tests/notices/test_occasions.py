"""Who is told of what."""

from outbox import tenant_settings
from tests.notices.office import FOR_FINANCE, INBOX, REVIEW_ALL
from tests.support.clock import pass_time
from tests.support.programs import on_postgresql, on_sqlite
from tests.support.receiver import drop
from tests.support.separated import separated
from tests.support.site import APPROVE_ALL, webhook


def test_an_action_is_told_once_for_each_revision(site, office):
    action = site.propose("refund", tenant="acme")
    assert office.later() == [("alerts", "pending", action.id)]
    assert office.heard == [
        {
            "name": "alerts",
            "text": "1 action waits for review",
            "url": f"{INBOX}/",
            "counts": {"pending": 1, "expiring": 0, "unknown": 0, "escalated": 0}
            | {"invalid": 0, "rolled_back": 0, "reversed": 0}
            | {"overdue": 0},
            "runs": [],
            "actions": [
                {"id": action.id, "revision": 1, "occasion": "pending", "summary": "refund {}"}
                | {"destination": "partner", "kind": "webhook", "agent": "bot", "tenant": "acme"}
                | {"expires_at": None, "url": f"{INBOX}/actions/{action.id}"}
            ],
        }
    ]
    site.gate.withdraw(site.gate.approve(action, by="ana"), by="ana")
    assert office.later() == [("alerts", "pending", action.id)]
    site.gate.edit(action, {"event": "smaller refund"}, by="ana")
    assert office.later() == [("alerts", "pending", action.id)]
    assert office.heard[2]["actions"][0]["revision"] == 2


def test_a_new_reason_for_review_is_told_once_more(site, office):
    parent = site.propose("parent")
    child = site.propose("child", after=[parent])
    office.later()
    for amount in (1, 2):  # Each is a new reason for the child, within one quiet time.
        parent = site.gate.edit(parent, {"data": {"amount": amount}}, by="ana")
        site.drain()
    assert office.later() == sorted(("alerts", "pending", one.id) for one in (parent, child))
    assert office.heard[1]["counts"]["pending"] == 2
    assert office.later() == []


def test_a_warning_comes_before_either_kind_of_expiry(site, office):
    office.configure(rules=[*REVIEW_ALL, FOR_FINANCE | {"expires_in": "3h"}])
    own, by_rule = site.propose(expires_in="3h"), site.propose("refund")
    hurried = site.propose(expires_in="30m")
    assert office.later() == sorted(
        [("alerts", "expiring", hurried.id)]
        + [("alerts", "pending", one.id) for one in (own, by_rule)]
    )
    assert office.heard[0]["text"] == "1 action is about to expire, 2 wait for review"
    pass_time(site, minutes=125)
    office.bring_news_forward()
    assert office.later() == sorted(("alerts", "expiring", one.id) for one in (own, by_rule))
    assert site.sql("SELECT count(*) FROM outbox_news") == [(0,)]


def test_each_doubtful_sending_is_told(site, office):
    office.configure({"on": "unknown"}, rules=APPROVE_ALL)
    site.receiver.script = [drop, drop]
    action = site.propose()
    assert office.later() == [("alerts", "unknown", action.id)]
    assert office.heard[0]["url"] == f"{INBOX}/attention"
    site.cli("resolve", action.id, "--not-sent")
    site.cli("retry", action.id)
    assert office.later() == [("alerts", "unknown", action.id)]


@on_postgresql
def test_doubt_that_an_agents_own_role_brings_about_is_told(site, office):
    office.destinations["partner"]["dedupe_window"] = "1d"
    site.receiver.script = [drop]
    with separated(site):
        office.configure(rules=APPROVE_ALL)
        action = site.propose()
        site.drain()
        assert (site.cancel(action), site.state(action)) == ("too_late", "unknown")
        site.engine = site.daemon
        office.bring_news_forward()
        assert office.later() == [("alerts", "unknown", action.id)]


@on_sqlite
def test_filters_keep_each_audience_to_its_own(site, office):
    office.destinations["other"] = webhook(site.receiver)
    office.configure(
        {"name": "acme", "tenants": ["acme"]},
        {"name": "finance", "role": "finance"},
        {"name": "other", "destinations": "other"},
        {"name": "on call", "on": ["unknown", "expiring"]},
        rules=[FOR_FINANCE],
    )
    acmes, refund = site.propose(tenant="acme"), site.propose("refund", tenant="globex")
    other = site.propose(destination="other")
    assert office.later() == [
        ("acme", "pending", acmes.id),
        ("finance", "pending", refund.id),
        ("other", "pending", other.id),
    ]
    assert [sum(notice["counts"].values()) for notice in office.heard] == [1, 1, 1]


def test_what_waited_before_the_audience_or_the_rule_existed_is_told(site, office):
    site.configure(rules=REVIEW_ALL)
    refund, other = site.propose("refund"), site.propose()
    site.drain()
    elsewhere = FOR_FINANCE | {"when": "payload.event == 'transfer'"}
    audiences = {"name": "all"}, {"name": "finance", "role": "finance"}
    office.configure(*audiences, rules=[elsewhere])
    assert office.later() == sorted(("all", "pending", one.id) for one in (refund, other))
    office.configure(*audiences, rules=[FOR_FINANCE])
    assert office.later() == [(name, "pending", refund.id) for name in ("all", "finance")]


@on_sqlite
def test_what_is_decided_in_the_quiet_time_is_not_told(site, office):
    site.propose()
    site.drain()
    site.gate.approve(site.propose(), by="ana")
    assert (office.later(), len(office.heard)) == ([], 1)


@on_sqlite
def test_a_tenants_own_receiver_hears_of_that_tenant_alone(site, office, plugins, caplog):
    known = {}
    tenant_settings("alerts")(known.get)
    theirs = office.destinations["alerts"]
    office.destinations["alerts"] = {"type": "webhook", "per_tenant": True}
    office.destinations["alerts"]["allowed_networks"] = ["127.0.0.1/32"]
    office.configure({"tenants": "acme"})
    action, _ = site.propose(tenant="acme"), site.propose(tenant="globex")
    assert office.later() == []
    assert "no settings for tenant 'acme'" in caplog.text
    known["acme"] = {"url": theirs["url"], "secret": theirs["secret"]}
    assert office.later() == [("alerts", "pending", action.id)]
    assert office.notices[0].tenant == "acme"
