"""The daemon's timers: its heartbeat and its sweeps."""

import asyncio
import json
import logging
import math
import time
from collections.abc import Awaitable, Callable, Collection, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial

import sqlalchemy as sa
from apscheduler.executors.asyncio import AsyncIOExecutor
from apscheduler.schedulers.asyncio import AsyncIOScheduler

from gate.policy.versions import NEWEST
from gate.triage.judge import Triage
from outbox.config.retention import Retention
from outbox.plugins.destination import Destination
from outbox.store.actions.parking import count_resumes, is_any_left_parked, unpark
from outbox.store.actions.pauses import Scope
from outbox.store.actions.traffic import forget_old_traffic
from outbox.store.erasure.runs import erase_ended_runs
from outbox.store.erasure.sqlite import purge_index
from outbox.store.queries.relays import HEARTBEAT, destinations_known, receivers_served
from outbox.store.schema.tables import relays
from outbox.store.search import index
from outbox.store.sql.dialect import now, upsert
from relay.context import Context
from relay.housekeeping import sweeps
from relay.housekeeping.restore_watch import RestoreWatch
from relay.housekeeping.retention import Pass
from relay.housekeeping.run_retention import RunPass
from relay.limits.breaker import probe_afresh
from relay.limits.rate import forget_rates

