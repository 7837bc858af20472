"""The work that relays have before them: each hook's jobs, and what a drain must send."""

from collections import Counter
from dataclasses import dataclass
from datetime import timedelta

import sqlalchemy as sa

from outbox.model.states import State
from outbox.store.queries.counts import StateCount
from outbox.store.queries.relays import RelayRecord
from outbox.store.schema.tables import actions, hook_jobs, hooks, outcomes, runs
from outbox.store.sql.dialect import among, now, one_of
from relay.hooks.subscriptions import ANY_KIND, declared_hooks, running_hooks

_NEED_A_RELAY = ("proposed", "approved", "sending", "accepted")


@dataclass(frozen=True, slots=True)
class HookFailure:
    action_id: str | None
    run: str | None  # in its place, for a hook that hears of runs
    state: State
    attempts: int
    error: str
    since: timedelta
    next_try: timedelta


@dataclass(frozen=True, slots=True)
class HookBacklog:
    name: str
    running: bool  # whether a running relay has it
    waiting: int
    failing: int  # of those that wait
    oldest_failure: HookFailure | None


def hook_backlogs(connection: sa.Connection) -> list[HookBacklog]:
    running = running_hooks(connection)
    return [_backlog(connection, name, name in running) for name in declared_hooks(connection)]


def _backlog(connection: sa.Connection, name: str, running: bool) -> HookBacklog:
    job = hook_jobs.c
    listens = sa.exists().where(
        hooks.c.name == name,
        hooks.c.state == outcomes.c.state,
        (hooks.c.kind == ANY_KIND) | (hooks.c.kind == actions.c.kind),
    )
    not_yet_jobs = (
        sa.select(sa.func.count())
        .join_from(outcomes, actions, actions.c.id == outcomes.c.action_id)
        .where(listens)
        .scalar_subquery()
    )
    counts = sa.select(sa.func.count() + not_yet_jobs, sa.func.count(job.error))
    waiting, failing = connection.execute(counts.where(job.hook == name)).one()
    failed = sa.select(hook_jobs, now().label("now")).where(
        job.hook == name, job.error.is_not(None)
    )
    failure = None
    if row := connection.execute(failed.order_by(job.position).limit(1)).first():
        since, next_try = row.now - row.created_at, max(row.due_at - row.now, timedelta(0))
        run = connection.scalar(sa.select(runs.c.id).filter_by(ref=row.action_id))
        action_id = None if run else row.action_id
        failure = HookFailure(action_id, run, row.state, row.attempts, row.error, since, next_try)
    return HookBacklog(name, running, waiting, failing, failure)


def overdue(connection: sa.Connection) -> dict[str, timedelta]:
    """By destination, the longest that an action has been due without being claimed."""
    row = actions.c
    is_due = one_of(row.state, "approved") & ~row.blocked & (row.due_at <= now())  # if parked too
    query = sa.select(row.destination, sa.func.min(row.due_at), now()).where(is_due)
    found = connection.execute(query.group_by(row.destination))
    return {destination: moment - due_at for destination, due_at, moment in found}


def unserved(found: list[StateCount], running: list[RelayRecord]) -> dict[str, int]:
    """By destination, the actions that need a relay and that no running relay will take."""
    served = {name for relay in running for name in relay.destinations}
    waiting = Counter[str]()
    for group in found:
        if group.state in _NEED_A_RELAY and group.destination not in served:
            waiting[group.destination] += group.count
    return dict(waiting)


def count_to_drain(connection: sa.Connection, destinations: list[str]) -> int:
    """How many actions a drain of these destinations still has before it."""
    row = actions.c
    due = one_of(row.state, "proposed", "approved", "sending") & (row.due_at <= now())
    query = sa.select(sa.func.count()).where(due, among(row.destination, destinations))
    return connection.execute(query).scalar_one()
