"""A way to an SMTP server through an HTTP proxy. Its failures all come before any mail."""

import asyncio
import re
import socket
from contextlib import suppress

import aiohappyeyeballs
from yarl import URL

from outbox.plugins.destination import Networks
from outbox.plugins.proxy import Proxy
from relay.http import HttpFailure, StoppedByProxy
from relay.http.proxying import allowed_addresses
from relay.http.wire import tunnel_request

_STATUS_LINE = re.compile(rb"HTTP/1\.[01] (\d{3})")
_LONGEST_HEAD = 16 * 1024


async def open_tunnel(host: str, port: int, proxy: Proxy, guard: Networks | None) -> socket.socket:
    """A socket on which the server's greeting comes next. Raises `HttpFailure`."""
    if not proxy.url.startswith("http://"):  # The mail library can't put TLS inside TLS.
        raise HttpFailure("proxy_unusable")
    url = URL.build(scheme="smtp", host=host, port=port)
    *others, last = [host] if guard is None else await allowed_addresses(url, guard)
    try:
        for address in others:
            with suppress(StoppedByProxy):
                return await _ask(proxy, url.with_host(address))
        return await _ask(proxy, url.with_host(last))
    except OSError:
        raise HttpFailure("proxy_unreachable") from None


async def _ask(proxy: Proxy, target: URL) -> socket.socket:
    loop, at = asyncio.get_running_loop(), URL(proxy.url)
    opened = await aiohappyeyeballs.start_connection(
        await loop.getaddrinfo(at.raw_host, at.port, type=socket.SOCK_STREAM),
        happy_eyeballs_delay=0.25,
    )
    try:
        await loop.sock_sendall(opened, tunnel_request(target, proxy.headers))
        head = b""
        while not head.endswith((b"\n\r\n", b"\n\n")) and len(head) < _LONGEST_HEAD:
            # A byte at a time, since the greeting may follow in the same packet.
            if not (byte := await loop.sock_recv(opened, 1)):
                break
            head += byte
        if not (status := _STATUS_LINE.match(head)):
            raise HttpFailure("proxy_unreachable")
        if status[1] != b"200":
            raise StoppedByProxy(int(status[1]))
    except BaseException:
        opened.close()
        raise
    return opened
