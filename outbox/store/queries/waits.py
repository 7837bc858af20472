"""What an unfinished action is waiting for, in words that complete "It is waiting for ..."."""

from collections.abc import Sequence
from datetime import datetime

import sqlalchemy as sa

from outbox.model.states import FINAL, UNKNOWN_DESTINATION
from outbox.store.actions.blockers import Hold, holds
from outbox.store.actions.pauses import Pause, pauses_on_tenants
from outbox.store.actions.rows import ActionRow
from outbox.store.actions.terms import Terms
from outbox.store.connections.restore_detection import CAUSES, WAYS_ON, change_of_file
from outbox.store.queries.relays import RelayRecord, known_relays
from outbox.store.schema.tables import rates

TRIAGE = "triage by the gate"
NO_SETTINGS = "no_tenant_settings"

_RATE_LIMITED = sa.select(rates.c.destination)


def waiting_for(connection: sa.Connection, rows: Sequence[ActionRow]) -> dict[str, str]:
    unfinished = [row for row in rows if row.state not in FINAL]
    if not unfinished:
        return {}
    if change := change_of_file(connection):
        word = f"a person's word, since {CAUSES[change]}: {WAYS_ON}"
        return {row.id: word for row in unfinished}
    relays = known_relays(connection)
    held = holds(connection, [row for row in unfinished if row.state == "approved"])
    brakes = _Brakes(connection, [row for row in unfinished if row.state == "approved"])
    return {
        row.id: _next_step(row, held.get(row.id), brakes) + _absence(row, relays)
        for row in unfinished
    }


class _Brakes:
    def __init__(self, connection: sa.Connection, approved: Sequence[ActionRow]) -> None:
        tenants = {row.tenant for row in approved}
        self._pauses = pauses_on_tenants(connection, tenants) if approved else []
        self._limited = set(connection.scalars(_RATE_LIMITED)) if approved else set()

    def pause_for(self, row: ActionRow) -> Pause | None:
        return next((pause for pause in self._pauses if pause.covers(row)), None)

    def limits(self, row: ActionRow) -> bool:
        return row.destination in self._limited


def _next_step(row: ActionRow, hold: Hold | None, brakes: _Brakes) -> str:
    match row.state:
        case "proposed":
            is_put_off = row.error and row.error != UNKNOWN_DESTINATION  # `_absence` tells that.
            return (
                f"{TRIAGE}, which is put off: {row.detail}" if is_put_off else TRIAGE + _then(row)
            )
        case "pending":
            return (Terms.read(row.terms).missing or "a reviewer's decision") + _then(row)
        case "sending":
            return "the result of the attempt under way"
        case "accepted":
            return "the provider to finish"
        case "unknown":
            why = f", since {CAUSES[row.error]}" if row.error in CAUSES else ""
            return f"somebody to find out whether it was sent, and resolve it{why}"
    if row.cancel_requested:
        return "a relay to stop it, since it was cancelled during an attempt"
    if hold:
        holder = f"action {hold.by}, which is {hold.state}"
        if hold.not_before and hold.not_before > row.now:
            return f"{holder} and isn't to be sent before {_clock(hold.not_before)}"
        return holder
    if pause := brakes.pause_for(row):
        if pause.probe_at:
            return (
                f"{pause.scope} to recover from {pause.reason} (next try {_clock(pause.probe_at)})"
            )
        why = f": {pause.reason}" if pause.reason else ""
        return f"`{pause.scope.resume_command()}`, since {pause.by} paused {pause.scope}{why}"
    if row.due_at <= row.now:
        return "its turn under the rate limit" if brakes.limits(row) else "a relay to send it"
    if row.error == NO_SETTINGS:
        return f"its tenant's settings: {row.detail}"
    if row.error:
        return f"another attempt at {_clock(row.due_at)}, after {row.error}"
    if Terms.read(row.terms).undo_seconds and row.due_at != row.not_before:
        return f"its undo window to close, {_clock(row.due_at)}"
    return f"its time to be sent, {_clock(row.due_at)}"


def _then(row: ActionRow) -> str:
    is_for_later = row.not_before and row.not_before > row.now
    return f", and then its time to be sent, {_clock(row.not_before)}" if is_for_later else ""


def _absence(row: ActionRow, relays: Sequence[RelayRecord]) -> str:
    """Why no daemon will take the next step, if none will."""
    if row.state == "unknown":
        return ""
    running = [relay for relay in relays if relay.running]
    asked = running or relays
    if asked and not any(row.destination in relay.destinations for relay in asked):
        return f", but no relay has a destination named {row.destination!r}"
    if not running:
        joint = "and" if row.state == "pending" else "but"
        return f", {joint} no relay is running (start `outbox relay`)"
    if row.state != "pending" and not any(
        relay.is_at_work and row.destination in relay.destinations for relay in running
    ):
        return ", but its relays' files differ from the policy in force (see `outbox policy apply`)"
    return ""


def _clock(moment: datetime) -> str:
    return f"{moment:%Y-%m-%d %H:%M:%S} UTC"
