"""Who may delete. It erases the evidence, so it takes as much as approving does."""

from collections.abc import Sequence

import sqlalchemy as sa

from gate.access.principal import OPERATOR, Forbidden, Principal
from gate.policy.versions import stored_policy
from gate.review import verbs
from gate.review.decider import DELETE, Decider, Verb
from gate.review.shown import Revisions
from outbox.model.actor import Actor
from outbox.store.actions.in_batches import each_row
from outbox.store.actions.rows import ActionRow
from outbox.store.actions.terms import Terms
from outbox.store.connections.engines import reading
from outbox.store.schema.tables import events, revisions
from outbox.store.sql.dialect import among

# For each revision that not everybody may delete: the roles besides `operator` that may.
Demands = Sequence[Sequence[str]]


def roles_lacking(row: ActionRow, principal: Principal, earlier: Demands) -> list[str]:
    """Return the roles of which they would need one to delete it. Empty if they may."""
    terms = Terms.read(row.terms)
    roles = terms.roles
    held = {*principal.roles}
    held |= {role for (role, _), each in terms.stand_ins(row.now).items() if each <= held}
    # The rules never judged it, or let nobody approve it.
    is_closed = row.terms is None or (row.state == "rejected" and row.decided_by_type == "policy")
    demands = [roles, *earlier] if roles or is_closed else earlier
    unmet = [demand for demand in demands if held.isdisjoint(demand)]
    if not unmet or OPERATOR in principal.roles:
        return []
    enough = [role for role in unmet[0] if all(role in demand for demand in unmet)]
    return list(dict.fromkeys([*enough, OPERATOR]))


def earlier_demands(connection: sa.Connection, rows: Sequence[ActionRow]) -> dict[str, Demands]:
    """Say, by id, what it takes to delete the earlier revisions, which are erased with the last.

    A new revision clears the terms, so this reads the verdicts in the events.
    """
    current = {row.id: row.revision for row in rows if row.revision > 1}
    if not current:
        return {}
    e, r = events.c, revisions.c
    is_verdict = sa.and_(
        e.action_id == r.action_id,
        e.revision == r.revision,
        e.actor_type == "policy",
        e.policy_version.is_not(None),
    )
    query = sa.select(r.action_id, r.revision, e.to_state, e.code, e.policy_version)
    query = query.outerjoin_from(revisions, events, is_verdict)
    query = query.where(among(r.action_id, list(current)), r.payload.is_not(None))
    verdicts = [one for one in connection.execute(query) if one.revision < current[one.action_id]]
    versions = {one.policy_version for one in verdicts} - {None}
    policies = {version: stored_policy(connection, version) for version in versions}
    demands: dict[str, list[list[str]]] = {}
    for one in verdicts:
        policy = policies.get(one.policy_version)
        if policy is None or one.to_state == "rejected":
            demands.setdefault(one.action_id, []).append([])
            continue
        # The code is the titles of the rules that matched, joined by commas.
        matched = [rule for rule in policy.text.rules if f", {rule.title}, " in f", {one.code}, "]
        if roles := [rule.role for rule in matched if rule.role]:
            demands.setdefault(one.action_id, []).append(roles)
    return dict(demands)


def delete_as(decider: Decider, principal: Principal, seen: Revisions) -> Verb:
    """Make the decision that deletes these actions, as far as this person's roles allow."""
    if principal.is_operator:
        return DELETE

    def check(connection: sa.Connection, row: ActionRow, by: Actor, reason: str | None) -> None:
        earlier = earlier_demands(connection, [row]).get(row.id, ())
        if roles := roles_lacking(row, principal, earlier):
            raise Forbidden(
                f"only somebody in {' or '.join(roles)} can delete action {row.id}, "
                f"which {by.name} isn't"
            )

    with reading(decider.engine) as connection:
        rows = each_row(connection, list(seen))
        unjudged = {row.id: seen[row.id] for row in rows if row.state == "proposed"}
    if unjudged:
        # Only rehearsed, since a verdict that committed could send what is about to be deleted.
        rehearsed = Verb(check, needs_verdict=True)
        for trial in decider.try_each(rehearsed, unjudged, principal.actor, None):
            trial.allowed()

    def delete(connection: sa.Connection, row: ActionRow, by: Actor, reason: str | None) -> None:
        if not (row.state == "proposed" and row.id in unjudged):
            check(connection, row, by, reason)
        verbs.delete(connection, row, by, reason)

    return Verb(delete, last_first=DELETE.last_first)
