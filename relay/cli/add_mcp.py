"""The command that puts an MCP server behind the gate."""

import asyncio
import json
import os
import re
import sys
import tomllib
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

import click

from gate.upstream import JsonObject, UpstreamError
from outbox.adapters.core.extras import MissingExtra
from outbox.cli.options import chosen_path, config_option
from outbox.cli.prompts import choose, has_terminal
from outbox.cli.terminal import print_line
from outbox.config.loader import DEFAULT_PATH, Config
from outbox.errors import ConfigError
from outbox.plugins.destinations import Destinations
from outbox.plugins.proxy import ProxySetting
from outbox.system.entry_points import declared
from outbox.text.environment import check_references
from outbox.text.validation import suggestion
from relay.destinations.mcp.destination import McpDestination

Setting = str | Sequence[str] | dict[str, str]


@click.command()
@click.argument("name")
@click.argument("command", nargs=-1, metavar="[-- COMMAND...]")
@click.option("--url", help="The server's address, in place of a command.")
@click.option("--token-env", metavar="NAME", help="The variable that holds the URL's token.")
@click.option("--env", multiple=True, metavar="NAME=VALUE", help="Set this for it. Repeatable.")
@click.option(
    "--secret-env", multiple=True, metavar="NAME", help="Pass this variable on to it. Repeatable."
)
@click.option(
    "--pass-through", multiple=True, metavar="TOOL", help="Run this without review. Repeatable."
)
@click.option(
    "--pass-read-only", is_flag=True, help="Confirm the tools that call themselves read-only."
)
@config_option
def add_mcp(
    name: str,
    command: tuple[str, ...],
    url: str | None,
    token_env: str | None,
    env: tuple[str, ...],
    secret_env: tuple[str, ...],
    pass_through: tuple[str, ...],
    pass_read_only: bool,
    config_path: Path | None,
) -> None:
    """Add an MCP server as a destination, and print the line for its client.

    It starts the server to list its tools, and calls none. For example:

    outbox add-mcp git -- mcp-server-git
    """
    path = Path(chosen_path(config_path) or os.environ.get("OUTBOX_CONFIG") or DEFAULT_PATH)
    path = path.absolute()
    if not re.fullmatch(r"[A-Za-z0-9_-]{1,64}", name):
        raise ConfigError("NAME: use up to 64 letters, digits, - and _")
    if path.exists() and name in Config(path).destinations:
        raise ConfigError(f"{path} already has a destination named {name!r}")
    if not all("=" in pair for pair in env):
        raise ConfigError("--env: write NAME=VALUE, or use --secret-env NAME")
    settings: dict[str, Setting | None] = {
        "type": "mcp",
        "command": list(command),
        "cwd": str(Path.cwd()) if command and Path.cwd() != path.parent.resolve() else None,
        "env": dict(pair.split("=", 1) for pair in env),
        "secret_env": {variable: f"${{{variable}}}" for variable in secret_env},
        "url": url,
        "token": token_env and f"${{{token_env}}}",
        "timeout": "60s",  # as long as MCP clients usually wait
    }
    table = {setting: value for setting, value in settings.items() if value}
    check_references(table, path.parent, f"destinations.{name}")
    proxy = Config(path).proxies.installation if url and path.exists() else None
    tools = asyncio.run(_tools_of(name, table, proxy))
    table["pass_through"] = passed = _confirmed(tools, pass_through, pass_read_only, bool(command))
    if not path.exists():
        init = declared("outbox.commands")["init"].load()
        click.get_current_context().invoke(init, config_path=path, then="")
    _append(path, name, table)
    print_line(f"Added {name} to {path}. Of its {len(tools)} tools, {len(passed)} pass through.")
    print_line("Keep `outbox serve` running, and give your MCP client this in the server's place:")
    words = ["-m", "outbox", "mcp", "--config", str(path), "--destination", name]
    click.echo(json.dumps({"mcpServers": {name: {"command": sys.executable, "args": words}}}))
    if passed and (variables := [*secret_env, *filter(None, [token_env])]):
        print_line(f"For the tools that pass through, have the client set {', '.join(variables)}.")
    try:
        import_module("gate.mcp.server")
    except MissingExtra as problem:  # The client would show only that the server didn't start.
        print_line(f"That line won't work yet. {problem}")


async def _tools_of(name: str, table: dict[str, Setting], proxy: ProxySetting) -> list[JsonObject]:
    alone = Destinations({name: table}, proxy=proxy)
    alone.check_ready_to_send()
    server = alone[name]
    assert isinstance(server, McpDestination)
    try:
        async with server.connect(show_stderr=True) as upstream:
            return await upstream.tools()
    except UpstreamError as problem:
        raise ConfigError(f"{name}: {problem}") from None


def _confirmed(
    tools: list[JsonObject], named: Sequence[str], trusts: bool, is_program: bool
) -> list[str]:
    """The tools to pass through. A server's word alone is never enough."""
    names = [tool["name"] for tool in tools]
    for unknown in sorted(set(named) - set(names)):
        raise ConfigError(
            f"--pass-through: no tool is named {unknown!r}; {suggestion(unknown, names)}"
        )
    claimed = [tool["name"] for tool in tools if _says_read_only(tool)]
    if claimed and (trusts or not named):
        print_line("These tools call themselves read-only, which nothing can check:")
        for tool in claimed:
            print_line(f"  {tool}")
        if is_program:
            print_line("They would run in a second copy of the server, which shares no memory.")
        if not trusts:
            claimed = _chosen(claimed)
        named = [*named, *claimed]
    return list(dict.fromkeys(named))


def _chosen(claimed: list[str]) -> list[str]:
    if not has_terminal():
        print_line("They are held like the others until you list them in `pass_through`.")
        return []
    answer = choose("Let them run at once, with no review?", "yes", "no", "each in turn")
    if answer != "each":
        return claimed if answer == "yes" else []
    chosen = []
    for tool in claimed:
        print_line(tool)
        if choose("Let it run at once?", "yes", "no") == "yes":
            chosen.append(tool)
    return chosen


def _says_read_only(tool: JsonObject) -> bool:
    annotations = tool.get("annotations")
    # In the file, a name with `${` would be filled in from the environment.
    is_plain = "${" not in tool["name"] and tool["name"].isprintable()
    return is_plain and isinstance(annotations, dict) and annotations.get("readOnlyHint") is True


def _append(path: Path, name: str, table: dict[str, Setting]) -> None:
    lines = "".join(f"{setting} = {_as_toml(value)}\n" for setting, value in table.items())
    text = f"\n[destinations.{name}]\n{lines}"
    try:
        added = text.encode()
        tomllib.loads(path.read_text(encoding="utf-8-sig") + text)
        with path.open("ab") as file:
            file.write(added)
    except (ValueError, OSError) as problem:
        click.echo(text)
        raise ConfigError(f"{path} can't take this table, so add it yourself: {problem}") from None


def _as_toml(value: Setting) -> str:
    if isinstance(value, dict):
        pairs = (f"{_as_toml(name)} = {_as_toml(text)}" for name, text in value.items())
        return f"{{ {', '.join(pairs)} }}"
    return json.dumps(value, ensure_ascii=False)
