"""`outbox hook`. A model wrote the events in `hook_input` from Claude Code's hooks reference."""

import fcntl
import json
import os
import pty
import re
import shlex
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest
from click.testing import CliRunner

from outbox.workspace import Workspace
from tests.support.inside.commands import main
from tests.workspace.trees import at_once, store_of

HERE = Path(__file__).parent
PROMPT, TOOL = (
    json.loads((HERE / f"hook_input/{name}.json").read_bytes()) for name in ("prompt", "tool")
)
COMMAND = [sys.executable, "-m", "outbox", "hook"]


@pytest.fixture(autouse=True)
def project(root, sandbox, monkeypatch):
    (root / "app.py").write_text("one")
    monkeypatch.setenv("CLAUDE_PROJECT_DIR", str(root))
    monkeypatch.setenv("CLAUDE_CONFIG_DIR", str(sandbox / "claude"))
    monkeypatch.chdir(sandbox)


def hook(event=PROMPT, *options, code=0):
    sent = event if isinstance(event, bytes) else json.dumps(event)
    result = CliRunner().invoke(main, ["hook", *options], input=sent, catch_exceptions=False)
    assert (result.exit_code, result.stdout) == (code, ""), result.output
    assert result.stderr.count("\n") <= 1  # Claude Code shows only the first line.
    return result.stderr


def settings(*options):
    return json.loads(CliRunner().invoke(main, ["hook", "--print-settings", *options]).stdout)


def as_claude_code(command, cwd):
    return subprocess.run(
        command, shell=True, cwd=cwd, input=json.dumps(PROMPT), capture_output=True, text=True
    )


def installed(*options):
    return settings(*options)["hooks"]["UserPromptSubmit"][0]["hooks"][0]["command"]


def test_what_a_prompt_and_a_tool_did_can_be_undone(root, workspace):
    assert hook(PROMPT) == ""
    (root / "app.py").write_text("two")
    assert hook(TOOL) == ""
    (root / "app.py").unlink()
    tool, prompt = workspace.list()
    assert (prompt.label, tool.label) == ("before a prompt", "before Bash toolu_01A")
    assert prompt.run == tool.run == PROMPT["session_id"]
    for checkpoint, text in ((tool, "two"), (prompt, "one")):
        workspace.restore(checkpoint.id)
        assert (root / "app.py").read_text() == text
    stored = [path.read_bytes() for path in store_of(workspace).rglob("*") if path.is_file()]
    assert b"one" in stored
    assert not any(b"swordfish" in content for content in stored)


def test_the_project_is_preferred_to_where_claude_has_gone(root, workspace, monkeypatch):
    (root / "src").mkdir()
    hook(TOOL | {"cwd": str(root / "src")})
    assert (len(workspace.list()), Workspace(root / "src").list()) == (1, [])
    monkeypatch.setenv("CLAUDE_PROJECT_DIR", "")
    hook(TOOL | {"cwd": str(root / "src")})
    assert len(Workspace(root / "src").list()) == 1


def test_an_unchanged_tree_pushes_no_checkpoint_out(root, workspace, git):
    (root / ".gitignore").write_text("*.log")
    with closing(sqlite3.connect(root / "outbox.db")) as database:
        database.execute("CREATE TABLE outbox_actions (id)")
    git.commit()
    hook(PROMPT, "--max-checkpoints=2")
    (root / "app.py").write_text("two")
    hook(TOOL, "--max-checkpoints=2")
    useful = workspace.list()
    for event in (PROMPT, TOOL, PROMPT | {"session_id": "another"}):
        (root / "app.py").touch()
        (root / "test.log").write_text(str(event))
        hook(event, "--max-checkpoints=2")
    assert len(useful) == 2
    assert workspace.list() == useful


