"""Joining the caller's transaction, and refusing the set-ups in which that would be a lie."""

from typing import TYPE_CHECKING, Any, TypeAlias

import sqlalchemy as sa
from sqlalchemy.exc import OperationalError

from outbox.errors import InvalidInput, UnsafeTransaction
from outbox.store.schema.version import check_schema
from outbox.store.sql.dialect import take_write_lock

if TYPE_CHECKING:
    from sqlalchemy.orm import Session, scoped_session

Transaction: TypeAlias = "Session | scoped_session[Any] | sa.Connection"

_REALLY_BEGUN = "outbox_transaction_begun_before_savepoint"


def join(transaction: Transaction) -> sa.Connection:
    """Return the connection of the caller's transaction, refusing one that can't roll back."""
    connection = connection_of(transaction)
    if connection.dialect.name == "sqlite":
        _join_sqlite(connection)
    elif getattr(connection.connection.dbapi_connection, "autocommit", False):
        raise _autocommit()
    check_schema(connection)
    return connection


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
    # Slow to import, and whoever passes a Session has done so already.
    from sqlalchemy.orm import Session, scoped_session

    session = transaction() if isinstance(transaction, scoped_session) else transaction
    if not isinstance(session, Session):
        raise InvalidInput(
            f"expected the Session or Connection of your transaction, got {type(session).__name__}"
            " (asyncio's need AsyncOutbox)"
        )
    # SQLAlchemy 2.0 keeps the binds private.
    binds = getattr(session, "binds", None) or getattr(session, "_Session__binds", {})
    routes = {*binds.values(), session.bind} - {None}
    if len(routes) != 1 or type(session).get_bind is not Session.get_bind:
        raise UnsafeTransaction(
            "this Session isn't bound to exactly one database, so the action might not share your "
            "write's transaction; pass session.connection(bind_arguments={'mapper': YourModel})"
        )
    return session.connection(bind_arguments={"bind": routes.pop()})


def _join_sqlite(connection: sa.Connection) -> None:
    driver: Any = connection.connection.driver_connection
    try:
        take_write_lock(connection)
    except OperationalError as error:
        if "no such table" in str(error.orig):
            check_schema(connection)
        raise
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


def _autocommit() -> UnsafeTransaction:
    return UnsafeTransaction(
        "this connection is in AUTOCOMMIT, so the action would outlive a rollback; "
        "use a connection with transactions"
    )
