"""`outbox mcp` between the official clients and real servers."""

import asyncio
import json
import re
import shutil
import subprocess
import sys
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

import httpx2
import pytest
from mcp import Client, MCPError, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client
from pydantic import BaseModel

from tests.destinations.mcp.calls import MCP, SCRIPTED
from tests.support.inside.gateway import as_meant, inlined
from tests.support.node import MODULES, node_command
from tests.support.programs import on_postgresql, on_sqlite, require
from tests.support.separated import separated
from tests.support.waiting import eventually
from tests.tools.in_process import before_calls_wait, gateway_server, stop_calls_waiting

GIT = MCP | {"command": [sys.executable, "-m", "mcp_server_git"]}
OURS = {"action_status", "list_actions", "cancel_action", "revise_call"}
STUMBLE = "tests.tools.shop:stumble"
TENANTS = """
from outbox import tenant_settings

@tenant_settings("notes")
def settings(tenant):
    return {}
"""
FUNCTIONS = """
def action_status(order: int) -> dict:
    return {"order": order}

def greet(name: str) -> str:
    return f"Hello, {name}"
"""


def node_server(name, *arguments, **settings):
    node = require(MODULES.is_dir() and shutil.which("node"), "npm")
    script = MODULES / f"@modelcontextprotocol/server-{name}/dist/index.js"
    return MCP | {"command": [node, str(script), *map(str, arguments)], **settings}


def approving(*tools):
    return [{"when": f"payload.tool in {list(tools)}", "then": "approve"}]


def over_stdio(site, *options, environment=None, **settings):
    words = ["-m", "outbox", "--config", str(site.config), "mcp", *options]
    server = StdioServerParameters(command=sys.executable, args=words, env=environment)
    return Client(server, **settings)


@asynccontextmanager
async def in_process(site, agent="mcp"):
    async with gateway_server(site.gate, agent) as server, Client(server) as client:
        await client.list_tools()
        yield client


@contextmanager
def relay_at_work(site, *, has_listed=True):
    """Until a relay has started, a call is answered at once, with no result."""
    table = "outbox_tool_lists" if has_listed else "outbox_relays"
    with site.running():
        eventually(lambda: site.sql(f"SELECT 1 FROM {table}"))
        yield


def tell(site, story):
    """Run the story beside a relay that has listed its tools."""

    async def session():
        async with in_process(site) as client:
            await story(client)

    with relay_at_work(site):
        asyncio.run(session())


@asynccontextmanager
async def over_http(url, token):
    http = httpx2.AsyncClient(headers={"Authorization": f"Bearer {token}"}, timeout=60)
    async with http, Client(streamable_http_client(url, http_client=http)) as client:
        yield client


def serve_http(site):
    process = site.spawn("mcp", "--http", "--port", "0")
    return process, eventually(lambda: re.search(r"http://\S+", process.log.read_text()))[0]


def new_token(site, *options):
    return re.search(r"outbox_\w+_\S+", site.cli("token", "create", *options).stdout)[0]


async def names(client):
    return {tool.name for tool in (await client.list_tools(cache_mode="refresh")).tools}


def text(result):
    return " ".join(part.text for part in result.content)


def action_of(site, result):
    return site.box.get(result.meta["outbox/action"]["id"])


async def until(condition):
    return await asyncio.to_thread(eventually, condition)


class Repository:
    def __init__(self, folder):
        self.folder, self.at = folder, {"repo_path": str(folder)}
        folder.mkdir()
        self.git("init", "--quiet")
        self.git("config", "user.name", "Ana")
        self.git("config", "user.email", "ana@example.com")
        self.git("commit", "--allow-empty", "-m", "first")
        (folder / "a.txt").write_text("a")

    def git(self, *words):
        return subprocess.check_output(["git", *words], cwd=self.folder, text=True)

    @property
    def commits(self):
        return self.git("log", "--format=%s").split()


@pytest.fixture
def repository(site):
    return Repository(site.folder / "repository")


