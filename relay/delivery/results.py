"""Recording results. A claim's token fences every write about its attempt."""

from collections.abc import Sequence

import sqlalchemy as sa

from outbox.model.actor import Actor
from outbox.plugins.outcomes import Accepted, Delivered
from outbox.store.actions.blockers import HAS_CHILDREN, release_followers
from outbox.store.actions.pauses import is_notice
from outbox.store.actions.recovery_marks import marks
from outbox.store.actions.rows import ActionRow, fetch, select_columns
from outbox.store.actions.traffic import Ended, count_attempts
from outbox.store.actions.transitions import Change, apply
from outbox.store.actions.values import keep_values
from outbox.store.schema.tables import actions, claims, events
from outbox.store.sql.batches import Writes
from outbox.store.sql.dialect import among, locking
from relay.attempts.in_flight import Claim, Finished
from relay.attempts.next_state import Interrupted, Released, after_attempt, after_late_result
from relay.limits.breaker import Breaker

_NEEDED = select_columns(
    *("attempts", "cancel_requested", "error", "first_attempt_at"),
    *("generation", "ordering_key", "receiver"),
    *("agent", "policy_version", "votes"),
).add_columns(HAS_CHILDREN.label("has_children"))
# A caller's open transaction may have locked a row by cancelling it. That must delay no other.
_LOCK = locking(_NEEDED.where(among(actions.c.id, "ids")), actions, skip_locked=True)
_DELETE_OURS = (
    claims.delete()
    .where(among(claims.c.action_id + sa.literal_column("' '") + claims.c.token, "pairs"))
    .returning(claims.c.action_id)
)
_RELEASE = _DELETE_OURS.where(among(claims.c.action_id, "ids"))
# PostgreSQL does both in one round trip. The DELETE looks at each claim as it is by then.
_locked = _LOCK.cte("locked")
# As an array, since a join would go through all the locked ids for each claim.
_locked_ids = sa.func.array(sa.select(_locked.c.id).scalar_subquery())
_released = _DELETE_OURS.where(claims.c.action_id == sa.any_(_locked_ids)).cte("released")
_LOCK_AND_RELEASE = sa.select(
    _locked, _locked.c.id.in_(sa.select(_released.c.action_id)).label("was_ours")
)


def record_results(
    connection: sa.Connection, relay: Actor, breaker: Breaker, finished: Sequence[Finished]
) -> tuple[list[Change], list[Finished]]:
    """Record the results. Return the changes made, and the results that must wait for a lock."""
    if not finished:
        return [], []
    firsts = {one[0].attempt.action_id: one for one in reversed(finished)}
    rows, ours = _lock_and_release(connection, [claim for claim, _ in firsts.values()])
    ready, waiting = {}, []
    for claim, ending in finished:
        action_id = claim.attempt.action_id
        if action_id in rows and action_id not in ready:
            ready[action_id] = claim, ending
        elif _exists(connection, actions.c.id == action_id):
            waiting.append((claim, ending))
    if not ready:
        return [], waiting
    excused = breaker.observe(connection, [ready[id] for id in ready if id in ours], rows)
    changes = []
    for action_id, (claim, ending) in ready.items():
        row = rows[action_id]
        if action_id in ours:
            change = after_attempt(
                row, ending, claim.attempt.destination, excused_for=excused.get(claim)
            )
        elif isinstance(ending, Released) or _was_settled(connection, claim):
            continue
        else:
            # A recovery doubts every key that the action may have had, and then changes the key.
            generation = row.generation if marks(connection, [row]) else claim.generation
            change = after_late_result(row, ending, generation)
        change.claim = claim.token
        changes.append(change)
    apply(connection, relay, changes)
    keep_values(connection, [(change, ready[change.row.id][1]) for change in changes])
    if followed := [
        change.row for change in changes if change.row.has_children or change.row.ordering_key
    ]:
        release_followers(connection, followed)
    return changes, waiting


def count_results(
    writes: Writes,
    destination: str,
    relay: Actor,
    finished: Sequence[Finished],
    recorded: Sequence[Change],
) -> None:
    """Count the attempts whose results were just recorded, and say something of the receiver."""
    rows = {(change.row.id, change.claim): change.row for change in recorded}
    ended = [
        Ended(
            claim.tenant,
            None if isinstance(ending, Delivered | Accepted) else ending.code,
            is_notice(row),
        )
        for claim, ending in finished
        if not isinstance(ending, Released | Interrupted)
        if (row := rows.get((claim.attempt.action_id, claim.token)))
    ]
    if ended:
        count_attempts(writes, destination, relay.name, recorded[0].row.now, ended)


def _lock_and_release(
    connection: sa.Connection, held: Sequence[Claim]
) -> tuple[dict[str, ActionRow], set[str]]:
    """Lock the actions that are free, and delete those of their claims that still bear our tokens.

    Return the locked rows by id, and the ids whose claims were ours.
    """
    ids = [claim.attempt.action_id for claim in held]
    pairs = [f"{claim.attempt.action_id} {claim.token}" for claim in held]
    at_once = connection.dialect.name == "postgresql"
    rows = fetch(connection, _LOCK_AND_RELEASE if at_once else _LOCK, {"ids": ids, "pairs": pairs})
    ours = {row.id for row in rows if at_once and row.was_ours}
    # One statement can't see a claim that committed after it began, as an unconfirmed one may.
    if others := [row.id for row in rows if row.id not in ours]:
        ours.update(connection.scalars(_RELEASE, {"ids": others, "pairs": pairs}))
    return {row.id: row for row in rows}, ours


def _was_settled(connection: sa.Connection, claim: Claim) -> bool:
    """Whether an earlier try at recording this result committed without our hearing so."""
    event = events.c
    its_result = (event.action_id == claim.attempt.action_id) & (event.claim == claim.token)
    return _exists(connection, its_result & (event.type != "claimed"))


def _exists(connection: sa.Connection, condition: sa.ColumnElement[bool]) -> bool:
    return bool(connection.scalar(sa.select(sa.exists().where(condition))))
