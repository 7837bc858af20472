"""`outbox audit`: the whole record, from one snapshot, and safe to open in a spreadsheet."""

import csv
import io
import json
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa

from outbox import Accepted, Delivered, Refused, TryLater, Webhook, sender
from tests.support.clock import make_due
from tests.support.inside.review import audit, cell
from tests.support.inside.store import Selection, events, now, snapshot
from tests.support.programs import on_postgresql, on_sqlite
from tests.support.waiting import eventually


def export(site, *options):
    return [json.loads(line) for line in site.cli("audit", *options).stdout.splitlines()]


def as_csv(site):
    text = site.cli("audit", "--format", "csv").stdout_bytes.decode()
    assert text.startswith("\N{BYTE ORDER MARK}")
    return list(csv.DictReader(io.StringIO(text[1:], newline="")))


def test_the_record_runs_from_proposal_to_receipt(site, plugins):
    answers = [TryLater("busy", "later, please"), Delivered("re_1", "done")]
    sender("bank", Webhook)(lambda *_: answers.pop(0))
    rules = [
        {"name": "big, or odd", "then": "review", "approvals": 2},
        {"name": "big", "then": "review"},
    ]
    site.configure(rules=rules, destinations={"partner": {"type": "bank", "retry": ["0s"]}})
    site.gate.apply_policy(by="root")
    action = site.propose(Webhook(event="refund", data={"cents": 900}), reason="broken", case="c")
    action = site.gate.edit(action, {"data": {"cents": 500}}, by="ana", reason="half")
    site.gate.add_reviewer("bob", roles=["finance"], by="root")
    site.gate.approve_all([action], by="bob", reason="seen")
    site.gate.approve_all([action], by="cy")
    site.drain()
    site.cli("pause", "--reason", "audit", "--as", "root")

    record = export(site)

    assert {tuple(entry) for entry in record} == {(*audit.FIELDS, "withheld", "proof")}
    assert [entry["at"] for entry in record] == sorted(entry["at"] for entry in record)
    assert [entry["type"] for entry in record if entry["record"] == "event"] == [
        *("proposed", "held_for_review", "edited", "held_for_review", "voted", "approved"),
        *("claimed", "retry_scheduled", "claimed", "delivered"),
    ]
    expected = {
        "proposed": {"reason": "broken", "by": "bot", "case": "c", "revision": 1},
        "edited": {
            "changes": [{"path": "data.cents", "before": 900, "after": 500}],
            "note": "half",
        },
        "held_for_review": {"rules": ["big, or odd", "big"], "policy_version": 1},
        "voted": {"by": "bob", "note": "seen", "revision": 2},
        "retry_scheduled": {"code": "busy", "note": "later, please", "provider_id": None},
        "delivered": {"provider_id": "re_1", "note": "done", "erased": False},
        "reviewer_added": {"details": {"name": "bob", "roles": ["finance"], "tenants": None}},
        "paused": {"by": "root", "record": "operation"},
    }
    last = {entry["type"]: entry for entry in record}
    for type, fields in expected.items():
        assert {name: last[type][name] for name in fields} == fields
    assert [one["payload"]["data"]["cents"] for one in record if one["payload"]] == [900, 500, 500]
    assert last["policy_applied"]["details"]["policy"] == {"rules": rules}
    assert last["approved"]["digest"] == last["delivered"]["digest"] != last["proposed"]["digest"]
    unproven = {"proof": None}  # Each export has a checkpoint of its own.
    assert [one | unproven for one in site.cli_json("audit")] == [one | unproven for one in record]


@on_sqlite
def test_each_attempt_keeps_its_own_receipt(site, plugins):
    answers = [Accepted("first"), Delivered("second")]
    sender("bank", Webhook, lookup=lambda *_: Refused("bounced"))(lambda *_: answers.pop(0))
    site.configure(destinations={"partner": {"type": "bank"}})
    action = site.propose()
    with site.running():
        eventually(lambda: make_due(site) or site.state(action) == "failed")
    site.cli("retry", action.id)
    site.drain()
    receipts = [(one["type"], one["provider_id"]) for one in export(site) if one["provider_id"]]
    assert receipts == [("accepted", "first"), ("delivered", "second")]


def test_filters_narrow_it_and_periods_fit_end_to_end(site):
    a = site.propose(tenant="acme", about=["order:1"])
    b = site.propose(tenant="acme", case="ticket")
    site.drain()
    for options, wanted in {
        ("--tenant", "acme"): {a.id, b.id},
        ("--about", "order:1"): {a.id},
        ("--case", "ticket"): {b.id},
        ("--id", a.id[:8], "--id", b.id): {a.id, b.id},
        ("--case", "ticket", "--id", a.id): set(),
        ("--since", "2001-01-01"): {a.id, b.id, None},
    }.items():
        assert {entry["action_id"] for entry in export(site, *options)} == wanted
    whole = export(site)
    middle = whole[-2]["at"]
    assert export(site, "--until", middle)
    halves = export(site, "--until", middle) + export(site, "--since", middle)
    assert [one | {"proof": None} for one in halves] == [one | {"proof": None} for one in whole]


def test_what_commits_during_an_export_is_wholly_outside_it(site):
    site.propose_many(250, about=["x"])
    with snapshot(site.engine) as connection:
        found = audit.entries(connection, audit.Scope())
        seen = [next(found)]
        site.sql("UPDATE outbox_revisions SET payload = NULL")
        site.cli("pause")
        seen += found
        assert list(audit.entries(connection, audit.Scope())) == seen
    assert [entry["erased"] for entry in seen] == [False] * 250


