"""`outbox run`: looking, answering and rolling back."""

import shlex
from contextlib import suppress

from outbox.runs import StepFailed, Undo, compensation, external, undoable
from tests.runs.shop import RULES, escalate, ledger, retract, send, tool, write
from tests.support.inside.runs import command_for
from tests.support.programs import on_postgresql, on_sqlite

PLUGIN = """
from outbox.runs import compensation

@compensation
async def unwrite_later(session, text):
    import sqlalchemy as sa
    await session.execute(sa.text("INSERT INTO ledger (text) VALUES ('a plugin undid it')"))
"""


@compensation
async def unwrite_later(session, text):
    await session.execute(ledger.insert().values(text=f"awaited undoing {text}"))


@undoable
def write_for_later(session, text):
    return Undo(unwrite_later, text)


def test_list_and_show_tell_how_each_run_stands(shop):
    cli, data = shop.site.cli, shop.site.cli_json
    assert cli("run", "list").output == "No runs.\n"
    with shop.run("done", context=["hi"]) as run:
        run.remember("keep", "colour", "red")
        run.checkpoint("start")
        run.do("mark", write, "a")
    with shop.run("parked", tenant="acme") as run:
        run.wait(action := send(run, "big"), park_after=0)
    assert [one["id"] for one in data("run", "list")] == ["parked", "done"]
    assert [one["id"] for one in data("run", "list", "--state", "finished")] == ["done"]
    assert data("run", "list", "--ready") == []
    shop.gate.reject(action, by="ana", reason="no")
    assert data("run", "list", "--ready", "--tenant", "acme")[0]["parked_on"] == [action.id]
    assert "These are the newest 1;" in cli("run", "list", "--limit", 1).output

    assert 'write: "wrote a"' in cli("run", "show", "done").output
    assert [one["type"] for one in data("run", "show", "done")["journal"]] == shop.types("done")
    then = data("run", "show", "done", "--at", 3)
    assert (then["state"], then["results"], then["context"]) == ("running", {}, ["hi"])
    assert 'colour  "red"' in cli("run", "show", "done", "--at", 4).output
    assert "has 5 entries" in cli("run", "show", "done", "--at", 6, code=1).stderr
    assert "try --tenant 'acme'" in cli("run", "show", "parked", code=1).stderr
    assert "blank" in cli("run", "list", "--tenant", "", code=2).stderr


@on_sqlite
def test_what_an_agent_wrote_cannot_drive_the_terminal(shop):
    hostile = "\x1b[2J\u202e"
    with shop.run(context=[hostile]) as run:
        run.step("say", str, hostile)
        run.checkpoint("start")
        run.rollback(reason=hostile)
    for arguments in ((), ("--at", 2), ("--at", 5)):
        shown = shop.site.cli("run", "show", "job", *arguments).output
        assert "[2J" in shown
        assert not {"\x1b", "\u202e"} & set(shown)


def test_a_rollback_calls_both_kinds_of_compensation_and_records_who_asked(shop):
    with shop.run() as run:
        run.do("kept", write, "k")
        run.checkpoint("start")
        run.do("sync", write, "a")
        run.do("async", write_for_later, "b")
        action = send(run, "big")
    assert (
        "no checkpoint 'x'" in shop.site.cli("run", "rollback", "job", "--to", "x", code=1).stderr
    )
    report = shop.site.cli_json("run", "rollback", "job", "--to", "start", "--as", "ana")
    assert (report["state"], report["stopped"][0]["action_id"]) == ("rolled_back", action.id)
    assert shop.lines == ["k", "a", "awaited undoing b", "undid a"]
    last = shop.box.journal("job")[-1]
    assert (last.by, last.by_type) == ("ana", "operator")


