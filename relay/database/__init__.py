"""The daemon's way to the database: synchronous transactions on threads, each with a deadline."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

import sqlalchemy as sa
from sqlalchemy import exc

from outbox.errors import SchemaError, describe_error
from outbox.store.connections.engines import describe_failure, open_engine
from outbox.store.connections.restore_detection import MayBeCopy, count_commit, refuse_copy
from outbox.store.schema.version import begin_writing
from outbox.store.sql.dialect import forbid_writes
from outbox.store.sql.sqlite_files import file_of, write_mark
from relay.database.cutting_off import Cutter
from relay.database.opening import begin, read_lineage_and_lock
from relay.database.prepared_statements import keep_plans_fresh

log = logging.getLogger("relay")
T = TypeVar("T")

# A transaction that takes longer has lost its connection, even if nothing says so.
DEADLINE_SECONDS = 20
# The health check fails once the database has been silent, or failing, for this long.
UNHEALTHY_SECONDS = 5
_POSTGRESQL_THREADS = 6
# Those that only a burst needs lie idle, and a firewall may forget them without a word.
_RECONNECT_SECONDS = 30
_RETRY_SECONDS = 0.25
_READ_ONLY_TRANSACTION = "25006"
_TIMEOUTS = ("57014", "25P03")  # of a statement, and of an idle transaction
# SQLite has no queue for its lock. Those who wait try again every tenth of a second, so a busy
# daemon must leave it free for longer than that.
_HOLD_SECONDS, _GIVE_WAY_SECONDS = 1, 0.11


def is_passing(error: BaseException) -> bool:
    """Whether the same work may well succeed later: an outage, a lock, a full disk."""
    if isinstance(error, exc.DBAPIError) and error.connection_invalidated:
        return True
    waits = TimeoutError | MayBeCopy | SchemaError  # No action is to blame for the last two.
    return isinstance(error, exc.OperationalError | exc.InterfaceError | waits)


def is_overdue(error: BaseException) -> bool:
    """Whether the work passed a deadline, ours or the server's."""
    code = getattr(error.orig, "sqlstate", None) if isinstance(error, exc.DBAPIError) else None
    return isinstance(error, TimeoutError) or code in _TIMEOUTS


def describe_safely(error: Exception) -> str:
    """Describe an error for a log. Only the database's words are quoted, and never a value."""
    if isinstance(error, exc.DBAPIError) and not isinstance(error, exc.DataError):
        return describe_failure(error)
    if isinstance(error, MayBeCopy | SchemaError):
        return str(error)
    return "no answer in time" if isinstance(error, TimeoutError) else describe_error(error)


def _leave_a_standby(context: sa.engine.ExceptionContext) -> None:
    """Treat a read-only server as a lost connection, since only a new one ends a failover."""
    if getattr(context.original_exception, "sqlstate", None) == _READ_ONLY_TRANSACTION:
        context.is_disconnect = True


