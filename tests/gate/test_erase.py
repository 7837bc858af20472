"""Erasing a subject: nothing of it stays, and nothing else is disturbed."""

import json
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa

from outbox import Accepted, InvalidInput, NotAllowed, Webhook, on_outcome, sender
from tests.cli.terminal import Terminal
from tests.support.clock import make_due
from tests.support.inside.erasure import actions, erasure, sqlite
from tests.support.inside.store import metadata
from tests.support.programs import on_sqlite
from tests.support.receiver import Answer, Stall, drop

MARKER = "zq-marker"
SUBJECT = f"customer:{MARKER}"
RULES = [{"then": "approve"}, {"when": "payload.event == 'held'", "then": "review", "approvals": 2}]


def places_with_marker(site):
    with site.engine.connect() as connection:
        return {
            f"{table.name.removeprefix('outbox_')}.{name}"
            for table in metadata.sorted_tables
            for row in connection.execute(sa.select(table)).mappings()
            for name, value in row.items()
            if MARKER in str(value)
        }


def files_with_marker(site):
    """Read by another process: closing the file here would drop this one's locks on it."""
    files = Path(site.folder).glob("app.db*")
    return subprocess.run(["grep", "-l", MARKER, *files], capture_output=True).stdout.split()


def plant(site, event="fine", **options):
    told = dict.fromkeys(("reason", "on_behalf_of", "case"), MARKER) | options
    payload = Webhook(event=event, data={"name": MARKER, "long": f"{MARKER} " * 1000})
    return site.propose(payload, about=[SUBJECT, f"order:{MARKER}"], labels={MARKER: "x"}, **told)


def test_no_table_and_no_file_keeps_the_marker(site, plugins, backend):
    @on_outcome("rejected")
    def fail(session, action):
        raise ValueError(MARKER)

    failing = {"when": "payload.event == 'odd' && labels[about[0]] == ''", "then": "review"}
    by_name = {"n": {"count": True, "by": "on_behalf_of", "over": "1d"}}
    site.configure(rules=[*RULES, failing], top={"totals": by_name}, retry=["1h"])
    site.receiver.script = [Answer(200), Answer(409, MARKER.encode())]
    plant(site, ordering_key=MARKER)
    site.drain()
    plant(site), plant(site, "odd")
    site.drain()
    edited, rejected, reopened = (plant(site, "held") for _ in range(3))
    edited = site.gate.edit(edited, {"data": {"was": MARKER}}, by="ana", reason=MARKER)
    site.gate.approve(edited, by="bob", reason=MARKER)
    site.gate.reject(rejected, by="ana", reason=MARKER)
    with site.engine.begin() as connection:
        site.box.cancel(connection, reopened, reason=MARKER)
        site.box.reopen(connection, reopened.key, Webhook(event="held", data={MARKER: 1}))
    site.drain()
    terms = json.dumps({"why_held": MARKER})
    site.sql("UPDATE outbox_actions SET terms = :terms WHERE state = 'rejected'", terms=terms)
    bystander = site.propose(about=["customer:other"], reason="stays")
    assert places_with_marker(site) == {
        *(f"actions.{name}" for name in ("about", "labels", "on_behalf_of", "case", "terms")),
        *(f"actions.{name}" for name in ("ordering_key", "detail", "decision_reason")),
        *(f"revisions.{name}" for name in ("payload", "reason", "editors_reason")),
        *("subjects.subject", "notes.text"),
    }
    before = site.history(edited)

    report = site.gate.erase(SUBJECT, by="dpo")

    assert (report.erased, report.cancelled, report.delivered) == (6, 4, 1)
    assert places_with_marker(site) == set()
    assert backend != "sqlite" or files_with_marker(site) == []
    assert site.sql("SELECT * FROM outbox_rejections") == []
    assert site.history(edited) == [*before, "cancelled", "erased"]
    assert site.box.get(bystander) == site.box.list(about="customer:other")[0]
    assert site.box.get(bystander).reason == "stays"
    assert "erased" in site.cli("show", edited.id).stdout


