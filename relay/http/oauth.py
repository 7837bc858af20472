"""OAuth access tokens: fetched when needed, shared between attempts, and kept out of replies."""

import asyncio
import re
import time
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from urllib.parse import urlencode
from weakref import WeakKeyDictionary

from outbox.payloads.encoding import digest
from outbox.plugins.outcomes import Trouble, TryLater
from relay import http
from relay.http.redaction import redacted

BEARER_TOKEN = re.compile(r"[!-~]{1,4096}")

# Salesforce doesn't say when a token ends, and this is its shortest session.
_USUAL_SECONDS = 15 * 60
_LONGEST_SECONDS = 24 * 60 * 60


def grant(url: str, form: Mapping[str, str], headers: Mapping[str, str]) -> http.Request:
    """The request that trades credentials for a token."""
    kinds = {"Content-Type": "application/x-www-form-urlencoded", "Accept": "application/json"}
    return http.Request("POST", url, {**kinds, **headers}, urlencode(form).encode())


def bearing(request: http.Request, token: str) -> http.Request:
    return replace(request, headers={**request.headers, "Authorization": f"Bearer {token}"})


async def access_token(
    grant: http.Request, attempt: http.Errand, *, other_than: list[str]
) -> str | TryLater:
    """The grant's token. It is fetched anew if it has run out, or is one that was refused."""
    return await _holder_for(grant).token(grant, attempt, other_than=other_than)


async def send_with_token(
    request: http.Request, grant: http.Request, attempt: http.Errand, *, has_effect: bool = True
) -> http.Reply | TryLater:
    """Send with the grant's token. If that gets a 401, send once more with a fresh one."""
    exchange = http.send if has_effect else http.fetch
    tried: list[str] = []
    for _ in range(2):
        token = await access_token(grant, attempt, other_than=tried)
        if isinstance(token, TryLater):
            return token
        tried.append(token)
        reply = await exchange(bearing(request, token), attempt)
        if reply.status != 401:
            break
        # The 401 proves that nothing happened, so a failure to get the next token isn't doubt.
        attempt.departed = False
    # Here, because by the time the destination is asked for its secrets, these may be replaced.
    return replace(reply, body=redacted(reply.text, tried, may_be_cut=True).encode())


@dataclass(slots=True, repr=False)
class _Holder:
    """The token of one set of credentials. Attempts that need it at once share one fetch."""

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    current: str = ""
    good_until: float = 0

    @property
    def is_spent(self) -> bool:
        return time.monotonic() >= self.good_until

    async def token(
        self, grant: http.Request, attempt: http.Errand, *, other_than: list[str]
    ) -> str | TryLater:
        async with self.lock:
            if self.current in other_than:
                self.good_until = 0
            if self.is_spent:
                reply = await http.fetch(grant, attempt)
                if not (issued := _issued(reply)):
                    return _no_token(reply, replacing=self.current)
                self.current, seconds = issued
                self.good_until = time.monotonic() + seconds * 0.9
            return self.current


# Not on the destinations, since a tenant's is rebuilt every few seconds. For each running relay,
# since a lock belongs to one event loop.
_holders: WeakKeyDictionary[http.Pool, dict[str, _Holder]] = WeakKeyDictionary()


def _holder_for(grant: http.Request) -> _Holder:
    holders = _holders.setdefault(http.current_pool.get(), {})
    credentials = digest(grant.url, repr(grant.headers), repr(grant.body))
    if credentials not in holders:
        for other, holder in list(holders.items()):
            if holder.is_spent and not holder.lock.locked():
                del holders[other]
        holders[credentials] = _Holder()
    return holders[credentials]


def _issued(reply: http.Reply) -> tuple[str, float] | None:
    # An `instance_url` is ignored: actions go to the receiver that they were approved for.
    match reply.status, reply.json:
        case 200, {"access_token": str(token), **rest} if BEARER_TOKEN.fullmatch(token):
            seconds = rest.get("expires_in")
            if isinstance(seconds, int) and 0 <= seconds <= _LONGEST_SECONDS:
                return token, seconds
            return token, _USUAL_SECONDS
    return None


def _no_token(reply: http.Reply, *, replacing: str) -> TryLater:
    # Never the whole body: one that we can't read may hold a token that we don't know.
    match reply.json:
        case {"error_description": str(why)} | {"message": str(why)} | {"error": str(why)}:
            detail = redacted(why, [replacing], may_be_cut=True)
        case _:
            detail = f"the token endpoint answered {reply.status}, with no usable token"
    if reply.status in (400, 401):
        return TryLater("token_refused", detail, trouble="credentials")
    trouble: Trouble = "throttled" if reply.status == 429 else "outage"
    return TryLater("token_unavailable", detail, retry_after=reply.retry_after, trouble=trouble)
