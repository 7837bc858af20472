"""What a kind of destination must provide. It sends; it never retries or touches the store."""

import re
import time
from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property, partial
from ipaddress import IPv4Network, IPv6Network
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, ClassVar
from urllib.parse import urlsplit

from pydantic import Field, PlainValidator, PrivateAttr

from outbox.payloads.base import Payload
from outbox.payloads.encoding import digest
from outbox.plugins.attempt import Attempt
from outbox.plugins.outcomes import Finding, MayHaveArrived, Outcome
from outbox.plugins.proxy import Proxies, ProxySetting
from outbox.text.durations import Duration, PositiveDuration
from outbox.text.environment import Secret
from outbox.text.rates import Rate, parse_rate
from outbox.text.validation import Model, Switch

if TYPE_CHECKING:
    import httpx

Networks = tuple[IPv4Network | IPv6Network, ...]

# About three days in all.
_DEFAULT_RETRY = ("5s", "5m", "30m", "2h", "5h", "10h", "14h", "20h", "24h")
_PLAIN_WORD = re.compile(r"[a-z]{0,11}|v[0-9]{1,2}")


@dataclass(slots=True, kw_only=True, repr=False)
class LiveAttempt:
    """An attempt in the relay's hands. A user's function sees only an `Attempt` made from it."""

    action_id: str
    idempotency_key: str  # the same on every attempt that might repeat an effect
    lasting_key: str  # the same after a retry or a reopening too
    tenant: str | None
    proposed_at: datetime
    first_attempt_at: datetime
    destination: "Destination"  # with this tenant's settings
    provider_id: str | None  # for a lookup, if the provider ever named one
    deadline: float  # on the clock of time.monotonic()
    open_http: "Callable[[LiveAttempt], httpx.AsyncClient]"
    tool_digest: str | None = None  # for a tool call, the definition that was approved
    departed: bool = False
    has_used_http: bool = False  # whether any request of such a client got a connection
    doubt: MayHaveArrived | None = None  # if such a client's last request didn't succeed

    def depart(self) -> None:
        """Call this right before the effect can leave. From here on, any failure is doubt."""
        if time.monotonic() >= self.deadline:
            # The process stalled, and the action may be another relay's by now.
            raise TimeoutError
        self.departed = True

    def for_the_user(
        self, *, url: str | None = None, account: str | None = None, secret: str | None = None
    ) -> Attempt:
        return Attempt(
            action_id=self.action_id,
            idempotency_key=self.idempotency_key,
            tenant=self.tenant,
            proposed_at=self.proposed_at,
            first_attempt_at=self.first_attempt_at,
            provider_id=self.provider_id,
            url=url,
            account=account,
            secret=secret,
            _open_http=partial(self.open_http, self),
        )


class DeliverySettings(Model):
    """The settings of a destination that are the same for all tenants."""

    type: str
    timeout: PositiveDuration = Field(default=timedelta(seconds=15), le=timedelta(hours=1))
    concurrency: int = Field(default=16, ge=1, le=10_000)
    rate: Annotated[Rate, PlainValidator(parse_rate)] | None = None
    retry: tuple[Duration, ...] = Field(default=_DEFAULT_RETRY, validate_default=True)
    per_tenant: Switch = False
    allowed_networks: Networks = ()
    proxy: ProxySetting = None


class Destination(DeliverySettings):
    """One entry under `[destinations]`: its settings, and how to send with them."""

    payloads: ClassVar[tuple[type[Payload], ...]]
    # Whether `send` calls `attempt.depart()` itself. If not, the attempt departs as it starts.
    reports_departure: ClassVar[bool] = False

    dedupe_window: PositiveDuration | None = None

    _has_tenants_url: bool = PrivateAttr(default=False)
    _folder: Path = PrivateAttr(default=Path())  # the configuration's, for relative paths
    _installation_proxy: ProxySetting = PrivateAttr(default=None)

    @classmethod
    def for_tenant(cls, table: Mapping[str, Any], own: Mapping[str, Any]) -> dict[str, Any]:
        """A tenant's settings. Raise ValueError if it sets what it mustn't."""
        return {**table, **own}

    @abstractmethod
    def receiver(self) -> tuple[str, ...]:
        """Who gets the action: URL, account, API version. Never a credential."""

    @abstractmethod
    async def send(self, payload: Any, attempt: LiveAttempt) -> Outcome:
        """Make one attempt. An exception is doubt, unless it comes before the attempt departs."""

    async def lookup(self, payload: Any, attempt: LiveAttempt) -> Finding:
        """Ask the provider, with no effect, what became of an `accepted` or `unknown` action."""
        return None

    @property
    def offers_lookup(self) -> bool:
        return type(self).lookup is not Destination.lookup

    def objection(self, payload: Any) -> str | None:
        """Why this destination can't carry a payload of one of its kinds. Triage asks."""
        return None

    def objection_to_kind(self, kind: str) -> str | None:
        kinds = [carried.kind for carried in self.payloads]
        if kind in kinds:
            return None
        return f"a destination of type {self.type} carries {', '.join(kinds)}, not {kind}"

    def check_secrets(self) -> None:
        """Raise ValueError if a credential can't be right. Only a process that sends calls this."""

    def secrets(self) -> Iterator[str]:
        """Texts to strike from whatever a receiver says back."""
        for name in type(self).model_fields:
            value = getattr(self, name)
            members = value.values() if isinstance(value, dict) else value
            for member in members if isinstance(value, dict | tuple) else [value]:
                if isinstance(member, Secret):
                    yield member.reveal()

    @cached_property
    def fingerprint(self) -> str:
        """What an approval binds, so that a repointed destination gets nothing unreviewed."""
        return digest(self.type, *self.receiver())

    @cached_property
    def receiver_label(self) -> str:
        """The receiver as reviewers see it: its address and account, without what may be a token.

        The end of the fingerprint tells apart two that would otherwise look the same.
        """
        settings = vars(self)
        url = urlsplit(str(settings.get("url") or ""))
        address = url.netloc.rpartition("@")[2] or settings.get("host") or self.type
        path = "/".join(
            part if _PLAIN_WORD.fullmatch(part) else "..." for part in url.path.split("/")
        )
        account = f", account {settings['account']}" if settings.get("account") else ""
        return f"{address}{path.rstrip('/')}{account} ({self.fingerprint[-6:]})"

    @property
    def takes_proxy(self) -> bool:
        """Whether its connections are the relay's HTTP ones, which a proxy can carry."""
        return "url" in vars(self) and str(vars(self)["url"] or "http").startswith("http")

    @cached_property
    def proxies(self) -> Proxies:
        return Proxies(self._installation_proxy, self.proxy)

    @cached_property
    def address_guard(self) -> Networks | None:
        """For a URL from a tenant, the only private networks that it may reach. Else None."""
        return self.allowed_networks if self._has_tenants_url else None
