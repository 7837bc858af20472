"""`outbox edit`: with --set, from a file, and in an editor."""

import json
import tempfile

import pytest

from outbox import Webhook
from tests.cli.terminal import Terminal, editor
from tests.support.finance import INVOICE, mail, refund


def drafts(site):
    return list(site.folder.glob("outbox-*.json"))


def test_it_shows_the_difference_and_the_new_verdict(shop):
    shop.gate.approve(action := refund(shop, 5_000), by="ana")
    shown = shop.cli("edit", action.id[:8], "--set", "amount=9000", "--reason", "Shipping").stdout
    assert "- amount  $50.00 (5000)\n+ amount  $90.00 (9000)" in shown
    assert f"{action.id}@2 {action.key}: approved" in shown
    assert "name revision 2" in shop.cli("edit", action.id, "--set", "amount=1", code=1).stderr
    data = shop.cli_json("edit", f"{action.id}@2", "--set", "amount=999900")
    assert (data["state"], data["revision"], data["dry_run"]) == ("pending", 3, False)
    assert data["changes"][0]["before"] == "$90.00 (9000)"


def test_a_change_deep_in_a_long_text_stands_out(shop):
    action = mail(shop, (text := "word " * 2000 + "$250" + " word" * 2000))
    shown = shop.cli("edit", action.id, "--set", f"text={text.replace('250', '90')}").stdout
    assert "word $90 word" in shown
    assert len(shown) < 1000


def test_a_mistake_gets_one_message_and_changes_nothing(shop):
    action = refund(shop)
    for arguments, message in [
        (["--set", "amount=2.50"], "whole number of minor units (amount=250 is $2.50)"),
        (["--set", "amount=$12.50", "--set", "currency=jpy"], "JPY"),
        (["--set", "amount=-5"], "greater than 0"),
        (["--set", "amuont=5"], "did you mean 'amount'"),
        (["--set", "amount=25000"], "changes nothing"),
        (["--set", "amount=9000000"], "the edit is refused (matched 'absurd')"),
        (["--set", "amount=9000000", "--dry-run"], "the edit is refused (matched 'absurd')"),
        (["--set", "kind=payment"], "from 'refund' to 'payment'"),
        (["--set", "payment=\udcff"], "surrogate"),
        (["--unset", "amount"], "amount: field required"),
    ]:
        [line] = shop.cli("edit", action.id, *arguments, code=1).output.splitlines()
        assert message in line
    assert "give --set" in shop.cli("edit", action.id, code=2).stderr
    assert shop.box.get(action).revision == 1


def test_a_file_holds_the_whole_payload_or_only_some_fields(shop):
    some = shop.cli_json("edit", mail(shop).id, "--file", "-", input='{"subject": "Hi"}')
    assert (some["payload"]["subject"], len(some["payload"]["attachments"])) == ("Hi", 1)
    whole = {"kind": "email", "to": ["bo@example.com"], "subject": "Zoë", "text": "t"}
    for encoding in ("utf-8-sig", "utf-16"):
        text = json.dumps(whole, indent=2, ensure_ascii=False).replace("\n", "\r\n")
        (file := shop.folder / "payload.json").write_bytes(text.encode(encoding))
        payload = shop.cli_json("edit", mail(shop).id, "--file", file)["payload"]
        assert (payload["subject"], payload["attachments"]) == ("Zoë", [])


def test_a_bad_file_is_refused_with_its_cause(shop):
    action = refund(shop)
    for content, message in [
        ("", "holds no payload"),
        ("7", "must be a JSON object"),
        ('{"amount": 1}\n{"amount": 2}', "line 2: more follows"),
        ('{"amount": 1, "amount": 2}', "given twice"),
        ('{"amount": 1,}', "comma"),
        ('{"amount": NaN}', "amount is nan"),
        ('{"amount": "100"}', "integer of minor units"),
        (shop.cli("show", action.id, "--json").stdout, 'only what is under "payload"'),
    ]:
        assert message in shop.cli("edit", action.id, "--file", "-", input=content, code=1).stderr


