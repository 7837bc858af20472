"""A hook's jobs: claiming one, and then deleting it or putting it off."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

import sqlalchemy as sa

from outbox.model.states import Outcome
from outbox.plugins.hook import Hook
from outbox.store.schema.tables import hook_jobs
from outbox.store.sql.dialect import locking, now, read_clock
from relay.attempts.backoff import next_gap

INTERRUPTED = "its relay stopped during the call"
_GAPS = [timedelta(seconds=seconds) for seconds in (1, 2, 5, 15, 30, 60, 120, 300, 600)]

_job = hook_jobs.c
_earlier = hook_jobs.alias("earlier").c
# A queue's statistics are always stale. `|| ''` keeps the planner from the index of due jobs, by
# which it would read all of the hook's to find one action's.
_IS_FIRST_IN_LINE = ~sa.exists().where(
    _earlier.hook + "" == _job.hook,
    _earlier.action_id == _job.action_id,
    _earlier.position < _job.position,
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Job:
    position: int
    claim: str
    hook: str
    action_id: str
    revision: int
    state: Outcome
    kind: str
    attempts: int

    @property
    def is_still_ours(self) -> sa.ColumnElement[bool]:
        return (_job.position == self.position) & (_job.claim == self.claim)


def is_for(hook: Hook) -> sa.ColumnElement[bool]:
    """Select the jobs that this hook listens to. Another version of it may listen to more."""
    of_its_kind = _job.kind.in_(hook.kinds) if hook.kinds else sa.true()
    return (_job.hook == hook.name) & _job.state.in_(hook.states) & of_its_kind


def due_jobs(hook: Hook, retries_until: datetime | None) -> sa.Select[int]:
    """Select due jobs. A drain takes no retry due after `retries_until`, so that it ends."""
    query = _next_in_line(hook).where(_job.due_at <= now())
    if retries_until:
        return query.where(_job.error.is_(None) | (_job.due_at <= retries_until))
    return query


def untried_jobs(hook: Hook) -> sa.Select[int]:
    """Select the jobs with no result yet: due, or claimed by a relay that may have died."""
    return _next_in_line(hook).where(_job.error.is_(None))


def _next_in_line(hook: Hook) -> sa.Select[int]:
    # Shown these conditions, PostgreSQL would expect one row, and sort the whole backlog for it.
    qualifies = sa.case((is_for(hook) & _IS_FIRST_IN_LINE, True), else_=False)
    query = sa.select(_job.position).where(_job.hook == hook.name, qualifies)
    return query.order_by(_job.due_at, _job.position)


def claim(connection: sa.Connection, hook: Hook, due: sa.Select[int], most: int) -> list[Job]:
    """Claim due jobs. Each is counted and put off first, so that a crash backs off too."""
    query = due.with_only_columns(hook_jobs, now().label("now")).limit(most)
    jobs = []
    for row in connection.execute(locking(query, hook_jobs, skip_locked=True)).all():
        values = {"claim": secrets.token_hex(12), "attempts": row.attempts + 1}
        stored = {name: getattr(row, name) for name in Job.__dataclass_fields__}
        jobs.append(Job(**stored | values))
        values["due_at"] = row.now + hook.timeout + _gap(row.attempts + 1)
        values["error"] = INTERRUPTED if row.claim else row.error
        connection.execute(hook_jobs.update().where(_job.position == row.position), values)
    return jobs


def delete(connection: sa.Connection, job: Job) -> bool:
    """Delete the job. False if its claim has lapsed and another relay has taken it over."""
    return bool(connection.execute(hook_jobs.delete().where(job.is_still_ours)).rowcount)


def put_off(connection: sa.Connection, job: Job, error: str) -> bool:
    """Record the error and schedule a retry. False if the job is done, or another relay's."""
    due_at = read_clock(connection) + _gap(job.attempts)
    values = {"claim": None, "error": error, "due_at": due_at}
    return bool(connection.execute(hook_jobs.update().where(job.is_still_ours), values).rowcount)


def retry_now(connection: sa.Connection, ours: Iterable[Hook]) -> datetime:
    """Make failed jobs due, since a starting relay may bring the fix. Return their due time."""
    moment = read_clock(connection)
    for hook in ours:
        resting = is_for(hook) & _job.claim.is_(None) & (_job.due_at > moment)
        connection.execute(hook_jobs.update().where(resting).values(due_at=moment))
    return moment


def _gap(attempts: int) -> timedelta:
    return next_gap(_GAPS, min(attempts, len(_GAPS))) or _GAPS[-1]
