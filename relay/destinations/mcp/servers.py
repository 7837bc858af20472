"""Keeping one session with each server, and replacing one that has died or hung."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from relay.destinations.mcp.link import Link, lost
from relay.destinations.mcp.session import Session

# More than an attempt may have, since `npx` and `uvx` download a server when it first runs.
_START_SECONDS = 120
# Tools are listed every minute, so only settings that a tenant has replaced lie unused this long.
_UNUSED_SECONDS = 600
_TIMER_SLACK = 0.1


@dataclass(slots=True, eq=False)
class _Kept:
    opening: asyncio.Task[Session]
    users: int = 0
    last_used: float = 0

    @property
    def session(self) -> Session | None:
        task = self.opening
        return task.result() if task.done() and not (task.cancelled() or task.exception()) else None

    @property
    def is_dead(self) -> bool:
        return self.opening.done() and not (self.session and self.session.link.is_open)


class Servers:
    """By a key, since a tenant's destination is built afresh now and then."""

    def __init__(self, *, keep_unused: bool = False) -> None:
        self._keep_unused = keep_unused
        self._current: dict[str, _Kept] = {}
        self._retired: set[_Kept] = set()
        self._closing: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def session(
        self, key: str, connect: Callable[[], Awaitable[Link]], deadline: float
    ) -> AsyncIterator[Session]:
        """A server that lets the deadline pass is replaced, once its other calls have ended."""
        self._tidy()
        if key not in self._current:
            self._current[key] = _Kept(asyncio.create_task(_open(connect)))
        kept = self._current[key]
        kept.users += 1
        try:
            await asyncio.wait([kept.opening])  # A caller who gives up leaves it starting.
            yield kept.opening.result()
        except asyncio.CancelledError:
            is_hung = kept.opening.done() and time.monotonic() >= deadline - _TIMER_SLACK
            if is_hung and self._current.get(key) is kept:
                self._retired.add(self._current.pop(key))
            raise
        finally:
            kept.users -= 1
            kept.last_used = time.monotonic()
            self._tidy()

    def _tidy(self) -> None:
        long_ago = time.monotonic() - _UNUSED_SECONDS
        for key, kept in list(self._current.items()):
            if kept.is_dead or (
                kept.last_used < long_ago and not (kept.users or self._keep_unused)
            ):
                self._retired.add(self._current.pop(key))
        for kept in [kept for kept in self._retired if not kept.users]:
            self._retired.remove(kept)
            self._closing.add(task := asyncio.create_task(_close(kept)))
            task.add_done_callback(self._closing.discard)

    async def close(self) -> None:
        every = [*self._current.values(), *self._retired]
        self._current, self._retired = {}, set()
        await asyncio.gather(*map(_close, every), *self._closing)


async def _open(connect: Callable[[], Awaitable[Link]]) -> Session:
    session = Session(await connect())
    try:
        async with asyncio.timeout(_START_SECONDS):
            await session.open()
    except BaseException as error:
        await session.link.close()
        if isinstance(error, TimeoutError):
            raise lost("server_unavailable", "the server never answered a greeting") from None
        raise
    return session


async def _close(kept: _Kept) -> None:
    kept.opening.cancel()
    await asyncio.wait([kept.opening])
    if kept.session:
        await kept.session.link.close()


current_servers: ContextVar[Servers] = ContextVar("servers")


@asynccontextmanager
async def mcp_servers() -> AsyncIterator[None]:
    """Let the tasks started inside this block reach MCP servers, which end with it."""
    token = current_servers.set(servers := Servers())
    try:
        yield
    finally:
        await servers.close()
        current_servers.reset(token)
