"""A reviewer's word that a rejection says nothing about the actions that resemble it."""

import sqlalchemy as sa

from gate.access.quorum import has_a_say, person
from gate.access.reviewers import approvers
from gate.triage.likeness import forget_likeness
from gate.triage.review_reasons import LIKE
from outbox.errors import NotAllowed
from outbox.model.action import Vote
from outbox.model.actor import Actor
from outbox.store.actions.in_batches import batches
from outbox.store.actions.rows import ActionRow, awaits_changes, has_expired, lock
from outbox.store.actions.terms import Terms
from outbox.store.actions.transitions import Change, apply, back_to_triage
from outbox.store.connections.engines import writing
from outbox.store.schema.tables import actions
from outbox.store.sql.dialect import one_of
from outbox.text.validation import check_reason

_EVENT = "likeness_cleared"


def clear_likeness(engine: sa.Engine, rejected: str, by: Actor, reason: str | None) -> int:
    """Clear it, and return how many actions that it alone held go back to triage."""
    reason = check_reason(reason)
    with writing(engine) as connection:
        [row] = lock(connection, [rejected])
        if row.state == "pending" and (like := Terms.read(row.terms).like):
            raise NotAllowed(f"name the rejected action, {like}, and not one that is like it")
        if why := why_not(connection, row, by):
            raise NotAllowed(why)
        was_remembered = forget_likeness(connection, row)
        freed = _judge_again(connection, row, by)
        if not (was_remembered or freed):
            raise NotAllowed(
                f"action {row.id} has no likeness to clear: "
                "no person rejected it, or it holds only its very payload"
            )
        apply(connection, by, [Change(row, _EVENT, row.state, note=reason)])
    return freed


def why_not(connection: sa.Connection, row: ActionRow, by: Actor) -> str | None:
    """Say why this person couldn't have approved the rejected action, if so."""
    terms = Terms.read(row.terms)
    [voter] = approvers(connection, row, [Vote(by=by.name, by_type=by.type, at=row.now)])
    if voter.is_interested:
        return f"{by.name} asked for action {row.id} or edited it, so can't clear its likeness"
    if not has_a_say(terms.needs, voter.roles, terms.stand_ins(row.updated_at)):
        roles = " or ".join(terms.roles)
        return f"only somebody in {roles} can clear the likeness to action {row.id}"
    return None


def _judge_again(connection: sa.Connection, rejected: ActionRow, by: Actor) -> int:
    concern, count = LIKE + rejected.id, 0
    held = sa.select(actions.c.id).where(
        one_of(actions.c.state, "pending"),
        actions.c.tenant == rejected.tenant,
        actions.c.terms.contains(concern),
    )
    for batch in batches(connection, connection.scalars(held).all()):
        changes = [
            back_to_triage(row, _EVENT)
            for row in lock(connection, batch)
            if row.state == "pending"
            and Terms.read(row.terms).concerns == (concern,)
            and row.payload != rejected.payload
            and not (awaits_changes(row) or has_expired(row))
            # Or clearing would be a way to approve one's own action alone.
            and person(by.name) not in (person(row.on_behalf_of or ""), person(row.editor or ""))
        ]
        apply(connection, by, changes)
        count += len(changes)
    return count
