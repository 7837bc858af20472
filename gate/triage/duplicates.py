"""The same payload under another key, where that key may not name another intent."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import timedelta
from typing import Any

import sqlalchemy as sa

from outbox.model.states import UNRESOLVED
from outbox.store.actions.rows import ActionRow
from outbox.store.schema.tables import actions, lookalikes
from outbox.store.sql.batches import insert_absent_rows
from outbox.store.sql.dialect import among, locking, one_of

_MEMORY = timedelta(days=1)
_MOST_NAMED = 5

_twin = actions.c
_IS_UNJUDGED = one_of(_twin.state, "proposed")
# Or else a repeat that waits for review would hold up a retry of its original.
_IS_HELD_FOR_THIS = sa.exists().where(
    lookalikes.c.action_id == _twin.id, lookalikes.c.earlier_id == sa.bindparam("id")
)
_IS_RECENT = _twin.updated_at > sa.bindparam("since")
_COUNTS = (
    _IS_UNJUDGED & (_twin.position < sa.bindparam("position")),
    one_of(_twin.state, "pending") & ~_IS_HELD_FOR_THIS,
    *(one_of(_twin.state, state) for state in ("approved", "sending", "accepted", *UNRESOLVED)),
    # An operator may retry a failed one.
    *(one_of(_twin.state, state) & _IS_RECENT for state in ("delivered", "failed")),
)


def _some(submission: sa.Column[str], condition: sa.ColumnElement[bool]) -> sa.Select[Any]:
    query = sa.select(_twin.id, _twin.position).where(
        submission == sa.bindparam("submission"),
        _twin.tenant == sa.bindparam("tenant"),
        _twin.id != sa.bindparam("id"),
        condition,
    )
    return sa.select(query.order_by(_twin.updated_at).limit(_MOST_NAMED).subquery())


# With a part for each state, each reads the start of one range of an index, and no history.
_ORIGINALS = sa.union(
    *(_some(_twin.submission, condition) for condition in _COUNTS),
    _some(_twin.edited_submission, sa.or_(*_COUNTS)),
).order_by("position")
_UNJUDGED = sa.select(_twin.id, _twin.tenant, _twin.submission).where(
    among(_twin.submission, "submissions"),
    among(_twin.tenant, "tenants"),
    _IS_UNJUDGED,
    _twin.hold_repeats,
)
_TAKE = locking(
    sa.select(_twin.id).where(among(_twin.id, "ids"), _IS_UNJUDGED), actions, skip_locked=True
)


def submission_of(row: ActionRow) -> str | None:
    """Return the digest of its destination and present payload, however defaults are spelt."""
    return row.edited_submission if row.editor else row.submission


def pair_twins(connection: sa.Connection, rows: Sequence[ActionRow]) -> dict[str, list[str]]:
    """Return the actions that each locked proposal may repeat, and pair them for reviewers."""
    suspects = [row for row in rows if row.hold_repeats and submission_of(row)]
    if not suspects:
        return {}
    # This comes first. A twin that commits after it will see ours.
    elsewhere = _being_judged_elsewhere(connection, suspects)
    found, pairs = {}, []
    for row in suspects:
        submission = submission_of(row)
        about_it = {"id": row.id, "tenant": row.tenant, "position": row.position}
        # From when it was proposed, since a relay may come to it days later.
        about_it |= {"submission": submission, "since": row.revised_at - _MEMORY}
        originals = connection.execute(_ORIGINALS, about_it).all()[:_MOST_NAMED]
        if twins := [twin.id for twin in originals] or elsewhere.get((row.tenant, submission)):
            found[row.id] = twins[:_MOST_NAMED]
        # Only earlier ones, or two actions could each be called the same as the other.
        earlier = [twin.id for twin in originals if twin.position < row.position]
        pairs += [{"action_id": row.id, "earlier_id": id} for id in earlier]
    if pairs:
        insert_absent_rows(connection, lookalikes.c.action_id, pairs)
    return found


def _being_judged_elsewhere(
    connection: sa.Connection, rows: Sequence[ActionRow]
) -> dict[tuple[str, str | None], list[str]]:
    """Return the unjudged twins that we can't lock, by tenant and submission.

    Another relay may be approving those unaware of ours. Any other is judged later, and finds ours.
    """
    wanted = {
        "submissions": list({submission_of(row) for row in rows}),
        "tenants": list({row.tenant for row in rows}),
    }
    ours = {row.id for row in rows}
    others = [twin for twin in connection.execute(_UNJUDGED, wanted) if twin.id not in ours]
    taken = set(connection.scalars(_TAKE, {"ids": [twin.id for twin in others]})) if others else ()
    busy: dict[tuple[str, str | None], list[str]] = defaultdict(list)
    for twin in others:
        if twin.id not in taken:
            busy[twin.tenant, twin.submission].append(twin.id)
    return busy
