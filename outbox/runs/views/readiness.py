"""Finding the runs that were waiting and can go on.

These queries go by the present state, since an outcome may come before its run has parked.
"""

import json
from dataclasses import dataclass
from typing import Any, Protocol

import sqlalchemy as sa

from outbox.model.states import CHANGES_REQUESTED, FINAL
from outbox.runs.journal.lease import RUNS, RunRow, lease_left
from outbox.runs.views.queries import CAN_GO_ON, HAS_AN_ANSWER, PARKS_IT, WOULD_REVISE
from outbox.store.actions.rows import read
from outbox.store.queries.duplicates import originals
from outbox.store.schema.tables import actions, events, journal, operations, runs
from outbox.store.sql.dialect import one_of

REFUSED = ("rejected", "expired")

_entry = journal.c

_CLONED_AT = (
    sa.select(sa.func.max(operations.c.at))
    .filter_by(type="recovery_began", subject=json.dumps({"cause": "cloned"}))
    .scalar_subquery()
)
# The original of a clone sees to the runs that both have, or each compensation would run twice.
_IS_OUR_OWN = _CLONED_AT.is_(None) | (runs.c.created_at > _CLONED_AT)

# With `state_since`, it tells one turn from the next: an action that failed can be tried again,
# and answer again, while the run stays parked.
LATEST_ANSWER = (
    sa.select(sa.func.coalesce(sa.func.max(events.c.position + 0), 0))
    .where(PARKS_IT, events.c.action_id == _entry.action_id)
    .where(
        (one_of(events.c.to_state, *FINAL) & (events.c.from_state != events.c.to_state))
        | (one_of(events.c.type, CHANGES_REQUESTED) & WOULD_REVISE)
    )
    .correlate(runs)
    .scalar_subquery()
)
_WAS_RELEASED = one_of(runs.c.state, "running") & sa.exists().where(
    _entry.run == runs.c.ref,
    _entry.number == runs.c.state_since,
    ~one_of(_entry.actor_type, "agent"),
)
_ROLLBACK_CAN_RESUME = one_of(runs.c.state, "rolling_back") & CAN_GO_ON & _IS_OUR_OWN
# A run has its turn if any of these holds. As one condition, they take PostgreSQL far longer.
TURNS = (
    one_of(runs.c.state, "parked") & ~runs.c.erased & HAS_AN_ANSWER & _IS_OUR_OWN,
    _WAS_RELEASED & ~runs.c.erased & _IS_OUR_OWN,
    _ROLLBACK_CAN_RESUME,
)

_IS_PAST_ITS_PIVOT = sa.exists().where(
    _entry.run == runs.c.ref,
    _entry.number > runs.c.state_since,
    one_of(_entry.type, "rollback_refused"),
)
_WITH_ANSWERS = RUNS.add_columns(LATEST_ANSWER.label("answer"))
_INTERRUPTED = _WITH_ANSWERS.where(_ROLLBACK_CAN_RESUME)
_PARKED_ON_A_REFUSAL = (
    _WITH_ANSWERS.add_columns(_entry.action_id)
    .where(one_of(runs.c.state, "parked"), runs.c.rolls_back_if_rejected, ~runs.c.erased)
    .where(PARKS_IT, actions.c.id == _entry.action_id, one_of(actions.c.state, *REFUSED))
    .where(~_IS_PAST_ITS_PIVOT.correlate(runs), _IS_OUR_OWN)
)


class _WaitingRun(RunRow, Protocol):
    answer: int
    action_id: str  # only from `_PARKED_ON_A_REFUSAL`


@dataclass(frozen=True, slots=True)
class DueRollback:
    """A rollback to begin or resume. It stays equal for as long as nothing happens to the run."""

    ref: str
    id: str
    tenant: str | None
    length: int
    answer: int
    reason: str | None  # None for one that has begun


def due_rollbacks(connection: sa.Connection, *, leased: str | None = None) -> list[DueRollback]:
    """List the rollbacks due among unleased runs, or for the run whose `ref` is `leased`."""

    def found(query: sa.Select[Any]) -> list[_WaitingRun]:
        rows = connection.execute(query.where(runs.c.ref == leased) if leased else query)
        return [row for row in rows if leased or not lease_left(row)]

    due = {row.ref: _due(row, None) for row in found(_INTERRUPTED)}
    if parked := found(_PARKED_ON_A_REFUSAL):
        # A duplicate is rejected too, but its run goes by the original.
        original = originals(connection, [row.action_id for row in parked])
        states = {row.id: row.state for row in read(connection, list({*original.values()}))}
        for row in parked:
            if (state := states[id := original[row.action_id]]) in REFUSED:
                due.setdefault(row.ref, _due(row, f"action {id} was {state}"))
    return list(due.values())


def _due(row: _WaitingRun, reason: str | None) -> DueRollback:
    return DueRollback(row.ref, row.id, row.tenant or None, row.length, row.answer, reason)