def test_a_period_is_not_exported_while_a_transaction_could_add_to_it(site):
    with ThreadPoolExecutor() as pool, site.engine.connect() as late:
        site.box.enqueue(late, Webhook(event="e"), destination="partner", key="late")
        stamp = late.scalar(sa.select(events.c.at))
        eventually(lambda: late.scalar(sa.select(now())) > stamp)
        until = late.scalar(sa.select(now())).isoformat()
        refusal = site.cli("audit", "--until", until, "--wait", "0s", code=1)
        assert ("still open" in refusal.stderr, refusal.stdout) == (True, "")
        waiting = pool.submit(export, site, "--until", until)
        late.commit()
        assert [entry["key"] for entry in waiting.result()] == ["late"]
    assert "isn't complete" in site.cli("audit", "--until", "2999-01-01").stderr


@on_postgresql
def test_a_row_that_commits_after_a_later_one_is_not_lost(site):
    with site.engine.begin() as late:
        site.box.enqueue(late, Webhook(event="e"), destination="partner", key="first")
        site.propose(key="second")
        assert [entry["key"] for entry in export(site)] == ["second"]
    assert [entry["key"] for entry in export(site)] == ["first", "second"]


@on_postgresql
def test_the_server_holds_the_rows_until_they_are_wanted(site):
    site.propose_many(250)
    with snapshot(site.engine) as connection:
        found = audit.entries(connection, audit.Scope(selection=Selection(agent="bot")))
        next(found)
        cursors = connection.exec_driver_sql("SELECT statement FROM pg_cursors").scalars().all()
        assert any("outbox_events" in statement for statement in cursors)
        assert len(list(found)) == 249


@on_sqlite
def test_memory_does_not_grow_with_the_record(site):
    site.propose_many(1500, reason="x" * 10_000)
    with snapshot(site.engine) as connection:
        tracemalloc.start()
        count = sum(1 for _ in audit.entries(connection, audit.Scope()))
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    assert (count, peak < 5_000_000) == (1500, True)


@pytest.mark.parametrize(
    "text",
    [
        *("=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1", "\n=1", "\uff1d1", "#N/A", "'quoted"),
        *("007", "4242424242424242", "1e5", "1.10", "5%", "$5", "(5)", "٣", "TRUE", "false"),
        *("1-2", "3/4", "MAR1", "1 Sept 2031", "10:30 pm", "2031-02-03T10:00:00Z"),
    ],
)
def test_a_cell_that_a_spreadsheet_would_read_as_something_else_is_marked(text):
    assert cell(text) == f"'{text}"


def test_other_cells_are_left_alone_but_for_what_is_invisible():
    for text in ("order:42", "2ixtoflvoux7o3lnyfhcleve", "Zoë 東京", "a\r\nb\nc", "3 apples", ""):
        assert cell(text) == text
    assert cell("\x1b[2J\r\u202e") == r"\x1b[2J\r\u202e"
    hidden = {"é": "\xa0\u202e\U000e0041\x7f"}
    assert (json.loads(cell(hidden)), cell(hidden).isprintable()) == (hidden, True)


@on_sqlite
def test_csv_holds_each_entry_in_one_row(site):
    reason = 'Zoë said "no",\r\n=1+1'
    site.propose(Webhook(event="e", data={"n": "東京"}), key="007", case="=cmd", reason=reason)
    site.propose(Webhook(event="e", data={"n": "\N{PILE OF POO}" * 20_000}))
    first, long = as_csv(site)
    assert (first["key"], first["case"], first["reason"]) == ("'007", "'=cmd", reason)
    assert json.loads(first["payload"])["data"] == {"n": "東京"}
    assert len(long["payload"].encode("utf-16-le")) // 2 < 32_767
    assert "were cut (1)" in site.cli("audit", "--format", "csv").stderr


@on_sqlite
def test_a_row_written_by_hand_is_exported_as_text(site):
    site.propose()
    site.sql("UPDATE outbox_revisions SET payload = '[NaN]'")
    site.sql("UPDATE outbox_actions SET about = '{'")
    assert [(one["payload"], one["about"]) for one in export(site)] == [("[NaN]", "{")]


@on_sqlite
def test_a_file_appears_whole_or_not_at_all(site, monkeypatch):
    site.propose()
    (folder := site.folder / "exports").mkdir()
    site.cli("audit", "-o", file := folder / "record.CSV")
    written = file.read_bytes()
    assert (written[3:7], file.stat().st_mode & 0o077) == (b'"at"', 0)

    def full_disk(*arguments):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(audit, "_event_entry", full_disk)
    assert "No space" in site.cli("audit", "-o", file, code=1).stderr
    assert [path.read_bytes() for path in folder.iterdir()] == [written]


@on_sqlite
def test_mistakes_get_one_message(site):
    assert "2031-02-03" in site.cli("audit", "--since", "yesterday", code=2).stderr
    assert "earlier" in site.cli("audit", "--since=2031-02-02", "--until=2031-02-01", code=2).stderr
    assert "no action" in site.cli("audit", "--id", "abcdefgh", code=1).stderr
    assert "blank" in site.cli("audit", "--tenant", "", code=1).stderr
    assert "No such file" in site.cli("audit", "-o", site.folder / "no/such", code=1).stderr
