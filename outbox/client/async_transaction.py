"""Running synchronous logic in an async caller's transaction."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from sqlalchemy.ext.asyncio import AsyncConnection, AsyncSession, async_scoped_session
from sqlalchemy.util import greenlet_spawn

from outbox.errors import InvalidInput
from outbox.store.connections.async_drivers import async_driver_of
from outbox.store.connections.lending import LentConnection


class AsyncDriverConnection(Protocol):
    """A connection of asyncpg, or psycopg's AsyncConnection."""

    def transaction(self) -> Any: ...


AsyncTransaction = (
    AsyncSession | async_scoped_session[Any] | AsyncConnection | AsyncDriverConnection
)
T = TypeVar("T")


async def within(session: AsyncTransaction, operation: Callable[..., T], *arguments: object) -> T:
    if driver := async_driver_of(session):
        return await greenlet_spawn(lambda: operation(LentConnection(driver), *arguments))
    if isinstance(session, async_scoped_session):
        session = session()
    if not isinstance(session, AsyncSession | AsyncConnection):
        raise InvalidInput(
            "expected the AsyncSession or connection of your transaction, from SQLAlchemy, "
            f"psycopg or asyncpg, got {type(session).__name__} "
            "(a cursor, pool or engine won't do, and a synchronous one needs Outbox)"
        )
    return await session.run_sync(operation, *arguments)
