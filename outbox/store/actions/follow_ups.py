"""The durable work that a change of state leaves for a daemon."""

from collections.abc import Mapping, Sequence

import sqlalchemy as sa

from outbox.model.states import ANNOUNCED, CHANGES_REQUESTED, RESTARTS, UNSENT, State
from outbox.store.actions.rows import ActionRow
from outbox.store.schema.notices import IS_NOTICE, audiences, news
from outbox.store.schema.tables import (
    actions,
    hooks,
    known_lists,
    lessons,
    outcomes,
    recounts,
    totals,
)
from outbox.store.sql.batches import Writes, execute_batch
from outbox.store.sql.dialect import one_of, take_named_lock

# Whoever adds an audience takes this alone, so each change either sees it or is seen by its survey.
AUDIENCES_LOCK = "audiences"
# By then it may have left the totals.
_COUNTED_AFRESH = {
    *(("failed", "delivered"), ("pending", "approved")),
    *((state, "unknown") for state in ("proposed", *UNSENT)),
}
_TOLD_BY_TYPE = (CHANGES_REQUESTED, *RESTARTS)


def leave_follow_ups(writes: Writes, moves: Sequence[tuple[ActionRow, State]]) -> None:
    reached = [
        {"action_id": row.id, "revision": row.revision, "state": to}
        for row, to in moves
        if to in ANNOUNCED
    ]
    writes.add(_queue_hooks, outcomes, reached)
    changed = [
        {"action_id": row.id}
        for row, to in moves
        if to in UNSENT or (row.state, to) in _COUNTED_AFRESH
    ]
    writes.add(_queue_recounts, recounts, changed)
    voted = [{"action_id": row.id} for row, to in moves if to == "delivered" and row.votes]
    writes.add(_queue_lessons, lessons, voted)


def announce_events(writes: Writes, events: Sequence[Mapping[str, object]]) -> None:
    """Tell the hooks of those events that they listen to by type, since no state tells them."""
    announced = [
        {"action_id": event["action_id"], "revision": event["revision"], "state": event["type"]}
        for event in events
        if event["type"] in _TOLD_BY_TYPE
    ]
    writes.add(_queue_hooks, outcomes, announced)


def leave_news(connection: sa.Connection, ids: Sequence[str]) -> None:
    """Have each audience of notices look at these actions again."""
    if ids:
        take_named_lock(connection, AUDIENCES_LOCK, shared=True)
        execute_batch(connection, _queue_notices, news, [{"action_id": id} for id in ids])


def is_news(was: State, to: State) -> bool:
    # An agent's cancel turns a retry in doubt into `unknown`, but its role can't leave news. So
    # the news is the retry, which is then watched for as long as the doubt lasts.
    is_doubtful = was in ("sending", "accepted") and to in ("approved", "unknown")
    return is_doubtful or to in ("pending", "reversed")


def _is_no_notice(batch: sa.Subquery) -> sa.ColumnElement[bool]:
    return ~sa.exists().where(actions.c.id == batch.c.action_id, IS_NOTICE)


def _queue_hooks(batch: sa.Subquery) -> sa.Executable:
    # The other outcomes are rare, and can come before any daemon has declared its hooks.
    wanted = ~one_of(batch.c.state, "delivered", "accepted") | sa.exists().where(
        hooks.c.state == batch.c.state
    )
    wanted &= _is_no_notice(batch)
    return outcomes.insert().from_select(batch.c.keys(), sa.select(batch).where(wanted))


def _queue_recounts(batch: sa.Subquery) -> sa.Executable:
    wanted = sa.exists().select_from(totals) & _is_no_notice(batch)
    return recounts.insert().from_select(["action_id"], sa.select(batch).where(wanted))


def _queue_lessons(batch: sa.Subquery) -> sa.Executable:
    wanted = sa.exists().select_from(known_lists)
    return lessons.insert().from_select(["action_id"], sa.select(batch).where(wanted))


def _queue_notices(batch: sa.Subquery) -> sa.Executable:
    for_each = sa.select(audiences.c.name, batch.c.action_id).join_from(audiences, batch, sa.true())
    return news.insert().from_select(["audience", "action_id"], for_each)
