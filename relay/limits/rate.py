"""A destination's rate limit, which holds across relays because its state is a row."""

from dataclasses import dataclass
from datetime import datetime, timedelta

import sqlalchemy as sa

from outbox.store.schema.tables import rates
from outbox.store.sql.dialect import now, take_named_lock, upsert
from outbox.text.rates import Rate

# A relay that comes late may catch up by this share of the period. The pace is slowed to match,
# so no period ever holds more claims than the limit.
_CATCH_UP = 0.05


@dataclass(frozen=True, slots=True)
class Allowance:
    """How many claims the limit allows now. It stays ours until the transaction ends."""

    destination: str
    count: int
    _first_at: datetime
    _interval: timedelta
    _now: datetime

    @classmethod
    def take(cls, connection: sa.Connection, destination: str, rate: Rate) -> "Allowance":
        take_named_lock(connection, f"rate of {destination}")
        stored = sa.select(rates.c.next_at).where(rates.c.destination == destination)
        moment, next_at = connection.execute(sa.select(now(), stored.scalar_subquery())).one()
        interval = max(rate.period * (1 + _CATCH_UP) / rate.attempts, timedelta(microseconds=1))
        # No later than one interval from now, in case the limit was raised meanwhile.
        first_at = max(min(next_at or moment, moment + interval), moment - rate.period * _CATCH_UP)
        return cls(
            destination, max((moment - first_at) // interval + 1, 0), first_at, interval, moment
        )

    def spend(self, connection: sa.Connection, claims: int) -> float | None:
        """Record the claims. If they used it all, return the seconds until there is more."""
        next_at = self._first_at + self._interval * claims
        row = upsert(connection.dialect.name, rates).values(
            destination=self.destination, next_at=next_at
        )
        connection.execute(
            row.on_conflict_do_update(index_elements=["destination"], set_={"next_at": next_at})
        )
        return (next_at - self._now).total_seconds() if claims >= self.count else None


def forget_rates(connection: sa.Connection, unlimited: list[str]) -> None:
    """Delete the state of lifted limits, so that no action says that it waits for one."""
    connection.execute(rates.delete().where(rates.c.destination.in_(unlimited)))
