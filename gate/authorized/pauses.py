"""What one reviewer may see of pauses, and what an operator may do about them."""

from collections.abc import Collection

import sqlalchemy as sa

from gate.access.principal import Forbidden
from gate.admin import brake, operations
from gate.authorized.gate import AuthorizedGate
from outbox.store.actions.pauses import ANY, Pause, Scope, list_pauses, pauses_on_tenants
from outbox.store.connections.engines import reading
from outbox.store.schema.relay import traffic
from outbox.store.schema.tables import actions
from outbox.store.sql.dialect import among, one_of

_PENDING_LOOKED_AT = 1000


def near_miss(gate: AuthorizedGate, **names: str | None) -> brake.NearMiss | None:
    """Say if a pause would name an agent or tenant that nothing has."""
    scope = _own_scope(gate, **names)
    with reading(gate.engine) as connection:
        # Those who are limited can name only their own tenants, and must learn of no others.
        return None if gate.principal.tenants else brake.near_miss(connection, scope)


def pause(gate: AuthorizedGate, reason: str | None = None, **names: str | None) -> None:
    scope = _own_scope(gate, **names)
    if gate.principal.tenants:  # Or a misspelt name would be answered with everybody's.
        with reading(gate.engine) as connection:
            brake.require_known(connection, scope, gate.config.destinations, suggest=False)
    operations.pause(gate.config, gate.engine, scope, gate.principal.actor, reason)


def resume(gate: AuthorizedGate, **names: str | None) -> None:
    operations.resume(gate.engine, _own_scope(gate, **names), gate.principal.actor)


def their_pauses(gate: AuthorizedGate) -> list[Pause]:
    """List the pauses on their tenants, on everything, and on what their tenants use."""
    gate.require_reviewer()
    with reading(gate.engine) as connection:
        if (tenants := gate.principal.tenants) is None:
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


def _own_scope(gate: AuthorizedGate, **names: str | None) -> Scope:
    gate.require_operator()
    scope = brake.checked_scope(**names)
    if not gate.principal.has_tenant(scope.tenant):
        yours = ", ".join(gate.principal.tenants or ())
        raise Forbidden(f"you can pause and resume only one of your own tenants: {yours}")
    return scope


def _reaches(connection: sa.Connection, scope: Scope, tenants: Collection[str]) -> bool:
    if scope.agent == ANY and scope.destination in destinations_used(connection, tenants):
        return True
    theirs = sa.select(actions.c.id).where(actions.c.tenant.in_(tenants))
    # Every page asks this, and the queue for review can be long. No pause holds those yet.
    pending = theirs.where(one_of(actions.c.state, "pending")).limit(_PENDING_LOOKED_AT)
    on_their_way = one_of(actions.c.state, "proposed", "approved", "sending")
    covered = sa.select(actions.c.id).where(*brake.covered_by(scope))
    either = (
        covered.where(on_their_way, actions.c.tenant.in_(tenants)).exists(),
        covered.where(actions.c.id.in_(pending.correlate(None))).exists(),
    )
    return bool(connection.scalar(sa.select(sa.or_(*either))))
