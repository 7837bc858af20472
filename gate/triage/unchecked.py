"""Payloads that came through SQL, which no class has read yet."""

import sys
from collections.abc import Sequence
from datetime import timedelta
from functools import partial

import sqlalchemy as sa

from gate.triage.verdicts import POLICY
from outbox.errors import OutboxError, describe_error
from outbox.model.states import INVALID_PAYLOAD
from outbox.payloads.base import Payload, is_built_in
from outbox.payloads.encoding import (
    encode,
    is_record_key,
    ordering_key_after_change,
    submission_and_likeness,
)
from outbox.payloads.time_limit import TooSlow, decode_in_time, read_in_time
from outbox.store.actions.revisions import Content, revision_content, rewrite_revision
from outbox.store.actions.rows import CURRENT_REVISION, ActionRow, payload_text, read
from outbox.store.actions.transitions import Change, stop
from outbox.store.schema.tables import actions, revisions
from outbox.store.sql.dialect import among, now
from outbox.text.validation import storable

_A_MOMENT = timedelta(seconds=1)

# A range of the index on both. With `state = ...`, PostgreSQL may walk through all history.
_PLACE = sa.tuple_(actions.c.state, actions.c.position)
_UNREAD = (
    sa.select(actions.c.tenant, actions.c.destination, actions.c.position)
    .join_from(actions, revisions, CURRENT_REVISION)
    .where(actions.c.state >= "proposed", ~among(actions.c.id, "ours"))
    .where(sa.tuple_(sa.literal("proposed"), sa.bindparam("last", type_=sa.BigInteger)) > _PLACE)
    .where(among(actions.c.tenant, "tenants"), among(actions.c.destination, "destinations"))
    .where(revisions.c.unchecked, actions.c.due_at <= now())
)


def check_payload(connection: sa.Connection, row: ActionRow) -> ActionRow | Change:
    """Return the locked action as Python would have proposed it, or what stops or delays it.

    Nobody has judged it yet, so what its class reads takes the text's place, and is no revision.
    """
    text = payload_text(row)
    try:
        payload = decode_in_time(row.kind, text)
        derive = partial(_derived, row, payload)
        content, likeness, ordering_key = (
            derive() if is_built_in(type(payload)) else read_in_time("its class", text, derive)
        )
    except TooSlow:
        raise
    except Exception as error:  # A user's class can raise anything, and `enqueue` would fail too.
        problem = describe_error(error)
        is_ours = isinstance(error, OutboxError)
        return _invalid(row, problem if is_ours else f"payload: its class raised {problem}")
    is_proposed = row.state == "proposed"
    if is_proposed:  # If it was set aside, people have seen the text as it is.
        rewrite_revision(connection, row, content, unchecked=False)
    if (likeness, ordering_key) != (row.submission, row.ordering_key):
        its_action = actions.update().filter_by(id=row.id)
        connection.execute(its_action.values(submission=likeness, ordering_key=ordering_key))
    if is_proposed and row.hold_repeats and likeness != row.submission:
        # Commit first, so that a relay which is judging its twin can find it by this likeness.
        return Change(row, None, row.state, {"due_at": row.now})
    return read(connection, [row.id])[0]


def _derived(row: ActionRow, payload: Payload) -> tuple[Content, str, str | None]:
    """Return the content, likeness and ordering key that `enqueue` would have stored."""
    # SQL has checked its size, against the limit that its caller chose.
    content = revision_content(payload, encode(payload, sys.maxsize))
    _, likeness = submission_and_likeness(row.destination, payload)
    return content, likeness, ordering_key_after_change(row.ordering_key, row.destination, payload)


def _invalid(row: ActionRow, problem: str) -> Change:
    change = stop(row, "cancelled", POLICY, code=INVALID_PAYLOAD, note=problem)
    if change.to == "cancelled":
        change.event = "found_invalid"  # Nobody objected, so a reopening needs no review.
        change.values |= {"error": INVALID_PAYLOAD, "detail": storable(problem)}
    return change


def wait_for_earlier(
    connection: sa.Connection, rows: Sequence[ActionRow], batch: Sequence[ActionRow]
) -> list[Change]:
    """Put off each proposal that may depend on an earlier payload that another relay is reading.

    That may write the same record, or be the original of a repeat, and its row can't say so yet.
    """
    proposed = (row for row in rows if row.state == "proposed")
    wary = [row for row in proposed if row.hold_repeats or is_record_key(row.ordering_key)]
    if not wary or connection.dialect.name != "postgresql":
        return []
    wanted = {
        "ours": [row.id for row in batch],
        "last": max(row.position for row in wary),
        "tenants": list({row.tenant for row in wary}),
        "destinations": list({row.destination for row in wary}),
    }
    unread = connection.execute(_UNREAD, wanted).all()
    return [
        Change(row, None, row.state, {"due_at": row.now + _A_MOMENT})
        for row in wary
        if any(
            (tenant, destination) == (row.tenant, row.destination) and position < row.position
            for tenant, destination, position in unread
        )
    ]
