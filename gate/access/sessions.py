"""What lets a browser in: one-time links, and the sessions that they open."""

import hashlib
import secrets
from dataclasses import replace
from datetime import timedelta
from typing import Any, Literal

import sqlalchemy as sa

from gate.access.principal import Forbidden, Principal
from gate.access.quorum import person
from gate.access.reviewers import Reviewer, no_such_reviewer, reviewer_from
from outbox.model.actor import Actor
from outbox.store.actions.operations_log import record_operation
from outbox.store.schema.tables import covers, operations, passes, reviewers
from outbox.store.sql.dialect import now, read_clock
from outbox.text.validation import storable

Purpose = Literal["link", "session"]

# True of a reviewer whom an operator added, or whose last sign-in still vouches for them.
HAS_ACCESS = reviewers.c.vouched_until.is_(None) | (reviewers.c.vouched_until > now())


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def hashed(secret: str) -> str:
    """Hash a secret for storage. With 256 random bits, it needs no salt or slow hash."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def principal_of(reviewer: Reviewer) -> Principal:
    return Principal(reviewer.name, "reviewer", reviewer.roles, reviewer.tenants)


def as_principal(row: Any) -> Principal:
    """Build a principal from a row of `reviewers`."""
    return principal_of(reviewer_from(row))


def with_covers(connection: sa.Connection, reviewer: Principal) -> Principal:
    """Add the roles that they hold for a time."""
    theirs = sa.select(covers.c.role).filter_by(person=person(reviewer.name))
    lent = connection.scalars(theirs.where(covers.c.ends_at > now()).order_by(covers.c.role))
    return replace(reviewer, roles=tuple(dict.fromkeys((*reviewer.roles, *lent))))


def reviewer_named(connection: sa.Connection, name: str) -> Principal:
    """Find a reviewer by name, and refuse one whose access has lapsed."""
    query = sa.select(reviewers, HAS_ACCESS.label("has_access"))
    if row := connection.execute(query.filter_by(person=person(storable(name)))).first():
        if not row.has_access:
            raise Forbidden(
                f"the access of {row.name} has lapsed; signing in to the inbox renews it"
            )
        return with_covers(connection, as_principal(row))
    raise no_such_reviewer(connection, name)


def make_link(connection: sa.Connection, by: Actor, name: str, lasts: timedelta) -> str:
    """Make a one-time sign-in link, and return its secret, which is stored nowhere."""
    reviewer = reviewer_named(connection, name)
    record_operation(connection, by, "link_made", name=reviewer.name)
    return _issue(connection, "link", reviewer, lasts)


def has_let_anybody_in(connection: sa.Connection) -> bool:
    ever = sa.exists().where(operations.c.type.in_(["link_made", "signed_in"]))
    return bool(connection.scalar(sa.select(ever)))


def link_url(address: str, secret: str) -> str:
    # A browser never sends what follows the #, so no log holds it and no link preview spends it.
    return f"{address}/sign-in#{secret}"


def spend_link(connection: sa.Connection, secret: str) -> Principal | None:
    spent = passes.delete().where(_is_valid("link", secret)).returning(passes.c.person)
    holder = connection.scalar(spent)
    row = connection.execute(
        sa.select(reviewers).filter_by(person=holder).where(HAS_ACCESS)
    ).first()
    return as_principal(row) if row else None


def open_session(connection: sa.Connection, reviewer: Principal, lasts: timedelta, how: str) -> str:
    record_operation(connection, reviewer.actor, "signed_in", how=how)
    return _issue(connection, "session", reviewer, lasts)


def session_holder(connection: sa.Connection, secret: str) -> Principal | None:
    """Return the session's reviewer with their present roles and tenants, if it is valid."""
    query = sa.select(reviewers).join(passes).where(_is_valid("session", secret), HAS_ACCESS)
    row = connection.execute(query).first()
    return as_principal(row) if row else None


def close_session(connection: sa.Connection, secret: str) -> None:
    connection.execute(passes.delete().where(_is_valid("session", secret)))


def _issue(
    connection: sa.Connection, purpose: Purpose, reviewer: Principal, lasts: timedelta
) -> str:
    secret, moment = new_secret(), read_clock(connection)
    connection.execute(passes.delete().where(passes.c.expires_at <= moment))
    holder = {"person": person(reviewer.name), "expires_at": moment + lasts}
    connection.execute(passes.insert().values(digest=hashed(secret), purpose=purpose, **holder))
    return secret


def _is_valid(purpose: Purpose, secret: str) -> sa.ColumnElement[bool]:
    row = passes.c
    return (row.digest == hashed(secret)) & (row.purpose == purpose) & (row.expires_at > now())
