"""A rule that opens its review to another role after a time."""

import pytest

from outbox import NotAllowed
from tests.support.clock import age_reviews
from tests.support.programs import on_sqlite

FINANCE = {"name": "finance", "then": "review", "role": "finance"}
ESCALATING = FINANCE | {"name": "slow", "escalate_after": "4h", "escalate_to": "managers"}
PEOPLE = {"fay": ["finance"], "max": ["managers"], "mo": ["managers"], "cat": ["chiefs"], "ned": []}
PEOPLE["bea"] = ["managers", "chiefs"]


def held(site, *rules, **options):
    site.configure(rules=list(rules))
    for name, roles in PEOPLE.items():
        site.gate.add_reviewer(name, roles=roles, by="admin")
    action = site.propose(**options)
    site.drain()
    return action


def change_policy(site, *rules):
    site.configure(rules=list(rules))
    site.cli("policy", "apply")


def refused(site, action, name):
    with pytest.raises(NotAllowed, match="needs somebody in finance"):
        site.gate.approve(action.id, by=name)


def test_the_other_role_may_decide_only_after_the_time(site):
    action = held(site, ESCALATING)
    age_reviews(site, hours=3)
    refused(site, action, "max")
    age_reviews(site, hours=1)
    site.drain()
    waiting = site.box.get(action.id).waiting_for
    assert "approval by 1 person in finance (escalated to managers)" in waiting
    refused(site, action, "ned")
    site.gate.approve(action.id, by="max")
    site.gate.add_reviewer("max", roles=["managers", "chiefs"], by="admin")  # This recounts.
    site.drain()
    assert site.state(action) == "delivered"


@pytest.mark.parametrize("second", ["fay", "mo"])
def test_it_never_lowers_the_quorum(site, second):
    action = held(site, ESCALATING | {"approvals": 2})
    age_reviews(site, days=1)
    assert site.gate.approve(action.id, by="max").state == "pending"
    with pytest.raises(NotAllowed, match="max has approved"):
        site.gate.approve(action.id, by="max")
    assert site.gate.approve(action.id, by=second).state == "approved"


@on_sqlite
def test_whoever_asked_for_it_cannot_approve_it_alone_as_a_stand_in(site):
    action = held(site, ESCALATING, on_behalf_of="max")
    age_reviews(site, days=1)
    assert site.gate.approve(action.id, by="max").state == "pending"


@on_sqlite
def test_a_rule_that_does_not_escalate_keeps_its_seat(site):
    action = held(site, ESCALATING | {"approvals": 2}, FINANCE)
    age_reviews(site, days=1)
    states = [site.gate.approve(action.id, by=name).state for name in ("max", "mo", "fay")]
    assert states == ["pending", "pending", "approved"]


@on_sqlite
def test_a_stand_in_for_two_rules_must_suit_both(site):
    other = FINANCE | {"escalate_after": "8h", "escalate_to": "chiefs"}
    action = held(site, ESCALATING, other)
    age_reviews(site, hours=5)
    refused(site, action, "bea")
    age_reviews(site, hours=5)
    refused(site, action, "max")
    refused(site, action, "cat")
    assert site.gate.approve(action.id, by="bea").state == "approved"


@on_sqlite
def test_a_new_policy_does_not_restart_the_time(site):
    action = held(site, ESCALATING)
    age_reviews(site, hours=3)
    change_policy(site, ESCALATING, {"when": "agent == 'other'", "then": "reject"})
    site.gate.approve(site.propose("other"), by="fay")
    refused(site, action, "max")
    age_reviews(site, hours=1)
    assert site.gate.approve(action.id, by="max").state == "approved"


@on_sqlite
@pytest.mark.parametrize(
    "before", [FINANCE | {"name": "slow"}, ESCALATING | {"escalate_after": "9d"}]
)
def test_a_new_policy_does_not_make_it_easier(site, before):
    action = held(site, before)
    change_policy(site, ESCALATING)
    refused(site, action, "max")
    age_reviews(site, days=1)
    refused(site, action, "max")


def test_a_policy_that_drops_the_escalation_holds_what_a_stand_in_approved(site):
    action = held(site, ESCALATING)
    age_reviews(site, days=1)
    site.gate.approve(action.id, by="max")
    change_policy(site, FINANCE | {"name": "slow"})
    site.drain()
    assert (site.state(action), site.receiver.requests) == ("pending", [])


@on_sqlite
@pytest.mark.parametrize(
    ("rule", "words"),
    [
        (FINANCE | {"escalate_after": "4h"}, "give both"),
        (FINANCE | {"escalate_to": "managers"}, "give both"),
        (ESCALATING | {"escalate_to": "finance"}, "another role"),
        (ESCALATING | {"expires_in": "4h"}, "shorter than expires_in"),
        ({"then": "approve", "escalate_after": "4h", "escalate_to": "x"}, 'then = "review"'),
    ],
)
def test_policy_check_refuses_an_escalation_that_cannot_work(site, rule, words):
    site.configure(rules=[rule])
    assert words in site.cli("policy", "check", code=2).output


@on_sqlite
def test_policy_check_warns_if_nobody_has_the_role_or_would_be_told(site):
    held(site, ESCALATING | {"escalate_to": "manager"})
    said = site.cli("policy", "check").output
    assert "nobody has the role 'manager'; did you mean" in said
    assert "no notice tells manager" in said
    site.configure(
        rules=[ESCALATING], top={"notices": [{"destination": "partner", "role": "managers"}]}
    )
    assert "managers" not in site.cli("policy", "check").output


@on_sqlite
def test_policy_try_shows_a_new_escalation_as_a_change(site):
    held(site, FINANCE)
    site.configure(rules=[ESCALATING])
    said = " ".join(site.cli("policy", "try").output.split())
    assert "1 of 1 verdicts would change" in said
    [tried] = site.cli_json("policy", "try")
    assert tried["after"]["escalations"] == {"managers": 4 * 3600}
