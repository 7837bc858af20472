"""Which destinations, pauses and relays concern somebody who is limited to tenants."""

from collections.abc import Collection, Iterable
from dataclasses import replace

import sqlalchemy as sa

from gate.access.principal import Principal
from gate.admin.brake import covered_by
from outbox.store.actions.pauses import ANY, Pause, Scope, list_pauses, pauses_on_tenants
from outbox.store.queries.relays import RelayRecord
from outbox.store.schema.relay import traffic
from outbox.store.schema.tables import actions
from outbox.store.sql.dialect import among, one_of

_PENDING_LOOKED_AT = 1000


def their_pauses(connection: sa.Connection, principal: Principal) -> list[Pause]:
    """List the pauses on their tenants, on everything, and on what their tenants use."""
    if (tenants := principal.tenants) is None:
        return list_pauses(connection)
    return [
        pause
        for pause in pauses_on_tenants(connection, tenants)
        if pause.scope.tenant != ANY
        or pause.scope == Scope()
        or _reaches(connection, pause.scope, tenants)
    ]


def destinations_used(connection: sa.Connection, tenants: Collection[str]) -> set[str]:
    """List the destinations that these tenants' actions were lately sent to."""
    query = sa.select(traffic.c.destination).where(among(traffic.c.tenant, list(tenants)))
    return set(connection.scalars(query.distinct()))


def narrowed(relays: Iterable[RelayRecord], destinations: Collection[str]) -> list[RelayRecord]:
    """Return the relays as if they had no destinations but these."""
    return [
        replace(
            relay,
            destinations=tuple(name for name in relay.destinations if name in destinations),
            receivers={},
        )
        for relay in relays
    ]


def _reaches(connection: sa.Connection, scope: Scope, tenants: Collection[str]) -> bool:
    if scope.agent == ANY and scope.destination in destinations_used(connection, tenants):
        return True
    theirs = sa.select(actions.c.id).where(actions.c.tenant.in_(tenants))
    # Every page asks this, and the queue for review can be long. No pause holds those yet.
    pending = theirs.where(one_of(actions.c.state, "pending")).limit(_PENDING_LOOKED_AT)
    on_their_way = one_of(actions.c.state, "proposed", "approved", "sending")
    covered = sa.select(actions.c.id).where(*covered_by(scope))
    either = (
        covered.where(on_their_way, actions.c.tenant.in_(tenants)).exists(),
        covered.where(actions.c.id.in_(pending.correlate(None))).exists(),
    )
    return bool(connection.scalar(sa.select(sa.or_(*either))))
