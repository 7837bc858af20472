"""Putting a policy in force, with a second look at what is unsent."""

from collections import Counter
from dataclasses import dataclass

from gate.policy import versions
from gate.policy.tools import known_tools
from gate.review.decider import Decider
from gate.triage.backlog import Revisit
from outbox.model.actor import Actor
from outbox.model.record import Record
from outbox.store.connections.engines import reading, writing


@dataclass(frozen=True, slots=True, kw_only=True)
class AppliedPolicy(Record):
    """What putting a policy in force came to."""

    version: int
    is_new: bool
    moved: dict[str, int]  # how many unsent actions it moved to each state


def apply_policy(decider: Decider, by: Actor) -> AppliedPolicy:
    with reading(decider.engine) as connection:
        policy = versions.policy_from(decider.config, known_tools(decider.config, connection))
    with writing(decider.engine) as connection:
        before = versions.stored_policy(connection)
        version = versions.put_in_force(connection, policy, by)
    revisit, moved = Revisit(decider.triage), Counter[str]()
    while not revisit.is_done:
        with writing(decider.engine) as connection:
            changes = revisit.next_batch(connection).changes
        moved.update(change.to for change in changes if change.to != change.row.state)
    is_new = before is None or before.version != version
    return AppliedPolicy(version=version, is_new=is_new, moved=dict(moved))
