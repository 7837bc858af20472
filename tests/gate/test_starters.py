"""The policies that `outbox init` offers, from that command to delivery."""

import random
from collections import Counter

import pytest

from outbox import Email, Refund, ToolCall, Transfer, sender
from tests.cli.terminal import Terminal
from tests.support.clock import make_due, pass_time
from tests.support.programs import on_sqlite
from tests.support.waiting import eventually

pytestmark = on_sqlite

FRIENDS = [f"friend{number}@example.com" for number in range(5)]
STRANGERS = ["eve@example.net", "friendO@example.com"]
TENANTS = ["acme", "globex"]


def send_message(to: str, text: str = "") -> None:
    """Stands for the user's own tool."""


def wipe(to: str) -> None:
    """One that no rule names."""


@pytest.fixture
def start(site, plugins):
    sender("anything", Refund, Transfer, Email)(lambda payload, attempt: None)

    def start(*policies):
        site.config.unlink()
        site.cli("init", "--database", site.url, *(f"--policy={name}" for name in policies))
        assert site.cli_json("policy", "check", "--strict") == []
        with site.config.open("a") as file:
            file.write('[destinations.partner]\ntype = "anything"\n')
            file.write('[destinations.tools]\ntype = "python"\n')
            file.write(f'functions = ["{__name__}:send_message", "{__name__}:wipe"]\n')
        assert site.cli_json("policy", "check", "--strict") == []

    return start


def propose(site, payload, tenant, **options):
    destination = "tools" if isinstance(payload, ToolCall) else "partner"
    return site.propose(payload, destination=destination, tenant=tenant, **options)


def judge(site):
    with site.running():
        eventually(lambda: not site.count("proposed"))


def deliver(site):
    judge(site)
    make_due(site)  # The undo windows end.
    site.drain()


def sent_unseen(site, introductions, payloads):
    """Have a person approve each introduction. Return which of the payloads then go by rule."""
    first = [propose(site, one, tenant) for one in introductions for tenant in TENANTS]
    judge(site)
    assert {site.state(action) for action in first} == {"pending"}
    site.gate.approve_all(first, by="ana")
    deliver(site)
    pass_time(site, days=2)
    rest = [
        propose(site, one, TENANTS[n % 2], about=[f"order:{n}"]) for n, one in enumerate(payloads)
    ]
    deliver(site)
    states = list(map(site.state, rest))
    assert set(states) == {"delivered", "pending"}
    return [one for one, state in zip(payloads, states, strict=True) if state == "delivered"]


def test_refunds_and_payouts_stop_at_a_thousand_dollars(site, start):
    start("refunds")
    pick = random.Random(1).choice

    def any_money():
        money = {
            "amount": pick([1, 2000, 5000, 5000, 5001]),
            "currency": pick(["usd"] * 4 + ["kwd"]),
        }
        if pick([True, True, False]):
            return Refund(payment=f"pay_{pick(range(40))}", **money)
        return Transfer(recipient=pick([FRIENDS[0], *STRANGERS]), **money)

    payee = Transfer(recipient=FRIENDS[0], amount=1, currency="usd")
    split = [Refund(payment="split", amount=2000 + n, currency="usd") for n in range(4)]
    many = [Refund(payment=f"new_{n}", amount=5000, currency="usd") for n in range(25)]
    again = payee.model_copy(update={"amount": 2})
    sent = sent_unseen(site, [payee], [again, *split, *(any_money() for _ in range(40)), *many])
    assert 50_000 < sum(one.amount for one in sent) <= 100_000
    assert {one.currency for one in sent} == {"usd"}
    assert {one.recipient for one in sent if isinstance(one, Transfer)} == {FRIENDS[0]}
    refunded = Counter()
    for one in sent:
        refunded[getattr(one, "payment", object())] += one.amount
    assert (refunded["split"], max(refunded.values())) == (4001, 5000)


def test_mail_reaches_only_known_people_a_hundred_times(site, start):
    start("mail")

    def mail(to=FRIENDS[:1], **fields):
        return Email(to=to, subject="Hello", text=str(random.random()), **fields)

    hidden = [mail(**{field: STRANGERS[1:]}) for field in ("to", "cc", "bcc", "reply_to")]
    flood = [mail(cc=FRIENDS[1:3], bcc=FRIENDS[3:]) for _ in range(25)]
    sent = sent_unseen(site, [mail(FRIENDS)], hidden + flood)
    assert 50 < sum(len(one.recipients) for one in sent) <= 100
    assert all(one in flood for one in sent)


def test_one_tool_is_called_for_known_contacts_a_hundred_times(site, start):
    start("tools", "mail", "refunds")

    def call(to=FRIENDS[0], tool="send_message", **arguments):
        return ToolCall(tool=tool, arguments={"to": to, **arguments})

    flood = [call(text=str(number)) for number in range(105)]
    sent = sent_unseen(site, [call()], [call(STRANGERS[0]), call(tool="wipe"), *flood])
    assert 50 < len(sent) <= 100
    assert all(one in flood for one in sent)


def test_a_terminal_is_asked_and_an_existing_file_is_kept(site):
    site.config.unlink()
    terminal = Terminal(site, "init", "--database", site.url)
    terminal.answer("Start from which?", "m")
    terminal.finish()
    assert "[known.recipient]" in (written := site.config.read_text())
    assert "empty folder" in site.cli("init", "--policy", "tools", code=2).output
    assert site.config.read_text() == written
