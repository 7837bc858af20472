"""Returning to review the actions that follow one whose payload has changed."""

import time
from collections.abc import Callable, Sequence

import sqlalchemy as sa

from outbox.store.actions.rows import WITH_CONTENT, ActionRow, fetch
from outbox.store.actions.transitions import Change, children_of
from outbox.store.schema.tables import actions
from outbox.store.sql.dialect import among, locking

_MOST_FOLLOWERS = 200
_FOLLOWERS_AT_ONCE = 20  # Each comes with its payload.
_SECONDS_FOR_FOLLOWERS = 1
_UNLOCKED = locking(WITH_CONTENT.where(among(actions.c.id, "ids")), actions, skip_locked=True)


def revised(changes: Sequence[Change]) -> list[str]:
    """Return the ids of the revisions just held that answer a request for changes."""
    return [
        change.row.id
        for change in changes
        if (change.row.state, change.to) == ("proposed", "pending")
        and change.row.changes_asked_of == change.row.revision - 1
    ]


def hold_followers(
    connection: sa.Connection,
    parents: list[str],
    judge: Callable[[list[ActionRow]], Sequence[Change]],
) -> None:
    """Hold the followers for review at once. A claim catches any that this misses."""
    ids, room = children_of(connection, parents), _MOST_FOLLOWERS
    stop_at = time.monotonic() + _SECONDS_FOR_FOLLOWERS
    while ids and room > 0 and time.monotonic() < stop_at:
        batch, ids = ids[:_FOLLOWERS_AT_ONCE], ids[_FOLLOWERS_AT_ONCE:]
        room -= len(batch)
        rows = fetch(connection, _UNLOCKED, {"ids": batch})
        changes = judge([row for row in rows if row.state in ("pending", "approved")])
        ids += children_of(connection, [change.row.id for change in changes if change.event])
