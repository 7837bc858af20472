"""Splitting a selection of actions into parts that each follow one index in order.

Left to themselves, planners sort a whole backlog, or walk the table from its start in the hope of
meeting a pending action soon, although those are all at its end.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from gate.access.principal import Principal
from outbox.model.states import State
from outbox.store.schema.tables import actions
from outbox.store.sql.dialect import one_of

_MOST_TENANTS = 10  # With more, a query for each costs more than it saves.
_a = actions.c

Conditions = Sequence[sa.ColumnElement[bool]]
# For sorting a few rows, which another index finds.
UNINDEXED_POSITION = _a.position + 0


@dataclass(frozen=True, slots=True)
class Strand:
    conditions: Conditions
    order: Sequence[sa.ColumnElement[Any]]

    def select(self, *columns: sa.ColumnElement[Any], rising: bool, limit: int) -> sa.Select[Any]:
        order = [column if rising else column.desc() for column in self.order]
        return sa.select(*columns).where(*self.conditions).order_by(*order).limit(limit)


def in_states(
    principal: Principal,
    states: Sequence[State],
    conditions: Conditions = (),
    tenant: str | None = None,
) -> list[Strand]:
    """No states stands for all."""
    common = [*conditions, *principal.conditions()]
    tenants = dict.fromkeys([tenant] if tenant else principal.tenants or ())
    strands = []
    for state in states:
        # Each is named twice, or PostgreSQL drops its column from the order, and with it the index.
        if state == "pending" and 0 < len(tenants) <= _MOST_TENANTS:
            for one in tenants:
                own = [_a.tenant.in_([one, one]), one_of(_a.state, state), *common]
                strands.append(Strand(own, [_a.tenant, _a.position]))
        else:
            strands.append(
                Strand([one_of(_a.state, state, state), *common], [_a.state, _a.position])
            )
    return strands or [Strand(common, [_a.position])]


def among_few(principal: Principal, states: Sequence[State], conditions: Conditions) -> Strand:
    """For conditions of which one leaves only a few rows."""
    # Joined to nothing, the state can't be sought by its index.
    in_state = [one_of(_a.state + "", *states)] if states else []
    return Strand([*conditions, *in_state, *principal.conditions()], [UNINDEXED_POSITION])
