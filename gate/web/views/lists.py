"""Finding a page of actions, at a cost that doesn't grow with the table."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

import sqlalchemy as sa

from gate.authorized.reader import Reader
from gate.web.views.action_row import MOST_AT_ONCE, Entry, entries, obstacle
from gate.web.views.cases import Case, warnings_of
from gate.web.views.filters import NARROWING, ListFilter
from gate.web.views.index_scans import (
    UNINDEXED_POSITION,
    Conditions,
    IndexScan,
    Place,
    among_few,
    in_states,
)
from gate.web.views.listing_scans import ListingScan, listing_scan, sort_column
from gate.web.views.search import named_by, reads_as_words
from outbox.model.states import State
from outbox.store.actions.in_batches import one_page
from outbox.store.actions.terms import Terms
from outbox.store.schema.tables import actions, listings
from outbox.store.sql.dialect import among, now
from outbox.text.validation import storable

PAGE = 50
MOST_COUNTED = 999
_SAMPLE = 200
_NAMED_IN_A_CASE = 3
_LARGEST_CASE = 500  # A name that more actions share is a stream of work, and no case.

_a = actions.c
_COLUMNS = (
    *_a["id", "position", "state", "tenant", "case", "terms", "votes", "expires_at", "due_at"],
    now().label("now"),
    *_a["revision", "changes_asked_of"],
)
Scan = IndexScan | ListingScan


@dataclass(frozen=True, slots=True)
class Page:
    entries: list[Entry]  # A case is here by its first action.
    has_earlier: bool
    has_later: bool
    cases: dict[str, Case]  # by the id of that action


def page(reader: Reader, choice: ListFilter, size: int = PAGE) -> Page:
    start = _place(reader, choice, choice.before or choice.after)
    is_backwards = bool(start and choice.before)
    rising = choice.oldest_first != is_backwards
    ahead = list(islice(_lines(reader, choice, start, rising), size + 1))
    ids = one_page(reader.connection, [line[0] for line in ahead[:size]])
    has_more = len(ahead) > len(ids)
    if (is_backwards and not has_more) or (start and not ahead):
        return page(reader, ListFilter.read(choice.but()), size)
    found = entries(reader, ids[::-1] if is_backwards else ids)
    cases = _cases(reader, found, [line for line in ahead[: len(ids)] if len(line) > 1])
    return Page(found, bool(start), has_more or is_backwards, cases)


def first_free(reader: Reader, choice: ListFilter, id: str) -> str | None:
    """Find the next action that they can approve and no colleague has, going round to the start.

    Each action of a case counts by itself.
    """
    is_free = _a.assignee == reader.principal.name
    if choice.state != "assigned":
        is_free |= _a.assignee.is_(None)
    mine = choice.model_copy(update={"state": "mine"})
    for start in dict.fromkeys([_place(reader, mine, id), None]):
        for rows in _batches(reader, mine, start, choice.oldest_first, [is_free]):
            if found := next((str(row.id) for row in rows if row.id != id), None):
                return found
    return None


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
    names = (*NARROWING, "kind")
    columns = [_a[name] for name in (*names, "terms")]
    lately = _latest(in_states(reader, ["pending"]), columns, _SAMPLE)
    rows = [*reader.connection.execute(lately), *(entry.row for entry in shown)]
    offers = {name: {getattr(row, name) for row in rows} for name in names}
    offers["rule"] = {
        rule for text in {row.terms for row in rows} for rule in Terms.read(text).rules
    }
    return {name: sorted(offered - {"", None}) for name, offered in offers.items()}


def _latest(
    scans: list[IndexScan], columns: Sequence[sa.ColumnElement[Any]], limit: int
) -> sa.CompoundSelect[Any]:
    parts = (scan.select(*columns, rising=False, limit=limit) for scan in scans)
    return sa.union_all(*(part.subquery().select() for part in parts))


def _position(reader: Reader, id: str | None) -> int | None:
    if not id:
        return None
    query = reader.visible(sa.select(_a.position).where(_a.id == storable(id)))
    found: int | None = reader.connection.scalar(query)
    return found


def _place(reader: Reader, choice: ListFilter, id: str | None) -> Place | None:
    if (position := _position(reader, id)) is None:
        return None
    if (sort := sort_column(choice)) is None:
        return (position,)
    value = reader.connection.scalar(sa.select(sort).where(listings.c.position == position))
    return None if value is None else (value, position)


def _scans(
    reader: Reader, choice: ListFilter, few: Conditions = (), only: Conditions = ()
) -> Sequence[Scan]:
    """Return the scans that make up the list, or that part of it which `few` leaves."""
    wanted = [*only, *(_a[name] == value for name, value in choice.narrowed_by.items())]
    if choice.state == "mine":
        wanted.append(_might_ask_for(reader.principal.roles))
    if choice.state == "assigned":
        wanted.append(_a.assignee == reader.principal.name)

    def among_these(choice: ListFilter, *conditions: sa.ColumnElement[bool]) -> Scan:
        scan = among_few(reader, choice.states, [*conditions, *wanted]).reading(*_COLUMNS)
        if not choice.needs_index:
            return scan
        return listing_scan(reader, choice, scan.query, is_few=bool(conditions or choice.case))

    if choice.q:
        named = _a.position.in_(named_by(choice.q, choice.tenant))
        if reader.connection.scalar(
            among_few(reader, (), [named]).select(_a.id, rising=True, limit=1)
        ):
            by_name = among_these(choice.model_copy(update={"q": None}), named)
            return [by_name, among_these(choice)] if reads_as_words(choice.q) else [by_name]
    if few or choice.case or choice.needs_index:
        return [among_these(choice, *few)]
    scans = in_states(reader, choice.states, wanted, choice.tenant)
    return [scan.reading(*_COLUMNS) for scan in scans]


def _might_ask_for(roles: Sequence[str]) -> sa.ColumnElement[bool]:
    """A rough condition that skips most actions that need another role. `obstacle` is exact."""
    is_for_roles_only = _a.terms.contains('"needs":{"":1,', autoescape=True)
    names = [json.dumps(role, ensure_ascii=False) + ":" for role in roles]
    names += ['"to":' + json.dumps(role, ensure_ascii=False) for role in roles]  # an escalation
    return sa.or_(~is_for_roles_only, *(_a.terms.contains(name, autoescape=True) for name in names))


def _lines(
    reader: Reader, choice: ListFilter, start: Place | None, rising: bool
) -> Iterator[list[str]]:
    """Yield the ids for each row: one action's, or a case's where the first of them stands."""
    members: dict[tuple[str, str], list[str]] = {}
    for rows in _batches(reader, choice, start, rising):
        new = {(row.tenant, row.case): row.id for row in rows if row.case}
        new = {case: id for case, id in new.items() if case not in members}
        if new and choice.joins_cases:
            members |= {case: [] for case in new} | _members(reader, choice, list(new.values()))
        for row in rows:
            ids = members.get((row.tenant, row.case)) or [row.id]
            if ids[0] == row.id:
                yield ids


def _members(
    reader: Reader, choice: ListFilter, ids: list[str]
) -> dict[tuple[str, str], list[str]]:
    """The ids that the list has in the case of each of these actions, in its order."""
    other = actions.alias("other")
    fellows = sa.select(other.c.position).where(
        other.c.case == _a.case, other.c.tenant + "" == _a.tenant
    )
    is_small = fellows.offset(_LARGEST_CASE).limit(1).scalar_subquery().is_(None)
    cases = sa.select(_a.tenant, _a.case).where(among(_a.id, ids), is_small)
    members: dict[tuple[str, str], list[str]] = {
        (row.tenant, row.case): [] for row in reader.connection.execute(cases)
    }
    [scan] = _scans(reader, choice, [among(_a.case, [name for _, name in members])])
    for row in scan.rows(reader.connection, None, rising=True, limit=None):
        if (row.tenant, row.case) in members and _belongs(reader, choice, row):
            members[row.tenant, row.case].append(row.id)
    return members


def _cases(reader: Reader, firsts: list[Entry], lines: list[list[str]]) -> dict[str, Case]:
    others = [id for line in lines for id in line[1:_NAMED_IN_A_CASE]]
    found = entries(reader, one_page(reader.connection, others)) if others else []
    known = {entry.action.id: entry for entry in (*firsts, *found)}
    warned = warnings_of(reader, [id for line in lines for id in line]) if lines else {}
    return {
        line[0]: Case(
            len(line),
            [known[id] for id in line[:_NAMED_IN_A_CASE] if id in known],
            {name for name, ids in warned.items() if not ids.isdisjoint(line)},
        )
        for line in lines
    }


def _batches(
    reader: Reader, choice: ListFilter, start: Place | None, rising: bool, only: Conditions = ()
) -> Iterator[list[sa.Row[Any]]]:
    scans, size = _scans(reader, choice, only=only), 2 * PAGE if choice.joins_cases else PAGE + 1
    while True:
        found = {
            (row.sorted_by, row.position) if choice.sort else (row.position,): row
            for scan in scans
            for row in scan.rows(reader.connection, start, rising=rising, limit=size)
        }
        places = sorted(found, reverse=not rising)[:size]
        yield [found[place] for place in places if _belongs(reader, choice, found[place])]
        if len(places) < size:
            return
        start, size = places[-1], 10 * PAGE


def _belongs(reader: Reader, choice: ListFilter, row: Any) -> bool:
    return choice.state != "mine" or not obstacle(row, reader.principal)
