"""Keeping the index true: listing what has changed, and forgetting what is erased."""

from collections import defaultdict
from collections.abc import Sequence

import sqlalchemy as sa

from outbox.store.actions.batch_limits import fetch_batch, while_there_is_time
from outbox.store.actions.rows import WITH_CONTENT
from outbox.store.schema.search import TEXT_INDEX
from outbox.store.schema.tables import actions, events, listings, notes, unlisted
from outbox.store.search.listing import listing
from outbox.store.sql.batches import insert_rows
from outbox.store.sql.dialect import among, one_of, take_named_lock

BATCH = 200
# Whoever lists takes it alone and whoever erases shares it, so nothing erased is listed again.
_LOCK = "search"
_MOST_NOTES, _LONGEST_NOTE = 10, 2_000
_PAGES_A_MERGE = 200

# The newest first, so that today's work doesn't wait for an upgrade's backlog.
_NEXT = sa.select(unlisted).order_by(unlisted.c.position.desc()).limit(BATCH)
_ROWS = WITH_CONTENT.where(among(actions.c.id, "ids")).order_by(actions.c.position.desc())
_REASONS = (
    sa.select(
        notes.c.action_id,
        sa.func.substr(notes.c.text, 1, _LONGEST_NOTE).label("text"),
        sa.func.row_number()
        .over(partition_by=events.c.action_id, order_by=events.c.position.desc())
        .label("age"),
    )
    .join_from(
        notes, events, (events.c.action_id == notes.c.action_id) & (events.c.note_id == notes.c.id)
    )
    .where(
        among(notes.c.action_id, "ids"),
        ~one_of(events.c.actor_type, "policy", "relay") | one_of(events.c.to_state, "rejected"),
    )
    .subquery()
)
_LATEST_REASONS = sa.select(*_REASONS.c["action_id", "text"]).where(_REASONS.c.age <= _MOST_NOTES)
_PROPOSED = (
    sa.select(*actions.c["id", "position"])
    .where(one_of(actions.c.state, "proposed", "proposed"))  # Twice, to keep to its index.
    .order_by(actions.c.state.desc(), actions.c.position.desc())
    .limit(BATCH)
    .subquery()
)
_UNJUDGED = sa.select(_PROPOSED.c.id).where(
    sa.select(listings.c.position)
    .where(listings.c.position == _PROPOSED.c.position)
    .scalar_subquery()
    .is_(None)
)


def has_work(connection: sa.Connection) -> bool:
    return connection.scalar(sa.select(sa.func.max(unlisted.c.position))) is not None


def has_unjudged(connection: sa.Connection) -> bool:
    return connection.scalar(_UNJUDGED.limit(1)) is not None


def add_unjudged(connection: sa.Connection) -> None:
    """Have the latest proposals listed before triage gets to them, since no daemon may run."""
    connection.execute(unlisted.insert().from_select(["action_id"], _UNJUDGED))


def list_batch(connection: sa.Connection) -> None:
    """Bring one batch of listings up to date, unless somebody else is at work on the index."""
    if not take_named_lock(connection, _LOCK, wait=False):
        return
    asked = connection.execute(_NEXT).all()
    ids = {"ids": list({one.action_id for one in asked})}
    rows, is_cut = fetch_batch(connection, _ROWS, ids)
    reasons = defaultdict(list)
    for id, text in connection.execute(_LATEST_REASONS, ids):
        reasons[id].append(text)
    earlier = sa.select(*listings.c["position", "deadline"]).where(_of("ids"))
    deadlines = {one.position: one.deadline for one in connection.execute(earlier, ids)}
    fresh = {
        row.id: listing(row, reasons[row.id], deadlines.get(row.position))
        for row in while_there_is_time(rows)
    }
    if deadlines:
        connection.execute(listings.delete().where(_of(list(fresh))))
    insert_rows(connection, listings, list(fresh.values())[::-1])  # FTS5 is quickest upwards.
    is_whole = not is_cut and len(fresh) == len(rows)
    done = [one.position for one in asked if is_whole or one.action_id in fresh]
    connection.execute(unlisted.delete().where(unlisted.c.position.in_(done)))


def forget(connection: sa.Connection, ids: Sequence[str]) -> None:
    """Take these actions out of the index. What this transaction leaves of them is listed later."""
    take_named_lock(connection, _LOCK, shared=True)
    connection.execute(listings.delete().where(_of(ids)))
    insert_rows(connection, unlisted, [{"action_id": id} for id in ids])


def compact(connection: sa.Connection) -> bool:
    """Merge a part of SQLite's text index, and say whether more is left.

    FTS5 deletes by adding a marker. Only a merge drops the term, and the marker with it.
    """
    if connection.dialect.name != "sqlite":
        return False
    changes = sa.select(sa.func.total_changes())
    before: int = connection.execute(changes).scalar_one()
    connection.exec_driver_sql(
        f"INSERT INTO {TEXT_INDEX} ({TEXT_INDEX}, rank) VALUES ('merge', -{_PAGES_A_MERGE})"
    )
    after: int = connection.execute(changes).scalar_one()
    return after - before > 1


def _of(ids: str | Sequence[str]) -> sa.ColumnElement[bool]:
    return listings.c.position.in_(sa.select(actions.c.position).where(among(actions.c.id, ids)))
