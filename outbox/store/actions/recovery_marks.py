"""The marks on actions that a recovery put in doubt, and what becomes of those never sent."""

import secrets
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from outbox.model.states import STOPPED
from outbox.store.actions.rows import ActionRow
from outbox.store.actions.transitions import Change
from outbox.store.schema.relay import recovered
from outbox.store.schema.tables import actions, events
from outbox.store.sql.dialect import among

IS_MARKED = (recovered.c.action_id == actions.c.id) & (
    recovered.c.generation == actions.c.generation
)
_MARKS = sa.select(recovered).where(among(recovered.c.action_id, "ids"))
_STOPPED_TOO_LATE = sa.select(events.c.action_id, events.c.revision).where(
    among(events.c.action_id, "ids"),
    (events.c.type == "cancel_requested")
    | ((events.c.type == "unknown") & events.c.code.in_(STOPPED)),
)
# Far above any count of retries, and far below the column's limit.
_FRESH_GENERATIONS = range(2**20, 2**30)


def marks(connection: sa.Connection, rows: Sequence[ActionRow]) -> dict[str, sa.Row[Any]]:
    """Return, by id, the marks of those that were recovered and haven't been tried since."""
    generations = {row.id: row.generation for row in rows}
    found = connection.execute(_MARKS, {"ids": list(generations)}) if rows else ()
    return {row.action_id: row for row in found if row.generation == generations[row.action_id]}


def stopped_too_late(connection: sa.Connection, rows: Sequence[ActionRow]) -> set[str]:
    """Return the ids of those whose present revision somebody stopped after it may have left."""
    revisions = {row.id: row.revision for row in rows}
    found = connection.execute(_STOPPED_TOO_LATE, {"ids": list(revisions)}) if rows else ()
    return {id for id, revision in found if revision == revisions[id]}


def adapt_to_recovery(connection: sa.Connection, failures: Sequence[Change]) -> None:
    """Amend an operator's "not sent" for the actions that were recovered. Others simply fail."""
    if not (found := marks(connection, [failure.row for failure in failures])):
        return
    # The lost history may have spent the next keys on refusals, which a provider would replay.
    # Random, because the same backup can be restored twice.
    generation = secrets.choice(_FRESH_GENERATIONS)
    theirs = among(recovered.c.action_id, list(found))
    connection.execute(recovered.update().where(theirs).values(generation=generation))
    objections = stopped_too_late(connection, [failure.row for failure in failures])
    for failure in (change for change in failures if change.row.id in found):
        row, mark = failure.row, found[failure.row.id]
        failure.values["generation"] = generation
        # What was stopped is stopped again, or a retry of all that failed would send it.
        if mark.cause == "cloned":
            failure.to = "rejected"
        elif mark.was in STOPPED:
            failure.to = mark.was
        elif row.id in objections:
            failure.to = "cancelled"
        if mark.was == "reversed" and mark.cause != "cloned":
            failure.to = failure.values["error"] = "reversed"
        elif failure.to != "failed":
            failure.values |= {"error": None, "approved_digest": None}
