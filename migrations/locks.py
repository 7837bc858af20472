"""Taking PostgreSQL's locks for a migration, without stopping the application while we wait.

Whoever waits for a table's exclusive lock makes every later statement wait too. So we wait only
for a moment, let go of everything, and try again once those who were in the way have finished.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError

from outbox.errors import NotAllowed
from outbox.store.schema.tables import VERSION_TABLE, keys, metadata

from .steps import Progress

# Less than PostgreSQL's second before it looks for a deadlock, so that it aborts no writer.
_LOCK_SECONDS = 0.5
# More than that second, after which an autovacuum gives way.
_VACUUM_SECONDS = 5
_PAUSE_SECONDS = 1
GIVE_UP_SECONDS = 300
_NOT_LOCKED = ("55P03", "40P01")

_SET = sa.text("SELECT set_config(:name, :value, true)")
_TABLES = """SELECT c.oid, relname FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
    WHERE nspname = current_schema() AND relname = ANY(:names)"""
_HOLDERS = sa.text(f"""SELECT virtualtransaction, pid FROM pg_locks
    WHERE database = (SELECT oid FROM pg_database WHERE datname = current_database())
    AND relation IN (SELECT oid FROM ({_TABLES}) ours) AND granted
    AND pid IS DISTINCT FROM pg_backend_pid()""")


class Locks:
    """For a connection whose search path is the tables' schema."""

    def __init__(self, connection: sa.Connection, progress: Progress) -> None:
        self._connection, self._progress = connection, progress
        # The gate's transactions begin with the first, and a proposal with the second.
        self._order = list(dict.fromkeys([VERSION_TABLE, keys.name, *metadata.tables]))

    def retry(self, work: Callable[[], None]) -> None:
        """Do the work, and undo and repeat it whenever it would have to wait for a lock."""
        if self._connection.dialect.name == "sqlite":  # Nobody queues for its one lock.
            return work()
        give_up = time.monotonic() + GIVE_UP_SECONDS
        with settings(self._connection, self._limits()):
            while True:
                try:
                    with self._connection.begin_nested():
                        return work()
                except DBAPIError as error:
                    code = getattr(error.orig, "sqlstate", getattr(error.orig, "pgcode", None))
                    if code not in _NOT_LOCKED:
                        raise
                self._outwait_holders(give_up)

    def take_all(self) -> None:
        """Lock every table first, so that no long step is undone for want of a later lock."""
        if self._connection.dialect.name == "sqlite":
            return
        found = self._connection.execute(sa.text(_TABLES), {"names": self._order})
        present = {row.relname for row in found}
        tables = [name for name in self._order if name in present]
        self._lock(", ".join(tables), "SHARE UPDATE EXCLUSIVE", _VACUUM_SECONDS)  # Writers pass.
        deadline = time.monotonic() + _LOCK_SECONDS
        for table in tables:
            try:
                self._lock(table, "ACCESS EXCLUSIVE", max(deadline - time.monotonic(), 0.01))
            except DBAPIError:
                # Its holder may be waiting for one that we have, so next time it goes first.
                self._order.sort(key=table.__ne__)
                raise
        self._limit_wait(_LOCK_SECONDS)

    def _lock(self, tables: str, mode: str, seconds: float) -> None:
        self._limit_wait(seconds)
        self._connection.exec_driver_sql(f"LOCK TABLE {tables} IN {mode} MODE")

    def _limit_wait(self, seconds: float) -> None:
        self._connection.execute(_SET, {"name": "lock_timeout", "value": f"{seconds:.3f}s"})

    def _limits(self) -> dict[str, str]:
        limits = {
            "lock_timeout": f"{_LOCK_SECONDS}s",
            "statement_timeout": "0",
            # These two free the tables if we freeze, or are killed in a long statement.
            "idle_in_transaction_session_timeout": "60s",
        }
        can_check = sa.text("""SELECT version() ~ 'linux'
            AND current_setting('server_version_num')::int >= 140000""")
        if self._connection.scalar(can_check):
            limits["client_connection_check_interval"] = "1s"
        return limits

    def _outwait_holders(self, give_up: float) -> None:
        holders, told = self._holders(), ""
        while True:
            # On the server, since under `run_sync` a sleep here would stop the event loop.
            self._connection.exec_driver_sql(f"SELECT pg_sleep({_PAUSE_SECONDS})").close()
            holders &= self._holders()
            who = ", ".join(sorted(str(process or "none (prepared)") for _, process in holders))
            if time.monotonic() > give_up:
                raise NotAllowed(
                    "nothing was migrated, since other transactions kept the outbox tables in use"
                    + (f"; end those with these process ids: {who}" if who else "; try again")
                )
            if not holders:
                return
            if who != told:
                self._progress(f"Waiting for the open transactions with these process ids: {who}")
                told = who

    def _holders(self) -> set[tuple[str, int | None]]:
        rows = self._connection.execute(_HOLDERS, {"names": self._order})
        return {(transaction, process) for transaction, process in rows}


@contextmanager
def settings(connection: sa.Connection, ours: dict[str, str]) -> Iterator[None]:
    """Change settings for the block. After an error, the rollback restores them."""
    theirs = {name: connection.scalar(sa.select(sa.func.current_setting(name))) for name in ours}
    for name, value in ours.items():
        connection.execute(_SET, {"name": name, "value": value})
    yield
    for name, before in theirs.items():
        connection.execute(_SET, {"name": name, "value": before})
