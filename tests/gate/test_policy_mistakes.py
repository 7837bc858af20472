"""What `outbox policy check` finds, and what it must leave alone."""

import re
from datetime import date
from decimal import Decimal
from typing import Annotated, Any, Literal

import pytest
from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    StringConstraints,
    computed_field,
    field_serializer,
)
from pydantic.json_schema import SkipJsonSchema

from outbox import Payload
from tests.support.inside.policy import PolicyText, find_mistakes

CARRIED = {"stripe": ["refund", "payment"], "mail": ["email"], "partner": ["webhook"]}
REFUNDED = {"when": "kind == 'refund'", "sum": "payload.amount", "over": "30d"}
REFUND = "kind == 'refund' && payload.currency == 'usd' && "
EMAIL, WEBHOOK, ORDER = "kind == 'email' && ", "kind == 'webhook' && ", "kind == 'order' && "


def mistakes(*rules, carried=CARRIED, **totals):
    found = find_mistakes(PolicyText(rules=rules, totals=totals), carried)
    return [f"{one.level}: {one}" for one in found]


def check(when, then="review", **options):
    totals = {"refunded": REFUNDED} if "totals" in when else {}
    return mistakes({"name": "r", "when": when, "then": then}, **totals, **options)


@pytest.mark.parametrize(
    ("when", "advice"),
    [
        ("kind = 'refund'", "compare with =="),
        ("kind == 'refund' and true", "write && for and"),
        ("kind == \u201crefund\u201d", "straight quotes"),
        ("kind == 'refund", "close the quote"),
        ("payload.amount > $100", "minor units"),
        ("Order{id: 1} == 1", "can't have '{'"),
        ("payload" + ".data" * 1500, "nested too deeply"),
        ("knd == 'refund'", "did you mean 'kind'?"),
        ("kind == refund", "write 'refund'"),
        (REFUND + "amount > 5", "did you mean payload.amount?"),
        (REFUND + "payload.reverse_transfer == True", "write true"),
        ("kind == 'refnd'", "did you mean 'refund'?"),
        ("'refnd' != kind", "did you mean 'refund'?"),
        ("kind in ['refund', 'paymnt']", "did you mean 'payment'?"),
        ("destination == 'strip'", "did you mean 'stripe'?"),
        ("payload.amout == 5", "did you mean 'amount'?"),
        ("payload['amout'] == 5 && kind == 'refund'", "did you mean 'amount'?"),
        (REFUND + "payload.customer == 'a'", "there is no 'customer'"),
        ("destination == 'mail' && payload.amount == 5", "there is no 'amount'"),
        ("kind != 'email' || payload.event == 'a'", "there is no 'event'"),
        (EMAIL + "payload.attachments.exists(a, a.filenam == '')", "did you mean 'filename'?"),
        (EMAIL + "payload.attachments[0].size > 1", "there is no 'size'"),
        (EMAIL + "payload.to.all(a, true) && a == ''", "no such variable"),
        (REFUND + "totals.refundd > 1", "did you mean 'refunded'?"),
        (EMAIL + "totals.refunded > 1", "doesn't count this kind"),
        ("kind == 'refund' && payload.currency == 'USD'", "did you mean 'usd'?"),
        (EMAIL + "payload.to.exists(a, a.endsWith('@Big.example'))", "write '@big.example'"),
        (EMAIL + "(payload.to + payload.cc).exists(a, a.contains('@Big.'))", "write '@big.'"),
        (EMAIL + "payload.recipients[0].endsWith('.B\u00fccher.de')", "'.xn--bcher-kva.de'"),
        (EMAIL + "payload.bcc.exists(a, ['@a.de', '@B.de'].exists(d, a.endsWith(d)))", "'@b.de'"),
        (EMAIL + "payload.to.exists(a, a.matches(r'@Big\\.example$'))", "lower case"),
        (EMAIL + "payload.to.exists(a, a.matches('@(one|Two)[.]example$'))", "lower case"),
        (EMAIL + "'ana@X.com' in payload.reply_to", "as 'ana@x.com'"),
        (EMAIL + "payload.to == ['Ana <ana@x.com>']", "as 'ana@x.com'"),
        (EMAIL + "payload.to.exists(a, a in ['a@x.com', 'x.com'])", "isn't a whole address"),
        (EMAIL + "payload.to.all(a, a.endsWith('example.com'))", "eve@notexample.com"),
        (EMAIL + "payload.attachments.exists(a, a.content_type == 'Image/PNG')", "'image/png'"),
        ("kind == 'refund' && payload.currency.startsWith('US')", "did you mean 'usd'?"),
        ("kind == 'http_request' && payload.method.matches('put|delete')", "did you mean 'PUT'?"),
        ("kind == 'http_request' && payload.path.startsWith('admin')", "must start with /"),
        ("kind == 'http_request' && payload.path.contains('a%20b')", "must not contain %"),
        (REFUND + "payload.reason == 'fraud'", "did you mean 'fraudulent'?"),
        (REFUND + "payload.amount > '100'", "a whole number and text"),
        (REFUND + "payload.amount == '100'", "a whole number with text"),
        (REFUND + "payload.amount * 0.5 > 1", "double()"),
        (REFUND + "payload.amount", "not true or false"),
        (EMAIL + "payload.to == 'a@example.com'", "VALUE in LIST"),
        (EMAIL + "payload.to.endsWith('.com')", "LIST.all"),
        (EMAIL + "'a' in payload.subject", "TEXT.contains"),
        (EMAIL + "payload.subject.startswith('a')", "did you mean 'startsWith'?"),
        (WEBHOOK + "payload.data.to.lower() == 'a'", "there is no lower()"),
        (WEBHOOK + "payload.data.to.matches('(')", "missing )"),
        ("size(about) > -1u", "- can't take an unsigned number"),
        ("labels.team == 5", "text with a whole number"),
        ("duration('1d') > duration('1h')", "'36h'"),
    ],
    ids=lambda text: text[-40:],
)
def test_an_error_names_its_rule_and_the_way_out(when, advice):
    [found] = check(when)
    assert found.startswith("error: rule 'r': when: ")
    assert advice in found


