"""Calling the user's functions, sync or async, from logic that is written once.

An async run executes that logic in SQLAlchemy's greenlet, from which a coroutine can be awaited.
"""

import asyncio
import inspect
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import sqlalchemy as sa
from sqlalchemy import util

from outbox.errors import InvalidInput, NotAllowed
from outbox.store.connections.joining import all_joining

_await = getattr(util, "await_", None) or util.await_only  # its name before SQLAlchemy 2.1


def unbound(function: Callable[..., Any]) -> Callable[..., Any]:
    return function.func if isinstance(function, partial) else function


def is_async(function: Callable[..., Any]) -> bool:
    # A decorator can hide that a function is async.
    return any(map(inspect.iscoroutinefunction, (function, inspect.unwrap(unbound(function)))))


def invoke(engine: sa.Engine, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    result = function(*args, **kwargs)
    if not inspect.isawaitable(result):
        return result
    if engine.dialect.is_async:
        return _await(result)
    if inspect.iscoroutine(result):
        result.close()
    raise InvalidInput("an async function needs a run of an AsyncOutbox")


def invoke_with_session(
    connection: sa.Connection, function: Callable[..., Any], /, *args: Any, **kwargs: Any
) -> Any:
    """Call a function with a session whose `commit` only flushes: the entry must commit with it."""
    # Slow to import, and the commands that only read runs do without.
    from outbox.store.connections.sessions import lend, lend_async

    transaction = connection.get_nested_transaction() or connection.get_transaction()
    given: object
    if is_async(function):
        given = awaited = lend_async(function, connection, "rollback_only")
        session = awaited.sync_session
    else:
        given = session = lend(function, connection, "rollback_only")
    sa.event.listen(connection, "commit", _refuse_commit)
    try:
        with all_joining(connection, session):
            result = invoke(connection.engine, function, given, *args, **kwargs)
        session.dispatch.before_commit(session)  # What listeners add must commit with the rest.
        if not (transaction and transaction.is_active):
            raise NotAllowed("the function ended its transaction; raise an exception instead")
        session.flush()
    finally:
        try:
            session.close()  # While the guard stands, since a subclass may commit here.
        finally:
            sa.event.remove(connection, "commit", _refuse_commit)
    return result


def pause(engine: sa.Engine, seconds: float) -> None:
    invoke(engine, asyncio.sleep if engine.dialect.is_async else time.sleep, seconds)


def _refuse_commit(connection: sa.Connection) -> None:
    connection.invalidate()  # After a commit that fails, SQLAlchemy sends no rollback.
    raise NotAllowed("the function committed its connection; leave that to the run")
