"""The demo's reviewer, played by you in a browser."""

import signal
from pathlib import Path

import click

from gate import Gate
from gate.web.server import Server  # Private. Outside the demo, run `outbox serve`.
from relay import Relay

_INVITATION = """\
   That's you. Two refunds are waiting. Open this link, and approve, edit or reject them:

   {dana}

   Nobody approves their own edit alone. To be a colleague, open this one in a private window:

   {sam}

   Press Ctrl-C when you have seen enough, and the story goes on."""


async def you(gate: Gate, config: Path) -> None:
    """Serve the inbox, with a relay beside it that sends what you approve, until Ctrl-C."""
    server, links = Server(gate, "127.0.0.1", 0), {}
    for name in ("dana", "sam"):
        gate.add_reviewer(name, roles=["operator"], by="demo")
        links[name] = server.link(name, by="demo")
    before = signal.signal(signal.SIGINT, lambda *_: server.stop())
    try:
        async with Relay(config):
            click.echo(_INVITATION.format(**links))
            await server.run()
    finally:
        signal.signal(signal.SIGINT, before)
    click.echo()
