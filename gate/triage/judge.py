"""Judging actions under the policy in force: approve, reject, or hold for people."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import sqlalchemy as sa

from gate.policy.evaluation import Policy
from gate.policy.predicates import Predicates
from gate.policy.versions import NEWEST, stored_policy, version_in_force
from gate.triage import followers
from gate.triage.candidates import Candidate, Intake
from gate.triage.unchecked import wait_for_earlier
from gate.triage.verdicts import POLICY
from gate.triage.weighing import weigh
from outbox.config.loader import Config
from outbox.model.policy import PolicyText
from outbox.model.states import INVALID_PAYLOAD
from outbox.payloads.base import Payload
from outbox.store.actions.batch_limits import while_there_is_time
from outbox.store.actions.follow_ups import leave_news
from outbox.store.actions.rows import ActionRow
from outbox.store.actions.transitions import Change, apply


@dataclass(slots=True)
class Judged:
    changes: list[Change]
    is_complete: bool  # If not, ask again about the rest, in a new transaction.
    payloads: dict[str, Payload] = field(default_factory=dict)  # as the rules saw them, by id


class Triage:
    def __init__(self, config: Config) -> None:
        self._predicates = Predicates(config.database)
        self._policy = Policy(PolicyText())
        self._intake = Intake(config)

    def close(self) -> None:
        self._predicates.close()

    def policy(self, connection: sa.Connection) -> Policy:
        """Return the policy in force, and keep it in force until this transaction ends."""
        return self.policy_at(connection, version_in_force(connection))

    def newest_policy(self, connection: sa.Connection) -> Policy:
        """Return the policy in force without a lock, for a reader that decides nothing by it."""
        return self.policy_at(connection, connection.scalar(NEWEST) or 0)

    def policy_at(self, connection: sa.Connection, version: int) -> Policy:
        policy = self._policy
        if version != policy.version and (stored := stored_policy(connection, version)):
            policy = self._policy = Policy(stored.text, version)
        return policy

    def judge(self, connection: sa.Connection, rows: Sequence[ActionRow]) -> Judged:
        """Judge these locked actions. Those that are past triage get a second look."""
        if not rows:
            return Judged([], is_complete=True)
        judged = self.verdicts(connection, self.policy(connection), rows)
        self.record(connection, judged.changes)
        return judged

    def verdicts(
        self, connection: sa.Connection, policy: Policy, rows: Sequence[ActionRow]
    ) -> Judged:
        """Work out the changes. Totals count them already, so this transaction must write them."""
        looked_at = [
            self._intake.look_at(connection, row, policy) for row in while_there_is_time(rows)
        ]
        changes = [one for one in looked_at if isinstance(one, Change)]
        candidates = [one for one in looked_at if isinstance(one, Candidate)]
        changes += wait_for_earlier(connection, [one.row for one in candidates], rows)
        settled = {change.row.id for change in changes}
        candidates = [one for one in candidates if one.row.id not in settled]
        verdicts = weigh(connection, policy, candidates, self._predicates, self._intake)
        changes += [change for change in verdicts if change]
        is_complete = len(looked_at) == len(rows) and len(verdicts) == len(candidates)
        return Judged(changes, is_complete, {one.row.id: one.payload for one in candidates})

    def record(self, connection: sa.Connection, changes: Sequence[Change]) -> None:
        apply(connection, POLICY, changes)
        leave_news(connection, [one.row.id for one in changes if one.code == INVALID_PAYLOAD])
        self.hold_followers(connection, followers.revised(changes))

    def hold_followers(self, connection: sa.Connection, parents: list[str]) -> None:
        followers.hold_followers(
            connection, parents, lambda rows: self.judge(connection, rows).changes
        )

    def set_aside(self, row: ActionRow, problem: str) -> Change | None:
        return self._intake.set_aside(row, problem)
