"""The relay as a whole: how it starts, finds work and stops."""

import asyncio
import logging
import os
import secrets
import socket
import threading
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Protocol

import sqlalchemy as sa

from gate.notices.post import TriageBeforeSending
from outbox.config.loader import Config
from outbox.errors import ConfigError, NotAllowed
from outbox.model.actor import Actor
from outbox.store.connections.restore_detection import refuse_copy
from outbox.store.schema.tables import installation
from outbox.store.schema.version import check_schema
from relay.context import Context
from relay.database import Database
from relay.database.hints import listen
from relay.delivery.lane import Lane
from relay.delivery.lookups import Lookups
from relay.hooks.jobs import untried_jobs
from relay.hooks.subscriptions import declare
from relay.hooks.workers import Caller, Hooks, loaded_hooks
from relay.housekeeping.restore_watch import RestoreWatch
from relay.housekeeping.timers import Housekeeping
from relay.http.pool import connection_pool
from relay.monitoring.vitals import Vitals
from relay.workers.notices import Notifying
from relay.workers.poll import Poll
from relay.workers.runs import Tending
from relay.workers.triage import TriageWorker

log = logging.getLogger("relay")

# How the grace period is spent: attempts may finish, then their results are recorded.
_SHARE_FOR_ATTEMPTS, _SHARE_FOR_RECORDING = 0.7, 0.2
_STANDBY_SECONDS = 1


class _Worker(Protocol):
    @property
    def is_idle(self) -> bool: ...


