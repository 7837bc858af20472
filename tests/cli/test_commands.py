"""Each command, its exit codes and its JSON."""

import json

import pytest

from outbox import TryLater, Webhook
from tests.support.forking import fork
from tests.support.inside.commands import main
from tests.support.receiver import drop
from tests.support.stepping import Stepper

SHIPPED = {"kind": "webhook", "event": "shipped", "data": {"to": "Zoë"}}
LONG_AGO = "2001-01-01T00:00:00.000000+00:00"


def record(key, **fields):
    fields = {"destination": "partner", "key": key, "payload": SHIPPED, **fields}
    return json.dumps(fields, ensure_ascii=False)


A, B = record("a"), record("b")


def test_every_command_has_help(outbox):
    overview = outbox("--help")
    for name in main.list_commands(None):
        assert f"\n  {name} " in overview
        assert f" {name} " in outbox(name, "--help")
    assert "No such command" in outbox("aprove", code=2)


@pytest.mark.parametrize("backend", ["sqlite", "postgresql"])
def test_from_a_file_through_review_to_the_receiver(site):
    site.configure(rules=[])
    lines = "\n".join(map(record, "abcd"))
    a, b, c, d = (one["id"][:8] for one in site.cli_json("enqueue", "-", input=lines))
    assert "0 new; 4 already there" in site.cli("enqueue", "-", input=lines).stdout
    assert site.cli_json("approve", a.upper(), "--as", "alice")[0]["decision"]["by"] == "alice"
    assert f"{b} b: rejected" in site.cli("reject", b, "--reason", "no").stdout
    assert site.cli_json("delete", c)[0]["payload"] is None
    assert site.cli_json("cancel", d)[0]["cancellation"] == "stopped"
    site.drain()
    assert site.receiver.events == ["shipped"]
    assert "too_late" in site.cli("cancel", a, code=1).stdout
    [sent] = site.cli_json("list", "--state", "delivered")
    assert (sent["key"], sent["destination"], sent["payload"]) == ("a", "partner", SHIPPED)
    assert site.cli_json("show", a)["events"][-1]["to_state"] == "delivered"
    assert "erased" in site.cli("show", c).stdout
    assert sum(pile["count"] for pile in site.cli_json("status")["actions"]) == 4


def test_a_key_names_an_action_unless_it_could_be_an_id_or_is_ambiguous(site):
    site.configure(rules=[])
    mail = site.propose(key="mail:ana@example.com", tenant="acme")
    assert site.cli_json("approve", f"{mail.key}@1")[0]["id"] == mail.id
    site.propose(key=mail.id[:8])
    assert site.cli_json("show", mail.id[:8])["id"] == mail.id
    site.propose(key=f"{mail.key}@1")
    assert "also the whole key" in site.cli("cancel", f"{mail.key}@1", code=1).stderr
    twin = site.propose(key=mail.key, tenant="globex")
    refusal = site.cli("approve", mail.key, code=1).stderr
    assert f"{mail.id} (acme), {twin.id} (globex)" in refusal
    assert site.state(twin) == "proposed"
    spaced = [site.propose(key=key) for key in ("refund:1", "refund:1 ")]
    assert [site.cli_json("show", one.key)["id"] for one in spaced] == [one.id for one in spaced]
    assert "id or the key 'refund:9'" in site.cli("show", "refund:9", code=1).stderr


