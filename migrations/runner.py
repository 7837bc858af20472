"""Bringing a database up to this release's schema."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.exc import OperationalError
from sqlalchemy.schema import CreateSchema

from outbox.errors import ConfigError, SchemaError, UnsafeTransaction
from outbox.store.connections.engines import SQLITE_BUSY_SECONDS, open_engine, sqlite_file
from outbox.store.connections.restore_detection import record_place
from outbox.store.schema.rights import HERE
from outbox.store.schema.version import SCHEMA_VERSION, check_schema, stored_version
from outbox.store.sql.dialect import take_named_lock, undone_on_error
from outbox.store.sql.home import check_name, choosing, home_to_migrate, quoted

from .functions import install_functions
from .locks import Locks, settings
from .rights import keep_rights, other_owner
from .steps import Progress

# Alembic keeps the running migration in module globals.
_one_at_a_time = threading.Lock()


def _say_nothing(_: str) -> None:
    pass


def migrate(
    database: str | sa.URL | sa.Engine | sa.Connection,
    *,
    schema: str | None = None,
    progress: Progress | None = None,
) -> None:
    """Create or upgrade the outbox's tables. Safe to repeat, and to run from many processes.

    On PostgreSQL they go in `schema`, which is created if need be. Tables that a later release
    has migrated are left alone. `progress` is called with a line for each step of an upgrade.
    On a Connection, the caller commits. From asyncio: `await connection.run_sync(migrate)`.
    """
    if isinstance(database, sa.Connection):
        _upgrade(database, schema, progress or _say_nothing)
    elif isinstance(database, sa.Engine):
        with database.connect() as connection:
            if connection.dialect.name == "postgresql":
                # Whoever waits for the lock must then see what its holder did.
                connection.execution_options(isolation_level="READ COMMITTED")
            _upgrade(connection, schema, progress or _say_nothing)
            connection.commit()
    elif isinstance(database, str | sa.URL):
        engine = open_engine(database, poolclass=sa.NullPool)
        if (file := sqlite_file(engine.url)) and not file.parent.is_dir():
            raise ConfigError(f"database: the folder {file.parent} doesn't exist")
        migrate(engine, schema=schema, progress=progress)
    else:
        raise ConfigError(
            "migrate takes a URL, an Engine or a Connection; "
            "from asyncio, use `await connection.run_sync(migrate)`"
        )


def _upgrade(connection: sa.Connection, schema: str | None, progress: Progress) -> None:
    if schema is not None:
        check_name(schema, connection.dialect.name)
    if connection.dialect.name == "sqlite":
        _begin_on_sqlite(connection)
    elif getattr(connection.connection.dbapi_connection, "autocommit", False):
        raise UnsafeTransaction(
            "this connection is in AUTOCOMMIT, so a migration could stop halfway; pass its Engine"
        )
    with _untranslated(connection), undone_on_error(connection), _at_home(connection, schema):
        version, locks = stored_version(connection), Locks(connection, progress)
        if version and version > SCHEMA_VERSION:
            # An application that is rolled back still migrates. Our functions would undo theirs.
            check_schema(connection, afresh=True)
            return
        if owner := other_owner(connection):  # The application's own migrations may call ours.
            if version != SCHEMA_VERSION:
                raise SchemaError(
                    f"the outbox tables are at version {version}, and this login can't upgrade "
                    f"them; run `outbox migrate` as their owner, {owner!r}"
                )
            return

        def work() -> None:
            if version is None:
                _run_migrations(connection, _say_nothing)
            elif version < SCHEMA_VERSION:
                locks.take_all()
                progress(f"Upgrading from version {version} to {SCHEMA_VERSION}.")
                _run_migrations(connection, progress)
            install_functions(connection)
            keep_rights(connection, locks, is_new=version is None)
            _set_keepalives(connection)
            record_place(connection, only_if_first=True)  # A backup may come before any relay runs.

        locks.retry(work)


def _set_keepalives(connection: sa.Connection) -> None:
    if connection.dialect.name == "postgresql":
        from gate.grants.keepalives import set_keepalives  # The gate is slow to import.

        set_keepalives(connection, HERE)


def _run_migrations(connection: sa.Connection, progress: Progress) -> None:
    # Not imported above, because Alembic imports this package while it loads its plugins.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection, "progress": progress})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    with _alembic_to_ourselves(connection), _more_memory(connection):
        command.upgrade(config, "head")


@contextmanager
def _more_memory(connection: sa.Connection) -> Iterator[None]:
    """The defaults suit small statements, and would send each sort and join to the disk."""
    if connection.dialect.name == "postgresql":
        with settings(connection, {"work_mem": "64MB"}):
            yield
        return
    theirs = connection.exec_driver_sql("PRAGMA cache_size").scalar_one()
    connection.exec_driver_sql("PRAGMA cache_size = -131072")  # KiB
    try:
        yield
    finally:
        if not connection.invalidated:
            connection.exec_driver_sql(f"PRAGMA cache_size = {theirs}")


@contextmanager
def _at_home(connection: sa.Connection, schema: str | None) -> Iterator[None]:
    """Lock the tables' schema, and make it the whole search path: migrations name no schema."""
    if connection.dialect.name == "sqlite":
        yield
        return
    home = schema or home_to_migrate(connection)
    with choosing(connection, home):
        take_named_lock(connection, "migrate")
        # IF NOT EXISTS would need the right to create schemas even so.
        if not sa.inspect(connection).has_schema(home):
            connection.execute(CreateSchema(sa.quoted_name(home, quote=True)))
        with settings(connection, {"search_path": f"{quoted(home)}, pg_temp"}):
            yield


@contextmanager
def _untranslated(connection: sa.Connection) -> Iterator[None]:
    theirs = connection.get_execution_options().get("schema_translate_map")
    connection.execution_options(schema_translate_map=None)
    try:
        yield
    finally:
        connection.execution_options(schema_translate_map=theirs)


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
