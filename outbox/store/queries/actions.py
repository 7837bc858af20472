"""Reading actions and their events."""

import json
import sys
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any, TypedDict

import sqlalchemy as sa
from pydantic import field_validator

from outbox.errors import InvalidInput
from outbox.model.action import Action, Decision, Edit, Event, Result, Review
from outbox.model.states import STATES, State
from outbox.model.wait_reason import WaitReason
from outbox.payloads.base import ForeignPayload, Payload
from outbox.payloads.defaults import as_stored
from outbox.payloads.differences import differences
from outbox.payloads.time_limit import as_stored_in_time
from outbox.store.actions.batch_limits import fetch_batch
from outbox.store.actions.grounds import Grounds
from outbox.store.actions.rows import WITH_CONTENT, ActionRow, awaits_changes, expiry, read
from outbox.store.actions.terms import ANYONE, Terms, read_votes
from outbox.store.actions.values import values_of
from outbox.store.queries.change_requests import latest_request
from outbox.store.queries.waits import waiting_for
from outbox.store.schema.tables import actions, events, notes, revisions, subjects
from outbox.store.sql.dialect import one_of
from outbox.text.times import PastMoment
from outbox.text.validation import Model, Name, suggestion

_PAGE = 200
_TEXT = sa.select(revisions.c.payload, revisions.c.with_defaults).where(
    revisions.c.action_id == sa.bindparam("id"), revisions.c.revision == sa.bindparam("at")
)


class Filters(TypedDict, total=False):
    """The arguments of `list`. Each one narrows it; `state` takes one state or several."""

    state: str | Sequence[str] | None
    destination: str | None
    kind: str | None
    agent: str | None
    tenant: str | None
    case: str | None
    about: str | None
    since: datetime | timedelta | str | None


class Selection(Model):
    """`Filters`, checked."""

    state: tuple[State, ...] = ()
    destination: Name | None = None
    kind: Name | None = None
    agent: Name | None = None
    tenant: Name | None = None
    case: Name | None = None
    about: Name | None = None
    since: PastMoment | None = None

    @field_validator("state", mode="before")
    @classmethod
    def _known_states(cls, given: Any) -> Any:
        states = [given] if isinstance(given, str) else given or ()
        for state in states if isinstance(states, Collection) else ():
            if state not in STATES:
                raise ValueError(f"no state is called {state!r}; {suggestion(str(state), STATES)}")
        return states

    def conditions(self) -> list[sa.ColumnElement[bool]]:
        equal = self.model_dump(exclude={"state", "about", "since"}, exclude_none=True)
        conditions = [actions.c[name] == value for name, value in equal.items()]
        if self.state:
            conditions.append(one_of(actions.c.state, *self.state))
        if self.since:
            conditions.append(actions.c.created_at >= self.since)
        if self.about:
            concerned = sa.select(subjects.c.action_id).where(subjects.c.subject == self.about)
            conditions.append(actions.c.id.in_(concerned))
        return conditions


def get_actions(connection: sa.Connection, ids: Sequence[str]) -> list[Action]:
    return whole_actions(connection, read(connection, ids))


def whole_actions(connection: sa.Connection, rows: Sequence[ActionRow]) -> list[Action]:
    """Like `as_actions`, with the values of their results."""
    values = values_of(connection, rows)
    return [
        replace(one, result=replace(one.result, value=values[one.id]))
        if one.result and one.id in values
        else one
        for one in as_actions(connection, rows)
    ]


def list_actions(
    connection: sa.Connection,
    selection: Selection,
    limit: int | None,
    cursor: str | None = None,
    *,
    newest_first: bool = True,
) -> list[Action]:
    """List a page of actions. `cursor` is the id at which the previous page ended."""
    query = page_query(connection, selection, limit, cursor, newest_first=newest_first)
    return as_actions(connection, connection.execute(query).all())


def page_query(
    connection: sa.Connection,
    selection: Selection,
    limit: int | None,
    cursor: str | None,
    *,
    newest_first: bool,
) -> sa.Select[Any]:
    """The query for the page that follows the action whose id is `cursor`."""
    if limit is not None and (not isinstance(limit, int) or not 0 < limit < 2**63):
        raise InvalidInput("limit: must be a whole number above zero, or None for no limit")
    query, position = WITH_CONTENT.where(*selection.conditions()).limit(limit), actions.c.position
    last = read(connection, [cursor])[0].position if cursor else 0
    if not newest_first:
        return query.where(position > last).order_by(position)
    return (query.where(position < last) if cursor else query).order_by(position.desc())


def count_actions(connection: sa.Connection, selection: Selection) -> int:
    query = sa.select(sa.func.count()).select_from(actions).where(*selection.conditions())
    return connection.execute(query).scalar_one()


def each_action(
    connection: sa.Connection, selection: Selection, limit: int | None = None
) -> Iterator[Action]:
    """Like `list_actions`, but read a page at a time."""
    left, rest = limit or sys.maxsize, sa.and_(sa.true())
    while left:
        query = page_query(connection, selection, min(left, _PAGE), None, newest_first=True)
        if not (rows := fetch_batch(connection, query.where(rest), {})[0]):
            return
        yield from as_actions(connection, rows)
        left, rest = left - len(rows), actions.c.position < rows[-1].position


def oldest_batch(
    connection: sa.Connection, selection: Selection, limit: int, after: str | None
) -> list[Action]:
    """List a page, the oldest first, with fewer actions where their payloads are large."""
    query = page_query(connection, selection, limit, after, newest_first=False)
    return as_actions(connection, fetch_batch(connection, query, {})[0])


