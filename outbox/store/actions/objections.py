"""Remembering what people cancelled, so that a new key doesn't get the same payload past them."""

from collections.abc import Sequence

import sqlalchemy as sa

from outbox.payloads.encoding import digest
from outbox.store.actions.rows import CURRENT_REVISION
from outbox.store.schema.tables import actions, rejections, revisions
from outbox.store.sql.batches import insert_absent_rows
from outbox.store.sql.dialect import among

# The column outlives its edit when the agent reopens the action.
_PRESENT_EDIT = sa.case((revisions.c.editor.is_not(None), actions.c.edited_submission))
_CANCELLED = (
    sa.select(actions.c.id, actions.c.tenant, revisions.c.digest)
    .add_columns(actions.c.submission, _PRESENT_EDIT)
    .join_from(actions, revisions, CURRENT_REVISION)
    .where(among(actions.c.id, "ids"), ~actions.c.erased)
)


def remember_cancellations(connection: sa.Connection, ids: Sequence[str]) -> None:
    """Remember the cancelled payloads. With their subjects, a bulk cancel would flood the queue."""
    marks = [
        {"mark": mark, "action_id": id}
        for id, tenant, *digests in connection.execute(_CANCELLED, {"ids": ids})
        for mark in cancellation_marks(tenant, *digests)
    ]
    if marks:
        insert_absent_rows(connection, rejections.c.mark, marks)


def cancellation_marks(tenant: str, *digests: str | None) -> list[str]:
    """Hash each digest: the text's matches any destination, and a submission's any spelling."""
    return [digest(tenant, "cancelled", one) for one in digests if one]
