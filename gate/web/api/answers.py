"""What the API answers. Later releases may add fields and states."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from datetime import datetime
from typing import Any, Literal, Self

import outbox
from outbox import details
from outbox.payloads.encoding import as_dict
from outbox.presenting import ShownChange
from outbox.states import State
from outbox.store import pauses
from outbox.store.cancelling import Cancellation
from outbox.store.relays import RelayRecord


@dataclass(frozen=True, slots=True, kw_only=True)
class Action(outbox.Action):
    """One action as it is now. `explanation` says how it stands, in words for a model."""

    payload: dict[str, Any] | None  # type: ignore[assignment]
    explanation: str

    @classmethod
    def of(cls, action: outbox.Action) -> Self:
        values = {field.name: getattr(action, field.name) for field in fields(action)}
        values["payload"] = None if action.payload is None else as_dict(action.payload)
        return cls(**values, explanation=action.explain())


@dataclass(frozen=True, slots=True)
class Actions:
    actions: list[Action]

    @classmethod
    def of(cls, actions: Iterable[outbox.Action]) -> Self:
        return cls(list(map(Action.of, actions)))


@dataclass(frozen=True, slots=True)
class Page:
    """Unless `next` is null, pass it as `cursor` for the next page."""

    actions: list[Action]
    next: str | None


@dataclass(frozen=True, slots=True)
class Events:
    events: list[outbox.Event]


@dataclass(frozen=True, slots=True)
class Waited:
    """Unless it is `done`, time ran out: ask again."""

    done: bool
    action: Action


@dataclass(frozen=True, slots=True)
class Cancelled:
    """`stopped`: it wasn't sent, and won't be. `too_late`: it was sent, or may have been."""

    result: Cancellation
    action: Action


@dataclass(frozen=True, slots=True)
class Details:
    """The action, its totals in words, its edit, and the earlier actions that it resembles."""

    action: Action
    policy_version: int | None
    totals: dict[str, str]
    edit: list[ShownChange]
    like: Action | None  # one that a person rejected
    may_repeat: list[Action]  # those that its run forgot

    @classmethod
    def of(cls, shown: details.Details) -> Self:
        like = Action.of(shown.like) if shown.like else None
        action, earlier = Action.of(shown.action), list(map(Action.of, shown.may_repeat))
        return cls(
            action, shown.policy_version, shown.totals, details.edit_changes(shown), like, earlier
        )


@dataclass(frozen=True, slots=True)
class Me:
    """Whom the token stands for. Null `tenants` are all of them."""

    name: str
    type: Literal["reviewer", "agent"]
    roles: tuple[str, ...]
    tenants: tuple[str, ...] | None


@dataclass(frozen=True, slots=True)
class Count:
    state: State
    destination: str
    count: int
    oldest_seconds: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Pause:
    """One that has a `probe_at` is a circuit breaker, which ends by itself."""

    destination: str | None
    agent: str | None
    tenant: str | None
    by: str
    reason: str | None
    since: datetime
    probe_at: datetime | None

    @classmethod
    def of(cls, one: pauses.Pause) -> Self:
        scope = {what: name or None for what, name in one.scope.as_dict().items()}
        return cls(**scope, by=one.by, reason=one.reason, since=one.since, probe_at=one.probe_at)


@dataclass(frozen=True, slots=True)
class Pauses:
    pauses: list[Pause]


@dataclass(frozen=True, slots=True)
class Status:
    actions: list[Count]
    pauses: list[Pause]
    relays: list[RelayRecord]
