"""Putting a policy in force, with a second look at what is unsent."""

from collections import Counter
from dataclasses import dataclass

import sqlalchemy as sa

from gate.backlog import Revisit
from gate.deciding import Decider
from gate.policy import versions
from outbox.actor import Actor
from outbox.config import Config
from outbox.store.engines import writing


@dataclass(frozen=True, slots=True, kw_only=True)
class Applied:
    """What putting a policy in force came to."""

    version: int
    is_new: bool
    moved: dict[str, int]  # how many unsent actions it moved to each state


def apply_policy(config: Config, engine: sa.Engine, decider: Decider, by: Actor) -> Applied:
    policy = versions.policy_from(config)
    with writing(engine) as connection:
        before = versions.stored_policy(connection)
        version = versions.put_in_force(connection, policy, by)
    revisit, moved = Revisit(decider.triage), Counter[str]()
    while not revisit.is_done:
        with writing(engine) as connection:
            changes = revisit.next_batch(connection).changes
        moved.update(change.to for change in changes if change.to != change.row.state)
    is_new = before is None or before.version != version
    return Applied(version=version, is_new=is_new, moved=dict(moved))
