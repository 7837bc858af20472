"""Storing a payload as a revision of an action."""

import json

import sqlalchemy as sa

from outbox.payloads.base import Payload
from outbox.payloads.defaults import with_defaults
from outbox.payloads.encoding import digest
from outbox.store.actions.rows import ActionRow
from outbox.store.schema.tables import events, revisions
from outbox.store.sql.batches import insert_rows

Content = dict[str, str | None]  # columns of a revision


def revision_content(payload: Payload, text: str) -> Content:
    """Return the columns that store a payload whose encoding is `text`."""
    return {"payload": text, "digest": digest(text), "with_defaults": with_defaults(payload, text)}


def add_revision(connection: sa.Connection, row: ActionRow, content: Content) -> None:
    """Store the next revision of a locked action. The caller's change makes it the current one."""
    place = {"action_id": row.id, "revision": row.revision + 1, "reason": row.reason}
    insert_rows(connection, revisions, [place | content])


def rewrite_revision(
    connection: sa.Connection, row: ActionRow, content: Content, **flags: bool
) -> None:
    """Change a locked proposal's revision. What its events concerned is kept, for their seals."""
    its = (revisions.c.action_id == row.id) & (revisions.c.revision == row.revision)
    # The + 0 keeps the planner from walking all events backwards to find this action's.
    latest = sa.select(sa.func.max(events.c.position + 0)).where(events.c.action_id == row.id)
    query = sa.select(latest.scalar_subquery(), *revisions.c["rewrites", *content]).where(its)
    position, rewrites, *values = connection.execute(query).one()
    if was := {
        name: old for name, old in zip(content, values, strict=True) if old != content[name]
    }:
        rewrites = json.dumps([*json.loads(rewrites or "[]"), [position, was]])
    connection.execute(revisions.update().where(its).values(rewrites=rewrites, **content, **flags))
