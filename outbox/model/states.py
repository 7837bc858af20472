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
    "reversed",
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
    "accepted": ("delivered", "unknown", "failed", "reversed"),
    "unknown": ("accepted", "delivered", "failed", "rejected", "cancelled", "expired", "reversed"),
    "failed": ("proposed", "delivered", "unknown", "cancelled"),
    "cancelled": ("proposed", "unknown"),
    "expired": ("proposed", "unknown"),
    "delivered": ("reversed",),
    "reversed": ("proposed", "unknown", "cancelled"),
    "rejected": (),
}

# No relay holds the action, so it can still be stopped.
QUEUED: tuple[State, ...] = ("proposed", "pending", "approved")
# Stopped before it had any effect.
STOPPED: tuple[State, ...] = ("rejected", "cancelled", "expired")
# Certainly without effect, unless it is proposed again.
UNSENT: tuple[State, ...] = ("failed", *STOPPED)
# The provider has it, or may have, and so can give it back.
REVERSIBLE: tuple[State, ...] = ("delivered", "accepted", "unknown")
# Only an operator can tell what comes next.
UNRESOLVED: tuple[State, ...] = ("unknown", "reversed")
# Nothing more will happen unless somebody steps in.
FINAL: tuple[State, ...] = ("delivered", *UNSENT)
# Something of it may yet be sent, if only after a retry or a reopening.
OPEN: tuple[State, ...] = tuple(state for state in STATES if state not in ("delivered", "rejected"))
# Whoever waits for an action has an answer.
OUTCOMES: tuple[State, ...] = (*FINAL, *UNRESOLVED)
# The event of a reviewer's request. A hook can listen to it, although the action stays `pending`.
CHANGES_REQUESTED: Final = "changes_requested"
# The events by which an action that had ended is `proposed` again.
RESTARTS: Final = ("retried", "reopened")
Outcome = State | Literal["changes_requested", "retried", "reopened"]
# All that a hook can listen to.
ANNOUNCED: tuple[Outcome, ...] = (*OUTCOMES, "accepted", CHANGES_REQUESTED, *RESTARTS)

# The error of a proposal whose destination no relay has.
UNKNOWN_DESTINATION = "unknown_destination"
# The error of a payment that was reversed because the customer disputed it, and won.
DISPUTE_LOST = "dispute_lost"
# The error of a proposal from SQL whose payload its class refuses.
INVALID_PAYLOAD = "invalid_payload"