@pytest.mark.parametrize("backend", ["sqlite", "postgresql"])
def test_a_run_of_bad_actions_is_cancelled_by_filter_and_its_keys_can_be_reopened(site):
    site.configure(dedupe_window="24h", retry=["1h"])
    site.receiver.script = [drop]
    doubted = site.propose()
    site.drain()
    honest, bad = site.propose_many(2)
    follower = site.propose(after=[bad])
    site.sql("UPDATE outbox_actions SET created_at = :at WHERE id = :id", at=LONG_AGO, id=honest.id)
    assert len(site.box.list(since="1h")) == len(site.box.list(since="2002-01-01")) == 3
    assert "how long ago" in site.cli("list", "--since", "lately", code=1).stderr

    chosen = "cancel", "--destination", "partner", "--since", "1h"
    site.cli(*chosen, code=2)
    assert bad.key in site.cli(*chosen, "--dry-run").stdout
    assert site.cli_json(*chosen, "--state", "approved", "--dry-run")["count"] == 1
    token = site.cli_json(*chosen, "--dry-run")["confirm"]
    unseen = site.propose()
    done = site.cli(*chosen, "--confirm", token, code=1)
    assert "Left alone: 1 more" in done.stderr
    assert "Too late for 1" in done.stderr
    states = [site.state(one) for one in (honest, bad, doubted, follower, unseen)]
    assert states == ["proposed", "cancelled", "unknown", "cancelled", "proposed"]

    with site.engine.begin() as connection:
        site.box.reopen(connection, bad.key, Webhook(event="put right"))
    site.drain()
    assert site.state(bad) == "pending"


def test_a_cancel_by_filter_prevents_the_retry_of_an_attempt_under_way(site):
    site.configure(retry=["1ms"])
    action, daemon = site.propose(), Stepper(site.config)
    site.callback(daemon.close)
    daemon.store_policy()
    daemon.triage()
    [claim] = daemon.claim()
    token = site.cli_json("cancel", "--agent", "bot", "--dry-run")["confirm"]
    assert (
        "Too late for 1" in site.cli("cancel", "--agent", "bot", "--confirm", token, code=1).stderr
    )
    daemon.settle(claim, TryLater("busy"))
    with site.running():
        site.reaches(action, "cancelled")
    assert site.receiver.requests == []


def test_a_pause_that_holds_nothing_names_the_agent_that_was_likely_meant(site):
    site.propose()
    warning = site.cli("pause", "--agent", "bott", code=1).stderr
    assert "agent 'bott'; did you mean the agent 'bot'?" in warning
    assert site.cli("pause", "--agent", "bot").stderr == ""


def test_resolve_and_retry(site):
    site.receiver.script = [drop]
    action = site.propose()
    site.drain()
    site.cli("resolve", action.id, code=2)
    assert site.cli_json("resolve", action.id, "--not-sent")[0]["state"] == "failed"
    assert site.cli_json("retry", action.id)[0]["state"] == "proposed"
    assert fork(site, "relay", "--drain").wait() == 0
    assert site.state(action) == "delivered"


def test_the_table_says_when_it_stops_short_and_json_lists_all(site):
    assert (site.cli_json("list"), site.cli("list").stdout) == ([], "No actions.\n")
    newest_first = [action.id for action in reversed(site.propose_many(230))]
    assert [one["id"] for one in site.cli_json("list")] == newest_first
    assert len(site.cli_json("list", "--limit", 201)) == 201
    assert "newest 50; --limit" in site.cli("list").stdout
    site.cli("list", "--state", "pendng", code=2)


def test_a_mistyped_id_stops_everything_and_a_refusal_only_itself(site):
    good, cancelled = site.propose_many(2)
    site.cancel(cancelled)
    for bad, message in [("0000", "no action"), ("ab", "too short"), ("\udcff", "not an id")]:
        assert message in site.cli("approve", good.id, bad, code=1).stderr
    site.cli("approve", good.id, f"{good.id}@x", code=2)
    site.cli("reject", good.id, code=2)
    assert "needs a reason" in site.cli("reject", good.id, "--reason", " ", code=1).stderr
    assert site.state(good) == "proposed"
    result = site.cli("approve", cancelled.id, good.id, "--json", code=1)
    assert "is cancelled" in result.stderr
    assert [one["id"] for one in json.loads(result.stdout)] == [good.id]


