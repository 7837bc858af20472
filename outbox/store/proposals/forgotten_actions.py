"""Actions that a model's context doesn't know of, and calls that may repeat them.

Runs and the adapters each find out in their own way what a context knows. The rest is here.
"""

from collections.abc import Collection, Sequence

import sqlalchemy as sa

from outbox.store.actions.rows import lock
from outbox.store.proposals.cancellations import REOPENABLE, others_cancelled
from outbox.store.proposals.submission import Submission
from outbox.store.queries.duplicates import originals
from outbox.store.schema.tables import actions, lookalikes
from outbox.store.sql.batches import insert_rows
from outbox.store.sql.dialect import among, one_of

_MOST_NAMED = 5


def orphans_among(
    connection: sa.Connection, proposed: Collection[str], unknown: Collection[str], agent: str
) -> dict[str, bool]:
    """Return the unknown actions that a person stopped, or that were or may be sent, by age.

    Each comes with whether an exact match can adopt it.
    """
    if not unknown:
        return {}
    original = originals(connection, proposed)
    known = {original[id] for id in original.keys() - set(unknown)}
    query = sa.select(actions.c.id, actions.c.state).where(
        among(actions.c.id, [id for id in unknown if original[id] not in known]),
        ~one_of(actions.c.state, "cancelled", "expired")  # An operator may retry a failed one.
        | others_cancelled(actions.c.id, actions.c.revision, agent),
    )
    found = connection.execute(query.order_by(actions.c.position))
    return {id: state not in REOPENABLE for id, state in found}


def suspect(submission: Submission, orphans: Sequence[str]) -> None:
    """Require review of a submission that may repeat these orphans. Call before `enqueue`."""
    if orphans:
        named = " or ".join(orphans[:_MOST_NAMED])
        submission.review_required = f"it may repeat action {named}, which its agent forgot"


def show_beside(connection: sa.Connection, action_id: str, orphans: Sequence[str]) -> None:
    """Pair an enqueued action with these orphans, so that a reviewer can call it the same."""
    pairs = [{"action_id": action_id, "earlier_id": id} for id in orphans]
    insert_rows(connection, lookalikes, pairs)


def follow_originals(connection: sa.Connection, submission: Submission) -> None:
    """Replace each duplicate in the submission's `after` with the action that took its place."""
    if not (after := submission.proposal.after):
        return
    repeats = sa.select(lookalikes.c.action_id).where(among(lookalikes.c.action_id, after))
    if ids := connection.scalars(repeats.distinct()).all():
        lock(connection, ids)  # So a reviewer's answer comes before we look, or finds this one.
        followed = {"after": tuple(originals(connection, after).values())}
        submission.proposal = submission.proposal.model_copy(update=followed)
