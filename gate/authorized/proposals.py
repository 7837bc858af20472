"""Proposals from an agent that has a token, and so may touch no action but its own."""

from collections.abc import Sequence

import sqlalchemy as sa

from gate.access.principal import Forbidden, Principal
from gate.access.redaction import visible_ids
from outbox.config.loader import Config
from outbox.errors import InvalidInput, KeyConflict, NotAllowed
from outbox.model.action import Action
from outbox.model.proposal import Proposal
from outbox.payloads.encoding import check_value_count, submission_and_likeness
from outbox.payloads.tool_call import ToolCall
from outbox.store.actions.rows import check_revision, id_for_key, lock
from outbox.store.proposals import cancellations, keyless
from outbox.store.proposals.operations import Operations, Reopening
from outbox.store.queries.relays import check_destination
from outbox.store.schema.tables import actions
from outbox.store.sql.dialect import one_of, take_named_lock


class KeyTaken(KeyConflict):
    """A key conflict that doesn't reveal the other action, which may be another agent's."""

    def __init__(self, key: str) -> None:
        super().__init__(key, "")

    def __str__(self) -> str:
        return f"key {self.key!r} is taken; a different intent needs a different key"


def propose(
    connection: sa.Connection, agent: Principal, proposals: Sequence[Proposal], config: Config
) -> list[Action]:
    """Enqueue in order, so that each can follow those before it. Roll back after an error."""
    max_bytes = config.max_payload_bytes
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
        if action.created:
            check_destination(connection, action.destination, config.destinations)
        proposed.append(action)
    if any(action.created for action in proposed):
        _check_undecided(connection, agent, config.settings.max_undecided_actions)
    return proposed


def propose_call(
    connection: sa.Connection, agent: Principal, call: ToolCall, destination: str, config: Config
) -> Action:
    """Put a call that has no key in the agent's line, unless it joins the latest one."""
    max_bytes = config.max_payload_bytes
    client = Operations(agent=agent.name, tenant=agent.only_tenant, max_payload_bytes=max_bytes)
    in_line = {"ordering_key": keyless.line_of(agent.name, destination)}
    action = keyless.propose_call(connection, client, call, destination, in_line)
    if action.created:
        _check_undecided(connection, agent, config.settings.max_undecided_actions)
    return action


def reopen(
    connection: sa.Connection,
    agent: Principal,
    id: str,
    revision: int,
    again: Reopening,
    config: Config,
) -> Action:
    """Make the revision that follows this one. A repeat of the request changes nothing."""
    [row] = lock(connection, [id])
    max_bytes = config.max_payload_bytes
    check_value_count(again.payload, max_bytes)
    client = Operations(agent=agent.name, tenant=row.tenant or None, max_payload_bytes=max_bytes)
    _, likeness = submission_and_likeness(row.destination, again.payload)
    if row.revision > revision and row.submission == likeness:
        return client.get(connection, id)
    check_revision(row, revision)
    cancellations.reopen(connection, agent.actor, id, max_payload_bytes=max_bytes, **dict(again))
    if row.state != "pending":
        _check_undecided(connection, agent, config.settings.max_undecided_actions)
    return client.get(connection, id)


def _check_undecided(connection: sa.Connection, agent: Principal, most: int) -> None:
    """Refuse too many undecided actions. Only the token's own count, not other tenants'."""
    take_named_lock(connection, f"undecided:{agent.name}")  # Or racing requests would all fit.
    undecided = sa.select(actions.c.id).where(
        one_of(actions.c.state, "proposed", "pending"), *agent.conditions()
    )
    if connection.scalar(undecided.offset(most).limit(1)):
        raise NotAllowed(
            f"nothing was proposed: an agent may have {most:,} undecided actions "
            "(max_undecided_actions); try again once some are decided, or cancel some"
        )


def _own_action(connection: sa.Connection, agent: Principal, name: str, tenant: str | None) -> str:
    for id in (name, id_for_key(connection, name, tenant)):
        if id and visible_ids(connection, agent, [id]):
            return id
    raise InvalidInput(f"after: {name!r} is neither the id nor the key of an action of yours")
