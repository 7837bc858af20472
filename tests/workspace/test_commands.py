"""The commands as people and scripts meet them."""

import json
import os
import pty
import subprocess
import sys
import tracemalloc

import pytest

import outbox
from tests.workspace.trees import OUTBOX, picture, write


def test_a_checkpoint_is_listed_with_what_it_records(root, git, cli):
    commit = git.commit()
    created = json.loads(cli("create", "--label=tidy\x1b[2J", "--run=t-7", "--json").stdout)
    assert (created["label"], created["run"]) == ("tidy\x1b[2J", "t-7")
    assert created["heads"] == {str(root): commit}
    assert json.loads(cli("list", "--json").stdout) == [created]
    cli("pin", created["id"])
    row = cli("list").output.splitlines()[1].split()
    assert [row[0], *row[-4:]] == [created["id"], commit[:8], "t-7", "pinned", "tidy\\x1b[2J"]
    for command in ("unpin", "drop"):
        assert json.loads(cli(command, created["id"], "--json").stdout) == created
    assert "was dropped" in cli("diff", created["id"], code=1).output


def test_status_states_the_limits_and_what_is_left_out(root, cli, monkeypatch):
    write(root, {".gitignore": ".env", ".env": "", "big": "x" * 2000})
    monkeypatch.setenv("OUTBOX_WORKSPACE_MAX_FILE_SIZE", "1kb")
    shown = cli("status").output
    assert "1 KiB a file, 200,000 files, 5 GiB stored" in shown
    assert "Left out, ignored (1):\n  .env\nLeft out, over the size limit (1):\n  big\n" in shown
    assert "write a size such as" in cli("status", "--max-file-size=big", code=2).output


def test_a_dry_run_shows_the_plan_and_stops(root, workspace, cli):
    write(root, {"a": "1", "b": "1", ".gitignore": ".env", ".env": ""})
    checkpoint = workspace.create()
    write(root, {"a": "2", "c/": None})
    for name in ("b", ".env"):
        (root / name).unlink()
    before = picture(root)
    assert cli("restore", checkpoint.id, "--dry-run").output.splitlines() == [
        "  revert   a",
        "  recreate b",
        "  delete   c/",
        "Gone, and never captured:",
        "  .env",
        f"Plan for checkpoint {checkpoint.id}: 3 changes, 0 skipped, 1 left out.",
    ]
    assert (picture(root), workspace.list()) == (before, [checkpoint])


@pytest.mark.parametrize(
    ("answer", "meanwhile", "code", "content"),
    [("y", {}, 0, "1"), ("n", {}, 1, "2"), ("y", {"unseen": ""}, 1, "2")],
)
def test_a_terminal_is_asked_and_gets_only_what_it_saw(
    root, workspace, answer, meanwhile, code, content
):
    write(root, {"a": "1"})
    checkpoint = workspace.create()
    write(root, {"a": "2"})
    ours, theirs = pty.openpty()
    command = [*OUTBOX, "restore", checkpoint.id]
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs) as process:
        os.close(theirs)
        shown = b""
        while b"Restore?" not in shown:
            shown += os.read(ours, 4096)
        write(root, meanwhile)
        os.write(ours, f"{answer}\n".encode())
    os.close(ours)
    assert b"revert   a" in shown
    assert (process.returncode, (root / "a").read_text()) == (code, content)


def in_fresh_python(script):
    return subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()[-1]


def test_the_commands_import_no_slow_library():
    script = """
import sys
from outbox.cli import main
def loaded(*commands):
    for words in commands:
        try:
            main(["workspace", *words.split()])
        except SystemExit:
            pass
    return sorted({"sqlalchemy", "pydantic", "rich", "importlib.metadata"} & set(sys.modules))
print(loaded("create", "guard false", "restore none", "create --bad"), loaded("status", "list"))
"""
    assert in_fresh_python(script) == "[] ['rich']"


def test_every_public_name_loads_on_demand():
    assert [name for name in outbox.__all__ if getattr(outbox, name).__name__ != name] == []
    assert set(outbox.__all__) <= set(dir(outbox))
    assert not hasattr(outbox, "Missing")


def test_the_built_in_kinds_are_registered_without_the_public_names():
    script = """
from outbox.payloads.base import Payload
kinds = Payload.__subclasses__()
from outbox import *
print(kinds == Payload.__subclasses__())
"""
    assert in_fresh_python(script) == "True"


def test_memory_does_not_grow_with_a_files_size(root, workspace):
    with (root / "large").open("wb") as file:
        file.truncate(2**25)
    tracemalloc.start()
    try:
        checkpoint = workspace.create()
        os.truncate(root / "large", 2**25 + 1)
        workspace.restore(checkpoint.id)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert (root / "large").stat().st_size == 2**25
    assert peak < 2**23
