"""How attempts have ended lately, counted from the audit trail."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import count
from typing import Any, Literal

import sqlalchemy as sa

from gate.authorized.reader import Reader
from outbox.store.schema.actions import ENDS_DELIVERY
from outbox.store.schema.tables import IS_NOTICE, actions, events
from outbox.store.sql.dialect import now

Period = Literal["day", "fortnight"]

_PERIODS = {"day": (24, timedelta(hours=1)), "fortnight": (14, timedelta(days=1))}
_LATELY = timedelta(hours=24)
_MOST_LOOKED_AT = 1_000
_OF_A_NOTICE = sa.exists().where(actions.c.id == events.c.action_id, IS_NOTICE).correlate(events)


@dataclass(frozen=True, slots=True)
class Bar:
    start: datetime
    sent: int
    troubled: int  # failed, or left in doubt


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


def chart(reader: Reader, over: Period) -> Chart:
    """Count deliveries in bars. The last ends now, so that time zones make no difference."""
    number, width = _PERIODS[over]
    moment = reader.connection.execute(sa.select(now())).scalar_one()
    starts = [moment - ago * width for ago in range(number, 0, -1)]
    places = [(events.c.at > start, place) for place, start in enumerate(starts)]
    query = sa.select(sa.case(*reversed(places)).label("place"), events.c.to_state)
    query = query.where(ENDS_DELIVERY, events.c.at > starts[0], ~_OF_A_NOTICE)
    if reader.is_limited:
        query = reader.visible(query.where(actions.c.id == events.c.action_id))
    endings = query.subquery()
    sent = sa.func.count(sa.case((endings.c.to_state == "delivered", 1)))
    counts = sa.select(endings.c.place, sent, sa.func.count() - sent).group_by(endings.c.place)
    found = {place: (good, bad) for place, good, bad in reader.connection.execute(counts)}
    return Chart([Bar(start, *found.get(at, (0, 0))) for at, start in enumerate(starts)], moment)


def lately(reader: Reader) -> dict[str, list[sa.Row[Any]]]:
    """For each destination, its endings among the latest of the past day, the newest first."""
    since = reader.connection.execute(sa.select(now())).scalar_one() - _LATELY
    # Not a join, for which PostgreSQL would read every action.
    of_its_action = sa.select(actions.c.destination).where(actions.c.id == events.c.action_id)
    destination = reader.visible(of_its_action).scalar_subquery()
    query = sa.select(destination.label("destination"), events.c.to_state, events.c.at)
    query = query.where(ENDS_DELIVERY, events.c.at > since, destination.is_not(None))
    found: dict[str, list[Any]] = defaultdict(list)
    for row in reader.connection.execute(query.order_by(events.c.at.desc()).limit(_MOST_LOOKED_AT)):
        found[row.destination].append(row)
    return found
