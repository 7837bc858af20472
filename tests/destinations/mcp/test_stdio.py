"""MCP servers that the relay starts: real ones, and one that misbehaves."""

import json
import os
import shutil
import signal
import subprocess

import pytest

from outbox import ToolCall
from tests.destinations.mcp.calls import MCP, SCRIPTED, call, configure, ending, is_running
from tests.support.clock import end_rests, pass_time
from tests.support.inside.tools import line_of
from tests.support.node import MODULES
from tests.support.programs import on_sqlite, require
from tests.support.waiting import eventually

pytestmark = on_sqlite


def calls(site):
    file = site.folder / "calls"
    return [line.split() for line in file.read_text().splitlines()] if file.exists() else []


def error(code, message):
    return {"how": "answer", "error": {"code": code, "message": message}}


def test_the_servers_of_the_older_protocol_act_once_and_their_results_are_kept(site):
    require(MODULES.is_dir() and shutil.which("node"), "npm")
    memory, note = site.folder / "memory.jsonl", site.folder / "note.txt"
    tables = {
        "server": {"command": [str(MODULES / ".bin/mcp-server-filesystem"), "."]},
        "memory": {
            "command": [str(MODULES / ".bin/mcp-server-memory")],
            "env": {"MEMORY_FILE_PATH": str(memory)},
        },
    }
    site.configure(destinations={name: MCP | own for name, own in tables.items()})
    written = call(site, "write_file", path=str(note), content="Grüße")
    missing = call(site, "read_text_file", path=str(site.folder / "missing"))
    entities = [{"name": "Ada", "entityType": "person", "observations": []}]
    payload = ToolCall(tool="create_entities", arguments={"entities": entities})
    stored = site.propose(payload, destination="memory")
    site.drain()
    assert (site.state(written), note.read_text()) == ("delivered", "Grüße")
    assert site.box.get(stored).result.value["structuredContent"] == {"entities": entities}
    assert memory.read_text().count("Ada") == 1
    assert ending(site, missing) == ("unknown", "tool_error")
    assert "ENOENT" in site.box.get(missing).result.value["content"][0]["text"]


@pytest.mark.parametrize("victim", ["server", "relay"])
def test_a_kill_just_after_a_commit_leaves_one_commit_and_no_process(site, victim):
    def git(*words):
        return subprocess.check_output(["git", "-C", site.folder, *words], text=True)

    git("init", "-q")
    hook, pids = site.folder / ".git/hooks/post-commit", site.folder / "pids"
    hook.write_text(f"#!/bin/sh\necho $PPID $$ > {pids}.new; mv {pids}.new {pids}; sleep 170\n")
    hook.chmod(0o755)
    configure(site, command=["mcp-server-git"])
    git("add", "outbox.toml")
    commit = call(site, "git_commit", repo_path=str(site.folder), message="Once")
    relay = site.spawn("relay")
    eventually(pids.exists)
    server, grandchild = map(int, pids.read_text().split())
    os.kill(server if victim == "server" else relay.pid, signal.SIGKILL)
    eventually(lambda: not is_running(server) and not is_running(grandchild))
    if victim == "relay":
        pass_time(site, minutes=5)
        site.drain()
    site.reaches(commit, "unknown")
    assert git("rev-list", "--count", "HEAD") == "1\n"


