"""All that one agent is offered over MCP, and the answer to each of its calls."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from anyio import to_thread
from pydantic import Field, PydanticUserError
from sqlalchemy.exc import DBAPIError

from gate.authorized.gate import AuthorizedGate
from gate.mcp import calls
from gate.mcp.calls import declared_output, text_result
from gate.mcp.catalog import Route, Source, read_routes
from gate.mcp.schemas import Json, as_meant, inlined
from gate.mcp.tools import AgentTool, Naming, agent_tools, own_action
from gate.mcp.upstreams import Upstreams
from gate.triage.arguments import checked_arguments
from gate.upstream import McpServer, UpstreamError
from outbox.errors import ConfigError, InvalidInput, NotAllowed, OutboxError
from outbox.model.action import Action
from outbox.payloads.encoding import as_dict
from outbox.payloads.tool_call import ToolCall
from outbox.plugins.tool_destination import ToolDestination
from outbox.store.proposals.operations import Reopening
from outbox.text.validation import Model, suggestion, validate

_FRESH_SECONDS, _FIRST_LIST_SECONDS = 1, 10
_REVISE_CALL = "revise_call"
_DATABASE_FAILED = (
    "The database failed, so this call may or may not have taken effect. "
    "Make the same call again later, with the same key if it has one."
)
_ANY_TOOL = (
    "Call a tool of {!r} by its name. Its tools aren't known yet, and will be offered once they "
    "are. To learn their names, call this with the tool 'list'."
)


class _Revising(Naming):
    arguments: Json = Field(description="All of the tool's arguments, as they should be.")


@dataclass(frozen=True, slots=True)
class _Line:
    """The calls to one destination: whose turn it is, and which are passing through."""

    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    passing: set[asyncio.Task[Json]] = field(default_factory=set)


class Gateway:
    def __init__(self, gate: AuthorizedGate, upstreams: Upstreams, offered: Sequence[str]) -> None:
        self._gate, self._upstreams = gate, upstreams
        type_of = gate.config.destinations.type_of
        self._sources = [name for name in offered if issubclass(type_of(name), ToolDestination)]
        others = [name for name in offered if name not in self._sources]
        self._own = {tool.name: tool for tool in agent_tools(gate, others)}
        self._described = {name: _described(tool) for name, tool in self._own.items()}
        if self._sources:
            self._described[_REVISE_CALL] = {
                "description": "Revise a tool call of yours to which a reviewer asked for changes.",
                "inputSchema": _schema(_Revising),
            }
        self._routes: dict[str, Route] = {}
        self._listing = self._listed({})  # It is replaced only by one that differs.
        self._fresh_until = 0.0
        # The locks are fair, so calls that are sent at once keep the order of their coming.
        self._reading = asyncio.Lock()
        self._lines = {name: _Line() for name in self._sources}

    async def tools(self) -> list[Json]:
        """Many clients ask only once, so wait for a relay that is about to list its tools."""
        give_up = time.monotonic() + _FIRST_LIST_SECONDS
        while True:
            routes = await self._current(afresh=True)
            if time.monotonic() > give_up or not any(r.source.is_coming for r in routes.values()):
                return self._listing
            await asyncio.sleep(0.1)

    async def watch(self, tell: Callable[[], Awaitable[None]]) -> None:
        """Call `tell` whenever the tools have changed, until cancelled."""
        known = self._listing if self._routes else None
        while True:
            with suppress(DBAPIError, OutboxError):
                await self._current()
                listed = self._listing
                if known and known is not listed:
                    await tell()
                known = listed
            await asyncio.sleep(_FRESH_SECONDS)

    async def call(self, name: str, given: Json) -> Json:
        try:
            if name in self._described:
                given = as_meant(self._described[name]["inputSchema"], given)
            if tool := self._own.get(name):
                return await asyncio.to_thread(_run, tool, given)
            proposed = await self._start(name, given)
        except OutboxError as problem:
            return text_result(f"This call changed nothing: {problem}", is_error=True)
        except DBAPIError:
            return text_result(_DATABASE_FAILED, is_error=True)
        if isinstance(proposed, dict):
            return proposed
        id, joined = proposed
        try:
            return await calls.outcome(self._gate, id, joined=joined)
        except (OutboxError, DBAPIError):
            words = f"This call is action {id}, and MAY OR MAY NOT have happened."
            return text_result(f"{words} Ask action_status later.", is_error=True)

    async def _start(self, name: str, given: Json) -> Json | tuple[str, bool]:
        """Return the result of a call that passes through. Else its action, and if it joined."""
        routes = await self._current(afresh=name not in self._routes)
        if name == _REVISE_CALL and self._sources:
            return await asyncio.to_thread(self._revise, validate(_Revising, given)), False
        if not (route := routes.get(name)):
            hint = suggestion(name, [tool["name"] for tool in self._listing])
            return text_result(f"No tool is named {name[:80]!r}; {hint}", is_error=True)
        source, call = route.source, _call_of(route, given)
        line = self._lines[source.name]
        async with line.turn:
            if not (source.server and call.tool in source.server.pass_through):
                if line.passing:  # Or an earlier read could show what this call writes.
                    await asyncio.wait(line.passing, timeout=calls.WAIT_SECONDS)
                # Unlike asyncio's, this thread keeps its turn even if the client cancels the call.
                action = await to_thread.run_sync(self._propose, source, call)
                return action.id, not action.created
            passing = asyncio.create_task(self._pass(source.name, source.server, call))
            line.passing.add(passing)
            passing.add_done_callback(line.passing.discard)
        return await passing

    async def _pass(self, name: str, server: McpServer, call: ToolCall) -> Json:
        try:
            server.check_secrets()
        except ValueError as problem:
            raise ConfigError(f"destinations.{name}.{problem}") from None
        note = await calls.take_turn(self._gate, name)
        tenant = self._gate.principal.only_tenant
        try:
            upstream = await self._upstreams.connection(name, tenant, server)
            result = await upstream.call(call.tool, call.arguments)
        except UpstreamError as problem:
            words = f"This call got no result, and may or may not have run: {problem}"
            return text_result(words, is_error=True)
        return calls.with_note(result, note) if note else result

    def _propose(self, source: Source, call: ToolCall) -> Action:
        return self._gate.propose_call(_checked(source, call), source.name)

    def _revise(self, wanted: _Revising) -> str:
        action = own_action(self._gate, wanted.action)
        sources = {route.source.name: route.source for route in self._routes.values()}
        if not (isinstance(action.payload, ToolCall) and action.destination in sources):
            raise InvalidInput(f"action {action.id} is no call of a tool that is offered here")
        source = sources[action.destination]
        # Or triage would cancel it, and it would lose its place in line.
        call = _checked(source, _meant(source, action.payload.tool, wanted.arguments))
        again = Reopening(payload=call, reason=None, expires_in=None)
        if action.changes_requested:
            self._gate.reopen(action.id, action.revision, again)
        elif action.revision > 1:  # The client may have issued this revision again.
            self._gate.reopen(action.id, action.revision - 1, again)
        else:
            raise NotAllowed(f"no reviewer has asked for changes to action {action.id}")
        return action.id

    async def _current(self, *, afresh: bool = False) -> dict[str, Route]:
        async with self._reading:
            if self._sources and (afresh or time.monotonic() >= self._fresh_until):
                self._routes = await read_routes(
                    self._gate, self._upstreams, self._sources, self._described
                )
                if (listing := self._listed(self._routes)) != self._listing:
                    self._listing = listing
                self._fresh_until = time.monotonic() + _FRESH_SECONDS
            return self._routes

    def _listed(self, routes: dict[str, Route]) -> list[Json]:
        theirs = {name: one for name, route in routes.items() if (one := _offered(route))}
        return [{"name": name, **one} for name, one in (theirs | self._described).items()]


def _offered(route: Route) -> Json | None:
    """Without a server's annotations, on which a client might skip a question of its own."""
    if tool := route.tool:
        return {
            "title": tool.title,
            "description": tool.description,
            "inputSchema": tool.input_schema | {"type": "object"},
            "outputSchema": declared_output(tool.output_schema),
        }
    if route.source.tools is not None:
        return None  # It still answers, for a client that has kept its first list.
    return {"description": _ANY_TOOL.format(route.source.name), "inputSchema": _schema(ToolCall)}


