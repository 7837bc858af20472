"""Setting an MCP server up: its table, `add-mcp`, `doctor`, tenants and the kit."""

import json
import subprocess
import sys
import tomllib

import pytest

from outbox import ConfigError, OutboxError, ToolCall, tenant_settings
from relay.testing import Kit
from tests.destinations.mcp.calls import SCRIPTED, call, configure
from tests.support.inside.tools import Destinations
from tests.support.programs import on_sqlite

URL = {"url": "http://127.0.0.1/mcp"}
COMMAND = {"command": ["server"], "secret_env": {"TOKEN": "ours"}}


def built(**table):
    return Destinations({"server": {"type": "mcp", **table}})["server"]


@pytest.mark.parametrize(
    ("table", "problem"),
    [
        ({}, "either command or url"),
        (URL | COMMAND, "either command or url"),
        (URL | {"env": {"A": "b"}}, "env: needs command"),
        (COMMAND | {"env": {"GITHUB_TOKEN": "a"}}, "belongs in secret_env"),
        (URL | {"headers": {"Authorization": "a"}}, "belongs in secret_headers"),
        (URL | {"client_id": "a"}, "token_url: required"),
        (URL | {"dedupe_window": "1h"}, "no key"),
    ],
)
def test_a_wrong_table_is_refused_by_name(table, problem):
    with pytest.raises(ConfigError, match=problem):
        built(**table)


def test_an_approval_binds_all_that_chooses_the_receiver_and_no_secret():
    others = [{"command": ["server", "-x"]}, {"cwd": "a"}, {"env": {"A": "b"}}, {"account": "a"}]
    same = [{}, {"secret_env": {"TOKEN": "new"}}, {"pass_through": ["a"]}]
    assert len({built(**COMMAND | change).fingerprint for change in same}) == 1
    assert len({built(**COMMAND | change).fingerprint for change in same + others}) == 5


@pytest.mark.parametrize(
    "own", [{"command": ["other"]}, {"cwd": "a"}, {"env": {"NODE_OPTIONS": "a"}}, URL]
)
def test_a_tenant_gives_its_own_secret_and_never_chooses_what_runs(plugins, own):
    tenant_settings("server")({"good": {"secret_env": {"TOKEN": "its"}}, "bad": own}.get)
    found = Destinations({"server": {"type": "mcp", "per_tenant": True, **COMMAND}})
    assert list(found.resolve("server", "good").secrets()) == ["its"]
    with pytest.raises(OutboxError, match=next(iter(own))):
        found.resolve("server", "bad")


@on_sqlite
def test_one_command_adds_a_server_and_passes_through_only_what_is_confirmed(site):
    said = site.cli("add-mcp", "held", "--", "mcp-server-git").stdout
    site.cli("add-mcp", "git", "--pass-read-only", "--env", 'A="ü"', "--", "mcp-server-git")
    tables = tomllib.loads(before := site.config.read_text())["destinations"]
    assert "  git_status\n" in said
    assert tables["held"]["pass_through"] == []
    assert {"git_status", "git_commit"} & set(tables["git"]["pass_through"]) == {"git_status"}
    assert tables["git"]["env"] == {"A": '"ü"'}
    client = json.loads(said.splitlines()[-1])["mcpServers"]["held"]
    assert client["args"][-4:] == ["--config", str(site.config), "--destination", "held"]
    assert "already has" in site.cli("add-mcp", "git", "--", "other", code=2).stderr
    assert "no program" in site.cli("add-mcp", "new", "--", "./missing", code=2).stderr
    assert site.config.read_text() == before


def test_in_a_fresh_folder_it_gives_only_its_own_next_step(tmp_path):
    command = [sys.executable, "-m", "outbox", "add-mcp", "git", "--", "mcp-server-git"]
    said = subprocess.check_output(command, cwd=tmp_path, stdin=subprocess.DEVNULL, text=True)
    assert f"Wrote {tmp_path / 'outbox.toml'}.\nAdded git" in said


def test_it_says_when_the_clients_line_needs_the_extra(tmp_path):
    program = "import sys; sys.modules['mcp'] = None; from outbox.cli import main; main()"
    command = [sys.executable, "-c", program, "add-mcp", "git", "--", "mcp-server-git"]
    said = subprocess.check_output(command, cwd=tmp_path, stdin=subprocess.DEVNULL, text=True)
    assert said.endswith("pip install 'gated-outbox[mcp]'\n")


@on_sqlite
def test_doctor_finds_a_server_that_cannot_start_and_a_misspelt_tool(site):
    tables = {
        "ended": {"type": "mcp", "command": [sys.executable, "-c", "exit(3)"]},
        "typo": {"type": "mcp", "command": SCRIPTED, "pass_through": ["acts"]},
    }
    site.configure(destinations=tables)
    found = [one["message"] for one in site.cli_json("doctor", code=1) if one["check"] == "mcp"]
    assert found == [
        "destinations.ended: the server ended without answering, with status 3",
        "destinations.typo.pass_through: no tool is named 'acts'; did you mean 'act'?",
    ]


@on_sqlite
def test_the_relay_needs_no_sdk(site):
    configure(site, command=SCRIPTED)
    action = call(site, "act", how="well")
    program = "import sys; sys.modules['mcp'] = None; from outbox.cli import main; main()"
    words = ["--config", site.config, "relay", "--drain"]
    subprocess.run([sys.executable, "-c", program, *words], check=True)
    assert site.state(action) == "delivered"


@on_sqlite
def test_the_kit_starts_no_server(site, tmp_path_factory):
    configure(site, command=["./missing"])
    with Kit(tmp_path_factory.mktemp("kit"), config=site.config) as kit:
        with kit.engine.begin() as connection:
            action = kit.box.enqueue(connection, ToolCall(tool="a"), destination="server", key="a")
        kit.drain()
        assert kit.box.get(action).state == "delivered"
