"""What is outstanding, counted no further than a page needs, so that its cost doesn't grow."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, Self

import sqlalchemy as sa

from gate.authorized.reader import Reader
from gate.web.views.index_scans import in_states
from outbox.model.states import QUEUED, State
from outbox.store.actions.pauses import ANY, Scope
from outbox.store.queries.counts import OUTSTANDING
from outbox.store.schema.tables import IS_NOTICE, actions

MOST_COUNTED = 1_000  # in each state

STAGES: dict[str, tuple[State, ...]] = {
    "waiting": ("proposed", "pending"),
    "approved": ("approved",),
    "under_way": ("sending", "accepted"),
    "troubled": ("unknown", "reversed", "failed"),
    "unsent": tuple(QUEUED),
}


@dataclass(frozen=True, slots=True)
class Pile:
    state: State
    destination: str
    agent: str
    tenant: str
    is_notice: bool
    count: int
    oldest: datetime


@dataclass(frozen=True, slots=True)
class Figure:
    count: int
    oldest: datetime | None
    is_whole: bool  # If not, there may be more.

    def __str__(self) -> str:
        return f"{self.count:,}{'' if self.is_whole else '+'}"


@dataclass(frozen=True, slots=True)
class Backlog:
    piles: list[Pile]
    cut_short: set[State]

    def stage(self, name: str) -> Figure:
        within = [pile for pile in self.piles if pile.state in STAGES[name]]
        oldest = min((pile.oldest for pile in within), default=None)
        is_whole = self.cut_short.isdisjoint(STAGES[name])
        return Figure(sum(pile.count for pile in within), oldest, is_whole)

    def within(self, scope: Scope) -> Self:
        named = scope.named()
        piles = [pile for pile in self.piles if all(getattr(pile, a) == b for a, b in named)]
        return replace(self, piles=piles)

    def names(self, what: str) -> list[str]:
        """List the destinations, agents or tenants that have anything outstanding."""
        return sorted({getattr(pile, what) for pile in self.piles} - {ANY})


def backlog(reader: Reader) -> Backlog:
    """Count the oldest actions in each state."""
    columns = *actions.c["state", "destination", "agent", "tenant"], IS_NOTICE.label("is_notice")
    parts = (
        scan.select(*columns, actions.c.created_at, rising=True, limit=MOST_COUNTED)
        for scan in in_states(reader, OUTSTANDING)
    )
    *names, created_at = sa.union_all(*(part.subquery().select() for part in parts)).subquery().c
    query = sa.select(*names, sa.func.count(), sa.func.min(created_at)).group_by(*names)
    rows: Iterable[Sequence[Any]] = reader.connection.execute(query)
    piles = [Pile(*row) for row in rows]
    counted: Counter[State] = Counter()
    for pile in piles:
        counted[pile.state] += pile.count
    return Backlog(
        # A notice is nobody's work, until it needs attention.
        [pile for pile in piles if not pile.is_notice or pile.state in STAGES["troubled"]],
        {state for state, count in counted.items() if count >= MOST_COUNTED},
    )
