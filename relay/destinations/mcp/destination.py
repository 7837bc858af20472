"""The `mcp` destination: its settings, and what each ending of a call proves."""

import asyncio
import base64
import re
import time
from collections.abc import (
    AsyncIterator,
    Awaitable,
    Callable,
    Coroutine,
    Iterator,
    Mapping,
    Sequence,
)
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from contextvars import Context, copy_context
from functools import cached_property, partial
from pathlib import Path
from typing import Annotated, Any, Self, TypeVar, cast
from urllib.parse import quote_plus

from pydantic import Field, StringConstraints, model_validator

from gate.upstream import JsonObject, McpServer, Upstream, UpstreamError, definitions
from outbox.model.tool import TOOL_ERROR, Tool
from outbox.payloads.tool_call import ToolCall
from outbox.payloads.web import HeaderName, HeaderValue
from outbox.plugins.destination import LiveAttempt
from outbox.plugins.outcomes import Delivered, MayHaveArrived, Outcome, TryLater
from outbox.text.environment import Secret, is_not_set, unset_variable
from outbox.text.validation import Name
from relay import http
from relay.attempts.values import struck
from relay.destinations.mcp.child import Child
from relay.destinations.mcp.link import Link, NoResult
from relay.destinations.mcp.remote import Remote
from relay.destinations.mcp.servers import Servers, current_servers
from relay.destinations.mcp.session import Session
from relay.destinations.over_http import SHORTEST_SECRET, check_printable
from relay.http import oauth
from relay.http.redaction import redacted
from relay.http.urls import HttpUrl, private_parts

Word = Annotated[str, StringConstraints(pattern=r"^[^\x00]*$")]
Variable = Annotated[str, StringConstraints(pattern=r"^[^\x00=]+$")]
T = TypeVar("T")

_FOR_COMMAND = ("cwd", "env", "secret_env")
_FOR_OAUTH = ("token_url", "client_id", "client_secret")
_FOR_URL = ("token", "headers", "secret_headers", "scope", *_FOR_OAUTH)
_CREDENTIAL = re.compile(r"(?i)(.*[_-])?(token|secret|password|(api)?key|authorization|cookie)")
_OUR_HEADER = re.compile(r"(?i)mcp-.*|host|accept|connection|content-.*|.*-encoding")
# A call that departed with less of its time than this would likely end in needless doubt.
_LEAST_SHARE = 0.25


