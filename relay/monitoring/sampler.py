"""The backlog as last read from the database, so that a scrape never waits for it."""

import asyncio
import logging
import time
from dataclasses import dataclass
from datetime import timedelta

import sqlalchemy as sa

from outbox.store.actions.pauses import Pause, list_pauses
from outbox.store.queries.counts import OUTSTANDING, StateCount, state_counts
from outbox.store.queries.relays import known_relays
from relay.database import Database, describe_safely
from relay.monitoring.backlog import HookBacklog, hook_backlogs, overdue
from relay.monitoring.vitals import Vitals

log = logging.getLogger("relay")

SAMPLE_SECONDS = 10.0
# A slow database is asked less often, so that reading takes a twentieth of the time at most.
_REST_PER_SECOND_SPENT = 19
_LONGEST_REST_SECONDS = 120


@dataclass(frozen=True, slots=True)
class Backlog:
    groups: list[StateCount]
    overdue: dict[str, timedelta]
    pauses: list[Pause]
    hooks: list[HookBacklog]
    relays: int
    read_at: float  # on the monotonic clock


def read_backlog(connection: sa.Connection) -> Backlog:
    """Read the backlog, without touching any finished action."""
    return Backlog(
        state_counts(connection, OUTSTANDING),
        overdue(connection),
        list_pauses(connection),
        hook_backlogs(connection),
        sum(relay.running for relay in known_relays(connection)),
        time.monotonic(),
    )


class Sampler:
    def __init__(self, url: sa.URL, vitals: Vitals) -> None:
        self._url = url
        self._vitals = vitals
        self.latest: Backlog | None = None
        self._is_failing = False

    async def run(self) -> None:
        while not self._vitals.has_started:
            await asyncio.sleep(0.05)
        # Its own connection, so that a slow count keeps no claim waiting.
        database = Database(self._url, read_only=True)
        try:
            while True:
                began = time.monotonic()
                await self._sample(database)
                rest = (time.monotonic() - began) * _REST_PER_SECOND_SPENT
                await asyncio.sleep(max(SAMPLE_SECONDS, min(rest, _LONGEST_REST_SECONDS)))
        finally:
            database.close()

    async def _sample(self, database: Database) -> None:
        try:
            self.latest, self._is_failing = await database.read(read_backlog), False
        except Exception as error:
            if not self._is_failing:
                log.warning("metrics: can't read the backlog: %s", describe_safely(error))
            self._is_failing = True
