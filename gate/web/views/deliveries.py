"""How attempts have ended lately."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import count
from typing import Literal

import sqlalchemy as sa

from gate.authorized.reader import Reader
from outbox.store.actions.traffic import LATEST, WENT_WELL, WENT_WRONG, hour_of
from outbox.store.schema.relay import ALL_TENANTS, traffic
from outbox.store.sql.dialect import read_clock

Period = Literal["day", "fortnight"]

_HOUR = timedelta(hours=1)
_PERIODS = {"day": (24, _HOUR), "fortnight": (14, timedelta(days=1))}
_LATELY = timedelta(hours=24)
_t = traffic.c


@dataclass(frozen=True, slots=True)
class Bar:
    start: datetime
    sent: int
    troubled: int  # attempts that went wrong, whether or not another follows


@dataclass(frozen=True, slots=True)
class Chart:
    bars: list[Bar]
    now: datetime

    @property
    def top(self) -> int:
        """A round, even number that no bar exceeds."""
        tallest = max(bar.sent + bar.troubled for bar in self.bars)
        rounds: Iterator[int] = (step * 10**power for power in count() for step in (2, 4, 6, 8, 10))
        return next(number for number in rounds if number >= tallest)


@dataclass(frozen=True, slots=True)
class Lately:
    """A destination's last attempts within a day, and when it last took an action."""

    attempts: int = 0
    troubled: int = 0
    in_a_row: int = 0  # how many went wrong since the last that didn't
    error: str | None = None
    sent_at: datetime | None = None


def chart(reader: Reader, over: Period) -> Chart:
    """Count attempts in bars. The last ends with this hour, so time zones make no difference."""
    number, width = _PERIODS[over]
    moment = read_clock(reader.connection)
    first = hour_of(moment) + _HOUR - number * width
    query = sa.select(_t.hour, sa.func.sum(_t.sent), sa.func.sum(_t.troubled))
    query = query.where(_theirs(reader), _t.hour >= first).group_by(_t.hour)
    sent: Counter[int] = Counter()
    troubled: Counter[int] = Counter()
    for hour, good, bad in reader.connection.execute(query):
        sent[(hour - first) // width] += good
        troubled[(hour - first) // width] += bad
    return Chart([Bar(first + at * width, sent[at], troubled[at]) for at in range(number)], moment)


def lately(reader: Reader, moment: datetime) -> dict[str, Lately]:
    """Sum up each destination that has been tried in the last fortnight."""
    recent = sa.select(_t.destination, _t.latest, _t.error).order_by(_t.tried_at.desc())
    marks: dict[str, str] = defaultdict(str)
    errors: dict[str, str | None] = {}
    for row in reader.connection.execute(recent.where(_theirs(reader), _t.hour > moment - _LATELY)):
        marks[row.destination] = (marks[row.destination] + row.latest)[:LATEST]
        errors[row.destination] = errors.get(row.destination) or row.error
    last = sa.select(_t.destination, sa.func.max(_t.sent_at)).group_by(_t.destination)
    return {
        name: Lately(
            len(marks[name]),
            marks[name].count(WENT_WRONG),
            len(marks[name].partition(WENT_WELL)[0]),
            errors.get(name),
            sent_at,
        )
        for name, sent_at in reader.connection.execute(last.where(_theirs(reader)))
    }


def _theirs(reader: Reader) -> sa.ColumnElement[bool]:
    tenants = reader.principal.tenants
    return _t.tenant.in_([ALL_TENANTS] if tenants is None else tenants)
