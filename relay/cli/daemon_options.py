"""The options by which a relay is watched: `--metrics` and `--log-format`."""

import re
import socket
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial

import click

from gate.web.sockets import listen
from outbox.cli.daemons import logging_as_json
from outbox.cli.log_formats import striking
from outbox.cli.options import Command
from outbox.config.loader import Config
from outbox.errors import ConfigError
from outbox.plugins.destination import Destination
from relay.http.redaction import redacted

Address = tuple[str, int]

_ADDRESS = re.compile(r"(?:\[(?P<v6>[^\]]+)\]:|(?P<host>[^:\[\]]+):)?(?P<port>[0-9]{1,5})")
# Striking a shorter one would take ordinary words out of the log, and so give it away.
_SHORTEST_SECRET = 8


def _parse_address(context: click.Context, _: click.Parameter, text: str | None) -> Address | None:
    if text is None:
        return None
    match = _ADDRESS.fullmatch(text)
    if not match or int(match["port"]) > 65_535:
        raise click.BadParameter("write PORT or HOST:PORT, such as 9464, 0.0.0.0:9464 or [::]:9464")
    return match["v6"] or match["host"] or "127.0.0.1", int(match["port"])


def watching_options(command: Command) -> Command:
    log_format = click.option(
        "--log-format", type=click.Choice(["text", "json"]), default="text", show_default=True
    )
    metrics = click.option(
        "--metrics",
        metavar="[HOST:]PORT",
        callback=_parse_address,
        help="Serve /metrics, /healthz, /readyz and /livez.  [default host: 127.0.0.1]",
    )
    return metrics(log_format(command))


@contextmanager
def watched(
    config: Config, metrics: Address | None, log_format: str
) -> Iterator[socket.socket | None]:
    """Set up the log, and give the socket for the metrics."""
    with ExitStack() as stack:
        secrets: list[str] = []
        strike = partial(redacted, secrets=secrets, may_be_cut=False)
        stack.enter_context(logging_as_json(strike) if log_format == "json" else striking(strike))
        config.load_plugins()  # Only now, since a plugin may log as it is imported.
        secrets += [secret for secret in _secrets(config) if len(secret) >= _SHORTEST_SECRET]
        yield stack.enter_context(listen(*metrics, "--metrics: {}")) if metrics else None


def _secrets(config: Config) -> Iterator[str]:
    yield config.database.password or ""
    for name in config.destinations:
        with suppress(ConfigError):  # The relay reports it as it starts.
            if isinstance(destination := config.destinations[name], Destination):
                yield from destination.secrets()
