"""A lane judging its own proposals, so that those which can go at once are read and written once.

The triage worker takes whatever a lane leaves, so a lane can decline at any time.
"""

import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import sqlalchemy as sa

from gate.access.standing import may_be_standing
from gate.policy.evaluation import Policy
from gate.triage.backlog import proposals_among
from gate.triage.judge import Triage
from outbox.payloads.base import Payload
from outbox.payloads.tool_call import ToolCall
from outbox.store.actions.rows import ActionRow, due_time
from outbox.store.actions.transitions import Change
from relay.delivery.due_actions import Slots
from relay.delivery.preconditions import Preconditions

# A lane looks this far past the oldest proposal, so that it never reads another lane's backlog.
_REACH = 1000
# The triage worker has this long to find the proposal that made a turn fail.
_SECONDS_AFTER_A_FAILURE = 5
# A lane is quick if it makes this many claims in this time.
_QUICK_CLAIMS, _QUICK_SECONDS = 250, 0.5


@dataclass(frozen=True, slots=True)
class Approval:
    """The policy's approval of a proposal, which the claim that follows it is to write."""

    change: Change
    row: ActionRow  # as the approval leaves it
    payload: Payload


class FreshProposals:
    def __init__(self, destination: str, triage: Triage) -> None:
        self._destination = destination
        self._triage = triage
        self._declines_until = 0.0
        self._finds_enough = False
        self._claimed_at: deque[float] = deque(maxlen=_QUICK_CLAIMS)

    @property
    def keeps_up(self) -> bool:
        """Whether the lane is sending quickly, and can find its next actions by itself."""
        times = self._claimed_at
        is_quick = len(times) == _QUICK_CLAIMS and time.monotonic() - times[0] < _QUICK_SECONDS
        return is_quick and self._finds_enough

    def note_claims(self, count: int) -> None:
        self._claimed_at.extend([time.monotonic()] * count)

    def within_reach(self, given: Preconditions, policy: Policy) -> range:
        """Return the positions at which this turn may judge proposals, which may be none.

        Pauses are left to the pick, and users' predicates are too slow to hold a turn up for.
        """
        oldest, declines = given.oldest_proposal, time.monotonic() < self._declines_until
        may_judge = not (declines or given.any_pause or policy.predicates)
        self._finds_enough = may_judge and not (oldest is None and given.next_tenant is None)
        return range(oldest, oldest + _REACH) if oldest and may_judge else range(0)

    def approve(
        self, connection: sa.Connection, policy: Policy, positions: range, slots: Slots
    ) -> tuple[list[Approval], bool]:
        """Judge a proposal for each free slot, and write every verdict but the ones returned.

        Those have a slot and can go now. Also say whether any other was approved.
        """
        rows = proposals_among(connection, positions, self._destination, slots.wanted)
        self._finds_enough = len(rows) == slots.wanted
        if not rows:
            return [], False
        judged = self._triage.verdicts(connection, policy, rows)
        going, staying = [], []
        for change in judged.changes:
            row = change.row_after() if change.event == "approved" else None
            if row and _can_go_at_once(row) and slots.take(row.tenant):
                going.append(Approval(change, row, judged.payloads[row.id]))
            else:
                staying.append(change)
        self._triage.record(connection, staying)
        return going, any(change.event == "approved" for change in staying)

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Leave the proposals alone for a while if the block fails, since one may be the cause."""
        try:
            yield
        except Exception:
            self._declines_until = time.monotonic() + _SECONDS_AFTER_A_FAILURE
            self._finds_enough = False
            raise


def _can_go_at_once(row: ActionRow) -> bool:
    """Whether it is due, and its claim depends on no row but its own."""
    depends = row.after or row.ordering_key or row.kind == ToolCall.kind or may_be_standing(row)
    return due_time(row) <= row.now and not (depends or row.parked)
