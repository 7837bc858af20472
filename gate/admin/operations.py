"""Pause, resume, cancel, resolve and retry, for the commands, Python, the API and the pages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import sqlalchemy as sa

from gate.admin import brake
from gate.policy.memory import lock_lists
from gate.review.shown import Shown
from outbox.config.loader import Config
from outbox.errors import InvalidInput, NotAllowed
from outbox.model.action import Action
from outbox.model.actor import Actor
from outbox.model.states import DISPUTE_LOST
from outbox.store.actions import reversals
from outbox.store.actions.pauses import Scope
from outbox.store.actions.recovery_marks import adapt_to_recovery, stopped_too_late
from outbox.store.actions.rows import ActionRow, Values, check_revision, has_expired, lock
from outbox.store.actions.transitions import Change, apply, back_to_triage, stop
from outbox.store.connections.engines import writing
from outbox.store.proposals import cancellations
from outbox.store.queries.actions import get_actions
from outbox.store.schema.tables import known_values
from outbox.store.sql.dialect import among
from outbox.text.validation import check_reason


def pause(config: Config, engine: sa.Engine, scope: Scope, by: Actor, reason: str | None) -> None:
    """Stop sending within the scope. Once this returns, nothing in it is claimed."""
    with writing(engine) as connection:
        brake.require_known(connection, scope, config.destinations)
        reason = check_reason(reason)
        brake.outwait_claims(connection)
        brake.record_pause(connection, by, scope, reason)


def resume(engine: sa.Engine, scope: Scope, by: Actor) -> None:
    """Lift the pause with exactly this scope, or have its circuit breaker probe at once."""
    with writing(engine) as connection:
        if not brake.resume(connection, by, scope):
            raise NotAllowed(f"there is no pause on exactly {scope}")


def cancel(
    engine: sa.Engine, seen: Sequence[Shown], by: Actor, reason: str | None
) -> dict[str, cancellations.Cancellation]:
    """Take these actions back in one transaction, and say by id whether that came in time."""
    reason = check_reason(reason)
    with writing(engine) as connection:
        rows = _lock_as_seen(connection, seen)
        return {row.id: cancellations.cancel(connection, by, row.id, reason) for row in rows}


@dataclass(frozen=True, slots=True)
class Operation:
    """An operator's change to actions, made to one with `on` or to many with `gate.admin.bulk`."""

    deed: str  # such as "retry {}", where the braces stand for the actions
    change: Callable[[ActionRow], Change]
    holds_followers: bool = False

    def on(self, engine: sa.Engine, shown: Shown, by: Actor) -> Action:
        with writing(engine) as connection:
            if self.holds_followers:
                brake.outwait_claims(connection)
            [row] = _lock_as_seen(connection, [shown])
            carry_out(connection, by, [self.change(row)])
            return get_actions(connection, [row.id])[0]


def cancel_in_bulk(by: Actor, reason: str | None) -> Operation:
    """Make the change that `cancel` makes, to a batch at a time."""
    change = partial(cancellations.cancellation, actor=by, reason=check_reason(reason))
    return Operation("cancel {}", change)


def resolve(sent: bool, reason: str | None) -> Operation:
    """Settle an `unknown` action. It is the operator's word, and nothing checks it."""
    if not isinstance(sent, bool):  # None would pass for "not sent", and allow a second send.
        raise InvalidInput("sent: must be True or False")
    deed = f"resolve {{}} as {'sent' if sent else 'not sent'}"
    return Operation(deed, partial(_resolution, sent=sent, reason=check_reason(reason)))


def reverse(reason: str | None) -> Operation:
    """Record that the provider gave an action back. Afterwards, no follower of it is claimed."""
    change = partial(reversals.reversal, reason=check_reason(reason))
    return Operation("resolve {} as reversed", change, holds_followers=True)


def close(by: Actor, reason: str | None) -> Operation:
    """Give up on a `reversed` action. It is cancelled, and so are its unsent followers."""
    return Operation("close {}", partial(_closing, by=by, reason=check_reason(reason)))


def retry(reason: str | None) -> Operation:
    """Propose a `failed` or `reversed` action again. Its approval is spent, so it is judged."""
    return Operation("retry {}", partial(_another_try, reason=check_reason(reason)))


def carry_out(connection: sa.Connection, operator: Actor, changes: Sequence[Change]) -> None:
    """Apply an operation's changes to locked rows."""
    adapt_to_recovery(connection, [change for change in changes if change.to == "failed"])
    retries = [change for change in changes if change.to == "proposed"]
    objections = stopped_too_late(connection, [change.row for change in retries])
    for change in retries:
        # Or a retry of all that failed would send what was cancelled.
        if change.row.id in objections and not change.row.review_required:
            change.values["review_required"] = "somebody tried to stop it after an earlier attempt"
    reversals.prepare(connection, changes)
    if given_back := [change.row.id for change in changes if change.to == "reversed"]:
        lock_lists(connection)  # What came to nothing vouches for no counterparty.
        connection.execute(known_values.delete().where(among(known_values.c.action_id, given_back)))
    apply(connection, operator, changes)


def _lock_as_seen(connection: sa.Connection, seen: Sequence[Shown]) -> list[ActionRow]:
    """Lock the rows, and check any revision that is named. None of these operations approves."""
    rows = lock(connection, [shown.id for shown in seen])
    for row, shown in zip(rows, seen, strict=True):
        check_revision(row, shown.revision or row.revision)
    return rows


def _resolution(row: ActionRow, *, sent: bool, reason: str | None) -> Change:
    if row.state != "unknown":
        raise NotAllowed(f"action {row.id} is {row.state}; only an unknown one can be resolved")
    error = None if sent else "resolved_not_sent"
    values: Values = {"in_doubt": False, "error": error, "detail": reason}
    return Change(row, "resolved", "delivered" if sent else "failed", values, note=reason)


def _closing(row: ActionRow, *, by: Actor, reason: str | None) -> Change:
    if row.state != "reversed":
        raise NotAllowed(f"action {row.id} is {row.state}; only a reversed one can be closed")
    return stop(row, "cancelled", by, note=reason)


def _another_try(row: ActionRow, *, reason: str | None) -> Change:
    if row.state not in ("failed", "reversed"):
        hint = "; find out whether it was sent, then resolve it" if row.state == "unknown" else ""
        raise NotAllowed(
            f"action {row.id} is {row.state}; only a failed or reversed one can be retried{hint}"
        )
    if row.state == "failed" and has_expired(row):
        raise NotAllowed(f"action {row.id} is past its expiry; only its agent can reopen it")
    if row.state == "reversed" and row.error == DISPUTE_LOST:
        raise NotAllowed(
            f"the customer won a dispute of action {row.id}, and a retry would charge them again; "
            "close it"
        )
    if row.payload is None:
        raise NotAllowed(f"action {row.id} was erased, so there is nothing to send")
    change = back_to_triage(row, "retried")
    change.note = reason
    if row.state == "reversed":
        change.values["expires_at"] = None  # It was sent in time, and a person judges it again.
    return change
