"""What a person must approve by its id, since a filter would approve it unread."""

import sqlalchemy as sa

from gate.access.quorum import person
from gate.policy.evaluation import Policy
from gate.policy.memory import catch_up
from gate.policy.strangers import strangers_now
from gate.review.withdrawals import was_withdrawn
from gate.triage.review_reasons import TWIN
from outbox.errors import NotAllowed
from outbox.model.actor import Actor
from outbox.store.actions.rows import ActionRow
from outbox.store.actions.terms import Terms


def refuse_in_passing(connection: sa.Connection, policy: Policy, row: ActionRow, by: Actor) -> None:
    terms = Terms.read(row.terms)
    while not catch_up(connection, policy):
        pass  # Each try learns some more.
    if strangers := strangers_now(connection, policy, [row]):  # An approval would make them known.
        why = f"goes to a stranger ({strangers[row.id]})"
    elif TWIN in terms.concerns:
        why = f"may be a duplicate ({terms.why_held})"
    elif was_withdrawn(terms) and person(row.decided_by or "") != person(by.name):
        why = "had an approval that somebody took back"
    else:
        return
    raise NotAllowed(f"action {row.id} {why}; look at it, and approve it by its id")
