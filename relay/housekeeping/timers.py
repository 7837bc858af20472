"""The daemon's timers: which job of housekeeping runs when."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial

import sqlalchemy as sa
from apscheduler.executors.asyncio import AsyncIOExecutor
from apscheduler.schedulers.asyncio import AsyncIOScheduler

from gate.triage.judge import Triage
from outbox.config.retention import Retention
from outbox.store.actions.traffic import forget_old_traffic
from outbox.store.queries.relays import HEARTBEAT
from relay.context import Context
from relay.housekeeping import search_index
from relay.housekeeping.heartbeat import Heartbeat
from relay.housekeeping.restore_watch import RestoreWatch
from relay.housekeeping.retention import Pass
from relay.housekeeping.run_retention import RunPass
from relay.housekeeping.seals import seal
from relay.housekeeping.sweeper import Sweeper
from relay.limits.breaker import probe_afresh
from relay.limits.rate import forget_rates

_HOUR = 3600
_SECONDS_TO_INDEX_IN_A_DRAIN = 10

# A job that is skipped because its last run is still waiting for the database is no news.
_scheduler_log = logging.getLogger("relay.scheduler")
_scheduler_log.setLevel(logging.ERROR)
# Nor is one that a stop cancels before it has begun. An executor's log is named after it.
_EXECUTOR = "outbox"
logging.getLogger(f"apscheduler.executors.{_EXECUTOR}").addFilter(
    lambda record: not (record.exc_info and record.exc_info[0] is asyncio.CancelledError)
)


class Housekeeping:
    def __init__(
        self,
        context: Context,
        heartbeat: Heartbeat,
        tokens_in_hand: Callable[[], Collection[str]],
        restore_watch: RestoreWatch,
        retention: Retention,
        triage: Triage,
    ) -> None:
        self._database = context.database
        self._relay = context.relay
        self._destinations = context.destinations
        self._heartbeat = heartbeat
        self._restore_watch = restore_watch
        self._retention = retention
        self._sweeper = Sweeper(context, tokens_in_hand, triage)
        self._index = partial(search_index.update, self._database, tokens_in_hand)
        self._seal = partial(seal, self._database, tokens_in_hand)
        self._scheduler = AsyncIOScheduler(
            timezone=UTC, logger=_scheduler_log, job_defaults={"misfire_grace_time": None}
        )

    async def prepare(self) -> None:
        await self._heartbeat.beat()
        await self._database.write(self._forget_old_settings)
        await self._sweeper.sweep_receivers()

    def start(self) -> None:
        self._scheduler.add_executor(AsyncIOExecutor(), _EXECUTOR)
        add_job = partial(self._scheduler.add_job, self._surviving, "interval", executor=_EXECUTOR)
        for job, seconds in (
            (self._heartbeat.beat, HEARTBEAT.total_seconds()),
            (self._sweeper.sweep_deadlines, 1),
            (self._sweeper.sweep_stopped_parents, 2),
            (self._sweeper.sweep_blocked, 2),
            (self._sweeper.sweep_parked, 2),
            (self._sweeper.sweep_misdirected, 10),
            (self._sweeper.sweep_receivers, 2),
            (self._sweeper.sweep_approvals, 10),
            (self._sweeper.sweep_lessons, 2),
            (self._restore_watch.look, 2),
            (self._index, 1),
            (self._seal, 5),
            (partial(search_index.purge, self._database), _HOUR),
        ):
            add_job([job], seconds=seconds)
        hourly = {"seconds": _HOUR, "next_run_time": datetime.now(UTC)}
        add_job([self._prune], **hourly)
        add_job([self._sweeper.sweep_keys], **hourly)
        add_job([partial(self._database.write, forget_old_traffic)], **hourly)
        self._scheduler.start()

    def stop(self) -> None:
        if self._scheduler.running:
            self._scheduler.shutdown()

    async def sweep_all(self) -> None:
        await self._sweeper.sweep_all()
        await self._index(_SECONDS_TO_INDEX_IN_A_DRAIN)
        await self._seal(wait=True)

    async def _surviving(self, job: Callable[[], Awaitable[object]]) -> None:
        # The scheduler cancels running jobs as it shuts down, and would log that as an error.
        with suppress(asyncio.CancelledError):
            try:
                await job()
            except Exception as error:
                await self._database.recover_from(error)

    async def _prune(self) -> None:
        sweep = Pass(self._retention, self._relay)
        if self._retention.actions:
            await self._seal(wait=True)
        while not sweep.is_over:
            whole, content = await self._database.read(sweep.find)
            if ids := [*whole, *content]:
                await self._database.write(partial(sweep.prune, ids=ids))
        if sweep.done.actions or sweep.done.contents:
            await search_index.purge(self._database)
        if self._retention.runs:
            runs = RunPass(self._retention.runs, self._relay)
            while not runs.is_over:
                await self._database.write(runs.prune)

    def _forget_old_settings(self, connection: sa.Connection) -> None:
        probe_afresh(connection, list(self._destinations))
        forget_rates(
            connection, [name for name, settings in self._destinations.items() if not settings.rate]
        )