def without_payload(action: Action) -> Action:
    """Its payload is reduced to its kind, so that many can be held at once."""
    kind = action.payload and ForeignPayload.model_validate({"kind": action.kind})
    return replace(action, payload=kind)


def with_payloads(connection: sa.Connection, found: Iterable[Action]) -> Iterator[Action]:
    """Give back to each action, one at a time, the payload of its revision."""
    for action in found:
        text, whole = connection.execute(_TEXT, {"id": action.id, "at": action.revision}).one()
        yield replace(action, payload=text and as_stored_in_time(action.kind, text, whole))


def who(log: sa.Table) -> tuple[sa.Label[str], ...]:
    """Label a log's actor columns with their public names. In SQL, `by` is a reserved word."""
    return log.c.actor.label("by"), log.c.actor_type.label("by_type")


def list_events(connection: sa.Connection, action_id: str) -> list[Event]:
    read(connection, [action_id])
    columns = [events.c[name] for name in Event.__dataclass_fields__ if name in events.c]
    its_note = (notes.c.action_id == events.c.action_id) & (notes.c.id == events.c.note_id)
    query = (
        sa.select(*columns, *who(events), notes.c.text.label("note"), events.c.grounds)
        .outerjoin_from(events, notes, its_note)
        .where(events.c.action_id == action_id)
        .order_by(events.c.position)
    )
    rows = map(dict, connection.execute(query).mappings())
    return [Event(rules=Grounds.read(row.pop("grounds")).rules, **row) for row in rows]


def times_held(connection: sa.Connection, action: Action) -> int:
    """How often this revision was held for review. Each time after the first has a new reason."""
    history = [(event.type, event.revision) for event in list_events(connection, action.id)]
    return history.count(("held_for_review", action.revision))


def as_actions(connection: sa.Connection, rows: Sequence[ActionRow]) -> list[Action]:
    waits = waiting_for(connection, rows)
    return [as_action(connection, row, waits.get(row.id)) for row in rows]


def as_action(
    connection: sa.Connection, row: ActionRow, wait: WaitReason | None, *, created: bool = False
) -> Action:
    payload = None
    if row.payload is not None:
        stored = row.payload, row.with_defaults
        payload = as_stored(*stored) if created else as_stored_in_time(row.kind, *stored)
    terms = Terms.read(row.terms)
    return Action(
        id=row.id,
        key=row.key,
        state=row.state,
        revision=row.revision,
        destination=row.destination,
        kind=row.kind,
        payload=payload,
        agent=row.agent,
        tenant=row.tenant or None,
        on_behalf_of=row.on_behalf_of,
        case=row.case,
        reason=row.reason,
        about=tuple(_json(row.about, list)),
        labels=_json(row.labels, dict),
        after=tuple(_json(row.after, list)),
        ordering_key=row.ordering_key,
        waiting_for=str(wait) if wait else None,
        _wait=wait,
        decision=_decision(row, terms),
        totals=terms.totals,
        review=_review(row, terms),
        edit=_edit(connection, row, payload) if row.editor else None,
        result=_result(row),
        attempts=row.attempts,
        in_doubt=row.in_doubt,
        created_at=row.created_at,
        updated_at=row.updated_at,
        not_before=row.not_before,
        expires_at=expiry(row),
        changes_requested=awaits_changes(row),
        change_request=latest_request(connection, row, payload),
        was_reversed=row.was_reversed,
        created=created,
    )


def _decision(row: ActionRow, terms: Terms) -> Decision | None:
    if row.decided_by is None or not (row.decided_by_type and row.decided_at):
        return None
    return Decision(
        by=row.decided_by,
        by_type=row.decided_by_type,
        at=row.decided_at,
        reason=row.decision_reason,
        rules=terms.rules,
        policy_version=row.policy_version,
    )


def _review(row: ActionRow, terms: Terms) -> Review | None:
    if terms.why_held is None:
        return None
    roles = {role: people for role, people in terms.needs.items() if role != ANYONE}
    return Review(
        why=terms.why_held,
        why_digest=terms.why_digest,
        approvals=max(terms.needs.get(ANYONE, 1), sum(roles.values())),
        roles=roles,
        votes=read_votes(row.votes),
        like=terms.like,
        receiver=terms.receiver,
    )


def _edit(connection: sa.Connection, row: ActionRow, payload: Payload | None) -> Edit:
    earlier = revisions.c
    proposed = connection.execute(
        sa.select(earlier.payload, earlier.with_defaults)
        .where(earlier.action_id == row.id, earlier.revision < row.revision)
        .where(earlier.editor.is_(None))
        .order_by(earlier.revision.desc())
        .limit(1)
    ).first()
    before = as_stored(*proposed) if proposed and proposed.payload else None
    changes = differences(before, payload) if before and payload else ()
    return Edit(by=row.editor or "", reason=row.editors_reason, changes=changes)


def _result(row: ActionRow) -> Result | None:
    if row.state == "delivered" or row.provider_id or row.error:
        return Result(provider_id=row.provider_id, error=row.error, detail=row.detail)
    return None


def _json(text: str | None, shape: type) -> Any:
    """Parse JSON of this shape, or return an empty one, so that no row can break a listing."""
    try:
        value = json.loads(text) if text else None
    except (ValueError, RecursionError):
        value = None
    return value if isinstance(value, shape) else shape()
