"""The worker that wakes a lane when PostgreSQL tells of an approval."""

from collections.abc import Callable

from relay.database import Database
from relay.database.hints import listen
from relay.worker import Worker


class HintWorker(Worker):
    def __init__(self, database: Database, on_hint: Callable[[str], None]) -> None:
        super().__init__()
        self._engine, self._on_hint = database.engine, on_hint

    async def run(self) -> None:
        await listen(self._engine, self._on_hint)
