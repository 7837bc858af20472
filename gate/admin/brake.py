"""The brake: pausing and resuming claims."""

from collections.abc import Collection
from difflib import get_close_matches

import sqlalchemy as sa

from outbox.errors import InvalidInput
from outbox.model.actor import Actor
from outbox.model.states import QUEUED
from outbox.store.actions.operations_log import record_operation
from outbox.store.actions.parking import unpark
from outbox.store.actions.pauses import ANY, Pause, Scope, pauses_on_tenants
from outbox.store.queries.relays import destinations_known
from outbox.store.schema.tables import actions, pauses
from outbox.store.sql.dialect import now, one_of, take_named_lock, upsert
from outbox.text.validation import Model, Name, suggestion, validate

BRAKE_LOCK = "brake"


class _Names(Model):
    destination: Name | None = None
    agent: Name | None = None
    tenant: Name | None = None


def checked_scope(**names: str | None) -> Scope:
    scope = Scope(**validate(_Names, names).model_dump(exclude_none=True))
    if scope.agent and scope.tenant:
        raise InvalidInput("a pause covers an agent or a tenant, not both")
    return scope


def require_known(connection: sa.Connection, scope: Scope, configured: Collection[str]) -> None:
    """Refuse an unknown destination, since a pause on a misspelt name would stop nothing."""
    name = scope.destination
    if name and name not in configured and name not in destinations_known(connection):
        raise InvalidInput(f"no destination is named {name!r}; {suggestion(name, configured)}")


def count_covered(connection: sa.Connection, scope: Scope) -> int:
    covered = [actions.c[what] == name for what, name in scope.as_dict().items() if name != ANY]
    query = sa.select(sa.func.count()).where(one_of(actions.c.state, *QUEUED), *covered)
    return connection.execute(query).scalar_one()


def near_miss(connection: sa.Connection, scope: Scope) -> str | None:
    """Warn if no unsent action has the agent or tenant. It may be new, so that's no error."""
    what = "agent" if scope.agent else "tenant"
    if not (name := getattr(scope, what)):
        return None
    query = sa.select(actions.c[what]).where(one_of(actions.c.state, *QUEUED)).distinct()
    known = list(filter(None, connection.scalars(query)))
    if name in known:
        return None
    nearest = "".join(f"; did you mean {match!r}?" for match in get_close_matches(name, known, n=1))
    return f"no unsent action has the {what} {name!r}{nearest}"


def outwait_claims(connection: sa.Connection) -> None:
    """Wait for the claims under way. Later ones will see what this transaction writes."""
    take_named_lock(connection, BRAKE_LOCK)


def record_pause(connection: sa.Connection, actor: Actor, scope: Scope, reason: str | None) -> None:
    row = scope.as_dict() | {"is_breaker": False, "paused_by": actor.name, "reason": reason}
    insert = upsert(connection.dialect.name, pauses).values(row).on_conflict_do_nothing()
    if connection.execute(insert.returning(pauses.c.since)).first():
        record_operation(connection, actor, "paused", **scope.as_dict(), reason=reason)


def resume(connection: sa.Connection, actor: Actor, scope: Scope) -> bool:
    """Lift the pause with exactly this scope, and have its circuit breaker probe at once.

    Closing the breaker would send a whole batch into what may still be an outage, and into doubt.
    So that is done only if no action is left to probe with.
    """
    ended, lifted = has_scope(scope), 0
    if count_covered(connection, scope):
        probe = pauses.update().where(ended, pauses.c.is_breaker).values(probe_at=now())
        lifted = connection.execute(probe).rowcount
        ended &= ~pauses.c.is_breaker
    lifted += connection.execute(pauses.delete().where(ended)).rowcount
    if lifted:
        if scope.agent or scope.tenant:
            unpark(connection, scope)
        record_operation(connection, actor, "resumed", **scope.as_dict())
    return bool(lifted)


def has_scope(scope: Scope) -> sa.ColumnElement[bool]:
    return sa.and_(*(pauses.c[what] == name for what, name in scope.as_dict().items()))


def pauses_for_claiming(connection: sa.Connection, tenants: Collection[str] = ()) -> list[Pause]:
    """Read the pauses on these tenants, and keep new ones out until this transaction ends."""
    take_named_lock(connection, BRAKE_LOCK, shared=True)
    return pauses_on_tenants(connection, tenants)
