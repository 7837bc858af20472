"""All that is shown of one action."""

from dataclasses import dataclass

import sqlalchemy as sa

from gate.authorized.reader import Reader
from gate.review.standing import offer
from gate.review.withdrawals import withdrawals
from gate.web.html.wording import window
from gate.web.views.action_row import Entry, entries
from gate.web.views.content import Content, Value, content, returned
from gate.web.views.diff import Comparison, compare
from gate.web.views.index_scans import UNINDEXED_POSITION
from outbox.errors import NotAllowed
from outbox.model.action import Event
from outbox.payloads.differences import differences
from outbox.store.queries.actions import list_events
from outbox.store.queries.calls import ShownCall
from outbox.store.queries.details import details_of, totals_in_words
from outbox.store.schema.tables import actions, dependencies, subjects
from outbox.store.sql.dialect import among

_MOST_RELATED = 8


@dataclass(frozen=True, slots=True)
class ActionDetail:
    entry: Entry
    content: Content | None  # None once erased
    totals: dict[str, str]
    edit: list[Comparison]
    like: Entry | None  # a similar action that a person rejected
    unlike: list[Comparison]
    may_repeat: list[tuple[Entry, list[Comparison]]]
    since_request: list[Comparison]
    sent_ids: list[str]
    withdrawals: list[Event]  # the latest first, while it can still be approved
    call: ShownCall | None
    redefined: list[Comparison]
    returned: list[Value]
    may_allow_more: bool


@dataclass(frozen=True, slots=True)
class Relatives:
    entries: list[Entry]
    has_more: bool


def action_detail(reader: Reader, entry: Entry) -> ActionDetail:
    """Build the detail from one row, so that no part is of a later revision than its buttons."""
    details = details_of(reader.connection, entry.row)
    payload, edit = entry.action.payload, entry.action.edit
    alike = entries(reader, [details.like.id] if details.like else [])
    like = next(iter(alike), None)
    forgotten = entries(reader, [earlier.id for earlier in details.may_repeat])

    def changes_from(other: Entry | None) -> list[Comparison]:
        before = other.action.payload if other else None
        return compare(differences(before, payload), payload) if before and payload else []

    return ActionDetail(
        entry,
        content(payload, details.call) if payload else None,
        totals_in_words(reader.connection, entry.action, details.policy_version, window),
        compare(edit.changes, payload) if edit and payload else [],
        like,
        changes_from(like),
        [(earlier, changes_from(earlier)) for earlier in forgotten],
        compare(asked.changes, payload)
        if payload and (asked := entry.action.change_request)
        else [],
        details.sent_ids,
        _withdrawals(reader, entry),
        details.call,
        compare(details.call.redefined, payload) if details.call and payload else [],
        returned(details.action.result.value) if details.action.result else [],
        _may_allow_more(reader, entry),
    )


def _may_allow_more(reader: Reader, entry: Entry) -> bool:
    try:
        return bool(offer(reader.connection, entry.row, reader.principal.actor))
    except NotAllowed:
        return False


def _withdrawals(reader: Reader, entry: Entry) -> list[Event]:
    """Each one that gave a reason, and the last. Read after the row, so that none is missed."""
    if not entry.is_undecided:
        return []
    found = withdrawals(list_events(reader.connection, entry.action.id))[::-1]
    return [reader.redaction.event(event) for event in found if event.note or event is found[0]]


def relatives(reader: Reader, entry: Entry) -> dict[str, Relatives]:
    action, a = entry.action, actions.c
    follows = sa.select(dependencies.c.action_id).where(dependencies.c.parent_id == action.id)
    is_about = among(subjects.c.subject, list(map(str, action.about)))
    ties = {
        "parents": among(a.id, list(map(str, action.after))),
        "followers": a.id.in_(follows),
        "alike": a.id.in_(sa.select(subjects.c.action_id).where(is_about))
        # Two tenants' "order:42" are two orders.
        & (a.tenant == entry.row.tenant)
        & (a.id != action.id)
        & a.id.not_in(follows)
        & ~among(a.id, list(map(str, action.after))),
    }
    return {name: _latest(reader, tie) for name, tie in ties.items()}


def _latest(reader: Reader, tie: sa.ColumnElement[bool]) -> Relatives:
    query = reader.visible(sa.select(actions.c.id).where(tie))
    query = query.order_by(UNINDEXED_POSITION.desc()).limit(_MOST_RELATED + 1)
    ids = reader.connection.scalars(query).all()
    return Relatives(entries(reader, ids[:_MOST_RELATED]), len(ids) > _MOST_RELATED)