def _call_of(route: Route, given: Json) -> ToolCall:
    if route.tool:
        return _meant(route.source, route.tool.name, given)
    named = validate(ToolCall, as_meant(_schema(ToolCall), given))
    return _meant(route.source, named.tool, named.arguments)


def _meant(source: Source, name: str, given: Json) -> ToolCall:
    if tool := (source.tools or {}).get(name):
        given = as_meant(tool.input_schema, given)
    return validate(ToolCall, {"tool": name, "arguments": given})


def _checked(source: Source, call: ToolCall) -> ToolCall:
    """The call with its defaults, so that a repeat is known however it spells them.

    Triage checks too, but the model can correct the call best if it hears at once.
    """
    if source.tools is None:
        return call
    if call.tool not in source.tools:
        raise InvalidInput(f"no tool is named {call.tool!r}; {suggestion(call.tool, source.tools)}")
    whole = checked_arguments(source.tools[call.tool].input_schema, as_dict(call)["arguments"])
    return ToolCall(tool=call.tool, arguments=whole)


def _schema(arguments: type[Model]) -> Json:
    schema = inlined(arguments.model_json_schema())
    return {key: one for key, one in schema.items() if key not in ("title", "description")}


def _described(tool: AgentTool) -> Json:
    try:
        schema = _schema(tool.arguments)
    except PydanticUserError as problem:
        reason = str(problem).partition("\n")[0]
        raise ConfigError(f"{tool.name}: {reason}; leave it out with --destination") from None
    annotations = {"readOnlyHint": tool.only_reads, "idempotentHint": True}
    return {"description": tool.description, "inputSchema": schema, "annotations": annotations}


def _run(tool: AgentTool, given: Json) -> Json:
    answer = tool.run(validate(tool.arguments, given))
    actions = [
        {"id": action.id, "key": action.key, "state": action.state} for action in answer.actions
    ]
    # Some clients show the model only the structured form, so the words are in both.
    structured = {"text": answer.text, "actions": actions}
    return text_result(answer.text, is_error=False) | {"structuredContent": structured}
