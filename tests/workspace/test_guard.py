"""Unattended jobs."""

import fcntl
import json
import shlex
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from outbox.workspace import Workspace
from tests.support.inside.workspace import Guard
from tests.support.waiting import eventually
from tests.workspace.trees import OUTBOX, picture, write

FILES = {".gitignore": ".env\n*.pyc\n", ".env": "secret\n", "app": "1\n2\n", "tests/check": "1\n"}


def shell(script):
    return ["sh", "-c", script]


@pytest.mark.parametrize(
    ("options", "script", "reason"),
    [
        ([], "echo x > app; exit 3", "the command exited with 3"),
        ([], "rm app; kill -9 $$", "the command was ended by signal 9"),
        (
            ["--check=true", "--check=grep -q 1 app"],
            "echo x > app",
            "`grep -q 1 app` exited with 1",
        ),
        (["--protect=tests"], "echo > tests/check", "protected path tests/check changed"),
        (["--protect=tests/**"], "touch tests/new", "protected path tests/new changed"),
        (["--protect=**/check"], "rm -r tests", "protected path tests/check changed"),
        (["--protect=app"], "chmod +x app", "protected path app changed"),
        (["--protect=.env"], "echo > .env", "protected path .env changed"),
        (["--protect=absent"], "touch absent", "protected path absent changed"),
        (["--protect=tests", "--check=. ./app"], "echo rm tests/check > app", "during a check"),
        (["--max-changed-files=2"], "touch a b; rm app", "3 files changed"),
        (["--max-changed-lines=2"], "printf '1\\n3\\n4\\n' > app", "limit of 2 lines"),
    ],
)
def test_the_files_go_back(root, cli, options, script, reason):
    write(root, FILES)
    before = picture(root)
    assert reason in cli("guard", *options, "--", *shell(script), code=1).stderr
    assert picture(root) == before
    assert not any(checkpoint.pinned for checkpoint in Workspace().list())


def test_good_work_is_kept_and_can_still_be_undone(root, cli):
    write(root, FILES)
    before = picture(root)
    options = ["--check=grep -q 3 app", "--protect=tests/*", "--protect=.env", "--json"]
    options += ["--max-changed-files=1", "--max-changed-lines=1"]
    script = "echo 3 >> app; touch tests/check tests/cache.pyc"
    result = json.loads(cli("guard", *options, "--", *shell(script)).stdout)
    assert (result["failure"], (root / "app").read_text()) == (None, "1\n2\n3\n")
    (root / "tests/cache.pyc").unlink()
    assert [result["checkpoint"]] == json.loads(cli("list", "--json").stdout)
    cli("restore", result["checkpoint"]["id"])
    assert picture(root) == before


def test_a_protected_file_of_gits_is_watched_though_never_restored(root, workspace, git):
    git.commit()
    guarded = workspace.guard(["touch", ".git/hooks/pre-push"], protect=[".git/hooks"])
    assert guarded.failure == "the protected path .git/hooks/pre-push changed"
    assert list(guarded.restored.skipped) == [".git/hooks/pre-push"]


def test_a_protected_link_stands_for_what_it_leads_to(sandbox, root, workspace):
    write(sandbox, {"keys": "1"})
    write(root, {"local": "1", "settings": Path("local"), "keys": sandbox / "keys"})
    guard = partial(workspace.guard, protect=["settings", "keys"])
    assert "local changed" in guard(shell("echo 2 > settings")).failure
    assert (root / "local").read_text() == "1"
    outside = guard(shell("echo 2 > keys"))
    assert list(outside.restored.skipped) == [str(sandbox / "keys")]


def test_a_check_may_leave_a_cache_in_a_protected_folder(root, cli):
    write(root, FILES)
    assert "Kept" in cli("guard", "--protect=tests", "--check=touch tests/cache", "true").stderr


def test_a_stop_while_the_changes_are_measured_still_restores(root, workspace, monkeypatch):
    monkeypatch.setattr(Guard, "_too_large", lambda *_: signal.raise_signal(signal.SIGTERM))
    assert "interrupted by SIGTERM" in workspace.guard(["touch", "new"]).failure
    assert not (root / "new").exists()


def test_a_commit_that_outlasts_the_restore_is_named(git, cli):
    before = git.commit()
    script = "git -c user.name=A -c user.email=a@example.com commit --allow-empty -m x; false"
    assert f"it was at {before[:8]}" in cli("guard", "--", *shell(script), code=1).stderr


