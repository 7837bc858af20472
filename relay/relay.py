"""The daemon as an application embeds it."""

import asyncio
import logging
import os
from typing import Self

from outbox.config.loader import Config
from relay.daemon import Daemon
from relay.database import describe_safely

log = logging.getLogger("relay")


class Relay:
    """The daemon, on your own event loop. Any number of them can share one database.

    Await `run()`, or have it work in the background for the length of an `async with` block.
    Each one runs once.
    """

    def __init__(self, config: Config | str | os.PathLike[str] | None = None) -> None:
        self._daemon = Daemon(config if isinstance(config, Config) else Config(config))

    @property
    def name(self) -> str:
        """The relay's name, as events and `outbox status` show it."""
        return self._daemon.name

    async def run(self, *, drain: bool = False) -> None:
        """Work until `stop`; with `drain`, only until nothing is proposed, due or claimed."""
        await self._daemon.run(drain=drain)

    def stop(self) -> None:
        """Claim nothing more, and have `run` return within the grace period. From any thread."""
        self._daemon.stop()

    async def __aenter__(self) -> Self:
        """Start the relay. Fail here if the database is away or not migrated."""
        connected = asyncio.get_running_loop().create_future()
        running = asyncio.create_task(
            self._daemon.run(on_connected=lambda: connected.set_result(None))
        )
        try:
            await asyncio.wait([running, connected], return_when=asyncio.FIRST_COMPLETED)
        except asyncio.CancelledError:
            running.cancel()
            raise
        if running.done():
            running.result()
        running.add_done_callback(_report_failure)
        self._running = running
        return self

    async def __aexit__(self, *error: object) -> None:
        self.stop()
        await self._running


def _report_failure(running: asyncio.Task[None]) -> None:
    """Log a failure at once, since nobody awaits the task until the application shuts down."""
    if not running.cancelled() and isinstance(error := running.exception(), Exception):
        log.critical("the relay has stopped: %s", describe_safely(error))
