"""Leaving to other relays what they can send as approved, as during a rolling deploy."""

import sqlalchemy as sa

from outbox.plugins.destinations import Destinations
from outbox.store.queries.relays import receivers_served


class OtherRelays:
    """The receivers of one destination that this relay lacks, and a running one has."""

    def __init__(self, name: str, destinations: Destinations) -> None:
        self._name = name
        self._destinations = destinations
        self._theirs: frozenset[str] = frozenset()

    def receivers(self, connection: sa.Connection) -> frozenset[str]:
        """Return those met so far that still have a relay. While relays agree, it reads nothing."""
        if self._theirs:
            self._theirs = self._served(connection, self._theirs)
        return self._theirs

    def can_send_to(self, connection: sa.Connection, receiver: str | None) -> bool:
        if receiver and receiver not in self._theirs:
            self._theirs |= self._served(connection, frozenset([receiver]))
        return receiver in self._theirs

    def _served(self, connection: sa.Connection, receivers: frozenset[str]) -> frozenset[str]:
        ours = self._destinations.receivers[self._name]
        others = receivers_served(connection)[self._name] - {ours}
        # We can't work out the receiver that another relay's settings give for a tenant.
        is_open = others and self._destinations[self._name].per_tenant
        return receivers if is_open else receivers & others
