"""One call's transaction: the business write and its actions commit together, or neither does."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from outbox.adapters.core.conversation import Conversation, Sent, match_of
from outbox.adapters.core.reopen import try_reopening, try_revising
from outbox.adapters.core.returns import with_keys_for_payloads
from outbox.client.tenants import check_within
from outbox.errors import ConfigError, OutboxError
from outbox.store.actions.rows import read
from outbox.store.actions.vouching import vouch_for
from outbox.store.proposals.forgotten_actions import follow_originals, show_beside, suspect
from outbox.store.proposals.operations import Operations
from outbox.store.proposals.submission import Submission


class PartlyRepeated(OutboxError):
    """A call proposed both earlier actions and new ones, so its write can neither stand nor go."""

    def __init__(self, earlier: Sequence[str]) -> None:
        super().__init__(earlier)
        self.earlier = earlier


@dataclass(frozen=True, slots=True)
class Proposed:
    sent: Sequence[Sent]
    is_repeat: bool  # of another call


class CallTransaction:
    def __init__(
        self,
        connection: sa.Connection,
        operations: Operations,
        conversation: Conversation | None,
        without_conversation: str,
        *,
        reopens: bool,
    ) -> None:
        """`without_conversation` is the error for an action that then has no key."""
        self._connection, self._operations = connection, operations
        self._conversation, self._without_conversation = conversation, without_conversation
        self._reopens = reopens
        self._orphans: dict[str, bool] = {}

    def once(self, work: Callable[[], list[dict[str, Any]]]) -> Proposed:
        """Call `work`, which writes and returns the proposals, and keep that only if it is new."""
        conversation, sent = self._conversation, []
        if conversation:
            if recorded := conversation.recorded():
                vouch_for(self._connection, [one.action_id for one in recorded])
                return Proposed(recorded, is_repeat=False)
            self._orphans = conversation.orphans()
            sent = conversation.with_same_arguments(self._adoptable())
        if not sent:
            with self._connection.begin_nested() as savepoint:
                sent = self._enqueue(work())
                if earlier := [item.action_id for item in sent if not item.is_new]:
                    if len(earlier) < len(sent):
                        raise PartlyRepeated(earlier)
                    savepoint.rollback()
        if conversation:
            conversation.record(sent)
        return Proposed(sent, is_repeat=not sent[0].is_new)

    def _adoptable(self) -> list[str]:
        return [id for id, can_be_adopted in self._orphans.items() if can_be_adopted]

    def _enqueue(self, proposals: list[dict[str, Any]]) -> list[Sent]:
        submissions: list[Submission] = []
        matches: list[str | None] = []
        for number, given in enumerate(proposals, start=1):
            after = with_keys_for_payloads(given.get("after"), submissions)
            has_key = given["key"] is not None
            key = given["key"] if has_key else self._require_conversation().key(number)
            submission = self._operations.check(given | {"key": key, "after": after})
            if tenant := self._operations.tenant:
                check_within(self._connection, submission.proposal, tenant)
            follow_originals(self._connection, submission)
            matches.append(None if has_key else self._adopt(submission))
            submissions.append(submission)
        if self._reopens and (
            revised := try_revising(
                self._connection, self._operations, submissions, self._conversation
            )
        ):
            return revised
        if self._reopens and len(submissions) == 1:
            [only] = submissions
            if id := try_reopening(self._connection, self._operations, only, self._conversation):
                return [Sent(id, None, is_new=True, submission=only.digest)]
        suspects = [
            submission for submission, match in zip(submissions, matches, strict=True) if match
        ]
        for submission in suspects:
            suspect(submission, list(self._orphans))
        self._operations.enqueue(self._connection, submissions)
        for submission in suspects:
            if submission.created:
                show_beside(self._connection, submission.id, list(self._orphans))
        # A key can be given twice.
        new = {submission.id for submission in submissions if submission.created}
        return [
            Sent(submission.id, match, submission.id in new, submission.digest)
            for submission, match in zip(submissions, matches, strict=True)
        ]

    def _adopt(self, submission: Submission) -> str:
        """Give a submission the key of an orphan that matches exactly. Return its `match`."""
        match = match_of(submission.digest, submission.proposal.tenant)
        if id := self._require_conversation().first_match(self._adoptable(), match):
            [orphan] = read(self._connection, [id])
            submission.proposal = submission.proposal.model_copy(update={"key": orphan.key})
            del self._orphans[id]
        return match

    def _require_conversation(self) -> Conversation:
        if self._conversation is None:
            raise ConfigError(self._without_conversation)
        return self._conversation
