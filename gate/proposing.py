"""Proposals from an agent that has a token, and so may touch no action but its own."""

from collections.abc import Sequence

import sqlalchemy as sa

from gate.principal import Forbidden, Principal
from gate.redaction import visible_ids
from outbox.action import Action
from outbox.errors import InvalidInput, KeyConflict
from outbox.operations import Operations
from outbox.proposal import Proposal
from outbox.store.dialect import take_named_lock
from outbox.store.rows import id_for_key


class KeyTaken(KeyConflict):
    """It doesn't say by which action, or whether the payload was the same."""

    def __init__(self, key: str) -> None:
        super().__init__(key, "")

    def __str__(self) -> str:
        return f"key {self.key!r} is taken; a different intent needs a different key"


def propose(
    connection: sa.Connection, agent: Principal, proposals: Sequence[Proposal], max_bytes: int
) -> list[Action]:
    """One by one, so that each can follow those before it. Roll back after an error."""
    client = Operations(agent=agent.name, tenant=agent.only_tenant, max_payload_bytes=max_bytes)
    if len(proposals) > 1:
        take_named_lock(connection, "batch")  # Two with the same keys in another order deadlock.
    proposed = []
    for proposal in proposals:
        tenant = proposal.tenant or agent.only_tenant
        if not agent.has_tenant(tenant):
            raise Forbidden(
                f"this token can't propose for the tenant {tenant!r}; "
                "that takes one made with its --tenant, or with --all-tenants"
            )
        after = tuple(_own_action(connection, agent, name, tenant) for name in proposal.after)
        submission = client.check(proposal.model_copy(update={"after": after}))
        try:
            [action] = client.enqueue(connection, [submission])
        except KeyConflict:
            raise KeyTaken(proposal.key) from None
        if not agent.may_see(action.tenant, action.agent):
            raise KeyTaken(proposal.key)
        proposed.append(action)
    return proposed


def _own_action(connection: sa.Connection, agent: Principal, name: str, tenant: str | None) -> str:
    for id in (name, id_for_key(connection, name, tenant)):
        if id and visible_ids(connection, agent, [id]):
            return id
    raise InvalidInput(f"after: {name!r} is neither the id nor the key of an action of yours")
