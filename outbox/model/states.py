"""The life of an action. The database enforces this same table with a CHECK constraint."""

from typing import Final, Literal, get_args

State = Literal[
    "proposed",
    "pending",
    "approved",
    "sending",
    "accepted",
    "delivered",
    "unknown",
    "failed",
    "rejected",
    "cancelled",
    "expired",
]
STATES: tuple[State, ...] = get_args(State)

# `approved` and `failed` reach `delivered` only when an earlier attempt's success is reported late.
# Only recovery leads to `unknown` from a state without an attempt, and from there to a stopped one.
TRANSITIONS: dict[State, tuple[State, ...]] = {
    "proposed": ("pending", "approved", "unknown", "rejected", "cancelled", "expired"),
    "pending": ("proposed", "approved", "unknown", "rejected", "cancelled", "expired"),
    "approved": (
        "proposed",
        "pending",
        "sending",
        "delivered",
        "unknown",
        "rejected",
        "cancelled",
        "expired",
    ),
    "sending": ("approved", "accepted", "delivered", "unknown", "failed"),
    "accepted": ("delivered", "unknown", "failed"),
    "unknown": ("accepted", "delivered", "failed", "rejected", "cancelled", "expired"),
    "failed": ("proposed", "delivered", "unknown", "cancelled"),
    "cancelled": ("proposed", "unknown"),
    "expired": ("proposed", "unknown"),
    "delivered": (),
    "rejected": (),
}

# No relay holds the action, so it can still be stopped.
QUEUED: tuple[State, ...] = ("proposed", "pending", "approved")
# Stopped before it had any effect.
STOPPED: tuple[State, ...] = ("rejected", "cancelled", "expired")
# Certainly without effect, unless it is proposed again.
UNSENT: tuple[State, ...] = ("failed", *STOPPED)
# Nothing more will happen unless somebody steps in.
FINAL: tuple[State, ...] = ("delivered", *UNSENT)
# The states that a hook can listen to.
OUTCOMES: tuple[State, ...] = (*FINAL, "unknown")
# The event of a reviewer's request. A hook can listen to it, although the action stays `pending`.
CHANGES_REQUESTED: Final = "changes_requested"
Outcome = State | Literal["changes_requested"]

# The error of a proposal whose destination no relay has.
UNKNOWN_DESTINATION = "unknown_destination"
