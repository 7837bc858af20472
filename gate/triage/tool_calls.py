"""Holding a proposed call against its tool's definition."""

import json
from datetime import timedelta

import sqlalchemy as sa

from gate.triage.verdicts import POLICY
from outbox.errors import InvalidInput
from outbox.model.tool import INVALID_CALL, NO_TOOLS, TOOL_CHANGED, Tool
from outbox.payloads.encoding import as_dict, canonical_json, decode
from outbox.plugins.destination import Destination
from outbox.plugins.tool_destination import ToolDestination
from outbox.store.actions.revisions import rewrite_revision
from outbox.store.actions.rows import ActionRow, payload_text, read
from outbox.store.actions.terms import Terms
from outbox.store.actions.transitions import Change, judge_again, put_off, stop
from outbox.store.queries.tools import Listing, definitions, keep_definitions, listing_of
from outbox.store.schema.tables import actions
from outbox.text.validation import storable, suggestion

_LOOK_AGAIN = timedelta(seconds=5)


def check_call(
    connection: sa.Connection, row: ActionRow, destination: Destination
) -> tuple[ActionRow, Tool | None] | Change:
    """Return the locked call with its defaults and its tool, or what stops or delays it."""
    if row.state != "proposed":  # It was set aside, binds no tool, and so can't be claimed.
        return row, None
    call = as_dict(decode(payload_text(row)))
    if not isinstance(destination, ToolDestination):
        return _with_defaults(connection, row, None), None
    listing = _listing(connection, row, destination)
    if listing.digests is None:
        return wait_for_tools(row, listing.why_unlisted)
    try:
        tool = _named(connection, listing.digests, call["tool"])
        from gate.triage.arguments import checked_arguments  # jsonschema is slow to load.

        arguments = checked_arguments(tool.input_schema, call["arguments"])
    except InvalidInput as problem:
        # A deploy may be about to bring the tool. An editor is there to be told at once.
        if listing.is_current or row.editor:
            return _invalid(row, str(problem))
        return wait_for_tools(row, listing.why_unlisted)
    if row.hold_repeats and tool.name in destination.repeatable:
        connection.execute(actions.update().filter_by(id=row.id).values(hold_repeats=False))
        [row] = read(connection, [row.id])
    whole = canonical_json(call | {"arguments": arguments})
    is_whole = json.loads(whole) == json.loads(payload_text(row))
    return _with_defaults(connection, row, None if is_whole else whole), tool


def wait_for_tools(row: ActionRow, why: str) -> Change:
    change = put_off(row, NO_TOOLS, why)
    change.values["due_at"] = row.now + _LOOK_AGAIN
    return change


def send_back(row: ActionRow, digest: str | None) -> Change:
    """Have a call judged again, and keep its old definition so that people see what changed."""
    change = judge_again(row, TOOL_CHANGED)
    if change.to == "proposed":
        change.values["terms"] = Terms(earlier_tool=digest).written()
    return change


def _listing(connection: sa.Connection, row: ActionRow, destination: ToolDestination) -> Listing:
    if (fixed := destination.fixed_tools) is None:
        return listing_of(connection, row.destination, row.tenant, destination.fingerprint)
    keep_definitions(connection, fixed)
    return Listing({tool.name: tool.digest for tool in fixed}, {}, is_current=True, problem=None)


def _named(connection: sa.Connection, digests: dict[str, str], name: str) -> Tool:
    if name not in digests:
        raise InvalidInput(f"tool: unknown tool {name!r}; {suggestion(name, digests)}")
    return definitions(connection, [digests[name]])[digests[name]]


def _with_defaults(connection: sa.Connection, row: ActionRow, whole: str | None) -> ActionRow:
    """Whatever was there goes, since an agent or an earlier definition wrote it."""
    if whole == row.with_defaults:
        return row
    rewrite_revision(connection, row, {"with_defaults": whole})
    return read(connection, [row.id])[0]


def _invalid(row: ActionRow, problem: str) -> Change:
    change = stop(row, "cancelled", POLICY, code=INVALID_CALL, note=problem)
    change.event = "found_invalid"  # Nobody objected, so a reopening needs no review.
    change.values |= {"error": INVALID_CALL, "detail": storable(problem)}
    return change
