"""The brake: pausing and resuming claims."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from difflib import get_close_matches

import sqlalchemy as sa

from gate.access.quorum import person
from outbox.errors import InvalidInput
from outbox.model.actor import Actor
from outbox.model.states import QUEUED
from outbox.store.actions.operations_log import record_operation
from outbox.store.actions.parking import unpark
from outbox.store.actions.pauses import ANY, Pause, Scope, pauses_on_tenants
from outbox.store.queries.relays import destinations_known
from outbox.store.schema.notices import IS_NOTICE, NOTICE_AGENT
from outbox.store.schema.tables import actions, pauses
from outbox.store.sql.dialect import now, one_of, take_named_lock, upsert
from outbox.text.validation import Model, Name, suggestion, validate

BRAKE_LOCK = "brake"
_RECENT, _MOST_SUGGESTED = 1000, 3


class _Names(Model):
    destination: Name | None = None
    agent: Name | None = None
    tenant: Name | None = None


def checked_scope(**names: str | None) -> Scope:
    scope = Scope(**validate(_Names, names).model_dump(exclude_none=True))
    if scope.agent and scope.tenant:
        raise InvalidInput("a pause covers an agent or a tenant, not both")
    return scope


def require_known(
    connection: sa.Connection, scope: Scope, configured: Collection[str], *, suggest: bool = True
) -> None:
    """Refuse an unknown destination, since a pause on a misspelt name would stop nothing."""
    name = scope.destination
    if name and name not in configured and name not in destinations_known(connection):
        hint = f"; {suggestion(name, configured)}" if suggest else ""
        raise InvalidInput(f"no destination is named {name!r}{hint}")


def covered_by(scope: Scope) -> list[sa.ColumnElement[bool]]:
    """Return the conditions on the actions that a pause with this scope is about."""
    named = [actions.c[what] == name for what, name in scope.named()]
    return [*named, ~IS_NOTICE] if scope.spares_notices else named


def count_covered(connection: sa.Connection, scope: Scope, *among: sa.ColumnElement[bool]) -> int:
    query = sa.select(sa.func.count()).where(one_of(actions.c.state, *QUEUED))
    return connection.execute(query.where(*covered_by(scope), *among)).scalar_one()


@dataclass(frozen=True, slots=True)
class NearMiss:
    """A pause on an agent or tenant that nothing has. It may be new, so that's no error."""

    asked: Scope
    likely: list[Scope]

    def __str__(self) -> str:
        others = " or ".join(f"the {whom(scope)}" for scope in self.likely)
        hint = f"; did you mean {others}?" if others else ""
        return f"no unsent or recent action has the {whom(self.asked)}{hint}"


def whom(scope: Scope) -> str:
    """Name the agent or tenant, and say which it is."""
    return str(replace(scope, destination=ANY))


def near_miss(connection: sa.Connection, scope: Scope) -> NearMiss | None:
    """Look for the scope's agent or tenant, and failing that for those with names like it."""
    if not (name := scope.agent or scope.tenant) or scope.agent == NOTICE_AGENT:
        return None
    names = sa.select(actions.c.agent, actions.c.tenant)
    # The latest too, since a flood that is sent as fast as it comes leaves nothing waiting.
    latest = names.order_by(actions.c.position.desc()).limit(_RECENT).subquery().select()
    unsent = names.where(one_of(actions.c.state, *QUEUED))
    known = {
        Scope(scope.destination, **{what: value})
        for row in connection.execute(sa.union(latest, unsent)).mappings()
        for what, value in row.items()
        if value
    }
    if scope in known:
        return None
    spellings = {one: person(one.agent or one.tenant) for one in sorted(known, key=str)}
    closest = get_close_matches(person(name), set(spellings.values()), n=_MOST_SUGGESTED)
    return NearMiss(scope, [one for near in closest for one in spellings if spellings[one] == near])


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
