"""One line of a run's journal."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import IntEnum
from typing import Any, Literal

from outbox.model.actor import ActorType

RunState = Literal[
    "running", "parked", "finished", "failed", "escalated", "rolling_back", "rolled_back", "pruned"
]

EntryType = Literal[
    # Steps. `began` is the intent of one whose effect can't commit with its entry.
    "began",
    "done",
    "sent",
    "remembered",
    "waited",
    "committed",
    "checkpoint",
    "failed",
    # The run as a whole.
    "started",
    "resumed",
    "parked",
    "finished",
    "recovery",
    "restored",
    "rollback_began",
    "rollback_refused",
    "rollback_failed",
    "rolled_back",
    # What became of an effect. `compensating` proposes the action that is to undo it.
    "compensating",
    "stopped",
    "undone",
    "too_late",
    "conflict",
]


class Tier(IntEnum):
    NONE = 0
    FILES = 1
    DATABASE = 2
    EXTERNAL = 3


@dataclass(slots=True, kw_only=True)
class Entry:
    type: EntryType
    step: str | None = None
    tier: int | None = None
    tool: str | None = None
    digest: str | None = None  # of what a replay of the step must match
    seconds: float | None = None
    action_id: str | None = None
    effect: int | None = None  # the number of the earlier entry whose effect this is about
    state: RunState | None = None  # the run's, if this changes it
    facts: dict[str, Any] = field(default_factory=dict)  # never content, so erasure keeps them
    # Content, as JSON text except for `error`. Long inputs and outputs are stored in chunks.
    inputs: str | None = None
    output: str | None = None
    error: str | None = None
    undo: str | None = None
    # Filled in by the journal.
    number: int = 0
    at: datetime | None = None
    actor: str = ""
    actor_type: ActorType = "agent"
    trace_id: str | None = None
