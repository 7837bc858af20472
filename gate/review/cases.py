"""Whether a decision covers a whole case."""

from collections.abc import Sequence

import sqlalchemy as sa

from gate.access.quorum import person
from gate.review.bulk import BulkVerb, states_open_to
from outbox.errors import NotAllowed
from outbox.model.actor import Actor
from outbox.store.actions.terms import read_votes
from outbox.store.schema.tables import actions
from outbox.store.sql.dialect import among, one_of


def require_whole_case(
    connection: sa.Connection, case: str, ids: Sequence[str], verb: BulkVerb, by: Actor
) -> None:
    """Refuse a decision that leaves out part of the case, within these actions' tenants."""
    row = actions.c
    given = connection.execute(sa.select(row.id, row.case, row.tenant).where(among(row.id, ids)))
    tenants = set()
    for action in given:
        if action.case != case:
            raise NotAllowed(f"action {action.id} isn't part of the case {case!r}")
        tenants.add(action.tenant)
    left_out = sa.select(row.id, row.votes).where(
        row.case == case,
        among(row.tenant, list(tenants)),
        one_of(row.state, *states_open_to(verb)),
        ~among(row.id, ids),
    )
    for id, votes in connection.execute(left_out).all():
        has_voted = any(person(vote.by) == person(by.name) for vote in read_votes(votes))
        if not (verb == "approve" and has_voted):
            raise NotAllowed(f"a case is decided whole, and action {id} is left out; look again")
