"""httpx on top of `relay.http`, for destinations that users write."""

import logging

import httpx

from outbox.errors import ConfigError
from outbox.plugins.destination import LiveAttempt
from outbox.plugins.outcomes import MayHaveArrived
from relay.http import HttpFailure, Request, StoppedByProxy, current_pool, in_doubt

_MAX_REPLY_BYTES = 1024 * 1024

# httpx logs each URL, which can hold a secret. Outside a relay's tasks it still may.
logging.getLogger("httpx").addFilter(lambda record: current_pool.get(None) is None)


class _Transport(httpx.AsyncBaseTransport):
    def __init__(self, attempt: LiveAttempt) -> None:
        self._attempt = attempt

    def _depart(self) -> None:
        self._attempt.depart()
        self._attempt.has_used_http = True

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        headers = dict(request.headers)
        url = str(request.url.copy_with(userinfo=b""))  # httpx has made that a header.
        ours = Request(
            request.method, url, headers, await request.aread() or None, _MAX_REPLY_BYTES
        )
        before = self._attempt.departed, self._attempt.has_used_http
        try:
            reply = await current_pool.get().exchange(ours, self._depart, self._attempt.destination)
        except HttpFailure as failure:
            if isinstance(failure, StoppedByProxy):
                self._attempt.departed, self._attempt.has_used_http = before
            self._attempt.doubt = MayHaveArrived(failure.code, trouble=failure.trouble)
            # An earlier request counts too: it may have acted, and then redirected to this one.
            kind = httpx.ReadError if self._attempt.has_used_http else httpx.ConnectError
            raise kind(failure.code) from failure
        self._attempt.doubt = None if 200 <= reply.status < 300 else in_doubt(reply)
        if not reply.is_whole:
            raise httpx.ReadError("the reply was cut short, or is over 1 MiB")
        # Left as it came, because a small compressed reply can inflate without bound.
        kept = [pair for pair in reply.headers.items() if pair[0].lower() != "content-encoding"]
        encoded = [
            (name, value.encode(errors="surrogateescape").decode("latin-1")) for name, value in kept
        ]
        return httpx.Response(
            reply.status, headers=httpx.Headers(encoded, "latin-1"), content=reply.body
        )


def open_client(attempt: LiveAttempt) -> httpx.AsyncClient:
    if current_pool.get(None) is None:
        raise ConfigError("attempt.http() works only in an async function")
    # The attempt's deadline bounds it all, and the connections are the relay's to close.
    return httpx.AsyncClient(
        transport=_Transport(attempt), headers={"Accept-Encoding": "identity"}, trust_env=False
    )
