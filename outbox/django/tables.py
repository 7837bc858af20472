"""Making and emptying the outbox's tables, as Django does its own."""

import os
import secrets
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import TextIO

import sqlalchemy as sa
from django.core.management import CommandError
from django.db import connections
from sqlalchemy.exc import DBAPIError

from outbox.config.loader import Config, default_path
from outbox.django import databases, engines, testing
from outbox.errors import OutboxError
from outbox.store.connections.caller_transaction import connection_of
from outbox.store.connections.engines import describe_failure
from outbox.store.schema.rights import owner_of
from outbox.store.schema.tables import installation, keys, metadata, runs
from outbox.store.schema.version import stored_version
from outbox.store.sql.home import choosing, home_of, quoted


def upgrade(using: str, verbosity: int = 1, stdout: TextIO | None = None, **_: object) -> None:
    """Run before Django's migrations, so that one of those may propose an action."""
    from outbox.migrations import migrate

    if using != databases.alias():
        return
    # Django copies a test's SQLite file while it is open, and would miss a write-ahead log.
    is_shared = testing.is_running() or testing.is_in_memory()
    progress = partial(_report, stdout or sys.stdout) if verbosity else None
    try:
        database = engines.on_test_connection() if is_shared else databases.url()
        migrate(database, schema=_schema(), progress=progress)
    except OutboxError as error:
        raise CommandError(f"outbox: {error}") from None
    except DBAPIError as error:
        raise CommandError(f"outbox: database: {describe_failure(error)}") from None


def _report(stream: TextIO, line: str) -> None:
    stream.write(f"outbox: {line}\n")
    stream.flush()


def have_records() -> bool:
    with _on_djangos_connection() as connection:
        used = sa.select(sa.exists().select_from(keys) | sa.exists().select_from(runs))
        return bool(stored_version(connection) and connection.scalar(used))


def require_owner() -> None:
    """Refuse before Django flushes, since it would hide the database's own refusal."""
    with _on_djangos_connection() as connection:
        if connection.dialect.name != "postgresql":
            return
        owner = owner_of(":home")
        query = sa.text(f"SELECT {owner}::regrole::text WHERE row_security_active(:table)")
        if stored_version(connection) and (home := home_of(connection)):
            names = {"home": home, "table": f"{quoted(home)}.{keys.name}"}
            if name := connection.scalar(query, names):
                raise CommandError(f"only {name}, who owns the outbox's tables, can empty them")


def empty() -> None:
    """Start afresh, in Django's transaction."""
    with _on_djangos_connection() as connection:
        if not stored_version(connection):
            return
        for table in reversed(metadata.sorted_tables):
            if table is not installation:
                connection.execute(table.delete())
        # Keys will come again with other meanings, and a receiver must not take those for repeats.
        # A relay that still has the old id stops sending.
        fresh = {"id": secrets.token_hex(16), "cloned_from": installation.c.id}
        connection.execute(installation.update().values(fresh))


@contextmanager
def _on_djangos_connection() -> Iterator[sa.Connection]:
    connection = connection_of(connections[databases.alias()])
    with choosing(connection, _schema()):
        yield connection


def _schema() -> str | None:
    """The one that outbox.toml names. Tests may run on SQLite, which has none."""
    has_file = os.environ.get("OUTBOX_CONFIG") or default_path().exists()
    return Config().schema if has_file and databases.url().get_backend_name() != "sqlite" else None
