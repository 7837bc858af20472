"""Which schema holds our tables: the one that was chosen, or else the one that has them."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any
from weakref import WeakKeyDictionary

import sqlalchemy as sa

from outbox.errors import ConfigError, SchemaError
from outbox.text.escape import visible
from outbox.text.validation import is_storable

# The execution option that holds the choice. In a URL of ours, the query's key for it.
OPTION = "outbox_schema"
LONGEST_NAME = 63  # bytes. PostgreSQL would cut a longer one, and two could become the same.

# The comment on a schema that `outbox init` set up with logins.
SEPARATED = "Gated Outbox, with separate roles"

# `reset_val` is the path that the login began with, whatever has been SET since.
_INSTALLATIONS = f"""
    SELECT n.nspname::text AS name, pg_catalog.pg_table_is_visible(c.oid) AS is_visible,
        pg_catalog.has_schema_privilege(n.oid, 'USAGE') AS is_usable,
        pg_catalog.row_security_active(c.oid)
            OR pg_catalog.obj_description(n.oid, 'pg_namespace') = '{SEPARATED}' AS is_guarded,
        s.reset_val AS path, current_user::text AS role
    FROM pg_catalog.pg_class c JOIN pg_catalog.pg_namespace n ON n.oid = c.relnamespace
    JOIN pg_catalog.pg_settings s ON s.name = 'search_path'
    WHERE c.relname = 'outbox_version' AND c.relkind = 'r' AND c.relpersistence <> 't'
    ORDER BY 1"""
_UNDEFINED_TABLE = "42P01"
_USUAL_PATH = re.compile(r'(\S*\$user"?,\s*)?"?public\b')

_found: WeakKeyDictionary[sa.Pool, str] = WeakKeyDictionary()


def check_name(schema: object, backend: str) -> None:
    if backend == "sqlite":
        raise ConfigError("schema: SQLite has no schemas; remove the setting, or use PostgreSQL")
    if not isinstance(schema, str):
        raise ConfigError(f"schema: expected a name, got {type(schema).__name__}")
    if not (schema.strip() and is_storable(schema) and visible(schema) == schema):
        raise ConfigError("schema: must not be blank, or hold invisible characters")
    if len(schema.encode()) > LONGEST_NAME:
        raise ConfigError(f"schema: PostgreSQL's names have {LONGEST_NAME} bytes at most")
    if schema == "$user" or schema.startswith("pg_"):
        raise ConfigError(f"schema: PostgreSQL reserves the name {schema!r}")


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def with_schema(url: sa.URL, schema: str | None) -> sa.URL:
    """The URL with the choice in it, so that every engine that we open from it has the choice."""
    if schema is None:
        return url
    check_name(schema, url.get_backend_name())
    return url.update_query_dict({OPTION: schema})


def without_schema(url: sa.URL) -> sa.URL:
    """The URL as a driver takes it."""
    return url.difference_update_query([OPTION])


def chosen_schema(source: sa.Engine | sa.Connection) -> str | None:
    chosen: Any = source.get_execution_options().get(OPTION) or source.engine.url.query.get(OPTION)
    return chosen or None


@contextmanager
def choosing(connection: sa.Connection, schema: str | None) -> Iterator[None]:
    """Choose for the block only, since another outbox may use this connection next."""
    if schema is None:
        yield
        return
    check_name(schema, connection.dialect.name)
    before = connection.get_execution_options().get(OPTION)
    connection.execution_options(outbox_schema=schema)
    try:
        yield
    finally:
        connection.execution_options(outbox_schema=before)


def engine_for(engine: sa.Engine, schema: str | None) -> sa.Engine:
    """An engine with the same pool, on whose connections this is the choice."""
    if schema is None:
        return engine
    check_name(schema, engine.dialect.name)
    return engine.execution_options(outbox_schema=schema)


def home_of(connection: sa.Connection) -> str | None:
    """The schema of our tables, or None if there are none. The answer is remembered."""
    if connection.dialect.name == "sqlite":
        return "main"
    pool = connection.engine.pool
    if known := chosen_schema(connection) or _found.get(pool) or connection.info.get(OPTION):
        return str(known)
    rows = connection.exec_driver_sql(_INSTALLATIONS).all()
    home = _meant(rows)
    if home and len(rows) == 1:
        _found[pool] = home
    else:  # The next connection may have another path.
        connection.info[OPTION] = home
    return home


def forget_if_moved(context: sa.engine.ExceptionContext) -> None:
    """Look afresh once a table is missing from the schema that was found: it may have moved."""
    error, connection = context.original_exception, context.connection
    code = getattr(error, "sqlstate", getattr(error, "pgcode", None))
    if code != _UNDEFINED_TABLE or connection is None or chosen_schema(connection):
        return
    home = _found.get(connection.engine.pool) or connection.info.get(OPTION)
    if home and f"{home}.outbox_" in str(error).partition("\n")[0]:
        _found.pop(connection.engine.pool, None)
        connection.info.pop(OPTION, None)
        raise SchemaError(
            f"the outbox tables have moved from the schema {home!r}, or were dropped; "
            "roll back and try again"
        )


def home_to_migrate(connection: sa.Connection) -> str:
    """On PostgreSQL, where the tables are, or else where new ones go."""
    if chosen := chosen_schema(connection):
        return chosen
    rows = connection.exec_driver_sql(_INSTALLATIONS).all()
    # A login whose path was led away from `public` asks for tables of its own, unless it has
    # one of an installation's roles, or owns one that `init` set up: new tables would have no gate.
    if rows and not _USUAL_PATH.match(rows[0].path) and not _on_path(rows):
        rows = [row for row in rows if row.is_visible or (row.is_usable and row.is_guarded)]
    home = _meant(rows) or connection.scalar(sa.select(sa.func.current_schema()))
    if not home:
        raise ConfigError("this login's search_path has no schema for the tables; set `schema`")
    return str(home)


def _meant(rows: Sequence[sa.Row[Any]]) -> str | None:
    """The installation on the login's search path, or else the only one that it may use."""
    meant = {row.name for row in rows if row.is_usable} or {row.name for row in rows}
    if on_path := _on_path(rows):
        # If a SET leads to another than the login's, either could be meant.
        meant = {on_path[0], *(row.name for row in rows if row.is_visible)}
    if len(meant) > 1:
        names = ", ".join(map(repr, sorted(meant)))
        raise SchemaError(
            f"this database has outbox tables in the schemas {names}; "
            "set `schema` to the one that you mean"
        )
    return next(iter(meant), None)


def _on_path(rows: Sequence[sa.Row[Any]]) -> list[str]:
    usable = {row.name for row in rows if row.is_usable}
    entries = re.findall(r'"((?:[^"]|"")*)"|([^\s,]+)', rows[0].path) if rows else []
    names = (in_quotes.replace('""', '"') or plain.lower() for in_quotes, plain in entries)
    path = (rows[0].role if name == "$user" else name for name in names)
    return [name for name in path if name in usable]