class McpDestination(McpServer):
    reports_departure = True

    command: tuple[Word, ...] = ()
    cwd: Word | None = None
    env: dict[Variable, Word] = Field(default_factory=dict)
    secret_env: dict[Variable, Secret] = Field(default_factory=dict)

    url: HttpUrl | None = None
    token: Secret | None = None
    headers: dict[HeaderName, HeaderValue] = Field(default_factory=dict)
    secret_headers: dict[HeaderName, Secret] = Field(default_factory=dict)
    token_url: HttpUrl | None = None
    client_id: Name | None = None
    client_secret: Secret | None = None
    scope: Name | None = None

    account: Name | None = None  # for when only the credentials tell whose account it is

    @model_validator(mode="after")
    def _names_one_server(self) -> Self:
        if self.command and self.url:
            raise ValueError("set either command or url, not both")
        if not self.per_tenant:  # A tenant may give what the table lacks.
            _check_whole(vars(self))
        for setting in _FOR_URL if self.command else _FOR_COMMAND:
            if getattr(self, setting):
                raise ValueError(f"{setting}: needs {'url' if self.command else 'command'}")
        for setting in ("env", "headers"):
            for name in filter(_CREDENTIAL.fullmatch, getattr(self, setting)):
                raise ValueError(f"{setting}: {name} belongs in secret_{setting}")
        for name in filter(_OUR_HEADER.fullmatch, (*self.headers, *self.secret_headers)):
            raise ValueError(f"only the relay sets the header {name}")
        by_header = "authorization" in map(str.lower, self.secret_headers)
        if sum(map(bool, (self.token, self.token_url, by_header))) > 1:
            raise ValueError("set only one of token, token_url and an Authorization header")
        if self.dedupe_window:
            raise ValueError("dedupe_window: an MCP call has no key that a server could recognise")
        return self

    @classmethod
    def for_tenant(cls, table: Mapping[str, Any], own: Mapping[str, Any]) -> dict[str, Any]:
        """A tenant never chooses what runs here, as even a variable like NODE_OPTIONS could."""
        for setting in sorted(own.keys() & {"command", "cwd", "pass_through"}):
            raise ValueError(f"{setting}: only the table may set this")
        if "token_url" in own and "url" not in own:  # Only a tenant's `url` brings the guards.
            raise ValueError("token_url: a tenant may set this only together with url")
        settings = {**table, **own}
        for setting in own.keys() & {"env", "secret_env"}:
            named = table.get(setting, {})
            if not (isinstance(own[setting], Mapping) and own[setting].keys() <= named.keys()):
                raise ValueError(f"{setting}: a tenant may set only variables that the table names")
            settings[setting] = {**named, **own[setting]}
        _check_whole(settings)
        return settings

    def receiver(self) -> tuple[str, ...]:
        headers = sorted((name.lower(), value) for name, value in self.headers.items())
        parts = (self.command, self.cwd, sorted(self.env.items()), self.url, headers)
        return tuple(map(ascii, (*parts, self.token_url, self.client_id, self.account)))

    @cached_property
    def receiver_label(self) -> str:
        label = super().receiver_label
        return Path(self.command[0]).name + label.removeprefix(self.type) if self.command else label

    @property
    def takes_proxy(self) -> bool:
        return not self.command

    def check_secrets(self) -> None:
        if name := unset_variable(list(super().secrets())):
            raise ValueError(f"secrets: {is_not_set(name)}")
        check_printable(self._credentials(), self.secret_headers)

    def secrets(self) -> Iterator[str]:
        yield from super().secrets()
        # A reply may quote a header without its scheme.
        bare = (value.partition(" ")[2] for value in self._credentials().values())
        yield from (part for part in bare if len(part) >= SHORTEST_SECRET)
        yield from private_parts(self.url or "")

    async def list_tools(self) -> Sequence[Tool]:
        return list(definitions(await self._ask(current_servers.get(), Session.tools)))

    async def send(self, payload: ToolCall, attempt: LiveAttempt) -> Outcome:
        try:
            async with self._session(current_servers.get(), attempt.deadline) as session:
                # It also shows that the server is alive, while its failure is still no doubt.
                named = [tool for tool in await session.tools() if tool["name"] == payload.tool]
                if changed := self.unless_approved(next(definitions(named), None), attempt):
                    return changed
                if attempt.deadline - time.monotonic() < self._seconds * _LEAST_SHARE:
                    return TryLater("timeout", "the server was slow to get ready", trouble="outage")
                result = await session.call(payload.tool, payload.arguments, attempt)
        except NoResult as failure:
            if attempt.departed or isinstance(failure.outcome, TryLater):
                return failure.outcome
            ending = failure.outcome
            trouble = ending.trouble if isinstance(ending, MayHaveArrived) else None
            return TryLater(ending.code, ending.detail, trouble=trouble or "outage")
        if result.get("isError"):
            return MayHaveArrived(TOOL_ERROR, _text_of(result), repeat=False, value=result)
        return Delivered(value=result)

    @asynccontextmanager
    async def connect(self, *, show_stderr: bool = False) -> AsyncIterator[Upstream]:
        # The pool is set in a context of its own, so that any task may use it, or close it.
        context, stack, servers = copy_context(), AsyncExitStack(), Servers(keep_unused=True)
        try:
            if self.url:
                from relay.http.pool import connection_pool  # aiohttp is slow to import.

                opening = stack.enter_async_context(connection_pool())
                await asyncio.create_task(opening, context=context)
            stack.push_async_callback(servers.close)
            yield _Direct(self, partial(self._ask, servers, show_stderr=show_stderr), context)
        finally:
            await asyncio.create_task(stack.aclose(), context=context)

    async def _ask(
        self,
        servers: Servers,
        request: Callable[[Session], Awaitable[T]],
        *,
        show_stderr: bool = False,
    ) -> T:
        """Make a request that is no action."""
        deadline = time.monotonic() + self._seconds
        try:
            self.check_secrets()
            async with asyncio.timeout(self._seconds):
                async with self._session(servers, deadline, show_stderr) as session:
                    try:
                        return await request(session)
                    except NoResult as failure:
                        is_untaken = not isinstance(failure.outcome, MayHaveArrived)
                        if session.link.is_open or not is_untaken:
                            raise
                # The server had forgotten the session, and so turned the request away.
                async with self._session(servers, deadline, show_stderr) as session:
                    return await request(session)
        except TimeoutError:
            raise UpstreamError(f"the server gave no answer within {self._seconds:g}s") from None
        except (NoResult, ValueError) as failure:
            raise UpstreamError(redacted(str(failure), self.secrets(), may_be_cut=True)) from None

    def _session(
        self, servers: Servers, deadline: float, show_stderr: bool = False
    ) -> AbstractAsyncContextManager[Session]:
        key = repr((self.fingerprint, self.scope, self.address_guard, *self.secrets()))
        return servers.session(key, partial(self._link, show_stderr), deadline)

    async def _link(self, show_stderr: bool) -> Link:
        if self.url:
            return Remote(self, self.url, self.headers | self._credentials(), self._grant())
        variables = self.env | {name: secret.reveal() for name, secret in self.secret_env.items()}
        return await Child.start(
            self.command, variables, self._workplace, self.tools_changed, show_stderr=show_stderr
        )

    def _credentials(self) -> dict[str, str]:
        headers = {name: secret.reveal() for name, secret in self.secret_headers.items()}
        return headers | ({"Authorization": f"Bearer {self.token.reveal()}"} if self.token else {})

    def _grant(self) -> http.Request | None:
        if not (self.url and self.token_url and self.client_id and self.client_secret):
            return None
        pair = f"{quote_plus(self.client_id)}:{quote_plus(self.client_secret.reveal())}"
        form = {"grant_type": "client_credentials", "resource": self.url}
        form |= {"scope": self.scope} if self.scope else {}
        basic = f"Basic {base64.b64encode(pair.encode()).decode()}"
        return oauth.grant(self.token_url, form, {"Authorization": basic})

    @property
    def _workplace(self) -> Path:
        return self._folder.absolute() / Path(self.cwd or "").expanduser()

    @property
    def _seconds(self) -> float:
        return self.timeout.total_seconds()


