"""The worker that wakes a lane when PostgreSQL tells of an approval."""

from collections.abc import Callable

from relay.database import Database
from relay.database.hints import listen
from relay.worker import Worker


class HintWorker(Worker):
    def __init__(self, database: Database, channel: str, on_hint: Callable[[str], None]) -> None:
        super().__init__()
        self._engine, self._channel, self._on_hint = database.engine, channel, on_hint

    async def run(self) -> None:
        await listen(self._engine, self._channel, self._on_hint)
