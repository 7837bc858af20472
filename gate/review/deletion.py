"""Who may delete. It erases the evidence, so it takes as much as approving does."""

import sqlalchemy as sa

from gate.access.principal import OPERATOR, Forbidden, Principal
from gate.review import verbs
from gate.review.decider import DELETE, Decider, Revisions, Verb
from outbox.model.actor import Actor
from outbox.store.actions.in_batches import each_row
from outbox.store.actions.rows import ActionRow
from outbox.store.actions.terms import ANYONE, Terms
from outbox.store.connections.engines import reading


def roles_lacking(row: ActionRow, principal: Principal) -> list[str]:
    """Return the roles of which they would need one to delete it. Empty if they may."""
    terms = Terms.read(row.terms)
    roles = [role for role in terms.needs if role != ANYONE]
    stand_ins = terms.stand_ins(row.now).values()
    if any({*each} <= {*principal.roles} for each in stand_ins):
        return []
    # The rules never judged it, or let nobody approve it.
    is_closed = row.terms is None or (row.state == "rejected" and row.decided_by_type == "policy")
    if not (roles or is_closed) or {*roles, OPERATOR} & {*principal.roles}:
        return []
    return list(dict.fromkeys([*roles, OPERATOR]))


def delete_as(decider: Decider, principal: Principal, seen: Revisions) -> Verb:
    """Make the decision that deletes these actions, as far as this person's roles allow."""
    if principal.is_operator:
        return DELETE

    def check(connection: sa.Connection, row: ActionRow, by: Actor, reason: str | None) -> None:
        if roles := roles_lacking(row, principal):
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