@on_sqlite
def test_copies_that_earlier_writes_left_in_the_file_go_too(site):
    sa.event.listen(site.engine, "checkout", lambda c, *_: c.execute("PRAGMA secure_delete = OFF"))
    for action in [plant(site) for _ in range(3)]:
        site.cancel(action)
    site.sql("UPDATE outbox_revisions SET payload = '{}'")
    site.cli("erase", "--about", SUBJECT, "--yes", "--no-vacuum")
    assert files_with_marker(site)
    site.cli("erase", "--about", SUBJECT, "--yes")
    assert files_with_marker(site) == []


@on_sqlite
@pytest.mark.parametrize(
    "columns", ["body", "body TEXT PRIMARY KEY", "body UNIQUE", "body CHECK (body > ''), n AS (1)"]
)
def test_the_applications_rowids_and_its_text_index_outlast_the_rewrite(site, columns):
    plant(site)
    with closing(sqlite3.connect(site.folder / "app.db")) as app:
        app.executescript(f"""
            CREATE TABLE "my: notes?" ({columns});
            INSERT INTO "my: notes?" (rowid, body) VALUES (2, 'pears'), (7, 'plums');
            CREATE VIRTUAL TABLE found USING fts5(body, content='my: notes?');
            INSERT INTO found (found) VALUES ('rebuild');
            ANALYZE;
        """)
        schema = "SELECT name, sql FROM sqlite_master ORDER BY name"
        before = app.execute(schema).fetchall()
        assert site.gate.erase(SUBJECT, by="dpo").not_scrubbed is None
        assert app.execute('SELECT rowid FROM "my: notes?" ORDER BY 1').fetchall() == [(2,), (7,)]
        assert app.execute("SELECT body FROM found('pears')").fetchall() == [("pears",)]
        assert app.execute(schema).fetchall() == before
    assert files_with_marker(site) == []


@on_sqlite
def test_a_reader_that_keeps_the_log_alive_is_reported(site, monkeypatch):
    monkeypatch.setattr(sqlite, "_CHECKPOINT_MILLISECONDS", 1)
    plant(site)
    with closing(sqlite3.connect(site.folder / "app.db")) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM outbox_actions").fetchall()
        assert "may still hold" in site.cli("erase", "--about", SUBJECT, "--yes", code=1).stderr
    site.cli("erase", "--about", SUBJECT, "--yes")
    assert files_with_marker(site) == []


def test_doubt_stays_doubt_and_a_late_reply_is_not_kept(site):
    site.configure(dedupe_window="1d", retry=["1h"], timeout="2m")
    site.receiver.script = [drop, stall := Stall(then=Answer(409, MARKER.encode()))]
    doubted = plant(site)
    site.drain()
    with site.running():
        flying = site.reaches(plant(site), "sending")
        report = site.gate.erase(SUBJECT, by="dpo")
        stall.release()
        site.reaches(flying, "cancelled")
    assert [(one.id, one.state) for one in report.in_flight] == [(flying.id, "sending")]
    assert [(one.id, one.state) for one in report.in_doubt] == [(doubted.id, "unknown")]
    assert report.cancelled == 0
    make_due(site)
    site.drain()
    assert (site.state(doubted), len(site.receiver.requests)) == ("unknown", 2)
    site.cli("resolve", doubted.id, "--not-sent", "--reason", MARKER)
    assert "erased" in site.cli("retry", doubted.id, code=1).output
    assert places_with_marker(site) == set()


@on_sqlite
def test_what_a_provider_has_yet_to_finish_never_becomes_a_failure(site, plugins):
    sender("bank", Webhook, lookup=lambda *_: None)(lambda *_: Accepted("tr_1", MARKER))
    site.configure(destinations={"partner": {"type": "bank"}})
    action = plant(site)
    site.drain()
    [flying] = site.cli_json("erase", "--about", SUBJECT, "--yes")["in_flight"]
    assert (flying["state"], flying["provider_id"]) == ("accepted", "tr_1")
    make_due(site)
    with site.running():
        site.reaches(action, "unknown")


@pytest.mark.parametrize("total_is_new", [False, True])
def test_a_total_still_counts_what_was_sent_and_only_that(site, total_is_new):
    total = {"spent": {"sum": "payload.data.cents", "by": "about", "over": "1d"}}
    limited = {"rules": RULES, "top": {"totals": total}}

    def spend(cents, event="fine"):
        action = site.propose(Webhook(event=event, data={"cents": cents}), about=[SUBJECT])
        site.drain()
        return site.box.get(action)

    site.configure(**{"rules": RULES} if total_is_new else limited)
    spend(90)
    if not total_is_new:
        spend(500, "held")
    site.configure(**limited)
    site.gate.apply_policy(by="root")
    site.gate.erase(SUBJECT, by="dpo")
    assert spend(5).totals == {"spent": 95}