_REMEMBER_RELAYS = timedelta(days=7)
_SECONDS_BETWEEN_BATCHES = 0.1  # SQLite's other writers poll for their turn.
_PRUNE_EVERY = timedelta(hours=1)
# While there are attempts under way, indexing rests this many times as long as it works.
_REST_FROM_INDEXING = 30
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
        hooks: Collection[str],
        tokens_in_hand: Callable[[], Collection[str]],
        with_each_beat: Callable[[sa.Connection], None],
        restore_watch: RestoreWatch,
        retention: Retention,
        triage: Triage,
    ) -> None:
        self._triage = triage
        self._served: dict[str, set[str]] = {}
        self._resumes: int | None = None
        self._restore_watch = restore_watch
        self._retention = retention
        self._database = context.database
        self._relay = context.relay
        self._destinations = context.destinations
        self._hooks = hooks
        self._tokens_in_hand = tokens_in_hand
        self._with_each_beat = with_each_beat
        self._scheduler = AsyncIOScheduler(
            timezone=UTC, logger=_scheduler_log, job_defaults={"misfire_grace_time": None}
        )

    async def prepare(self) -> None:
        await self._beat()
        await self._database.write(self._forget_old_settings)
        await self._sweep_receivers()

    def start(self) -> None:
        self._scheduler.add_executor(AsyncIOExecutor(), _EXECUTOR)
        add_job = partial(self._scheduler.add_job, self._surviving, "interval", executor=_EXECUTOR)
        for job, seconds in (
            (self._beat, HEARTBEAT.total_seconds()),
            (self._sweep_deadlines, 1),
            (self._sweep_stopped_parents, 2),
            (self._sweep_blocked, 2),
            (self._sweep_parked, 2),
            (self._sweep_misdirected, 10),
            (self._sweep_receivers, 2),
            (self._sweep_approvals, 10),
            (self._restore_watch.look, 2),
            (self._index, 1),
            (self._purge_index, _PRUNE_EVERY.total_seconds()),
        ):
            add_job([job], seconds=seconds)
        hourly = {"seconds": _PRUNE_EVERY.total_seconds(), "next_run_time": datetime.now(UTC)}
        add_job([self._prune], **hourly)
        add_job([self._sweep_keys], **hourly)
        add_job([partial(self._database.write, forget_old_traffic)], **hourly)
        self._scheduler.start()

    def stop(self) -> None:
        if self._scheduler.running:
            self._scheduler.shutdown()

    async def sweep_all(self) -> None:
        await self._sweep_deadlines()
        await self._sweep_misdirected()
        await self._sweep_stopped_parents()
        await self._sweep_blocked()
        await self._sweep_parked()
        await self._sweep_keys()
        await self._sweep_approvals()
        await self._index(_SECONDS_TO_INDEX_IN_A_DRAIN)

    async def record_beat(self, *, policy_differs: bool = False) -> None:
        await self._database.write(partial(self._record_beat, policy_differs=policy_differs))

    async def sign_off(self) -> None:
        await self._database.write(self._record_stop)

    async def _surviving(self, job: Callable[[], Awaitable[object]]) -> None:
        # The scheduler cancels running jobs as it shuts down, and would log that as an error.
        with suppress(asyncio.CancelledError):
            try:
                await job()
            except Exception as error:
                await self._database.recover_from(error)

    async def _sweep_deadlines(self) -> None:
        lapsed = sweeps.lapsed_claims(self._destinations, self._tokens_in_hand())
        await self._sweep(lapsed, sweeps.expired(self._relay))

    async def _sweep_stopped_parents(self) -> None:
        await self._sweep(sweeps.children_of_stopped(self._relay))

    async def _sweep_blocked(self) -> None:
        await self._sweep(sweeps.unblocked())

    async def _sweep_misdirected(self) -> None:
        known = await self._database.read(destinations_known)
        await self._sweep(sweeps.misdirected(self._relay, {*known, *self._destinations}))

    async def _sweep_keys(self) -> None:
        """Seldom, since it reads all that was cancelled or has expired."""
        known = await self._database.read(destinations_known)
        await self._sweep(sweeps.misdirected_keys({*known, *self._destinations}))

    async def _sweep_parked(self) -> None:
        """Only after a resume, since it reads all that is parked."""
        resumes = await self._database.read(count_resumes)
        while resumes != self._resumes:
            if not await self._database.read(is_any_left_parked):
                self._resumes = resumes
            elif not await self._database.write(partial(unpark, scope=Scope())):
                return  # They are locked, so the next sweep tries again.

    async def _sweep_approvals(self) -> None:
        def as_of_now(connection: sa.Connection) -> sweeps.Sweep:
            moment, version = connection.execute(sa.select(now(), NEWEST.scalar_subquery())).one()
            policy = self._triage.policy_at(connection, version or 0)
            return sweeps.lapsed_approvals(moment - policy.text.approvals_last)

        await self._sweep(await self._database.read(as_of_now))

    async def _sweep_receivers(self) -> None:
        """Sweep repointed actions, but only as relays come or go, since it reads all that waits."""
        served = await self._database.read(receivers_served)
        for name, destination in self._destinations.items():
            if isinstance(destination, Destination):
                receivers = served[name] | {destination.fingerprint}
                if receivers != self._served.get(name):
                    await self._sweep(sweeps.repointed(name, receivers))
                    self._served[name] = receivers

    async def _sweep(self, *together: sweeps.Sweep) -> None:
        """Run these sweeps until they find nothing that can be changed now."""

        def find(connection: sa.Connection) -> list[Sequence[str]]:
            return [sweep.find(connection) for sweep in together]

        database, has_changed = self._database, True
        while has_changed:
            found = await database.read(find)
            has_changed = False
            for sweep, ids in zip(together, found, strict=True):
                next_ids = ids
                while next_ids:  # Down a chain, with no new search for each stretch of it.
                    carry_out = partial(sweep.carry_out, relay=self._relay, ids=next_ids)
                    count, next_ids = await database.write(carry_out)
                    has_changed |= count > 0
                    if next_ids:
                        await asyncio.sleep(_SECONDS_BETWEEN_BATCHES)

    async def _index(self, seconds: float = math.inf) -> None:
        """List what has changed for the inbox's search, in the time that deliveries leave."""
        stop_at = time.monotonic() + seconds
        while time.monotonic() < stop_at and await self._database.read(index.has_work):
            began = time.monotonic()
            await self._database.write(index.list_batch)
            rest = _REST_FROM_INDEXING if self._tokens_in_hand() else 0.25
            await asyncio.sleep(min((time.monotonic() - began) * rest, 5))

    async def _purge_index(self) -> None:
        while await self._database.write(purge_index):
            await asyncio.sleep(_SECONDS_BETWEEN_BATCHES)

    async def _prune(self) -> None:
        sweep = Pass(self._retention, self._relay)
        while not sweep.is_over:
            whole, content = await self._database.read(sweep.find)
            if ids := [*whole, *content]:
                await self._database.write(partial(sweep.prune, ids=ids))
        if sweep.done.actions or sweep.done.contents:
            await self._purge_index()
        if self._retention.runs:
            runs = RunPass(self._retention.runs, self._relay)
            while not runs.is_over:
                await self._database.write(runs.prune)

    async def _beat(self) -> None:
        await self.record_beat()
        await self._database.write(self._with_each_beat)
        await self._database.write(erase_ended_runs)

    def _forget_old_settings(self, connection: sa.Connection) -> None:
        probe_afresh(connection, list(self._destinations))
        forget_rates(
            connection, [name for name, settings in self._destinations.items() if not settings.rate]
        )

    def _record_beat(self, connection: sa.Connection, policy_differs: bool) -> None:
        record = upsert(connection.dialect.name, relays).values(
            name=self._relay.name,
            destinations=json.dumps(list(self._destinations)),
            hooks=json.dumps(list(self._hooks)),
            receivers=json.dumps(self._destinations.receivers),
            policy_differs=policy_differs,
        )
        news = {"seen_at": now(), "policy_differs": policy_differs}
        connection.execute(record.on_conflict_do_update(index_elements=["name"], set_=news))

    def _record_stop(self, connection: sa.Connection) -> None:
        connection.execute(
            relays.update().where(relays.c.name == self._relay.name).values(stopped=True)
        )
        long_ago = connection.execute(sa.select(now())).scalar_one() - _REMEMBER_RELAYS
        connection.execute(relays.delete().where(relays.c.seen_at < long_ago))
