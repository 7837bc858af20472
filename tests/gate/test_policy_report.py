"""`outbox policy report` and the Rules page."""

import json

import pytest

from outbox import ToolCall, Webhook, sender
from tests.support.inbox import ServedInbox
from tests.support.inside.report import policy_report
from tests.support.programs import on_sqlite

ORDERS = {"name": "orders, all", "when": "payload.event.startsWith('order')", "then": "review"}
LARGE = {"name": "large", "when": "payload.event.endsWith('large')", "then": "review"}
PINGS = {"name": "pings", "when": "payload.event == 'ping'", "then": "approve"}


def held(site, count, event="order", **options):
    proposals = [
        {"payload": Webhook(event=event, data={"n": key}), "destination": "partner", "key": key}
        | options
        for key in (f"{event} {options} {site.count('approved')} {n}" for n in range(count))
    ]
    with site.engine.begin() as connection:
        actions = site.box.enqueue_many(connection, proposals)
    site.drain()
    return actions


def apply(site, *rules):
    site.configure(rules=rules)
    site.gate.apply_policy(by="olga")


def reasons(site, *options):
    found = site.cli_json("policy", "report", *options)["reasons"]
    return {one["name"] if one["in_force"] else f"old {one['name']}": one for one in found}


def figures(reason):
    return {name: n for name, n in reason["counts"].items() if n and not name.endswith("seconds")}


def test_each_action_counts_once_under_each_reason_and_a_no_outweighs_a_yes(site):
    apply(site, ORDERS, LARGE | {"approvals": 2}, PINGS)
    gate = site.gate
    fine, edited, returned, rejected, deleted, undone, dropped, _waiting = held(site, 8)
    [large], _, _ = held(site, 1, "order.large"), held(site, 2, "ping"), held(site, 1, "other")
    gate.approve(fine, by="ana")
    gate.reject(site.propose("never.held"), by="ana", reason="no")
    gate.approve(gate.edit(edited, {"data": {}}, by="ana"), by="bo")
    gate.request_changes(returned, by="ana", reason="less")
    gate.reject(rejected, by="ana", reason="no")
    gate.delete(deleted, by="ana")
    gate.approve(undone, by="ana")
    site.cli("cancel", undone.id, "--as", "bo")
    site.cancel(dropped)
    gate.approve(large, by="ana")
    gate.approve(large, by="bo")

    assert {name: figures(one) for name, one in reasons(site).items()} == {
        "orders, all": {"held": 9, "held_alone": 8, "approved": 2, "edited": 1, "sent_back": 1}
        | {"rejected": 2, "stopped": 1, "cancelled": 1, "waiting": 1},
        "large": {"held": 1, "approved": 1},
        "No rule covers it": {"held": 1, "held_alone": 1, "waiting": 1},
        "pings": {"approved_by_rule": 2},
    }
    printed = site.cli("policy", "report").stdout
    assert "People said no to 5 of 7." in printed
    assert reasons(site)["large"]["parts"][0]["refused_elsewhere"] == 6
    votes = [event for event in site.box.events(large) if event.by in ("ana", "bo")]
    assert [event.rules for event in votes] == [("orders, all", "large")] * 2
    record = map(json.loads, site.cli("audit").stdout.splitlines())
    assert [one["rules"] for one in record if one["type"] == "voted"] == [["orders, all", "large"]]


@on_sqlite
def test_only_many_separate_yeses_are_evidence(site):
    apply(site, ORDERS, LARGE)
    gate, orders, large = site.gate, held(site, 150), held(site, 160, "large")
    gate.approve_all(large, by="ana")
    for action in orders[:6]:
        gate.approve(action, by="ana")
    [few], [bulk] = (reasons(site)[name]["parts"] for name in ("orders, all", "large"))
    assert (few["finding"], few["refusal_bound"]) == ("too_few", pytest.approx(1 - 0.05 ** (1 / 6)))
    assert (bulk["finding"], bulk["looks"], bulk["counts"]["approved"]) == ("too_few", 1, 160)

    for action in orders[6:149]:
        gate.approve(action, by="ana")
    gate.reject(site.propose(), by="ana", reason="no")
    with ServedInbox(site) as inbox:
        page = inbox.sign_in().get("/rules").text
    assert "149 of the 310 reviews, and people said yes to every one" in page
    assert "People said no to 1 other action of this kind" in page
    assert "149 of 149 unchanged. That is good evidence, though up to 2% could" in page

    gate.reject(orders[149], by="ana", reason="no")
    [part] = reasons(site)["orders, all"]["parts"]
    rate = part["refusal_bound"]
    assert (1 - rate) ** 150 + 150 * rate * (1 - rate) ** 149 == pytest.approx(0.05)
    assert "No rule is shown to waste" in site.cli("policy", "report").stdout


