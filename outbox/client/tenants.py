"""Keeping a tool's call within one tenant."""

from collections.abc import Callable
from typing import Any

import sqlalchemy as sa

from outbox.errors import ConfigError, NotFound
from outbox.model.proposal import Proposal
from outbox.store.proposals.operations import Operations
from outbox.store.schema.relay import pruned
from outbox.store.schema.tables import actions
from outbox.store.sql.dialect import among
from outbox.text.validation import validate

TenantOf = Callable[[Any], str]


def for_tenant(
    operations: Operations, tenant_of: TenantOf | None, context: object, tool: str
) -> Operations:
    """Return the box's operations, confined to the tenant of this context."""
    if tenant_of is None:
        return operations
    tenant: object = tenant_of(context)
    if not isinstance(tenant, str):  # Not even None: a missing tenant mustn't become no tenant.
        raise ConfigError(f"{tool}: tenant= must return a name, not {type(tenant).__name__}")
    if operations.tenant not in (None, tenant):
        raise ConfigError(f"{tool}: tenant= returned another tenant than its box has")
    return validate(
        Operations, dict(operations) | {"tenant": tenant}, where=tool, error=ConfigError
    )


def check_within(connection: sa.Connection, proposal: Proposal, tenant: str) -> None:
    if proposal.tenant != tenant:
        raise ConfigError("the tool returned an action for another tenant than that of its call")
    # An answer says how the action stands that this one is waiting for.
    for table in (actions, pruned) if proposal.after else ():
        others = among(table.c.id, proposal.after) & (table.c.tenant != tenant)
        if id := connection.scalar(sa.select(table.c.id).where(others).limit(1)):
            raise NotFound(f"after: no action of this tenant has the id {id!r}")
