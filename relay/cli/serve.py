"""The `serve` command."""

from typing import Any

import click

from gate.cli.inbox import inbox_options, listening
from outbox.cli.options import configured
from outbox.config.loader import Config
from relay.cli.daemon_options import Address, watched, watching_options


@click.command()
@inbox_options
@watching_options
@configured
def serve(config: Config, metrics: Address | None, log_format: str, **options: Any) -> None:
    """Run the relay and the inbox in one process."""
    from relay.cli.process import run_with_inbox  # The other commands start faster without them.
    from relay.daemon import Daemon

    with watched(config, metrics, log_format) as listener:
        relay = Daemon(config)  # First, so that a missing secret doesn't cost the sign-in link.
        with listening(config, **options) as server:
            # So that notices link to where it really listens, whatever --host and --port said.
            address = config.inbox.url or server.address
            config.inbox = config.inbox.model_copy(update={"url": address})
            run_with_inbox(relay, server, config, listener)
