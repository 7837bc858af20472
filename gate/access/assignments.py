"""Who is looking after an action. That is a word to colleagues, and keeps nobody from deciding."""

from collections.abc import Mapping

import sqlalchemy as sa

from outbox.errors import NotAllowed
from outbox.model.actor import Actor
from outbox.model.states import QUEUED, State
from outbox.store.actions.in_batches import each_row
from outbox.store.actions.rows import ActionRow, lock_unread
from outbox.store.actions.transitions import Change, apply
from outbox.store.schema.tables import actions
from outbox.store.sql.dialect import one_of

_ASSIGNABLE: tuple[State, ...] = ("proposed", "pending")


def assign(
    connection: sa.Connection, by: Actor, seen: Mapping[str, str | None], to: str | None
) -> None:
    """Assign all of these or none. `seen` has, by id, the assignee whom the person was shown.

    So of two people who take an action at once, the second learns of the first.
    """
    lock_unread(connection, list(seen))
    for row in each_row(connection, list(seen)):
        if row.state not in _ASSIGNABLE:
            raise NotAllowed(f"action {row.id} doesn't wait for a decision, so it needs nobody")
        if row.assignee == to:
            continue
        if row.assignee not in (None, seen[row.id]):
            raise NotAllowed(f"action {row.id} was assigned to {row.assignee} a moment before")
        apply(connection, by, [_change(row, to)])


def open_assignments(connection: sa.Connection, name: str) -> dict[str, str]:
    """Return, by id, the tenant of each unsent action that is assigned to somebody."""
    theirs = sa.select(actions.c.id, actions.c.tenant).where(
        actions.c.assignee == name, one_of(actions.c.state, *QUEUED)
    )
    return dict(connection.execute(theirs).all())


def reassign(
    connection: sa.Connection, by: Actor, was: str, moves: Mapping[str, str | None]
) -> None:
    """Give each of these locked actions its new assignee, if it still has the old one."""
    for row in each_row(connection, list(moves)):
        if row.assignee == was:
            apply(connection, by, [_change(row, moves[row.id])])


def _change(row: ActionRow, to: str | None) -> Change:
    event, note = ("assigned", f"To {to}") if to else ("unassigned", None)
    return Change(row, event, row.state, {"assignee": to}, note=note)
