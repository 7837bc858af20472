"""The policy in force, what a new one does to unsent actions, and the times that rules set."""

import pytest

from outbox import ConfigError, NotAllowed
from tests.gate.desk import Desk
from tests.gate.refunds import APPROVE, above, refund
from tests.support.clock import pass_time
from tests.support.programs import on_sqlite

MISSPELT = {"name": "typo", "when": "payload.evnt == 'a'", "then": "reject"}


@pytest.fixture
def desk(site):
    return Desk(site)


def test_every_verdict_names_its_rules_and_version(site, desk):
    assert desk.policy().version == 1
    approved = desk.judged(refund(50))
    rules = above(100), above(500, "reject")
    assert [desk.policy(*rules).version for _ in range(2)] == [2, 2]
    for action, titles, version in (
        (approved, ("the rest",), 1),
        (desk.judged(refund(200)), ("above 100",), 2),
        (desk.judged(refund(900)), ("above 500",), 2),
    ):
        assert (action.decision.rules, action.decision.policy_version) == (titles, version)
        event = site.box.events(action)[-1]
        assert (event.code, event.policy_version) == (titles[0], version)


def test_a_daemon_stores_its_policy_and_follows_a_new_one_without_a_restart(site):
    site.configure(rules=[APPROVE])
    with site.running():
        assert site.reaches(site.propose(refund(200)), "delivered").decision.policy_version == 1
        site.configure(rules=[APPROVE, above(100)])
        site.cli("policy", "apply")
        assert site.reaches(site.propose(refund(200)), "pending").decision.policy_version == 2


@on_sqlite
def test_a_broken_policy_is_refused_and_the_old_one_stays(site, desk):
    desk.policy(above(100))
    site.configure(rules=[APPROVE, MISSPELT])
    for command in (("policy", "apply"), ("relay", "--drain")):
        assert "rule 'typo': when: `payload.evnt`" in site.cli(*command, code=2).stderr
    decision = desk.judged(refund(200)).decision
    assert (decision.rules, decision.policy_version) == (("above 100",), 1)


def test_a_stricter_policy_takes_back_unsent_approvals(site, desk):
    desk.policy()
    sending = desk.judged(refund(900))
    desk.claimed()
    small, large, huge = (desk.judged(refund(dollars)) for dollars in (50, 200, 900))
    assert desk.policy(above(100), above(500, "reject")).moved == {"pending": 1, "rejected": 1}
    assert list(map(site.state, (sending, large, huge))) == ["sending", "pending", "rejected"]
    assert desk.claimed() == [small.id]


def test_a_claim_does_not_wait_for_the_second_look_to_get_round(site, desk):
    desk.policy()
    small, large = desk.judged(refund(50)), desk.judged(refund(200))
    desk.store(above(100))
    assert desk.claimed() == [small.id]
    assert site.state(large) == "pending"


@on_sqlite
def test_removing_the_rule_that_approved_is_stricter_too(site, desk):
    desk.policy()
    action = desk.judged()
    site.configure(rules=[])
    site.gate.apply_policy(by="ops")
    assert site.state(action) == "pending"


@on_sqlite
def test_a_persons_approval_stands_until_the_policy_asks_something_new(site, desk):
    desk.policy(above(100))
    action = site.gate.approve(desk.judged(refund(200)), by="alice")
    assert desk.policy(above(100), above(300)).moved == {}
    assert desk.policy(above(100), above(150)).moved == {"pending": 1}
    assert site.box.get(action).review.votes == ()


@on_sqlite
def test_a_looser_policy_releases_nothing_and_keeps_the_old_demands(site, desk):
    desk.policy(above(100, approvals=2))
    action = desk.judged(refund(200))
    assert desk.policy().moved == {}
    assert desk.claimed() == []
    assert site.gate.approve(action, by="alice").state == "pending"
    assert site.gate.approve(action, by="bob").state == "approved"


def test_an_undo_window_runs_from_the_approval_and_can_be_used(site, desk):
    desk.policy(above(0, "approve", undo_window="10m"), above(100))
    regretted, kept, held = (desk.judged(refund(dollars)) for dollars in (1, 2, 200))
    assert "undo window" in kept.waiting_for
    pass_time(site, minutes=9)
    site.gate.approve(held, by="alice")
    assert desk.claimed() == []
    assert site.cancel(regretted) == "stopped"
    pass_time(site, minutes=2)
    assert desk.claimed() == [kept.id]
    pass_time(site, minutes=9)
    assert desk.claimed() == [held.id]


@on_sqlite
def test_a_new_policy_can_lengthen_an_undo_window_but_not_shorten_it(site, desk):
    desk.policy(above(0, "approve", undo_window="10m"))
    action = desk.judged(refund(1))
    desk.policy(above(0, "approve", undo_window="30m"))
    desk.policy()
    pass_time(site, minutes=29)
    assert desk.claimed() == []
    pass_time(site, minutes=2)
    assert desk.claimed() == [action.id]


@on_sqlite
def test_a_review_that_runs_out_of_time_expires_and_an_approved_one_does_not(site, desk):
    desk.policy(above(100, expires_in="1h"))
    forgotten, decided = desk.judged(refund(200)), desk.judged(refund(200))
    pass_time(site, minutes=59)
    desk.policy(above(100, expires_in="3d"))
    site.gate.approve(decided, by="alice")
    pass_time(site, minutes=2)
    with pytest.raises(NotAllowed, match="expired"):
        site.gate.approve(forgotten, by="alice")
    desk.daemon.sweep()
    assert site.state(forgotten) == "expired"
    assert desk.claimed() == [decided.id]


@on_sqlite
def test_a_rule_reads_the_environment(desk, monkeypatch):
    rule = {"when": "payload.event == '${BLOCKED}'", "then": "reject"}
    with pytest.raises(ConfigError, match="BLOCKED is not set"):
        desk.policy(rule)
    monkeypatch.setenv("BLOCKED", "spam")
    desk.policy(rule)
    assert desk.judged("spam").state == "rejected"