@on_sqlite
def test_git_is_gated_under_its_own_names_from_the_first_start(site, repository):
    git = GIT | {"pass_through": ["git_status"]}
    site.configure(destinations={"git": git}, rules=approving("git_add", "git_create_branch"))

    async def story(client):
        def call(tool, **given):
            return client.call_tool(tool, repository.at | given)

        assert await names(client) > {"git_status", "git_commit", *OURS}  # No relay has ever run.
        assert "a.txt" in text(await call("git_status"))
        site.gate.pause(by="ana", agent="mcp")
        assert "has paused agent 'mcp'" in text(await call("git_status"))
        site.gate.resume(by="ana", agent="mcp")
        assert "'message' is a required" in text(await call("git_commit"))
        assert site.box.list() == []

        with site.running():
            await until(lambda: site.sql("SELECT 1 FROM outbox_tool_lists"))
            added, held, behind = await asyncio.gather(
                call("git_add", files='["a.txt"]'),
                call("git_commit", message="1"),
                call("git_create_branch", branch_name="next"),
            )
            assert (added.is_error, text(added)) == (False, "Files staged successfully")
            assert held.is_error
            assert "has NOT happened yet" in text(held)
            commit = action_of(site, held)
            assert behind.is_error
            assert f"this earlier one: Action {commit.id}" in text(behind)
            again = await call("git_create_branch", branch_name="next")
            assert action_of(site, again).id == action_of(site, behind).id

            site.gate.request_changes(commit, by="ana", reason="Say more")
            status = await client.call_tool("action_status", {"action": commit.id})
            assert "use revise_call" in text(status)
            revision = {"action": commit.id, "arguments": repository.at | {"message": "more"}}
            for _ in range(2):
                revised = action_of(site, await client.call_tool("revise_call", revision))
                assert (revised.id, revised.revision) == (commit.id, 2)
            assert repository.commits == ["first"]
            site.gate.approve(revised, by="ana")
            await asyncio.to_thread(site.reaches, action_of(site, behind), "delivered")
            status = await client.call_tool("action_status", {"action": commit.key})
            assert "committed successfully" in text(status)

    async def session():
        async with over_stdio(site) as client:
            await story(client)

    asyncio.run(session())
    assert repository.git("log", "--format=%s", "next").split() == ["more", "first"]


@on_sqlite
def test_a_gateway_killed_during_a_call_leaves_one_commit(site, repository, monkeypatch):
    site.configure(destinations={"git": GIT | {"pass_through": ["git_log"]}})
    hook, entered, go = (repository.folder / f".git/{n}" for n in ("hooks/pre-commit", "in", "go"))
    hook.write_text(f"#!/bin/sh\ntouch {entered}\nuntil [ -e {go} ]; do sleep 0.05; done\n")
    hook.chmod(0o755)
    repository.git("add", "a.txt")
    token = new_token(site, "--agent", "bot")
    doomed, url = serve_http(site)

    async def commit(connection):
        async with connection as client:
            return await client.call_tool("git_commit", repository.at | {"message": "once"})

    async def story():
        lost = asyncio.create_task(commit(over_http(url, token)))
        await until(entered.exists)
        doomed.kill()
        assert isinstance((await asyncio.gather(lost, return_exceptions=True))[0], Exception)
        with monkeypatch.context() as patch:
            stop_calls_waiting(patch)
            async with in_process(site, "bot") as client:
                log = await client.call_tool("git_log", repository.at)
                assert "was still under way" in log.content[-1].text
            return await commit(in_process(site, "bot"))

    with relay_at_work(site):
        try:
            reissued = asyncio.run(story())
        finally:
            go.touch()
        assert reissued.is_error
        assert "MAY OR MAY NOT have happened" in text(reissued)
        site.reaches(action_of(site, reissued), "delivered")
        late = asyncio.run(commit(in_process(site, "bot")))
        assert late.is_error
        assert "may repeat an earlier action" in text(late)
    assert (repository.commits, len(site.box.list())) == (["once", "first"], 2)


@on_sqlite
def test_a_function_that_raised_holds_up_later_calls_only_if_it_lost_touch(site):
    site.configure(destinations={"shop": {"type": "python", "functions": [STUMBLE]}})

    async def story(client):
        for how in ("raise", "file", "exit", "answer", "lazy", "cut off"):
            result = await client.call_tool("stumble", {"how": how})
            assert (result.is_error, action_of(site, result).state) == (True, "unknown")
            assert ("later calls go ahead" in text(result)) == (how != "cut off"), how
            assert "hunter22" not in text(result)
        behind = await client.call_tool("stumble", {"how": "behind"})
        assert "waits for this earlier one" in text(behind)

    tell(site, story)


