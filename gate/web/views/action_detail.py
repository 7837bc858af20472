"""All that is shown of one action."""

from dataclasses import dataclass

import sqlalchemy as sa

from gate.access.principal import Principal
from gate.web.views.action_row import Entry, entries
from gate.web.views.content import Content, content
from gate.web.views.diff import Comparison, compare
from gate.web.views.index_scans import UNINDEXED_POSITION
from outbox.payloads.differences import differences
from outbox.store.queries.details import details_of
from outbox.store.schema.tables import actions, dependencies, subjects
from outbox.store.sql.dialect import among

_MOST_RELATED = 8


@dataclass(frozen=True, slots=True)
class Dossier:
    entry: Entry
    content: Content | None  # None once erased
    totals: dict[str, str]
    edit: list[Comparison]
    like: Entry | None  # a similar action that a person rejected
    unlike: list[Comparison]
    may_repeat: list[tuple[Entry, list[Comparison]]]


@dataclass(frozen=True, slots=True)
class Relatives:
    entries: list[Entry]
    has_more: bool


def dossier(connection: sa.Connection, entry: Entry) -> Dossier:
    """All from the one row, so that no part can be of a later revision than its buttons."""
    details = details_of(connection, entry.row)
    payload, edit = entry.action.payload, entry.action.edit
    alike = entries(connection, entry.principal, [details.like.id] if details.like else [])
    like = next(iter(alike), None)
    forgotten = entries(connection, entry.principal, [one.id for one in details.may_repeat])

    def changes_from(other: Entry | None) -> list[Comparison]:
        before = other.action.payload if other else None
        return compare(differences(before, payload), payload) if before and payload else []

    return Dossier(
        entry,
        content(payload) if payload else None,
        details.totals,
        compare(edit.changes, payload) if edit and payload else [],
        like,
        changes_from(like),
        [(earlier, changes_from(earlier)) for earlier in forgotten],
    )


def relatives(connection: sa.Connection, entry: Entry) -> dict[str, Relatives]:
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
    return {name: _latest(connection, entry.principal, tie) for name, tie in ties.items()}


def _latest(
    connection: sa.Connection, principal: Principal, tie: sa.ColumnElement[bool]
) -> Relatives:
    query = sa.select(actions.c.id).where(tie, *principal.conditions())
    query = query.order_by(UNINDEXED_POSITION.desc()).limit(_MOST_RELATED + 1)
    ids = connection.scalars(query).all()
    return Relatives(entries(connection, principal, ids[:_MOST_RELATED]), len(ids) > _MOST_RELATED)
