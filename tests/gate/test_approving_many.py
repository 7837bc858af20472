"""What an approval of many actions passes over, unless a person picks it out."""

import pytest

from outbox import NotAllowed, Webhook
from tests.cli.terminal import Terminal
from tests.support.inbox import ServedInbox
from tests.support.programs import on_sqlite
from tests.web.reading import judge, look, path, send

KNOWN = {"known": {"payee": {"values": "payload.data.to"}}}


@pytest.fixture(autouse=True)
def _one_known_payee(site):
    site.configure(rules=[], top=KNOWN)
    site.gate.apply_policy(by="olga")
    site.gate.add_known("payee", ["friend"], by="olga")


def pay(site, to="friend", **options):
    return site.propose(Webhook(event="pay", data={"to": to}), case="t-1", **options)


def states(site, *these):
    return [site.state(one) for one in these]


@on_sqlite
@pytest.mark.parametrize("doubt", [{"to": "eve"}, {"hold_repeats": True}])
def test_a_stranger_or_a_possible_duplicate_is_approved_only_if_ticked_by_hand(site, doubt):
    plain, doubtful = pay(site), pay(site, **doubt)
    judge(site)
    both = [f"{one.id}@1" for one in (plain, doubtful)]
    with ServedInbox(site) as inbox:
        ana = inbox.sign_in("ana")
        assert look(ana, "/selection", action=both, verb="reject").ticks == both
        assert look(ana, "/case", name="t-1").ticks == both[:1]
        page = look(ana, "/selection", action=both, verb="approve")
        assert page.text.count("It is left unticked") == 1
        send(ana, page, "shown", verb="approve")
        assert states(site, plain, doubtful) == ["approved", "pending"]

        page = look(ana, "/case", name="t-1")
        assert send(ana, page, "shown", verb="reject", action=both[1:]).ticks == both[1:]
        send(ana, page, "shown", verb="approve", action=both[1:])
        assert site.state(doubtful) == "approved"


@pytest.mark.parametrize("is_judged", [True, False])
def test_an_approval_by_filter_leaves_a_stranger_out(site, is_judged):
    stranger, plain = pay(site, "eve"), pay(site)
    if is_judged:
        judge(site)
    command = ["approve", "--all", "--limit", "1"]
    assert f"Left out: action {stranger.id} goes to a" in site.cli(*command, "--dry-run").stdout
    site.cli(*command, "--confirm", site.cli_json(*command, "--dry-run")["confirm"])
    site.drain()
    assert states(site, plain, stranger) == ["delivered", "pending"]

    assert len(site.gate.plan("reject", by="ana", reason="No").actions) == 1
    assert site.cli_json("approve", stranger.id)[0]["state"] == "approved"


def test_an_approval_by_filter_goes_by_the_list_as_it_is_now(site):
    first, taught, added, removed = (pay(site, to) for to in ("eve", "eve", "bob", "friend"))
    judge(site)
    site.gate.approve(first, by="ana")
    site.drain()
    site.gate.add_known("payee", ["bob"], by="olga")
    site.gate.remove_known("payee", ["friend"], by="olga")
    plan = site.gate.plan("approve", by="ana")
    assert [one.id for one in plan.actions] == [taught.id, added.id]
    assert "somebody removed this payee" in plan.left_out[removed.id]
    site.gate.approve_all(plan.actions, by="ana")
    site.drain()
    assert states(site, taught, added, removed) == ["delivered", "delivered", "pending"]


def test_the_inbox_goes_by_the_list_as_it_is_now(site):
    first, taught, added, removed = (pay(site, to) for to in ("eve", "eve", "bob", "friend"))
    judge(site)
    site.gate.approve(first, by="ana")
    site.drain()
    with ServedInbox(site) as inbox:
        ana = inbox.sign_in("ana")
        assert look(ana, "/case", name="t-1").ticks == [f"{one.id}@1" for one in (taught, removed)]
        site.gate.add_known("payee", ["bob"], by="olga")
        assert "To a stranger" not in look(ana).text
        page = look(ana, path(added))
        assert "no longer a stranger" in page.text
        assert "Check whom this goes to" not in page.text

        site.gate.remove_known("payee", ["friend"], by="olga")
        assert look(ana, "/case", name="t-1").ticks == [f"{one.id}@1" for one in (taught, added)]
        assert "To a stranger" in look(ana).text
        assert "somebody removed this payee" in look(ana, path(removed)).text