class _Direct:
    """An `Upstream`. It works in the context that has its pool, whichever task calls."""

    def __init__(
        self, server: McpDestination, ask: Callable[..., Coroutine[Any, Any, Any]], context: Context
    ) -> None:
        self._secrets, self._ask, self._context = list(server.secrets()), ask, context

    async def tools(self) -> list[JsonObject]:
        return await self._run(Session.tools)

    async def call(self, tool: str, arguments: Mapping[str, Any]) -> JsonObject:
        result = await self._run(lambda session: session.call(tool, arguments))
        return cast(JsonObject, struck(result, self._secrets)) if self._secrets else result

    def _run(self, request: Callable[[Session], Awaitable[T]]) -> Awaitable[T]:
        return asyncio.create_task(self._ask(request), context=self._context.copy())


def _check_whole(settings: Mapping[str, object]) -> None:
    if not (settings.get("command") or settings.get("url")):
        raise ValueError("set either command or url")
    missing = [setting for setting in _FOR_OAUTH if not settings.get(setting)]
    if missing and (settings.get("scope") or len(missing) < len(_FOR_OAUTH)):
        raise ValueError(f"{missing[0]}: required for OAuth")


def _text_of(result: JsonObject) -> str | None:
    texts = (part.get("text") for part in result["content"] if isinstance(part, dict))
    return "\n".join(text for text in texts if isinstance(text, str)) or None
