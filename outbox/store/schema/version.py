"""Whether this release can use the database's schema.

It can't use an older one. A newer one says which is the oldest client, and the oldest gate, that
may use it. Each is named by the newest schema that it knows.
"""

import time
from typing import Literal
from weakref import WeakKeyDictionary

import sqlalchemy as sa

from outbox.errors import SchemaError
from outbox.store.schema.qualify import qualified, qualify_on
from outbox.store.schema.tables import VERSION_TABLE
from outbox.store.sql.dialect import take_write_lock
from outbox.store.sql.home import chosen_schema, home_of

# The newest migration. Revisions are numbers of four digits, so they sort by age.
SCHEMA_VERSION = "0002"

_HAS_TABLE = sa.text(
    "SELECT pg_catalog.has_schema_privilege(n.oid, 'USAGE') FROM pg_catalog.pg_class c "
    "JOIN pg_catalog.pg_namespace n ON n.oid = c.relnamespace "
    f"WHERE n.nspname = :home AND c.relname = '{VERSION_TABLE}'"
)

# A client proposes and reads. A gate is all that decides or sends: relays, inboxes and commands.
User = Literal["client", "gate"]
_WHERE_TO_UPGRADE: dict[User, str] = {
    "client": "this application",
    "gate": "every relay and inbox, and wherever you use `Gate` or the `outbox` command",
}

# Asking every time would add a second statement to an enqueue.
RECHECK_SECONDS = 5

_checked_at: WeakKeyDictionary[sa.Pool, dict[tuple[str | None, User], float]] = WeakKeyDictionary()


def stored_version(connection: sa.Connection) -> str | None:
    qualify_on(connection.engine)
    home = home_of(connection)
    # Asked first, because on PostgreSQL a failed statement would abort the caller's transaction.
    if home is None or not _has_table(connection, home):
        return None
    return _read(connection, "version_num")


def _read(connection: sa.Connection, column: str) -> str | None:
    query = f"SELECT {column} FROM {VERSION_TABLE}"
    query = qualified(query, home_of(connection) or "", connection.dialect.paramstyle)
    version: str | None = connection.exec_driver_sql(query).scalar()
    return version


def _has_table(connection: sa.Connection, home: str) -> bool:
    if connection.dialect.name == "sqlite":
        return sa.inspect(connection).has_table(VERSION_TABLE, home)
    may_use = connection.scalar(_HAS_TABLE, {"home": home})
    if may_use is False:
        raise SchemaError(
            f"this login may not use the schema {home!r}; name it in `outbox init --agent-login`"
        )
    return bool(may_use)


def begin_writing(connection: sa.Connection, user: User = "gate") -> None:
    """Check the schema, and keep any migration out until this transaction ends.

    On PostgreSQL the read does that, since a migration locks the version's table.
    """
    if connection.dialect.name == "sqlite":
        check_schema(connection, user)  # The lock needs the table.
        take_write_lock(connection)
    check_schema(connection, user, afresh=True)


def check_schema(connection: sa.Connection, user: User = "client", *, afresh: bool = False) -> None:
    """Raise `SchemaError` unless the schema fits. A success serves the engine for a few seconds."""
    checked, chosen = _checked_at.setdefault(connection.engine.pool, {}), chosen_schema(connection)
    last, moment = checked.get((chosen, user)), time.monotonic()
    if last is not None and moment - last < RECHECK_SECONDS and not afresh:
        return
    version = stored_version(connection) if last is None else _read(connection, "version_num")
    if version is None:
        place = f"the schema {chosen!r}" if chosen else "this database"
        raise SchemaError(f"{place} has no outbox tables yet; run `outbox migrate`")
    if version < SCHEMA_VERSION:
        raise SchemaError(
            f"the outbox tables are at version {version}, older than the {SCHEMA_VERSION} that "
            "this release needs; run `outbox migrate`"
        )
    if version > SCHEMA_VERSION:
        oldest = _read(connection, f"oldest_{user}") or version
        if oldest > SCHEMA_VERSION:
            raise SchemaError(
                f"the outbox tables are at version {version} and need a {user} that knows "
                f"version {oldest}, but this release knows only {SCHEMA_VERSION}; "
                f"upgrade the gated-outbox package in {_WHERE_TO_UPGRADE[user]}"
            )
    checked[chosen, user] = moment
