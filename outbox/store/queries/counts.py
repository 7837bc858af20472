"""How many actions are in each state."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any

import sqlalchemy as sa

from outbox.model.states import QUEUED, STATES, State
from outbox.store.schema.tables import actions
from outbox.store.sql.dialect import now, one_of

OUTSTANDING: tuple[State, ...] = (*QUEUED, "sending", "accepted", "unknown", "failed")


@dataclass(frozen=True, slots=True)
class StateCount:
    """The actions of one destination that are in one state."""

    state: State
    destination: str
    count: int
    oldest: timedelta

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
    return sorted(found, key=lambda group: (STATES.index(group.state), group.destination))
