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

import sqlalchemy as sa

from gate.notices.post import TriageBeforeSending
from gate.triage.judge import Triage
from outbox.config.loader import Config
from outbox.errors import ConfigError, NotAllowed
from outbox.model.actor import Actor
from outbox.store.connections.notify import channel_of
from outbox.store.connections.restore_detection import refuse_copy
from outbox.store.schema.tables import installation
from outbox.store.schema.version import check_schema
from relay.context import Context
from relay.database import Database
from relay.delivery.lane import Lane
from relay.delivery.later_looks import LaterLookWorker
from relay.delivery.lookups import LookupWorker
from relay.destinations.mcp.servers import mcp_servers
from relay.hooks.jobs import untried_jobs
from relay.hooks.subscriptions import declare
from relay.hooks.workers import OutcomeWorker, loaded_hooks
from relay.housekeeping.heartbeat import Heartbeat
from relay.housekeeping.last_beat import LastBeat
from relay.housekeeping.restore_watch import RestoreWatch
from relay.housekeeping.timers import Housekeeping
from relay.http.pool import connection_pool
from relay.monitoring.vitals import Vitals
from relay.worker import GracefulWorker, Worker
from relay.workers.hints import HintWorker
from relay.workers.notices import NoticeWorker, load_notifiers
from relay.workers.policy_file import PolicyFile
from relay.workers.poll import Poll
from relay.workers.runs import RunWorker
from relay.workers.tools import ToolWorker
from relay.workers.triage import TriageWorker

log = logging.getLogger("relay")

# How the grace period is spent: attempts may finish, then their results are recorded.
_SHARE_FOR_ATTEMPTS, _SHARE_FOR_RECORDING = 0.7, 0.2
_STANDBY_SECONDS = 1


