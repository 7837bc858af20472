"""The tools that relays have listed, for processes that can't ask a destination."""

import json
from collections.abc import Iterable
from dataclasses import dataclass

import sqlalchemy as sa

from outbox.model.tool import Tool
from outbox.store.actions.terms import Terms
from outbox.store.queries.relays import known_relays
from outbox.store.schema.tables import NO_TENANT, actions
from outbox.store.schema.tools import tool_lists, tools
from outbox.store.sql.batches import insert_absent_rows
from outbox.store.sql.dialect import among

_LISTS = (
    sa.select(tool_lists)
    .where(tool_lists.c.destination == sa.bindparam("destination"))
    .where(among(tool_lists.c.tenant, "tenants"))
    .order_by(tool_lists.c.changed_at.desc(), tool_lists.c.relay)
)


@dataclass(frozen=True, slots=True)
class Listing:
    """One destination's tools. Where relays differ, the one that changed last has the word."""

    digests: dict[str, str] | None  # by name; None if no relay has ever listed them
    by_relay: dict[str, dict[str, str]]  # of the relays at work
    is_current: bool  # A relay at work has listed them, and none has yet to try.
    problem: str | None  # why a relay's latest try failed

    def serves(self, digest: str | None) -> bool:
        return any(digest in listed.values() for listed in self.by_relay.values())

    @property
    def why_unlisted(self) -> str:
        if self.problem:
            return f"its destination's tools can't be listed: {self.problem}"
        return "a relay has yet to list its destination's tools"


def listing_of(
    connection: sa.Connection, destination: str, tenant: str | None, receiver: str | None = None
) -> Listing:
    """Read what relays have listed, or with a fingerprint only what they did for that receiver."""
    wanted = {"destination": destination, "tenants": [NO_TENANT, tenant or NO_TENANT]}
    at_work = {
        relay.name
        for relay in known_relays(connection)
        if relay.is_at_work and destination in relay.destinations
    }
    every = connection.execute(_LISTS, wanted).all()
    rows = [row for row in every if receiver in (None, row.receiver)]
    listed = {row.relay: json.loads(row.digests) for row in rows if row.digests}
    live = {relay: digests for relay, digests in listed.items() if relay in at_work}
    merged: dict[str, str] = {}
    for digests in list(live.values()) or list(listed.values())[:1]:
        merged |= {name: digest for name, digest in digests.items() if name not in merged}
    problems = (row.problem for row in rows if row.problem and row.relay in at_work)
    is_current = bool(live) and at_work <= {row.relay for row in every}
    return Listing(merged if listed else None, live, is_current, next(problems, None))


def current_tools(
    connection: sa.Connection, destination: str, tenant: str | None = None
) -> dict[str, Tool] | None:
    """The destination's tools by name, as last listed. None if no relay has listed them."""
    digests = listing_of(connection, destination, tenant).digests
    if digests is None:
        return None
    found = definitions(connection, digests.values())
    return {name: found[digest] for name, digest in digests.items()}


def tool_of(connection: sa.Connection, action_id: str) -> Tool | None:
    """The definition under which the action was judged, even if the tool has changed since."""
    terms = connection.scalar(sa.select(actions.c.terms).where(actions.c.id == action_id))
    digest = Terms.read(terms).tool
    return definitions(connection, [digest]).get(digest) if digest else None


def definitions(connection: sa.Connection, digests: Iterable[str]) -> dict[str, Tool]:
    rows = connection.execute(sa.select(tools).where(among(tools.c.digest, list(digests))))
    return {row.digest: Tool.model_validate(json.loads(row.definition)) for row in rows}


def keep_definitions(connection: sa.Connection, listed: Iterable[Tool]) -> None:
    # Not canonical, since a form shows the arguments in their author's order.
    texts = {tool.digest: json.dumps(tool.model_dump(mode="json")) for tool in listed}
    if rows := [{"digest": digest, "definition": texts[digest]} for digest in sorted(texts)]:
        insert_absent_rows(connection, tools.c.digest, rows)