class Database:
    def __init__(
        self, url: sa.URL, *, read_only: bool = False, lossless_failover: bool = False
    ) -> None:
        self._is_read_only, self._lossless_failover = read_only, lossless_failover
        self._is_sqlite = url.get_backend_name() == "sqlite"
        if self._is_sqlite:
            # A short wait for the lock keeps the daemon able to stop. It simply tries again.
            self.engine = open_engine(url, connect_args={"timeout": 1})
            self._writers = ThreadPoolExecutor(1, "outbox-write")
            self._readers = ThreadPoolExecutor(2, "outbox-read")  # The poll may keep one.
        else:
            self.engine = open_engine(
                url,
                isolation_level="AUTOCOMMIT",  # `begin` sends its own BEGIN.
                pool_pre_ping=False,
                pool_size=_POSTGRESQL_THREADS,
                pool_use_lifo=True,
                pool_recycle=_RECONNECT_SECONDS,
            )
            self._writers = self._readers = ThreadPoolExecutor(_POSTGRESQL_THREADS, "outbox-db")
            sa.event.listen(self.engine, "handle_error", _leave_a_standby)
        self._last_failure: str | None = None
        self._is_closed = False
        self._writing_since = self._wrote_at = 0.0
        self.failures = 0
        self.refusal: SchemaError | None = None  # A migration has left this release behind.
        self._failing_since: float | None = None
        self._under_way: dict[Cutter, float] = {}

    def trouble(self) -> str | None:
        """Why the health check fails. One transaction with no answer is enough to stop a lane."""
        if self.refusal:
            return str(self.refusal)
        long_ago = time.monotonic() - UNHEALTHY_SECONDS
        if any(began < long_ago for began in self._under_way.values()):
            return "the database is not answering"
        if self._failing_since is not None and self._failing_since < long_ago:
            return "the database is failing"
        return None

    async def read(self, work: Callable[[sa.Connection], T]) -> T:
        return await self._run(work, writes=False)

    async def write(self, work: Callable[[sa.Connection], T], sharing: tuple[str, ...] = ()) -> T:
        """Commit `work` durably. After an error it may have committed all the same.

        The named locks that it will be `sharing` cost it no round trip of their own.
        """
        if not self._is_sqlite:
            work = partial(self._unless_a_copy, work, sharing)
        return await self._run(work, writes=True)

    async def recover_from(self, error: Exception) -> None:
        """Report a failure once, however long it lasts, and pause before the next try."""
        failure = describe_safely(error)
        if failure != self._last_failure:
            self._last_failure = failure
            if is_passing(error):
                log.warning("waiting for the database: %s", failure)
            else:
                log.error("unexpected failure, trying again: %s", failure, exc_info=error)
        await asyncio.sleep(_RETRY_SECONDS)

    def close(self) -> None:
        for threads in (self._writers, self._readers):
            threads.shutdown(wait=False, cancel_futures=True)
        self._is_closed = True
        self.engine.pool.dispose()

    async def _run(self, work: Callable[[sa.Connection], T], *, writes: bool) -> T:
        cutter = Cutter()
        began = self._under_way[cutter] = time.monotonic()
        threads = self._writers if writes else self._readers
        try:
            async with asyncio.timeout(None if self._is_sqlite else DEADLINE_SECONDS):
                result = await asyncio.wrap_future(
                    threads.submit(self._on_a_thread, work, writes, cutter)
                )
        except asyncio.CancelledError:
            cutter.cut()
            raise
        except Exception as error:
            if isinstance(error, TimeoutError):
                cutter.cut()
            if isinstance(error, SchemaError):
                self.refusal = error
            self.failures += 1
            self._failing_since = self._failing_since or began
            raise
        finally:
            del self._under_way[cutter]
        if writes:
            self._failing_since = self.refusal = None
        if writes and self._last_failure:
            self._last_failure = None
            log.info("the database is taking writes again")
        return result

    def _on_a_thread(self, work: Callable[[sa.Connection], T], writes: bool, cutter: Cutter) -> T:
        if writes and self._is_sqlite:
            self._give_way()
        try:
            return self._transact(work, writes, cutter)
        finally:
            if writes:
                self._wrote_at = time.monotonic()
            if self._is_closed:  # `close` didn't wait for us, so it missed our connection.
                self.engine.pool.dispose()

    def _give_way(self) -> None:
        free_for = time.monotonic() - self._wrote_at
        if free_for >= _GIVE_WAY_SECONDS or self._wrote_at - self._writing_since > _HOLD_SECONDS:
            time.sleep(max(_GIVE_WAY_SECONDS - free_for, 0))
            self._writing_since = time.monotonic()

    def _transact(self, work: Callable[[sa.Connection], T], writes: bool, cutter: Cutter) -> T:
        with self.engine.connect() as connection, cutter.holding(connection), connection.begin():
            if not self._is_sqlite:
                keep_plans_fresh(connection)
                # Each statement has its own snapshot anyway, so a plain read needs no transaction.
                if writes or self._is_read_only:
                    begin(connection)
            if self._is_read_only:
                forbid_writes(connection)
            if writes and self._is_sqlite:
                begin_writing(connection)
                return self._commit_to_the_original(connection, work)
            return work(connection)

    def _unless_a_copy(
        self,
        work: Callable[[sa.Connection], T],
        sharing: tuple[str, ...],
        connection: sa.Connection,
    ) -> T:
        """Each send, hook and rollback begins with a write, and so on PostgreSQL with this."""
        read_lineage_and_lock(connection, sharing).refuse_copy(self._lossless_failover)
        return work(connection)

    @staticmethod
    def _commit_to_the_original(connection: sa.Connection, work: Callable[[sa.Connection], T]) -> T:
        """Do the work unless the database is a copy. All that a relay sends begins here."""
        lineage, file = refuse_copy(connection), file_of(connection)
        driver: Any = connection.connection.driver_connection
        changes = driver.total_changes
        result = work(connection)
        if driver.total_changes != changes:  # An empty commit costs no wait for the disk.
            commits = count_commit(connection)
            connection.commit()
            write_mark(file, lineage.installation, commits)
        return result
