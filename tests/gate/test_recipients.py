"""Rules about a mail's addresses."""

import pytest

from outbox import ConfigError, Email
from tests.gate.desk import Desk
from tests.gate.refunds import APPROVE
from tests.support.inside.policy import Policy, PolicyText, put_in_force
from tests.support.inside.store import Actor
from tests.support.programs import on_sqlite

pytestmark = on_sqlite

MAIL = {"partner": {"type": "smtp", "url": "smtp://127.0.0.1:9", "from": "shop@example.com"}}
INSIDE, OUTSIDE = "ana@example.com", "eve@elsewhere.example"


@pytest.fixture
def desk(site):
    site.configure(destinations=MAIL)
    return Desk(site)


def apply(desk, *rules, **top):
    desk.site.configure(rules=rules, destinations=MAIL, top=top)
    desk.site.gate.apply_policy(by="ops")


def judged(desk, to=INSIDE, **lists):
    return desk.judged(Email(to=to, subject="Hello", text="Hello", **lists))


def all_inside(lists):
    when = f"kind == 'email' && ({lists}).all(a, a.endsWith('@example.com'))"
    return {"name": "inside", "when": when, "then": "approve"}


def test_recipients_are_all_who_get_it(desk):
    apply(desk, all_inside("payload.recipients"))
    assert judged(desk, cc="bo@example.com", bcc="cy@example.com").state == "approved"
    for name in ("to", "cc", "bcc"):
        assert judged(desk, **{name: OUTSIDE}).state == "pending"


@pytest.mark.parametrize("lists", ["payload.to", "payload['to']", "payload.to + payload.cc"])
def test_a_rule_does_not_approve_a_mail_that_uses_a_list_which_it_ignores(desk, lists):
    apply(desk, all_inside(lists))
    assert judged(desk).state == "approved"
    held = judged(desk, bcc=OUTSIDE)
    assert (held.state, held.review.why) == ("pending", "'inside' doesn't look at bcc")


def test_another_rule_can_still_approve_it(desk):
    hello = {"when": "payload.subject == 'Hello'", "then": "approve"}
    apply(desk, all_inside("payload.to"), hello)
    assert judged(desk, bcc=OUTSIDE).state == "approved"


def test_replies_go_only_where_the_rule_lets_mail_go(desk):
    apply(desk, all_inside("payload.recipients"))
    assert judged(desk, reply_to="help@example.com").state == "approved"
    assert judged(desk, reply_to=OUTSIDE).review.why == "'inside' doesn't look at reply_to"


@pytest.mark.parametrize(("then", "state"), [("review", "pending"), ("reject", "rejected")])
@pytest.mark.parametrize("boss", ["boss@example.com", "Boss@example.com"])
def test_a_restriction_is_not_escaped_by_another_list_or_other_capitals(desk, then, state, boss):
    apply(desk, APPROVE, {"when": f"'{boss}' in payload.to", "then": then})
    assert judged(desk, to=boss).state == state
    assert judged(desk, bcc=boss).state == "pending"
    assert judged(desk, to="BOSS@example.com").state == "pending"
    assert judged(desk, cc="Bo@example.com").state == "approved"


def test_a_rule_about_using_bcc_at_all_leaves_other_mail_alone(desk):
    apply(desk, APPROVE, {"when": "size(payload.bcc) > 0", "then": "review"})
    assert (judged(desk).state, judged(desk, bcc=INSIDE).state) == ("approved", "pending")


def test_a_total_is_not_escaped_by_another_list(desk):
    outside = "payload.to.exists(a, !a.endsWith('@example.com'))"
    apply(desk, APPROVE, totals={"n": {"when": outside, "sum": "size(payload.to)", "over": "1d"}})
    assert (judged(desk).totals, judged(desk, bcc=OUTSIDE).totals) == ({}, {"n": 2})


def test_a_domain_that_can_never_match_is_refused_and_if_stored_already_means_review(site, desk):
    when = "kind == 'email' && payload.to.exists(a, a.endsWith('@BigClient.example'))"
    rules = [APPROVE, {"when": when, "then": "review", "role": "sales"}]
    with pytest.raises(ConfigError, match=r"write '@bigclient\.example'"):
        apply(desk, *rules)
    with site.engine.begin() as connection:
        put_in_force(
            connection, Policy(PolicyText(rules=rules)), Actor(type="operator", name="ops")
        )
    held = judged(desk, to="ana@BigClient.example")
    assert (held.state, list(held.review.roles)) == ("pending", ["sales"])
    assert "write '@bigclient.example'" in held.review.why


@pytest.mark.parametrize(
    "count", ["size(payload.recipients)", "payload.bcc.size()", "size(payload.cc + payload.bcc)"]
)
def test_counting_a_list_is_not_looking_at_its_addresses(desk, count):
    inside = all_inside("payload.to")
    apply(desk, inside | {"when": f"{inside['when']} && {count} <= 5"})
    assert judged(desk).state == "approved"
    assert judged(desk, bcc=OUTSIDE).state == "pending"
    outside = f"payload.to.exists(a, a.endsWith('@elsewhere.example')) || {count} > 20"
    apply(desk, APPROVE, {"when": outside, "then": "review"})
    assert judged(desk, bcc=OUTSIDE).state == "pending"


@pytest.mark.parametrize("by", ["payload.to", "payload.to[0]", "payload.recipients"])
def test_a_second_recipient_does_not_take_a_mail_out_of_a_total_by_recipient(desk, by):
    total = {"count": True, "by": by, "over": "1d"}
    apply(desk, {"when": "totals.mails <= 1", "then": "approve"}, totals={"mails": total})
    assert [judged(desk).state for _ in range(2)] == ["approved", "pending"]
    assert "has several" in judged(desk, to=OUTSIDE, bcc=INSIDE).review.why
