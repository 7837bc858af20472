"""The connections beneath `relay.http`: aiohttp's pool and parser, without its client.

The client costs three times as much, hides the moment from which bytes can leave, and silently
repeats a PUT or DELETE whose connection dropped.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import lru_cache, partial

import aiohttp
from aiohttp.client_proto import ResponseHandler
from aiohttp.connector import Connection
from aiohttp.http import HttpProcessingError
from yarl import URL

from outbox.errors import ConfigError
from outbox.plugins.destination import Destination, Networks
from outbox.plugins.proxy import Proxies, Proxy
from relay.http import HttpFailure, Reply, Request, StoppedByProxy, current_pool
from relay.http.address_guard import FORBIDDEN, guarded_socket
from relay.http.proxying import allowed_addresses, receivers_word
from relay.http.wire import on_the_wire, tunnel_request

# Shorter than any common server keeps an idle connection. If the server closed one just as we
# wrote to it, we couldn't tell that from a lost reply.
_IDLE_SECONDS = 1
_CONNECTIONS_TO_TRY = 8
_NO_TIMEOUT = aiohttp.ClientTimeout()  # The attempt's deadline bounds it all.

_ERRORS = (aiohttp.ClientError, HttpProcessingError, aiohttp.EofStream, OSError)
_FAILURES: dict[type[Exception], str] = {
    aiohttp.ClientProxyConnectionError: "proxy_unreachable",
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
        self._proxy = lru_cache(maxsize=1024)(Proxies.for_url)

    async def close(self) -> None:
        for connector in self._connectors.values():
            await connector.close()

    async def exchange(
        self, request: Request, on_connected: Callable[[], None], destination: Destination
    ) -> Reply:
        route, guard = self._route(request.url), destination.address_guard
        message = on_the_wire(request, route.url)
        try:
            if not (proxy := self._proxy(destination.proxies, request.url)):
                connection = await self._connect(route, guard)
            elif guard is not None:
                connection = await self._guarded_tunnel(route.url, proxy, guard)
            elif route.is_ssl():
                connection = await self._connect(self._route(request.url, proxy), None)
            else:
                return await self._forward(request, route.url, proxy, on_connected)
            return await _converse(connection, request, message, on_connected)
        except ConfigError:
            raise HttpFailure("proxy_unusable") from None
        except _ERRORS as error:
            raise _failure(error) from None

    async def _forward(
        self, request: Request, url: URL, proxy: Proxy, on_connected: Callable[[], None]
    ) -> Reply:
        """Hand plain HTTP to the proxy, since most tunnel only to port 443."""
        request = replace(request, headers={**request.headers, **proxy.headers})
        message = on_the_wire(request, url, for_proxy=True)
        reply = await _converse(await self._reach(proxy), request, message, on_connected)
        return receivers_word(reply, proxy)

    async def _guarded_tunnel(self, url: URL, proxy: Proxy, guard: Networks) -> Connection:
        *others, last = await allowed_addresses(url, guard)
        for address in others:
            with suppress(StoppedByProxy, *_ERRORS):
                return await self._tunnel(url, address, proxy)
        return await self._tunnel(url, last, proxy)

    async def _tunnel(self, url: URL, address: str, proxy: Proxy) -> Connection:
        pinned = url.origin().with_host(address)
        if url.scheme == "https":
            # From 3.14.1, aiohttp keeps apart the connections of names that share an address.
            return await self._connect(self._route(str(pinned), proxy, url.raw_host), None)
        # aiohttp tunnels only TLS, and a proxy that forwards would put the address in `Host`.
        connection = await self._reach(proxy)
        try:
            assert connection.protocol is not None
            assert connection.transport is not None
            connection.protocol.set_response_params(skip_payload=True)
            connection.transport.write(tunnel_request(pinned, proxy.headers))
            head, _ = await connection.protocol.read()
            if head.code != 200:
                raise StoppedByProxy(head.code)
        except BaseException:
            connection.close()
            raise
        return connection

    async def _reach(self, proxy: Proxy) -> Connection:
        """A connection to the proxy for one use. Some close it after a reply, unannounced."""
        try:
            connection = await self._connect(self._route(proxy.url), None)
        except _ERRORS:
            raise HttpFailure("proxy_unreachable") from None
        assert connection.protocol is not None
        connection.protocol.force_close()
        return connection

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


def _route(
    url: str, proxy: Proxy | None = None, tls_name: str | None = None
) -> aiohttp.ClientRequest:
    """Tell the connector where to connect. This request is never sent."""
    parsed = URL(url, encoded=True)
    if parsed.scheme not in ("http", "https") or not parsed.host:
        raise HttpFailure("connection_failed")
    return aiohttp.ClientRequest(
        "GET",
        parsed,
        loop=asyncio.get_running_loop(),
        proxy=URL(proxy.url) if proxy else None,
        proxy_headers=proxy.headers if proxy else None,
        server_hostname=tls_name,
    )


def _failure(error: Exception) -> HttpFailure:
    if isinstance(error, aiohttp.ClientHttpProxyError):
        return StoppedByProxy(error.status)
    if isinstance(error, aiohttp.ClientConnectorError) and error.strerror == FORBIDDEN:
        return HttpFailure("forbidden_address")
    codes = (code for kind, code in _FAILURES.items() if isinstance(error, kind))
    return HttpFailure(next(codes, "connection_lost"))


async def _converse(
    connection: Connection, request: Request, message: bytes, on_connected: Callable[[], None]
) -> Reply:
    protocol, transport = connection.protocol, connection.transport
    assert protocol is not None
    if transport is None:  # A tunnel can close as soon as it has opened.
        connection.close()
        raise HttpFailure("connection_failed")
    is_finished = False
    try:
        protocol.set_response_params(
            skip_payload=request.method == "HEAD", read_until_eof=True, auto_decompress=False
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
                if request.until and await request.until(body):
                    break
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
