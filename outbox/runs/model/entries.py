"""One line of a run's journal."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import IntEnum
from typing import TYPE_CHECKING, Literal, TypedDict

from outbox.model.actor import ActorType
from outbox.model.states import State

if TYPE_CHECKING:
    from outbox.workspace.capture.location import SavedPlace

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


FailureKind = Literal["TRANSIENT", "PERMANENT", "UNCLEAR"]
Remedy = Literal["RETRY", "FALLBACK", "ESCALATE", "ABORT"]


class SavedFiles(TypedDict):
    checkpoint: str
    place: "SavedPlace"


class Facts(TypedDict, total=False):
    """What an entry records besides content, which is why erasure keeps it."""

    own: bool  # The run proposed the action, and didn't merely name one that existed.
    enlisted: bool  # The step's own code proposed it.
    pivot: bool | None
    adopts: int  # the number of the forgotten call that this one takes over
    skipped: bool  # by a dry run
    undeclared: bool
    calls: int  # in a transaction
    key: str  # in memory, and the `version` written
    version: int
    state: State  # of the action that was waited for
    revise: bool  # A request for changes ends this wait too.
    asked_at: str  # when the request that ended a wait was made
    looks: FailureKind
    destructive: bool
    remedy: Remedy
    automatic: bool
    safety: bool
    workspace: SavedFiles
    to: int  # the entry that a rollback goes back to
    checkpoint: int  # the entry that was restored, and which of its three parts
    context: bool
    memory: bool
    files: bool
    call: str  # fingerprints of an adapter's call, its arguments, its turn and what it proposed
    wording: str
    turn: str
    submission: str | None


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
    facts: Facts = field(default_factory=Facts)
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
