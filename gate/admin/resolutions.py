"""An operator's answers to `unknown` and `failed`."""

from collections.abc import Sequence

import sqlalchemy as sa

from outbox.errors import NotAllowed
from outbox.model.actor import Actor
from outbox.store.actions.recovery_marks import adapt_to_recovery, stopped_too_late
from outbox.store.actions.rows import ActionRow, has_expired
from outbox.store.actions.transitions import Change, apply, back_to_triage


def carry_out(connection: sa.Connection, operator: Actor, changes: Sequence[Change]) -> None:
    adapt_to_recovery(connection, [one for one in changes if one.to == "failed"])
    retries = [one for one in changes if one.to == "proposed"]
    objections = stopped_too_late(connection, [one.row for one in retries])
    for change in retries:
        # Or a retry of all that failed would send what was cancelled.
        if change.row.id in objections and not change.row.review_required:
            change.values["review_required"] = "somebody tried to stop it after an earlier attempt"
    apply(connection, operator, changes)


def resolution(row: ActionRow, *, sent: bool, reason: str | None) -> Change:
    """What the operator found out. It is their assertion, and nothing checks it."""
    if row.state != "unknown":
        raise NotAllowed(f"action {row.id} is {row.state}; only an unknown one can be resolved")
    values = {"in_doubt": False, "error": None if sent else "resolved_not_sent", "detail": reason}
    return Change(row, "resolved", "delivered" if sent else "failed", values, note=reason)


def another_try(row: ActionRow, *, reason: str | None) -> Change:
    """Propose a failed action again. The gate judges it afresh, since its approval is spent."""
    if row.state != "failed":
        hint = "; find out whether it was sent, then resolve it" if row.state == "unknown" else ""
        raise NotAllowed(f"action {row.id} is {row.state}; only a failed one can be retried{hint}")
    if has_expired(row):
        raise NotAllowed(f"action {row.id} is past its expiry; only its agent can reopen it")
    if row.payload is None:
        raise NotAllowed(f"action {row.id} was erased, so there is nothing to send")
    change = back_to_triage(row, "retried")
    change.note = reason
    return change
