"""Finding what has yet to be sealed, in a time that doesn't grow with history.

Positions commit out of order. So the sealer remembers the gaps below the highest that it has
reached, until every transaction that could fill one has ended.
"""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Literal

import sqlalchemy as sa
from pydantic import TypeAdapter

from gate.seal.tree import Span, Tree
from outbox.errors import OutboxError
from outbox.store.schema.tables import events, operations, sealer
from outbox.store.sql.dialect import upsert

Log = Literal["event", "operation"]
LOGS: dict[Log, sa.Table] = {"event": events, "operation": operations}

# A row has the time at which its statement began, and a clock can be set back.
_LEEWAY = timedelta(hours=1)


@dataclass(slots=True)
class Reach:
    """How far one log is sealed."""

    to: int = 0
    gaps: list[Span] = field(default_factory=list)  # in order
    marked: int = 0  # what `to` was at the mark

    def awaits(self, position: int) -> bool:
        return position > self.to or any(start <= position < end for start, end in self.gaps)

    def next_positions(self, connection: sa.Connection, log: sa.Table, most: int) -> list[int]:
        position = log.c.position
        found = sa.select(position).order_by(position).limit(most)
        query: sa.Executable = found.where(position > self.to)
        if self.gaps:  # Only on PostgreSQL, since SQLite has one writer at a time.
            spans = zip(*self.gaps, (self.to + 1, 2**63 - 1), strict=True)
            ends = (sa.literal(list(one), sa.ARRAY(sa.BigInteger)) for one in spans)
            gap = sa.func.unnest(*ends).table_valued("low", "high").render_derived()
            within = found.where(position >= gap.c.low, position < gap.c.high).lateral()
            every = sa.select(within.c.position).join_from(gap, within, sa.true())
            query = every.order_by(within.c.position).limit(most)
        return list(connection.scalars(query))

    def take(self, positions: Sequence[int]) -> None:
        """Note that these are sealed. They are in order."""
        spans = [*self.gaps, (self.to + 1, max([self.to, *positions]) + 1)]
        self.to, self.gaps = spans[-1][1] - 1, []
        for start, end in spans:
            for stop in (
                *positions[bisect_left(positions, start) : bisect_left(positions, end)],
                end,
            ):
                if start < stop:
                    self.gaps.append((start, stop))
                start = stop + 1

    def close_gaps(self, up_to: int) -> None:
        self.gaps = [(start, end) for start, end in self.gaps if end > up_to]


@dataclass(slots=True)
class Progress:
    tree: Tree = field(default_factory=Tree)
    reach: dict[Log, Reach] = field(default_factory=lambda: {log: Reach() for log in LOGS})
    complete_to: datetime | None = None  # Every entry from before this time is sealed.
    behind_since: datetime | None = None  # Every batch from then on has left entries waiting.
    checkpointed: int = 0  # the size of the last checkpoint that was written to be kept
    # The mark: a time, and the transactions that were then writing to the logs.
    marked_at: datetime | None = None
    writers: list[str] = field(default_factory=list)


class SealerAltered(OutboxError):
    def __str__(self) -> str:
        return "nothing more can be sealed, since outbox_sealer or outbox_seals was altered"


_PROGRESS = TypeAdapter(Progress)


def read_progress(connection: sa.Connection) -> Progress:
    text = connection.scalar(sa.select(sealer.c.progress))
    try:
        progress = Progress() if text is None else _PROGRESS.validate_json(text)
        if len(progress.tree.peaks) == progress.tree.size.bit_count() and progress.tree.root:
            return progress
    except ValueError:
        pass
    raise SealerAltered


def save_progress(connection: sa.Connection, progress: Progress) -> None:
    values = {"progress": _PROGRESS.dump_json(progress).decode()}
    insert = upsert(connection.dialect.name, sealer).values(id=1, **values)
    connection.execute(insert.on_conflict_do_update(index_elements=["id"], set_=values))


def is_backdated(at: str, complete_to: datetime | None) -> bool:
    """Whether an entry that wasn't there at `complete_to` claims to be from well before it."""
    return complete_to is not None and datetime.fromisoformat(at) < complete_to - _LEEWAY
