"""A run that carries a workspace."""

import os
from pathlib import Path

import pytest

from outbox import InvalidInput, Outbox
from outbox.migrations import migrate
from outbox.runs import StepFailed, edits_files
from outbox.workspace import Workspace
from tests.runs.shop import Crash, crosswise, send, steps, tool
from tests.support.programs import on_sqlite


@pytest.fixture
def notes(tmp_path, monkeypatch):
    """The one file of a workspace."""
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    (tmp_path / "project").mkdir()
    (tmp_path / "project/notes").write_text("mine")
    return tmp_path / "project/notes"


@pytest.fixture
def workspace(notes):
    return Workspace(notes.parent)


def appender(notes, *outcomes):
    ending = tool("ending", *outcomes)

    @edits_files
    def append(text):
        notes.write_text(f"{notes.read_text()} {text}")
        ending()

    return append


def pins(workspace):
    return {checkpoint.run for checkpoint in workspace.list() if checkpoint.pinned}


@crosswise
def test_a_tool_that_crashed_runs_again_on_the_files_that_it_first_saw(shop, notes, workspace):
    append = appender(notes, None, Crash(), None)
    with shop.crashing(workspace=workspace) as run:
        run.do("first", append, "a")
        run.do("second", append, "b")
    with shop.run() as run:
        run.do("first", append, "a")
        run.do("second", append, "b")
    assert notes.read_text() == "mine a b"


@on_sqlite
def test_it_does_not_run_again_over_what_could_not_be_cleared_up(shop, notes):
    append = appender(notes, Crash())
    with shop.crashing(workspace=Workspace(notes.parent, max_file_size=10)) as run:
        run.do("edit", append, "far too much")
    with pytest.raises(StepFailed, match=r"notes: .*size limit"), shop.run() as run:
        run.do("edit", append, "far too much")
    assert notes.read_text() == "mine far too much"


@on_sqlite
def test_clearing_up_never_loses_a_recorded_steps_edits(shop, notes, workspace):
    append = appender(notes, Crash(), None)
    with shop.crashing(workspace=workspace) as run:
        run.do("first", append, "a")
    with shop.run() as run:
        run.do("other", append, "b")
        with pytest.raises(StepFailed, match="'other' has edited"):
            run.do("first", append, "a")
    assert notes.read_text() == "mine a b"


@on_sqlite
def test_clearing_up_never_undoes_a_restore(shop, notes, workspace):
    append = appender(notes, None, Crash(), None)
    with shop.crashing(workspace=workspace) as run:
        run.checkpoint("clean")
        run.do("first", append, "a")
        run.do("second", append, "b")
    with shop.run() as run:
        run.restore("clean")
        run.do("second", append, "b")
    assert notes.read_text() == "mine b"


@on_sqlite
def test_files_are_restored_alone_or_left_alone(shop, notes):
    with shop.run(workspace=notes.parent, context=["old"]) as run:
        run.checkpoint("here")
        run.context = ["new"]
        notes.write_text("edited")
        restored = run.restore("here", context=False, memory=False)
        assert (restored.context, restored.conflicts, notes.read_text()) == (["new"], (), "mine")
        notes.write_text("edited")
        assert (run.restore("here", files=False).context, notes.read_text()) == (["old"], "edited")


@on_sqlite
@pytest.mark.parametrize(("to", "content"), [(None, "mine"), ("later", "by a shell")])
def test_another_process_rolls_the_files_back(shop, notes, workspace, to, content):
    with shop.crashing(workspace=workspace) as run:
        notes.write_text("by a shell")
        run.checkpoint("later")
        run.do("edit", appender(notes), "a")
    report = shop.person_elsewhere("rollback", to=to)
    assert (report.state, report.conflicts, notes.read_text()) == ("rolled_back", (), content)
    assert pins(workspace) == set()


@crosswise
def test_checkpoints_are_pinned_until_the_run_ends_and_is_decided(shop, notes, workspace):
    with shop.crashing(workspace=workspace) as run:
        run.checkpoint("here")
    assert Workspace(notes.parent, max_checkpoints=0).prune() == []
    with shop.run() as run:
        action = send(run, "big")
    with shop.run("other", workspace=workspace):
        assert pins(workspace) == {"job", "other"}
    assert pins(workspace) == {"job"}
    shop.claim()
    shop.gate.approve(action.id, by="ana")
    with shop.run("next", workspace=workspace):
        pass
    assert pins(workspace) == set()


@on_sqlite
def test_an_expired_checkpoint_is_a_conflict(shop, notes, workspace):
    with shop.run(workspace=workspace) as run:
        run.do("edit", appender(notes), "a")
    Workspace(notes.parent, max_checkpoints=0).prune()
    with shop.person() as run:
        [conflict] = run.rollback().conflicts
    assert "has expired" in conflict.detail
    assert notes.read_text() == "mine a"


@on_sqlite
def test_files_that_cannot_be_saved_do_not_hold_up_a_rollback(shop, notes):
    with shop.run(workspace=Workspace(notes.parent, max_files=1)) as run:
        send(run, "big")
        notes.with_name("more").touch()
        report = run.rollback()
    assert (steps(report.stopped), steps(report.conflicts)) == (["big"], ["files"])


@on_sqlite
def test_a_dry_run_neither_saves_nor_restores(shop, notes, workspace):
    with shop.run(workspace=workspace, dry_run=True) as run:
        run.checkpoint("here")
        run.do("edit", appender(notes), "a")
        assert notes.read_text() == "mine"
        notes.write_text("the user's")
        run.rollback()
    assert notes.read_text() == "the user's"
    assert not Path(workspace.status().store).exists()


def test_a_journal_inside_the_workspace_stays_out_of_it(notes, workspace):
    url = f"sqlite:///{notes.parent}/app.db"
    migrate(url)
    box = Outbox(url, agent="bot")
    with box.run("job", workspace=workspace) as run:
        run.do("edit", appender(notes), "a")
        assert run.rollback().conflicts == ()
    assert (box.run_at("job").state, notes.read_text()) == ("rolled_back", "mine")
    assert workspace.list()[0].left_out["app.db"] == "excluded"
    with pytest.raises(InvalidInput, match="takes a folder"):
        box.run("other", workspace=os)
    box.engine.dispose()


@crosswise
def test_a_rollback_leaves_the_files_that_another_run_has_edited_since(shop, notes, workspace):
    for id in ("first", "second", "third"):
        with shop.run(id, workspace=workspace) as run:
            run.do("edit", appender(notes), id)
    with shop.run("first") as run:
        [conflict] = run.rollback().conflicts
    assert "another run has edited them since" in conflict.detail
    assert notes.read_text() == "mine first second third"
    for id in ("third", "second"):
        with shop.run(id) as run:
            assert run.rollback().conflicts == ()
    assert notes.read_text() == "mine first"
