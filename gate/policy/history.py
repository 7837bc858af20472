"""Past actions for a replay: each revision as it was proposed, and what people made of it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

import sqlalchemy as sa

from gate.policy.measures import ON_ITS_WAY
from gate.policy.memory import approval_by_people
from gate.policy.refusals import REFUSAL, REFUSALS
from outbox.model.action import Action
from outbox.model.states import UNSENT
from outbox.payloads.base import ForeignPayload
from outbox.store.actions.batch_limits import BATCH_BYTES, PAYLOAD_BYTES
from outbox.store.actions.rows import BARE, fetch
from outbox.store.queries.actions import Selection, as_action
from outbox.store.schema.tables import IS_NOTICE, actions, events, revisions
from outbox.store.sql.dialect import among, one_of

USUAL_LIMIT = 1000
_PAGE = 200
_WAS_OBJECTED_TO = sa.exists().where(events.c.action_id == actions.c.id, REFUSAL.is_not(None))
_ITS_REVISIONS = revisions.c.action_id == actions.c.id
_AT = sa.case((revisions.c.revision == 1, actions.c.created_at), else_=revisions.c.created_at)
_next = revisions.alias("next")
_REPLACED_AT = sa.select(_next.c.created_at).where(
    _next.c.action_id == actions.c.id, _next.c.revision == revisions.c.revision + 1
)
_CONTENT = (
    BARE.add_columns(*revisions.c["payload", "with_defaults", "reason", "editor", "editors_reason"])
    .add_columns(revisions.c.revision.label("number"), _AT.label("revised_at"))
    .add_columns(_REPLACED_AT.scalar_subquery().label("replaced_at"))
    .join_from(actions, revisions, _ITS_REVISIONS)
    .where(among(actions.c.id, "ids"))
)
_EVENTS = sa.select(events, REFUSAL).where(among(events.c.action_id, "ids"))

_Place = tuple[str, int]  # an action's id, and a revision


@dataclass(frozen=True, slots=True)
class Objection:
    """What a person did instead of approving."""

    decision: str
    by: str
    at: datetime


@dataclass(frozen=True, slots=True)
class Revision:
    action: Action  # with this revision's number and payload
    at: datetime
    is_wanted: bool = True  # If not, it only counts in totals and known lists.
    objection: Objection | None = None
    ended_at: datetime | None = None  # for one that isn't the latest
    approved_at: datetime | None = None  # by people, and only if it was then delivered

    @property
    def can_be_judged(self) -> bool:
        payload = self.action.payload
        return payload is not None and not isinstance(payload, ForeignPayload)


def history(
    connection: sa.Connection,
    selection: Selection,
    limit: int | None,
    lead_in: timedelta | None,
    *,
    with_lessons: bool,
) -> Iterator[Revision]:
    """The newest `limit` actions that match, in order, among all others from `lead_in` before.

    With no limit given, older ones that people objected to are wanted too. `with_lessons` adds all
    that people approved, however old.
    """
    matches = sa.and_(*selection.conditions(), ~IS_NOTICE)
    position = actions.c.position
    newest = sa.select(position).where(matches).order_by(position.desc())
    first = connection.scalar(sa.func.min(newest.limit(limit or USUAL_LIMIT).subquery().c[0]))
    if first is None:
        return
    is_wanted = matches & (position >= first if limit else (position >= first) | _WAS_OBJECTED_TO)
    span = sa.select(sa.func.min(_AT), sa.func.max(_AT))
    began, ended = connection.execute(span.where(_ITS_REVISIONS, is_wanted)).one()
    needed = is_wanted
    if lead_in:
        needed |= (actions.c.updated_at >= began - lead_in) | one_of(actions.c.state, *ON_ITS_WAY)
    if with_lessons:
        needed |= one_of(actions.c.state, "delivered") & actions.c.votes.is_not(None)
    places = (
        sa.select(actions.c.id, revisions.c.revision, is_wanted.label("is_wanted"), PAYLOAD_BYTES)
        .where(_ITS_REVISIONS, needed, ~IS_NOTICE, ended >= _AT)
        .order_by(_AT, position, revisions.c.revision)
    )
    page: dict[_Place, bool] = {}
    room = BATCH_BYTES
    with connection.execute(places.execution_options(yield_per=_PAGE)) as found:
        for id, revision, wanted, size in found:
            page[id, revision], room = bool(wanted), room - size
            if len(page) == _PAGE or room <= 0:
                yield from _read(connection, page)
                page, room = {}, BATCH_BYTES
    yield from _read(connection, page)


def _read(connection: sa.Connection, page: dict[_Place, bool]) -> Iterator[Revision]:
    if not page:
        return
    ids = {"ids": list({id for id, _ in page})}
    query = _CONTENT.where(sa.tuple_(actions.c.id, revisions.c.revision).in_(list(page)))
    found: list[Any] = fetch(connection, query, ids)
    rows = {(row.id, row.number): row for row in found}
    happened = defaultdict(list)
    for event in connection.execute(_EVENTS, ids):
        # An edit's event has the revision that it makes, and is a decision on the one before.
        happened[event.action_id, event.revision - (event.type == "edited")].append(event)
    for place, is_wanted in page.items():
        if not (row := rows.get(place)):  # It was pruned just now.
            continue
        own, objection = happened[place], _objection(happened[place])
        stops = [one.at for one in own if one.to_state in UNSENT]
        ended_at = row.replaced_at and min([row.replaced_at, *stops])
        vote = approval_by_people(row) if row.state == "delivered" and not ended_at else None
        yield Revision(
            as_action(connection, row._replace(revision=row.number), None),
            row.revised_at,
            is_wanted and bool(objection or not ended_at),
            objection,
            ended_at,
            vote.at if vote else None,
        )


def _objection(happened: Sequence[Any]) -> Objection | None:
    """Return the firmest no among a revision's events."""
    refusals = [event for event in happened if event.refusal]
    event = max(refusals, key=lambda one: (REFUSALS.index(one.refusal), one.position), default=None)
    return event and Objection(event.refusal.replace("_", " "), event.actor, event.at)
