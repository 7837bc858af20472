"""The notices' share of the daemon."""

import asyncio
from collections.abc import Callable
from functools import partial

import sqlalchemy as sa

from gate.notices import audiences
from gate.notices.notifier import Herald
from outbox.config.loader import Config
from outbox.config.notices import read_notices
from relay.database import Database


class Notifying:
    def __init__(self, config: Config, on_posted: Callable[[str], None]) -> None:
        """`on_posted` is told the name of a destination that may have new work."""
        self._audiences = read_notices(config.settings.notices, config.policy, config.destinations)
        self._heralds = [Herald(config, audience) for audience in self._audiences]
        self._on_posted = on_posted
        self._wake = asyncio.Event()
        self.due = audiences.due(self._audiences) if self._audiences else None

    def offer(self) -> None:
        self._wake.set()

    def keep_audiences(self, connection: sa.Connection) -> None:
        audiences.keep(connection, self._audiences, is_starting=False)

    async def prepare(self, database: Database) -> None:
        await database.write(partial(audiences.keep, ours=self._audiences, is_starting=True))

    async def run(self, database: Database) -> None:
        while await self._wake.wait():
            self._wake.clear()
            for herald in self._heralds:
                try:
                    if await database.write(herald.take_turn):
                        self._on_posted(herald.audience.destination)
                        self.offer()
                except Exception as error:  # The poll offers it again, and the others go on.
                    await database.recover_from(error)
