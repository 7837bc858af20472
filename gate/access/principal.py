"""Somebody whose identity the inbox has checked, and what they may see."""

from dataclasses import dataclass
from typing import Literal, Self

import sqlalchemy as sa

from outbox.errors import NotAllowed
from outbox.model.actor import Actor
from outbox.store.schema.notices import NOTICE_AGENT
from outbox.store.schema.tables import NO_TENANT, actions

OPERATOR = "operator"
VIEWER = "viewer"


class Forbidden(NotAllowed):
    """Whoever asks lacks the role for it."""


def check_agent_name(name: str | None) -> None:
    """Refuse the notices' name: an agent with it could read them, and they quote all actions."""
    if name == NOTICE_AGENT:
        raise Forbidden(f"the name {name!r} belongs to the notices; give the agent another")


@dataclass(frozen=True, slots=True)
class Principal:
    name: str
    type: Literal["reviewer", "agent"]
    roles: tuple[str, ...] = ()
    # None: all of them, and actions that have none. `NO_TENANT` stands for those alone.
    tenants: tuple[str, ...] | None = None

    def __post_init__(self) -> None:
        if self.type == "agent":
            check_agent_name(self.name)

    @classmethod
    def agent(cls, name: str, tenant: str | None) -> Self:
        """Make an agent for one tenant. Without one, it reaches only actions that have none."""
        return cls(name, "agent", tenants=(tenant or NO_TENANT,))

    @property
    def is_operator(self) -> bool:
        return self.type == "reviewer" and OPERATOR in self.roles and not self.is_viewer

    @property
    def is_viewer(self) -> bool:
        """Whether they may only read. No other role outweighs this one."""
        return VIEWER in self.roles

    @property
    def may_export(self) -> bool:
        """Whether they may take the whole audit record of their tenants away."""
        return self.is_viewer or self.is_operator

    def require_more_than_viewer(self) -> None:
        if self.is_viewer:
            raise Forbidden(f"{self.name} has the role {VIEWER!r}, and so can change nothing")

    @property
    def actor(self) -> Actor:
        return Actor(type=self.type, name=self.name)

    @property
    def only_tenant(self) -> str | None:
        return (self.tenants[0] or None) if self.tenants and len(self.tenants) == 1 else None

    def may_see(self, tenant: str | None, agent: str) -> bool:
        """Whether they may see the actions that this agent proposes for this tenant."""
        return self.has_tenant(tenant) and (self.type == "reviewer" or agent == self.name)

    def has_tenant(self, tenant: str | None) -> bool:
        return self.tenants is None or (tenant or NO_TENANT) in self.tenants

    def conditions(self) -> list[sa.ColumnElement[bool]]:
        """Return `may_see` as SQL conditions on `actions`."""
        conditions = [] if self.type == "reviewer" else [actions.c.agent == self.name]
        if self.tenants is not None:
            conditions.append(actions.c.tenant.in_(self.tenants))
        return conditions
