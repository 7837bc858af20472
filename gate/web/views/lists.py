"""Finding a page of actions, at a cost that doesn't grow with the table."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

import sqlalchemy as sa

from gate.authorized.reader import Reader
from gate.web.views.action_row import MOST_AT_ONCE, Entry, entries, obstacle
from gate.web.views.filters import NARROWING, ListFilter
from gate.web.views.index_scans import UNINDEXED_POSITION, IndexScan, among_few, in_states
from gate.web.views.search import LATEST, has_words, named_by
from outbox.model.states import STATES, State
from outbox.store.actions.in_batches import one_page
from outbox.store.actions.rows import ActionRow
from outbox.store.schema.tables import actions
from outbox.store.sql.dialect import now
from outbox.text.validation import storable

PAGE = 50
MOST_COUNTED = 999
_SAMPLE = 200

_a = actions.c
_COLUMNS = (
    *_a["id", "position", "state", "terms", "votes", "expires_at", "due_at"],
    now().label("now"),
    *_a["revision", "changes_asked_of"],
)


@dataclass(frozen=True, slots=True)
class Page:
    entries: list[Entry]
    has_earlier: bool
    has_later: bool
    is_by_words: bool  # which looks only through the latest actions


def page(reader: Reader, choice: ListFilter, size: int = PAGE) -> Page:
    scans, is_by_words = _scans(reader, choice)
    start = _position(reader, choice.before or choice.after)
    is_backwards = bool(start and choice.before)
    rows = _rows(reader, scans, start, rising=choice.oldest_first != is_backwards)
    if choice.state == "mine":
        rows = (row for row in rows if not obstacle(row, reader.principal))
    ahead = [row.id for row in islice(rows, size + 1)]
    ids = one_page(reader.connection, ahead[:size])
    has_more = len(ahead) > len(ids)
    if is_backwards and not has_more:
        return page(reader, ListFilter.read(choice.but()), size)
    found = entries(reader, ids[::-1] if is_backwards else ids)
    return Page(found, bool(start), has_more or is_backwards, is_by_words)


def case_ids(reader: Reader, case: str, tenant: str, after: str) -> list[str]:
    """List a case's ids, the oldest first, and one more than a page can hold."""
    start = _position(reader, after) or 0
    query = sa.select(_a.id).where(_a.case == storable(case), _a.tenant == storable(tenant))
    query = reader.visible(query.where(start < UNINDEXED_POSITION))
    return list(
        reader.connection.scalars(query.order_by(UNINDEXED_POSITION).limit(MOST_AT_ONCE + 1))
    )


def count(reader: Reader, *states: State, plus: int = 0) -> str:
    """Count the actions in these states for a badge, such as "12" or "999+"."""
    some = _latest(in_states(reader, states), [_a.position], MOST_COUNTED + 1)
    total = reader.connection.execute(
        sa.select(sa.func.count()).select_from(some.subquery())
    ).scalar_one()
    return f"{MOST_COUNTED}+" if total + plus > MOST_COUNTED else str(total + plus)


def suggestions(reader: Reader, shown: Sequence[Entry]) -> dict[str, list[str]]:
    """Names to offer in the filters: those on the page, and those that wait lately."""
    lately = _latest(in_states(reader, ["pending"]), [_a[name] for name in NARROWING], _SAMPLE)
    rows = [*reader.connection.execute(lately), *(entry.row for entry in shown)]
    return {name: sorted({getattr(row, name) for row in rows} - {"", None}) for name in NARROWING}


def _latest(
    scans: list[IndexScan], columns: list[sa.ColumnElement[Any]], limit: int
) -> sa.CompoundSelect[Any]:
    parts = (scan.select(*columns, rising=False, limit=limit) for scan in scans)
    return sa.union_all(*(part.subquery().select() for part in parts))


def _position(reader: Reader, id: str | None) -> int | None:
    if not id:
        return None
    query = reader.visible(sa.select(_a.position).where(_a.id == storable(id)))
    found: int | None = reader.connection.scalar(query)
    return found


def _scans(reader: Reader, choice: ListFilter) -> tuple[list[IndexScan], bool]:
    """Return the scans that make up the list, and whether it is a search by words."""
    wanted = [_a[name] == value for name, value in choice.narrowed_by.items()]
    if choice.state == "mine":
        wanted.append(_might_ask_for(reader.principal.roles))
    if choice.q:
        named = _a.position.in_(named_by(choice.q, choice.tenant))
        if reader.connection.scalar(
            among_few(reader, (), [named]).select(_a.id, rising=True, limit=1)
        ):
            return [among_few(reader, choice.states, [named, *wanted])], False
        recent = in_states(reader, choice.states or STATES, wanted, choice.tenant)
        is_recent = _a.position.in_(_latest(recent, [_a.position], LATEST))
        return [among_few(reader, (), [is_recent, has_words(choice.q)])], True
    if choice.case:
        return [among_few(reader, choice.states, wanted)], False
    return in_states(reader, choice.states, wanted, choice.tenant), False


def _might_ask_for(roles: Sequence[str]) -> sa.ColumnElement[bool]:
    """A rough condition that skips most actions that need another role. `obstacle` is exact."""
    is_for_roles_only = _a.terms.contains('"needs":{"":1,', autoescape=True)
    names = [json.dumps(role, ensure_ascii=False) + ":" for role in roles]
    return sa.or_(~is_for_roles_only, *(_a.terms.contains(name, autoescape=True) for name in names))


def _rows(
    reader: Reader, scans: list[IndexScan], start: int | None, *, rising: bool
) -> Iterator[ActionRow]:
    size = PAGE + 1
    while True:
        onward = [] if start is None else [_a.position > start if rising else _a.position < start]
        queries = (scan.select(*_COLUMNS, rising=rising, limit=size) for scan in scans)
        found = [
            row for query in queries for row in reader.connection.execute(query.where(*onward))
        ]
        found = sorted(found, key=lambda row: row.position, reverse=not rising)[:size]
        yield from found
        if len(found) < size:
            return
        start, size = found[-1].position, 10 * PAGE
