"""Putting in doubt every action that a lost stretch of history may have sent or cancelled.

`begin` stops all claims until `doubt_batch` has been through the actions. Except on a clone it also
leaves a pause for a person to lift, since a lost action that is proposed again looks new.
"""

import secrets
from collections import Counter
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from gate.admin.brake import outwait_claims, record_pause
from outbox.errors import NotAllowed
from outbox.model.actor import Actor
from outbox.model.states import OPEN, STOPPED, UNSENT
from outbox.store.actions.operations_log import record_operation
from outbox.store.actions.pauses import Scope
from outbox.store.actions.recovery_marks import marks
from outbox.store.actions.rows import BARE, ActionRow, Values, fetch
from outbox.store.actions.sent_ids import record_sent_ids
from outbox.store.actions.transitions import Change, apply
from outbox.store.connections.restore_detection import CAUSES, Cause, read_lineage, record_place
from outbox.store.schema.relay import recovered
from outbox.store.schema.tables import (
    actions,
    audiences,
    claims,
    hook_jobs,
    installation,
    news,
    outcomes,
)
from outbox.store.sql.batches import Writes, insert_rows
from outbox.store.sql.dialect import among, in_index_order, locking, one_of, take_named_lock

BATCH = 500

_LOCK = "recovery"
_WHY_PAUSED = (
    "a lost action that is proposed again would be sent twice; "
    "once the agents have caught up, run `outbox recover` again before you resume"
)
# `accepted` and `unknown` too: either may have failed since, and then gone out under a new key.
# Nothing can retry or reopen an erased action.
_IS_OPEN = one_of(actions.c.state, *OPEN) & ~(actions.c.erased & one_of(actions.c.state, *UNSENT))


def lock_recovery(connection: sa.Connection) -> None:
    take_named_lock(connection, _LOCK)


def count_open(connection: sa.Connection) -> Counter[str]:
    """Count the actions that a recovery would put in doubt, by state."""
    query = sa.select(actions.c.state, sa.func.count()).where(_IS_OPEN).group_by(actions.c.state)
    return Counter(dict(connection.execute(query).all()))


def begin(connection: sa.Connection, actor: Actor, cause: Cause) -> None:
    lock_recovery(connection)
    outwait_claims(connection)
    lineage = read_lineage(connection)
    if cause == "cloned":
        fresh = {"id": secrets.token_hex(16), "cloned_from": lineage.installation}
        connection.execute(installation.update().values(fresh))
        for table in (outcomes, hook_jobs, news):  # The original sees to these.
            connection.execute(table.delete())
    last = connection.scalar(sa.select(sa.func.max(actions.c.position))) or 0
    # Whatever else has happened to a half-finished clone, its backlog is still the original's.
    reason = "cloned" if lineage.recovery == "cloned" else cause
    connection.execute(
        installation.update().values(recovery=reason, recover_after=0, recover_to=last)
    )
    record_place(connection)
    record_operation(connection, actor, "recovery_began", cause=cause)
    if reason != "cloned":
        record_pause(connection, actor, Scope(), _WHY_PAUSED)


def accept_move(connection: sa.Connection, actor: Actor) -> Cause | None:
    """Take somebody's word that nothing was lost on the way here, and say what had changed."""
    lock_recovery(connection)
    lineage = read_lineage(connection)
    if lineage.recovery:
        raise NotAllowed("a recovery has already begun; finish it with `outbox recover`")
    record_place(connection)
    if lineage.change:
        record_operation(connection, actor, "move_accepted", cause=lineage.change)
    return lineage.change


def doubt_batch(connection: sa.Connection, actor: Actor) -> Counter[str] | None:
    """Put the next actions in doubt, and count their former states. None once all is done."""
    lock_recovery(connection)
    progress = connection.execute(sa.select(installation)).one()
    if not progress.recovery:
        return None
    with in_index_order(connection):
        page = connection.execute(_page(progress.recover_after, progress.recover_to)).all()
    if not page:
        _finish(connection, actor, progress.recovery)
        return None
    these = BARE.where(among(actions.c.id, [row.id for row in page]), _IS_OPEN)
    rows = fetch(connection, locking(these.order_by(actions.c.id), actions), {})
    _put_in_doubt(connection, actor, rows, progress.recovery)
    # Their claims may be part of the history that was lost.
    is_copy = progress.recovery == "cloned"
    writes = Writes(connection)
    record_sent_ids(writes, progress.cloned_from if is_copy else progress.id, rows)
    writes.run()
    connection.execute(installation.update().values(recover_after=page[-1].position))
    return Counter(row.state for row in rows)


def _page(after: int, last: int) -> sa.Executable:
    """Select the next page, state by state. It is one statement, so no action slips between."""
    place = sa.tuple_(actions.c.state, actions.c.position)

    def mark(state: str, position: int) -> sa.Tuple:
        return sa.tuple_(sa.literal(state), sa.literal(position, sa.BigInteger))

    firsts = [
        sa.select(actions.c.id, actions.c.position)
        .where(place > mark(state, after), place <= mark(state, last))
        .order_by(actions.c.state, actions.c.position)
        .limit(BATCH)
        .subquery()
        for state in OPEN
    ]
    return sa.union_all(*map(sa.select, firsts)).order_by("position").limit(BATCH)


def _put_in_doubt(
    connection: sa.Connection, actor: Actor, rows: Sequence[ActionRow], cause: Cause
) -> None:
    ids, earlier = [row.id for row in rows], marks(connection, rows)
    connection.execute(recovered.delete().where(among(recovered.c.action_id, ids)))
    new = {row.id: _mark(row, earlier.get(row.id), cause) for row in rows}
    insert_rows(connection, recovered, list(new.values()))
    apply(connection, actor, [_doubt(row, new[row.id]["was"], cause) for row in rows])
    connection.execute(claims.delete().where(among(claims.c.action_id, ids)))
    if cause == "cloned":
        connection.execute(outcomes.delete().where(among(outcomes.c.action_id, ids)))


def _mark(row: ActionRow, earlier: sa.Row[Any] | None, cause: Cause) -> dict[str, object]:
    """The values of an action's recovery mark. A second recovery keeps what the first found."""
    return {
        "action_id": row.id,
        "generation": row.generation,
        "was": earlier.was if earlier and row.state not in (*STOPPED, "reversed") else row.state,
        "cause": "cloned" if earlier and earlier.cause == "cloned" else cause,
    }


def _doubt(row: ActionRow, was: object, cause: Cause) -> Change:
    if row.state == "accepted" and cause != "cloned":
        return Change(row, "recovered", "accepted", code=cause, note=CAUSES[cause])
    values: Values = {
        "in_doubt": True,
        "blocked": False,
        "error": row.error if row.state == "unknown" else cause,
        # The earliest that it can have left, which is where a lookup starts.
        "first_attempt_at": row.first_attempt_at or row.created_at,
        # A lookup would find the try that was reversed, and take it for a later one.
        "due_at": None if cause == "cloned" or was == "reversed" else row.now,
    }
    return Change(row, "recovered", "unknown", values, cause, CAUSES[cause])


def _finish(connection: sa.Connection, actor: Actor, cause: Cause) -> None:
    done = dict.fromkeys(("recovery", "recover_after", "recover_to"))
    connection.execute(installation.update().values(done))
    if cause != "cloned":  # Each audience goes through all that waits, as after a new policy.
        connection.execute(audiences.update().values(policy_version=None))
    record_operation(connection, actor, "recovery_ended", cause=cause)