@on_sqlite
def test_a_renamed_rule_keeps_its_record_and_a_changed_one_starts_afresh(site):
    apply(site, ORDERS, LARGE)
    site.gate.approve_all(held(site, 2), by="ana")
    site.gate.reject(held(site, 1, "large")[0], by="ana", reason="no")
    site.sql("UPDATE outbox_events SET grounds = NULL")  # as 0.1.0 wrote them
    site.drain()
    apply(site, ORDERS | {"name": "orders"}, LARGE | {"when": "payload.event == 'big'"})
    held(site, 1, "big")

    found = reasons(site)
    assert {name: one["counts"]["held"] for name, one in found.items()} == {
        "orders": 2,
        "large": 1,
        "old large": 1,
    }
    assert found["large"]["parts"][0]["refused_elsewhere"] == 1


def test_tenants_periods_and_limits_narrow_the_report(site, monkeypatch):
    apply(site, ORDERS | {"name": "<b>orders"}, LARGE, PINGS)
    held(site, 2, "large", tenant="other")
    held(site, 3, "ping", tenant="acme")
    held(site, 1, tenant="acme")
    assert list(reasons(site, "--tenant", "other")) == ["large"]
    assert reasons(site, "--since", "2999-01-01") == {}
    assert "since" in site.cli("policy", "report", "--since", "lately", code=1).output
    with ServedInbox(site) as inbox:
        page = inbox.sign_in(tenants=["acme"]).get("/rules").text
    assert "&lt;b&gt;orders" in page
    assert "large" not in page

    monkeypatch.setattr(policy_report, "MOST_HELD", 1)
    monkeypatch.setattr(policy_report, "MOST_ACTIONS", 2)
    report = site.cli_json("policy", "report")
    assert (report["counts"]["held"], report["counts"]["approved_by_rule"]) == (1, 1)
    assert report["since"]
    assert report["by_rule_since"]


def test_the_report_and_a_trial_agree_on_who_said_no(site):
    apply(site, ORDERS | {"standing_for": "1d", "standing_uses": 5})
    gate = site.gate
    first, taken_back, overruled, cancelled, dropped = held(site, 5)
    for action, by in ((taken_back, "ana"), (overruled, "bo")):
        gate.request_changes(action, by="ana", reason="less")
        gate.withdraw_request(action, by=by)
        gate.approve(action.id, by=by)
    site.cli("cancel", cancelled.id, "--as", "bo")
    site.cancel(dropped)
    site.drain()
    gate.delete(dropped.id, by="ana")
    gate.allow_more(first, by="ana", lasts="1h", uses=2, free=["data.n"])
    held(site, 2, about=["more"])

    [part] = (found := reasons(site)["orders, all"])["parts"]
    assert figures(found) == {"held": 5, "held_alone": 5, "approved": 2, "sent_back": 1} | {
        "stopped": 1,
        "cancelled": 1,
        "approved_by_standing": 2,
    }
    assert part["looks"] == 4
    site.configure(rules=[ORDERS | {"then": "approve"}])
    tried = site.cli_json("policy", "try")
    assert {one["id"]: one["objection"]["decision"] for one in tried if one["overrules"]} == {
        overruled.id: "sent back",
        cancelled.id: "stopped",
    }


@on_sqlite
def test_a_new_rule_leaves_no_evidence_for_what_it_does_not_cover(site):
    apply(site, LARGE)
    site.gate.approve_all(held(site, 2, "ping"), by="ana")
    site.drain()
    apply(site, LARGE, PINGS)
    held(site, 1, "wipe")
    apply(site, LARGE | {"name": "renamed"}, PINGS)
    found = reasons(site)
    assert figures(found["No rule covers it"]) == {"held": 1, "held_alone": 1, "waiting": 1}
    assert found["old No rule covers it"]["counts"]["approved"] == 2


@on_sqlite
def test_calls_of_unnamed_tools_are_no_evidence(site, plugins):
    sender("calls", ToolCall)(lambda payload, attempt: None)
    site.configure(rules=[], destinations={"partner": {"type": "calls"}})
    site.gate.approve(site.propose(ToolCall(tool="greet")), by="ana")
    assert reasons(site)["No rule covers it"]["parts"][0]["finding"] == "mixed"
    with ServedInbox(site) as inbox:
        assert "Tools not on record" in inbox.sign_in().get("/rules").text


@on_sqlite
def test_a_refused_spot_check_opens_the_report(site):
    apply(site, PINGS | {"sample": "100%"})
    fine, wrong = held(site, 2, "ping")
    site.gate.approve(fine, by="ana")
    site.gate.reject(wrong, by="ana", reason="no")
    alarm = "approves actions that people refuse: they said no to 1 of 2 spot checks."
    assert site.cli("policy", "report").stdout.splitlines()[0] == f"The rule 'pings' {alarm}"
    with ServedInbox(site) as inbox:
        assert "Lets mistakes through" in inbox.sign_in().get("/rules").text
