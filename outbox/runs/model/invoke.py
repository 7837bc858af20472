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

_await = getattr(util, "await_", None) or util.await_only  # its name before SQLAlchemy 2.1
_SESSION: dict[str, Any] = {"join_transaction_mode": "rollback_only", "expire_on_commit": False}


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
    from sqlalchemy.ext.asyncio import AsyncSession
    from sqlalchemy.orm import Session

    transaction = connection.get_nested_transaction() or connection.get_transaction()
    given = AsyncSession(**_SESSION) if is_async(function) else Session(**_SESSION)
    session = given.sync_session if isinstance(given, AsyncSession) else given
    session.bind = connection
    sa.event.listen(connection, "commit", _refuse_commit)
    try:
        result = invoke(connection.engine, function, given, *args, **kwargs)
        if not (transaction and transaction.is_active):
            raise NotAllowed("the function ended its transaction; raise an exception instead")
        session.flush()
    finally:
        sa.event.remove(connection, "commit", _refuse_commit)
        session.close()
    return result


def pause(engine: sa.Engine, seconds: float) -> None:
    invoke(engine, asyncio.sleep if engine.dialect.is_async else time.sleep, seconds)


def _refuse_commit(connection: sa.Connection) -> None:
    connection.invalidate()  # After a commit that fails, SQLAlchemy sends no rollback.
    raise NotAllowed("the function committed its connection; leave that to the run")