def test_a_tools_error_is_told_as_it_came_and_reads_keep_their_place_among_writes(site):
    note = {"path": str(site.folder / "note")}
    (site.folder / "note").write_text("0")
    server = node_server("filesystem", site.folder, pass_through=["read_text_file"])
    site.configure(destinations={"files": server})

    async def story(client):
        def write(content):
            return client.call_tool("write_file", note | {"content": content})

        def read():
            return client.call_tool("read_text_file", note)

        edit = note | {"edits": [{"oldText": "absent", "newText": "x"}]}
        failed, again = [await client.call_tool("edit_file", edit) for _ in range(2)]
        action = action_of(site, failed)
        assert (failed.is_error, action.state) == (True, "unknown")
        assert failed.content[0].text == "Could not find exact match for edit:\nabsent"
        assert "MAY OR MAY NOT" in failed.content[1].text
        assert (action_of(site, again).id, again.content[0]) == (action.id, failed.content[0])
        assert "nothing was done a second time" in text(again)

        failing = client.call_tool("edit_file", edit)
        results = await asyncio.gather(read(), write("1"), read(), failing, write("2"), read())
        assert [place for place, result in enumerate(results) if result.is_error] == [3]
        assert [text(results[place]) for place in (0, 2, 5)] == ["0", "1", "2"]

    tell(site, story)


@on_sqlite
def test_a_result_says_if_its_call_was_edited_or_it_breaks_its_schema(site, monkeypatch):
    (site.folder / "output").write_text(json.dumps({"type": "object", "required": ["id"]}))
    site.configure(destinations={"server": MCP | {"command": SCRIPTED}})

    def answering(**result):
        return {"how": "answer", "result": {"content": [{"type": "text", "text": "Ok"}], **result}}

    async def story(client):
        for broken in (answering(), answering(structuredContent={"name": 1})):
            result = await client.call_tool("act", broken)
            assert (result.is_error, result.structured_content) == (True, None)
            assert text(result).startswith("This call has happened.")

        site.gate.pause(by="ana", destination="server")
        asked, edited = (answering(structuredContent={"id": id}) for id in (1, 2))
        held = action_of(site, await client.call_tool("act", asked))
        site.gate.edit(held, {"arguments": edited}, by="ana")
        before_calls_wait(monkeypatch, lambda: site.gate.resume(by="ana", destination="server"))
        result = await client.call_tool("act", asked)
        assert (action_of(site, result).id, result.structured_content) == (held.id, {"id": 2})
        assert (result.is_error, result.content[0].text) == (False, "Ok")
        assert '"ana" edited it' in result.content[1].text

    tell(site, story)


@on_sqlite
def test_a_duplicate_shows_nothing_of_another_agents_original(site):
    site.configure(destinations={"server": MCP | {"command": SCRIPTED}})

    async def story(client):
        async with in_process(site, "other") as other:
            theirs = action_of(site, await other.call_tool("act", {"how": "well"}))
        await client.call_tool("act", {"how": "well"})
        repeat = action_of(site, await client.call_tool("act", {"how": "well"}))
        site.gate.mark_duplicate(repeat, of=theirs, by="ana")
        status = await client.call_tool("action_status", {"action": repeat.id})
        listed = await client.call_tool("list_actions", {})
        assert repeat.id in text(status)
        assert "It returned" not in text(status)
        assert theirs.id not in status.model_dump_json() + listed.model_dump_json()

    tell(site, story)


