"""Remembering what people objected to, so that a new key doesn't get the payload past them."""

from collections.abc import Iterator, Sequence
from typing import Literal

import sqlalchemy as sa

from outbox.payloads.encoding import digest, submission_and_likeness
from outbox.payloads.time_limit import as_stored_in_time
from outbox.store.actions.rows import CURRENT_REVISION
from outbox.store.schema.tables import actions, rejections, revisions
from outbox.store.sql.batches import insert_absent_rows
from outbox.store.sql.dialect import among

Objection = Literal["cancelled", "sent back", "unchecked"]
# With each, what reviewers read of the earlier action.
OBJECTIONS: dict[Objection, str] = {
    "cancelled": "a person cancelled",
    "sent back": "a person sent back",
    "unchecked": "missed its spot check",
}
# These only ask for a person's look, so they end when people approve the payload.
QUESTIONS: tuple[Objection, ...] = ("sent back", "unchecked")

# The column outlives its edit when the agent reopens the action.
_PRESENT_EDIT = sa.case((revisions.c.editor.is_not(None), actions.c.edited_submission))
_UNREAD = sa.case((revisions.c.unchecked, revisions.c.payload))
_PAYLOADS = (
    sa.select(actions.c.id, actions.c.tenant, actions.c.destination, actions.c.kind, _UNREAD)
    .add_columns(revisions.c.digest, actions.c.submission, _PRESENT_EDIT)
    .join_from(actions, revisions, CURRENT_REVISION)
    .where(among(actions.c.id, "ids"), ~actions.c.erased)
)


def remember(connection: sa.Connection, objection: Objection, ids: Sequence[str]) -> None:
    """Remember their payloads. With their subjects too, a bulk cancel would flood the queue."""
    marks = [
        {"mark": mark, "action_id": id}
        for id, tenant, digests in _payloads(connection, ids)
        for mark in objection_marks(tenant, objection, *digests)
    ]
    if marks:
        insert_absent_rows(connection, rejections.c.mark, marks)


def forget_questions(connection: sa.Connection, approved: Sequence[str]) -> None:
    marks = [
        mark
        for _, tenant, digests in _payloads(connection, approved)
        for question in QUESTIONS
        for mark in objection_marks(tenant, question, *digests)
    ]
    if marks:
        connection.execute(rejections.delete().where(among(rejections.c.mark, marks)))


def objection_marks(tenant: str, objection: Objection, *digests: str | None) -> list[str]:
    """Hash each digest: the text's matches any destination, and a submission's any spelling."""
    return [digest(tenant, objection, one) for one in digests if one]


def _payloads(
    connection: sa.Connection, ids: Sequence[str]
) -> Iterator[tuple[str, str, list[str | None]]]:
    """Yield each action's id and tenant, and the digests by which its payload is known."""
    found = connection.execute(_PAYLOADS, {"ids": ids}) if ids else ()
    for id, tenant, destination, kind, unread, *digests in found:
        if unread:  # It came through SQL. Triage will know a repeat by what its class reads.
            payload = as_stored_in_time(kind, unread, None)
            digests.append(submission_and_likeness(destination, payload)[1])
        yield id, tenant, digests
