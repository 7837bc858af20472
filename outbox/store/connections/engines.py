"""Opening the database, and transactions of our own."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import ArgumentError, StatementError

from outbox.errors import ConfigError, SchemaError
from outbox.store.schema.version import check_schema
from outbox.store.sql.dialect import take_write_lock

SQLITE_BUSY_SECONDS = 30
_CONNECT_SECONDS = 10
# What libpq calls asyncpg's options, if it has them.
_LIBPQ_NAMES = {"ssl": "sslmode", "prepared_statement_cache_size": "", "statement_cache_size": ""}


def parse_url(text: str | sa.URL) -> sa.URL:
    try:
        url = sa.make_url(text)
    except (ArgumentError, ValueError):
        # The text may hold a password, so it isn't quoted.
        raise ConfigError(
            "database: not a URL; write sqlite:///outbox.db or postgresql://user@host/name"
        ) from None
    if isinstance(text, str) and url.password and text.split(":", 2)[2].count("@") > 1:
        # The rest of the password would be taken for the host, and quoted in errors.
        raise ConfigError("database: write each @ as %40, except the one before the host")
    if url.drivername in ("postgres", "postgresql"):
        url = url.set(drivername="postgresql+psycopg")
    check_supported(url)
    return url


def check_supported(url: sa.URL) -> None:
    backend = url.get_backend_name()
    if backend not in ("postgresql", "sqlite"):
        raise ConfigError(f"database: {backend} isn't supported; use PostgreSQL or SQLite")
    if backend == "sqlite" and (url.host or url.username or url.port):
        raise ConfigError("database: a SQLite URL has three slashes, as in sqlite:///outbox.db")
    in_memory = ":memory:" in (url.database or ":memory:") or url.query.get("mode") == "memory"
    if backend == "sqlite" and in_memory:
        raise ConfigError("database: no relay could read an in-memory SQLite; use a file")


def open_engine(url: str | sa.URL, **options: Any) -> sa.Engine:
    """Open a synchronous engine on our own driver, whichever driver the URL names."""
    url = parse_url(url)
    driver = "sqlite" if url.get_backend_name() == "sqlite" else "postgresql+psycopg"
    if url.drivername == "postgresql+asyncpg":
        url = _without_asyncpg_options(url)
    url = url.set(drivername=driver)
    try:
        return sa.create_engine(url, **(engine_options(url) | options))
    except (ArgumentError, ValueError, TypeError):
        raise ConfigError("database: an option after the URL's ? has a wrong value") from None


def _without_asyncpg_options(url: sa.URL) -> sa.URL:
    """Translate asyncpg's options for libpq, so that an application's URL serves the daemon."""
    options = {_LIBPQ_NAMES.get(name, name): value for name, value in url.query.items()}
    return url.set(query={name: value for name, value in options.items() if name})


def engine_options(url: sa.URL) -> dict[str, Any]:
    # Parameters hold payloads, which must not reach a log through an exception's text.
    options: dict[str, Any] = {"hide_parameters": True}
    if url.get_backend_name() == "sqlite":
        options["connect_args"] = {"timeout": SQLITE_BUSY_SECONDS}
    else:
        options |= {"pool_pre_ping": True, "isolation_level": "READ COMMITTED"}
    if url.drivername == "postgresql+psycopg":
        # Prepared statements break behind a PgBouncer that doesn't track them.
        options["connect_args"] = {"prepare_threshold": None}
        if "connect_timeout" not in url.query:
            options["connect_args"]["connect_timeout"] = _CONNECT_SECONDS
    return options


def describe_failure(error: BaseException) -> str:
    """Return the driver's first line. Later ones, and SQLAlchemy's text, can quote data."""
    cause = error.orig if isinstance(error, StatementError) and error.orig else error
    return str(cause).strip().partition("\n")[0] or type(cause).__name__


def sqlite_file(url: sa.URL) -> Path | None:
    named = url.get_backend_name() == "sqlite" and "uri" not in url.query
    return Path(url.database) if named and url.database else None


def _require_file(url: sa.URL) -> None:
    """Refuse a missing SQLite file. Connecting would create it, and hide a wrong path."""
    if (path := sqlite_file(url)) and not os.path.exists(path):  # noqa: PTH110 (it never raises)
        raise SchemaError(f"the database {path} doesn't exist; run `outbox migrate` to create it")


@contextmanager
def reading(engine: sa.Engine) -> Iterator[sa.Connection]:
    _require_file(engine.url)
    with engine.connect() as connection:
        check_schema(connection)
        yield connection


@contextmanager
def writing(engine: sa.Engine) -> Iterator[sa.Connection]:
    """Open a transaction on an engine from `open_engine`. It commits unless the block raises."""
    _require_file(engine.url)
    with engine.begin() as connection:
        check_schema(connection)
        take_write_lock(connection)
        yield connection
