"""What a destination provides if its provider tells, in signed events, how an action went on."""

import hmac
import re
import time
from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import BeforeValidator, JsonValue

from outbox.payloads.base import Payload
from outbox.plugins.destination import Destination, LiveAttempt
from outbox.plugins.outcomes import Accepted, Delivered, Finding, Refused
from outbox.text.environment import Secret

_TOLERANCE_SECONDS = 300
# An event often overtakes the reply to its request, by a moment. Providers wait longer than this.
PAUSES_SECONDS = (0, 0.1, 0.2, 0.4, 0.8, 1.5)

# Several while one replaces another.
EventsSecrets = Annotated[
    tuple[Secret, ...], BeforeValidator(lambda given: given if isinstance(given, list) else [given])
]


@dataclass(frozen=True, slots=True)
class Completed(Delivered):
    """It happened, and no failure can follow. So it corrects one that came before."""


@dataclass(frozen=True, slots=True)
class Reversed:
    """The provider gave all of it back."""

    code: str
    detail: str | None = None
    unless: str | None = None  # the code of a `Remark` with this detail, which would be later news


@dataclass(frozen=True, slots=True)
class Bounced:
    """A mail won't reach this recipient."""

    recipient: str
    detail: str | None = None


@dataclass(frozen=True, slots=True)
class Remark:
    """News for the timeline that changes no state. Each code is recorded once."""

    code: str
    detail: str | None = None


Report = Delivered | Accepted | Refused | Reversed | Bounced | Remark


@dataclass(frozen=True, slots=True, repr=False)
class ProviderEvent:
    provider_id: str
    keys: Sequence[str]  # the idempotency keys that we sent with the object, if it names any
    body: Mapping[str, JsonValue]


class TakesEvents(Destination):
    events_secret: EventsSecrets = ()

    def check_secrets(self) -> None:
        if not all(secret.reveal().startswith("whsec_") for secret in self.events_secret):
            raise ValueError("events_secret: must be the endpoint's signing secret, whsec_...")

    @classmethod
    @abstractmethod
    def is_signed(cls, secret: Secret, headers: Mapping[str, str], body: bytes) -> bool:
        """Whether the provider signed this request with this secret, and lately."""

    @classmethod
    @abstractmethod
    def read_event(cls, body: Mapping[str, JsonValue]) -> ProviderEvent | None:
        """What the event is about, or None if no action could be."""

    @abstractmethod
    def reports_in(self, event: ProviderEvent, kind: str, payload: Payload | None) -> list[Report]:
        """What the event proves of an action, whose payload is None once erased.

        The reports are tried in order, and each counts only in the states that it can change.
        """

    async def look_again(self, payload: Payload | None, attempt: LiveAttempt) -> Finding:
        """Ask, with no effect, how a delivered refund stands. `Refused` reverses it."""
        return None

    @property
    def looks_again(self) -> bool:
        return type(self).look_again is not TakesEvents.look_again


def is_recent(timestamp: str) -> bool:
    is_number = re.fullmatch("[0-9]{1,12}", timestamp)
    return bool(is_number) and abs(time.time() - int(timestamp)) <= _TOLERANCE_SECONDS


def is_among(expected: str, signatures: Iterable[str]) -> bool:
    return any(hmac.compare_digest(expected.encode(), one.encode()) for one in signatures)


def part(found: Mapping[str, JsonValue], name: str) -> Mapping[str, JsonValue]:
    """The object under this name, or an empty one."""
    return value if isinstance(value := found.get(name), dict) else {}


def words(found: Mapping[str, JsonValue], name: str) -> str:
    """The text under this name, or an empty one."""
    return value if isinstance(value := found.get(name), str) else ""
