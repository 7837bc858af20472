"""Which daemons are running, by their heartbeats."""

import json
from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta

import sqlalchemy as sa

from outbox.errors import InvalidInput
from outbox.store.schema.tables import relays
from outbox.store.sql.dialect import now
from outbox.text.validation import suggestion

HEARTBEAT = timedelta(seconds=5)
REMEMBER_RELAYS = timedelta(days=7)
_MISSED_BEATS = 4

_ALL = sa.select(relays, now().label("now")).order_by(relays.c.name)
# For PostgreSQL. It needs no column that an earlier release lacks.
RUNNING_RELAYS = sa.select(relays.c.name).where(
    ~relays.c.stopped, relays.c.seen_at > sa.func.now() - HEARTBEAT * _MISSED_BEATS
)


@dataclass(frozen=True, slots=True)
class RelayRecord:
    name: str
    destinations: tuple[str, ...]
    seen_at: datetime
    running: bool
    receivers: Mapping[str, str]  # by destination, as `Destinations.receivers` gives them
    policy_differs: bool  # If so, it judges and sends nothing.

    @property
    def is_at_work(self) -> bool:
        return self.running and not self.policy_differs


def known_relays(connection: sa.Connection) -> list[RelayRecord]:
    """List the relays that are running, or ran lately."""
    return [
        RelayRecord(
            row.name,
            tuple(json.loads(row.destinations)),
            row.seen_at,
            running=not row.stopped and row.now - row.seen_at < HEARTBEAT * _MISSED_BEATS,
            receivers=json.loads(row.receivers),
            policy_differs=row.policy_differs,
        )
        for row in connection.execute(_ALL)
    ]


def destinations_known(connection: sa.Connection) -> set[str]:
    """List the destinations that any relay has, or had lately."""
    return {name for relay in known_relays(connection) for name in relay.destinations}


def check_destination(connection: sa.Connection, name: str, configured: Collection[str]) -> None:
    """Refuse a name that neither the configuration at hand nor any relay has."""
    if name not in configured and name not in (known := destinations_known(connection)):
        hint = suggestion(name, {*configured, *known})
        raise InvalidInput(f"destination: unknown destination {name!r}; {hint}")


def receivers_served(connection: sa.Connection) -> dict[str, set[str]]:
    """For each destination, the receivers that relays at work send to. A deploy can make it two."""
    served = defaultdict(set)
    for relay in known_relays(connection):
        for destination, receiver in relay.receivers.items() if relay.is_at_work else ():
            served[destination].add(receiver)
    return served
