"""Reading the database as it stood at one moment, and knowing that a period's record is whole."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

import sqlalchemy as sa
from sqlalchemy.exc import OperationalError

from outbox.store.connections.engines import reading
from outbox.store.sql.dialect import take_write_lock
from outbox.store.sql.home import home_of

# Whoever will write an event holds one of these locks by the time that its stamp is taken.
# Other roles' start times are hidden from most, and then count as early enough.
_OPEN_WRITERS = sa.text("""
    SELECT DISTINCT virtualtransaction FROM pg_locks LEFT JOIN pg_stat_activity USING (pid)
    WHERE database = (SELECT oid FROM pg_database WHERE datname = current_database())
    AND relation IN (
        SELECT c.oid FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
        WHERE nspname = :home
        AND relname IN ('outbox_actions', 'outbox_events', 'outbox_operations'))
    AND mode IN ('RowShareLock', 'RowExclusiveLock')
    AND (xact_start < :moment) IS NOT FALSE
""")

# A prepared transaction has lost the name that it ran under, so it could be any of them.
PREPARED = "prepared"
# This lock is taken before a position is drawn, and kept until the row is committed or undone.
_LOG_WRITERS = sa.text(f"""
    SELECT CASE WHEN pid IS NULL THEN '{PREPARED}' ELSE virtualtransaction END FROM pg_locks
    WHERE database = (SELECT oid FROM pg_database WHERE datname = current_database())
    AND relation IN (
        SELECT c.oid FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
        WHERE nspname = :home AND relname IN ('outbox_events', 'outbox_operations'))
    AND mode = 'RowExclusiveLock'
""")


def log_writers(connection: sa.Connection) -> set[str]:
    """Name the open transactions that write events or operations. On SQLite, be the writer."""
    if connection.dialect.name == "sqlite":
        return set()
    return set(connection.scalars(_LOG_WRITERS, {"home": home_of(connection)}))


@contextmanager
def snapshot(engine: sa.Engine) -> Iterator[sa.Connection]:
    """Open a connection on which every statement sees the same commits. It blocks no writer."""
    if engine.dialect.name == "postgresql":
        engine = engine.execution_options(
            isolation_level="REPEATABLE READ", postgresql_readonly=True
        )
    with reading(engine) as connection:
        if engine.dialect.name == "sqlite":
            connection.exec_driver_sql("BEGIN")
        yield connection


def outwait_writers(engine: sa.Engine, moment: datetime, patience: timedelta) -> bool:
    """Wait for each transaction that may have stamped a row before `moment`. False on timeout."""
    with reading(engine) as connection:
        if engine.dialect.name == "sqlite":
            return _had_write_lock(connection, patience)
        give_up = time.monotonic() + patience.total_seconds()
        sought = {"moment": moment, "home": home_of(connection)}
        writers = set(connection.scalars(_OPEN_WRITERS, sought))
        while writers and time.monotonic() < give_up:
            connection.rollback()  # A transaction keeps its first view of pg_stat_activity.
            time.sleep(0.05)
            writers &= set(connection.scalars(_OPEN_WRITERS, sought))
        return not writers


def _had_write_lock(connection: sa.Connection, patience: timedelta) -> bool:
    milliseconds = min(int(patience.total_seconds() * 1000), 2**31 - 1)
    connection.exec_driver_sql(f"PRAGMA busy_timeout = {milliseconds}").close()
    try:
        take_write_lock(connection)
    except OperationalError as error:
        if "locked" not in str(error.orig):
            raise
        return False
    finally:
        connection.invalidate()  # Nobody else should inherit this timeout.
    return True