@pytest.mark.parametrize("flaw", ["old", "partial", "damaged"])
def test_a_checkpoint_that_would_not_serve_is_not_relied_on(root, workspace, flaw):
    earlier = Workspace(root, exclude=["app.py"] if flaw == "partial" else []).create()
    record = store_of(workspace) / "checkpoints" / earlier.id
    if flaw == "old":
        long_ago = (earlier.created_at - timedelta(days=29)).isoformat()
        record.write_text(json.dumps(json.loads(record.read_text()) | {"created_at": long_ago}))
    elif flaw == "damaged":
        record.write_text("{")
    hook()
    assert [(one.label, one.files) for one in workspace.list()][:1] == [("before a prompt", 1)]


def test_parallel_calls_take_one_checkpoint(workspace):
    assert at_once([lambda: hook(TOOL)] * 3) == [0, 0, 0]
    assert len(workspace.list()) == 1


@pytest.mark.parametrize(
    "event",
    [
        json.dumps(PROMPT).encode("utf-16"),
        json.dumps(PROMPT, indent=2).replace("\n", "\r\n").encode("utf-8-sig"),
        {"hook_event_name": "PreToolUse"},
        TOOL | {"session_id": 7, "tool_name": "\x1b[2J\ud800" * 999, "tool_use_id": None},
    ],
    ids=["utf-16", "bom and crlf", "bare", "odd names"],
)
def test_odd_input_still_gets_its_checkpoint(workspace, cli, root, event):
    hook(event)
    assert len(workspace.list()) == 1
    assert "\x1b" not in cli("list", "--root", root).stdout


@pytest.mark.parametrize(("choice", "code"), [((), 1), (("--fail-closed",), 2)])
@pytest.mark.parametrize(
    ("event", "options", "cause"),
    [
        (b"", (), "one JSON object"),
        (b"{} {}", (), "one JSON object"),
        (b'"swordfish"', (), "one JSON object"),
        (b'{"prompt": "swordfish', (), "not valid JSON"),
        (b"\xff\x00", (), "not UTF-8"),
        ({}, (), "no hook_event_name"),
        (PROMPT, ("--fial",), "No such option"),
        (PROMPT, ("extra",), "unexpected extra argument"),
        (PROMPT, ("--timeout", "soon"), "with its unit"),
        (PROMPT, ("--timeout", "0s"), "longer than zero"),
        (PROMPT, ("--before-tools",), "goes with --print-settings"),
        (PROMPT, ("--max-files", "0"), "files"),
        (PROMPT, ("--root", "../home"), "home folder"),
    ],
)
def test_a_failure_blocks_only_if_the_user_asked(event, options, cause, choice, code):
    message = hook(event, *options, *choice, code=code)
    assert cause in message
    assert "swordfish" not in message


