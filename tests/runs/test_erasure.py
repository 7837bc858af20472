"""Erasing a subject, or deleting an action, reaches the runs that hold its content."""

import pytest

from outbox import NotAllowed, Webhook
from outbox.runs import PermanentError, RunErased, RunLost, StepFailed
from tests.gate.test_erase import MARKER, SUBJECT, files_with_marker, places_with_marker
from tests.runs.shop import RETRY, send, tool, write
from tests.support.inside.erasure import erase_ended_runs, erasure
from tests.support.programs import on_sqlite


def plant(run, **options):
    run.step("think", tool("model", MARKER), [MARKER] * 500)
    run.do("mark", write, MARKER)
    run.remember("keep", "key", MARKER)
    payload = Webhook(event="big", data={"name": MARKER})
    return run.send("pay", payload, destination="partner", **options)


def places(shop):
    return {place for place in places_with_marker(shop.site) if "subjects" not in place}


def test_no_table_and_no_file_keeps_a_runs_content(shop, backend):
    with shop.run("earlier") as run:
        run.remember("keep", "other", "stays")
    with shop.run(about=[SUBJECT], context=[MARKER]) as run:
        run.remember("overwrite", "other", MARKER)
        run.checkpoint("start")
        with pytest.raises(StepFailed):
            run.step("try", tool("work", PermanentError(MARKER)))
        run.recover(RETRY.model_copy(update={"reason": MARKER}))
        plant(run, about=[])
        with shop.run("rival") as rival:
            rival.remember("keep", "key", 1)
            rival.rollback()
        assert shop.box.recall("key") == MARKER
        shop.gate.delete(shop.box.list()[0], by="ana")
        run.rollback(reason=MARKER)
    shop.site.sql("DELETE FROM ledger")
    journal = {f"journal.{name}" for name in ("inputs", "output", "error", "undo")}
    assert places(shop) == {*journal, "chunks.text", "memory.value"}
    before = shop.types()

    report = shop.gate.erase(SUBJECT, by="dpo")

    assert (report.runs, report.unfinished_runs, places_with_marker(shop.site)) == (1, [], set())
    assert backend != "sqlite" or files_with_marker(shop.site) == []
    assert (shop.types(), shop.box.run_at("job").context) == (before, None)
    assert shop.box.recall("other") == "stays"
    assert [run.id for run in shop.box.list_runs() if run.erased] == ["job"]
    with pytest.raises(RunErased), shop.run():
        pass


def test_an_erasure_waits_until_an_unfinished_run_has_undone_its_writes(shop):
    with shop.crashing() as run:
        action = plant(run, about=[SUBJECT])
    with pytest.raises(NotAllowed, match=r"unfinished.*'job'"):
        shop.gate.erase(SUBJECT, by="dpo")
    assert "--abandon-runs" in shop.site.cli("erase", "--about", SUBJECT, "--yes", code=1).stderr
    assert shop.box.get(action).payload.data == {"name": MARKER}
    shop.site.cli("run", "rollback", "job")
    assert shop.gate.erase(SUBJECT, by="dpo").runs == 1
    assert (shop.lines, places(shop)) == ([MARKER, f"undid {MARKER}"], set())


def test_the_command_abandons_a_run_when_told_to(shop):
    with shop.crashing() as run:
        plant(run, about=[SUBJECT])
    shown = shop.site.cli("erase", "--about", SUBJECT, "--yes", "--abandon-runs").stdout
    assert "their writes stand: job" in shown
    assert (shop.lines, places(shop)) == ([MARKER], set())


def test_an_abandoned_run_is_named_beforehand_and_then_stopped_for_good(shop, monkeypatch):
    monkeypatch.setattr(erasure, "BATCH", 1)
    with shop.run("namesake", about=[SUBJECT], tenant="other"):
        pass
    shop.site.propose("big", key="theirs", about=[SUBJECT], tenant="acme")
    with shop.run("adopter", tenant="acme") as run:
        send(run, "pay", "big", key="theirs")
    with shop.crashing(tenant="acme") as run:
        plant(run, about=[SUBJECT])
        foretold = shop.gate.erase(SUBJECT, tenant="acme", by="dpo", dry_run=True)
        report = shop.gate.erase(SUBJECT, tenant="acme", by="dpo", abandon_runs=True)
        with pytest.raises(RunLost):
            run.step("more", str, MARKER)
    assert (
        (report.runs, report.unfinished_runs)
        == (foretold.runs, foretold.unfinished_runs)
        == (2, ["job"])
    )
    assert (places(shop), shop.ready()) == (set(), [])
    assert [run.id for run in shop.box.list_runs() if not run.erased] == ["namesake"]


@on_sqlite
def test_deleting_an_action_erases_its_finished_run_at_once(shop):
    with shop.run() as run:
        action = plant(run)
    shop.gate.delete(action, by="ana")
    assert places(shop) == set()


def test_a_run_whose_action_is_deleted_first_gets_to_undo_its_writes(shop):
    with shop.run() as run:
        run.wait(action := plant(run), park_after=0)
    shop.gate.delete(action, by="ana")
    shop.stepper.write(erase_ended_runs)
    assert shop.ready() == ["job"]
    with shop.run() as run:
        assert run.wait(plant(run)).state == "rejected"
        run.rollback()
    shop.stepper.write(erase_ended_runs)
    assert (shop.lines, places(shop)) == ([MARKER, f"undid {MARKER}"], set())
