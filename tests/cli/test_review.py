"""`outbox review`, on a real pseudo-terminal, and what it shares with `show`."""

import re

from outbox import Webhook
from tests.cli.terminal import Terminal, editor
from tests.support.finance import mail, refund


def says(output, *lines):
    """Each of these starts a line, however the columns are spaced."""
    squeezed = re.sub(" +", " ", output)
    for line in lines:
        assert f"\n{line}" in f"\n{squeezed}", f"{line!r} is not in:\n{output}"


def test_each_answer_does_what_it_says(shop):
    approved, rejected, deleted, skipped, last, unseen = shop.propose_many(6)
    terminal = Terminal(shop, "review", "--as", "cy")
    says(terminal.answer("Decide:", ""), f"Key {approved.key}", "Held because no rule matched")
    assert "Type one of a, r, c, e, d, s, q" in terminal.answer("Decide:", "A")
    for question, answer in [
        *(("Decide:", "r"), ("Reason", ""), ("Decide:", "reject"), ("Reason", "wrong order")),
        *(("Decide:", "d"), ("for good?", "n"), ("Decide:", "d"), ("for good?", "y")),
        *(("Decide:", "s"), ("Decide:", "q")),
    ]:
        terminal.answer(question, answer)
    tally = "cy: 1 approved, 1 rejected, 1 deleted, 1 skipped. Still undecided: 3."
    says(terminal.finish(), tally)
    assert shop.box.get(approved).decision.by == "cy"
    assert shop.box.get(rejected).decision.reason == "wrong order"
    assert shop.box.get(deleted).payload is None
    assert {shop.state(action) for action in (skipped, last, unseen)} == {"pending"}


def test_it_shows_the_whole_story_and_takes_no_vote_for_what_has_changed_since(shop):
    earlier = refund(shop, 30_000, about=["order:42"])
    shop.gate.reject(earlier, by="bo", reason="Not our fault")
    shop.gate.approve(refund(shop, 9_000), by="bo")
    action = refund(shop, about=["order:42"], reason="Arrived broken")
    shop.gate.approve(action, by="bo")
    change = "text = text.replace('999900', '20000')"
    terminal = Terminal(shop, "review", "--as", "ana", EDITOR=editor(shop, change))
    says(
        terminal.wait_for("Decide:"),
        *("Agent's reason Arrived broken", "amount $250.00 (25000)", "reverse_transfer false"),
        f"Held because it is like action {earlier.id}",
        *("Total refunded: $340.00 in 1d12h", "Vote bo", "Needs 2 approvals, with 2 in finance"),
        *("Rejected by bo", "Their reason Not our fault", "- amount $300.00", "Policy version 1"),
    )
    shop.gate.edit(action, {"amount": 999_900}, by="eve")
    terminal.type("a")
    shown = terminal.answer("Decide:", "e")
    assert "at revision 2, not 1" in shown
    says(shown, "+ amount $9,999.00", "Edited by eve", "Votes none")
    says(terminal.answer("What now?", "s"), "+ amount $200.00")
    says(terminal.answer("Decide:", "a"), f"ID {action.id}@3")
    assert "waiting for further approval by 1 person in finance" in terminal.finish()


def test_it_passes_over_what_is_not_mine_and_reaches_what_arrives_meanwhile(shop):
    for number in range(25):
        refund(shop, payment=f"pi_{number}")
    shop.propose(destination="misspelt")
    mine = mail(shop)
    terminal = Terminal(shop, "review", "--as", "cy")
    says(terminal.wait_for("Decide:"), f"ID {mine.id}")
    shop.cancel(mine)
    late = shop.propose()
    terminal.type("a")
    shown = terminal.answer("Decide:", "\x04")  # Ctrl-D
    assert "is cancelled" in shown
    says(shown, f"ID {late.id}")
    says(terminal.finish(), "cy: nothing decided. Still undecided: 27.")


def test_without_a_terminal_it_asks_nothing(shop):
    action = mail(shop)
    assert "needs a terminal" in shop.cli("review", input="a\n", code=2).stderr
    assert shop.state(action) == "proposed"


