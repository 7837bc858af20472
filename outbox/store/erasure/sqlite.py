"""Getting deleted content out of a SQLite file, and out of its write-ahead log."""

import secrets
from contextlib import ExitStack

import sqlalchemy as sa
from sqlalchemy.exc import OperationalError

from outbox.store.connections.engines import describe_failure, writing
from outbox.store.search.index import compact

# Writers wait for as long as a checkpoint waits for a reader.
_CHECKPOINT_MILLISECONDS = 2000
# A virtual table has no root page, and SQLite's own tables can't be indexed.
_TABLES = sa.text(
    "SELECT name FROM sqlite_master WHERE type = 'table' AND rootpage AND name NOT GLOB 'sqlite_*'"
)
_PRIMARY_KEY = sa.text("SELECT name FROM pragma_table_info(:table) WHERE pk")


def overwrite_deleted(connection: sa.Connection) -> None:
    """Have SQLite overwrite deleted bytes, for as long as this connection lasts."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("PRAGMA secure_delete = ON").close()


def purge_index(connection: sa.Connection) -> bool:
    """Overwrite some of the terms that the text index has deleted, and say if more may be left."""
    overwrite_deleted(connection)
    return compact(connection)


def purge_whole_index(engine: sa.Engine) -> None:
    has_more = engine.dialect.name == "sqlite"
    while has_more:
        with writing(engine) as connection:
            has_more = purge_index(connection)


def scrub(engine: sa.Engine, *, vacuum: bool) -> str | None:
    """Purge deleted bytes from SQLite's files. If some may remain, return the reason.

    Earlier writes leave copies of a row in unused space, which only a VACUUM reaches.
    """
    if engine.dialect.name != "sqlite":
        return None
    with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        try:
            purge_whole_index(engine)
            if vacuum:
                _vacuum(connection)
            connection.exec_driver_sql(f"PRAGMA busy_timeout = {_CHECKPOINT_MILLISECONDS}").close()
            is_busy = connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
        except OperationalError as error:
            return describe_failure(error)
        finally:
            connection.invalidate()  # Nobody else should inherit the short timeout.
    return "another connection has a transaction open" if is_busy else None


def _vacuum(connection: sa.Connection) -> None:
    """Rewrite the file, and keep the rowids of the application's tables, which it may refer to.

    VACUUM renumbers a table that has neither a primary key nor an index. So each without a
    primary key gets an empty index meanwhile, under a name that no other erasure drops.
    """
    quote = connection.dialect.identifier_preparer.quote_identifier
    with ExitStack() as afterwards:
        for table in connection.scalars(_TABLES).all():
            if not connection.scalars(_PRIMARY_KEY, {"table": table}).all():
                index = f"outbox_keeps_rowids_{secrets.token_hex(8)}"
                connection.exec_driver_sql(f"CREATE INDEX {index} ON {quote(table)} (0) WHERE 0")
                afterwards.callback(connection.exec_driver_sql, f"DROP INDEX IF EXISTS {index}")
        connection.exec_driver_sql("VACUUM")
