"""The inbox on a socket of its own."""

import logging
import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager

import uvicorn
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gate.access import sessions
from gate.gate import Gate, operator
from gate.web.app import build_app
from outbox.config.inbox import local_address
from outbox.errors import ConfigError
from outbox.store.connections.engines import writing

log = logging.getLogger("inbox")

_SHARE_OF_GRACE = 0.7


class _Uvicorn(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # The command has them, since it may have a relay to stop as well.


class Server:
    """It listens from the moment that it is made, so that its address can be printed."""

    def __init__(self, gate: Gate, host: str, port: int, *, access_log: bool = False) -> None:
        self._gate = gate
        app = build_app(gate, is_stopping=lambda: self._uvicorn.should_exit)
        self._listener = _listen(host, port)
        self.address = local_address(host, self._listener.getsockname()[1])
        grace = gate.config.settings.relay.grace_for().total_seconds()
        config = uvicorn.Config(
            _logged(app) if access_log else app,
            interface="asgi3",
            lifespan="off",  # The gate is its caller's to close.
            ws="none",
            log_config=None,
            access_log=False,  # Its lines hold the query, and so the provider's code.
            server_header=False,
            timeout_graceful_shutdown=int(grace * _SHARE_OF_GRACE),
        )
        self._uvicorn: _Uvicorn = _Uvicorn(config)

    def link(self, name: str, *, by: str) -> str:
        """One with which this reviewer can sign in here, once."""
        settings = self._gate.config.inbox
        with writing(self._gate.engine) as connection:
            secret = sessions.make_link(connection, operator(by), name, settings.link_lasts)
        return sessions.link_url(settings.url or self.address, secret)

    async def run(self) -> None:
        await self._uvicorn.serve([self._listener])

    def stop(self) -> None:
        """Take no more requests, and answer those that are waiting for an action."""
        self._uvicorn.should_exit = True


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        number = getattr(error, "errno", None) or 0
        why = os.strerror(number) if number > 0 else "no such host"
        raise ConfigError(
            f"can't listen on {host} port {port}: {why}; choose with --host and --port"
        ) from None
    # Connections inherit it. Without it, each answer waits 40 ms between its head and its body.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _logged(app: ASGIApp) -> ASGIApp:
    async def with_log(scope: Scope, receive: Receive, send: Send) -> None:
        async def log_and_send(message: Message) -> None:
            if message["type"] == "http.response.start":
                # A path that leads nowhere may be a sign-in link that a mail program has mangled.
                path = "-" if message["status"] in (404, 421) else scope["path"]
                client = (scope.get("client") or "-")[0]
                log.info("%s %s %s %d", client, scope["method"], path, message["status"])
            await send(message)

        await app(scope, receive, log_and_send)

    return with_log
