"""Which state an attempt's outcome leads to. Pure functions."""

from dataclasses import dataclass
from datetime import timedelta

from outbox.model.states import State
from outbox.plugins.destination import Destination
from outbox.plugins.outcomes import Accepted, Delivered, MayHaveArrived, Outcome, Refused, TryLater
from outbox.store.actions.rows import ActionRow, Values
from outbox.store.actions.transitions import Change
from relay.attempts.backoff import next_gap


@dataclass(frozen=True, slots=True)
class Released:
    """The relay gave the claim back before anything left. It doesn't count as an attempt."""

    code: str


@dataclass(frozen=True, slots=True)
class Interrupted:
    """The relay died or stopped during the attempt, which may have arrived."""

    code: str


Ending = Outcome | Released | Interrupted


def room_to_repeat(row: ActionRow, destination: Destination | None) -> timedelta:
    """Return how much later a repeat could start, and end while the receiver knows the key."""
    began, window = row.first_attempt_at, destination.dedupe_window if destination else None
    if not (destination and began and window) or row.receiver != destination.fingerprint:
        return timedelta(0)
    return max(began + window - destination.timeout - row.now, timedelta(0))


def after_attempt(
    row: ActionRow,
    ending: Ending,
    destination: Destination | None,
    *,
    excused_for: timedelta | None = None,
) -> Change:
    """Return the change that an attempt's ending makes to an action that is `sending`.

    An excused attempt met trouble that is the destination's, and isn't counted. The action is due
    again once `excused_for` has passed.
    """
    match ending:
        case Delivered():
            return delivered(row, ending)
        case Accepted():
            return accepted(row, ending)
        case Released():
            values: Values = {"attempts": row.attempts - 1}
            if row.attempts == 1 and not row.in_doubt:
                values["first_attempt_at"] = None
            return Change(row, "released", "approved", values, ending.code)
        case Interrupted():
            # The receiver did nothing wrong, so there is no reason to back off.
            gap = timedelta(0) if room_to_repeat(row, destination) else None
            return _unsuccessful(row, ending.code, None, in_doubt=True, gap=gap)
        case Refused():
            return _unsuccessful(row, ending.code, ending.detail, in_doubt=row.in_doubt, gap=None)
        case MayHaveArrived() if not ending.repeat:
            return _unsuccessful(row, ending.code, ending.detail, in_doubt=True, gap=None)
        case TryLater() | MayHaveArrived():
            in_doubt = row.in_doubt or isinstance(ending, MayHaveArrived)
            room = room_to_repeat(row, destination) if in_doubt else None
            schedule = destination.retry if destination else ()
            # No trouble earns one more repeat of what may have arrived than `retry` allows.
            may_repeat = isinstance(ending, TryLater) or row.attempts <= len(schedule)
            if excused_for is not None and may_repeat:
                gap = excused_for if room is None or excused_for < room else None
            else:
                gap = next_gap(schedule, row.attempts, ending.retry_after, room)
            change = _unsuccessful(row, ending.code, ending.detail, in_doubt=in_doubt, gap=gap)
            if excused_for is not None and gap is not None:
                change.values["attempts"] = row.attempts - 1
            return change


def after_late_result(row: ActionRow, ending: Ending, generation: int) -> Change:
    """Return the change for a result whose claim was lost. It never settles a newer attempt."""
    doubted = row.state in ("unknown", "failed") or (row.state == "approved" and row.in_doubt)
    if isinstance(ending, Delivered) and doubted and row.generation == generation:
        change = delivered(row, ending)
        change.code = "late_result"
        return change
    if isinstance(ending, Accepted) and row.state == "unknown" and row.generation == generation:
        return accepted(row, ending)
    code = "delivered" if isinstance(ending, Delivered | Accepted) else ending.code
    return Change(row, "late_result", row.state, code=code)


def delivered(row: ActionRow, outcome: Delivered) -> Change:
    return Change(row, "delivered", "delivered", _receipt(outcome), note=outcome.detail)


def accepted(row: ActionRow, outcome: Accepted) -> Change:
    values = _receipt(outcome) | {"due_at": row.now}
    return Change(row, "accepted", "accepted", values, note=outcome.detail)


def _receipt(outcome: Delivered | Accepted) -> Values:
    return {
        "in_doubt": False,
        "provider_id": outcome.provider_id,
        "error": None,
        "detail": outcome.detail,
    }


def _unsuccessful(
    row: ActionRow, code: str, detail: str | None, *, in_doubt: bool, gap: timedelta | None
) -> Change:
    values: Values = {"in_doubt": in_doubt, "error": code, "detail": detail, "due_at": row.now}
    if gap is None:
        state: State = "unknown" if in_doubt else "failed"
        return Change(row, state, state, values, code, detail)
    # A cancel that came too late for this attempt stops the next one, as soon as it is due.
    if not row.cancel_requested:
        values["due_at"] = row.now + gap
    return Change(row, "retry_scheduled", "approved", values, code, detail)
