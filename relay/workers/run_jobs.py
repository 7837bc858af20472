"""Making a job for each `on_run_ready` hook, once each time that a run gets its turn."""

from collections.abc import Set
from typing import NamedTuple

import sqlalchemy as sa

from outbox.plugins.hook import RUN_READY
from outbox.runs.journal.lease import RUNS, lease_left
from outbox.runs.views.readiness import LATEST_ANSWER, TURNS
from outbox.store.schema.tables import hook_jobs, run_calls, runs
from outbox.store.sql.batches import insert_rows
from outbox.store.sql.dialect import among, take_named_lock
from relay.hooks.subscriptions import ANY_KIND, BATCH, LOCK

_call = run_calls.c
_WITH_CALLS = RUNS.add_columns(
    LATEST_ANSWER.label("answer"), _call.entry, _call.answer.label("told")
)


class Turn(NamedTuple):
    """One occasion on which a run can go on."""

    ref: str
    state_since: int
    answer: int


def untold(connection: sa.Connection, hook: str) -> list[Turn]:
    """The turns that this hook has yet to hear of, of runs that nobody holds."""
    query = _WITH_CALLS.outerjoin_from(
        runs, run_calls, (_call.run == runs.c.ref) & (_call.hook == hook)
    )
    new = {
        row.ref: Turn(row.ref, row.state_since, row.answer)
        for turn in TURNS
        for row in connection.execute(query.where(turn)).all()
        if (row.entry != row.state_since or row.told < row.answer) and not lease_left(row)
    }
    return list(new.values())


def make_jobs(connection: sa.Connection, hook: str, turns: Set[Turn]) -> None:
    """Make jobs for a batch of turns, unless a run moved on or another relay was quicker."""
    take_named_lock(connection, LOCK)
    found = [turn for turn in untold(connection, hook) if turn in turns][:BATCH]
    earlier = among(_call.run, [turn.ref for turn in found]) & (_call.hook == hook)
    connection.execute(run_calls.delete().where(earlier))
    calls = [
        {"run": x.ref, "hook": hook, "entry": x.state_since, "answer": x.answer} for x in found
    ]
    insert_rows(connection, run_calls, calls)
    job = {"hook": hook, "state": RUN_READY, "kind": ANY_KIND}
    jobs = [job | {"action_id": row.ref, "revision": row.state_since} for row in found]
    insert_rows(connection, hook_jobs, jobs)