@on_sqlite
def test_over_http_a_token_is_one_agent_of_one_tenant(site):
    (files := site.folder / "files").mkdir()
    server = node_server("filesystem", files, pass_through=["read_text_file"])
    settings = {"rules": approving("write_file"), "top": {"max_undecided_actions": 1}}
    site.configure(destinations={"files": server}, **settings)
    acme, globex = (new_token(site, "--agent", "bot", "--tenant", t) for t in ("acme", "globex"))
    site.gate.add_reviewer("ana", by="root")
    _, url = serve_http(site)
    calls = [
        ("write_file", {"path": f"{files}/a", "content": "[1]"}),
        ("read_text_file", {"path": f"{files}/a", "head": None, "tail": "1"}),
        ("create_directory", {"path": f"{files}/held"}),
        ("create_directory", {"path": f"{files}/one too many"}),
    ]
    command = node_command(Path(__file__).with_name("gateway_client.mjs"), site.folder)

    async def as_globex(theirs):
        async with over_http(url, globex) as client:
            assert "of yours" in text(await client.call_tool("action_status", {"action": theirs}))
            return await client.call_tool(*calls[0]), await client.call_tool(*calls[2])

    with relay_at_work(site):
        printed = subprocess.check_output([*command, url, acme, json.dumps(calls)], timeout=60)
        written, read, held, refused = json.loads(printed)
        assert "Successfully wrote" in written["structuredContent"]["content"]
        assert read["structuredContent"] == {"content": "[1]"}
        assert (held["isError"], "structuredContent" in held) == (True, False)
        assert "max_undecided_actions" in refused["content"][0]["text"]
        action = site.box.get(held["_meta"]["outbox/action"]["id"])
        assert (action.agent, action.tenant, action.state) == ("bot", "acme", "pending")
        written, held = asyncio.run(as_globex(action.id))
        assert (written.is_error, action_of(site, held).tenant) == (False, "globex")
    assert [path.name for path in files.iterdir()] == ["a"]

    def post(token, method="ping", params=None, **headers):
        message = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params or {}}
        headers |= {"Authorization": f"Bearer {token}"}
        return httpx2.post(url, json=message, headers=headers, trust_env=False)

    hello = {"protocolVersion": "2025-06-18", "capabilities": {}}
    opened = post(acme, "initialize", hello | {"clientInfo": {"name": "a", "version": "1"}})
    session = {"Mcp-Session-Id": opened.headers["mcp-session-id"]}
    assert post(acme, **session).status_code == 200
    assert post(globex, **session).status_code == 404
    assert post(acme, **session, Origin="https://shop.example").status_code == 403
    assert post(acme, **session, Host="shop.example").status_code == 421
    assert post(new_token(site, "--reviewer", "ana")).status_code == 403
    site.cli("token", "revoke", acme)
    assert post(acme, **session).status_code == post("wrong").status_code == 401


@on_sqlite
def test_over_http_the_log_says_why_a_token_could_not_be_checked(site):
    site.configure(destinations={"shop": {"type": "python", "functions": [STUMBLE]}})
    token = new_token(site, "--agent", "bot")
    process, url = serve_http(site)
    site.sql("ALTER TABLE outbox_tokens RENAME TO elsewhere")
    answer = httpx2.post(url, headers={"Authorization": f"Bearer {token}"}, trust_env=False)
    assert answer.status_code == 503
    assert "a token could not be checked: no such table" in process.log.read_text()
    assert token not in process.log.read_text()


@on_postgresql
@pytest.mark.usefixtures("plugins")
@pytest.mark.parametrize("mode", ["legacy", "auto"])
def test_without_credentials_a_tenant_gets_the_tools_from_its_first_call(site, mode, monkeypatch):
    monkeypatch.setenv("NOTES_SECRET", "only the relay has this")
    (site.folder / "tenants.py").write_text(TENANTS)
    store = {"MEMORY_FILE_PATH": str(site.folder / "notes.json")}
    notes = node_server("memory", env=store, secret_env={"KEY": "${NOTES_SECRET}"}, per_tenant=True)
    changed = asyncio.Event()

    async def hear(message):
        if getattr(message, "method", None) == "notifications/tools/list_changed":
            changed.set()

    async def first_call(client):
        result = await client.call_tool("call_notes", {"tool": "read_graph", "arguments": None})
        assert result.structured_content == {"entities": [], "relations": []}, text(result)

    async def story(url):
        settings = {"environment": {"OUTBOX_DATABASE_URL": url}, "message_handler": hear}
        async with over_stdio(site, "--tenant", "acme", mode=mode, **settings) as client:
            assert await names(client) == {"call_notes", *OURS}
            if mode == "legacy":
                await first_call(client)
                await asyncio.wait_for(changed.wait(), 60)
            else:
                async with client.listen(tools_list_changed=True) as changes:
                    await first_call(client)
                    await asyncio.wait_for(anext(aiter(changes)), 60)
            assert await names(client) > {"read_graph", *OURS}

    with separated(site):
        site.configure(destinations={"notes": notes}, top={"plugins": ["tenants"]})
        with relay_at_work(site, has_listed=False):
            asyncio.run(story(site.engine.url.render_as_string(hide_password=False)))