def test_ids_that_start_alike_are_shown_and_needed_in_full(site):
    ids = ["abcdefgh" + tail * 16 for tail in "xy"]
    for action, new in zip(site.propose_many(2), ids, strict=True):
        for table, name in [("outbox_actions", "id"), ("outbox_revisions", "action_id")]:
            site.sql(f"UPDATE {table} SET {name} = :new WHERE {name} = :id", new=new, id=action.id)
    assert all(one in site.cli("list").stdout for one in ids)
    assert "several ids" in site.cli("show", "abcdefgh", code=1).stderr
    assert site.cli_json("show", "abcdefghy")["id"] == ids[1]


def test_a_changed_action_needs_its_revision(site):
    site.configure(rules=[])
    site.cancel(action := site.propose())
    with site.engine.begin() as connection:
        site.box.reopen(connection, action.key, Webhook(event="changed"))
    short = action.id[:8]
    assert f"{short}@2" in site.cli("list").stdout
    assert f"{short}@2" in site.cli("approve", short, code=1).stderr
    for command in ("approve", "delete", "cancel", "show"):
        assert "not 1" in site.cli(command, f"{short}@1", code=1).stderr
    assert site.cli_json("approve", f"{short}@2")[0]["state"] == "approved"


def test_a_reviewer_sees_the_defaults_that_will_be_sent(site, plugins):
    (site.folder / "voucher_kinds.py").write_text(
        "import outbox\nclass Voucher(outbox.Payload):\n    cents: int = 5000\n"
        "    def summary_line(self): raise KeyError"
    )
    action = site.propose()
    site.sql("UPDATE outbox_revisions SET payload = :text", text='{"kind":"voucher"}')
    site.configure(top={"plugins": ["not_installed_here"]})
    assert "may lack their default" in site.cli("show", action.id).stderr
    site.configure(top={"plugins": ["voucher_kinds"]})
    assert site.cli_json("show", action.id)["payload"] == {"kind": "voucher", "cents": 5000}
    assert action.key in site.cli("list").stdout


@pytest.mark.parametrize(
    "content",
    [
        f"\ufeff{A}\r\n\r\n\ufeff{B}\r\n".encode(),
        f"{A}\r{B}".encode(),
        f"{A}\n{B}\n".encode("utf-16"),
        json.dumps(json.loads(f"[{A},{B}]"), indent=2).encode(),
    ],
    ids=["joined", "cr", "utf-16", "array"],
)
def test_enqueue_reads_files_as_people_save_them(site, content):
    (path := site.folder / "actions").write_bytes(content)
    made = site.cli_json("enqueue", path)
    assert [(one["key"], one["payload"]) for one in made] == [("a", SHIPPED), ("b", SHIPPED)]


def test_enqueue_names_the_bad_line_and_writes_nothing(site):
    site.propose(key="taken")
    for line, message in [
        (B.encode("cp1252"), "UTF-8"),
        ("{'key': 1}", "not valid JSON"),
        ("// a note", "no comments"),
        ("```", "Markdown fence"),
        (B[:-1] + ",}", "comma"),
        (B[:-1] + ', "key": "c"}', "'key' is given twice"),
        ("7", "must be an object"),
        ("9" * 5000, "too many digits"),
        ('{"a":' * 100_000, "nested too deeply"),
        (record("b", resaon="r"), "did you mean 'reason'"),
        (record("b", payload={"kind": "webhok"}), "did you mean 'webhook'"),
        (record("b", payload=SHIPPED | {"data": {"n": float("nan")}}), "data.n is nan"),
        (record("b", not_before="20310203"), "not_before"),
        (record("b", after=["absent"]), "after: 'absent'"),
        (record("a", destination="other"), "'a' is given twice"),
        (record("taken"), "already names"),
    ]:
        line = line if isinstance(line, bytes) else line.encode()
        content = b"\n".join([A.encode(), b"", line, record("taken", tenant="other").encode()])
        error = site.cli("enqueue", "-", input=content, code=1).stderr
        assert error.startswith("Error: line 3"), error
        assert message in error
    assert len(site.box.list()) == 1
    assert "holds no actions" in site.cli("enqueue", "-", input="").stderr
    site.cli("enqueue", site.folder / "absent.json", code=2)
