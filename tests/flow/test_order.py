"""`after`, `ordering_key` and `not_before`."""

from datetime import UTC, datetime, timedelta

import pytest

from outbox import Webhook
from tests.support.clock import make_due
from tests.support.faults import await_requests
from tests.support.programs import on_postgresql, on_sqlite
from tests.support.receiver import Answer, Stall, drop
from tests.support.site import APPROVE_ALL, webhook
from tests.support.waiting import eventually

REVIEW_RISKY = (*APPROVE_ALL, {"name": "r", "when": "payload.event == 'risky'", "then": "review"})


def waits_for(site, action):
    return site.box.get(action).waiting_for


class TestAfter:
    def test_a_child_waits_for_every_parent_and_names_one(self, site):
        site.configure(
            rules=REVIEW_RISKY, destinations=dict.fromkeys(["partner", "b"], webhook(site.receiver))
        )
        parents = site.propose("quick"), site.propose("risky")
        child = site.propose("child", destination="b", after=parents)
        site.propose("grandchild", after=[child.key])
        site.drain()
        assert waits_for(site, child).startswith(f"action {parents[1].id}, which is pending")
        site.gate.approve(parents[1], by="alice")
        site.drain()
        assert site.receiver.events == ["quick", "risky", "child", "grandchild"]

    @pytest.mark.parametrize(
        ("backend", "answer", "state"),
        [("sqlite", Answer(301), "failed"), ("postgresql", drop, "unknown")],
    )
    def test_a_parent_that_needs_a_person_keeps_holding(self, site, answer, state):
        site.receiver.script = [answer]
        parent = site.propose("parent")
        child = site.propose("child", after=[parent])
        site.drain()
        assert waits_for(site, child).startswith(f"action {parent.id}, which is {state}")
        if state == "unknown":
            site.cli("resolve", parent.id, "--not-sent")
        site.cli("retry", parent.id)
        site.drain()
        assert site.receiver.events == ["parent", "parent", "child"]

    def test_a_stopped_parent_cancels_all_that_follow_even_those_proposed_later(self, site):
        site.configure(rules=REVIEW_RISKY)
        parent, other = site.propose("risky"), site.propose("risky")
        child = site.propose(after=[parent])
        grandchild = site.propose(after=[child])
        site.drain()
        site.gate.reject(parent, by="alice", reason="no")
        latecomer = site.propose(after=[other, parent])
        site.drain()
        assert [site.state(one) for one in (child, grandchild, latecomer)] == ["cancelled"] * 3
        assert site.receiver.requests == []


class TestOrderingKey:
    def test_behind_a_review_the_others_wait_and_name_it_while_other_keys_flow(self, site):
        site.configure(rules=REVIEW_RISKY, concurrency=2)
        first = site.propose("risky", ordering_key="a")
        line = site.propose_many(5, ordering_key="a")
        site.propose("other key", ordering_key="b")
        site.propose("other tenant", ordering_key="a", tenant="acme")
        site.drain()
        assert sorted(site.receiver.events) == ["other key", "other tenant"]
        for action in line:
            assert waits_for(site, action).startswith(f"action {first.id}, which is pending")
        site.gate.approve(first, by="alice")
        site.drain()
        assert site.receiver.events[2:] == ["risky", *(action.key for action in line)]

    @on_postgresql
    def test_two_relays_keep_each_line_in_order_through_retries(self, site):
        site.configure(retry=["0s"])
        lines = [site.propose_many(8, ordering_key=key) for key in "abc"]
        site.receiver.respond = lambda request: Answer(
            409 if site.receiver.events.count(request.json["type"]) == 1 else 200
        )
        with site.running(), site.running():
            eventually(lambda: site.count("delivered") == 24)
        for keys in ([action.key for action in line] for line in lines):
            arrived = [event for event in site.receiver.events if event in keys]
            assert arrived == [key for key in keys for _ in range(2)]

    @on_sqlite
    def test_doubt_holds_the_line_until_it_is_resolved(self, site):
        site.receiver.script = [drop]
        first, second = site.propose_many(2, ordering_key="a")
        site.drain()
        assert waits_for(site, second).startswith(f"action {first.id}, which is unknown")
        site.cli("resolve", first.id, "--sent")
        site.drain()
        assert site.state(second) == "delivered"

    @pytest.mark.parametrize(
        ("backend", "newer"),
        [("sqlite", Answer()), ("postgresql", drop)],
        ids=["delivered", "awaits its repeat"],
    )
    def test_a_failure_is_not_retried_past_a_newer_action_that_may_have_arrived(self, site, newer):
        site.configure(retry=["1h"], dedupe_window="1d")
        site.receiver.script = [Answer(301), newer]
        first, second = site.propose_many(2, ordering_key="a")
        site.drain()
        site.cli("retry", first.id)
        site.drain()
        assert (site.state(first), site.box.events(first)[-1].code) == ("cancelled", "overtaken")
        assert site.receiver.events == [first.key, second.key]

    @on_postgresql
    def test_one_that_commits_late_waits_for_the_one_under_way(self, site):
        stall = Stall()
        site.receiver.script = [stall]
        with site.running():
            with site.engine.begin() as slow:
                older = site.box.enqueue(
                    slow, Webhook(event="older"), destination="partner", key="k", ordering_key="a"
                )
                younger = site.propose("younger", ordering_key="a")
                await_requests(site.receiver, 1)
            eventually(lambda: site.sql("SELECT 1 FROM outbox_actions WHERE held"))
            assert waits_for(site, older) == f"action {younger.id}, which is sending"
            stall.release()
            site.reaches(older, "delivered")


@on_sqlite
class TestNotBefore:
    def test_it_is_judged_now_and_says_when_it_will_go(self, site):
        site.configure(rules=REVIEW_RISKY)
        moment = datetime.now(UTC) + timedelta(days=30)
        by_rule, by_person = (site.propose(event, not_before=moment) for event in ("a", "risky"))
        site.gate.approve(by_person, by="alice")
        site.drain()
        assert site.receiver.requests == []
        for action in (by_rule, by_person):
            assert waits_for(site, action).startswith(f"its time to be sent, {moment:%F %T}")
        make_due(site)
        site.drain()
        assert site.count("delivered") == 2

    def test_a_running_relay_sends_it_once_its_time_has_come(self, site):
        with site.running():
            moment = datetime.now(UTC) + timedelta(seconds=0.7)
            action = site.reaches(site.propose(not_before=moment), "delivered")
        assert [one.at >= moment for one in site.box.events(action)[2:]] == [True, True]
