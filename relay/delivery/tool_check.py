"""Sending a call only to the tool that was approved."""

from datetime import timedelta

import sqlalchemy as sa

from gate.triage.tool_calls import send_back, wait_for_tools
from outbox.plugins.destination import Destination
from outbox.plugins.tool_destination import ToolDestination
from outbox.store.actions.rows import ActionRow
from outbox.store.actions.terms import Terms
from outbox.store.actions.transitions import Change
from outbox.store.queries.tools import listing_of
from outbox.store.sql.dialect import take_named_lock

_A_MOMENT = timedelta(seconds=1)


def listing_lock(relay: str, destination: str) -> str:
    """A new listing waits for the relay's claims, so that it can wake every call they put off."""
    return f"tools of {destination} at {relay}"


def approved_tool(
    connection: sa.Connection, row: ActionRow, destination: Destination, relay: str
) -> str | Change | None:
    """Return the digest of the approved tool, if any, or the change to make in place of sending."""
    if not isinstance(destination, ToolDestination):
        return None
    name, digest = row.destination, Terms.read(row.terms).tool
    take_named_lock(connection, listing_lock(relay, name), shared=True)
    listing = listing_of(connection, name, row.tenant, destination.fingerprint)
    if (ours := listing.by_relay.get(relay)) is None:
        return wait_for_tools(row, listing.why_unlisted)
    if digest in ours.values():
        return digest
    if listing.serves(digest) or not listing.is_current:  # Another relay may send it as approved.
        return Change(row, None, "approved", {"due_at": row.now + _A_MOMENT})
    return send_back(row, digest)
