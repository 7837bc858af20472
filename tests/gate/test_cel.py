"""Rules mean what CEL says, and no action can make them work for long."""

from datetime import UTC, datetime

import pytest

from outbox import Email, Webhook
from tests.support.inside.payloads import as_dict
from tests.support.inside.policy import Policy, PolicyText

TOO_LARGE = "too large"
APPROVED = "matched "
FILTER = "size(payload.items.filter(i, i.c > 0)) <= 5000"


def judge(*rules, totals=None, not_before=None, **payload):
    rules = [{"when": one, "then": "approve"} if isinstance(one, str) else one for one in rules]
    policy = Policy(PolicyText.model_validate({"rules": rules, "totals": totals or {}}), version=1)
    reading = policy.read({"payload": payload, "agent": "bot", "not_before": not_before})
    return policy.judge(reading, {}, ask=None)


def items(count):
    return [{"c": 1, "to": f"user{n}@example.com", "tags": ["a", "b"]} for n in range(count)]


@pytest.mark.parametrize(
    ("when", "value", "reason"),
    [
        ("timestamp(payload.v).getHours() >= 9", "2027-01-04T10:00:00+08:00", "no rule matched"),
        ("timestamp(payload.v).getHours('Asia/Manila') == 10", "2027-01-04T02:00:00Z", APPROVED),
        (r"payload.v.matches('^\\w+@example[.]com$')", "\u0430na@example.com", "no rule matched"),
        (r"payload.v.matches('^\\w+@example[.]com$')", "ana@example.com", APPROVED),
        ("duration(payload.v) <= duration('2h')", "1h 9000h", "can't be converted"),
        ("size(payload.v) >= 10", "πέντε", "no rule matched"),
        ("payload.v < 2 && payload.v > 1", 1.5, APPROVED),
        ("payload.v == 2", 2.0, APPROVED),
        ("payload.v > 100", 10**30, APPROVED),
        ("payload.v == null", None, APPROVED),
        ("payload.v.endsWith('@example.com')", "a@example.com\0@evil.test", "NUL"),
        ("payload.v.role == 'guest'", {"role\0": "guest", "role": "admin"}, "NUL"),
        ("payload.v != ''", r"\u0000", APPROVED),
    ],
)
def test_a_rule_means_what_cel_says(when, value, reason):
    verdict = judge(when, v=value)
    assert reason in verdict.reason
    assert verdict.then == ("approve" if reason == APPROVED else "review")


def test_not_before_is_a_time_or_null():
    when = "not_before == null || not_before < timestamp('2030-01-01T00:00:00.5Z')"
    times = None, datetime(2030, 1, 1, tzinfo=UTC), datetime(2030, 1, 1, 0, 0, 0, 600000, UTC)
    assert [judge(when, not_before=one).then for one in times] == ["approve", "approve", "review"]
    assert judge(when, not_before=datetime(8999, 1, 1, tzinfo=UTC)).reason == "no rule matched"


@pytest.mark.parametrize("text", ["a ==", "(" * 99 + "true" + ")" * 99, "Message{a: 1}"])
def test_a_stored_policy_that_cannot_be_compiled_loads_and_means_review(text):
    total = {"t": {"count": True, "by": text, "over": "1d"}}
    for verdict in judge("true", {"when": text, "then": "reject"}), judge("true", totals=total):
        assert verdict.then == "review"
        assert "can't be compiled" in verdict.reason


@pytest.mark.parametrize(
    ("when", "payload"),
    [
        (FILTER, {"items": items(9000)}),
        ("size(dyn(payload.items + []).map(i, i)) > 0", {"items": [1] * 9000}),
        ("size([payload][0].items.map(i, i)) > 0", {"items": [1] * 9000}),
        ("payload.items.all(i, i > 0)", {"items": [1] * 14000}),
        ("payload.items.all(i, payload.items.all(j, i == j))", {"items": [1] * 1000}),
        ("payload.a.all(i, !(i in payload.b))", {"a": [1] * 9000, "b": [0] * 300_000}),
        ("payload.a.all(i, payload.b + 'x' != '')", {"a": [1] * 9000, "b": "b" * 900_000}),
        ("!payload.a.contains(payload.b)", {"a": "a" * 600_000, "b": "a" * 300_000 + "b"}),
        ("!payload.a.matches('a[ab]{900}c')", {"a": "ab" * 500_000}),
        ("payload.a.all(p, 'a'.matches(p))", {"a": [r"^\pL{1,50}$"] * 90}),
    ],
)
def test_too_much_work_means_review_unless_another_rule_rejects(when, payload):
    verdict = judge(when, **payload)
    assert verdict.then == "review"
    assert TOO_LARGE in verdict.reason
    assert judge(when, {"when": "agent == 'bot'", "then": "reject"}, **payload).then == "reject"


def test_ordinary_rules_over_a_thousand_items_get_their_verdict():
    rules = [
        FILTER,
        "payload.items.map(i, i.to).all(to, to.endsWith('@example.com'))",
        r"payload.items.all(i, i.to.matches('^\\w+@example[.]com$'))",
        "payload.items.all(i, i.tags.all(tag, tag in ['a', 'b', 'c']))",
        "!payload.items.exists(i, has(i.note) && i.note.contains('urgent'))",
        "!payload.text.contains('password') && size(payload.text) > 0",
    ]
    total = {"t": {"count": True, "by": "payload.items.map(i, i.to)", "over": "1d"}}
    verdict = judge(*rules, totals=total, items=items(1000), text="words " * 150_000)
    assert (verdict.then, len(verdict.rules)) == ("approve", len(rules))


def test_the_limit_is_for_the_whole_policy():
    rules = [f"{FILTER} + {n}" for n in range(30)]
    assert judge(rules[0], items=items(1500)).then == "approve"
    assert TOO_LARGE in judge(*rules, items=items(1500)).reason


def test_a_cheap_side_settles_a_rule_for_a_large_action():
    other = {"when": f"{FILTER} && payload.event == 'other'", "then": "review"}
    assert judge("true", other, event="this", items=items(9000)).then == "approve"
    assert TOO_LARGE in judge("true", other, event="other", items=items(9000)).reason


@pytest.mark.parametrize(
    "total", [{"sum": "size(payload.a.map(i, i))"}, {"count": True, "by": "payload.a"}]
)
def test_totals_are_within_the_limit(total):
    verdict = judge("true", totals={"t": total | {"over": "1d"}}, a=["a@example.com"] * 9000)
    assert verdict.reason.startswith("total 't' failed")
    assert TOO_LARGE in verdict.reason


def test_second_looks_at_recipients_are_within_the_limit():
    mail = as_dict(Email(to=["a@example.com"], subject="s", text="t"))
    mail["cc"] = [f"user{n}@example.com" for n in range(9000)]
    mail["recipients"] = mail["to"] + mail["cc"]
    rule = {"when": "size(payload.to.filter(a, a == 'b@example.com')) > 0", "then": "review"}
    assert TOO_LARGE in judge("true", rule, **mail).reason


def test_another_tenants_action_goes_out_beside_one_that_overruns(site):
    when = "size(payload.data.items.filter(i, i.c > 0)) <= 50"
    site.configure(rules=[{"name": "few items", "when": when, "then": "approve"}])
    large = site.propose(Webhook(event="a.b", data={"items": [{"c": 1}] * 14000}), tenant="one")
    small = site.propose(Webhook(event="a.b", data={"items": [{"c": 1}]}), tenant="other")
    site.drain()
    assert (site.state(large), site.state(small)) == ("pending", "delivered")
    assert "'few items' failed: the action is too large" in str(site.box.get(large))