def test_show_carries_the_review_as_text_and_as_json(shop):
    action = shop.gate.edit(refund(shop), {"currency": "jpy"}, by="eve", reason="Paid in yen")
    vote = shop.cli("approve", f"{action.id}@2", "--as", "ana").stdout
    assert "approved so far by ana, waiting for further approval by 1 person in finance" in vote
    says(
        shop.cli("show", action.id).stdout,
        *("Edited by eve: Paid in yen", "- amount $250.00", "+ amount JPY 25,000"),
        *("Rule finance", "Total refunded: JPY 25,000", "Vote ana", "Policy version 1"),
    )
    data = shop.cli_json("show", action.id)
    assert (data["policy_version"], data["totals"]) == (1, {"refunded": 25_000})
    assert [vote["by"] for vote in data["review"]["votes"]] == ["ana"]
    assert data["edit"]["changes"] == [{"path": "currency", "before": '"usd"', "after": '"jpy"'}]
    assert data["display"]["payload"]["amount"] == "JPY 25,000 (25000)"


def test_an_attachment_is_described_but_data_that_looks_like_one_is_shown(shop):
    action, words = mail(shop), '"invoice.pdf" (application/pdf, 2,000 bytes)'
    says(shown := shop.cli("show", action.id).stdout, f"attachments[0] {words}")
    assert "JVBER" not in shown
    assert shop.cli_json("show", action.id)["display"]["payload"]["attachments[0]"] == words
    data = {"amount": 5, "currency": "usd", "attachments": [{"filename": "a", "content": "SGk="}]}
    shown = shop.cli("show", shop.propose(Webhook(event="e", data=data)).id).stdout
    says(shown, "data.amount 5\n", 'data.attachments[0].content "SGk="')


def test_approving_by_id_notices_a_new_reason_for_review(shop):
    parent = refund(shop)
    letter = mail(shop, after=[parent])
    list(shop.gate.walk(by="cy"))
    seen = shop.cli_json("show", letter.id)["review"]["why_digest"]
    shop.gate.edit(parent, {"amount": 20_000}, by="ana")
    assert "new reason" in shop.cli("approve", letter.id, "--why-digest", seen, code=1).stderr
    for answer, code, state in [("n", 1, "pending"), ("y", 0, "approved")]:
        terminal = Terminal(shop, "approve", f"{letter.id}@1")
        assert "which was edited" in terminal.answer("Approve it?", answer)
        terminal.finish(code)
        assert shop.state(letter) == state
    assert "so far by ana" in Terminal(shop, "approve", f"{parent.id}@2", "--as", "ana").finish()
    seen = shop.cli_json("show", parent.id)["review"]["why_digest"]
    shop.cli("approve", f"{parent.id}@2", "--why-digest", seen, "--as", "bo")
    assert shop.state(parent) == "approved"


def test_withdraw_takes_back_a_vote_or_an_approval_until_it_is_sent(shop):
    action = refund(shop)
    for name in ("ana", "bo"):
        shop.cli("approve", action.id, "--as", name)
    shown = shop.cli("withdraw", action.id, "--as", "bo", "--reason", "Too quick").stdout
    assert "pending, approved so far by ana, waiting for further approval" in shown
    says(shop.cli("show", action.id).stdout, "Withdrawn by bo: Too quick")
    assert "has no approval" in shop.cli("withdraw", action.id, "--as", "bo", code=1).stderr
    shop.cli("approve", (sent := shop.propose()).id)
    shop.configure()
    shop.drain()
    assert "is delivered" in shop.cli("withdraw", sent.id, code=1).stderr


def test_reviewers_are_added_listed_and_removed(shop):
    added = shop.cli("reviewer", "add", "Cy", "--role", "Finance")
    assert "did you mean 'finance'" in added.stderr
    replaced = shop.cli("reviewer", "add", "cy", "--role", "finance")
    assert replaced.output == (
        "cy now has the role finance (for all tenants), "
        "and had the role Finance (for all tenants).\n"
    )
    assert shop.cli("reviewer", "remove", "BO").stdout == "Removed BO.\n"
    assert "did you mean 'ana'" in shop.cli("reviewer", "remove", "anna", code=1).stderr
    says(shop.cli("reviewer", "list").stdout, "ana finance", "cy finance")
    assert [one["name"] for one in shop.cli_json("reviewer", "list")] == ["ana", "cy"]
