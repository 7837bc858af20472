"""Storing a payload as a revision of an action."""

import sqlalchemy as sa

from outbox.payloads.base import Payload
from outbox.payloads.defaults import with_defaults
from outbox.payloads.encoding import digest
from outbox.store.actions.rows import ActionRow
from outbox.store.schema.tables import revisions
from outbox.store.sql.batches import insert_rows

Content = dict[str, str | None]  # columns of a revision


def revision_content(payload: Payload, text: str) -> Content:
    """Return the columns that store a payload whose encoding is `text`."""
    return {"payload": text, "digest": digest(text), "with_defaults": with_defaults(payload, text)}


def add_revision(connection: sa.Connection, row: ActionRow, content: Content) -> None:
    """Store the next revision of a locked action. The caller's change makes it the current one."""
    place = {"action_id": row.id, "revision": row.revision + 1, "reason": row.reason}
    insert_rows(connection, revisions, [place | content])