@on_sqlite
def test_another_process_finds_the_compensations_among_the_plugins(shop):
    with shop.run() as run:
        run.do("async", write_for_later, "b")
    lacking = shop.site.spawn("run", "rollback", "job")
    assert lacking.wait() == 2
    assert "lacks the compensation 'unwrite_later'" in lacking.log.read_text()
    (shop.site.folder / "ways_back.py").write_text(PLUGIN)
    shop.site.configure(rules=RULES, top={"plugins": ["ways_back"]})
    assert shop.site.spawn("run", "rollback", "job").wait() == 0
    assert shop.lines == ["a plugin undid it"]


@on_sqlite
def test_a_held_run_is_refused_unless_it_is_taken_over(shop):
    with shop.crashing() as run:
        run.do("mark", write, "a")
        assert "--take-over" in shop.site.cli("run", "rollback", "job", code=1).stderr
        assert shop.lines == ["a"]
        assert "is rolled back" in shop.site.cli("run", "rollback", "job", "--take-over").output


@on_sqlite
def test_a_rollback_says_when_it_is_too_late_or_has_to_wait(shop):
    for id, undo in (("late", None), ("waits", Undo(retract))):
        with shop.run(id) as run:
            send(run, "pay", key=id, undo=undo)
    shop.deliver()
    assert "past its pivot" in shop.site.cli("run", "rollback", "late", code=1).output
    assert "once that action is final" in shop.site.cli("run", "rollback", "waits").output


@on_postgresql
def test_a_person_answers_an_escalation(shop):
    cli = shop.site.cli
    for id in ("again", "-other way"):
        escalate(shop.box, id, tenant="acme")
    assert shop.site.cli_json("status")["runs"] == {"escalated": 2}
    assert "`outbox run show again --tenant=acme`" in cli("status").output
    assert "RuntimeError" in cli("run", "show", "again", "--tenant=acme").output
    assert "either" in cli("run", "recover", "again", code=2).stderr
    assert "is ready" in cli("run", "recover", "again", "--retry", "--tenant=acme").output
    cli(*shlex.split(command_for("recover", "-other way", "acme", "--fallback", "call"))[1:])
    assert shop.ready() == ["-other way", "again"]
    with shop.run("again", tenant="acme") as run:
        assert run.do("charge", tool("charge_card", "paid")) == "paid"
    with shop.run("-other way", tenant="acme") as run:
        with suppress(StepFailed):
            run.do("charge", tool("charge_card"))
        assert run.recover().fallback == "call"
    refused = cli("run", "recover", "again", "--retry", "--tenant=acme", code=1)
    assert "is finished, and has no failed step" in refused.stderr


@on_sqlite
def test_trying_again_goes_on_with_a_rollback_whose_compensation_failed(shop):
    with shop.run() as run:
        run.do("mark", write, "a")
    shop.note("jammed a")
    assert "needs a person" in shop.site.cli("run", "rollback", "job", code=1).output
    assert "--leave" in shop.site.cli("run", "recover", "job", "--fallback", code=1).stderr
    shop.site.sql("DELETE FROM ledger WHERE text = 'jammed a'")
    assert shop.site.cli_json("run", "recover", "job", "--retry")["state"] == "rolled_back"


def test_the_audit_finds_what_has_no_way_back(shop):
    with shop.run("good", tenant="acme") as run:
        run.do("mark", write, "a")
        run.do("call", tool("declared", declare=external))
    assert "No run has" in shop.site.cli("run", "audit", "--strict").output
    with shop.run("bad", checkpoint_at="never") as run:
        for step in "ab":
            run.do(step, tool("purge", declare=undoable))
        run.do("call", tool("mystery"))
    with shop.run("undone") as run:
        run.rollback()
    assert shop.site.cli_json("run", "audit", "--limit", 1) == {
        "without_compensation": [{"tool": "purge", "calls": 2, "runs": 1}],
        "undeclared": [{"tool": "mystery", "calls": 1, "runs": 1}],
        "without_checkpoints": [
            {"id": "undone", "tenant": None, "agent": "bot", "state": "rolled_back"}
        ],
        "without_checkpoints_in_all": 2,
    }
    assert "mystery" in shop.site.cli("run", "audit", "--strict", code=1).output
    shop.site.cli("run", "audit", "--strict", "--tenant", "acme")
