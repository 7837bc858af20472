"""How a standing approval is taken back, with the approvals that it gave and that are unsent."""

import json
from collections.abc import Sequence
from datetime import datetime

import sqlalchemy as sa

from gate.access.quorum import person
from outbox.model.actor import Actor
from outbox.model.states import CHANGES_REQUESTED
from outbox.store.actions.operations_log import record_operation
from outbox.store.actions.rows import BARE, ActionRow, fetch
from outbox.store.actions.terms import Terms
from outbox.store.actions.transitions import Change, apply, judge_again
from outbox.store.schema.tables import actions, events, standing_approvals
from outbox.store.sql.dialect import among, locking, one_of

_it = standing_approvals.c
# Whoever stops the first action, or undoes its approval, wants no more like it.
IS_UNDONE = sa.exists().where(
    events.c.action_id == _it.action_id,
    events.c.at >= _it.given_at,
    one_of(events.c.actor_type, "operator", "reviewer"),
    one_of(events.c.type, "cancel_requested", "cancelled", "rejected", "edited", CHANGES_REQUESTED)
    | one_of(events.c.from_state, "approved", "sending")
    & (events.c.to_state != events.c.from_state),
)
STANDS = _it.revoked_by.is_(None) & _it.coverage.is_not(None) & ~IS_UNDONE


def may_be_standing(row: ActionRow) -> bool:
    """A quick test for every claim, which is true of all that `standing_of` finds."""
    return '"standing":' in (row.terms or "")


def standing_of(row: ActionRow) -> str | None:
    """Return the id of the standing approval on which alone this action is approved."""
    is_automatic = row.state == "approved" and may_be_standing(row) and not row.votes
    return Terms.read(row.terms).standing if is_automatic else None


def void(row: ActionRow) -> Change:
    why = "the standing approval that approved it no longer holds"
    return judge_again(row, "standing_ended", review_required=why)


def end_with_role(connection: sa.Connection, name: str, role: str, at: datetime) -> None:
    """Bring forward the end of those that somebody gave under a role that they have until `at`."""
    later = sa.select(*_it["id", "given_by", "needs"]).where(_it.ends_at > at).order_by(_it.id)
    for id, giver, needs in connection.execute(later).all():
        if person(giver) == person(name) and role in json.loads(needs):
            connection.execute(standing_approvals.update().filter_by(id=id).values(ends_at=at))


def revoke(connection: sa.Connection, by: Actor, ids: Sequence[str]) -> None:
    """Revoke these. An action that is locked or being sent is caught at its next claim."""
    for id in sorted(ids):
        running = standing_approvals.update().where(_it.id == id, _it.revoked_by.is_(None))
        if not connection.execute(running.values(revoked_by=by.name)).rowcount:
            continue
        record_operation(connection, by, "standing_revoked", id=id)
        unsent = sa.select(actions.c.id).where(
            one_of(actions.c.state, "approved"), actions.c.terms.contains(id)
        )
        free = locking(BARE.where(among(actions.c.id, "ids")), actions, skip_locked=True)
        rows = fetch(connection, free, {"ids": connection.scalars(unsent).all()})
        theirs = [row for row in rows if standing_of(row) == id and not row.cancel_requested]
        apply(connection, by, map(void, theirs))