def test_the_editor_opens_again_on_the_typed_text_after_a_mistake(shop):
    action = mail(shop)
    steps = [
        "assert 'JVBER' not in text; text = text.replace('On its way', 'Much typing\",')",
        "text = text.replace('typing\",', 'typing').replace('zoe@example.com\"\\n', 'zoe\"')",
        "text = text.replace('\"zoe\"', '\"zoe@example.com\"')",
    ]
    terminal = Terminal(shop, "edit", action.id, EDITOR=editor(shop, *steps))
    assert "not valid JSON" in terminal.answer("What now?", "e")
    assert "to[0]" in terminal.answer("What now?", "e")
    assert '+ text  "Much typing"' in terminal.wait_for("[s]ave")
    assert shop.box.get(action).revision == 1
    terminal.type("s")
    terminal.finish()
    payload = shop.box.get(action).payload
    assert (payload.text, payload.attachments, drafts(shop)) == ("Much typing", [INVOICE], [])


def test_typed_text_outlives_a_refusal_and_can_be_used_later(shop):
    action = mail(shop)
    step = "text = text.replace('On its way', 'Much typing')"
    terminal = Terminal(shop, "edit", action.id, EDITOR=editor(shop, step))
    terminal.wait_for("[s]ave")
    shop.gate.edit(action, {"subject": "Theirs"}, by="eve")
    terminal.type("s")
    shown, [draft] = terminal.finish(code=1), drafts(shop)
    assert f"--file {draft}" in shown
    assert draft.stat().st_mode & 0o077 == 0
    shop.cli("edit", f"{action.id}@2", "--file", draft)
    payload = shop.box.get(action).payload
    assert (payload.text, payload.attachments) == ("Much typing", [INVOICE])


@pytest.mark.parametrize("how", ["erase", "delete", "elsewhere"])
def test_a_kept_file_goes_with_its_actions_content(site, monkeypatch, how):
    site.configure(rules=[])
    theirs, other = site.propose("first", about=["customer:9"]), site.propose("first", key="other")
    step = "text = text.replace('first', 'third')"
    variables = {"EDITOR": editor(site, step, step, "pass")}
    for action in (theirs, other):
        terminal = Terminal(site, "edit", action.id, **variables)
        terminal.answer("What now?", "k")
        terminal.finish(code=1)
    assert len(drafts(site)) == 2
    if how != "elsewhere":
        monkeypatch.setattr(tempfile, "tempdir", str(site.folder))
    if how == "delete":
        site.cli("delete", theirs.id)
    else:
        site.cli("erase", "--about", "customer:9", "--yes")
    if how == "elsewhere":
        Terminal(site, "edit", other.id, **variables).finish(code=1)
    [draft] = drafts(site)
    assert other.id in draft.name


def test_an_edit_that_was_shown_as_held_is_not_saved_as_approved(site):
    site.configure(rules=[])
    action = site.propose("first")
    terminal = Terminal(
        site, "edit", action.id, EDITOR=editor(site, "text = text.replace('first', 'third')")
    )
    assert "would be pending" in terminal.wait_for("[s]ave")
    site.configure()
    site.gate.apply_policy(by="ops")
    terminal.type("s")
    assert "the rules would now approve the edit" in terminal.finish(code=1)
    assert site.box.get(action).revision == 1


def test_leaving_the_editor_without_a_change_leaves_no_file(shop):
    action = shop.propose(Webhook(event="e"))
    terminal = Terminal(shop, "edit", action.id, EDITOR=editor(shop, "pass"))
    assert "is unchanged" in terminal.finish(code=1)
    assert drafts(shop) == []


def test_a_terminal_asks_before_an_edit_that_would_be_sent(shop):
    shop.gate.approve(action := refund(shop, 5_000), by="ana")
    terminal = Terminal(shop, "edit", action.id, "--set", "amount=90")
    assert "+ amount  $0.90 (90)" in terminal.answer("[s]end it", "d")
    terminal.finish(code=1)
    assert shop.box.get(action).revision == 1
    terminal = Terminal(shop, "edit", action.id, "--set", "amount=9000")
    terminal.answer("[s]end it", "s")
    terminal.finish()
    assert (shop.state(action), shop.box.get(action).payload.amount) == ("approved", 9000)