@pytest.mark.parametrize(
    "when",
    [
        "false",
        REFUND + "payload.amount <= 10000 && totals.refunded > 10000.5",
        "kind == 'refund' && totals.refunded > 10000",
        "has(totals.refunded) && totals.refunded > 1",
        "payload.amount > 1 && payload.currency in ['usd', 'eur'] && destination == 'stripe'",
        "has(payload.amount) && payload.amount > 0",
        "'amount' in payload && payload['amount'] > 0",
        "!has(payload.event) || payload.event == 'a'",
        "has(payload.event) ? payload.event == 'a' : kind == 'email' || payload.amount > 0",
        "payload.kind == 'webhook' && payload.event == 'a'",
        "kind.startsWith('web') && payload.event == 'a'",
        "['refund', 'payment'].exists(k, k == kind) && payload.amount > 0",
        "about.exists(kind, kind == 'order:1') && " + WEBHOOK + "payload.event == 'a'",
        "kind == 'transfer' && payload.recipient == 'acct_1'",
        WEBHOOK + "payload.data.any.thing[0].at['all'] > 5 && !has(payload.data.x.y)",
        WEBHOOK + "payload.data.lines.filter(l, l.n > 1).map(l, l.ok, l.sku).size() == 2",
        WEBHOOK + "payload.data.all(key, key != 'a') && payload.data.flag && payload.data != {}",
        WEBHOOK + "type(payload.data.n) == int && int(payload.data.s) / payload.data.n > 1",
        WEBHOOK + "timestamp(payload.data.at).getHours() < 9 && 'a' in payload.data.tags",
        EMAIL + "(payload.to + payload.cc).all(a, a.matches(r'@example\\.com$'))",
        EMAIL + "payload.recipients.all(a, a == 'Ana@x.com' || a.startsWith('Bo') || a != '')",
        EMAIL + r"payload.to.all(a, a.matches(r'^[A-Z]\S+@\S+[a-zA-Z]$') || a.endsWith('.de'))",
        EMAIL + "payload.to.all(a, a.matches('(?i)@Big') || a.matches('@x[.]de$|^Bo'))",
        "kind == 'http_request' && payload.path.startsWith('/v1/') && payload.path.endsWith('.')",
        EMAIL + "payload.text != null && payload.text.contains('a') && payload.cc == []",
        REFUND + "(payload.reason in [null, 'duplicate'] || payload.metadata.why == 'a')",
        "'order:1' in about || labels.team == 'a' || 'team' in labels || size(tenant) > 0",
        "dyn(destination) == 'elsewhere'",
        " || ".join(["agent == 'a'"] * 600),
    ],
    ids=lambda text: text[-40:],
)
def test_sound_rules_pass(when):
    assert check(when) == []


