"""Reopening an action that was stopped or sent back, when a new call has its business key."""

from collections.abc import Sequence

import sqlalchemy as sa

from outbox.adapters.core.conversation import Conversation, Sent
from outbox.adapters.core.returns import numbered_key
from outbox.model.action import Action
from outbox.model.states import QUEUED
from outbox.store.actions.rows import ActionRow, awaits_changes, id_for_key, lock, read
from outbox.store.proposals.cancellations import REOPENABLE
from outbox.store.proposals.enqueue import was_reopened_as
from outbox.store.proposals.operations import Operations
from outbox.store.proposals.submission import Submission
from outbox.store.queries.actions import as_action
from outbox.store.schema.tables import dependencies, keys

# A new revision can't change these, and rules, erasure and the order of sending rely on them.
_FIXED = ("destination", "on_behalf_of", "labels", "not_before")


def try_reopening(
    connection: sa.Connection,
    operations: Operations,
    submission: Submission,
    conversation: Conversation | None,
) -> str | None:
    """Reopen the key's stopped action with this submission, if it may be. Return its id if so."""
    proposal = submission.proposal
    id = id_for_key(connection, proposal.key, proposal.tenant)
    if not id or (conversation and conversation.may_replay(id)):
        return None
    # First without a lock, which an ordinary repeat has no need to wait for.
    for rows_of in (read, lock):
        [row] = rows_of(connection, [id])
        if not _can_replace(connection, submission, row, operations.agent):
            return None
    _reopen(connection, operations, submission)
    return id


def try_revising(
    connection: sa.Connection,
    operations: Operations,
    submissions: Sequence[Submission],
    conversation: Conversation | None,
) -> list[Sent]:
    """Revise those of an earlier call's actions that reviewers asked to have changed, if any."""
    first = submissions[0].proposal
    found = (id_for_key(connection, one.proposal.key, one.proposal.tenant) for one in submissions)
    ids = list(dict.fromkeys(filter(None, found)))
    if len(ids) < len(submissions) or not any(map(awaits_changes, read(connection, ids))):
        return []
    # A list's keys go by position, so a shorter list may have moved its members.
    if id_for_key(connection, numbered_key(first.key, len(ids) + 1), first.tenant):
        return []
    # With a list, the same arguments may rightly come again, to revise a follower in its turn.
    if len(ids) == 1 and conversation and conversation.may_replay(ids[0]):
        return []
    pairs = list(zip(submissions, lock(connection, ids), strict=True))
    if not (revised := _to_revise(connection, pairs, operations.agent)):
        return []
    for submission, row in pairs:
        if row.id in revised:
            _reopen(connection, operations, submission)
    return [
        Sent(row.id, None, True, submission.digest if row.id in revised else row.submission)
        for submission, row in pairs
    ]


def _to_revise(
    connection: sa.Connection, pairs: Sequence[tuple[Submission, ActionRow]], agent: str
) -> set[str]:
    """Return the ids to revise, or none if the call changes what nobody will look at again."""
    revised: set[str] = set()
    to_be_reviewed: set[str] = set()
    for submission, row in pairs:
        action = as_action(connection, row, None)
        if row.agent != agent or not _fits(connection, submission, action):
            return set()
        if awaits_changes(row) and _is_new(connection, submission, row.id):
            revised.add(row.id)
            to_be_reviewed.add(row.id)
        elif row.state in QUEUED and not to_be_reviewed.isdisjoint(action.after):
            to_be_reviewed.add(row.id)
        elif submission.digest != row.submission:
            return set()
    return revised


def _reopen(connection: sa.Connection, operations: Operations, submission: Submission) -> None:
    proposal = submission.proposal
    again = {name: getattr(proposal, name) for name in ("payload", "reason", "expires_in")}
    operations.reopen(connection, proposal.key, proposal.tenant, again)


def _can_replace(
    connection: sa.Connection, submission: Submission, row: ActionRow, agent: str
) -> bool:
    return (
        row.state in REOPENABLE
        and not row.erased
        and row.agent == agent
        and _stands_alone(connection, row)
        and _is_new(connection, submission, row.id)
        and _fits(connection, submission, as_action(connection, row, None))
    )


def _stands_alone(connection: sa.Connection, row: ActionRow) -> bool:
    """Whether the action is no part of a list, and has no follower.

    A list's keys go by position, so the new payload may be one that was sent as its second.
    And a follower would stay cancelled, or else be sent after a payload it wasn't written for.
    """
    is_followed = sa.select(sa.exists().where(dependencies.c.parent_id == row.id))
    second = id_for_key(connection, numbered_key(row.key, 2), row.tenant)
    return not second and not connection.scalar(is_followed)


def _is_new(connection: sa.Connection, submission: Submission, id: str) -> bool:
    first = connection.scalar(
        sa.select(keys.c.submission).filter_by(tenant=submission.key[0], key=submission.key[1])
    )
    return submission.digest != first and not was_reopened_as(connection, id, submission.digest)


def _fits(connection: sa.Connection, submission: Submission, action: Action) -> bool:
    """Whether all that a reopening keeps is as this call gives it, except for the `case`."""
    proposal = submission.proposal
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
