"""How the outbox stands, as far as one reviewer may see."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from gate.authorized.gate import AuthorizedGate
from gate.authorized.pauses import destinations_used, their_pauses
from outbox.model.states import STATES
from outbox.store.actions.pauses import Pause
from outbox.store.connections.engines import reading
from outbox.store.queries.counts import StateCount, state_counts
from outbox.store.queries.relays import RelayRecord, known_relays
from outbox.store.schema.tables import IS_NOTICE, actions
from outbox.store.sql.dialect import one_of

# A notice is nobody's work, until it needs attention.
_COUNTS = ~IS_NOTICE | one_of(actions.c.state, "unknown", "reversed", "failed")


@dataclass(frozen=True, slots=True)
class Status:
    counts: list[StateCount]
    pauses: list[Pause]  # circuit breakers too
    relays: list[RelayRecord]


def read_status(gate: AuthorizedGate) -> Status:
    pauses = their_pauses(gate)
    with reading(gate.engine) as connection:
        found = state_counts(connection, STATES, _COUNTS, *gate.principal.conditions())
        relays = known_relays(connection)
        if (tenants := gate.principal.tenants) is not None:
            used = destinations_used(connection, tenants)
            relays = _narrowed(relays, used | {group.destination for group in found})
        return Status(found, pauses, relays)


def _narrowed(relays: Iterable[RelayRecord], destinations: Collection[str]) -> list[RelayRecord]:
    """Return the relays as if they had no destinations but these."""
    return [
        replace(
            relay,
            destinations=tuple(name for name in relay.destinations if name in destinations),
            receivers={},
        )
        for relay in relays
    ]
