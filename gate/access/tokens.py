"""What lets a program in: revocable tokens, each for one reviewer or one agent."""

import secrets
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, Literal, Self

import sqlalchemy as sa
from pydantic import model_validator

from gate.access.principal import Principal, check_agent_name
from gate.access.quorum import person
from gate.access.sessions import (
    HAS_ACCESS,
    as_principal,
    hashed,
    new_secret,
    reviewer_named,
    with_covers,
)
from outbox.errors import NotAllowed, NotFound
from outbox.model.actor import Actor
from outbox.model.record import Record
from outbox.store.actions.operations_log import record_operation
from outbox.store.schema.tables import reviewers, tokens
from outbox.store.sql.dialect import now, read_clock
from outbox.text.durations import PositiveDuration
from outbox.text.validation import Model, Name, storable

# So that a person, or a scanner for leaked secrets, knows one on sight.
_PREFIX = "outbox_"

_WITH_HOLDERS = sa.select(tokens, *reviewers.c["name", "roles", "tenants"]).outerjoin(reviewers)


class TokenRequest(Model):
    reviewer: Name | None = None
    agent: Name | None = None
    tenant: Name | None = None
    all_tenants: bool = False
    expires_in: PositiveDuration | None = None

    @model_validator(mode="after")
    def _one_holder(self) -> Self:
        if bool(self.reviewer) == bool(self.agent):
            raise ValueError("a token is for either a reviewer or an agent")
        if self.all_tenants and (self.tenant or self.reviewer):
            raise ValueError("only an agent's token without a tenant can have all tenants")
        return self


@dataclass(frozen=True, slots=True, kw_only=True)
class Token(Record):
    """A token's record, without its secret."""

    id: str
    type: Literal["reviewer", "agent"]
    name: str
    tenant: str | None
    all_tenants: bool  # of an agent's; a reviewer's has the reviewer's
    created_at: datetime
    by: str
    expires_at: datetime | None


def create_token(connection: sa.Connection, by: Actor, wanted: TokenRequest) -> tuple[Token, str]:
    """Create a token, and return it with its secret, which is stored nowhere."""
    check_agent_name(wanted.agent)
    holder = reviewer_named(connection, wanted.reviewer) if wanted.reviewer else None
    if holder and wanted.tenant and not holder.has_tenant(wanted.tenant):
        raise NotAllowed(f"{holder.name} doesn't review for the tenant {wanted.tenant!r}")
    id, moment = secrets.token_hex(6), read_clock(connection)
    secret = f"{_PREFIX}{id}_{new_secret()}"
    connection.execute(
        tokens.insert().values(
            id=id,
            digest=hashed(secret),
            person=holder and person(holder.name),
            agent=wanted.agent,
            tenant=wanted.tenant,
            all_tenants=wanted.all_tenants,
            created_by=by.name,
            expires_at=wanted.expires_in and moment + wanted.expires_in,
        )
    )
    token = _token_with_id(connection, id)
    _record(connection, by, "token_created", token)
    return token, secret


def list_tokens(connection: sa.Connection) -> list[Token]:
    return list(map(_token, connection.execute(_WITH_HOLDERS.order_by(tokens.c.created_at))))


def revoke_token(connection: sa.Connection, by: Actor, id_or_secret: str) -> Token:
    id = id_or_secret.strip().removeprefix(_PREFIX).partition("_")[0]
    token = _token_with_id(connection, storable(id))
    connection.execute(tokens.delete().where(tokens.c.id == token.id))
    _record(connection, by, "token_revoked", token)
    return token


def token_holder(connection: sa.Connection, secret: str) -> Principal | None:
    """Return whom a valid token acts for. A reviewer's has only their present rights."""
    is_fresh = tokens.c.expires_at.is_(None) | (tokens.c.expires_at > now())
    query = _WITH_HOLDERS.where(tokens.c.digest == hashed(secret), is_fresh, HAS_ACCESS)
    row = connection.execute(query).first()
    if not (row and (row.agent or row.name)):
        return None
    if row.agent:
        agent = Principal.agent(row.agent, row.tenant)
        return replace(agent, tenants=None) if row.all_tenants else agent
    holder = with_covers(connection, as_principal(row))
    if row.tenant is None:
        return holder
    return replace(holder, tenants=(row.tenant,)) if holder.has_tenant(row.tenant) else None


def _token_with_id(connection: sa.Connection, id: str) -> Token:
    if row := connection.execute(_WITH_HOLDERS.where(tokens.c.id == id)).first():
        return _token(row)
    # What was typed may be a secret, so it isn't quoted.
    raise NotFound("no token has that id; `outbox token list` shows them")


def _token(row: Any) -> Token:
    return Token(
        id=row.id,
        type="agent" if row.agent else "reviewer",
        name=row.agent or row.name,
        tenant=row.tenant,
        all_tenants=row.all_tenants,
        created_at=row.created_at,
        by=row.created_by,
        expires_at=row.expires_at,
    )


def _record(connection: sa.Connection, by: Actor, what: str, token: Token) -> None:
    holder = {token.type: token.name, "tenant": token.tenant, "all_tenants": token.all_tenants}
    record_operation(connection, by, what, id=token.id, **holder)
