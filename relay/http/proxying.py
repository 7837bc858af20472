"""What going through an outbound proxy changes: where to connect, and whose word a reply is."""

import asyncio
import socket
from dataclasses import replace

from yarl import URL

from outbox.plugins.destination import Networks
from outbox.plugins.proxy import Proxy
from relay.http import HttpFailure, Reply, StoppedByProxy
from relay.http.address_guard import is_allowed
from relay.http.redaction import redacted


async def allowed_addresses(url: URL, guard: Networks) -> list[str]:
    """The addresses to ask a proxy for. Given the name, it could get another answer from DNS."""
    loop = asyncio.get_running_loop()
    try:
        found = await loop.getaddrinfo(url.raw_host, url.port, type=socket.SOCK_STREAM)
    except OSError:
        raise HttpFailure("host_not_found") from None
    addresses = dict.fromkeys(str(address[0]) for *_, address in found)
    if allowed := [address for address in addresses if is_allowed(address, guard)]:
        return allowed
    raise HttpFailure("forbidden_address")


def receivers_word(reply: Reply, proxy: Proxy) -> Reply:
    """The reply to a request that the proxy could read, unless it may be the proxy's own.

    A destination would judge that by its receiver's rules, such as `not_sent_statuses`.
    """
    if reply.status == 407:
        raise StoppedByProxy(407)
    # A filter also answers 403 for a reply that it dislikes, after the receiver has acted.
    if reply.status == 403 or reply.status >= 500:
        raise HttpFailure(f"http_{reply.status}_via_proxy")
    if reply.status < 300 or not proxy.login:
        return reply
    # A proxy's error page can quote the request.
    secrets = (proxy.login[1], *(value.split()[1] for value in proxy.headers.values()))
    return replace(reply, body=redacted(reply.text, secrets, may_be_cut=True).encode())
