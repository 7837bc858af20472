"""An action and its history, as callers read them."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from outbox.model.actor import ActorType
from outbox.model.explanation import explain
from outbox.model.record import Record
from outbox.model.states import State
from outbox.model.wait_reason import WaitReason
from outbox.payloads.base import Payload
from outbox.payloads.differences import Difference


@dataclass(frozen=True, slots=True, kw_only=True)
class Decision:
    """The latest word on whether the action may go: a verdict, a cancellation or an expiry."""

    by: str
    by_type: ActorType
    at: datetime
    reason: str | None
    rules: tuple[str, ...]
    policy_version: int | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Vote:
    """One person's approval of the current revision."""

    by: str
    by_type: ActorType
    at: datetime
    with_edit: bool = False  # They edited it in the same step, and could approve both alone.


@dataclass(frozen=True, slots=True, kw_only=True)
class Review:
    """What the gate asks of people, and how far they have got."""

    why: str
    why_digest: str  # changes with each new reason for review, and with the receiver
    approvals: int  # different people in all
    roles: dict[str, int]  # how many of them must have each role
    votes: tuple[Vote, ...]
    like: str | None  # the id of a similar action that a person rejected
    receiver: str | None = None  # where an approval would send it, such as a host and a path


@dataclass(frozen=True, slots=True, kw_only=True)
class Edit:
    """How the payload differs from what the agent proposed, and who changed it last."""

    by: str
    reason: str | None
    changes: tuple[Difference, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class ChangeRequest:
    """What a reviewer last asked to have changed, and how the payload has changed since."""

    by: str
    by_type: ActorType
    at: datetime
    reason: str | None  # None once erased
    revision: int  # the one that they saw
    changes: tuple[Difference, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Result:
    """What the latest attempt came to. Lists leave `value` out, so get the action to read that."""

    provider_id: str | None
    error: str | None
    detail: str | None
    value: Any = None  # the JSON that it returned


@dataclass(frozen=True, slots=True, kw_only=True)
class Action(Record):
    """A snapshot of one action. Read it again to see what has happened since."""

    id: str
    key: str
    state: State
    revision: int
    destination: str
    kind: str
    payload: Payload | None  # None once erased
    agent: str
    tenant: str | None
    on_behalf_of: str | None
    case: str | None
    reason: str | None
    about: tuple[str, ...]
    labels: dict[str, str]
    after: tuple[str, ...]
    ordering_key: str | None
    waiting_for: str | None
    decision: Decision | None
    totals: dict[str, int | float]  # as the policy saw them, this action included
    review: Review | None
    edit: Edit | None
    result: Result | None
    attempts: int
    in_doubt: bool
    created_at: datetime
    updated_at: datetime
    not_before: datetime | None
    expires_at: datetime | None
    changes_requested: bool = False  # It is `pending`, and waits for its next revision.
    change_request: ChangeRequest | None = None  # It stays once that revision has come.
    was_reversed: bool = False  # It stays through a retry, a close and a reopening.
    created: bool = False  # True only from the `enqueue` call that made it
    _wait: WaitReason | None = field(default=None, repr=False, compare=False)

    def explain(self) -> str:
        """How it stands, in words fit to hand to a model."""
        return explain(self)


def wait_reason(action: Action) -> WaitReason | None:
    """The structured form of `waiting_for`, which is no part of the public interface."""
    return action._wait


@dataclass(frozen=True, slots=True, kw_only=True)
class Event(Record):
    """One entry in an action's audit trail."""

    at: datetime
    type: str
    by: str
    by_type: ActorType
    revision: int
    from_state: State | None
    to_state: State
    code: str | None
    policy_version: int | None
    note: str | None  # None once erased
    rules: tuple[str, ...] = ()  # those behind a verdict, or that a person's approval answered