def test_a_dry_run_foretells_batches_tenants_and_followers(site, monkeypatch):
    monkeypatch.setattr(erasure, "BATCH", 2)
    line = [site.propose(about=[SUBJECT], tenant="acme")]
    for about in ([SUBJECT], [], [SUBJECT], [SUBJECT], [SUBJECT], []):
        line.append(site.propose(about=about, tenant="acme", after=[line[-1]]))
    namesake = site.propose(about=[SUBJECT], tenant="other")
    everywhere = site.cli("erase", "--about", SUBJECT, "--all-tenants", "--dry-run").stdout
    assert "Would erase 6 actions" in everywhere
    assert "2 tenants ('acme', 'other')" in everywhere
    arguments = ("erase", "--about", SUBJECT, "--tenant", "acme")
    foretold = site.cli_json(*arguments, "--dry-run")
    assert site.count("proposed") == 8
    assert site.cli_json(*arguments, "--yes") == foretold | {"dry_run": False}
    assert [foretold[name] for name in ("erased", "cancelled", "followers_stopped")] == [5, 5, 2]
    assert {site.state(action) for action in line} == {"cancelled"}
    assert site.box.get(namesake).about == (SUBJECT,)
    assert site.box.get(line[2]).payload


@on_sqlite
def test_an_interrupted_erasure_has_stopped_everything_and_can_be_finished(site, monkeypatch):
    batches = []

    def later_feature(connection, batch):
        batches.append(len(batch.ids))
        if len(batches) == 2:
            raise KeyboardInterrupt

    monkeypatch.setattr(erasure, "BATCH", 2)
    monkeypatch.setattr(erasure, "STEPS", [*actions.STEPS, later_feature])
    site.propose_many(5, about=[SUBJECT])
    with pytest.raises(KeyboardInterrupt):
        site.gate.erase(SUBJECT, by="dpo")
    assert site.count("cancelled") == 5
    assert site.gate.erase(SUBJECT, by="dpo").erased == 3
    assert batches == [2, 2, 2, 1, 0]
    assert places_with_marker(site) == set()


@on_sqlite
def test_the_key_stays_and_nothing_brings_the_action_back(site):
    action = plant(site, key="k")
    site.gate.erase(SUBJECT, by="dpo")
    replay = plant(site, key="k")
    assert (replay.id, replay.created, replay.payload) == (action.id, False, None)
    with site.engine.begin() as connection:
        site.box.cancel(connection, action, reason=MARKER)
        with pytest.raises(NotAllowed, match="erased"):
            site.box.reopen(connection, "k", Webhook(event=MARKER))
    assert places_with_marker(site) == set()


@on_sqlite
def test_an_ordering_key_that_others_depend_on_stays(site):
    site.receiver.script = [Answer(301)]
    failed = site.propose(ordering_key="line")
    site.propose(ordering_key="line", about=[SUBJECT])
    site.drain()
    site.gate.erase(SUBJECT, by="dpo")
    site.cli("retry", failed.id)
    site.drain()
    assert site.box.events(failed)[-1].code == "overtaken"


@on_sqlite
def test_mistakes_erase_nothing(site):
    action = plant(site)
    assert "--yes" in site.cli("erase", "--about", SUBJECT, input="y\n", code=2).stderr
    site.cli("erase", "--about", "a", "--about", SUBJECT, "--yes", code=2)
    assert "blank" in site.cli("erase", "--about", SUBJECT, "--tenant", "", "--yes", code=1).stderr
    assert "No action" in site.cli("erase", "--about", "customer:%", "--yes").stdout
    with pytest.raises(InvalidInput, match="about"):
        site.gate.erase([SUBJECT], by="dpo")
    assert site.box.get(action).payload


@on_sqlite
def test_a_terminal_is_asked_first(site):
    action = plant(site)
    for answer, code, state in [("", 1, "proposed"), ("y", 0, "cancelled")]:
        terminal = Terminal(site, "erase", "--about", SUBJECT)
        terminal.type(answer)
        assert "Would erase 1 action" in terminal.finish(code)
        assert site.state(action) == state
