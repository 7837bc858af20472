"""The worker that posts notices."""

from collections.abc import Callable
from functools import partial

import sqlalchemy as sa

from gate.notices import audiences
from gate.notices.notifier import Notifier
from outbox.config.loader import Config
from outbox.config.notices import read_notices
from relay.database import Database
from relay.worker import Worker


def load_notifiers(config: Config) -> list[Notifier]:
    """A notifier for each `[[notices]]` table. Raises `ConfigError`."""
    tables = read_notices(config.settings.notices, config.policy, config.destinations)
    return [Notifier(config, audience) for audience in tables]


class NoticeWorker(Worker):
    def __init__(
        self, notifiers: list[Notifier], database: Database, on_posted: Callable[[str], None]
    ) -> None:
        """`on_posted` is told the name of a destination that may have new work."""
        super().__init__()
        self._notifiers, self._database = notifiers, database
        self._audiences = [notifier.audience for notifier in notifiers]
        self._on_posted = on_posted
        self.due = audiences.due(self._audiences) if self._audiences else None

    def keep_audiences(self, connection: sa.Connection) -> None:
        audiences.keep(connection, self._audiences, is_starting=False)

    async def prepare(self) -> None:
        await self._database.write(partial(audiences.keep, ours=self._audiences, is_starting=True))

    async def run(self) -> None:
        while await self._wake.wait():
            self._wake.clear()
            for notifier in self._notifiers:
                try:
                    if await self._database.write(notifier.take_turn):
                        self._on_posted(notifier.audience.destination)
                        self.offer()
                except Exception as error:  # The poll offers it again, and the others go on.
                    await self._database.recover_from(error)
