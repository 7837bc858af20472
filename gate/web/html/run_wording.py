"""The inbox's words for a run's states and entries."""

from gate.web.html.wording import label

_STATES = {
    "running": ("Running", "approved"),
    "parked": ("Parked", "pending"),
    "finished": ("Finished", "good"),
    "failed": ("A step failed", "bad"),
    "escalated": ("Needs a person", "bad"),
    "rolling_back": ("Rolling back", "warn"),
    "rolled_back": ("Rolled back", ""),
}
_ENTRIES = {
    "sent": "Proposed",
    "waited": "Heard the outcome of",
    "committed": "Saved together",
    "parked": "Parked, to wait for",
    "recovery": "Decided how to recover from",
    "restored": "Went back to the checkpoint",
    "rollback_refused": "Too late to roll back",
    "rollback_failed": "Couldn't be undone",
    "compensating": "Proposed, to undo it",
    "too_late": "Too late to undo",
    "conflict": "Left as it is",
}


def state(name: str) -> tuple[str, str]:
    """Return a run state's words, and the tone of its pill."""
    return _STATES.get(name, (label(name), ""))


def entry(type: str) -> str:
    return _ENTRIES.get(type) or label(type)
