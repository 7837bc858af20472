"""The tools that a policy's rules name, and those that its destinations have."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache

import sqlalchemy as sa

from gate.policy.cel.syntax import parse
from outbox.config.loader import Config
from outbox.errors import ConfigError
from outbox.model.policy import PolicyText
from outbox.model.tool import Tool
from outbox.plugins.destinations import Destinations
from outbox.plugins.tool_destination import ToolDestination
from outbox.store.queries.tools import current_tools
from outbox.store.schema.tools import tool_lists

# By destination. None where no relay has listed them.
KnownTools = Mapping[str, Sequence[Tool] | None]


@lru_cache(maxsize=4096)
def tools_named(condition: str) -> frozenset[object]:
    """The names in `payload.tool == 'NAME'` and `payload.tool in ['NAME', ...]`."""
    return frozenset(
        literal.value
        for node in parse(condition).walk()
        if node.form == "operator" and node.name in ("==", "in")
        if any(part.path == ("payload", "tool") for part in node.parts)
        for literal in node.walk()
        if literal.form == "literal"
    )


def holds_nothing(text: PolicyText) -> bool:
    """Whether the policy says outright that everything goes, and makes no exception."""
    return all(rule.then == "approve" for rule in text.rules) and any(
        rule.when.strip() == "true" and not rule.predicate for rule in text.rules
    )


def tool_destinations(config: Config) -> dict[str, type[ToolDestination]]:
    config.load_plugins()
    types = {name: config.destinations.type_of(name) for name in config.destinations}
    return {name: one for name, one in types.items() if issubclass(one, ToolDestination)}


def known_tools(config: Config, connection: sa.Connection | None) -> KnownTools:
    """Prefer what this process can see for itself, since a listing predates a deploy."""
    known: dict[str, Sequence[Tool] | None] = {}
    for name, destination in tool_destinations(config).items():
        known[name] = None
        with suppress(Exception):  # Only a relay needs to have the functions.
            known[name] = destination.tools_for_tests(config.settings.destinations[name])
        if known[name] is None and connection:
            known[name] = listed_tools(connection, config.destinations, name)
    return known


def listed_tools(
    connection: sa.Connection, destinations: Destinations, destination: str
) -> list[Tool] | None:
    """The tools of all of its tenants. What an earlier server had doesn't count."""
    lists = tool_lists.c
    query = sa.select(sa.func.min(lists.tenant)).group_by(lists.digests)
    query = query.where(lists.destination == destination, lists.digests.is_not(None))
    with suppress(ConfigError):  # Its variables needn't be set here.
        built = destinations[destination]
        if isinstance(built, ToolDestination) and not built.per_tenant:
            query = query.where(lists.receiver == built.fingerprint)
    tenants = sorted(set(connection.scalars(query)))
    found = [current_tools(connection, destination, tenant) or {} for tenant in tenants]
    tools = {tool.digest: tool for listing in found for tool in listing.values()}
    return list(tools.values()) if found else None
