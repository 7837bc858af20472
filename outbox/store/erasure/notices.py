"""Erasing the notices that quote an action, along with its own content."""

from collections.abc import Sequence

import sqlalchemy as sa

from outbox.model.actor import Actor
from outbox.model.states import QUEUED
from outbox.store.actions.rows import BARE, ActionRow, Values, fetch
from outbox.store.actions.transitions import Change, apply, stop
from outbox.store.erasure.actions import erase_content
from outbox.store.schema.notices import NOTICE_AGENT, mentions, news, run_mentions
from outbox.store.schema.tables import actions
from outbox.store.sql.dialect import among, locking

NOTICES = Actor(type="relay", name=NOTICE_AGENT)
LOST = ("failed", "unknown")


def erase_quotes(connection: sa.Connection, ids: Sequence[str]) -> None:
    """Erase the notices that quote these locked actions. No new one can be written meanwhile."""
    quoting = sa.select(mentions.c.notice_id).where(
        among(mentions.c.action_id, ids), mentions.c.is_quoted
    )
    if not (notices := connection.scalars(quoting.distinct()).all()):
        return
    unsent = [row for row in _lock(connection, notices) if row.state in QUEUED]
    apply(connection, NOTICES, [stop(row, "cancelled", NOTICES, code="erased") for row in unsent])
    _tell_again(connection, [row.id for row in unsent if not row.in_doubt])
    # One that is erased already gets no event, so its last seal must keep its salt.
    whole = _lock(connection, notices)
    apply(connection, NOTICES, map(_mark, whole))
    erase_content(connection, [row.id for row in whole])


def tell_again(connection: sa.Connection, notice: str) -> None:
    """Queue a lost notice's news again, and empty it, since no erasure could find it later."""
    lost = [row for row in _lock(connection, [notice]) if row.state in LOST]
    ids = [row.id for row in lost]
    _tell_again(connection, ids)
    emptied = [Change(row, "erased", row.state, {"erased": True}, "told_again") for row in lost]
    apply(connection, NOTICES, emptied)
    erase_content(connection, ids)


def _lock(connection: sa.Connection, ids: Sequence[str]) -> list[ActionRow]:
    rows = BARE.where(among(actions.c.id, ids), ~actions.c.erased).order_by(actions.c.id)
    return fetch(connection, locking(rows, actions), {})


def _tell_again(connection: sa.Connection, notices: Sequence[str]) -> None:
    """Queue the actions and runs of notices that never left, for the next notice."""
    theirs = among(mentions.c.notice_id, notices)
    untold = sa.select(mentions.c.audience, mentions.c.action_id).where(theirs)
    connection.execute(news.insert().from_select(["audience", "action_id"], untold))
    connection.execute(mentions.delete().where(theirs))
    runs = run_mentions.update().where(among(run_mentions.c.notice_id, notices))
    connection.execute(runs.values(notice_id=None))


def _mark(row: ActionRow) -> Change:
    values: Values = {"erased": True}
    if row.state == "sending":
        values["cancel_requested"] = True
    return Change(row, "erased", row.state, values, "quotes_erased_action")