class Daemon:
    """Starts the workers, polls on their behalf, and winds them down."""

    def __init__(self, config: Config) -> None:
        self._config = config
        self._config.load_plugins()
        self._destinations = self._config.destinations
        self._destinations.check_ready_to_send()
        self._loaded_hooks = loaded_hooks()
        self._triaging = TriageWorker(self._config, self._offer_lane)
        self._notifying = Notifying(self._config, self._offer_lane)
        self._last_look = TriageBeforeSending(self._config)
        self.name = f"{socket.gethostname()}:{os.getpid()}:{secrets.token_hex(2)}"
        self._actor = Actor(type="relay", name=self.name)
        self._lanes: dict[str, Lane] = {}
        self._lookups: list[Lookups] = []
        self._callers: dict[str, Caller] = {}
        self._poll_seconds = self._config.settings.relay.poll.total_seconds()
        self._loop: asyncio.AbstractEventLoop | None = None
        self._stopping = asyncio.Event()
        self._stop_polling = threading.Event()
        self._refusal: ConfigError | None = None
        self.vitals = Vitals()

    @property
    def outcomes(self) -> Counter[str]:
        """How many of this relay's attempts and lookups have led to each state."""
        by_attempts = sum((lane.outcomes for lane in self._lanes.values()), Counter[str]())
        return sum((lookups.outcomes for lookups in self._lookups), by_attempts)

    def stop(self) -> None:
        """From any thread, and at any time."""
        self.vitals.is_stopping = True
        if self._loop:
            with suppress(RuntimeError):  # The loop has closed, so there is nothing to stop.
                self._loop.call_soon_threadsafe(self._stopping.set)

    async def run(
        self, *, drain: bool = False, on_connected: Callable[[], None] = lambda: None
    ) -> None:
        if self._loop:
            raise NotAllowed("a Relay runs only once; create another")
        self._loop = asyncio.get_running_loop()
        if self.vitals.is_stopping:
            return
        database = self.vitals.database = Database(self._config.database)
        hooks = Hooks(self._loaded_hooks, database)
        self._callers = hooks.callers
        try:
            installation = await database.read(_installation_id)
            if drain:  # Any other relay waits for a person's word.
                await database.read(refuse_copy)
            on_connected()
            context = Context(self._actor, database, self._destinations, installation)
            names, settings = list(self._destinations), self._config.settings
            self._lanes = {name: Lane(name, context, self._last_look) for name in names}
            self.vitals.lanes = self._lanes
            self._lookups = [Lookups(name, context) for name in names]
            self._restore_watch = RestoreWatch(
                context, lossless_failover=settings.lossless_failover
            )
            housekeeping = Housekeeping(
                context,
                self._callers,
                self._tokens_in_hand,
                self._renew_subscriptions,
                self._restore_watch,
                settings.retention,
                self._last_look,
            )
            self._tending = Tending(self._config, database, self._actor, self._loaded_hooks)
            async with connection_pool(), asyncio.TaskGroup() as tasks:
                finishing = [tasks.create_task(worker.run()) for worker in self._finishers]
                others = [tasks.create_task(lookups.run()) for lookups in self._lookups]
                others.append(tasks.create_task(self._triaging.run(database)))
                others.append(tasks.create_task(self._notifying.run(database)))
                others.append(tasks.create_task(hooks.run()))
                others.append(tasks.create_task(self._tending.run()))
                others.append(tasks.create_task(listen(database.engine, self._take_hint)))
                watch = tasks.create_task(self._watch(database, hooks, housekeeping, drain))
                try:
                    await self._stopping.wait()
                finally:
                    self._stop_polling.set()
                    housekeeping.stop()
                for task in others:
                    task.cancel()
                await self._wind_down(finishing, housekeeping)
                watch.cancel()
        finally:
            database.close()
            self._triaging.triage.close()
            self._last_look.close()
            await hooks.close()
        if self._refusal:
            raise self._refusal

    def _renew_subscriptions(self, connection: sa.Connection) -> None:
        declare(connection, self._actor, self._loaded_hooks)
        self._notifying.keep_audiences(connection)

    def _offer_lane(self, destination: str) -> None:
        self._lanes[destination].offer()

    def _take_hint(self, destination: str) -> None:
        if self.vitals.has_started and destination in self._lanes:
            self._offer_lane(destination)

    @property
    def _finishers(self) -> list[Lane | Caller]:
        """The workers that get the grace period to finish what they have begun."""
        return [*self._lanes.values(), *self._callers.values()]

    async def _watch(
        self, database: Database, hooks: Hooks, housekeeping: Housekeeping, drain: bool
    ) -> None:
        poll = Poll(list(self._destinations), {}, [], None)
        started = False
        while True:
            try:
                if not started and not self.vitals.is_stopping:
                    await self._restore_watch.look()  # before triage takes a lost state as true
                    # First, since a delivery leaves an outcome only if a hook is known to listen.
                    await hooks.prepare(self._actor, drain=drain)
                    poll = self._poll_with_hooks(drain)
                    if refusal := await self._triaging.apply_file(database, self._actor):
                        await self._stand_by(database, housekeeping, refusal, drain)
                    if self.vitals.is_stopping:
                        continue
                    await self._notifying.prepare(database)
                    await housekeeping.prepare()
                    if self.vitals.is_stopping:
                        continue  # Timers that started now would never be stopped.
                    # Only now, or preparing could reset a breaker that our own attempts opened.
                    self._triaging.offer()
                    housekeeping.start()
                    started = self.vitals.has_started = True
                    log.info("relay %s is running", self.name)
                if not started:
                    return
                if not await self._look(database, hooks, poll, drain) and drain:
                    await housekeeping.sweep_all()
                    await self._tending.sweep()
                    if not await self._look(database, hooks, poll, drain):
                        self.stop()
                await asyncio.sleep(self._poll_seconds)
            except Exception as error:
                await database.recover_from(error)

    async def _stand_by(
        self, database: Database, housekeeping: Housekeeping, refusal: str, drain: bool
    ) -> None:
        """Do nothing until the policies agree. Exiting would end an application that embeds us."""
        if drain:
            self._refusal = ConfigError(refusal)
            self.stop()
            return
        log.error("%s", refusal)
        self.vitals.policy_differs = True
        while not await self._triaging.agrees(database):
            await housekeeping.record_beat(policy_differs=True)
            await asyncio.sleep(_STANDBY_SECONDS)
        self.vitals.policy_differs = False

    def _poll_with_hooks(self, drain: bool) -> Poll:
        due = {name: caller.due for name, caller in self._callers.items()}
        awaited = [untried_jobs(hook) for hook in self._loaded_hooks] if drain else []
        return Poll(list(self._destinations), due, awaited, self._notifying.due)

    async def _look(self, database: Database, hooks: Hooks, poll: Poll, drain: bool) -> bool:
        """Wake whoever has work, and say whether anybody does."""
        for lane in self._lanes.values():
            lane.retry_postponed()
        was_busy = self._is_busy()  # What finishes during the poll can make more work.
        patiently = partial(poll.until_work, every=self._poll_seconds, stop=self._stop_polling)
        work = await database.read(poll if drain or was_busy else patiently)
        if work.proposed:
            self._triaging.offer()
        for name in work.due:
            self._lanes[name].offer()
        for lookups in self._lookups if work.to_look_up else ():
            lookups.offer()
        self._tending.expect_runs(work.runs)
        if work.outcomes:
            hooks.offer()
        # Not until a new policy has had its say on who must review what. A drain may get to
        # post only one notice, so that waits for all of the triage too.
        if work.notices_due and self._triaging.is_idle and not (drain and work.proposed):
            self._notifying.offer()
        for name in work.hooks_due:
            self._callers[name].offer()
        return bool(work) or was_busy or self._is_busy()

    def _is_busy(self) -> bool:
        workers: list[_Worker] = [self._triaging, *self._finishers, *self._lookups]
        return not all(worker.is_idle for worker in workers)

    async def _wind_down(self, tasks: list[asyncio.Task[None]], housekeeping: Housekeeping) -> None:
        grace = self._config.grace.total_seconds()
        for worker in self._finishers:
            worker.close()
        rollback = asyncio.create_task(self._tending.finish(grace * _SHARE_FOR_ATTEMPTS))
        await asyncio.wait([*tasks, rollback], timeout=grace * _SHARE_FOR_ATTEMPTS)
        rollback.cancel()
        for worker in self._finishers:
            worker.interrupt()
        with suppress(Exception):
            async with asyncio.timeout(grace * _SHARE_FOR_RECORDING):
                await asyncio.gather(*tasks)
                await housekeeping.sign_off()
        if self._tokens_in_hand():
            log.warning("stopped with results unrecorded; their claims will lapse into doubt")

    def _tokens_in_hand(self) -> set[str]:
        return {token for lane in self._lanes.values() for token in lane.tokens_in_hand()}


def _installation_id(connection: sa.Connection) -> str:
    check_schema(connection)
    installation_id: str = connection.execute(sa.select(installation.c.id)).scalar_one()
    return installation_id
