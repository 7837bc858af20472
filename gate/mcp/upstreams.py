"""The gateway's own connections to servers: for calls that pass through, and for a first list."""

import asyncio
import logging
import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from gate.upstream import McpServer, Upstream, UpstreamError, definitions
from outbox.config.loader import Config
from outbox.errors import OutboxError
from outbox.model.tool import Tool
from outbox.plugins.tool_destination import ToolDestination

log = logging.getLogger("mcp")

_LIST_SECONDS = 60


@dataclass(frozen=True, slots=True)
class _Connection:
    settings: tuple[str, ...]
    upstream: asyncio.Future[Upstream]
    keeper: asyncio.Task[None]


@dataclass(frozen=True, slots=True)
class _OwnList:
    latest: asyncio.Task[Sequence[Tool] | None]
    earlier: asyncio.Task[Sequence[Tool] | None] | None = None
    started: float = field(default_factory=time.monotonic)


class Upstreams:
    """Agents share a destination's connection, unless the destination is per tenant."""

    def __init__(self, config: Config) -> None:
        self._destinations = config.destinations
        self._open: dict[tuple[str, str | None], _Connection] = {}
        self._lists: dict[tuple[str, str | None], _OwnList] = {}

    async def aclose(self) -> None:
        tasks: list[asyncio.Task[object]] = [one.keeper for one in self._open.values()]
        tasks += [own.latest for own in self._lists.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def resolve(self, name: str, tenant: str | None) -> ToolDestination | None:
        """None if this process lacks the settings, as the agent's may. All calls are then held."""
        try:
            destination = self._destinations.resolve(name, tenant or "")
        except OutboxError:
            return None
        return destination if isinstance(destination, ToolDestination) else None

    async def connection(self, name: str, tenant: str | None, server: McpServer) -> Upstream:
        place = name, tenant if server.per_tenant else None
        settings = server.fingerprint, *server.secrets()
        if (known := self._open.get(place)) and known.settings != settings:
            self._open.pop(place).keeper.cancel()
        if place not in self._open:
            upstream: asyncio.Future[Upstream] = asyncio.Future()
            keeper = asyncio.create_task(_keep(server, upstream))
            self._open[place] = _Connection(settings, upstream, keeper)
        return await asyncio.shield(self._open[place].upstream)

    async def own_list(self, name: str, tenant: str | None) -> Sequence[Tool] | None:
        """Ask the destination itself, if this process can. Triage never goes by this list."""
        place = name, tenant
        if (own := self._lists.get(place)) is None:
            own = self._lists[place] = _OwnList(asyncio.create_task(self._list(name, tenant)))
        elif own.latest.done() and time.monotonic() >= own.started + _LIST_SECONDS:
            latest = asyncio.create_task(self._list(name, tenant))
            own = self._lists[place] = _OwnList(latest, earlier=own.latest)
        # Only the first is waited for, or a server that hangs would hold up the others' calls.
        return await asyncio.shield(own.latest if own.latest.done() else own.earlier or own.latest)

    async def _list(self, name: str, tenant: str | None) -> Sequence[Tool] | None:
        if not (destination := await asyncio.to_thread(self.resolve, name, tenant)):
            return None
        try:
            if not isinstance(destination, McpServer):
                async with asyncio.timeout(destination.timeout.total_seconds()):
                    return await destination.list_tools()
            async with destination.connect() as upstream:
                return list(definitions(await upstream.tools()))
        except Exception as error:  # Not its text, which could quote a secret.
            log.info("%s: only a relay can list its tools (%s)", name, type(error).__name__)
            return None


async def _keep(server: McpServer, opened: asyncio.Future[Upstream]) -> None:
    """A connection outlasts the request that needed it, and must end in the task that opened it."""
    try:
        async with server.connect() as upstream:
            opened.set_result(upstream)
            await asyncio.Event().wait()
    finally:
        if not opened.done():
            opened.set_exception(UpstreamError("the connection to the server couldn't be made"))
