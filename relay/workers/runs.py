"""The worker that rolls back refused runs, and tells hooks and people of runs."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial

import sqlalchemy as sa

from gate.notices import run_news
from outbox.config.loader import Config
from outbox.errors import NotAllowed
from outbox.model.actor import Actor
from outbox.plugins.hook import Hook
from outbox.runs import RollbackReport, Run, RunBusy, RunLost
from outbox.runs.admin.open_run import operate
from outbox.runs.checkpoints.files import has_files
from outbox.runs.journal.replay import describe
from outbox.runs.model.options import Opening
from outbox.runs.views.readiness import DueRollback, due_rollbacks
from outbox.system.user_calls import start_thread
from relay.database import Database, is_passing
from relay.worker import Worker
from relay.workers import run_jobs

log = logging.getLogger("relay")

EVERY_SECONDS = 1


class RunWorker(Worker):
    def __init__(
        self, config: Config, database: Database, relay: Actor, hooks: Iterable[Hook]
    ) -> None:
        super().__init__()
        self._config, self._database, self._relay = config, database, relay
        self._hooks = [hook.name for hook in hooks if hook.is_for_runs]
        self._tried: set[DueRollback] = set()
        self._rolling_back = asyncio.Lock()
        self._latest: Future[RollbackReport | None] | None = None

    def expect_runs(self, are_any: bool) -> None:
        """Sweep only while some run is unfinished or unnoticed, to spare the database."""
        if are_any:
            self.offer()
        else:
            self._wake.clear()

    async def run(self) -> None:
        """Roll back and tell in separate loops, so a slow compensation delays no hook or notice."""
        await asyncio.gather(self._repeat(self._roll_back_all), self._repeat(self._tell))

    async def sweep(self) -> None:
        await self._roll_back_all()
        await self._tell()

    async def finish(self, seconds: float) -> None:
        """Wait for a rollback under way: a compensation that the exit cuts short runs again."""
        if self._latest and not self._latest.done():
            with suppress(Exception):  # The run's journal has the outcome.
                await asyncio.wait_for(asyncio.wrap_future(self._latest), seconds)

    async def _repeat(self, work: Callable[[], Awaitable[None]]) -> None:
        while True:
            await asyncio.sleep(EVERY_SECONDS)
            await self._wake.wait()
            try:
                await work()
            except Exception as error:
                await self._database.recover_from(error)

    async def _tell(self) -> None:
        database = self._database
        for hook in self._hooks:
            while turns := await self._turns_for(hook):
                await database.write(partial(run_jobs.make_jobs, hook=hook, turns=turns))
        while await database.read(run_news.is_any):
            await database.write(run_news.hand_out)

    async def _turns_for(self, hook: str) -> set[run_jobs.Turn]:
        """The hook's untold turns, except those of runs that we are about to roll back."""
        turns = await self._database.read(partial(run_jobs.untold, hook=hook))
        # Only now, or a rejection in between would show in the turns and not in this.
        due = await self._database.read(due_rollbacks) if turns else []
        ours = {rollback.ref for rollback in due if rollback not in self._tried}
        return {turn for turn in turns if turn.ref not in ours}

    async def _roll_back_all(self) -> None:
        async with self._rolling_back:
            due = await self._database.read(due_rollbacks)
            self._tried &= set(due)
            for rollback in due:
                if rollback not in self._tried and await self._try(rollback):
                    self._tried.add(rollback)

    async def _try(self, due: DueRollback) -> bool:
        """Try one rollback. Return False if it may work later."""
        name = f"run {due.id!r}" + (f" of tenant {due.tenant!r}" if due.tenant else "")
        try:
            # They may be on another machine, or somebody may be working in them by now.
            # This is a write so that a database which may be a copy refuses it.
            if await self._database.write(partial(has_files, ref=due.ref)):
                raise NotAllowed("it has a workspace, and a relay changes no files")
            report = await self._on_a_thread(due)
        except (RunBusy, RunLost):
            return False
        except Exception as error:
            if is_passing(error):
                raise
            log.warning("%s is left for its application to roll back: %s", name, describe(error))
        else:
            if report:
                level = logging.WARNING if report.failed else logging.INFO
                log.log(level, "%s %s", name, _standing(report))
            return report is not None
        return True

    async def _on_a_thread(self, due: DueRollback) -> RollbackReport | None:
        """Roll back on a thread, since a compensation may block, even for good."""
        opening, work = Opening.of(due.id, {"tenant": due.tenant}), partial(_roll_back, due)
        thread = start_thread(lambda: operate(self._config, opening, self._relay, work))
        self._latest, ended = thread, asyncio.wrap_future(thread)
        try:
            await asyncio.wait([ended], timeout=opening.lease.total_seconds())
            if not ended.done():
                raise NotAllowed("a compensation hasn't returned")
            return ended.result()
        finally:
            ended.cancel()


def _roll_back(due: DueRollback, run: Run, engine: sa.Engine) -> RollbackReport | None:
    """Roll back if that is still due, which is certain only once we hold the run."""
    with engine.connect() as connection:
        still = due_rollbacks(connection, leased=due.ref)
    return run.rollback(reason=due.reason) if due in still else None


def _standing(report: RollbackReport) -> str:
    if report.failed:
        return f"needs a person: the compensation of step {report.failed.step!r} failed"
    if report.waiting:
        return f"is rolling back, and waits for action {report.waiting.action_id}"
    return "is rolled back" if report.state == "rolled_back" else "is past its pivot, so it stays"
