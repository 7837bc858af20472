"""From rules and facts to a verdict."""

from datetime import timedelta
from itertools import permutations

import pytest

from outbox import ConfigError
from tests.support.inside.config import validate
from tests.support.inside.policy import Policy, PolicyText

APPROVE = {"then": "approve"}


def policy(*rules, **top):
    return Policy(validate(PolicyText, {"rules": rules, **top}, error=ConfigError))


def judge(*rules, **payload):
    compiled = policy(*rules)
    return compiled.judge(compiled.read({"payload": payload, "agent": "bot"}), {}, ask=None)


@pytest.mark.parametrize(
    ("thens", "winner"),
    [
        (["approve"], "approve"),
        (["approve", "review"], "review"),
        (["approve", "reject"], "reject"),
        (["approve", "review", "reject"], "reject"),
    ],
)
def test_the_strictest_match_wins_in_any_order(thens, winner):
    for order in permutations(thens):
        rules = [{"name": then, "then": then} for then in order]
        verdict = judge(*rules, {"when": "false", "then": "reject"})
        assert (verdict.then, verdict.rules) == (winner, (winner,))


def test_no_match_means_review():
    assert judge().then == judge({"when": "false", "then": "approve"}).then == "review"


def test_the_demands_of_review_rules_add_up():
    verdict = judge(
        {"name": "a", "then": "review", "role": "finance", "approvals": 2, "expires_in": "3d"},
        {"name": "b", "then": "review", "role": "legal", "expires_in": "1d"},
        {"name": "c", "then": "review", "role": "finance", "undo_window": "1m"},
        {"name": "d", "then": "approve", "undo_window": "5m"},
    )
    assert verdict.rules == ("a", "b", "c")
    assert verdict.needs == {"": 1, "finance": 2, "legal": 1}
    assert (verdict.expires_in, verdict.undo_window) == (timedelta(days=1), timedelta(minutes=5))


@pytest.mark.parametrize("then", ["approve", "reject"])
@pytest.mark.parametrize(
    ("when", "amount", "cause"),
    [
        ("payload.amout < 5", 1, "no field 'amout'"),
        ("paylod.amount < 5", 1, "'paylod' is undefined"),
        ("payload.amount < 5", "1", "mixes types"),
        ("payload.amount < 5", None, "mixes types"),
        ("size(payload.amount) < 5", 1, "mixes types"),
        ("payload.amount + 1 < 5", 2**63 - 1, "overflow"),
        ("payload.amount < 5", 10**400, "can't read"),
        ("payload.amount", 1, "isn't true or false"),
    ],
)
def test_an_error_means_review_unless_another_rule_rejects(when, amount, cause, then):
    broken = {"when": when, "then": then}
    verdict = judge(broken, APPROVE, amount=amount)
    assert verdict.then == "review"
    assert cause in verdict.reason
    banned = {"when": "agent == 'bot'", "then": "reject"}
    assert judge(broken, banned, amount=amount).then == "reject"


def test_breaking_a_rule_does_not_escape_its_demands():
    rule = {"when": "payload.amount > 5", "then": "review", "role": "finance", "approvals": 2}
    assert judge(rule, APPROVE, amount="six").needs["finance"] == 2


@pytest.mark.parametrize("when", ["int(payload.to) > 1", "{'a': true}[payload.to]"])
def test_a_reason_never_quotes_the_payload(when):
    verdict = judge({"when": when, "then": "approve"}, to="private")
    assert "failed" in verdict.reason
    assert "private" not in verdict.reason


def test_long_unnamed_rules_get_short_titles_that_differ():
    start = " || ".join(["agent == 'somebody else'"] * 50)
    rules = [{"when": f"{start} || {n} == {n}", "then": "review"} for n in (1, 2)]
    first, second = judge(*rules).rules
    assert first != second
    assert len(first) < 150


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ({"rules": [APPROVE | {"role": "finance"}]}, 'need then = "review"'),
        ({"rules": [{"then": "reject", "undo_window": "1s"}]}, "has no undo_window"),
        ({"rules": [{"then": "review", "approvals": 0}]}, "approvals"),
        ({"rules": [APPROVE | {"name": "a"}] * 2}, "2 are named 'a'"),
        ({"rules": [APPROVE | {"when": "kind == '\x00'"}]}, "NUL"),
        ({"rules": [APPROVE | {"when": "1 + " * 3000}]}, "at most 10000"),
        ({"rules": [APPROVE | {"name": "r", "when": "a =="}]}, "rule 'r': when: line 1, column"),
        ({"totals": {"t": {"over": "1d"}}}, "either sum"),
        ({"totals": {"t": {"over": "1d", "sum": "1", "count": True}}}, "either sum"),
        ({"totals": {"t": {"over": "1d", "sum": ""}}}, "totals.t.sum: line 1"),
        ({"totals": {"t": {"over": "1d", "count": True, "by": ""}}}, "totals.t.by: line 1"),
        ({"totals": {"a-b": {"over": "1d", "count": True}}}, "totals.a-b.*only letters"),
    ],
)
def test_a_policy_that_cannot_mean_anything_is_refused(text, complaint):
    with pytest.raises(ConfigError, match=complaint):
        policy(**text)
