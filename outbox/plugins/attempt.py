"""One try at sending one action, as a user's `@sender` function sees it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import httpx


@dataclass(frozen=True, slots=True, kw_only=True)
class Attempt:
    """The relay makes these. `url`, `account` and `secret` are the destination's, or a tenant's."""

    action_id: str
    idempotency_key: str  # the same on every attempt that might repeat an effect
    tenant: str | None
    proposed_at: datetime
    first_attempt_at: datetime
    provider_id: str | None  # for a lookup, if the provider ever named one
    url: str | None = field(repr=False)  # It can hold a token.
    account: str | None
    secret: str | None = field(repr=False)
    _open_http: "Callable[[], httpx.AsyncClient]" = field(repr=False)

    def http(self) -> "httpx.AsyncClient":
        """A client on the relay's connections, for async functions only.

        It never repeats a request, keeps tenants from private addresses, and raises
        `httpx.ConnectError` only if no request of this attempt has left.
        """
        return self._open_http()
