"""The workers that turn outcomes into jobs, and that call each hook on its jobs."""

import asyncio
import logging
import time
from contextlib import suppress
from datetime import datetime
from functools import partial

import sqlalchemy as sa

from outbox.errors import ConfigError, InvalidInput
from outbox.model.actor import Actor
from outbox.payloads.base import payload_class
from outbox.plugins.decorators import registry
from outbox.plugins.hook import Hook
from relay.database import Database
from relay.hooks import jobs
from relay.hooks.call import HookCall, HookEngines
from relay.hooks.jobs import Job
from relay.hooks.subscriptions import BATCH, declare, fan_out
from relay.worker import GracefulWorker, Worker

log = logging.getLogger("relay")

_CALLS_AT_ONCE_ON_POSTGRESQL = 4
# A function that never returns keeps its thread, and is retried for good.
MOST_STUCK_CALLS = 50


def loaded_hooks() -> list[Hook]:
    """The hooks that plugins registered. A misspelt kind, which would never fire, is refused."""
    for hook in registry.hooks.values():
        for kind in hook.kinds:
            try:
                payload_class(kind)
            except InvalidInput as problem:
                why = str(problem).removeprefix("payload.kind: ")
                raise ConfigError(f"hook {hook.name}: {why}") from None
    return list(registry.hooks.values())


class OutcomeWorker(Worker):
    """Turns outcomes into hooks' jobs. Every relay does, whichever hooks it has itself."""

    def __init__(self, ours: list[Hook], database: Database) -> None:
        super().__init__()
        self._ours = ours
        self._database = database
        self.engines = HookEngines(database.engine.url)
        self.callers = {hook.name: HookWorker(hook, database, self.engines) for hook in ours}

    async def prepare(self, relay: Actor, *, drain: bool) -> None:
        def start(connection: sa.Connection) -> datetime:
            declare(connection, relay, self._ours)
            return jobs.retry_now(connection, self._ours)

        started_at = await self._database.write(start) if self._ours else None
        for caller in self.callers.values():
            caller.due = jobs.due_jobs(caller.hook, started_at if drain else None)

    async def run(self) -> None:
        while await self._wake.wait():
            self._wake.clear()
            try:
                taken, listeners = await self._database.write(fan_out)
            except Exception as error:
                await self._database.recover_from(error)
                continue
            if taken == BATCH:
                self.offer()
            for name in listeners & self.callers.keys():
                self.callers[name].offer()


class HookWorker(GracefulWorker):
    """Works off one hook's jobs. Each hook has its own, so that none waits for another."""

    def __init__(self, hook: Hook, database: Database, engines: HookEngines) -> None:
        super().__init__()
        self.hook = hook
        self.due = jobs.due_jobs(hook, None)
        self._database = database
        self._engines = engines
        self._slots = 1 if engines.is_sqlite else _CALLS_AT_ONCE_ON_POSTGRESQL
        self._in_hand: set[Job] = set()
        self._stuck: set[asyncio.Future[str | None]] = set()
        self._is_claiming = False
        self._rest_until = 0.0
        self._closing = asyncio.Event()
        self._interruption = asyncio.get_running_loop().create_future()

    @property
    def is_idle(self) -> bool:
        return not (self._in_hand or self._is_claiming)

    def close(self) -> None:
        self._closing.set()
        self.offer()

    def interrupt(self) -> None:
        self._interruption.cancel()

    async def run(self) -> None:
        try:
            async with asyncio.TaskGroup() as tasks:
                while await self._next_turn():
                    for job in await self._claim():
                        self._in_hand.add(job)
                        tasks.create_task(self._work_on(job))
        finally:
            for running in list(self._stuck):
                running.cancel()

    async def _next_turn(self) -> bool:
        await self._wake.wait()
        if (rest := self._rest_until - time.monotonic()) > 0:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._closing.wait(), rest)
        self._wake.clear()
        return not self._closing.is_set()

    async def _claim(self) -> list[Job]:
        if not (free := self._slots - len(self._in_hand)):
            return []
        self._is_claiming = True
        try:
            claim = partial(jobs.claim, hook=self.hook, due=self.due, most=free)
            return await self._database.write(claim)
        except Exception as error:
            await self._database.recover_from(error)
            return []
        finally:
            self._is_claiming = False

    async def _work_on(self, job: Job) -> None:
        call = HookCall(self.hook, job)
        try:
            failure = await self._outcome_of(call)
            if self._engines.is_sqlite and call.locked_at:
                # Its write lock has no queue, so calls back to back would starve other writers.
                locked_for = time.monotonic() - call.locked_at
                self._rest_until = time.monotonic() + locked_for
            if failure is not None and await self._record(call, job, failure):
                about = "a run" if self.hook.is_for_runs else f"{job.state} action {job.action_id}"
                log.warning(
                    "hook %s failed for %s (attempt %d): %s", job.hook, about, job.attempts, failure
                )
        except Exception as error:  # The claim lapses, and so the job comes round again.
            await self._database.recover_from(error)
        finally:
            self._in_hand.discard(job)
            self.offer()

    async def _outcome_of(self, call: HookCall) -> str | None:
        if len(self._stuck) >= MOST_STUCK_CALLS:
            return f"{len(self._stuck)} earlier calls have never returned; restart the relay"
        running, seconds = call.start(self._engines), self.hook.timeout.total_seconds()
        try:
            ends = running, self._interruption
            await asyncio.wait(ends, timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
            if running.done():
                return "CancelledError" if running.cancelled() else running.result()
        finally:
            if not running.done():
                self._abandon(call, running)
        return jobs.INTERRUPTED if self._interruption.done() else f"timeout after {seconds:g}s"

    def _abandon(self, call: HookCall, running: "asyncio.Future[str | None]") -> None:
        call.cut_off()
        self._stuck.add(running)
        running.add_done_callback(self._stuck.discard)
        if self.hook.is_async:
            running.cancel()

    async def _record(self, call: HookCall, job: Job, failure: str) -> bool:
        def record(connection: sa.Connection) -> bool:
            call.end_backend(connection)
            return jobs.put_off(connection, job, failure)

        return await self._database.write(record)
