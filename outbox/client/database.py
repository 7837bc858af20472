"""An `Outbox` or an `AsyncOutbox`, behind logic that is written once."""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol, TypeVar

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError
from sqlalchemy.util import greenlet_spawn

from outbox.store.connections import host
from outbox.store.proposals.operations import Operations

if TYPE_CHECKING:
    from sqlalchemy.ext.asyncio import AsyncEngine

T = TypeVar("T")

# A serialization failure and a deadlock. Under REPEATABLE READ, each parallel call that commits
# costs the others one try.
_LOST_A_RACE = ("40001", "40P01")
_MOST_TRIES = 30


class Client(Protocol):
    _operations: Operations

    @property
    def engine(self) -> "sa.Engine | AsyncEngine": ...


class Database:
    def __init__(self, box: Client) -> None:
        self.is_async = not isinstance(box.engine, sa.Engine)
        self.engine = box.engine if isinstance(box.engine, sa.Engine) else box.engine.sync_engine
        self.operations = box._operations

    async def awaited(self, function: Callable[..., T], *arguments: object) -> T:
        """Run a function that uses `engine`, without blocking the event loop."""
        if self.is_async:
            return await greenlet_spawn(function, *arguments)
        return await asyncio.to_thread(function, *arguments)

    def commit(self, propose: Callable[[sa.Connection], T]) -> T:
        """Propose and commit. A retry is safe: if a commit went through, it finds a repeat."""
        tries_left = _MOST_TRIES
        while True:
            try:
                with self.engine.begin() as connection:
                    return propose(connection)
            except host.current.database_errors as error:
                tries_left -= 1
                if not (tries_left and _is_transient(error)):
                    raise


def _is_transient(error: Exception) -> bool:
    cause = error.orig if isinstance(error, DBAPIError) else error.__cause__
    code = getattr(cause, "sqlstate", None) or getattr(cause, "pgcode", None)
    return code in _LOST_A_RACE or getattr(error, "connection_invalidated", False)
