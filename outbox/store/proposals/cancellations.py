"""Taking an action back, and proposing it again."""

from datetime import timedelta
from typing import Any, Literal

import sqlalchemy as sa

from outbox.errors import NotAllowed, SchemaError
from outbox.model.actor import Actor
from outbox.model.states import QUEUED, STATES, STOPPED, UNKNOWN_DESTINATION, State
from outbox.payloads.base import Payload
from outbox.payloads.encoding import (
    encode,
    ordering_key_after_change,
    submission_and_likeness,
)
from outbox.store.actions.revisions import add_revision, revision_content
from outbox.store.actions.rows import ActionRow, awaits_changes, has_expired, id_for_key, lock
from outbox.store.actions.transitions import (
    Change,
    apply,
    back_to_triage,
    has_followers_to_cancel,
    stop,
)
from outbox.store.connections.restore_detection import change_of_file
from outbox.store.schema.tables import events

Cancellation = Literal["stopped", "too_late"]

REOPENABLE: tuple[State, ...] = ("cancelled", "expired", "failed")
# A relay reads the mark on an action that is `sending`. On the others, changing the row keeps a
# reopen that works from an older snapshot from overlooking the objection.
MARKED_BY_CANCEL: tuple[State, ...] = ("sending", "cancelled", "expired")
OBJECTION = "somebody else cancelled it"


def cancel(
    connection: sa.Connection, actor: Actor, action_id: str, reason: str | None = None
) -> Cancellation:
    [row] = lock(connection, [action_id])
    change = cancellation(row, actor=actor, reason=reason)
    apply(connection, actor, [change])
    return "too_late" if row.was_reversed else answer(connection, change.to)


def answer(connection: sa.Connection, state: State) -> Cancellation:
    """Whether a cancellation that left an action in this state came in time."""
    # What looks unsent in a copy may have been sent from its original.
    return "stopped" if state in STOPPED and not change_of_file(connection) else "too_late"


def cancellation(row: ActionRow, *, actor: Actor, reason: str | None) -> Change:
    if row.state not in STATES:  # Neither answer would be sure to be true.
        raise SchemaError(
            f"action {row.id} is {row.state}, a state that this release doesn't know; "
            "upgrade the gated-outbox package to cancel it"
        )
    if row.state in (*QUEUED, "failed"):
        return stop(row, "cancelled", actor, note=reason)
    # Recorded even when it changes nothing, so that a later reopen knows who objected.
    change = Change(row, "cancel_requested", row.state, note=reason)
    if row.state in MARKED_BY_CANCEL:
        change.values["cancel_requested"] = True
    return change


def reopen(
    connection: sa.Connection,
    agent: Actor,
    action_id: str,
    payload: Payload,
    *,
    reason: str | None,
    expires_in: timedelta | None,
    max_payload_bytes: int,
) -> None:
    text = encode(payload, max_payload_bytes)
    [row] = lock(connection, [action_id])
    is_asked_for = awaits_changes(row)
    if row.state not in REOPENABLE and not is_asked_for:
        raise NotAllowed(
            f"action {row.id} is {row.state}; only a cancelled, expired or failed one can be "
            "reopened, or one to which a reviewer has requested changes"
        )
    if is_asked_for and has_expired(row):
        # Its followers expire with it, and its hooks must hear of that.
        raise NotAllowed(f"action {row.id} has expired; reopen it once a relay has recorded that")
    if row.erased:
        # It no longer says whom it is about, so no rule and no later erasure would find it.
        raise NotAllowed(f"action {row.id} was erased, so it can't be reopened")
    if row.error == UNKNOWN_DESTINATION and id_for_key(connection, row.key, row.tenant) != row.id:
        raise NotAllowed(f"action {row.id} has given up its key, so it can't be reopened")
    if row.state in STOPPED and has_followers_to_cancel(connection, row.id):
        # Or those that the sweep hasn't reached would be sent after all.
        raise NotAllowed(
            f"action {row.id} can be reopened once a relay has cancelled its followers"
        )
    submission, likeness = submission_and_likeness(row.destination, payload)
    agents_part = {"submission": submission, "reason": reason or row.reason}
    add_revision(connection, row, revision_content(payload, text) | agents_part)
    objected = others_cancelled(row.id, row.revision, agent.name)
    objection = OBJECTION if connection.scalar(sa.select(objected)) else None
    standing_limit = row.expires_at if is_asked_for else None
    change = back_to_triage(row, "reopened")
    change.values |= {
        "revision": row.revision + 1,
        "kind": payload.kind,
        "submission": likeness,
        "ordering_key": ordering_key_after_change(row.ordering_key, row.destination, payload),
        "expires_at": row.now + expires_in if expires_in else standing_limit,
        # Stays until a person approves, or cancelling and reopening once more would shed it.
        "review_required": objection or row.review_required,
    }
    apply(connection, agent, [change])


def others_cancelled(action_id: Any, revision: Any, agent: Any) -> sa.Exists:
    """Whether anybody but the agent of this name cancelled that revision. Takes SQL or values."""
    event = events.c
    return sa.exists().where(
        event.action_id == action_id,
        event.revision == revision,
        event.type.in_(["cancelled", "cancel_requested"]) | (event.code == "cancelled"),
        (event.actor != agent) | (event.actor_type != "agent"),
    )
