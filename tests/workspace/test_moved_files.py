"""A restore deletes no file that is older than its checkpoint and was never captured."""

import shutil
import subprocess

import pytest

from tests.support.inside.workspace import moved_files
from tests.workspace.trees import picture, store_of, write

MOVED = "it was moved here from a path that wasn't captured"
FILES = {
    ".gitignore": "/data/\n.env\n",
    ".env": "key",
    "data/set": "the only copy",
    "data/deep/a": "another",
    "app": "code",
    "src/lib": "more code",
}


def shell(script):
    subprocess.run(["sh", "-ec", script], check=True)


@pytest.mark.parametrize(
    ("script", "left"),
    [
        ("mv data/set set", ["set"]),
        ("mv data/set set; echo more >> set", ["set"]),
        ("mkdir -p new/er; mv data/set new/er", ["new/er/set"]),
        ("mv data/deep src", ["src/deep/a"]),
        ("mv data/set app", ["app"]),
        ("rm -r src; mv data/set src", ["src"]),
        ("mv .env env; echo more >> env", ["env"]),
        ("mv ../thesis .", ["thesis"]),
        ("ln data/set one; mv data/set two", ["one", "two"]),
    ],
)
def test_it_is_left_and_named(sandbox, root, workspace, cli, script, left):
    write(root, FILES)
    write(sandbox, {"thesis": "from outside"})
    checkpoint = workspace.create()
    shell(script)
    expected = picture(root)
    write(root, {"junk": "the agent's"})
    assert f"skipped  {left[0]}: {MOVED}" in cli("restore", checkpoint.id, code=1).output
    cli("prune", "--max-checkpoints=1")
    assert picture(root) == expected


def test_every_restore_leaves_it(root, workspace):
    write(root, FILES)
    checkpoint = workspace.create()
    shell("mv data/set set")
    workspace.create()
    for dry_run in (True, False, False):
        assert workspace.restore(checkpoint.id, dry_run=dry_run).skipped == {"set": MOVED}


@pytest.mark.parametrize(
    "script",
    ["mv app main; echo more >> main", "mv src lib", "mv app src/lib", "cp -p data/set copy"],
)
def test_captured_files_and_copies_still_go_back(root, workspace, script):
    write(root, FILES)
    checkpoint, before = workspace.create(), picture(root)
    shell(script)
    assert (workspace.restore(checkpoint.id).skipped, picture(root)) == ({}, before)


def test_a_checkpoint_that_was_used_again_spares_what_came_in_between(root, workspace):
    write(root, FILES)
    checkpoint = workspace.create()
    write(root, {"data/later": "the user's, between two prompts"})
    assert workspace.create(if_changed=True).id == checkpoint.id
    shell("mv data/later later")
    assert workspace.restore(checkpoint.id).skipped == {"later": MOVED}


def test_a_checkpoint_without_inodes_goes_by_names_and_contents(root, workspace):
    write(root, FILES)
    checkpoint = workspace.create()
    shutil.rmtree(store_of(workspace) / "seen")
    shell("mv data/set set; mv app main; echo more >> src/lib")
    restored = workspace.restore(checkpoint.id)
    assert restored.skipped == {"set": MOVED}
    assert [change.path for change in restored.changes] == ["app", "main", "src/lib"]


def test_without_birth_times_it_goes_by_mtime(root, workspace, monkeypatch):
    monkeypatch.setattr(moved_files, "birth_time", lambda *_: 0)
    write(root, FILES)
    checkpoint = workspace.create()
    shell("mv data/set set; touch new")
    assert workspace.restore(checkpoint.id).skipped == {"set": MOVED}


@pytest.mark.parametrize(
    ("script", "said"),
    [
        ("mv data/set set", f"skipped  set: {MOVED}"),
        ("echo more >> .env", "Changed, and never captured:\n  .env"),
        ("rm .env", "Gone, and never captured:\n  .env"),
        ("rm -r data", "Gone, and never captured:\n  data"),
        ("echo more >> data/set", "Not covered, so left as the command left them:\n  .env\n  data"),
    ],
)
def test_guard_names_what_it_did_not_restore(root, cli, script, said):
    write(root, FILES)
    shown = cli("guard", "--", "sh", "-c", f"{script}; false", code=1).stderr
    assert said in shown
    assert "Restored" not in shown


def test_guard_keeps_the_checkpoint_of_a_file_that_did_not_come_back(root, workspace, cli):
    write(root, FILES)
    guarded = workspace.guard(["sh", "-c", "mv data/set app; false"])
    cli("prune", "--max-checkpoints=0")
    shell("mv app data/set")
    workspace.restore(guarded.checkpoint.id)
    assert (root / "app").read_text() == "code"
