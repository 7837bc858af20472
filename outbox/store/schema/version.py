"""Whether the database's schema is the one that this release was written for."""

from weakref import WeakSet

import sqlalchemy as sa

from outbox.errors import SchemaError
from outbox.store.schema.tables import VERSION_TABLE

# The newest migration. Revisions are numbers of four digits, so they sort by age.
SCHEMA_VERSION = "0002"

_checked: WeakSet[sa.Pool] = WeakSet()


def stored_version(connection: sa.Connection) -> str | None:
    # Asked first, because on PostgreSQL a failed statement would abort the caller's transaction.
    if not sa.inspect(connection).has_table(VERSION_TABLE):
        return None
    version: str | None = connection.scalar(sa.text(f"SELECT version_num FROM {VERSION_TABLE}"))
    return version


def check_schema(connection: sa.Connection) -> None:
    """Raise `SchemaError` unless the schema fits. One success serves the engine for good."""
    if connection.engine.pool in _checked:
        return
    version = stored_version(connection)
    if version is None:
        raise SchemaError("this database has no outbox tables yet; run `outbox migrate`")
    refuse_newer(version)
    if version != SCHEMA_VERSION:
        raise SchemaError(
            f"the outbox tables are at version {version}, older than the {SCHEMA_VERSION} that "
            "this release needs; run `outbox migrate`"
        )
    _checked.add(connection.engine.pool)


def refuse_newer(version: str | None) -> None:
    if version and version > SCHEMA_VERSION:
        raise SchemaError(
            f"the outbox tables are at version {version}, newer than the {SCHEMA_VERSION} that "
            "this release knows; upgrade the gated-outbox package"
        )
