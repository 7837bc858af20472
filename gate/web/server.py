"""The inbox on a socket of its own."""

import logging
import socket
from collections.abc import Iterator
from contextlib import contextmanager

import uvicorn
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gate.access import sessions
from gate.gate import Gate, operator
from gate.web.app import build_app
from gate.web.sockets import listen
from outbox.config.inbox import local_address
from outbox.store.connections.engines import writing

log = logging.getLogger("inbox")

_SHARE_OF_GRACE = 0.7


class _Uvicorn(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # The command has them, since it may have a relay to stop as well.


class Server:
    """The inbox's HTTP server. It listens once it is made, so that its address is known."""

    def __init__(self, gate: Gate, host: str, port: int, *, access_log: bool = False) -> None:
        self._gate = gate
        app = build_app(gate, is_stopping=lambda: self._uvicorn.should_exit)
        self._listener = listen(host, port, "{}; choose with --host and --port")
        # Connections inherit it. Without it, each answer waits 40 ms between its head and its body.
        self._listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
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
        """Make a link with which this reviewer can sign in, once."""
        settings = self._gate.config.inbox
        with writing(self._gate.engine) as connection:
            secret = sessions.make_link(connection, operator(by), name, settings.link_lasts)
        return sessions.link_url(settings.url or self.address, secret)

    async def run(self) -> None:
        await self._uvicorn.serve([self._listener])

    def stop(self) -> None:
        """Take no more requests, and answer those that are waiting for an action."""
        self._uvicorn.should_exit = True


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
