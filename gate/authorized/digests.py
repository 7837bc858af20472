"""Filling in the `why_digest` of a decision that came without one, unless what it meant is unclear.

Each function reads the action first, so that no reason which comes later is pinned.
"""

from dataclasses import replace

from gate.access.quorum import person
from gate.authorized.reader import Reader
from gate.review.shown import Shown
from gate.review.withdrawals import unseen_withdrawal, warning
from outbox.errors import NotAllowed
from outbox.model.action import Action
from outbox.model.states import CHANGES_REQUESTED
from outbox.store.queries.actions import get_actions, list_events, times_held


def for_approval(reader: Reader, shown: Shown) -> Shown:
    """Pin the present reason for review. Refuse if they may have seen an earlier one."""
    [action] = get_actions(reader.connection, [shown.id])
    if action.state == "approved":  # It may be withdrawn before the vote is cast.
        return _as_it_is(shown, action)
    if (action.state, action.revision) != ("pending", shown.revision) or not action.review:
        return shown
    if undone := unseen_withdrawal(reader.connection, action, reader.principal.name):
        raise _look_again(warning(shown.id, undone.by, undone.note))
    if times_held(reader.connection, action) > 1:
        raise _look_again(f"action {shown.id} has a new reason for review ({action.review.why})")
    return _as_it_is(shown, action)


def for_withdrawing_a_request(reader: Reader, shown: Shown) -> Shown:
    """Pin the present request for changes. Refuse if they may mean an earlier one."""
    [action] = get_actions(reader.connection, [shown.id])
    asked = [
        event.by
        for event in list_events(reader.connection, shown.id)
        if (event.type, event.revision) == (CHANGES_REQUESTED, shown.revision)
    ]
    is_unclear = len(asked) > 1 and person(asked[-1]) != person(reader.principal.name)
    if is_unclear and action.changes_requested:
        raise _look_again(
            f"changes to action {shown.id} were asked for more than once, last by {asked[-1]}"
        )
    return _as_it_is(shown, action)


def _as_it_is(shown: Shown, action: Action) -> Shown:
    return replace(shown, why_digest=action.review.why_digest if action.review else "")


def _look_again(why: str) -> NotAllowed:
    return NotAllowed(f"{why}; look again, and send its `review.why_digest`")
