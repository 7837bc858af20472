"""The command that serves the outbox to an agent over MCP."""

import asyncio
import os
import sys
from typing import TextIO

import click

from gate.access.principal import Principal
from gate.authorized.gate import AuthorizedGate
from gate.gate import Gate
from outbox.cli.options import configured
from outbox.cli.terminal import print_line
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
@configured
def mcp(config: Config, agent: str, tenant: str | None, offered: tuple[str, ...]) -> None:
    """Serve MCP tools on standard input and output.

    With them an agent proposes actions, and reads and cancels its own. None of them decides.
    """
    from gate.mcp.server import serve  # Here, since `outbox --help` must work without the extra.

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
        authorized = AuthorizedGate(gate, Principal.agent(agent, tenant))
        asyncio.run(serve(authorized, offered or tuple(config.destinations), wire))


def _take_stdout() -> TextIO:
    """Reserve standard output for the protocol, and send what plugins print to standard error."""
    wire = os.fdopen(os.dup(sys.stdout.fileno()), "w", encoding="utf-8", newline="\n")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    return wire
