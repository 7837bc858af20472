"""An agent's text can neither drive the reviewer's terminal nor hide part of itself."""

import json
import os
import re

from rich.cells import cell_len

from outbox import Webhook
from tests.cli.terminal import Terminal, editor
from tests.support.inside.payloads import visible

UNSEEN = "\u202e\u2066\u200b\u200d\u2028\ufeff\u00ad\u3164\ufe0f\U000e0041"
CONTROLS = "\x1b[2J\x1b]0;title\x07\x9b\r\x08\x7f"
MARKUP = "[conceal]x[/] [/oops] :smile:"


def on_a_terminal(site, *arguments, columns):
    return Terminal(site, *arguments, columns=columns).finish().split("\n")


def test_no_command_prints_a_character_that_acts_or_hides(site):
    name, text = MARKUP + UNSEEN, MARKUP + UNSEEN + CONTROLS
    names = dict.fromkeys(("key", "destination", "tenant", "case", "on_behalf_of"), name)
    payload = Webhook(event=name, data={text: text})
    action = site.propose(payload, reason=text, about=[name], labels={name: name}, **names)
    with site.engine.begin() as connection:
        site.box.cancel(connection, action, reason=text)
    bad_record = json.dumps(
        {"payload": {"kind": "webhook", "event": "e", "data": {text: "\ud800"}}}
    )
    for result in [
        site.cli("list"),
        site.cli("status"),
        site.cli("show", action.id),
        site.cli("approve", action.id, code=1),
        site.cli("cancel", action.id),
        site.cli("enqueue", "-", input=bad_record, code=1),
    ]:
        assert re.fullmatch(r"[ -~\n]+", result.output)
        assert MARKUP + r"\u202e\u2066\u200b" in result.output
    printed = site.cli("show", action.id, "--json").stdout
    assert re.fullmatch(r"[ -~\n]+", printed)
    assert json.loads(printed)["payload"]["data"] == {text: text}


def test_show_leaves_nothing_out_and_list_says_what_it_cut(site):
    data = {"text": "x" * 50_000 + "END", "deep": [{"a.b": [None, "5", 5, {}]}], "to": "Zoë 日本"}
    shown = site.cli("show", site.propose(Webhook(event="e", data=data)).id).stdout
    assert all(data[name] in shown for name in ("text", "to"))
    assert re.findall(r'data\.deep\[0\]\."a\.b"\[\d\] +(.*)', shown) == ["null", '"5"', "5", "{}"]
    assert re.search(r"\.\.\. \(\+50,\d+\)", site.cli("list").stdout)


def test_a_value_cannot_pose_as_a_field_or_scroll_others_away(site):
    data = {
        "lines": "hi\nState  approved",
        "padded": "".join(" " * gap + "State  approved" for gap in range(70)),
        "scroll": "\n" * 5000 + "END",
        "wide": "日本" * 100,
        "name" * 40: "long",
    }
    action = site.propose(Webhook(event="e", data=data), reason="fine\nState  approved")
    lines = on_a_terminal(site, "show", action.id, columns=70)
    assert max(map(cell_len, lines)) <= 70
    assert [line.split() for line in lines if line.startswith("State")] == [["State", "proposed"]]
    assert '"[5,000 spaces or line breaks]END"' in "".join(lines)
    assert "".join(lines).count("日") == 100


def test_a_narrow_terminal_loses_no_cell(site):
    action = site.propose("Q" * 40, key="Z" * 255, destination="X" * 100)
    text = "".join(on_a_terminal(site, "list", columns=20))
    assert [text.count(letter) for letter in "QZX"] == [40, 255, 100]
    assert action.id[:8] in text


def test_text_that_the_terminal_cannot_encode_is_escaped(site):
    action = site.propose("日本")
    process = site.spawn("show", action.id, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert process.wait() == 0
    assert r"\u65e5\u672c" in process.log.read_text()


def test_nor_does_deciding_or_editing(site):
    site.configure(rules=[{"when": "payload.data[payload.event] > 1", "then": "review"}])
    name, text = MARKUP + UNSEEN, MARKUP + UNSEEN + CONTROLS
    said = {"reason": text, "about": [name], "case": name, "tenant": name}
    first = site.propose(Webhook(event=name, data={text: text}), key=name, **said)
    site.gate.reject(first, by=name, reason=text)
    again = site.propose(Webhook(event=name, data={text: text + " vim: fdm=indent"}), **said)
    outputs = [
        site.cli("edit", again.id, "--set", f"data.new={text}", "--reason", text).output,
        site.cli("approve", "--case", name, "--dry-run").output,
        site.cli("show", again.id).output,
        site.cli("reviewer", "add", name, "--role", name).output,
        site.cli("reviewer", "list").output,
    ]
    terminal = Terminal(site, "review", EDITOR=editor(site, "print(text)"))
    outputs += [terminal.answer("Decide:", "e"), in_editor := terminal.answer("Decide:", "q")]
    for output in outputs:
        assert re.fullmatch(r"[ -~\n]+", output)
        assert MARKUP + r"\u202e\u2066\u200b" in output
    assert r"vim\u003a fdm" in in_editor
    terminal.finish()


def test_a_pile_of_marks_cannot_cover_other_lines():
    assert visible("e" + "\u0301" * 6) == "e" + "\u0301" * 4 + r"\u0301" * 2
    assert visible(words := "Vie\u0323\u0302t हिन्दी ที่นี่") == words
