"""Opening the database, and transactions of our own."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import ArgumentError, ProgrammingError, StatementError

from outbox.errors import ConfigError, SchemaError
from outbox.store.connections.failover import ready_for_failover
from outbox.store.connections.urls import ASYNCPG_CACHE, PSYCOPG, names_several_servers
from outbox.store.connections.urls import check_supported as check_supported
from outbox.store.connections.urls import parse_url as parse_url
from outbox.store.schema.qualify import qualify_on
from outbox.store.schema.version import User, begin_writing, check_schema
from outbox.store.sql.home import without_schema

SQLITE_BUSY_SECONDS = 30
_DENIED, _GUARDED = "permission denied for table outbox_", "the agent's role "
_CONNECT_SECONDS = 10
_CONNECT_SECONDS_WITH_OTHERS_TO_TRY = 4
# A server that falls silent is given up after 15 seconds, where the system would wait for up to two
# hours. One that is merely slow to answer still acknowledges packets, and is waited for.
_UNLESS_SILENT = {
    "keepalives_idle": 6,
    "keepalives_interval": 3,
    "keepalives_count": 3,
    "tcp_user_timeout": 15_000,
}


def open_engine(url: str | sa.URL, **options: Any) -> sa.Engine:
    """Open a synchronous engine on our own driver, whichever driver the URL names."""
    url = parse_url(url)
    driver = "sqlite" if url.get_backend_name() == "sqlite" else PSYCOPG
    url = url.set(drivername=driver).difference_update_query([ASYNCPG_CACHE, "schema"])
    try:
        engine = sa.create_engine(without_schema(url), **(engine_options(url) | options))
    except (ArgumentError, ValueError, TypeError):
        raise ConfigError("database: an option after the URL's ? has a wrong value") from None
    engine.url = url  # With its schema, for the engines that are opened from this one.
    qualify_on(engine)
    ready_for_failover(engine)
    ask_for_iso_times(engine)
    return engine


def ask_for_iso_times(engine: sa.Engine) -> None:
    """psycopg reads times in no other style. PgBouncer keeps this setting for each client."""

    def ask(connection: Any, record: Any) -> None:
        style = record.driver_connection.info.parameter_status("DateStyle")
        if style and not style.startswith("ISO"):
            connection.cursor().execute("SET DateStyle = ISO")
            connection.commit()

    if engine.driver == "psycopg":
        sa.event.listen(engine, "connect", ask)


def engine_options(url: sa.URL) -> dict[str, Any]:
    # Parameters hold payloads, which must not reach a log through an exception's text.
    options: dict[str, Any] = {"hide_parameters": True}
    if url.get_backend_name() == "sqlite":
        options["connect_args"] = {"timeout": SQLITE_BUSY_SECONDS}
    else:
        options |= {"pool_pre_ping": True, "isolation_level": "READ COMMITTED"}
    if url.drivername == PSYCOPG:
        several = names_several_servers(url.query)
        seconds = _CONNECT_SECONDS_WITH_OTHERS_TO_TRY if several else _CONNECT_SECONDS
        limits = _UNLESS_SILENT | {"connect_timeout": seconds}
        unset = {name: value for name, value in limits.items() if name not in url.query}
        # Prepared statements break behind a PgBouncer that doesn't track them.
        options["connect_args"] = {"prepare_threshold": None, **unset}
    return options


def describe_failure(error: BaseException) -> str:
    """Return the driver's first line. Later ones, and SQLAlchemy's text, can quote data."""
    cause = error.orig if isinstance(error, StatementError) and error.orig else error
    line = str(cause).strip().partition("\n")[0] or type(cause).__name__
    if line.startswith(_DENIED):
        return f"{line}; use the daemon's login, or for `recover --clone` the owner's"
    return line


def sqlite_file(url: sa.URL) -> Path | None:
    named = url.get_backend_name() == "sqlite" and "uri" not in url.query
    return Path(url.database) if named and url.database else None


def _require_file(url: sa.URL) -> None:
    """Refuse a missing SQLite file. Connecting would create it, and hide a wrong path."""
    if (path := sqlite_file(url)) and not os.path.exists(path):  # noqa: PTH110 (it never raises)
        raise SchemaError(f"the database {path} doesn't exist; run `outbox migrate` to create it")


@contextmanager
def _naming_a_wrong_login(user: User) -> Iterator[None]:
    try:
        yield
    except ProgrammingError as error:
        line = describe_failure(error)
        if user == "gate" and line.startswith(_DENIED):
            raise ConfigError(f"database: {line}") from None
        if user == "gate" and line.startswith(_GUARDED):
            raise ConfigError(f"database: {line}; use the daemon's login") from None
        raise


@contextmanager
def reading(engine: sa.Engine, user: User = "gate") -> Iterator[sa.Connection]:
    _require_file(engine.url)
    with _naming_a_wrong_login(user), engine.connect() as connection:
        check_schema(connection, user)
        yield connection


@contextmanager
def writing(engine: sa.Engine, user: User = "gate") -> Iterator[sa.Connection]:
    """Open a transaction on an engine from `open_engine`. It commits unless the block raises."""
    _require_file(engine.url)
    with _naming_a_wrong_login(user), engine.begin() as connection:
        begin_writing(connection, user)
        yield connection