@pytest.mark.parametrize(
    ("when", "then", "advice"),
    [
        ("kind == 'refund' && payload.amount > 100", "review", "names no currency"),
        ("kind == 'refund' && totals.refunded < 100", "approve", "names no currency"),
        (
            "kind == 'refund' && payload.currency == 'usd' && payload.amount <= 50.00",
            "approve",
            "$50.00 is written 5000",
        ),
        ("payload.event == 'a'", "approve", "fails for refund, payment, email"),
        ("totals.refunded > 1", "review", "kind == 'refund' && ..."),
        ("has(payload.amout)", "review", "did you mean 'amount'?"),
        ("kind == 'refund' && destination == 'mail'", "reject", "never true"),
        ("true", "approve", "approve everything"),
        ("destination in ['stripe', 'mail', 'partner']", "approve", "approve everything"),
    ],
)
def test_warnings(when, then, advice):
    [found] = check(when, then)
    assert found.startswith("warning: rule")
    assert advice in found


def test_a_rule_need_only_suit_the_kinds_that_the_destinations_carry():
    assert check("payload.event == 'a'", carried={"partner": ["webhook"]}) == []
    assert check("destination == 'any' && kind == 'email'", carried={}) == []


def test_a_policy_with_exceptions_does_not_approve_everything():
    assert mistakes({"then": "approve"}, {"when": "agent == 'new'", "then": "review"}) == []


def test_every_mistake_is_listed():
    rules = [{"when": when, "then": "review"} for when in ("a ==", "knd == agnt")]
    found = mistakes(*rules, {"predicate": "absent", "then": "reject"})
    assert [one.split(": ")[1] for one in found] == ["rule 1", "rule 2", "rule 2", "rule 3"]


@pytest.mark.parametrize(
    ("total", "start"),
    [
        ({"sum": "payload.amout"}, "error: totals.t.sum: `payload.amout`"),
        ({"sum": "payload.currency"}, "error: totals.t.sum: `payload.currency`: it is text"),
        ({"by": "payload.metadata"}, "error: totals.t.by: `payload.metadata`: it is an object"),
        ({"by": "totals.t"}, "error: totals.t.by: `totals`: a total or a known list can't read"),
        ({"currency": "usd"}, "error: totals.t.currency: `usd`"),
        ({"when": "true"}, "warning: totals.t.sum: `payload.amount` fails for email, webhook"),
        ({}, "warning: totals.t: no rule reads it"),
    ],
)
def test_totals_are_checked_for_the_kinds_that_they_count(total, start):
    assert mistakes(t=REFUNDED | total)[0].startswith(start)


def test_a_slip_is_an_error_even_if_it_blinds_a_rule_to_one_kind_only(plugins):
    class Voucher(Payload):
        currency: str
        code: Annotated[str, StringConstraints(to_upper=True)]

    carried = {"shop": ["voucher", "refund"]}
    [found] = check("payload.currency == 'USD'", carried=carried)
    assert re.fullmatch(r"error: .*did you mean 'usd'\?", found)
    [found] = check("kind == 'voucher' && payload.code.startsWith('vip')", carried=carried)
    assert re.fullmatch(r"error: .*write 'VIP'", found)


def test_a_users_kind_is_checked_as_rules_will_see_it(plugins):
    class Part(BaseModel):
        sku: str
        parts: list["Part"] = []

    class Notes(BaseModel):
        model_config = ConfigDict(extra="allow")
        title: str

    class Order(Payload):
        lines: list[Part]
        speed: Literal["slow", "fast"]
        sender: str = Field(alias="from")
        price: Decimal
        day: date
        notes: Notes | None
        extra: Any
        hidden: SkipJsonSchema[int]

        @field_serializer("day")
        def _as_number(self, day):
            return day.toordinal()

        @computed_field
        def size(self) -> int:
            return len(self.lines)

    sound = (
        "payload.lines.all(l, l.sku != '' && l.parts[0].parts[0].sku != '') && payload.day > 5 && "
        "payload.speed == 'fast' && payload.from == 'a' && double(payload.price) > 1.5 && "
        "payload.notes.anything == 1 && payload.extra.a.b && payload.hidden > 1"
    )
    assert check(ORDER + sound) == []
    for when, advice in {
        "payload.lines.exists(l, l.skew == 'a')": "there is no 'skew'",
        "payload.speed == 'fats'": "did you mean 'fast'?",
        "payload.sender == 'a'": "there is no 'sender'",
        "payload.price > 5": "convert one with double()",
        "payload.size > 5": "there is no 'size'",
    }.items():
        [found] = check(ORDER + when)
        assert advice in found