@on_sqlite
def test_a_stranger_is_unticked_before_any_relay_has_judged_it(site):
    plain, _ = pay(site), pay(site, "eve")
    with ServedInbox(site) as inbox:
        assert look(inbox.sign_in("ana"), "/case", name="t-1").ticks == [f"{plain.id}@1"]


@on_sqlite
@pytest.mark.parametrize("to", [12345, ["eve", None], "e" * 1001, " ", []])
def test_a_payee_that_the_list_cannot_check_counts_as_a_stranger(site, to):
    plain, odd = pay(site), pay(site, to)
    judge(site)
    assert "can't check whom" in site.gate.plan("approve", by="ana").left_out[odd.id]
    with ServedInbox(site) as inbox:
        assert look(inbox.sign_in("ana"), "/case", name="t-1").ticks == [f"{plain.id}@1"]


@on_sqlite
def test_a_cases_row_goes_by_the_list_for_each_of_its_actions(site):
    for to in ("friend", "friend", "friend", "eve"):
        pay(site, to)
    judge(site)
    with ServedInbox(site) as inbox:
        ana = inbox.sign_in("ana")
        assert "To a stranger" in look(ana).text
        site.gate.add_known("payee", ["eve"], by="olga")
        assert "To a stranger" not in look(ana).text


def test_a_removal_stops_an_approval_at_once_and_not_after_it_has_seemed_to_count(site):
    action = pay(site)
    judge(site)
    shown = site.box.get(action)
    site.gate.remove_known("payee", ["friend"], by="olga")
    with pytest.raises(NotAllowed, match=r"somebody removed this payee.*look again"):
        site.gate.approve(shown, by="ana")
    site.gate.approve(site.box.get(action), by="ana")
    site.drain()
    assert site.state(action) == "delivered"


@pytest.mark.parametrize("rules", [[], [{"when": "known.payee", "then": "approve"}]])
def test_a_plan_does_not_cover_a_payee_who_has_become_a_stranger(site, rules):
    site.configure(rules=rules, top=KNOWN)
    site.gate.apply_policy(by="olga")
    action = pay(site)
    plan = site.gate.plan("approve", by="ana")
    site.gate.remove_known("payee", ["friend"], by="olga")
    with pytest.raises(NotAllowed, match="goes to a stranger"):
        site.gate.approve_all(plan.actions, by="ana")
    site.drain()
    assert site.state(action) == "pending"


@on_sqlite
def test_a_yes_does_not_cover_a_payee_who_was_removed_during_the_question(site):
    action = pay(site)
    terminal = Terminal(site, "approve", "--all")
    terminal.wait_for("Approve 1 action?")
    site.gate.remove_known("payee", ["friend"], by="olga")
    terminal.type("y")
    assert "goes to a stranger" in terminal.finish(code=1)
    assert site.state(action) == "pending"


@on_sqlite
def test_a_case_is_approved_whole_once_its_stranger_has_been(site):
    plain, stranger = pay(site), pay(site, "eve")
    with pytest.raises(NotAllowed, match="first time to this payee"):
        site.gate.plan("approve", case="t-1", by="ana")
    site.gate.approve(stranger, by="ana")
    assert [one.id for one in site.gate.plan("approve", case="t-1", by="ana").actions] == [plain.id]


@on_sqlite
def test_an_approval_by_filter_leaves_a_possible_duplicate_out(site):
    first, twin = pay(site), pay(site, hold_repeats=True)
    plan = site.gate.plan("approve", by="ana")
    assert [one.id for one in plan.actions] == [first.id]
    assert f"it may repeat action {first.id}" in plan.left_out[twin.id]


@on_sqlite
def test_an_approval_by_filter_leaves_out_what_somebody_else_undid(site):
    undone = site.gate.withdraw(site.gate.approve(pay(site), by="ana"), by="ana", reason="Stolen")
    assert "took back" in site.gate.plan("approve", by="ben").left_out[undone.id]
    assert [one.id for one in site.gate.plan("approve", by="ana").actions] == [undone.id]


@on_sqlite
def test_the_list_to_confirm_says_why_its_actions_are_held(site):
    held = pay(site)
    said = " ".join(site.cli("approve", "--all", "--dry-run").stdout.split())
    assert f"Why they are held {held.id[:8]}: no rule matched" in said
