"""A reviewer's answer to a possible duplicate. "Separate" is an ordinary approval."""

import json
from functools import partial

import sqlalchemy as sa

from gate.review.decider import Verb
from gate.review.verbs import too_late
from outbox.errors import NotAllowed
from outbox.model.action import Action
from outbox.model.actor import Actor
from outbox.model.proposal import action_id
from outbox.model.states import QUEUED, STOPPED
from outbox.store.actions.rows import ActionRow, Values, lock, read
from outbox.store.actions.transitions import Change, apply, stop
from outbox.store.queries.duplicates import is_compensated, originals
from outbox.store.schema.tables import dependencies, lookalikes
from outbox.store.sql.batches import insert_absent_rows


def same_as(earlier: Action | str) -> Verb:
    return Verb(partial(declare_same, earlier=action_id(earlier)))


def declare_same(
    connection: sa.Connection, row: ActionRow, by: Actor, reason: str | None, *, earlier: str
) -> None:
    """Reject this locked action as a repeat of `earlier`, which takes its place for its run.

    The gate doesn't remember it as a rejection, since nobody objected to the deed itself.
    """
    if row.state not in QUEUED or row.in_doubt:
        raise too_late(row, "called a duplicate")
    pair = lookalikes.update().filter_by(action_id=row.id, earlier_id=earlier)
    if not connection.execute(pair.values(is_same=True)).rowcount:
        raise NotAllowed(f"action {row.id} isn't held as a possible duplicate of {earlier!r}")
    [original] = read(connection, [originals(connection, [earlier])[earlier]])
    if is_compensated(connection, original.id):
        raise NotAllowed(
            f"a rollback has undone action {original.id}, so it can't stand in for this one; "
            "approve or reject this one instead"
        )
    if original.state not in STOPPED:  # Or else its followers stop, as the original's would have.
        _hand_over_followers(connection, by, row.id, original.id)
    note = f"it is the same as action {original.id}" + (f": {reason}" if reason else "")
    apply(connection, by, [stop(row, "rejected", by, code="duplicate", note=note)])


def _hand_over_followers(
    connection: sa.Connection, by: Actor, duplicate: str, original: str
) -> None:
    links = dependencies.c.parent_id == duplicate
    ids = connection.scalars(sa.select(dependencies.c.action_id).where(links)).all()
    if not ids:
        return
    followers = lock(connection, ids)
    connection.execute(dependencies.delete().where(links))
    new_links = [{"action_id": id, "parent_id": original} for id in ids]
    insert_absent_rows(connection, dependencies.c.action_id, new_links)

    def change(row: ActionRow) -> Change:
        after = json.loads(row.after or "[]")
        parents = dict.fromkeys(original if id == duplicate else id for id in after)
        note = f"it follows action {original} in place of its duplicate, {duplicate}"
        values: Values = {"after": json.dumps(list(parents)), "blocked": False}
        return Change(row, "handed_over", row.state, values, "duplicate", note)

    apply(connection, by, map(change, followers))