def test_nor_does_a_wrong_environment_or_a_bug_block(root, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("OUTBOX_WORKSPACE_MAX_CHECKPOINTS", "many")
        assert "--max-checkpoints" in hook(code=1)
    monkeypatch.setattr(Workspace, "create", None)
    assert "TypeError" in hook(code=1)
    monkeypatch.delenv("CLAUDE_PROJECT_DIR")
    for cwd, cause in ((".", "absolute"), (None, "absolute"), (f"{root}/gone", "No such file")):
        assert cause in hook(PROMPT | {"cwd": cwd}, code=1)


def test_another_event_is_never_blocked(workspace):
    assert "Stop" in hook(PROMPT | {"hook_event_name": "Stop"}, "--fail-closed")
    assert workspace.list() == []


def test_it_gives_up_on_a_lock(root, workspace):
    workspace.create()
    (root / "app.py").write_text("two")
    with (store_of(workspace) / "lock").open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        assert "not done in 0.05s" in hook(PROMPT, "--timeout=50ms", "--fail-closed", code=2)
    hook()
    assert len(workspace.list()) == 2


@pytest.mark.parametrize(
    ("open_input", "cause"), [(os.pipe, b"not done in 0.2s"), (pty.openpty, b"--print-settings")]
)
def test_it_waits_neither_for_endless_input_nor_for_a_person(open_input, cause):
    ends = open_input()
    done = subprocess.run([*COMMAND, "--timeout=200ms"], stdin=ends[0], capture_output=True)
    for end in ends:
        os.close(end)
    assert (done.returncode, done.stdout) == (1, b"")
    assert cause in done.stderr


def test_the_printed_command_works_and_loads_no_database_library(root, workspace, monkeypatch):
    (root / "click.py").write_text("raise SystemExit(2)")
    (root / "Ana's $files").write_text("private")
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    done = as_claude_code(installed("--exclude", "Ana's $files"), root)
    assert (done.returncode, done.stdout) == (0, "")
    assert [checkpoint.files for checkpoint in workspace.list()] == [2]
    assert "outbox.workspace" in done.stderr
    assert not re.search("sqlalchemy|pydantic", done.stderr)


@pytest.mark.parametrize(("options", "code"), [((), 1), (("--fail-closed",), 2)])
def test_the_printed_command_keeps_the_choice_when_ours_cannot_start(root, options, code):
    uninstalled = installed(*options).replace(sys.executable, str(root / "gone"))
    too_old = installed(*options).replace(" hook ", " no-such-command ")
    assert [as_claude_code(one, root).returncode for one in (uninstalled, too_old)] == [code] * 2


def test_the_settings_are_those_that_the_docs_show():
    docs = (HERE.parents[1] / "docs/guides/workspace/claude-code.md").read_text()
    shown = re.search(r"--print-settings --before-tools\n(.*?)```", docs, re.DOTALL)[1]
    python = shlex.quote(sys.executable)
    assert settings("--before-tools") == json.loads(shown.replace("/path/to/python", python))
    [(event, [group])] = settings("--timeout=1m")["hooks"].items()
    assert (event, group["hooks"][0]["timeout"]) == ("UserPromptSubmit", 70)


def test_claude_code_is_told_to_block_on_its_own_timeout_only_if_the_user_asked():
    for options, expected in (((), None), (("--fail-closed",), "block")):
        events = settings("--before-tools", *options)["hooks"].values()
        assert [group["hooks"][0].get("onFailure") for [group] in events] == [expected] * 2


def test_every_tool_that_may_run_a_command_or_write_a_file_is_matched():
    matcher = settings("--before-tools")["hooks"]["PreToolUse"][0]["matcher"]
    writing = ["Bash", "PowerShell", "Monitor", "Edit", "Write", "NotebookEdit", "ExitWorktree"]
    writing += ["Workflow", "mcp__files__write_file", "mcp__files__Read", "ReadAndFix"]
    assert [tool for tool in ["Read", "Grep", *writing] if re.search(matcher, tool)] == writing


@pytest.mark.parametrize("place", ["project", "user"])
def test_installed_settings_with_gaps_are_reported_and_block_nothing(
    root, sandbox, workspace, place
):
    path = root / ".claude/settings.local.json"
    path = path if place == "project" else sandbox / "claude/settings.json"
    path.parent.mkdir()
    current = settings("--before-tools", "--fail-closed")
    earlier = json.loads(json.dumps(current).replace(', "onFailure": "block"', ""))
    earlier["hooks"]["PreToolUse"][0]["matcher"] = "Bash|Edit|MultiEdit|NotebookEdit|Write"
    path.write_text(json.dumps(earlier), "utf-8-sig")
    done = as_claude_code(installed("--fail-closed"), root)
    [(field, said)] = json.loads(done.stdout).items()
    assert (done.returncode, field, len(workspace.list())) == (0, "systemMessage", 1)
    assert (said.count(str(path)), said.count("onFailure"), said.count("matcher")) == (2, 1, 1)
    for quiet in (json.dumps(current), "{", "[]", '{"hooks": {"PreToolUse": [7]}}'):
        path.write_text(quiet)
        assert hook(PROMPT, "--fail-closed") == ""
