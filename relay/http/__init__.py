"""The one way that destinations speak HTTP.

It tells the truth about what may have left, never repeats a request or follows a redirect, keeps
no cookies, and reads a bounded reply. The relay's deadline for the attempt bounds its time.
"""

import json
from collections.abc import Awaitable, Callable, Collection, Mapping
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime
from typing import Any, Protocol

from outbox.plugins.destination import Destination
from outbox.plugins.outcomes import MayHaveArrived, Outcome, Refused, Trouble, TryLater


class HttpFailure(Exception):
    """No reply came. `code` says why, without the URL, which can be a secret."""

    trouble: Trouble = "outage"

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code


class StoppedByProxy(HttpFailure):
    """The outbound proxy passed nothing on, even if the request had left for it."""

    def __init__(self, status: int) -> None:
        super().__init__(f"proxy_{status}")
        self.trouble = "credentials" if status in (401, 407) else "outage"


@dataclass(frozen=True, slots=True, repr=False)
class Request:
    method: str
    url: str
    headers: Mapping[str, str]
    body: bytes | None = None
    max_reply_bytes: int = 64 * 1024
    # Where the status says it all, a slow body mustn't turn a known result into doubt.
    max_body_seconds: float | None = None
    # For a stream: it hears the body as it grows, and says when that is enough.
    until: Callable[[bytearray], Awaitable[bool]] | None = None


@dataclass(frozen=True, slots=True, repr=False)
class Reply:
    status: int
    headers: Mapping[str, str]  # names in any case
    body: bytes  # as much as came within the request's limits
    is_whole: bool = True

    @property
    def text(self) -> str:
        return self.body.decode(errors="replace")

    @property
    def json(self) -> Any:
        """The body as JSON, or None if it isn't."""
        try:
            return json.loads(self.body)
        except (ValueError, RecursionError):
            return None

    @property
    def retry_after(self) -> timedelta | None:
        value = self.headers.get("retry-after", "").strip()
        if value.isascii() and value.isdigit():
            return timedelta(seconds=int(value.lstrip("0")[:9] or 0))
        if not (moment := _http_date(value)):
            return None
        # By the receiver's own clock where it shows it, since ours may differ.
        its_now = _http_date(self.headers.get("date", "")) or datetime.now(UTC)
        return max(moment - its_now, timedelta(0))


def _http_date(text: str) -> datetime | None:
    try:
        moment = parsedate_to_datetime(text)
    except (ValueError, OverflowError):
        return None
    return moment.replace(tzinfo=moment.tzinfo or UTC)


class Errand(Protocol):
    """What a request needs of its attempt."""

    destination: Destination
    departed: bool

    def depart(self) -> None: ...


class Pool(Protocol):
    async def exchange(
        self, request: Request, on_connected: Callable[[], None], destination: Destination
    ) -> Reply: ...


# Set by the running relay. The pool has its own module because aiohttp is slow to import.
current_pool: ContextVar[Pool] = ContextVar("pool")


async def send(request: Request, attempt: Errand) -> Reply:
    """Make the request that carries the attempt's effect. It departs once there is a connection."""
    had_departed = attempt.departed
    try:
        return await current_pool.get().exchange(request, attempt.depart, attempt.destination)
    except StoppedByProxy:
        attempt.departed = had_departed
        raise


async def fetch(request: Request, attempt: Errand) -> Reply:
    """Make a request that has no effect, such as for a token or a lookup."""
    return await current_pool.get().exchange(request, lambda: None, attempt.destination)


def not_taken(reply: Reply, code: str | None = None, detail: str | None = None) -> TryLater:
    """`TryLater` for a reply that says nothing happened. Its status tells if all is down."""
    code = code or f"http_{reply.status}"
    return TryLater(code, detail, retry_after=reply.retry_after, trouble=trouble_of(reply.status))


def in_doubt(reply: Reply, code: str | None = None, detail: str | None = None) -> MayHaveArrived:
    code = code or f"http_{reply.status}"
    return MayHaveArrived(
        code, detail, retry_after=reply.retry_after, trouble=trouble_of(reply.status)
    )


def by_status(
    reply: Reply, code: str, detail: str | None, *, not_sent: Collection[int] = ()
) -> Outcome:
    """What a status other than success proves, of an API that follows no more than HTTP.

    No 5xx proves anything: proxies answer even 503 when the server behind them dies at work.
    Nor does a 302 or 303, with which forms answer after acting, nor a 408, which some servers
    answer when a handler overruns, perhaps after its commit.
    """
    if reply.status in not_sent or reply.status in (401, 403, 421, 423, 425, 429):
        return not_taken(reply, code, detail)
    if reply.status in (301, 307, 308):
        return Refused(code, "redirects aren't followed; use the final address")
    if reply.status != 408 and (400 <= reply.status <= 431 or reply.status == 451):
        return Refused(code, detail)
    return in_doubt(reply, code, detail)


def trouble_of(status: int) -> Trouble | None:
    # Each of these can be about one action, so it takes several in a row.
    if status in (302, 303, 403, 408) or 500 <= status < 600:
        return "outage"
    troubles: dict[int, Trouble] = {401: "credentials", 429: "throttled"}
    return troubles.get(status)
