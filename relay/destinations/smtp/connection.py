"""Getting as far as an SMTP server that is ready for a mail. Nothing here can send one."""

import asyncio
import base64
import socket
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from typing import cast

import aiohappyeyeballs
import aiosmtplib

from outbox.plugins.destination import Networks
from outbox.plugins.outcomes import Trouble, TryLater
from outbox.plugins.proxy import Proxy
from relay.destinations.smtp.replies import not_ready
from relay.destinations.smtp.tunnel import open_tunnel
from relay.http.address_guard import FORBIDDEN, guarded_socket


@dataclass(frozen=True, slots=True, repr=False)
class Server:
    host: str
    port: int
    tls: ssl.SSLContext | None
    tls_is_implicit: bool
    login: tuple[str, str] | None
    greet_as: str
    guard: Networks | None
    proxy: Proxy | None
    login_is_token: bool = False


class NotReady(Exception):
    """A fault of the server or the account, which any other mail would meet as well."""

    def __init__(self, outcome: TryLater) -> None:
        self.outcome = outcome


@asynccontextmanager
async def connection(server: Server) -> AsyncIterator[aiosmtplib.SMTP]:
    """A client that has greeted, secured the connection and logged in. Raises `NotReady`."""
    try:
        opened = await _open_socket(server)
    except OSError as error:
        raise NotReady(_unreachable(error)) from None
    client = aiosmtplib.SMTP(
        sock=opened,
        hostname=server.host,
        local_hostname=server.greet_as,
        use_tls=server.tls_is_implicit,
        start_tls=False,
        tls_context=server.tls,
        timeout=None,  # The attempt has one deadline.
    )
    try:
        try:
            await _introduce(client, server)
        except aiosmtplib.SMTPResponseException as reply:
            is_login = isinstance(reply, aiosmtplib.SMTPAuthenticationError)
            raise NotReady(not_ready(reply.code, reply.message, is_login=is_login)) from None
        except OSError as error:
            raise NotReady(_unreachable(error)) from None
        yield client
    finally:
        # An orderly close would go on writing what is buffered, after the attempt is over.
        if client.transport:
            cast(asyncio.Transport, client.transport).abort()
        client.close()


async def _open_socket(server: Server) -> socket.socket:
    loop, guard = asyncio.get_running_loop(), server.guard
    if server.proxy:
        return await open_tunnel(server.host, server.port, server.proxy, guard)
    return await aiohappyeyeballs.start_connection(
        await loop.getaddrinfo(server.host, server.port, type=socket.SOCK_STREAM),
        happy_eyeballs_delay=0.25,
        socket_factory=None if guard is None else partial(guarded_socket, allowed=guard),
    )


async def _introduce(client: aiosmtplib.SMTP, server: Server) -> None:
    await client.connect()
    await client.ehlo()
    if server.tls and not server.tls_is_implicit:
        if not client.supports_extension("starttls"):
            raise _lacks("tls_not_offered", "STARTTLS", "outage")
        await client.starttls()
        await client.ehlo()
    if server.login:
        await (_show_token if server.login_is_token else _log_in)(client, *server.login)


async def _log_in(client: aiosmtplib.SMTP, username: str, password: str) -> None:
    # Once. `client.login()` tries every method, and so loses the reply of a server that hangs up.
    methods = {
        "plain": client.auth_plain,
        "login": client.auth_login,
        "cram-md5": client.auth_crammd5,
    }
    offered = [method for name, method in methods.items() if name in client.server_auth_methods]
    if not offered:
        raise _lacks("login_not_offered", "login by PLAIN, LOGIN or CRAM-MD5", "credentials")
    await offered[0](username, password)


async def _show_token(client: aiosmtplib.SMTP, username: str, token: str) -> None:
    if "xoauth2" not in client.server_auth_methods:
        raise _lacks("login_not_offered", "login by XOAUTH2", "credentials")
    reply = await client.execute_command(
        b"AUTH XOAUTH2", xoauth2_response(username, token).encode()
    )
    if reply.code == aiosmtplib.SMTPStatus.auth_continue:
        reply = await client.execute_command(b"")  # Gmail gives its refusal only after this.
    if reply.code != aiosmtplib.SMTPStatus.auth_successful:
        raise aiosmtplib.SMTPAuthenticationError(reply.code, reply.message)


def xoauth2_response(username: str, token: str) -> str:
    return base64.b64encode(f"user={username}\1auth=Bearer {token}\1\1".encode()).decode()


def _lacks(code: str, feature: str, trouble: Trouble) -> NotReady:
    return NotReady(TryLater(code, f"the server doesn't offer {feature}", trouble=trouble))


def _unreachable(error: OSError) -> TryLater:
    code, detail = "connection_failed", None
    if isinstance(tls := error.__cause__ or error, ssl.SSLError):
        code, detail = "tls_failed", getattr(tls, "verify_message", None) or tls.reason
    elif isinstance(error, socket.gaierror):
        code = "host_not_found"
    elif error.strerror == FORBIDDEN:
        code = "forbidden_address"
    return TryLater(code, detail, trouble="outage")
