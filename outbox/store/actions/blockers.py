"""What blocks an action: its `after` parents, and those ahead of it on its ordering key."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from outbox.model.states import STOPPED, State
from outbox.model.tool import CALLS_LINE, TOOL_ERROR
from outbox.store.actions.rows import ActionRow
from outbox.store.schema.tables import IS_BLOCKED, actions, dependencies
from outbox.store.sql.dialect import among, first_row, locking, one_of

_other = actions.alias("other")
_SAME_LINE = (_other.c.tenant == actions.c.tenant) & (
    _other.c.ordering_key == actions.c.ordering_key
)
_UNDER_WAY = ("sending", "accepted", "unknown", "reversed")


def is_answered_call(table: sa.FromClause) -> sa.ColumnElement[bool]:
    """True of a call through the gateway that is `unknown` since its tool answered an error."""
    is_answered = one_of(table.c.state, "unknown") & table.c.error.is_not_distinct_from(TOOL_ERROR)
    return is_answered & sa.func.coalesce(table.c.ordering_key, "").startswith(CALLS_LINE)


def _first(
    *conditions: sa.ColumnElement[bool], order_by: sa.ColumnElement[Any] | None = None
) -> sa.ScalarSelect[Any]:
    query = sa.select(_other.c.id).where(*conditions).order_by(order_by).limit(1)
    return query.correlate(actions).scalar_subquery()


_PARENT = _first(
    dependencies.c.action_id == actions.c.id,
    dependencies.c.parent_id == _other.c.id,
    ~one_of(_other.c.state, "delivered"),
)
# All that followed a reversed action name it directly. One proposed since is a step further off.
_link = dependencies.alias("link")
_IS_GRANDPARENT = (
    dependencies.c.action_id == actions.c.id,
    _link.c.action_id == dependencies.c.parent_id,
    _link.c.parent_id == _other.c.id,
)
# One that is proposed afterwards, such as a correction or a compensation, is free to go.
_STOPPED_SINCE = one_of(_other.c.state, *STOPPED) & (_other.c.decided_at >= actions.c.created_at)
_GRANDPARENT = _first(
    *_IS_GRANDPARENT, ~one_of(_other.c.state, "delivered", *STOPPED) | _STOPPED_SINCE
)
WAITS_IN_VAIN = sa.exists().where(
    dependencies.c.action_id == actions.c.id,
    dependencies.c.parent_id == _other.c.id,
    one_of(_other.c.state, *STOPPED),
) | sa.exists().where(*_IS_GRANDPARENT, _other.c.was_reversed, _STOPPED_SINCE)
# An action that committed late can find a younger one under way, and waits for that too.
_UNDER_WAY_ON_LINE = _first(
    _SAME_LINE,
    one_of(_other.c.state, *_UNDER_WAY),
    ~is_answered_call(_other),
)
# State by state, so that the index gives the earliest of each. One that needs a person comes first.
_AHEAD_ON_LINE = [
    _first(
        _SAME_LINE,
        one_of(_other.c.state, state),
        _other.c.position < actions.c.position,
        order_by=_other.c.position,
    )
    for state in ("pending", "proposed", "approved")
]

# The id of an action that must finish first, or NULL.
BLOCKER: sa.ColumnElement[Any] = sa.func.coalesce(
    _PARENT, _GRANDPARENT, _UNDER_WAY_ON_LINE, *_AHEAD_ON_LINE
)

_IS_OVERTAKEN = sa.exists().where(
    _SAME_LINE,
    one_of(_other.c.state, "delivered", *_UNDER_WAY) | _other.c.in_doubt,
    _other.c.position > actions.c.position,
)

_blocker = actions.alias("blocker")
_BLOCKERS = (
    sa.select(actions.c.id, _blocker.c.id, _blocker.c.state, _blocker.c.not_before)
    .join_from(actions, _blocker, _blocker.c.id == BLOCKER)
    .where(among(actions.c.id, "ids"))
)


@dataclass(frozen=True, slots=True)
class Blocker:
    id: str
    state: State
    not_before: datetime | None


def blockers_of(connection: sa.Connection, rows: Sequence[ActionRow]) -> dict[str, Blocker]:
    """Return, by id, one action that each blocked action waits for."""
    ids = [row.id for row in rows if row.after or row.ordering_key]
    if not ids:
        return {}
    return {id: Blocker(*blocker) for id, *blocker in connection.execute(_BLOCKERS, {"ids": ids})}


def overtaken(connection: sa.Connection, rows: Sequence[ActionRow]) -> set[str]:
    """Return the ids of those proposed again after a later one on their key may have gone."""
    ids = [row.id for row in rows if row.ordering_key and (row.generation or row.revision > 1)]
    if not ids:
        return set()
    return set(
        connection.scalars(sa.select(actions.c.id).where(among(actions.c.id, ids), _IS_OVERTAKEN))
    )


def is_overtaken(connection: sa.Connection, id: str) -> bool:
    """Whether a later action on its ordering key may have gone."""
    return bool(connection.scalar(sa.select(actions.c.id).where(actions.c.id == id, _IS_OVERTAKEN)))


_BLOCKED = locking(
    sa.select(actions.c.id).where(IS_BLOCKED, among(actions.c.id, "ids")), actions, skip_locked=True
)
_RELEASE = actions.update().where(actions.c.id.in_(_BLOCKED.correlate(None))).values(blocked=False)
# Not EXISTS, for which PostgreSQL may hash the whole table.
HAS_CHILDREN = first_row(
    sa.select(sa.true()).where(dependencies.c.parent_id == actions.c.id)
).scalar_subquery()
_CHILDREN = sa.select(dependencies.c.action_id).where(among(dependencies.c.parent_id, "ids"))
_NEXT_IN_LINE = sa.select(
    sa.select(_other.c.id)
    .where(_SAME_LINE, one_of(_other.c.state, "approved"))
    .order_by(_other.c.position)
    .limit(1)
    .scalar_subquery()
).where(among(actions.c.id, "ids"))


def release_followers(connection: sa.Connection, settled: Sequence[ActionRow]) -> None:
    """Unblock the actions that waited for these, so that they needn't wait for a sweep."""
    followers = list(connection.scalars(_CHILDREN, {"ids": [row.id for row in settled]}))
    if in_line := [row.id for row in settled if row.ordering_key]:
        followers += filter(None, connection.scalars(_NEXT_IN_LINE, {"ids": in_line}))
    if followers:  # The next claim blocks again any that still has to wait.
        connection.execute(_RELEASE, {"ids": followers})
