"""Bringing a database up to this release's schema."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.exc import OperationalError

from outbox.errors import ConfigError, UnsafeTransaction
from outbox.store.connections.engines import SQLITE_BUSY_SECONDS, open_engine, sqlite_file
from outbox.store.connections.restore_detection import record_place
from outbox.store.schema.version import refuse_newer, stored_version
from outbox.store.sql.dialect import take_named_lock

# Alembic keeps the running migration in module globals.
_one_at_a_time = threading.Lock()


def migrate(database: str | sa.URL | sa.Engine | sa.Connection) -> None:
    """Create or upgrade the outbox's tables. Safe to repeat, and to run from many processes.

    On a Connection, the caller commits. From asyncio: `await connection.run_sync(migrate)`.
    """
    if isinstance(database, sa.Connection):
        _upgrade(database)
    elif isinstance(database, sa.Engine):
        with database.connect() as connection:
            if connection.dialect.name == "postgresql":
                # Whoever waits for the lock must then see what its holder did.
                connection.execution_options(isolation_level="READ COMMITTED")
            _upgrade(connection)
            connection.commit()
    elif isinstance(database, str | sa.URL):
        engine = open_engine(database, poolclass=sa.NullPool)
        if (file := sqlite_file(engine.url)) and not file.parent.is_dir():
            raise ConfigError(f"database: the folder {file.parent} doesn't exist")
        migrate(engine)
    else:
        raise ConfigError(
            "migrate takes a URL, an Engine or a Connection; "
            "from asyncio, use `await connection.run_sync(migrate)`"
        )


def _upgrade(connection: sa.Connection) -> None:
    # Not imported above, because Alembic imports this package while it loads its plugins.
    from alembic import command
    from alembic.config import Config

    if connection.dialect.name == "sqlite":
        _begin_on_sqlite(connection)
    elif getattr(connection.connection.dbapi_connection, "autocommit", False):
        raise UnsafeTransaction(
            "this connection is in AUTOCOMMIT, so a migration could stop halfway; pass its Engine"
        )
    take_named_lock(connection, "migrate")
    refuse_newer(stored_version(connection))
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    with _alembic_to_ourselves(connection):
        command.upgrade(config, "head")
    record_place(connection, only_if_first=True)  # A backup may be taken before any relay runs.


@contextmanager
def _alembic_to_ourselves(connection: sa.Connection) -> Iterator[None]:
    from alembic import context, op

    while not _one_at_a_time.acquire(timeout=0.005):
        # Under run_sync the holder may be on this very thread, and a query lets it go on.
        connection.exec_driver_sql("SELECT 1").close()
    # We may be a step in the application's own migration, which needs these back afterwards.
    theirs = [proxy for module in (context, op) if (proxy := vars(module).get("_proxy"))]
    try:
        yield
    finally:
        for proxy in theirs:
            proxy._install_proxy()
        _one_at_a_time.release()


def _begin_on_sqlite(connection: sa.Connection) -> None:
    if getattr(connection.connection.driver_connection, "in_transaction", False):
        return
    # With a write-ahead log, readers and the one writer don't block each other. The switch
    # lasts, but it fails at once instead of waiting when somebody else holds a lock.
    give_up = time.monotonic() + SQLITE_BUSY_SECONDS
    while True:
        try:
            connection.connection.cursor().execute("PRAGMA journal_mode = WAL")
            break
        except connection.dialect.loaded_dbapi.DatabaseError as error:
            if "locked" not in str(error) or time.monotonic() > give_up:
                raise OperationalError(None, None, error) from None
            time.sleep(0.05)
    if not connection.in_transaction():
        connection.begin()
    # sqlite3 opens no transaction for DDL by itself.
    if not getattr(connection.connection.driver_connection, "in_transaction", False):
        connection.exec_driver_sql("BEGIN IMMEDIATE")