def test_a_full_path_is_protected_in_the_worktree(root, workspace, git):
    write(root, {"a": "1"})
    git.commit()
    guarded = workspace.guard(["rm", "a"], worktree=True, protect=[str(root / "a")])
    assert guarded.failure == "the protected path a changed"


def test_mistakes_get_a_message(sandbox, cli):
    assert "couldn't start (no-such-program" in cli("guard", "no-such-program", code=1).stderr
    assert "matches nothing" in cli("guard", "--protect=tset", "true").stderr
    for outside in ("../home", sandbox / "home"):
        assert "inside the workspace" in cli("guard", "--protect", outside, "true", code=1).stderr


def test_the_checkpoint_outlasts_pruning_by_the_command(root, workspace):
    write(root, {"a": "1"})
    script = f"rm a; {sys.executable} -m outbox workspace prune --max-checkpoints 0; exit 1"
    assert workspace.guard(shell(script)).restored.skipped == {}
    assert (root / "a").read_text() == "1"


def test_a_restore_that_is_refused_is_reported_and_its_checkpoint_kept(cli):
    shown = cli("guard", "--max-files=2", "--", *shell("touch a b c; exit 1"), code=1).stderr
    assert "NOT restored" in shown
    assert [checkpoint.pinned for checkpoint in Workspace().list()] == [True]


def test_a_stop_ends_the_command_and_its_children_then_restores_all_but_the_log(sandbox, root):
    write(root, {"a": "1"})
    program = (
        "import fcntl, os, signal\n"
        "lock = open('../lock', 'w'); fcntl.flock(lock, fcntl.LOCK_EX)\n"
        "if not os.fork():\n"
        "    signal.signal(signal.SIGTERM, signal.SIG_IGN)\n"
        "    print('working', flush=True); os.remove('a')\n"
        "signal.pause()"
    )
    with (root / "job.log").open("w") as log:
        command = [*OUTBOX, "guard", "--", sys.executable, "-c", program]
        guard = subprocess.Popen(command, stdout=log, stderr=log)
    eventually(lambda: not (root / "a").exists())
    guard.send_signal(signal.SIGTERM)
    assert guard.wait() == 1
    with (sandbox / "lock").open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # Free only once the child is gone
    assert (root / "a").read_text() == "1"
    logged = (root / "job.log").read_text()
    assert logged.startswith("working")
    assert "interrupted by SIGTERM" in logged


@pytest.mark.parametrize(("ending", "content"), [("true", "agent\n"), ("false", "committed")])
def test_a_worktree_leaves_the_users_checkout_alone(root, git, ending, content):
    write(root, {"sub/a": "committed"})
    git.commit()
    write(root, {"sub/a": "uncommitted"})
    index = (root / ".git/index").read_bytes()
    guarded = Workspace("sub").guard(shell(f"echo agent > a; {ending}"), worktree=True)
    folder = Path(guarded.worktree.root)
    assert (folder / "a").read_text() == content
    assert git("branch", "--show-current", cwd=folder).strip() == guarded.worktree.branch
    assert ((root / "sub/a").read_text(), (root / ".git/index").read_bytes()) == (
        "uncommitted",
        index,
    )
    assert git("branch", "--show-current") == "main\n"


def test_the_undo_that_is_offered_works_from_where_the_user_is(root, git, cli):
    git.commit()
    shown = cli("guard", "--worktree", "--check=false", "touch", "work", code=1).stderr
    undo = shlex.split(shown.partition("To undo this: outbox workspace ")[2].splitlines()[0])
    assert "recreate work" in cli(*undo).output


def test_a_worktree_is_refused_where_it_would_be_incomplete(sandbox, root, git, cli):
    def refusal(*options):
        return cli("guard", "--worktree", *options, "touch", sandbox / "ran", code=1).stderr

    assert "needs a git repository" in refusal()
    git("init")
    assert "needs a commit" in refusal()
    git.commit()
    write(sandbox, {"project/draft/a": "", "library/b": ""})
    assert "is committed" in refusal("--root=draft")
    git.commit(sandbox / "library")
    git("submodule", "add", sandbox / "library")
    assert "has submodules" in refusal()
    assert not (sandbox / "ran").exists()
    assert "outbox/" not in git("branch")
