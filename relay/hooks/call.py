"""One call of a hook, in a transaction that also deletes its job."""

import asyncio
import inspect
import time
from functools import cached_property
from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncEngine, AsyncSession
from sqlalchemy.orm import Session

from outbox.model.action import Action
from outbox.plugins.hook import Hook
from outbox.runs.views.queries import RunSummary, summary_of
from outbox.store.connections import host
from outbox.store.connections.async_engine import open_async_engine
from outbox.store.connections.caller_transaction import repair_sqlite_savepoints
from outbox.store.connections.engines import SQLITE_BUSY_SECONDS, open_engine
from outbox.store.connections.joining import all_joining
from outbox.store.connections.sessions import Joining, UnfitSession, lend, lend_async
from outbox.system.tracebacks import with_place
from outbox.system.user_calls import call, start_thread
from relay.database.cutting_off import Cutter, SeverableSqlite
from relay.hooks import jobs
from relay.hooks.jobs import Job
from relay.hooks.snapshot import action_at_outcome

# The session works in savepoints, so its commit() and rollback() can't end the transaction.
_JOINING: Joining = "create_savepoint"

# The server's own timeouts free the locks of a relay that is frozen or dead.
_BEGIN_ON_POSTGRESQL = sa.text("""SELECT pg_backend_pid() AS pid, now() AS began,
    set_config('statement_timeout', :limit, true),
    set_config('idle_in_transaction_session_timeout', :limit, true)""")
_LONGEST_LIMIT_MS = 2**31 - 1
# Behind a pooler the process may be serving somebody else by now, in a later transaction.
_END_ON_POSTGRESQL = sa.text(
    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
    "WHERE pid = :pid AND xact_start = :began"
)


class _Refused(Exception):
    """Our own objection, whose text is safe to store."""


class HookEngines:
    """The hooks' own engines, with no limit on connections, so a stuck hook starves nobody."""

    def __init__(self, url: sa.URL) -> None:
        self._url = url
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self._options: dict[str, Any] = {"max_overflow": -1}
        if self.is_sqlite:
            connect = {"timeout": SQLITE_BUSY_SECONDS, "factory": SeverableSqlite}
            self._options["connect_args"] = connect | {"check_same_thread": False}

    @cached_property
    def blocking(self) -> sa.Engine:
        engine = host.current.prepare(open_engine(self._url, **self._options))
        repair_sqlite_savepoints(engine)
        return engine

    @cached_property
    def awaited(self) -> AsyncEngine:
        engine = open_async_engine(self._url, **self._options)
        repair_sqlite_savepoints(engine.sync_engine)
        return engine

    async def close(self) -> None:
        if "blocking" in vars(self):
            self.blocking.dispose()
        if "awaited" in vars(self):
            await self.awaited.dispose()


class HookCall:
    def __init__(self, hook: Hook, job: Job) -> None:
        self._hook = hook
        self._job = job
        self._cutter = Cutter()
        self._backend: dict[str, Any] | None = None
        self.locked_at: float | None = None  # when the job was deleted, by the monotonic clock
        self._is_hook_running = False

    def start(self, engines: HookEngines) -> "asyncio.Future[str | None]":
        """Start the call. Its result is what went wrong, or None once it has committed."""
        if self._hook.is_async:
            return asyncio.create_task(self._run_async(engines.awaited))
        return asyncio.wrap_future(start_thread(self._run, engines.blocking))

    def cut_off(self) -> None:
        """Roll back. Whatever the function goes on to do, it can write nothing more."""
        self._cutter.cut()

    def end_backend(self, connection: sa.Connection) -> None:
        """End the hook's backend. PostgreSQL notices a cut line only after the statement."""
        if self._backend:
            connection.execute(_END_ON_POSTGRESQL, self._backend)

    def _run(self, engine: sa.Engine) -> str | None:
        try:
            with engine.connect() as connection, self._cutter.holding(connection):
                try:
                    subject = self._begin(connection)
                    session = lend(self._hook.function, connection, _JOINING)
                    with all_joining(connection, session):
                        _refuse_unawaited(self._hook.function(session, subject))
                    self._commit(session, connection)
                except BaseException:
                    _discard(connection)
                    raise
        except BaseException as error:  # Even sys.exit() is only this call's failure.
            return self._describe(error)
        return None

    async def _run_async(self, engine: AsyncEngine) -> str | None:
        try:
            async with engine.connect() as awaited:
                connection = await awaited.run_sync(lambda connection: connection)
                with self._cutter.holding(connection):
                    try:
                        subject = await awaited.run_sync(self._begin)
                        session = await awaited.run_sync(self._lend_async)
                        session.bind = awaited
                        with all_joining(connection, session.sync_session):
                            await call(self._hook.function, session, subject)
                        await session.run_sync(self._commit, connection)
                    except BaseException:
                        await awaited.run_sync(_discard)
                        raise
        except Exception as error:
            return self._describe(error)
        return None

    def _begin(self, connection: sa.Connection) -> Action | RunSummary:
        self._transaction = connection.begin()
        if connection.dialect.name == "postgresql":
            limit = min(round(self._hook.timeout.total_seconds() * 1000) + 1000, _LONGEST_LIMIT_MS)
            backend = connection.execute(_BEGIN_ON_POSTGRESQL, {"limit": str(limit)}).one()
            self._backend = {"pid": backend.pid, "began": backend.began}
        # Not before the session's first use, so that until then SQLite's write lock stays free.
        sa.event.listen(connection, "savepoint", self._delete_job)
        sa.event.listen(connection, "commit", self._refuse_early_commit)
        self._is_hook_running = True
        if self._hook.is_for_runs:
            return summary_of(connection, self._job.action_id)
        return action_at_outcome(connection, self._job)

    def _lend_async(self, connection: sa.Connection) -> AsyncSession:
        return lend_async(self._hook.function, connection, _JOINING)

    def _delete_job(self, connection: sa.Connection, savepoint: str | None = None) -> None:
        # Every time, since some errors make SQLite roll the whole transaction back by itself.
        if not jobs.delete(connection, self._job) and not self.locked_at:
            raise _Refused("another relay has taken the job over")
        self.locked_at = self.locked_at or time.monotonic()

    def _refuse_early_commit(self, connection: sa.Connection) -> None:
        if self._is_hook_running:
            raise _Refused("it committed the connection; commit the session instead")

    def _commit(self, session: Session, connection: sa.Connection) -> None:
        if not self._transaction.is_active:
            raise _Refused("it ended the connection's transaction; use the session's instead")
        session.commit()
        session.close()
        self._delete_job(connection)
        self._is_hook_running = False
        self._transaction.commit()

    def _describe(self, error: BaseException) -> str:
        what = str(error) if isinstance(error, _Refused | UnfitSession) else type(error).__name__
        return with_place(what, error, self._hook.function)


def _refuse_unawaited(result: object) -> None:
    if inspect.isawaitable(result):
        if inspect.iscoroutine(result):
            result.close()
        raise _Refused("it returned an awaitable; make it an `async def`")


def _discard(connection: sa.Connection) -> None:
    """Close the connection for good, which rolls back whatever the hook has left behind."""
    if not connection.closed:
        connection.invalidate()