def test_each_answer_proves_only_what_it_can(site, monkeypatch, capfd):
    monkeypatch.setenv("ITS_TOKEN", "hunter22")
    monkeypatch.setenv("OUR_TOKEN", "not for it")
    secret_env = {"API_TOKEN": "${ITS_TOKEN}"}
    configure(site, command=SCRIPTED, env={"MODE": "dry"}, secret_env=secret_env, concurrency=1)
    cases = [
        ({"how": "noise"}, ("delivered", None)),
        ({"how": "ask"}, ("delivered", None)),
        ({"how": "environment"}, ("delivered", None)),
        ({"how": "large", "size": 1_000_000}, ("delivered", None)),
        ({"how": "large", "size": 40_000_000}, ("unknown", "reply_too_large")),
        (error(-32602, "Unknown tool: act"), ("failed", "protocol_error")),
        (error(-32602, "Output validation error"), ("unknown", "tool_error")),
        (error(-32001, "Request timed out"), ("unknown", "protocol_error")),
        ({"how": "die"}, ("unknown", "server_ended")),
        ({"how": "answer", "result": None}, ("unknown", "unexpected_reply")),
        ({"how": "answer", "result": {"resultType": "task"}}, ("unknown", "call_unfinished")),
    ]
    actions = [call(site, "act", **arguments) for arguments, _ in cases]
    site.drain()
    assert [ending(site, action) for action in actions] == [expected for _, expected in cases]
    assert len(calls(site)) == len(cases)
    assert not any(is_running(pid) for pid in {pid for _, pid in calls(site)})
    asked, environment = (site.box.get(action).result.value for action in actions[1:3])
    assert json.loads(asked["content"][0]["text"]) == [False, False, False, True]
    environment = environment["structuredContent"]
    assert (environment["MODE"], environment["API_TOKEN"]) == ("dry", "***")
    assert not environment.keys() & {"ITS_TOKEN", "OUR_TOKEN"}
    assert "hunter22" not in capfd.readouterr().err


def test_only_a_call_that_may_still_be_running_holds_up_the_next(site):
    configure(site, command=SCRIPTED)
    failed = {"how": "answer", "result": {"content": [], "isError": True}}
    line = [failed, error(-32603, "No such row"), error(-32001, "Timed out"), {"how": "well"}]
    payloads = [ToolCall(tool="act", arguments=arguments) for arguments in line]
    actions = [
        site.propose(one, destination="server", ordering_key=line_of("bot", "server"))
        for one in payloads
    ]
    site.drain()
    assert [site.state(action) for action in actions] == ["unknown"] * 3 + ["approved"]
    assert actions[2].id in site.box.get(actions[3]).waiting_for


def test_a_tools_error_shows_that_its_server_has_recovered(site):
    configure(site, command=SCRIPTED, concurrency=1)
    for _ in range(5):
        call(site, "act", how="die")
    site.drain()
    assert site.sql("SELECT 1 FROM outbox_pauses")
    call(site, "act", **error(-32603, "No such row"))
    end_rests(site)
    site.drain()
    assert not site.sql("SELECT 1 FROM outbox_pauses")


def test_a_hung_server_is_replaced(site):
    configure(site, command=SCRIPTED, timeout="2s", retry=["0s"] * 20)  # A start may be slower.
    with site.running():
        assert site.reaches(call(site, "act", how="hang"), "unknown").result.error == "timeout"
        site.reaches(call(site, "act", how="well"), "delivered")
        (_, hung), (_, fresh) = calls(site)
        eventually(lambda: not is_running(hung))
        assert is_running(fresh)


def test_a_definition_that_changes_unannounced_is_not_called(site):
    when = "payload.tool == 'act' && payload.arguments.how == 'change'"
    rule = {"name": "changes", "when": when, "then": "approve"}
    configure(site, command=SCRIPTED, site_options={"rules": [rule]})
    with site.running():
        held = site.reaches(call(site, "act", how="well"), "pending")
        site.reaches(call(site, "act", how="change"), "delivered")
        site.cli("approve", held.id)
        site.reaches(held, "pending")
    assert [how for how, _ in calls(site)] == ["change"]


def test_a_server_that_cannot_start_is_no_doubt(site):
    program = site.folder / "server"
    program.symlink_to(SCRIPTED[0])
    configure(site, command=["./server", SCRIPTED[1]])
    with site.running():
        site.reaches(call(site, "act", how="die"), "unknown")
        program.unlink()
        action = call(site, "act", how="well")
        eventually(lambda: ending(site, action) == ("approved", "server_unavailable"))
    assert len(calls(site)) == 1
