"""Putting Django's ORM inside our transaction, while a user's function runs.

For that time the thread's `django.db.connection` is a stand-in, which works on our connection and
takes itself to be within `atomic`.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any

import sqlalchemy as sa
from django.db import connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.sqlite3.base import SQLiteCursorWrapper
from django.utils.connection import ConnectionProxy

from outbox.django import atomic_blocks, databases, on_commit, testing
from outbox.django.drivers import Borrowed
from outbox.django.engines import FIT_FOR_ORM, WRITE
from outbox.errors import UnsafeTransaction
from outbox.system.user_calls import start_thread

if TYPE_CHECKING:
    from sqlalchemy.orm import Session

_ASYNC = "Django's ORM can't join an async function's transaction; write it with `def`"
_ELSEWHERE = "Django's ORM can't join this client's transaction; use outbox.django.box"
_THREAD = "Django's ORM can't join the function's transaction from another thread"
_OTHER_DATABASE = (
    "a write to another of Django's databases can't join the function's transaction; "
    "make it in transaction.on_commit"
)


class OrmOutsideTransaction(UnsafeTransaction):
    """A query would have run apart from our transaction. A hook's error shows only this name."""


@dataclass(slots=True)
class _Call:
    refusal: str | None  # None once it has ended, for tasks that keep a copy of the context


_call: ContextVar[_Call | None] = ContextVar("call", default=None)


def guard(connection: BaseDatabaseWrapper, **_: object) -> None:
    """Have one of Django's own connections refuse to work for a function that we are calling."""
    if _refuse not in connection.execute_wrappers:
        connection.execute_wrappers.insert(0, _refuse)  # Django pops others from the end.


def _refuse(
    execute: Callable[..., Any], sql: object, values: object, many: bool, context: Any
) -> Any:
    if (call := _call.get()) and call.refusal:
        if context["connection"].alias == databases.alias():
            raise OrmOutsideTransaction(call.refusal)
        if WRITE.match(str(sql)):  # A router may send reads to a replica.
            raise OrmOutsideTransaction(_OTHER_DATABASE)
    return execute(sql, values, many, context)


@contextmanager
def joining(session: "Session") -> Iterator[None]:
    connection = session.bind
    assert isinstance(connection, sa.Connection)
    atomic_blocks.refuse()
    if connection.dialect.is_async or not connection.info.get(FIT_FOR_ORM):
        with _refusing(_ASYNC if connection.dialect.is_async else _ELSEWHERE):
            yield
        return
    alias = databases.alias()
    usual, stand_in = connections[alias], _stand_in(session, connection)
    connections[alias] = stand_in
    try:
        with _refusing(_THREAD):
            yield
        if stand_in.needs_rollback:
            raise UnsafeTransaction(
                "the function left Django's transaction marked for rollback; "
                "catch a database error outside an `atomic` block of your own"
            )
    finally:
        connections[alias] = usual
        stand_in.closed_in_transaction, stand_in.connection = True, None  # for whoever kept it


def lender(given: object) -> sa.Connection | None:
    if not isinstance(given, BaseDatabaseWrapper | ConnectionProxy):
        return None
    session: Session | None = getattr(given, "outbox_session", None)
    return session.connection() if session else None


@contextmanager
def _refusing(refusal: str) -> Iterator[None]:
    call, outer = _Call(refusal), _call.get()
    _call.set(call)
    try:
        yield
    finally:
        call.refusal = None
        _call.set(outer)


def _stand_in(session: "Session", connection: sa.Connection) -> Any:
    django: Any = connections.create_connection(databases.alias())
    driver: Any = connection.connection.dbapi_connection
    driver = driver.driver if isinstance(driver, testing.Shared) else driver
    django.connection, django.outbox_session = Borrowed(driver), session
    django.in_atomic_block, django.commit_on_exit = True, False
    django.atomic_blocks = [transaction.Atomic(django.alias, True, False)]
    django.close = lambda: None  # Many a function calls `close_old_connections`.
    usual_cursor = django.create_cursor

    def create_cursor(name: str | None = None) -> Any:
        session.connection()  # A hook's locks and a reader's limits start with the session's use.
        if django.vendor == "sqlite":
            ours: Any = type(driver.cursor())
            return driver.cursor(_sqlite_cursor(ours))
        if "adapters" not in vars(django.connection):
            django.connection.adapt(*_conversions(databases.url(), django.timezone_name))
        # Django labels times with its zone, whichever they came in.
        if driver.info.parameter_status("TimeZone") != django.timezone_name:
            driver.execute("SELECT set_config('TimeZone', %s, true)", [django.timezone_name])
        return usual_cursor(name)

    django.create_cursor = create_cursor
    django.on_commit = lambda func, robust=False: on_commit.keep(
        session.connection(), django, func, robust
    )
    return django


@cache
def _sqlite_cursor(ours: type) -> type:
    """Django's cursor on top of ours, which stops working when a hook is cut off."""
    return type("Cursor", (SQLiteCursorWrapper, ours), {})


@cache
def _conversions(url: sa.URL, time_zone: str) -> tuple[Any, Any]:
    """Learn how Django's connections convert values, with what apps such as PostGIS add."""

    def look() -> tuple[Any, Any]:
        django = connections[databases.alias()]
        django.ensure_connection()
        return django.connection.adapters, django.connection.cursor_factory

    # On a thread, where the connection is an ordinary one.
    return start_thread(look).result()
