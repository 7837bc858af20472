"""Removing what runs said, while the names and the order of their steps stay."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from outbox.store.schema.tables import ERASURE_IS_DUE, chunks, journal, memory, run_subjects, runs
from outbox.store.sql.dialect import among, locking, one_of

ENDED = ("finished", "rolled_back", "pruned")
_HAS_ENDED = one_of(runs.c.state, *ENDED)


def proposed_any(ids: Sequence[str] | sa.Select[Any]) -> sa.ColumnElement[bool]:
    """True of the runs that proposed one of these actions, whose payload may be all over them."""
    action_id = journal.c.action_id
    theirs = action_id.in_(ids) if isinstance(ids, sa.Select) else among(action_id, ids)
    proposals = one_of(journal.c.type, "sent", "compensating") & action_id.is_not(None)
    return runs.c.ref.in_(sa.select(journal.c.run).where(theirs, proposals))


def erase_runs(connection: sa.Connection, which: sa.ColumnElement[bool]) -> None:
    """Erase these runs' content and end their leases, so that nothing is added afterwards."""
    if not (refs := _lock(connection, which)):
        return
    closed = runs.update().values(erased=True, token=None, holder=None)
    connection.execute(closed.where(among(runs.c.ref, refs)))
    content = dict.fromkeys(("inputs", "output", "error", "undo"))
    connection.execute(journal.update().where(among(journal.c.run, refs)).values(content))
    connection.execute(memory.update().where(among(memory.c.run, refs)).values(value=None))
    for table in (chunks, run_subjects):
        connection.execute(table.delete().where(among(table.c.run, refs)))


def erase_runs_once_ended(connection: sa.Connection, action_ids: Sequence[str]) -> None:
    """Erase deleted actions' runs when they end. Until then, one may have steps to undo."""
    if refs := _lock(connection, proposed_any(action_ids)):
        theirs = among(runs.c.ref, refs)
        connection.execute(runs.update().where(theirs).values(erasure_due=True))
        erase_runs(connection, theirs & _HAS_ENDED)


def erase_ended_runs(connection: sa.Connection) -> None:
    """Carry out the erasures that were waiting for their runs to end."""
    erase_runs(connection, ERASURE_IS_DUE & _HAS_ENDED)


def _lock(connection: sa.Connection, which: sa.ColumnElement[bool]) -> Sequence[str]:
    in_order = sa.select(runs.c.ref).where(which, ~runs.c.erased).order_by(runs.c.ref)
    refs: Sequence[str] = connection.scalars(locking(in_order, runs)).all()
    return refs
