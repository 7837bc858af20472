"""Why an unfinished action is waiting."""

from dataclasses import dataclass
from typing import Literal

Cause = Literal[
    "triage",
    "review",
    "blocker",  # an action that has to go first
    "pause",
    "breaker",
    "rate_limit",
    "tenant_settings",
    "time",  # its undo window, or the time that its agent chose
    "retry",
    "relay",
    "receiver",
    "operator",
]


@dataclass(frozen=True, slots=True)
class WaitReason:
    """The cause of a wait, and the parts of a phrase that completes "It is waiting for ...".

    The parts are separate so that a page or a redaction can replace one and keep the others.
    """

    cause: Cause
    awaited: str
    detail: str = ""
    relay_trouble: str = ""  # why no relay will take the next step
    blocker_id: str | None = None

    def __str__(self) -> str:
        return self.awaited + self.detail + self.relay_trouble
