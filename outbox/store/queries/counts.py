"""How many actions are in each state."""

from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Any

import sqlalchemy as sa

from outbox.model.states import QUEUED, STATES, State
from outbox.store.schema.tables import actions
from outbox.store.sql.dialect import now, one_of

OUTSTANDING: tuple[State, ...] = (*QUEUED, "sending", "accepted", "unknown", "failed", "reversed")
MOST_FINISHED = 10_000  # that `quick_counts` counts in each finished state


@dataclass(frozen=True, slots=True)
class StateCount:
    """The actions of one destination that are in one state."""

    state: State
    destination: str
    count: int
    oldest: timedelta
    is_whole: bool = True  # If not, there may be more, and older ones.

    def to_dict(self) -> dict[str, Any]:
        named = {"state": self.state, "destination": self.destination, "count": self.count}
        return named | {"oldest_seconds": round(self.oldest.total_seconds())}


def state_counts(
    connection: sa.Connection,
    states: tuple[State, ...] = STATES,
    *conditions: sa.ColumnElement[bool],
) -> list[StateCount]:
    row = actions.c
    query = (
        sa.select(row.state, row.destination, sa.func.count(), sa.func.min(row.created_at), now())
        .where(one_of(row.state, *states), *conditions)
        .group_by(row.state, row.destination)
    )
    found = [
        StateCount(state, destination, count, moment - oldest)
        for state, destination, count, oldest, moment in connection.execute(query)
    ]
    return _in_order(found)


def quick_counts(connection: sa.Connection) -> list[StateCount]:
    """Count all that is outstanding, and only the newest that finished, so history is no cost."""
    row, whole, partial = actions.c, list(OUTSTANDING), []
    for state in (one for one in STATES if one not in OUTSTANDING):
        # It is named twice, or PostgreSQL drops its column from the order, and with it the index.
        positions = sa.select(row.position).where(one_of(row.state, state, state))
        newest_first = positions.order_by(row.state.desc(), row.position.desc())
        left_out = connection.scalar(newest_first.offset(MOST_FINISHED).limit(1))
        if left_out is None:
            whole.append(state)
        else:
            newest = state_counts(connection, (state,), row.position > left_out)
            partial += [replace(group, is_whole=False) for group in newest]
    return _in_order(state_counts(connection, tuple(whole)) + partial)


def _in_order(found: list[StateCount]) -> list[StateCount]:
    return sorted(found, key=lambda group: (STATES.index(group.state), group.destination))
