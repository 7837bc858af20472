"""Remembering what people cancelled, so that a new key doesn't get the same payload past them."""

from collections.abc import Sequence

import sqlalchemy as sa

from outbox.payloads.encoding import digest, submission_and_likeness
from outbox.payloads.time_limit import as_stored_in_time
from outbox.store.actions.rows import CURRENT_REVISION
from outbox.store.schema.tables import actions, rejections, revisions
from outbox.store.sql.batches import insert_absent_rows
from outbox.store.sql.dialect import among

# The column outlives its edit when the agent reopens the action.
_PRESENT_EDIT = sa.case((revisions.c.editor.is_not(None), actions.c.edited_submission))
_UNREAD = sa.case((revisions.c.unchecked, revisions.c.payload))
_CANCELLED = (
    sa.select(actions.c.id, actions.c.tenant, actions.c.destination, actions.c.kind, _UNREAD)
    .add_columns(revisions.c.digest, actions.c.submission, _PRESENT_EDIT)
    .join_from(actions, revisions, CURRENT_REVISION)
    .where(among(actions.c.id, "ids"), ~actions.c.erased)
)


def remember_cancellations(connection: sa.Connection, ids: Sequence[str]) -> None:
    """Remember the cancelled payloads. With their subjects, a bulk cancel would flood the queue."""
    marks = []
    cancelled = connection.execute(_CANCELLED, {"ids": ids})
    for id, tenant, destination, kind, unread, *digests in cancelled:
        if unread:  # It came through SQL. Triage will know a repeat by what its class reads.
            payload = as_stored_in_time(kind, unread, None)
            digests.append(submission_and_likeness(destination, payload)[1])
        marks += [{"mark": mark, "action_id": id} for mark in cancellation_marks(tenant, *digests)]
    if marks:
        insert_absent_rows(connection, rejections.c.mark, marks)


def cancellation_marks(tenant: str, *digests: str | None) -> list[str]:
    """Hash each digest: the text's matches any destination, and a submission's any spelling."""
    return [digest(tenant, "cancelled", one) for one in digests if one]
