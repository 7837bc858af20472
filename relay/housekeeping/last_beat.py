"""Noticing that a failover lost commits, by looking for the relay's last heartbeat after it.

Only a confirmed commit of our own proves a loss. What a relay merely saw may never have been
confirmed to anybody, and a failover that loses no commit may still drop that.
"""

from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from outbox.model.actor import Actor
from outbox.store.connections.restore_detection import read_lineage, record_loss
from outbox.store.queries.relays import REMEMBER_RELAYS
from outbox.store.schema.tables import operations, relays
from outbox.store.sql.dialect import now, one_of
from relay.housekeeping.recovery import lock_recovery


class Beat(NamedTuple):
    timeline: str | None  # None on SQLite, and where PostgreSQL won't tell
    at: datetime


class LastBeat:
    def __init__(self, relay: Actor) -> None:
        self._relay = relay
        self.confirmed: Beat | None = None

    def check(self, connection: sa.Connection) -> str | None:
        """Stop all relays if we are on a new timeline that lacks the beat. Return the timeline."""
        place = read_lineage(connection).present if connection.dialect.name != "sqlite" else None
        timeline, beat = place.timeline if place else None, self.confirmed
        if timeline and beat and beat.timeline not in (None, timeline):
            lock_recovery(connection)
            if self.confirmed is beat and self._is_lost(connection, beat):
                record_loss(connection)
            else:  # The next beat overwrites it by another server's clock.
                self.confirmed = None
        return timeline

    def _is_lost(self, connection: sa.Connection, beat: Beat) -> bool:
        is_kept = sa.exists().where(relays.c.name == self._relay.name, relays.c.seen_at >= beat.at)
        may_be_deleted = now() > beat.at + REMEMBER_RELAYS
        is_dealt_with = sa.exists().where(
            one_of(operations.c.type, "recovery_began", "move_accepted"),
            one_of(operations.c.actor_type, "operator"),
            operations.c.at > beat.at,
        )
        return not connection.scalar(sa.select(is_kept | may_be_deleted | is_dealt_with))
