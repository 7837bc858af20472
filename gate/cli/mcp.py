"""The command that serves the outbox to an agent over MCP."""

import asyncio
import os
import socket
import sys
from typing import TextIO

import click
from click.core import ParameterSource

from gate.access.principal import Principal
from gate.authorized.gate import AuthorizedGate
from gate.gate import Gate
from gate.web.sockets import listen
from outbox.cli.options import configured
from outbox.cli.terminal import print_line
from outbox.config.inbox import local_address
from outbox.config.loader import Config
from outbox.errors import ConfigError
from outbox.store.connections.engines import reading
from outbox.text.validation import Model, Name, suggestion, validate


class _Caller(Model):
    agent: Name
    tenant: Name | None


@click.command()
@click.option("--agent", default="mcp", show_default=True, help="The agent's name, for rules.")
@click.option(
    "--tenant", help="Propose for this tenant, and see only its actions.  [default: no tenant]"
)
@click.option(
    "--destination", "offered", multiple=True, metavar="NAME", help="Offer only this. Repeatable."
)
@click.option("--http", is_flag=True, help="Serve streamable HTTP, to agents that have tokens.")
@click.option("--host", default="127.0.0.1", show_default=True, help="Where --http listens.")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8765, show_default=True, help="Its port."
)
@click.option(
    "--allow-host",
    "hosts",
    multiple=True,
    metavar="NAME",
    help="Another name by which clients reach --http. Repeatable.",
)
@configured
def mcp(
    config: Config,
    agent: str,
    tenant: str | None,
    offered: tuple[str, ...],
    http: bool,
    host: str,
    port: int,
    hosts: tuple[str, ...],
) -> None:
    """Serve MCP tools, on standard input and output or over HTTP.

    With them an agent calls the destinations' tools, proposes actions, and reads and cancels its
    own. None of them decides.
    """
    from gate.mcp.server import serve  # Here, since `outbox --help` must work without the extra.

    if http and _is_given("agent", "tenant"):
        raise ConfigError("with --http, each token names its agent and tenant; leave those out")
    if not http and _is_given("host", "port", "hosts"):
        raise ConfigError("--host, --port and --allow-host need --http")
    validate(_Caller, {"agent": agent, "tenant": tenant}, error=ConfigError)
    for name in offered:
        if name not in config.destinations:
            hint = suggestion(name, config.destinations)
            raise ConfigError(f"--destination: none is named {name!r}; {hint}")
    if not config.destinations:
        print_line(f"Warning: {config.path} has no destinations to propose to", err=True)
    wire = _take_stdout()
    config.load_plugins()
    with Gate(config) as gate:
        with reading(gate.engine):  # A wrong database is for the operator to hear of, now.
            pass
        destinations = tuple(dict.fromkeys(offered or config.destinations))
        if http:
            _serve_http(gate, destinations, host, port, hosts)
        else:
            authorized = AuthorizedGate(gate, Principal.agent(agent, tenant))
            asyncio.run(serve(authorized, destinations, wire))


def _is_given(*options: str) -> bool:
    source = click.get_current_context().get_parameter_source
    return any(source(option) != ParameterSource.DEFAULT for option in options)


def _serve_http(
    gate: Gate, destinations: tuple[str, ...], host: str, port: int, hosts: tuple[str, ...]
) -> None:
    from gate.mcp.http import PATH, serve_http

    with listen(host, port, "{}; choose with --host and --port") as listener:
        # Without it, each answer waits 40 ms between its head and its body.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        print_line(f"Serving {local_address(host, listener.getsockname()[1])}{PATH}", err=True)
        own = f"[{host}]" if ":" in host else host
        asyncio.run(serve_http(gate, destinations, listener, (own, *hosts)))


def _take_stdout() -> TextIO:
    """Reserve standard output for the protocol, and send what plugins print to standard error."""
    wire = os.fdopen(os.dup(sys.stdout.fileno()), "w", encoding="utf-8", newline="\n")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    return wire
