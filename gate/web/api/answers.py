"""What the API answers. These classes' names are public, as those of OpenAPI's schemas."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from datetime import datetime
from typing import Any, ClassVar, Literal, Self

import outbox
from gate.authorized.status import Status as StatusAsRead
from outbox.model.states import State
from outbox.payloads.display import ShownChange
from outbox.payloads.encoding import as_dict
from outbox.store.actions import pauses
from outbox.store.proposals.cancellations import Cancellation
from outbox.store.queries import details


@dataclass(frozen=True, slots=True, kw_only=True)
class Action(outbox.Action):
    """One action as it is now. `explanation` says how it stands, in words for a model."""

    payload: dict[str, Any] | None  # type: ignore[assignment]
    explanation: str
    _wait: ClassVar[None] = None  # type: ignore[misc]  # Keeps it out of the schema.

    @classmethod
    def of(cls, action: outbox.Action, **more: Any) -> Self:
        values = {field.name: getattr(action, field.name) for field in fields(action)}
        del values["_wait"]
        values["payload"] = None if action.payload is None else as_dict(action.payload)
        return cls(**values, **more, explanation=action.explain())


@dataclass(frozen=True, slots=True)
class ActionList:
    actions: list[Action]

    @classmethod
    def of(cls, actions: Iterable[outbox.Action]) -> Self:
        return cls(list(map(Action.of, actions)))


@dataclass(frozen=True, slots=True)
class ActionPage:
    """A page of actions. Unless `next` is null, pass it as `cursor` for the next page."""

    actions: list[Action]
    next: str | None


@dataclass(frozen=True, slots=True)
class EventList:
    events: list[outbox.Event]


@dataclass(frozen=True, slots=True)
class WaitResponse:
    """The action after a wait. If `done` is false, time ran out, so ask again."""

    done: bool
    action: Action


@dataclass(frozen=True, slots=True)
class CancelResponse:
    """`stopped`: it wasn't sent, and won't be. `too_late`: it was sent, or may have been."""

    cancellation: Cancellation
    action: Action


@dataclass(frozen=True, slots=True)
class Display:
    """For people: the payload's values by path, the totals in words, and what an edit changed."""

    payload: dict[str, str] | None
    totals: dict[str, str]
    edit: list[ShownChange]


@dataclass(frozen=True, slots=True, kw_only=True)
class Details(Action):
    """An action, with a rejected one that it is `like` and earlier ones that it `may_repeat`."""

    policy_version: int | None
    like: Action | None
    may_repeat: list[Action]
    sent_ids: list[str]
    display: Display

    @classmethod
    def of_details(cls, shown: details.Details) -> Self:
        return cls.of(
            shown.action,
            policy_version=shown.policy_version,
            like=Action.of(shown.like) if shown.like else None,
            may_repeat=list(map(Action.of, shown.may_repeat)),
            sent_ids=shown.sent_ids,
            display=Display(details.payload_rows(shown), shown.totals, details.edit_changes(shown)),
        )


@dataclass(frozen=True, slots=True)
class Me:
    """The token's holder. Null `tenants` means all, and an empty list only untenanted actions."""

    name: str
    type: Literal["reviewer", "agent"]
    roles: tuple[str, ...]
    tenants: tuple[str, ...] | None


@dataclass(frozen=True, slots=True)
class ActionCount:
    state: State
    destination: str
    count: int
    oldest_seconds: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Pause:
    """A pause on sending. One with a `probe_at` is a circuit breaker, which ends by itself."""

    destination: str | None
    agent: str | None
    tenant: str | None
    by: str
    reason: str | None
    since: datetime
    probe_at: datetime | None

    @classmethod
    def of(cls, pause: pauses.Pause) -> Self:
        scope = {what: name or None for what, name in pause.scope.as_dict().items()}
        return cls(
            **scope, by=pause.by, reason=pause.reason, since=pause.since, probe_at=pause.probe_at
        )


@dataclass(frozen=True, slots=True)
class PauseList:
    pauses: list[Pause]


@dataclass(frozen=True, slots=True)
class Paused(PauseList):
    """`holds` counts the unsent actions that the new pause covers. `warning` suspects its name."""

    holds: int
    warning: str | None


@dataclass(frozen=True, slots=True)
class RunningRelay:
    name: str
    destinations: tuple[str, ...]
    seen_at: datetime


@dataclass(frozen=True, slots=True)
class Status:
    actions: list[ActionCount]
    pauses: list[Pause]
    relays: list[RunningRelay]

    @classmethod
    def of(cls, status: StatusAsRead) -> Self:
        counts = [ActionCount(**group.to_dict()) for group in status.counts]
        running = (relay for relay in status.relays if relay.running)
        relays = [RunningRelay(relay.name, relay.destinations, relay.seen_at) for relay in running]
        return cls(counts, list(map(Pause.of, status.pauses)), relays)
