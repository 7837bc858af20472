"""Bringing the index up to date before a list reads it, so that it shows what was just done."""

from contextlib import suppress

import sqlalchemy as sa
from sqlalchemy.exc import OperationalError

from outbox.store.connections.engines import SQLITE_BUSY_SECONDS, reading
from outbox.store.search import index
from outbox.store.sql.dialect import take_write_lock

_WAIT_MILLISECONDS = 250


def catch_up(engine: sa.Engine) -> bool:
    """List one batch, and say whether the index is whole. A backlog is the daemon's to clear."""
    with reading(engine) as connection:
        if not _is_behind(connection):
            return True
        # A page is still of use while another writer keeps SQLite to itself.
        with suppress(OperationalError):
            _take_turn(connection)
            index.add_unjudged(connection)
            index.list_batch(connection)
            connection.commit()
        connection.rollback()
        return not _is_behind(connection)


def _is_behind(connection: sa.Connection) -> bool:
    return index.has_work(connection) or index.has_unjudged(connection)


def _take_turn(connection: sa.Connection) -> None:
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql(f"PRAGMA busy_timeout = {_WAIT_MILLISECONDS}").close()
        try:
            take_write_lock(connection)
        finally:
            usual = 1000 * SQLITE_BUSY_SECONDS
            connection.exec_driver_sql(f"PRAGMA busy_timeout = {usual}").close()
