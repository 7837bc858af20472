"""The `inbox` command."""

import asyncio
import logging
import shlex
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import click

from gate.access import sessions
from gate.access.principal import OPERATOR
from gate.access.quorum import person
from gate.access.reviewers import Reviewer, list_reviewers, save_reviewer
from gate.gate import Gate, operator
from outbox.cli.daemons import logging_to_stderr, stop_on_signals
from outbox.cli.options import as_option, configured
from outbox.cli.terminal import print_line
from outbox.config.inbox import is_loopback
from outbox.config.loader import Config
from outbox.model.actor import Actor
from outbox.store.connections.engines import writing
from outbox.text.durations import format_duration

if TYPE_CHECKING:
    from gate.web.server import Server


def inbox_options(command: Callable[..., Any]) -> Callable[..., Any]:
    for option in (
        as_option,
        click.option("--access-log", is_flag=True, help="Log each request, without its query."),
        click.option("--port", type=click.IntRange(0, 65_535), help="[default: 8650]"),
        click.option("--host", help="The address to listen on.  [default: 127.0.0.1]"),
    ):
        command = option(command)
    return command


@click.command()
@inbox_options
@configured
def inbox(config: Config, **options: Any) -> None:
    """Serve the review inbox and the HTTP API. The first run prints a link to sign in with."""

    async def run(server: "Server") -> None:
        stop_on_signals(server.stop, config.settings.relay.grace_for())
        await server.run()

    with listening(config, **options) as server:
        linked = config.inbox.address
        if config.settings.notices and not config.inbox.url and linked != server.address:
            print_line(f"Warning: notices link to {linked}. Set `url` under [inbox].", err=True)
        asyncio.run(run(server))


@contextmanager
def listening(
    config: Config, *, host: str | None, port: int | None, access_log: bool, by: str
) -> Iterator["Server"]:
    from gate.web.server import Server  # The other commands start faster without it.

    settings, user = config.inbox, operator(by)
    host, port = host or settings.host, settings.port if port is None else port
    with (
        Gate(config) as gate,
        logging_to_stderr("inbox", logging.INFO),
        logging_to_stderr("uvicorn", logging.WARNING),
    ):
        gate.reviewers()  # A database that isn't ready is reported before anything else.
        server = Server(gate, host, port, access_log=access_log)
        address = settings.url or server.address
        print_line(f"The inbox is at {address}/")
        if address != server.address:
            print_line(f"It listens on {server.address}")
        if not is_loopback(host) and not address.startswith("https:"):
            risk = "Warning: others can reach it, and plain HTTP shows them sessions and tokens."
            print_line(f"{risk} Put HTTPS in front, and set `url` under [inbox].", err=True)
        if not settings.oidc:
            _offer_a_way_in(gate, user, address)
        yield server


def _offer_a_way_in(gate: Gate, user: Actor, address: str) -> None:
    settings = gate.config.inbox
    elsewhere = [] if address == settings.address else ["--url", address]
    command = shlex.join(["outbox", "reviewer", "link", "NAME", *elsewhere])
    with writing(gate.engine) as connection:
        # Only once, since output often goes to a log that more people read than should get in.
        if sessions.has_let_anybody_in(connection):
            print_line(f"For a link to sign in with, run: {command}")
            return
        is_new = all(
            person(reviewer.name) != person(user.name) for reviewer in list_reviewers(connection)
        )
        if is_new:
            save_reviewer(connection, user, Reviewer(name=user.name, roles=(OPERATOR,)))
        secret = sessions.make_link(connection, user, user.name, settings.link_lasts)
    if is_new:
        print_line(f"Added {user.name} as a reviewer, with the role {OPERATOR}.")
    print_line(f"Sign in as {user.name} within {format_duration(settings.link_lasts)}:")
    print_line(f"  {sessions.link_url(address, secret)}")
    print_line(f"The link works once. For another, run: {command}")
