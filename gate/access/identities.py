"""People whom an OpenID Connect provider or the host application vouches for, as reviewers.

Neither tells us when somebody leaves, so its word holds only for a while after each sign-in.
"""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

import sqlalchemy as sa

from gate.access.principal import Forbidden, Principal
from gate.access.quorum import person
from gate.access.reviewers import Reviewer, reviewer_from, save_reviewer
from gate.access.sessions import HAS_ACCESS, principal_of
from outbox.config.inbox import Group, OidcSettings
from outbox.model.actor import Actor
from outbox.store.actions.operations_log import record_operation
from outbox.store.schema.tables import reviewers
from outbox.store.sql.dialect import now, read_clock, upsert
from outbox.text.validation import validate

_PROVIDER = Actor(type="operator", name="OpenID Connect")
_HOST = Actor(type="operator", name="the application")


@dataclass(frozen=True, slots=True)
class Identity:
    issuer: str
    subject: str  # the one claim that a provider never changes or gives to somebody else
    name: str
    groups: Collection[str]


def admit(
    connection: sa.Connection, who: Identity, settings: OidcSettings, lasts: timedelta
) -> Principal | None:
    """Sign somebody in with the roles of their groups. With no such group, end their access."""
    identity = json.dumps([who.issuer, who.subject])
    known = _known_as(connection, identity)
    groups = [group for name, group in settings.groups.items() if name in who.groups]
    if not groups:
        theirs = reviewers.update().where(reviewers.c.identity == identity, HAS_ACCESS)
        if known and connection.execute(theirs.values(vouched_until=now())).rowcount:
            record_operation(connection, _PROVIDER, "reviewer_lapsed", name=known.name)
        return None
    # They keep their first name here, or a new one would give them a second vote.
    reviewer = _member_of(groups, known.name if known else who.name)
    return _enter(connection, _PROVIDER, identity, reviewer, lasts)


def admit_from_host(connection: sa.Connection, reviewer: Reviewer, lasts: timedelta) -> Principal:
    """Sign in a user of the host, by exact name, so that two of them never share an entry."""
    return _enter(connection, _HOST, json.dumps(["application", reviewer.name]), reviewer, lasts)


def access_ends(connection: sa.Connection) -> dict[str, datetime]:
    """Return, by name, when the access of each reviewer who rests on a sign-in lapses."""
    ends = sa.select(reviewers.c.name, reviewers.c.vouched_until)
    return dict(connection.execute(ends.where(reviewers.c.vouched_until.is_not(None))).all())


def _known_as(connection: sa.Connection, identity: str) -> Reviewer | None:
    row = connection.execute(sa.select(reviewers).where(reviewers.c.identity == identity)).first()
    return reviewer_from(row) if row else None


def _enter(
    connection: sa.Connection, by: Actor, identity: str, reviewer: Reviewer, lasts: timedelta
) -> Principal:
    if not (known := _known_as(connection, identity)):
        entry = {"person": person(reviewer.name), "name": reviewer.name, "roles": "[]"}
        insert = upsert(connection.dialect.name, reviewers).values(identity=identity, **entry)
        connection.execute(insert.on_conflict_do_nothing())
        if not _known_as(connection, identity):
            raise Forbidden(
                f"another reviewer has the name {reviewer.name!r}; "
                "if that entry is out of date, an operator can `outbox reviewer remove` it"
            )
    until = read_clock(connection) + lasts
    connection.execute(reviewers.update().filter_by(identity=identity).values(vouched_until=until))
    if known != reviewer:
        save_reviewer(connection, by, reviewer)
    return principal_of(reviewer)


def _member_of(groups: Sequence[Group], name: str) -> Reviewer:
    """Build a reviewer from their groups, with only the roles that they have in every tenant."""
    tenants = _reach(groups)
    roles = [
        role
        for role in sorted({role for group in groups for role in group.roles})
        if _reach([group for group in groups if role in group.roles]) == tenants
    ]
    return validate(Reviewer, {"name": name, "roles": roles, "tenants": tenants})


def _reach(groups: Sequence[Group]) -> list[str] | None:
    if any(group.tenants is None for group in groups):
        return None
    return sorted({tenant for group in groups for tenant in group.tenants or ()})
