"""Reading a reviewer's request for changes. Its words are an event's note, which erasure takes."""

from dataclasses import replace
from datetime import datetime

import sqlalchemy as sa

from outbox.model.action import Action, ChangeRequest
from outbox.model.states import CHANGES_REQUESTED
from outbox.payloads.base import Payload
from outbox.payloads.differences import differences
from outbox.payloads.time_limit import as_stored_in_time
from outbox.store.actions.rows import ActionRow
from outbox.store.schema.tables import events, notes, revisions
from outbox.store.sql.dialect import one_of

_ITS_NOTE = (notes.c.action_id == events.c.action_id) & (notes.c.id == events.c.note_id)
_REQUESTS = (
    sa.select(events.c.actor.label("by"), events.c.actor_type.label("by_type"))
    .add_columns(events.c.at, events.c.revision, notes.c.text.label("reason"))
    .outerjoin_from(events, notes, _ITS_NOTE)
    .where(events.c.action_id == sa.bindparam("id"), one_of(events.c.type, CHANGES_REQUESTED))
    .order_by(events.c.position + 0)  # Or the planner may walk all events to find this action's.
)


def _requests(connection: sa.Connection, action_id: str) -> list[ChangeRequest]:
    """List each request as it was when it was made, the oldest first."""
    return [
        ChangeRequest(**row, changes=())
        for row in connection.execute(_REQUESTS, {"id": action_id}).mappings()
    ]


def latest_request(
    connection: sa.Connection, row: ActionRow, payload: Payload | None
) -> ChangeRequest | None:
    """Return the row's request, with how `payload` differs from the one that it was about."""
    if row.changes_asked_of is None:
        return None
    made = [one for one in _requests(connection, row.id) if one.revision == row.changes_asked_of]
    if not made or not payload or row.changes_asked_of == row.revision:
        return made[-1] if made else None
    seen = _payload_at(connection, row.id, row.kind, row.changes_asked_of)
    return replace(made[-1], changes=differences(seen, payload) if seen else ())


def as_when_asked(connection: sa.Connection, action: Action, at: datetime) -> Action:
    """Return the action with the request that was made at that time, and the payload it was of."""
    # Retention may have taken the events.
    request = next((one for one in _requests(connection, action.id) if one.at == at), None)
    then = replace(action, state="pending", changes_requested=True, change_request=request)
    if request is None:
        return then
    payload = _payload_at(connection, action.id, action.kind, request.revision)
    return replace(then, revision=request.revision, payload=payload)


def _payload_at(connection: sa.Connection, id: str, kind: str, revision: int) -> Payload | None:
    query = sa.select(*revisions.c["payload", "with_defaults"])
    text, whole = connection.execute(query.filter_by(action_id=id, revision=revision)).one()
    return as_stored_in_time(kind, text, whole) if text else None
