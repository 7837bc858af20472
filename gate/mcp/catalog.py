"""The destinations' tools that one agent is offered, and their names."""

import asyncio
import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from gate.authorized.gate import AuthorizedGate
from gate.mcp.upstreams import Upstreams
from gate.upstream import McpServer
from outbox.model.tool import Tool
from outbox.payloads.encoding import digest
from outbox.store.queries.relays import known_relays
from outbox.store.queries.tools import current_tools, listing_of

# What model providers accept as a tool's name, with room for the prefix that a client adds.
_NAME = re.compile(r"[A-Za-z0-9_-]{1,48}")


@dataclass(frozen=True, slots=True)
class Source:
    """One destination, as far as this process knows it."""

    name: str
    tools: dict[str, Tool] | None
    server: McpServer | None  # if this process has its settings
    is_coming: bool  # A relay is about to list the tools.


@dataclass(frozen=True, slots=True)
class Route:
    source: Source
    tool: Tool | None  # None for the tool that calls any other by its name


def composed_name(*parts: str, is_taken: bool = False) -> str:
    name = "_".join(parts)
    if _NAME.fullmatch(name) and not is_taken:
        return name
    return f"{re.sub(r'[^A-Za-z0-9_-]', '_', name)[:39]}_{digest(*parts[-2:])[2:10]}"


async def read_routes(
    gate: AuthorizedGate, upstreams: Upstreams, destinations: Sequence[str], ours: Collection[str]
) -> dict[str, Route]:
    async def routes_to(source: Source) -> list[Route]:
        tenant = gate.principal.only_tenant
        if source.tools is None and (own := await upstreams.own_list(source.name, tenant)):
            source = Source(source.name, {one.name: one for one in own}, source.server, False)
        return [Route(source, tool) for tool in (*(source.tools or {}).values(), None)]

    sources = await asyncio.to_thread(_sources, gate, upstreams, destinations)
    each = await asyncio.gather(*map(routes_to, sources))
    return _named([route for routes in each for route in routes], ours)


def _sources(gate: AuthorizedGate, upstreams: Upstreams, names: Sequence[str]) -> list[Source]:
    tenant, sources = gate.principal.only_tenant, []
    for name in names:
        own = upstreams.resolve(name, tenant)
        with gate.reading() as reader:
            connection = reader.connection
            tools = current_tools(connection, name, tenant)
            is_coming = (
                tools is None
                and not listing_of(connection, name, tenant).problem
                and not gate.config.destinations.is_per_tenant(name)
                and any(r.is_at_work and name in r.destinations for r in known_relays(connection))
            )
        sources.append(Source(name, tools, own if isinstance(own, McpServer) else None, is_coming))
    return sources


def _named(routes: list[Route], ours: Collection[str]) -> dict[str, Route]:
    """No server keeps a contested name, so none can capture the calls meant for another."""
    spellings = list(map(_spellings, routes))
    while True:
        claims = Counter([*ours, *(names[0] for names in spellings)])
        contested = [names for names in spellings if claims[names[0]] > 1 and len(names) > 1]
        if not contested:
            pairs = zip(spellings, routes, strict=True)
            return {names[0]: route for names, route in pairs if claims[names[0]] == 1}
        for names in contested:
            del names[0]


def _spellings(route: Route) -> list[str]:
    place, tool = route.source.name, route.tool
    parts = (place, tool.name) if tool else ("call", place)
    composed = [composed_name(*parts), composed_name(*parts, is_taken=True)]
    return [tool.name, *composed] if tool else composed
