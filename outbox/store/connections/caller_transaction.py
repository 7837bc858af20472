"""Joining the caller's transaction, and refusing the set-ups in which that would be a lie."""

from contextlib import AbstractContextManager, nullcontext
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

import sqlalchemy as sa

from outbox.errors import InvalidInput, UnsafeTransaction
from outbox.store.connections import host
from outbox.store.connections.drivers import driver_of, has_work_under_way
from outbox.store.connections.lending import LentConnection
from outbox.store.schema.version import check_schema
from outbox.store.sql.dialect import take_write_lock

if TYPE_CHECKING:
    from sqlalchemy.orm import Session, scoped_session


class DriverConnection(Protocol):
    """A connection of psycopg, psycopg2, sqlite3 or Django."""

    def cursor(self) -> Any: ...

    def rollback(self) -> None: ...


Transaction: TypeAlias = "Session | scoped_session[Any] | sa.Connection | DriverConnection"

_REALLY_BEGUN = "outbox_transaction_begun_before_savepoint"
_TAKEN_OVER = "outbox_came_with_work_under_way"


@sa.event.listens_for(sa.Pool, "connect")
def _note_takeover(driver: object, entry: sa.pool.ConnectionPoolEntry) -> None:
    """Look before the engine's own listeners do, since they roll a new connection back."""
    if has_work_under_way(driver):
        entry.info[_TAKEN_OVER] = True


def join(transaction: Transaction) -> sa.Connection:
    """Return the connection of the caller's transaction, refusing one that can't roll back."""
    connection = connection_of(transaction)
    if isinstance(connection, LentConnection):
        _join_lent(connection)
    elif _TAKEN_OVER in connection.info:
        raise UnsafeTransaction(
            "this engine's `creator` gave it a connection in the middle of a transaction, which "
            "SQLAlchemy may have rolled back; pass that connection itself, with no engine around it"
        )
    elif connection.dialect.name == "sqlite":
        _join_sqlite(connection)
    elif getattr(connection.connection.dbapi_connection, "autocommit", False):
        raise _autocommit()
    check_schema(connection)
    return connection


def all_or_nothing(connection: sa.Connection) -> AbstractContextManager[None]:
    """Keep an interrupted block from being committed in part.

    SQLAlchemy sees to that by closing a connection of its own.
    """
    return connection.all_or_nothing() if isinstance(connection, LentConnection) else nullcontext()


def repair_sqlite_savepoints(engine: sa.Engine) -> None:
    """Make this engine's savepoints nest in a transaction, as its user expects.

    sqlite3 sends BEGIN only before a write. A SAVEPOINT that comes first stands alone, and its
    RELEASE commits, whatever the enclosing block does next.
    """
    if engine.dialect.name == "sqlite" and not sa.event.contains(engine, "savepoint", _begin_first):
        sa.event.listen(engine, "savepoint", _begin_first)


def _begin_first(connection: sa.Connection, name: str | None) -> None:
    if connection.in_nested_transaction():
        return
    driver: Any = connection.connection.driver_connection
    if not driver.in_transaction and not _commits_each_statement(driver):
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    if driver.in_transaction:
        connection.info[_REALLY_BEGUN] = connection.get_transaction()


def connection_of(transaction: Transaction) -> sa.Connection:
    if isinstance(transaction, sa.Connection):
        return transaction
    if ours := host.current.lender(transaction):
        return ours
    if driver := driver_of(transaction):
        return LentConnection(driver)
    # Slow to import, and whoever passes a Session has done so already.
    from sqlalchemy.orm import Session, scoped_session

    from outbox.store.connections.caller_session import only_connection

    session = transaction() if isinstance(transaction, scoped_session) else transaction
    if not isinstance(session, Session):
        raise InvalidInput(
            "expected the Session or connection of your transaction, from SQLAlchemy, Django, "
            f"psycopg, psycopg2 or sqlite3, got {type(session).__name__} "
            "(a cursor, pool or engine won't do, and asyncio's need AsyncOutbox)"
        )
    return only_connection(session)


def _join_lent(connection: LentConnection) -> None:
    if connection.dialect.name == "sqlite":
        _lock_sqlite(connection)
    if connection.driver.autocommits():
        raise _autocommit(connection.driver.advice)


def _lock_sqlite(connection: sa.Connection) -> None:
    try:
        take_write_lock(connection)
    except Exception as error:  # Each way in has a class of its own for it.
        if "no such table" in str(error):
            check_schema(connection)
        raise


def _join_sqlite(connection: sa.Connection) -> None:
    driver: Any = connection.connection.driver_connection
    _lock_sqlite(connection)
    if not driver.in_transaction:
        raise _autocommit()
    nested = connection.in_nested_transaction()
    if nested and connection.info.get(_REALLY_BEGUN) is not connection.get_transaction():
        raise UnsafeTransaction(
            "SQLite may commit when this savepoint is released, even if you then roll back; "
            "create the Outbox with this same engine, not in AUTOCOMMIT, before begin_nested()"
        )


def _commits_each_statement(driver: Any) -> bool:
    return driver.isolation_level is None or getattr(driver, "autocommit", False) is True


def _autocommit(advice: str = "use a connection with transactions") -> UnsafeTransaction:
    return UnsafeTransaction(
        f"this connection is in AUTOCOMMIT, so the action would outlive a rollback; {advice}"
    )
