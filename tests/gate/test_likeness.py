"""A broad subject doesn't make two actions alike, and a reviewer can clear a likeness."""

import pytest

from outbox import Email, NotAllowed, Refund, ToolCall, Webhook, sender
from tests.gate.desk import Desk
from tests.gate.refunds import APPROVE, above, refund
from tests.support.clock import pass_time
from tests.support.inbox import ServedInbox
from tests.support.programs import on_sqlite

BERLIN = ["store:berlin", "order:2"]
FINANCE = above(500, role="finance") | {"when": "kind == 'webhook' && payload.data.dollars > 500"}


@pytest.fixture
def desk(site, plugins):
    sender("anything", Webhook, Refund, Email, ToolCall)(lambda payload, attempt: None)
    site.configure(rules=[APPROVE, FINANCE], destinations={"partner": {"type": "anything"}})
    site.gate.apply_policy(by="ops")
    return Desk(site)


def judged(desk, payload, *about, **options):
    return desk.judged(payload, about=about, **options)


def rejected(desk, payload, *about, **options):
    action = judged(desk, payload, *about, **options)
    return desk.site.gate.reject(action, by="ana", reason="no")


def is_held(desk, payload, *about):
    review = judged(desk, payload, *about).review
    return bool(review and review.like)


def money(payment, cents=100):
    return Refund(payment=payment, amount=cents, currency="usd")


def test_one_rejection_holds_its_order_and_not_its_store(desk):
    rejected(desk, money("pay_2", 9000), *BERLIN)
    for n in range(3, 23):
        assert not is_held(desk, money(f"pay_{n}"), f"order:{n}", "store:berlin")
    for about in (BERLIN, ["order:2"], ["store:berlin"], ["store:berlin", "note:1"]):
        assert is_held(desk, money("pay_other"), *about), about
    for about in ([], ["order:99", "store:berlin"]):
        assert is_held(desk, money("pay_2"), *about), about


@on_sqlite
def test_a_flood_before_or_after_makes_no_subject_broad(site, desk):
    for n in range(12):
        site.propose(refund(n), about=["order:2", f"store:{n}"])
    site.drain()
    rejected(desk, refund(900), *BERLIN)
    pass_time(site, days=2)
    assert all(is_held(desk, refund(n), "order:2", f"store:{n}") for n in range(12))


def test_the_tenants_own_past_makes_a_subject_broad(site, desk):
    for n in range(10):
        site.propose(refund(n), about=["store:12"])
    site.drain()
    pass_time(site, days=2)
    rejected(desk, refund(900), "store:12")
    rejected(desk, refund(900), "store:12", tenant="acme")
    assert not is_held(desk, refund(1), "store:12")
    assert is_held(desk, refund(900), "store:12")
    assert judged(desk, refund(1), "store:12", tenant="acme").state == "pending"
    rejected(desk, refund(901), "store:12", "order:2")
    assert not is_held(desk, refund(1), "store:12", "order:3")
    assert is_held(desk, refund(1), "store:12")


@on_sqlite
def test_a_new_number_doesnt_hide_the_same_person(desk):
    rejected(desk, Email(to=["ana@x.com"], subject="Hi", text="1"), "customer:ana", "ticket:1")
    again = Email(to=["bo@x.com"], bcc=["Ana@x.com"], subject="Hi", text="2")
    assert is_held(desk, again, "customer:ana", "ticket:2")
    rejected(desk, ToolCall(tool="ban", arguments={"user": "bo"}), "user:bo", "ticket:3")
    assert is_held(desk, ToolCall(tool="ban", arguments={"days": 9}), "user:bo", "ticket:4")
    assert not is_held(desk, ToolCall(tool="greet"), "user:bo", "ticket:3")


@on_sqlite
def test_with_no_history_only_a_group_is_broad(desk):
    for n, subject in enumerate(("customer:ana", "order:abc", "ana@x.com", "to:bo@x.com", "7")):
        rejected(desk, money(f"pay_{n}"), subject, f"ticket:{n}")
        assert is_held(desk, money(f"other_{n}"), subject, "ticket:99"), subject
    rejected(desk, money("pay_9"), "store:12", "order:xyz")
    assert not is_held(desk, money("pay_10"), "store:12", "order:uvw")
    assert is_held(desk, money("pay_11"), "store:13", "order:xyz")
    rejected(desk, ToolCall(tool="close", arguments={"store": 14}), "store:14", "ticket:a")
    assert is_held(desk, ToolCall(tool="close", arguments={"store": "14"}), "store:14", "ticket:b")


@on_sqlite
def test_a_regular_stays_narrow_in_a_payload_that_names_them(site, desk):
    def credit(dollars, user="bo"):
        return Webhook(
            event="credit", data={"path": f"/stores/12/users/{user}", "dollars": dollars}
        )

    for dollars in range(10):
        site.propose(credit(dollars), about=["user:bo", "store:12"])
    site.drain()
    pass_time(site, days=2)
    rejected(desk, credit(900), "user:bo", "store:12")
    assert is_held(desk, credit(899), "user:bo")
    assert not is_held(desk, credit(899, "cy"), "user:cy", "store:12")


def test_clearing_frees_what_was_held_only_for_the_likeness(site, desk):
    gate = site.gate
    for name in ("fay", "gus"):
        gate.add_reviewer(name, by="ops", roles=["finance"])
    earlier = rejected(desk, refund(900), "store:1", on_behalf_of="gus")
    small, large = judged(desk, refund(1), "store:1"), judged(desk, refund(901), "store:1")
    own = judged(desk, refund(2), "store:1", on_behalf_of="fay")
    for action, by, problem in (
        (earlier, "bo", "only somebody in finance"),
        (earlier, "gus", "asked for"),
        (small, "fay", f"name the rejected action, {earlier.id}"),
    ):
        with pytest.raises(NotAllowed, match=problem):
            gate.clear_likeness(action, by=by)
    said = site.cli("clear-likeness", earlier.id[:8], "--as", "fay", "--reason", "a whole store")
    assert "judge 1 action again" in said.output
    states = [desk.after_triage(one).state for one in (small, large, own, earlier)]
    assert states == ["approved", "pending", "pending", "rejected"]
    event = site.box.events(earlier)[-1]
    assert (event.type, event.by, event.note) == ("likeness_cleared", "fay", "a whole store")
    assert not is_held(desk, refund(3), "store:1")
    assert judged(desk, refund(900)).review.like == earlier.id
    with pytest.raises(NotAllowed, match="no likeness to clear"):
        gate.clear_likeness(earlier, by="fay")


@on_sqlite
def test_the_inbox_clears_a_deleted_actions_likeness_and_no_other(site, desk):
    first = rejected(desk, refund(90), "order:1")
    deleted = site.gate.delete(judged(desk, refund(91), "store:1"), by="ana")
    small, both = judged(desk, refund(1), "store:1"), judged(desk, refund(2), "store:1", "order:1")
    inbox, page = site.enter_context(ServedInbox(site)), f"/actions/{small.id}"
    clear = {"url": f"{page}/clear-likeness", "data": {"of": deleted.id}}
    assert inbox.sign_in("eve", tenants=["acme"]).post(**clear).status_code == 404
    ana = inbox.sign_in()
    assert "Clear the likeness" in ana.get(page).text
    ana.post(**clear)
    assert desk.after_triage(small).state == "approved"
    assert desk.after_triage(both).review.like == first.id
    assert judged(desk, refund(91)).review.like == deleted.id