@on_sqlite
def test_no_server_keeps_a_name_that_another_has(site):
    servers = {name: node_server("filesystem", site.folder) for name in ("home", "work")}
    site.configure(destinations=servers)

    async def story():
        async with in_process(site) as client:
            offered = await names(client)
            assert {"home_write_file", "work_write_file"} < offered
            assert "write_file" not in offered
            return await client.call_tool("work_write_file", {"path": "a", "content": "a"})

    result = asyncio.run(story())
    assert result.is_error
    assert "no relay is running" in text(result)
    action = action_of(site, result)
    assert (action.destination, action.payload.tool) == ("work", "write_file")


@on_sqlite
@pytest.mark.usefixtures("plugins")
def test_functions_are_offered_too_and_a_revoked_token_hears_no_result(site, monkeypatch):
    (site.folder / "desk.py").write_text(FUNCTIONS)
    monkeypatch.syspath_prepend(site.folder)
    desk = {"type": "python", "functions": ["desk:action_status", "desk:greet"]}
    site.configure(destinations={"desk": desk})
    token, (_, url) = new_token(site, "--agent", "bot"), serve_http(site)

    async def story():
        async with over_http(url, token) as client:
            assert await names(client) == {"desk_action_status", "greet", *OURS}
            with site.running():
                await until(lambda: site.sql("SELECT 1 FROM outbox_tool_lists"))
                result = await client.call_tool("desk_action_status", {"order": "7"})
                assert result.structured_content == {"order": 7}
                assert text(await client.call_tool("greet", {"name": "7"})) == "Hello, 7"

            # With a heartbeat but no relay, the next call waits until another one has run.
            lasting = "'2100-01-01T00:00:00.000000+00:00'"
            site.sql(f"UPDATE outbox_relays SET stopped = false, seen_at = {lasting}")
            waiting = asyncio.create_task(client.call_tool("greet", {"name": "Ana"}))
            await until(lambda: site.count("proposed"))
            site.cli("token", "revoke", token)
            await asyncio.to_thread(site.drain)
            with pytest.raises(MCPError):
                await waiting

    asyncio.run(story())
    assert site.count("delivered") == 3


class Node(BaseModel):
    children: list["Node"] = []
    size: int = 0


class Arguments(BaseModel):
    note: str = ""
    either: str | list[int] = ""
    tree: Node | None = None
    counts: dict[str, int] = {}
    urgent: bool = False


@pytest.mark.parametrize("write", [dict, inlined])
@pytest.mark.parametrize(
    ("given", "meant"),
    [
        ({"tree": '{"children": [{"size": "2"}]}'}, {"tree": {"children": [{"size": 2}]}}),
        ({"tree": {"children": None}, "note": None}, {"tree": {}}),
        ({"urgent": "false", "tree": "null"}, {"urgent": False, "tree": None}),
        ({"note": "null", "either": "[1]", "unknown": "1", "tree": None}, None),
        ({"counts": {"a": None, "b": "NaN", "c": "true"}, "urgent": "1"}, None),
        ({"tree": '{"size": 1, "size": 2}', "counts": "[" * 5000}, None),
    ],
)
def test_only_what_a_schema_cannot_accept_is_read_another_way(write, given, meant):
    assert as_meant(write(Arguments.model_json_schema()), given) == (meant or given)


@on_sqlite
def test_a_call_that_spells_out_a_default_joins_the_one_that_did_not(site):
    tools = {"type": "python", "functions": ["tests.tools.shop:send_sms"]}
    site.configure(destinations={"tools": tools}, rules=[])

    async def story(client):
        for more in {}, {"urgent": False}:
            await client.call_tool("send_sms", {"ticket": 1, "text": "Hi", **more})

    tell(site, story)
    assert len(site.box.list()) == 1
