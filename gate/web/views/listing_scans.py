"""Reading actions by their listings: those with some terms, and in any order that a list offers.

No planner can tell a common word from a rare one, and each needs the opposite plan. So a scan
first tries the nearest listings one by one, which is all that a common word takes. For the rest it
asks the text index, and sorts the few that it finds.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from gate.authorized.reader import Reader
from gate.web.views.filters import DUE_WITHIN, ListFilter
from gate.web.views.index_scans import Conditions, Place, beyond, ordered
from gate.web.views.search import terms_of
from outbox.store.schema.search import IS_WAITING, TEXT_INDEX
from outbox.store.schema.tables import actions, listings
from outbox.store.search.terms import STRETCH, WAITING, facet
from outbox.store.sql.dialect import read_clock

_NEAR = 500
_MOST_TENANTS = 100
# Or PostgreSQL, which expects few listings' actions to suit, may read all actions to join them.
_ONE_BY_ONE = "SELECT " + ", ".join(
    f"set_config('{name}', 'off', true)"
    for name in ("enable_hashjoin", "enable_mergejoin", "enable_seqscan", "jit")
)
_l = listings.c
_text_index = sa.table(TEXT_INDEX, sa.column("rowid", sa.Integer), sa.column("terms"))

Wanted = Sequence[Sequence[str]]  # A listing must have one of the terms from each.


@dataclass(frozen=True, slots=True)
class ListingScan:
    query: sa.Select[Any]  # on actions
    terms: Wanted
    ranges: Conditions  # on listings
    sort: sa.ColumnElement[Any] | None
    is_waiting: bool
    is_few: bool  # The query finds only a few actions by itself.

    def rows(
        self, connection: sa.Connection, start: Place | None, *, rising: bool, limit: int | None
    ) -> list[sa.Row[Any]]:
        if connection.dialect.name == "postgresql":
            connection.exec_driver_sql(_ONE_BY_ONE)
        found: list[sa.Row[Any]] = []
        for part in self._parts(connection, start, rising):
            if not self.is_few:
                part = part.order_by(*ordered(part.selected_columns, rising))
            placed = part.subquery()
            query = self.query.join_from(placed, actions, actions.c.position == placed.c.position)
            query = query.add_columns(placed.c[0].label("sorted_by"))
            order = [*map(_unindexed, placed.c)] if self.is_few else placed.c
            query = query.order_by(*ordered(order, rising)).limit(limit and limit - len(found))
            found += connection.execute(query)
            if len(found) == limit:
                break
        return found

    def _parts(
        self, connection: sa.Connection, start: Place | None, rising: bool
    ) -> Iterator[sa.Select[Any]]:
        """Yield queries for the places of the listings that match, each beyond the last."""
        order = [_l.position] if self.sort is None else [self.sort, _l.position]
        walk = sa.select(*order).where(*beyond(order, start, rising))
        # Inside a CASE, a condition is tried on each row and sought in no index.
        matches = sa.and_(sa.true(), *_has(self.terms, connection), *self.ranges)
        tried = [sa.case((matches, 1), else_=0) == 1] if self.terms or self.ranges else []
        if self.is_waiting and not self.is_few:
            walk = walk.where(IS_WAITING)
        if self.is_few or not tried:
            yield walk.where(*tried)
            return
        nearest = walk.order_by(*ordered(order, rising))
        edge = connection.execute(nearest.offset(_NEAR).limit(1)).first()
        yield walk.where(*beyond(order, edge and tuple(edge), not rising, inclusive=True), *tried)
        if edge:
            yield from self._far(connection, tuple(edge), rising)

    def _far(
        self, connection: sa.Connection, edge: Place, rising: bool
    ) -> Iterator[sa.Select[Any]]:
        by_fts5 = bool(self.terms) and connection.dialect.name == "sqlite"
        is_in_order = by_fts5 and self.sort is None  # FTS5 yields its rows by position.
        position = _text_index.c.rowid if is_in_order else _l.position + 0
        order = [position] if self.sort is None else [_unindexed(self.sort), position]
        far = sa.select(*order[:-1], position.label("position"))
        far = far.where(*beyond(order, edge, rising), *self.ranges)
        terms = [*self.terms, [WAITING]] if self.is_waiting else self.terms
        if not self.terms:
            yield far.where(IS_WAITING) if self.is_waiting else far
        elif by_fts5:
            sought = " AND ".join(f"({' OR '.join(group)})" for group in terms)
            far = far.join_from(_text_index, listings, _l.position == _text_index.c.rowid)
            yield far.where(sa.literal_column(TEXT_INDEX).match(sought))
        elif self.sort is not None:
            yield far.where(*_has(terms, connection))
        else:
            last = connection.scalar(sa.select(sa.func.max(_l.position))) if rising else 0
            for stretches in _stretches(edge[-1], last or 0, rising):
                yield far.where(*_has([*terms, stretches], connection))


def listing_scan(
    reader: Reader, choice: ListFilter, query: sa.Select[Any], *, is_few: bool
) -> ListingScan:
    """Narrow and sort a query on actions by what only their listings know."""
    terms = terms_of(choice.q) if choice.q else []
    terms += [[facet("kind", choice.kind)]] if choice.kind else []
    terms += [[facet("rule", choice.rule)]] if choice.rule else []
    # The query keeps to their tenants anyway. This spares it the others' matches.
    tenants = [choice.tenant] if choice.tenant else reader.principal.tenants or ()
    if 0 < len(tenants) <= _MOST_TENANTS:
        terms.append([facet("tenant", tenant) for tenant in tenants])
    ranges = []
    if choice.at_least:
        ranges.append(_l.minus_amount <= -float(choice.at_least))
    if choice.at_most:
        ranges.append(_l.minus_amount >= -float(choice.at_most))
    if ranges:
        ranges.append(_l.minus_amount < 0)
    if choice.due:
        moment = read_clock(reader.connection)
        ranges.append(_l.deadline <= moment + DUE_WITHIN[choice.due])
    return ListingScan(query, terms, ranges, sort_column(choice), choice.oldest_first, is_few)


def sort_column(choice: ListFilter) -> sa.ColumnElement[Any] | None:
    if not choice.sort:
        return None
    return _l.minus_amount if choice.sort == "amount" else _l[choice.sort]


def _unindexed(column: sa.ColumnElement[Any]) -> sa.ColumnElement[Any]:
    return sa.func.coalesce(column, column)


def _stretches(start: int, end: int, rising: bool) -> Iterator[list[str]]:
    """Yield ever longer parts of history, since GIN finds every match before any is sorted."""
    step = 1 if rising else -1
    numbers, count = range(start // STRETCH, end // STRETCH + step, step), 1
    while numbers:
        yield [facet("stretch", number) for number in numbers[:count]]
        numbers, count = numbers[count:], 8 * count


def _has(terms: Wanted, connection: sa.Connection) -> list[sa.ColumnElement[bool]]:
    if connection.dialect.name == "sqlite":
        return [sa.or_(*(sa.func.instr(_l.terms, one) > 0 for one in group)) for group in terms]
    sought = " & ".join(f"({' | '.join(group)})" for group in terms)
    query = sa.text("CAST(:sought AS tsquery)").bindparams(
        sa.bindparam("sought", sought, unique=True)
    )
    return [_l.terms.bool_op("@@")(query)] if terms else []
