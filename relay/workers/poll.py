"""One cheap question to the database: is there anything for this relay to do?"""

import threading
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

import sqlalchemy as sa

from gate.triage.backlog import OLDEST_PROPOSAL
from outbox.model.states import State
from outbox.store.actions.pauses import wide_pauses
from outbox.store.schema.tables import IS_UNNOTICED, actions, outcomes, pauses, runs
from outbox.store.sql.dialect import among, first_row, one_of
from relay.delivery.due_actions import IS_DUE, has_unpaused_work
from relay.delivery.later_looks import due_looks
from relay.delivery.lookups import IS_DUE_FOR_LOOKUP
from relay.limits.pauses import Brakes

_KEEP_ASKING_SECONDS = 1

_UNFINISHED_RUNS = (
    sa.select(runs.c.ref)
    .where(one_of(runs.c.state, "running", "parked", "rolling_back"))
    .order_by(runs.c.state)
)
_UNNOTICED_RUNS = sa.select(runs.c.ref).where(IS_UNNOTICED).order_by(runs.c.ref)


@dataclass(frozen=True, slots=True)
class Work:
    proposed: str | None  # the destination of the oldest proposal
    claimed: bool
    to_look_up: bool
    due: list[str]
    to_look_at_again: bool
    outcomes: bool
    notices_due: bool
    hooks_due: list[str]
    hooks_awaited: bool
    runs: bool  # They may need nothing, and a drain doesn't wait for them.

    def __bool__(self) -> bool:
        return any(getattr(self, name) for name in self.__slots__ if name != "runs")


class Poll:
    def __init__(
        self,
        destinations: Sequence[str],
        due_jobs: Mapping[str, sa.Select[int]],
        awaited_jobs: Sequence[sa.Select[int]],
        audiences_due: sa.Select[str] | None,
    ) -> None:
        """`due_jobs` finds each hook's work, and `awaited_jobs` what else a drain waits for."""
        self._hooks = list(due_jobs)
        self._names = list(destinations)
        row = actions.c
        ours = among(row.destination, "destinations")
        # One statement, so one snapshot: an action can't slip between two of the answers.
        self._query = sa.select(
            OLDEST_PROPOSAL.with_only_columns(row.destination).scalar_subquery(),
            sa.exists().select_from(pauses),
            _any(_is_in("sending") & ours, row.state, row.position),
            _any(IS_DUE_FOR_LOOKUP & ours, row.due_at),
            sa.select(sa.func.min(outcomes.c.position).is_not(None)).scalar_subquery(),
            sa.null() if audiences_due is None else _first(audiences_due),
            sa.func.coalesce(_first(_UNFINISHED_RUNS), _first(_UNNOTICED_RUNS)),
            sa.func.coalesce(
                *(_first(due_looks(name)) for name in self._names), sa.null(), sa.null()
            ),
            *(
                _any(IS_DUE & (row.destination == name), row.tenant, row.due_at)
                for name in self._names
            ),
            *(_first(jobs) for jobs in (*due_jobs.values(), *awaited_jobs)),
        )

    def __call__(self, connection: sa.Connection) -> Work:
        proposed, *answers = connection.execute(self._query, {"destinations": self._names}).one()
        found = map(bool, answers)
        paused, claimed, to_look_up, outcome, notices, run, again = islice(found, 7)
        due = [name for name in self._names if next(found)]
        hooks_due = [name for name in self._hooks if next(found)]
        if paused and due:
            now_paused = wide_pauses(connection)
            due = [
                name
                for name in due
                if has_unpaused_work(connection, name, Brakes.on(name, now_paused))
            ]
        awaited = any(found)
        return Work(
            proposed, claimed, to_look_up, due, again, outcome, notices, hooks_due, awaited, run
        )

    def until_work(self, connection: sa.Connection, every: float, stop: threading.Event) -> Work:
        """Keep asking for a while, since getting a thread and a connection costs as much again."""
        last_chance = time.monotonic() + _KEEP_ASKING_SECONDS - every
        while not (work := self(connection)) and time.monotonic() < last_chance:
            if stop.wait(every):
                break
        return work


def _is_in(state: State) -> sa.ColumnElement[bool]:
    # With `state = ...`, PostgreSQL may walk through all history in the order of `position`.
    constant: sa.ColumnElement[str] = sa.literal_column(f"'{state}'")
    return actions.c.state.between(constant, constant)


def _any(condition: sa.ColumnElement[bool], *index_order: sa.Column[Any]) -> sa.ColumnElement[str]:
    # With EXISTS, stale statistics could make PostgreSQL read the whole table to find nothing.
    return _first(sa.select(actions.c.id).where(condition).order_by(*index_order))


def _first(query: sa.Select[Any]) -> sa.ColumnElement[Any]:
    return first_row(query).scalar_subquery()
