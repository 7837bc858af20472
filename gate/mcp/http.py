"""The gateway over streamable HTTP, where each request's token says which agent is calling."""

import asyncio
import logging
import socket
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing

import anyio
import uvicorn
from anyio.abc import TaskGroup, TaskStatus
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from mcp.server.transport_security import TransportSecurityMiddleware, TransportSecuritySettings
from sqlalchemy.exc import DBAPIError
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.types import Message, Receive, Scope, Send

from gate.access.principal import Principal
from gate.access.tokens import token_holder
from gate.authorized.gate import AuthorizedGate
from gate.gate import Gate
from gate.mcp.gateway import Gateway
from gate.mcp.server import GatewayServer
from gate.mcp.upstreams import Upstreams
from outbox.errors import ConfigError
from outbox.store.connections.engines import describe_failure, reading

log = logging.getLogger("mcp")

PATH = "/mcp"

_LOOPBACK = ("localhost", "127.0.0.1", "[::1]")
_GRACE_SECONDS = 2
_END_OF_BODY = {"type": "http.response.body", "body": b""}
_NO_TOKEN = "Send a valid agent's token, as `Authorization: Bearer TOKEN`.\n"
_WRONG_HOST = "This server doesn't answer to this host name. Name it with --allow-host.\n"


class _App:
    """Each agent and tenant has its own sessions, so another's session id leads nowhere."""

    def __init__(
        self,
        gate: Gate,
        upstreams: Upstreams,
        destinations: Sequence[str],
        hosts: Sequence[str],
        group: TaskGroup,
    ) -> None:
        self._gate, self._upstreams, self._destinations = gate, upstreams, destinations
        self._group = group
        # No origin is allowed, since no web page is a client.
        allowed = [host + port for host in (*_LOOPBACK, *hosts) for port in ("", ":*")]
        self._guard = TransportSecurityMiddleware(TransportSecuritySettings(allowed_hosts=allowed))
        self._managers: dict[Principal, StreamableHTTPSessionManager] = {}
        self._starting = asyncio.Lock()
        self._door = ThreadPoolExecutor(1)  # One thread, so that requests keep their order.

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        scheme, _, secret = request.headers.get("authorization", "").partition(" ")
        secret = secret.strip() if scheme.lower() == "bearer" else ""
        agent = await self._admit(request, secret)
        if isinstance(agent, Response):
            await agent(scope, receive, send)
            return
        async with self._starting:
            if agent not in self._managers:
                self._managers[agent] = await self._group.start(self._run_manager, agent)
        # The token stops here, so nothing further in can pass it on.
        headers = [pair for pair in scope["headers"] if pair[0] != b"authorization"]

        async def send_unless_revoked(message: Message) -> None:
            is_start = message["type"] == "http.response.start"
            if (is_start or message.get("more_body")) and not stream.cancel_called:
                refusal = await self._admit(request, secret)
                if isinstance(refusal, Response):
                    await (refusal(scope, receive, send) if is_start else send(_END_OF_BODY))
                    stream.cancel()
            if not stream.cancel_called:
                await send(message)

        with anyio.CancelScope() as stream:
            inner = {**scope, "headers": headers}
            await self._managers[agent].handle_request(inner, receive, send_unless_revoked)

    async def _admit(self, request: Request, secret: str) -> Principal | Response:
        if refusal := await self._guard.validate_request(request):
            return PlainTextResponse(_WRONG_HOST, 421) if refusal.status_code == 421 else refusal
        if request.scope["path"].rstrip("/") != PATH:
            return PlainTextResponse(f"The MCP server is at {PATH}.\n", 404)
        try:
            loop = asyncio.get_running_loop()
            holder = await loop.run_in_executor(self._door, self._holder, secret)
        except (DBAPIError, ConfigError) as error:
            log.error("a token could not be checked: %s", describe_failure(error))
            return PlainTextResponse("The database failed. Try again later.\n", 503)
        if not holder:
            return PlainTextResponse(_NO_TOKEN, 401, {"WWW-Authenticate": "Bearer"})
        return holder if holder.type == "agent" else PlainTextResponse(_NO_TOKEN, 403)

    def _holder(self, secret: str) -> Principal | None:
        with reading(self._gate.engine) as connection:
            return token_holder(connection, secret)

    async def _run_manager(
        self, agent: Principal, *, task_status: TaskStatus[StreamableHTTPSessionManager]
    ) -> None:
        gateway = Gateway(AuthorizedGate(self._gate, agent), self._upstreams, self._destinations)
        manager = StreamableHTTPSessionManager(GatewayServer(gateway))
        async with manager.run():
            task_status.started(manager)
            await anyio.sleep_forever()


async def serve_http(
    gate: Gate, destinations: Sequence[str], listener: socket.socket, hosts: Sequence[str]
) -> None:
    async with aclosing(Upstreams(gate.config)) as upstreams:
        # A tool that can't be described is for the operator to hear of, at once.
        Gateway(AuthorizedGate(gate, Principal.agent("mcp", None)), upstreams, destinations)
        async with anyio.create_task_group() as group:
            config = uvicorn.Config(
                _App(gate, upstreams, destinations, hosts, group),
                interface="asgi3",
                lifespan="off",
                ws="none",
                log_config=None,
                access_log=False,
                server_header=False,
                timeout_graceful_shutdown=_GRACE_SECONDS,
            )
            await uvicorn.Server(config).serve([listener])
            group.cancel_scope.cancel()
