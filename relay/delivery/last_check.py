"""The last look at an approved action, while it is locked and before it is claimed."""

from typing import NamedTuple

from outbox.model.actor import Actor
from outbox.model.states import STOPPED
from outbox.payloads.base import Payload
from outbox.payloads.defaults import misread_fields
from outbox.payloads.encoding import digest
from outbox.plugins.destination import Destination
from outbox.store.actions.blockers import Blocker
from outbox.store.actions.lapses import lapse
from outbox.store.actions.rows import ActionRow, has_expired, payload_text
from outbox.store.actions.transitions import Change, judge_again, obey_cancel, stop, stop_follower
from relay.attempts.next_state import room_to_repeat

_CHANGED = "its payload changed after it was approved"


class Obstacles(NamedTuple):
    """What the database says against an action, beyond its own row."""

    has_lapsed: bool
    blocker: Blocker | None
    is_overtaken: bool


def instead_of_sending(
    row: ActionRow, destination: Destination, relay: Actor, obstacles: Obstacles
) -> Change | None:
    """Return the change to make in place of sending, or None if the action may go."""
    has_lapsed, blocker, is_overtaken = obstacles
    if row.cancel_requested:
        return obey_cancel(row, relay)
    if has_expired(row):
        return stop(row, "expired", relay)
    if row.payload is None or digest(row.payload) != row.approved_digest:
        return judge_again(row, "payload_changed", review_required=_CHANGED)
    if row.review_required:  # set while an attempt was under way
        return judge_again(row, "approver_removed")
    if has_lapsed:
        return lapse(row)
    if row.receiver != destination.fingerprint:
        return judge_again(row, "receiver_changed")
    if row.in_doubt and not room_to_repeat(row, destination):
        return Change(row, "unknown", "unknown", {"due_at": row.now}, "dedupe_window_closed")
    if blocker and blocker.state in STOPPED:
        return stop_follower(row, relay)
    if is_overtaken:
        note = "a later action with its ordering key was sent meanwhile"
        return stop(row, "cancelled", relay, code="overtaken", note=note)
    if blocker:
        # Out of the claim index, so that a long line isn't scanned again at every turn.
        return Change(row, None, "approved", {"blocked": True})
    return None


def if_misread(row: ActionRow, payload: Payload) -> Change | None:
    """Void the approval if the class reads other values from the payload than were approved."""
    if misread_fields(payload, payload_text(row), row.with_defaults):
        return judge_again(row, "payload_changed", review_required=_CHANGED)
    return None
