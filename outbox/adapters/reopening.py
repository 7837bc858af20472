"""A new call under a business key whose action was stopped, and certainly wasn't sent."""

from collections.abc import Sequence

import sqlalchemy as sa

from outbox.action import Action
from outbox.adapters.conversation import Conversation
from outbox.operations import Operations
from outbox.store.cancelling import REOPENABLE
from outbox.store.dialect import among
from outbox.store.enqueue import was_reopened_as
from outbox.store.flow_tables import pruned
from outbox.store.reading import as_action
from outbox.store.rows import ActionRow, id_for_key, lock, read
from outbox.store.submission import Submission
from outbox.store.tables import keys, revisions

# A new revision can't change these, and rules, erasure and the order of sending rely on them.
_FIXED = ("destination", "on_behalf_of", "labels", "not_before")


def reopen_all(
    connection: sa.Connection,
    operations: Operations,
    submissions: Sequence[Submission],
    conversation: Conversation | None,
) -> list[str]:
    """Reopen the action of each submission and return their ids, or else reopen none."""
    ids = []
    for one in submissions:
        id = id_for_key(connection, one.proposal.key, one.proposal.tenant)
        if not id or id in ids or (conversation and conversation.may_replay(id)):
            return []
        ids.append(id)
    # First without a lock, which an ordinary repeat has no need to wait for.
    for rows_of in (read, lock):
        pairs = zip(submissions, rows_of(connection, ids), strict=True)
        if not all(_can_replace(connection, *pair, operations.agent, ids) for pair in pairs):
            return []
    for proposal in (one.proposal for one in submissions):
        again = {name: getattr(proposal, name) for name in ("payload", "reason", "expires_in")}
        operations.reopen(connection, proposal.key, proposal.tenant, again)
    return ids


def last_reopened_as(connection: sa.Connection, ids: Sequence[str]) -> dict[str, str]:
    """For each that was reopened, its submission's digest.

    Pruning keeps those in no order, so where there were several this equals none of them.
    """
    kept = sa.select(revisions.c.action_id, revisions.c.submission).where(
        among(revisions.c.action_id, ids), revisions.c.submission.is_not(None)
    )
    gone = sa.select(pruned.c.id, pruned.c.submissions).where(
        among(pruned.c.id, ids), pruned.c.submissions.is_not(None)
    )
    queries = kept.order_by(revisions.c.revision), gone
    return {id: digest for query in queries for id, digest in connection.execute(query)}


def _can_replace(
    connection: sa.Connection, one: Submission, row: ActionRow, agent: str, together: list[str]
) -> bool:
    if row.state not in REOPENABLE or row.erased or row.agent != agent:
        return False
    action = as_action(connection, row, None)
    # An unchanged payload comes back only behind a changed one: a new email revives no refund.
    is_wanted = _is_new(connection, one, row.id) or any(id in together for id in action.after)
    return is_wanted and _fits(connection, one, action)


def _is_new(connection: sa.Connection, one: Submission, id: str) -> bool:
    first = connection.scalar(
        sa.select(keys.c.submission).filter_by(tenant=one.key[0], key=one.key[1])
    )
    return one.digest != first and not was_reopened_as(connection, id, one.digest)


def _fits(connection: sa.Connection, one: Submission, action: Action) -> bool:
    """Whether all that a reopening keeps is as this call gives it, except for the `case`."""
    proposal = one.proposal
    parents = {
        name if name in action.after else id_for_key(connection, name, proposal.tenant)
        for name in proposal.after
    }
    return (
        all(getattr(proposal, name) == getattr(action, name) for name in _FIXED)
        and set(proposal.about) == set(action.about)
        and parents == set(action.after)
        and proposal.ordering_key in (None, action.ordering_key)
    )
