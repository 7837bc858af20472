"""What a policy's known lists would have held at each moment of a replay."""

from datetime import datetime

import sqlalchemy as sa

from gate.policy.evaluation import Policy, Reading
from gate.policy.history import Revision
from gate.policy.known import Checklist, mark_of
from gate.policy.memory import ADDED, REMOVED
from gate.policy.replay_memory import ReplayMemory
from outbox.store.schema.tables import NO_TENANT, known_lists, known_values, revisions

_IS_REPLAYED = sa.exists().where(
    revisions.c.action_id == known_values.c.action_id, revisions.c.payload.is_not(None)
)
_STORED = sa.select(*known_values.c["list", "source", "at"], _IS_REPLAYED.label("is_replayed"))
_STORED = _STORED.where(known_values.c.mark == sa.bindparam("mark"))


class PastLists:
    """What the replay has taught, with what only the database can tell.

    That is what operators added and removed, and the lessons of actions whose content has gone.
    """

    def __init__(
        self, policy: Policy, memory: ReplayMemory, connection: sa.Connection | None
    ) -> None:
        self._memory = memory
        self._connection = connection
        self._stored_as: dict[Checklist, str] = {}
        if connection and policy.checklists:
            stored = {row.name: row.definition for row in connection.execute(known_lists.select())}
            dropped = {stored[name]: name for name in stored if name not in policy.text.known}
            for one in policy.checklists:
                if name := one.name if one.name in stored else dropped.get(one.definition):
                    self._stored_as[one] = name

    def learn(self, revision: Revision, reading: Reading) -> None:
        if approved_at := revision.approved_at:
            for checklist, value in reading.lessons:
                mark = checklist.name + _mark(revision, value)
                self._memory.learn(mark, approved_at, revision.action.updated_at)

    def knows(self, revision: Revision, checklist: Checklist, value: str) -> bool:
        mark, name = _mark(revision, value), self._stored_as.get(checklist)
        vouched: list[datetime | None] = [self._memory.approval(checklist.name + mark, revision.at)]
        removed_at: list[datetime] = []
        for row in self._connection.execute(_STORED, {"mark": mark}) if self._connection else ():
            # An action from a file has no id, and comes after all that is stored.
            if revision.action.id and (row.at > revision.at or row.is_replayed):
                continue
            if row.source == REMOVED and name in (row.list, None):
                removed_at.append(row.at)
            elif row.list == name and row.source in (ADDED, checklist.definition):
                vouched.append(row.at)
        latest = max(filter(None, vouched), default=None)
        if latest is None or any(at >= latest for at in removed_at):
            return False
        return not checklist.expires_in or revision.at - latest < checklist.expires_in


def _mark(revision: Revision, value: str) -> str:
    return mark_of(revision.action.tenant or NO_TENANT, value)
