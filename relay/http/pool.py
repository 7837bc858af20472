"""The connections beneath `relay.http`: aiohttp's pool and parser, without its client.

The client costs three times as much, hides the moment from which bytes can leave, and silently
repeats a PUT or DELETE whose connection dropped.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import lru_cache, partial

import aiohttp
from aiohttp.client_proto import ResponseHandler
from aiohttp.connector import Connection
from aiohttp.http import HttpProcessingError
from yarl import URL

from outbox.plugins.destination import Networks
from relay.http import HttpFailure, Reply, Request, current_pool
from relay.http.address_guard import FORBIDDEN, guarded_socket
from relay.http.wire import on_the_wire

# Shorter than any common server keeps an idle connection. If the server closed one just as we
# wrote to it, we couldn't tell that from a lost reply.
_IDLE_SECONDS = 1
_CONNECTIONS_TO_TRY = 8
_NO_TIMEOUT = aiohttp.ClientTimeout()  # The attempt's deadline bounds it all.

_FAILURES: dict[type[Exception], str] = {
    aiohttp.ClientConnectorDNSError: "host_not_found",
    aiohttp.ClientSSLError: "tls_failed",
    aiohttp.ClientConnectorError: "connection_failed",
    HttpProcessingError: "malformed_reply",
    TimeoutError: "timeout",
}


class _Pool:
    def __init__(self) -> None:
        # One for each guard, so a tenant can't inherit a connection that the guard would refuse.
        self._connectors: dict[Networks | None, aiohttp.TCPConnector] = {}
        self._route = lru_cache(maxsize=1024)(_route)

    async def close(self) -> None:
        for connector in self._connectors.values():
            await connector.close()

    async def exchange(
        self, request: Request, on_connected: Callable[[], None], guard: Networks | None
    ) -> Reply:
        route = self._route(request.url)
        message = on_the_wire(request, route.url)
        try:
            connection = await self._connect(route, guard)
            protocol, transport = connection.protocol, connection.transport
            assert protocol is not None
            assert transport is not None
            is_finished = False
            try:
                protocol.set_response_params(
                    skip_payload=request.method == "HEAD",
                    read_until_eof=True,
                    auto_decompress=False,
                )
                on_connected()
                transport.write(message)
                reply = await _read_reply(protocol, request)
                is_finished = reply.is_whole and not transport.get_write_buffer_size()
                return reply
            finally:
                if not is_finished:
                    # An orderly close would go on writing, after the attempt is over.
                    transport.abort()
                    protocol.force_close()
                connection.release()
        except (aiohttp.ClientError, HttpProcessingError, aiohttp.EofStream, OSError) as error:
            raise HttpFailure(_code_of(error)) from None

    async def _connect(self, route: aiohttp.ClientRequest, guard: Networks | None) -> Connection:
        if guard not in self._connectors:
            self._connectors[guard] = aiohttp.TCPConnector(
                limit=0,  # Each destination limits itself. A shared limit would let one starve all.
                keepalive_timeout=_IDLE_SECONDS,
                socket_factory=None if guard is None else partial(guarded_socket, allowed=guard),
            )
        for _ in range(_CONNECTIONS_TO_TRY):
            connection = await self._connectors[guard].connect(route, [], _NO_TIMEOUT)
            protocol = connection.protocol
            # What the server said while the connection was idle would pass for our reply.
            if protocol is not None and protocol.is_connected() and not protocol.should_close:
                return connection
            connection.close()
        raise HttpFailure("connection_failed")


def _route(url: str) -> aiohttp.ClientRequest:
    """Tell the connector where to connect. This request is never sent."""
    parsed = URL(url, encoded=True)
    if parsed.scheme not in ("http", "https") or not parsed.host:
        raise HttpFailure("connection_failed")
    return aiohttp.ClientRequest("GET", parsed, loop=asyncio.get_running_loop())


def _code_of(error: Exception) -> str:
    if isinstance(error, aiohttp.ClientConnectorError) and error.strerror == FORBIDDEN:
        return "forbidden_address"
    codes = (code for kind, code in _FAILURES.items() if isinstance(error, kind))
    return next(codes, "connection_lost")


async def _read_reply(protocol: ResponseHandler, request: Request) -> Reply:
    head, content = await protocol.read()
    # An interim reply comes before the real one.
    while 100 <= head.code < 200 and head.code != 101:
        head, content = await protocol.read()
    limit = request.max_reply_bytes
    if content.is_eof() and not content.exception():
        whole = content.read_nowait()
        return Reply(head.code, head.headers, whole[:limit], len(whole) <= limit)
    body = bytearray()
    with suppress(aiohttp.ClientError, HttpProcessingError, OSError):
        async with asyncio.timeout(request.max_body_seconds):
            while (room := limit - len(body)) and (part := await content.read(room)):
                body += part
    return Reply(head.code, head.headers, bytes(body), content.at_eof() and not content.exception())


@asynccontextmanager
async def connection_pool() -> AsyncIterator[None]:
    """Let the tasks started inside this block use `relay.http`."""
    pool = _Pool()
    token = current_pool.set(pool)
    try:
        yield
    finally:
        await pool.close()
        current_pool.reset(token)