class Daemon:
    """Starts the workers, polls on their behalf, and winds them down."""

    def __init__(self, config: Config) -> None:
        """Check all that needs no database, so that a mistake shows before anything starts."""
        self._config = config
        config.load_plugins()
        self._destinations = config.destinations
        self._destinations.check_ready_to_send()
        self._hooks = loaded_hooks()
        self._policy_file = PolicyFile(config)
        self._judge = Triage(config)
        self._notifiers = load_notifiers(config)
        self._last_look = TriageBeforeSending(config)
        self.name = f"{socket.gethostname()}:{os.getpid()}:{secrets.token_hex(2)}"
        self._actor = Actor(type="relay", name=self.name)
        self._lanes: dict[str, Lane] = {}
        self._lookups: list[LookupWorker] = []
        self._later_looks: list[LaterLookWorker] = []
        self._poll_seconds = config.settings.relay.poll.total_seconds()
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
        """Begin to wind down. It can be called from any thread, and at any time."""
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
        lossless = self._config.settings.lossless_failover
        database = Database(self._config.database, lossless_failover=lossless)
        self._database = self.vitals.database = database
        self._fan_out = OutcomeWorker(self._hooks, database)
        try:
            installation = await database.read(_installation_id)
            channel = await database.read(channel_of)
            if drain:  # Any other relay waits for a person's word.
                await database.read(partial(refuse_copy, lossless_failover=lossless))
            on_connected()
            context = Context(self._actor, database, self._destinations, installation)
            self._workers = self._make_workers(context, channel)
            self._make_timers(context)
            async with connection_pool(), mcp_servers(), asyncio.TaskGroup() as group:
                tasks = {worker: group.create_task(worker.run()) for worker in self._workers}
                watch = group.create_task(self._watch(drain))
                try:
                    await self._stopping.wait()
                finally:
                    self._stop_polling.set()
                    self._housekeeping.stop()
                await self._wind_down(tasks)
                watch.cancel()
        finally:
            database.close()
            self._judge.close()
            self._last_look.close()
            await self._fan_out.engines.close()
        if self._refusal:
            raise self._refusal

    def _make_workers(self, context: Context, channel: str) -> list[Worker]:
        """Every worker, in the order in which they start. `_look` offers each its work."""
        names, database = list(self._destinations), self._database
        self._lanes = {name: Lane(name, context, self._last_look) for name in names}
        self.vitals.lanes = self._lanes
        self._lookups = [LookupWorker(name, context) for name in names]
        self._later_looks = [LaterLookWorker(name, context) for name in names]
        self._triage = TriageWorker(self._judge, self._lanes, database)
        self._notices = NoticeWorker(self._notifiers, database, self._offer_lane)
        self._runs = RunWorker(self._config, database, self._actor, self._hooks)
        self._tools = ToolWorker(context)
        return [
            *self._lanes.values(),
            *self._fan_out.callers.values(),
            *self._lookups,
            *self._later_looks,
            self._tools,
            self._triage,
            self._notices,
            self._fan_out,
            self._runs,
            HintWorker(database, channel, self._take_hint),
        ]

    def _make_timers(self, context: Context) -> None:
        settings = self._config.settings
        last_beat = LastBeat(self._actor)
        self._restore_watch = RestoreWatch(context, last_beat)
        self._heartbeat = Heartbeat(
            context, self._fan_out.callers, self._renew_subscriptions, last_beat
        )
        self._housekeeping = Housekeeping(
            context,
            self._heartbeat,
            self._tokens_in_hand,
            self._restore_watch,
            settings.retention,
            self._last_look,
        )

    def _renew_subscriptions(self, connection: sa.Connection) -> None:
        declare(connection, self._actor, self._hooks)
        self._notices.keep_audiences(connection)

    def _offer_lane(self, destination: str) -> None:
        self._lanes[destination].offer()

    def _take_hint(self, destination: str) -> None:
        if self.vitals.has_started and destination in self._lanes:
            self._offer_lane(destination)

    async def _watch(self, drain: bool) -> None:
        """Prepare, and then poll until cancelled. Either is tried again after a failure."""
        poll = None
        while True:
            if drain and self._database.refusal:  # No wait would end that.
                self._refusal = self._database.refusal
                self.stop()
                return
            try:
                if not (poll := poll or await self._prepare(drain)):
                    return
                if not await self._look(poll, drain) and drain:
                    await self._housekeeping.sweep_all()
                    await self._runs.sweep()
                    if not await self._look(poll, drain):
                        self.stop()
                await asyncio.sleep(self._poll_seconds)
            except Exception as error:
                await self._database.recover_from(error)

    async def _prepare(self, drain: bool) -> Poll | None:
        """Do all that must precede the first claim. Return None if told to stop meanwhile."""
        if self.vitals.is_stopping:
            return None
        await self._restore_watch.look()  # before triage takes a lost state as true
        # First, since a delivery leaves an outcome only if a hook is known to listen.
        await self._fan_out.prepare(self._actor, drain=drain)
        due = {name: caller.due for name, caller in self._fan_out.callers.items()}
        awaited = [untried_jobs(hook) for hook in self._hooks] if drain else []
        poll = Poll(list(self._destinations), due, awaited, self._notices.due)
        if refusal := await self._policy_file.apply(self._database, self._actor):
            await self._stand_by(refusal, drain)
        if self.vitals.is_stopping:
            return None
        await self._notices.prepare()
        await self._housekeeping.prepare()
        if self.vitals.is_stopping:
            return None  # Timers that started now would never be stopped.
        # Only now, or preparing could reset a breaker that our own attempts opened.
        self._tools.offer()
        self._triage.offer()
        self._housekeeping.start()
        self.vitals.has_started = True
        log.info("relay %s is running", self.name)
        return poll

    async def _stand_by(self, refusal: str, drain: bool) -> None:
        """Do nothing until the policies agree. Exiting would end an application that embeds us."""
        if drain:
            self._refusal = ConfigError(refusal)
            self.stop()
            return
        log.error("%s", refusal)
        self.vitals.policy_differs = True
        while not await self._policy_file.agrees(self._database):
            await self._heartbeat.record_beat(policy_differs=True)
            await asyncio.sleep(_STANDBY_SECONDS)
        self.vitals.policy_differs = False

    async def _look(self, poll: Poll, drain: bool) -> bool:
        """Wake whoever has work, and say whether anybody does."""
        for lane in self._lanes.values():
            lane.retry_postponed()
        was_busy = self._is_busy()  # What finishes during the poll can make more work.
        patiently = partial(poll.until_work, every=self._poll_seconds, stop=self._stop_polling)
        work = await self._database.read(poll if drain or was_busy else patiently)
        if work.proposed:
            self._lanes[work.proposed].offer_proposals(then=self._triage.offer)
        if work.proposed or work.due:
            self._tools.offer()
        for name in work.due:
            self._offer_lane(name)
        for lookups in self._lookups if work.to_look_up else ():
            lookups.offer()
        for looks in self._later_looks if work.to_look_at_again else ():
            looks.offer()
        self._runs.expect_runs(work.runs)
        if work.outcomes:
            self._fan_out.offer()
        # Not until a new policy has had its say on who must review what. A drain may get to
        # post only one notice, so that waits for all of the triage too.
        if work.notices_due and self._triage.is_idle and not (drain and work.proposed):
            self._notices.offer()
        for name in work.hooks_due:
            self._fan_out.callers[name].offer()
        return bool(work) or was_busy or self._is_busy()

    def _is_busy(self) -> bool:
        return not all(worker.is_idle for worker in self._workers)

    async def _wind_down(self, tasks: dict[Worker, asyncio.Task[None]]) -> None:
        """Let the graceful workers and a rollback finish, and cancel the rest at once."""
        graceful = [worker for worker in tasks if isinstance(worker, GracefulWorker)]
        finishing = [tasks.pop(worker) for worker in graceful]
        for task in tasks.values():
            task.cancel()
        grace = self._config.grace.total_seconds()
        for worker in graceful:
            worker.close()
        rollback = asyncio.create_task(self._runs.finish(grace * _SHARE_FOR_ATTEMPTS))
        await asyncio.wait([*finishing, rollback], timeout=grace * _SHARE_FOR_ATTEMPTS)
        rollback.cancel()
        for worker in graceful:
            worker.interrupt()
        with suppress(Exception):
            async with asyncio.timeout(grace * _SHARE_FOR_RECORDING):
                await asyncio.gather(*finishing)
                await self._heartbeat.sign_off()
        if self._tokens_in_hand():
            log.warning("stopped with results unrecorded; their claims will lapse into doubt")

    def _tokens_in_hand(self) -> set[str]:
        return {token for lane in self._lanes.values() for token in lane.tokens_in_hand()}


def _installation_id(connection: sa.Connection) -> str:
    check_schema(connection, "gate")
    installation_id: str = connection.execute(sa.select(installation.c.id)).scalar_one()
    return installation_id
