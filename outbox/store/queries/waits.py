"""Finding out what each unfinished action is waiting for."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

import sqlalchemy as sa

from outbox.model.states import FINAL, UNKNOWN_DESTINATION, UNRESOLVED
from outbox.model.tool import NO_TOOLS
from outbox.model.wait_reason import WaitReason
from outbox.store.actions.blockers import Blocker, blockers_of
from outbox.store.actions.pauses import Pause, pauses_on_tenants
from outbox.store.actions.rows import ActionRow, awaits_changes, due_time
from outbox.store.actions.terms import Terms
from outbox.store.connections.restore_detection import (
    CAUSES,
    WAYS_ON,
    change_of_file,
    visible_change,
)
from outbox.store.queries.relays import RelayRecord, known_relays
from outbox.store.schema.tables import rates

TRIAGE = WaitReason("triage", "triage by the gate")
RELAY = WaitReason("relay", "a relay to send it")
NO_RELAY = "no relay is running (start `outbox relay`)"
NO_SETTINGS = "no_tenant_settings"

_RATE_LIMIT = WaitReason("rate_limit", "its turn under the rate limit")
_RATE_LIMITED = sa.select(rates.c.destination)


def waiting_for(connection: sa.Connection, rows: Sequence[ActionRow]) -> dict[str, WaitReason]:
    """The reason for each unfinished action's wait, by its id."""
    unfinished = [row for row in rows if row.state not in FINAL]
    if not unfinished:
        return {}
    relays, approved = known_relays(connection), [row for row in rows if row.state == "approved"]
    # A relay that waits for a person records no heartbeat, so PostgreSQL is asked only then.
    is_served = any(relay.running for relay in relays)
    if change := change_of_file(connection) if is_served else visible_change(connection):
        reason = WaitReason("operator", "a person's word", f", since {CAUSES[change]}: {WAYS_ON}")
        return {row.id: reason for row in unfinished}
    blockers = blockers_of(connection, approved)
    pauses = pauses_on_tenants(connection, {row.tenant for row in approved}) if approved else []
    limited = set(connection.scalars(_RATE_LIMITED)) if approved else set()
    return {
        row.id: replace(
            _next_step(row, blockers.get(row.id), pauses, limited),
            relay_trouble=_absence(row, relays),
        )
        for row in unfinished
    }


def _next_step(
    row: ActionRow, blocker: Blocker | None, pauses: Sequence[Pause], rate_limited: set[str]
) -> WaitReason:
    match row.state:
        case "proposed":
            is_put_off = row.error and row.error != UNKNOWN_DESTINATION  # `_absence` tells that.
            detail = f", which is put off: {row.detail}" if is_put_off else _then(row)
            return replace(TRIAGE, detail=detail)
        case "pending" if awaits_changes(row):
            return WaitReason("review", "its agent to revise it")
        case "pending":
            return WaitReason("review", Terms.read(row.terms).awaited(row.now), _then(row))
        case "sending":
            return WaitReason("receiver", "the result of the attempt under way")
        case "accepted":
            return WaitReason("receiver", "the provider to finish")
        case "unknown":
            awaited = "somebody to find out whether it was sent, and resolve it"
            why = f", since {CAUSES[row.error]}" if row.error in CAUSES else ""
            return WaitReason("operator", awaited, why)
        case "reversed":
            return WaitReason("operator", "somebody to retry it or close it")
        case state if state != "approved":
            return WaitReason("operator", "a step that only a later release of gated-outbox knows")
    if row.cancel_requested:
        return WaitReason("relay", "a relay to stop it, since it was cancelled during an attempt")
    if blocker:
        detail = f", which is {blocker.state}"
        if blocker.not_before and blocker.not_before > row.now:
            detail += f" and isn't to be sent before {_clock(blocker.not_before)}"
        return WaitReason("blocker", f"action {blocker.id}", detail, blocker_id=blocker.id)
    if pause := next((pause for pause in pauses if pause.covers(row)), None):
        return _paused(pause)
    if due_time(row) > row.now:
        return _not_due(row)
    return _RATE_LIMIT if row.destination in rate_limited else RELAY


def _paused(pause: Pause) -> WaitReason:
    if pause.probe_at:
        next_try = f" (next try {_clock(pause.probe_at)})"
        return WaitReason("breaker", f"{pause.scope} to recover from {pause.reason}", next_try)
    why = f", since {pause.by} paused {pause.scope}" + (f": {pause.reason}" if pause.reason else "")
    return WaitReason("pause", f"`{pause.scope.resume_command()}`", why)


def _not_due(row: ActionRow) -> WaitReason:
    due = _clock(due_time(row))
    if row.error == NO_SETTINGS:
        return WaitReason("tenant_settings", "its tenant's settings", f": {row.detail}")
    if row.error == NO_TOOLS:
        return WaitReason("relay", "a relay to send it", f", which is put off: {row.detail}")
    if row.error:
        return WaitReason("retry", f"another attempt at {due}", f", after {row.error}")
    if Terms.read(row.terms).undo_seconds and row.due_at != row.not_before:
        return WaitReason("time", f"its undo window to close, {due}")
    return WaitReason("time", f"its time to be sent, {due}")


def _then(row: ActionRow) -> str:
    if row.not_before and row.not_before > row.now:
        return f", and then its time to be sent, {_clock(row.not_before)}"
    return ""


def _absence(row: ActionRow, relays: Sequence[RelayRecord]) -> str:
    """Why no daemon will take the next step, if none will."""
    if row.state in UNRESOLVED:
        return ""
    running = [relay for relay in relays if relay.running]
    asked = running or relays
    if asked and not any(row.destination in relay.destinations for relay in asked):
        return f", but no relay has a destination named {row.destination!r}"
    if not running:
        joint = "and" if row.state == "pending" else "but"
        return f", {joint} {NO_RELAY}"
    if row.state != "pending" and not any(
        relay.is_at_work and row.destination in relay.destinations for relay in running
    ):
        return ", but its relays' files differ from the policy in force (see `outbox policy apply`)"
    return ""


def _clock(moment: datetime) -> str:
    return f"{moment:%Y-%m-%d %H:%M:%S} UTC"
