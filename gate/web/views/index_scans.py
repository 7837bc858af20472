"""Splitting a selection of actions into parts that each follow one index in order.

Left to themselves, planners sort a whole backlog, or walk the table from its start in the hope of
meeting a pending action soon, although those are all at its end.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from gate.authorized.reader import Reader
from outbox.model.states import State
from outbox.store.schema.tables import actions
from outbox.store.sql.dialect import one_of

_MOST_TENANTS = 10  # With more, a query for each costs more than it saves.
_a = actions.c

Conditions = Sequence[sa.ColumnElement[bool]]
Place = tuple[Any, ...]  # in a list: what it is sorted by, if anything, and then a position
# For sorting a few rows, which another index finds.
UNINDEXED_POSITION = _a.position + 0


@dataclass(frozen=True, slots=True)
class IndexScan:
    """A part of a list that one index gives in order."""

    query: sa.Select[Any]
    order: Sequence[sa.ColumnElement[Any]]

    def select(self, *columns: sa.ColumnElement[Any], rising: bool, limit: int) -> sa.Select[Any]:
        order = ordered(self.order, rising)
        return self.query.with_only_columns(*columns).order_by(*order).limit(limit)

    def reading(self, *columns: sa.ColumnElement[Any]) -> "IndexScan":
        return IndexScan(self.query.with_only_columns(*columns), self.order)

    def rows(
        self, connection: sa.Connection, start: Place | None, *, rising: bool, limit: int | None
    ) -> list[sa.Row[Any]]:
        query = self.query.where(*beyond([_a.position], start, rising))
        return list(connection.execute(query.order_by(*ordered(self.order, rising)).limit(limit)))


def ordered(columns: Iterable[sa.ColumnElement[Any]], rising: bool) -> list[sa.ColumnElement[Any]]:
    return [column if rising else column.desc() for column in columns]


def beyond(
    order: Sequence[sa.ColumnElement[Any]],
    start: Place | None,
    rising: bool,
    inclusive: bool = False,
) -> Conditions:
    """The condition for coming after a place in this order. With no place, there is none."""
    if not start:
        return []
    ours = sa.tuple_(*order)
    place = sa.tuple_(*(sa.literal(v, c.type) for v, c in zip(start, order, strict=True)))
    low, high = (place, ours) if rising else (ours, place)
    return [low <= high if inclusive else low < high]


def in_states(
    reader: Reader,
    states: Sequence[State],
    conditions: Conditions = (),
    tenant: str | None = None,
) -> list[IndexScan]:
    """The scans that together find the actions in these states. No states stands for all."""
    query = reader.visible(sa.select(_a.id).where(*conditions))
    tenants = dict.fromkeys([tenant] if tenant else reader.principal.tenants or ())
    scans = []
    for state in states:
        # Each is named twice, or PostgreSQL drops its column from the order, and with it the index.
        if state == "pending" and 0 < len(tenants) <= _MOST_TENANTS:
            for name in tenants:
                own = query.where(_a.tenant.in_([name, name]), one_of(_a.state, state))
                scans.append(IndexScan(own, [_a.tenant, _a.position]))
        else:
            in_state = query.where(one_of(_a.state, state, state))
            scans.append(IndexScan(in_state, [_a.state, _a.position]))
    return scans or [IndexScan(query, [_a.position])]


def among_few(reader: Reader, states: Sequence[State], conditions: Conditions) -> IndexScan:
    """A scan that sorts its rows, for conditions of which one leaves only a few."""
    # Joined to nothing, the state can't be sought by its index.
    in_state = [one_of(_a.state + "", *states)] if states else []
    query = reader.visible(sa.select(_a.id).where(*conditions, *in_state))
    return IndexScan(query, [UNINDEXED_POSITION])
