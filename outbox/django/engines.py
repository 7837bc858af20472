"""Engines on Django's database, whose connections Django's ORM can work on."""

import os
import re
from functools import cache, partial
from typing import Any

import sqlalchemy as sa
from django.db import connections
from django.db.backends.signals import connection_created
from sqlalchemy.exc import DisconnectionError
from sqlalchemy.pool import ConnectionPoolEntry

from outbox.django import atomic_blocks, databases, testing
from outbox.errors import ConfigError
from outbox.store.connections.engines import open_engine
from outbox.system.user_calls import start_thread

FIT_FOR_ORM = "outbox_fit_for_django"  # a key in a connection's `info`
_OPENED_FOR = "outbox_opened_for"
WRITE = re.compile(r"\s*(INSERT|UPDATE|DELETE|MERGE|REPLACE)\b", re.IGNORECASE)


def prepare(engine: sa.Engine) -> sa.Engine:
    """Open this engine's connections as the ORM needs them, if it is on Django's database."""
    if databases.is_same(engine.url, databases.url()):
        sa.event.listen(engine, "do_connect", _connect)
        sa.event.listen(engine, "before_cursor_execute", _refuse_write_within_atomic)
    return engine


def _refuse_write_within_atomic(connection: object, cursor: object, sql: str, *_: object) -> None:
    if WRITE.match(sql):
        atomic_blocks.refuse()


def _connect(
    dialect: sa.Dialect, entry: ConnectionPoolEntry, arguments: list[Any], options: dict[str, Any]
) -> Any:
    entry.info[FIT_FOR_ORM] = True
    # On a thread, since Django refuses to connect where an event loop runs.
    return start_thread(_connect_as_django, dialect, arguments, options).result()


def _connect_as_django(dialect: sa.Dialect, arguments: list[Any], options: dict[str, Any]) -> Any:
    """Connect, and let the project's `connection_created` handlers set the connection up."""
    django: Any = connections.create_connection(databases.alias())
    parameters = django.get_connection_params()
    if dialect.name == "sqlite":  # Django adds its functions and pragmas.
        driver = django.get_new_connection(parameters | options)
    else:  # The login may be the daemon's own.
        driver = dialect.connect(*arguments, **options)
        driver.autocommit = True
        django.create_cursor = lambda name=None: parameters["cursor_factory"](driver)
    django.connection, django.autocommit = driver, True
    connections[django.alias] = django
    try:
        connection_created.send(sender=type(django), connection=django)
    except BaseException:
        driver.close()
        raise
    finally:
        del connections[django.alias]  # Or it would be closed as the thread ends.
    if dialect.name != "sqlite":
        driver.autocommit = False
    return driver


@cache
def following_settings() -> sa.Engine:
    """The clients' engine. A tool keeps it from import on, so it follows a test run by itself."""
    engine = _open()
    sa.event.listen(engine, "before_cursor_execute", _refuse_write_within_atomic)
    if hasattr(os, "register_at_fork"):  # Gunicorn and Celery may fork after the pool's first use.
        os.register_at_fork(after_in_child=partial(engine.dispose, close=False))

    @sa.event.listens_for(engine, "do_connect")
    def connect(dialect: sa.Dialect, entry: ConnectionPoolEntry, _: Any, options: Any) -> Any:
        url = databases.url()
        entry.info.update({_OPENED_FOR: (url, testing.is_running()), FIT_FOR_ORM: True})
        if testing.is_running():
            if testing.is_in_test_case() or testing.is_in_memory():
                return testing.Shared()
            testing.refuse_real_database()
        elif testing.is_in_memory():
            raise ConfigError("DATABASES: no relay could read an in-memory SQLite; use a file")
        engine.url = url
        arguments, named = dialect.create_connect_args(url)
        return _connect(dialect, entry, list(arguments), {**options, **named})

    @sa.event.listens_for(engine, "checkout")
    def check(driver: object, entry: ConnectionPoolEntry, proxy: object) -> None:
        if entry.info[_OPENED_FOR] != (databases.url(), testing.is_running()):
            raise DisconnectionError

    @sa.event.listens_for(engine, "checkin")
    def let_go(driver: object, entry: ConnectionPoolEntry) -> None:
        if testing.is_running():  # Django can't drop a database that has a connection.
            entry.invalidate()

    return engine


def on_test_connection() -> sa.Engine:
    engine = _open(poolclass=sa.NullPool)
    sa.event.listen(engine, "do_connect", lambda *_: testing.Shared())
    return engine


def _open(**options: Any) -> sa.Engine:
    url = databases.url()
    if url.get_backend_name() == "postgresql":
        # SQLAlchemy's search for hstore accepts no borrowed connection.
        return open_engine(url, use_native_hstore=False, **options)
    return open_engine(url.set(database="in memory") if testing.is_in_memory() else url, **options)
