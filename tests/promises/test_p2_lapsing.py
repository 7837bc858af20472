"""P2: a person's approval doesn't outlive its time, or their right to give it."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.support.inside.store import actions
from tests.support.receiver import Answer, Stall, drop
from tests.support.waiting import eventually

FINANCE = ({"then": "review", "role": "finance"},)


def age(site, days):
    since = datetime.now(UTC) - timedelta(days=days)
    with site.engine.begin() as connection:
        connection.execute(actions.update().values(sendable_since=since))


def approved(site, **options):
    site.gate.add_reviewer("ana", roles=["finance"], by="olga")
    return site.gate.approve(site.propose(**options), by="ana")


@pytest.mark.parametrize(
    ("setting", "days", "state"),
    [({}, 13, "delivered"), ({}, 15, "pending"), ({"approvals_last": "30d"}, 15, "delivered")],
)
def test_an_approval_lasts_for_its_time(site, setting, days, state):
    site.configure(rules=FINANCE, top=setting)
    action = approved(site)
    age(site, days)
    site.drain()
    assert site.state(action) == state
    assert len(site.receiver.requests) == (state == "delivered")


def test_it_lapses_during_a_pause_and_can_be_given_again(site):
    site.configure(rules=FINANCE)
    action = approved(site)
    site.gate.pause(by="olga")
    age(site, 300)
    site.drain()
    action = site.box.get(action)
    assert (action.state, action.review.votes) == ("pending", ())
    assert "waited too long" in action.review.why
    site.gate.resume(by="olga")
    site.gate.approve(action, by="ana")
    site.drain()
    assert site.state(action) == "delivered"


def test_its_time_runs_from_when_the_action_could_first_go(site):
    site.configure(rules=FINANCE)
    action = approved(site, not_before=datetime.now(UTC) + timedelta(days=20))
    with site.engine.connect() as connection:
        assert connection.scalar(actions.select().with_only_columns(actions.c.sendable_since)) == (
            action.not_before
        )


def test_a_rules_approval_does_not_lapse(site):
    site.gate.pause(by="olga")
    action = site.propose()
    site.drain()
    age(site, 300)
    site.gate.resume(by="olga")
    site.drain()
    assert site.state(action) == "delivered"


@pytest.mark.parametrize(
    "change",
    [
        lambda gate: gate.remove_reviewer("ANA", by="olga"),
        lambda gate: gate.add_reviewer("ana", roles=[], by="olga"),
        lambda gate: gate.add_reviewer("ana", roles=["finance"], tenants=["other"], by="olga"),
    ],
    ids=["removed", "role", "tenant"],
)
def test_it_ends_with_the_approvers_right_to_give_it(site, change):
    site.configure(rules=FINANCE)
    action = approved(site, tenant="acme")
    change(site.gate)
    site.drain()
    assert (site.state(action), site.receiver.requests) == ("pending", [])
    assert "was removed" in site.box.get(action).review.why


def test_a_further_role_or_somebody_elses_removal_voids_nothing(site):
    site.configure(rules=FINANCE)
    action = approved(site)
    site.gate.add_reviewer("ana", roles=["finance", "legal"], by="olga")
    site.gate.add_reviewer("ben", by="olga")
    site.gate.remove_reviewer("ben", by="olga")
    assert site.state(action) == "approved"


def test_a_removed_reviewers_vote_completes_no_quorum(site):
    site.configure(rules=[{"then": "review", "approvals": 2}])
    action = approved(site)
    site.gate.remove_reviewer("ana", by="olga")
    action = site.gate.approve(action, by="ben")
    assert (action.state, [vote.by for vote in action.review.votes]) == ("pending", ["ben"])


def test_a_vote_that_could_be_spared_does_not_count_after_its_voters_removal(site):
    site.configure(rules=[*FINANCE, {"name": "four eyes", "then": "review", "approvals": 2}])
    action = site.propose()
    for name, roles in (("cy", []), ("dee", []), ("ana", ["finance"])):
        site.gate.add_reviewer(name, roles=roles, by="olga")
        site.gate.approve(action.id, by=name)
    site.gate.remove_reviewer("cy", by="olga")
    assert site.state(action) == "approved"
    site.gate.remove_reviewer("dee", by="olga")
    site.drain()
    assert (site.state(action), site.receiver.requests) == ("pending", [])


@pytest.mark.parametrize(("ending", "state"), [(Answer(429), "pending"), (drop, "unknown")])
def test_a_removal_during_an_attempt_prevents_the_next(site, ending, state):
    site.configure(rules=FINANCE, retry=["10ms"], dedupe_window="1h")
    site.receiver.script = [stall := Stall(ending)]
    action = approved(site)
    with site.running():
        eventually(lambda: site.receiver.requests)
        site.gate.remove_reviewer("ana", by="olga")
        stall.release()
        site.reaches(action, state)
    assert len(site.receiver.requests) == 1


def test_its_time_does_not_run_while_it_waits_for_a_parent(site):
    site.configure(rules=FINANCE)
    parent = site.propose()
    child = approved(site, after=[parent.id])
    age(site, 20)
    site.drain()
    assert site.state(child) == "approved"
    site.gate.approve(parent, by="ana")
    site.drain()
    assert site.state(child) == "delivered"
