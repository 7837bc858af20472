"""Retention for runs. A pruned run keeps its row, so that its id can't start again and resend."""

from collections.abc import Sequence
from datetime import timedelta
from itertools import groupby
from operator import itemgetter
from typing import Any

import sqlalchemy as sa

from outbox.model.actor import Actor
from outbox.model.states import STOPPED
from outbox.store.actions.operations_log import record_operation
from outbox.store.connections.engines import reading, writing
from outbox.store.erasure.runs import erase_runs
from outbox.store.schema.tables import (
    ERASURE_IS_DUE,
    actions,
    chunks,
    journal,
    lookalikes,
    memory,
    run_calls,
    run_mentions,
    run_subjects,
    runs,
)
from outbox.store.sql.dialect import among, locking, now, one_of, read_clock, take_named_lock

MOST_RUNS = 100
_MOST_ENTRIES = 5000  # A run is never split, so one that is longer is a batch by itself.

_entry = journal.c
# One that has failed can be tried again, and its reviewer is then shown the checkpoint.
_HAS_AN_OPEN_ACTION = sa.exists().where(
    _entry.run == runs.c.ref,
    actions.c.id == _entry.action_id,
    ~one_of(actions.c.state, "delivered", *STOPPED),
)


class RunPass:
    """One pass over the runs that have ended, and that nobody has opened for `kept_for`."""

    def __init__(self, kept_for: timedelta, actor: Actor) -> None:
        self._kept_for = kept_for
        self._actor = actor
        self._reached = 0
        self.done = 0
        self.is_over = False

    def go_through(self, engine: sa.Engine, *, dry_run: bool) -> int:
        """Prune to the end, and return how many runs went, or would in a dry run."""
        transaction, step = (reading, self._count) if dry_run else (writing, self.prune)
        while not self.is_over:
            with transaction(engine) as connection:
                step(connection)
        return self.done

    def prune(self, connection: sa.Connection) -> None:
        """Prune as many runs as suit one transaction."""
        # Two at once would each keep a version in memory for the other's sake.
        take_named_lock(connection, "pruning runs")
        query = locking(self._candidates(connection), runs, skip_locked=True)
        if refs := self._take(connection.execute(query).all()):
            _prune(connection, refs)
            record_operation(connection, self._actor, "runs_pruned", runs=len(refs))

    def _count(self, connection: sa.Connection) -> None:
        self._take(connection.execute(self._candidates(connection)).all())

    def _candidates(self, connection: sa.Connection) -> sa.Select[Any]:
        before = read_clock(connection) - self._kept_for
        query = sa.select(runs, now().label("now")).where(
            one_of(runs.c.state, "finished", "rolled_back"),
            runs.c.updated_at < before,
            ~_HAS_AN_OPEN_ACTION,
            runs.c.position > self._reached,
        )
        return query.order_by(runs.c.position).limit(MOST_RUNS)

    def _take(self, candidates: Sequence[sa.Row[Any]]) -> list[str]:
        """Move past one batch, and return those in it that no process holds."""
        refs: list[str] = []
        entries = 0
        for row in candidates:
            entries += row.length
            if refs and entries > _MOST_ENTRIES:
                break
            if not row.token or row.updated_at + timedelta(seconds=row.lease_seconds) < row.now:
                refs.append(row.ref)
            self._reached = row.position
        self.done += len(refs)
        self.is_over = not candidates
        return refs


def _prune(connection: sa.Connection, refs: Sequence[str]) -> None:
    theirs = among(runs.c.ref, refs)
    erase_runs(connection, theirs & ERASURE_IS_DUE)
    connection.execute(runs.update().where(theirs).values(state="pruned", token=None, holder=None))
    _prune_lookalikes(connection, refs)
    _prune_journal(connection, refs)
    for table in (chunks, run_calls, run_mentions):
        connection.execute(table.delete().where(among(table.c.run, refs)))
    writers = {*refs, *_prune_memory(connection, refs)}
    # While one of its values is in memory, an erasure has to be able to find the run.
    has_a_value = sa.exists().where(memory.c.run == run_subjects.c.run, memory.c.value.is_not(None))
    connection.execute(
        run_subjects.delete().where(among(run_subjects.c.run, list(writers)), ~has_a_value)
    )


def _is_kept(run: sa.ColumnElement[str]) -> sa.ColumnElement[bool]:
    state = sa.select(runs.c.state).where(runs.c.ref == run).correlate_except(runs)
    return state.scalar_subquery() != "pruned"


def _prune_lookalikes(connection: sa.Connection, refs: Sequence[str]) -> None:
    theirs = sa.select(_entry.action_id).where(among(_entry.run, refs))
    other = journal.alias("other").c
    is_in_use = sa.exists().where(other.action_id == lookalikes.c.action_id, _is_kept(other.run))
    connection.execute(lookalikes.delete().where(lookalikes.c.action_id.in_(theirs), ~is_in_use))


def _prune_journal(connection: sa.Connection, refs: Sequence[str]) -> None:
    """Delete these runs' entries, except compensations, or a key would pass for done again."""
    theirs, reversal = among(_entry.run, refs), journal.alias("reversal").c
    compensated = sa.select(reversal.run, reversal.effect).where(
        among(reversal.run, refs), one_of(reversal.type, "compensating")
    )
    stays = one_of(_entry.type, "compensating") | sa.tuple_(_entry.run, _entry.number).in_(
        compensated.where(reversal.effect.is_not(None))
    )
    connection.execute(journal.delete().where(theirs, ~stays))
    emptied = dict.fromkeys(("step", "digest", "inputs", "output", "error", "undo"))
    connection.execute(journal.update().where(theirs).values(emptied))


def _prune_memory(connection: sa.Connection, refs: Sequence[str]) -> set[str]:
    """Delete spent versions of the keys that these runs wrote. Return whose versions went."""
    names, ours = memory.c["key", "tenant"], memory.alias("ours").c
    query = sa.select(*names, *memory.c["version", "origin", "reverses", "run"])
    query = query.add_columns(_is_kept(memory.c.run).label("is_kept")).where(
        sa.tuple_(*names).in_(sa.select(ours.key, ours.tenant).where(among(ours.run, refs)))
    )
    rows = connection.execute(query.order_by(*names, memory.c.version))
    spent = [row for _, its in groupby(rows, itemgetter(0, 1)) for row in _spent(list(its))]
    if spent:
        place = ("key", "tenant", "version")
        remove = memory.delete().where(*(memory.c[x] == sa.bindparam(f"its_{x}") for x in place))
        connection.execute(remove, [{f"its_{x}": getattr(row, x) for x in place} for row in spent])
    return {row.run for row in spent}


def _spent(versions: Sequence[sa.Row[Any]]) -> list[sa.Row[Any]]:
    """Of one key's versions, oldest first, those that nothing can read or roll back to any more."""
    taken_back = {row.reverses for row in versions}
    standing = [row for row in versions if not row.reverses and row.version not in taken_back]
    # No rollback gets past a write whose run can't be opened again.
    floor = max((row.version for row in standing if not row.is_kept), default=0)
    needed = {floor, versions[-1].version, *(row.version for row in versions if row.is_kept)}
    for row in versions:
        # A write without its reversal would stand again, and a reversal's value is elsewhere.
        if row.reverses and not needed.isdisjoint((row.version, row.reverses)):
            needed |= {row.version, row.origin}
    return [row for row in versions if row.version not in needed]
