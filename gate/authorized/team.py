"""What one reviewer may do about their colleagues: assign actions, and give roles for a time."""

from collections.abc import Collection, Mapping
from datetime import date

import sqlalchemy as sa

from gate.access import assignments, covers
from gate.access.principal import OPERATOR, VIEWER, Forbidden, Principal
from gate.access.quorum import person
from gate.access.reviewers import (
    Reviewer,
    can_work_on,
    find_reviewer,
    is_within,
    list_reviewers,
    reviewer_from,
)
from gate.access.sessions import HAS_ACCESS
from gate.authorized.gate import AuthorizedGate
from gate.policy.versions import stored_policy
from outbox.errors import InvalidInput, NotAllowed
from outbox.store.connections.engines import writing
from outbox.store.schema.tables import actions, reviewers
from outbox.store.sql.dialect import among
from outbox.text.validation import suggestion


def assignable(connection: sa.Connection, tenants: Collection[str]) -> list[Reviewer]:
    """List the people who can work on actions of all these tenants."""
    rows = connection.execute(sa.select(reviewers).where(HAS_ACCESS).order_by(reviewers.c.person))
    people = map(reviewer_from, rows)
    return [one for one in people if all(can_work_on(one, tenant) for tenant in tenants)]


def assign(gate: AuthorizedGate, seen: Mapping[str, str | None], to: str | None) -> None:
    """Assign these actions, or with None free them. `seen` has the assignees that were shown."""
    gate.require_reviewer()
    gate.principal.require_more_than_viewer()
    with writing(gate.engine) as connection:
        gate.reader(connection).require_visible(list(seen))
        if to is not None:
            theirs = sa.select(actions.c.tenant).where(among(actions.c.id, list(seen)))
            able = assignable(connection, set(connection.scalars(theirs)))
            to = _among(able, to, "who can work on this").name
        assignments.assign(connection, gate.principal.actor, seen, to)


def managed_by(connection: sa.Connection, operator: Principal) -> list[Reviewer]:
    """List the reviewers whose tenants are all the operator's own."""
    return [one for one in list_reviewers(connection) if is_within(one, operator.tenants)]


def is_lasting_operator(connection: sa.Connection, principal: Principal) -> bool:
    """Whether the role is their own. One who only covers could pass it on beyond its end."""
    known = find_reviewer(connection, principal.name)
    return principal.is_operator and known is not None and OPERATOR in known.roles


def roles_to_give(connection: sa.Connection) -> list[str]:
    policy = stored_policy(connection)
    in_rules = {role for rule in (policy.text.rules if policy else ()) for role in rule.roles}
    held = {role for one in list_reviewers(connection) for role in one.roles}
    return [*sorted((in_rules | held) - {OPERATOR, VIEWER}), OPERATOR]


def give_cover(gate: AuthorizedGate, name: str, role: str, last_day: date) -> None:
    with writing(gate.engine) as connection:
        reviewer = _managed(connection, gate, name)
        if person(name) == person(gate.principal.name):
            raise Forbidden("nobody can give themselves a role; ask another operator")
        if VIEWER in reviewer.roles:
            raise NotAllowed(f"{reviewer.name} is a viewer, who changes nothing in any role")
        if role not in (known := roles_to_give(connection)):
            raise InvalidInput(f"no rule asks for {role[:80]!r}; {suggestion(role, known)}")
        covers.give_cover(connection, gate.principal.actor, reviewer, role, last_day)


def take_back_cover(gate: AuthorizedGate, name: str, role: str) -> None:
    with writing(gate.engine) as connection:
        reviewer = _managed(connection, gate, name)
        covers.take_back_cover(connection, gate.principal.actor, reviewer, role)


def _managed(connection: sa.Connection, gate: AuthorizedGate, name: str) -> Reviewer:
    gate.require_operator()
    if not is_lasting_operator(connection, gate.principal):
        raise Forbidden("somebody who is an operator only for a time can't give or take roles")
    return _among(managed_by(connection, gate.principal), name, "within your tenants")


def _among(people: list[Reviewer], name: str, which: str) -> Reviewer:
    """Find somebody. The refusal is the same for a stranger and for another tenant's reviewer."""
    for one in people:
        if person(one.name) == person(name):
            return one
    raise NotAllowed(f"no reviewer {which} is named {name[:80]!r}")
