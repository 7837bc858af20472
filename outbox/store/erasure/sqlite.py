"""Getting deleted content out of a SQLite file, and out of its write-ahead log."""

import sqlalchemy as sa
from sqlalchemy.exc import OperationalError

from outbox.store.connections.engines import describe_failure, writing
from outbox.store.search.index import compact

# Writers wait for as long as a checkpoint waits for a reader.
_CHECKPOINT_MILLISECONDS = 2000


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
                connection.exec_driver_sql("VACUUM")
            connection.exec_driver_sql(f"PRAGMA busy_timeout = {_CHECKPOINT_MILLISECONDS}").close()
            is_busy = connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
        except OperationalError as error:
            return describe_failure(error)
        finally:
            connection.invalidate()  # Nobody else should inherit the short timeout.
    return "another connection has a transaction open" if is_busy else None
