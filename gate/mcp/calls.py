"""Calls of destinations' tools: those that pass through, and those that become actions."""

import asyncio
import json
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

import sqlalchemy as sa

from gate.authorized.gate import AuthorizedGate
from gate.mcp.schemas import Json
from gate.triage.arguments import checked_arguments
from gate.upstream import McpServer
from outbox.client.answers import REPEAT
from outbox.client.progress import Progress, progress_of
from outbox.errors import InvalidInput, NotAllowed, NotFound
from outbox.model.action import Action, wait_reason
from outbox.model.tool import TOOL_ERROR
from outbox.payloads.tool_call import ToolCall
from outbox.store.actions.pauses import ANY, pauses_on_tenants
from outbox.store.proposals.keyless import line_of
from outbox.store.queries.tools import tool_of
from outbox.store.schema.tables import NO_TENANT, actions
from outbox.store.sql.dialect import one_of

WAIT_SECONDS = 20  # Longer than an attempt by default, and shorter than clients' own timeouts.
_FIRST_PAUSE, _LONGEST_PAUSE = 0.01, 0.25
_MOST_BLOCKERS = 5
_BRIEF = ("triage", "relay", "receiver", "rate_limit")
_LATER = "Use action_status with this action's id to get the result later."
_REVISE = "To revise action {}, use revise_call. Calling its tool again would be a second action."
_IN_ORDER = "Your calls to this server go in order, so it waits for this earlier one:"
_NO_RESULT = "Its result can't be given in the form that the tool declares. Do not make it again."
_AFTER_ERROR = (
    "A tool can fail after acting, so some of this call (action {}) MAY OR MAY NOT have happened. "
    "Check before you ask for the same again. Your later calls go ahead."
)
_UNDER_WAY = "Your earlier call (action {}) was still under way, so this result may not show it."

_ON_THEIR_WAY = (
    sa.select(actions.c.id)
    .where(actions.c.tenant == sa.bindparam("tenant"), actions.c.agent == sa.bindparam("agent"))
    .where(actions.c.ordering_key == sa.bindparam("line"))
    .where(one_of(actions.c.state, "proposed", "approved", "sending"))
    .order_by(actions.c.position)
)


async def take_turn(gate: AuthorizedGate, destination: str) -> str | None:
    """Hold a call that passes through until the agent's earlier ones are made, or can't soon be.

    Return a note for the model if one of them is still under way.
    """
    give_up = time.monotonic() + WAIT_SECONDS
    if not (ahead := await asyncio.to_thread(_admit, gate, destination)):
        return None
    note = None
    for id in ahead:
        found, is_imminent = await _wait(gate, id, give_up)
        if is_imminent or found.action.state == "sending":
            note = _UNDER_WAY.format(id)
        if note or found.effect == "not_yet":  # The rest are behind it.
            break
    await asyncio.to_thread(_admit, gate, destination)  # An operator may have paused it meanwhile.
    return note


def _admit(gate: AuthorizedGate, destination: str) -> Sequence[str]:
    """Refuse during an operator's pause, and return the agent's calls that are on their way."""
    agent, tenant = gate.principal.name, gate.principal.only_tenant or NO_TENANT
    ours = {"destination": destination, "agent": agent, "tenant": tenant}
    with gate.reading() as reader:
        for pause in pauses_on_tenants(reader.connection, [tenant]):
            scope = pause.scope.as_dict().items()
            is_operators = not pause.probe_at  # A circuit breaker is the relays' own.
            if is_operators and all(name in (ANY, ours[what]) for what, name in scope):
                raise NotAllowed(f"an operator has paused {pause.scope}; tell the user")
        line = {"tenant": tenant, "agent": agent, "line": line_of(agent, destination)}
        return reader.connection.scalars(_ON_THEIR_WAY, line).all()


def call_progress(gate: AuthorizedGate, id: str) -> Progress:
    """How the call stands, as far as this agent may know, and what it can do about that."""
    return _look(gate, id, joined=False)[0]


async def outcome(gate: AuthorizedGate, id: str, *, joined: bool = False) -> Json:
    """Wait while only machines have work to do. Return the call's result, as on the wire."""
    found, _ = await _wait(gate, id, time.monotonic() + WAIT_SECONDS, joined=joined)
    return await asyncio.to_thread(_result, gate, id, found, joined=joined)


async def _wait(
    gate: AuthorizedGate, id: str, give_up: float, *, joined: bool = False
) -> tuple[Progress, bool]:
    started = time.monotonic()
    while True:
        found, is_imminent = await asyncio.to_thread(_look, gate, id, joined=joined)
        if not is_imminent or (now := time.monotonic()) >= give_up:
            return found, is_imminent
        await asyncio.sleep(min(_FIRST_PAUSE + (now - started) / 10, _LONGEST_PAUSE))


def with_note(result: Json, note: str) -> Json:
    return result | {"content": [*result["content"], {"type": "text", "text": note}]}


def text_result(text: str, *, is_error: bool) -> Json:
    return {"content": [{"type": "text", "text": text}], "isError": is_error}


def declared_output(schema: Json | None) -> Json | None:
    """A function may return anything, but most clients take only an object."""
    return schema if schema and schema.get("type") == "object" else None


def _look(gate: AuthorizedGate, id: str, *, joined: bool) -> tuple[Progress, bool]:
    """Also say if it will soon move on. One reading serves both, so the words name the hold-up."""
    with gate.reading(id) as reader:
        found = progress_of(reader.connection, id, joined=joined, shown=reader.shown)
    action, sentences = found.action, [found.text]
    if blocker := _blocker(gate, action):
        sentences += [_IN_ORDER, blocker.explain()]
    if (head := blocker or action).changes_requested:
        sentences.append(_REVISE.format(head.id))
    if (wait := wait_reason(head)) and not _tools_error(head):
        is_imminent = wait.cause in _BRIEF and not wait.relay_trouble
    else:  # If it is the blocker that has just ended, this one is next.
        is_imminent = blocker is not None
    return Progress(found.effect, " ".join(sentences), action), is_imminent


def _blocker(gate: AuthorizedGate, action: Action) -> Action | None:
    """The call at the head of the line, if it is another."""
    head = None
    with suppress(NotFound):
        for _ in range(_MOST_BLOCKERS):
            if not ((wait := wait_reason(head or action)) and wait.blocker_id):
                break
            head = gate.get(wait.blocker_id)
    return head


def _result(gate: AuthorizedGate, id: str, found: Progress, *, joined: bool) -> Json:
    action = found.action
    is_as_asked = not action.edit and action.id == id
    if found.effect == "done":
        result = _real_result(gate, found)
        result = result if is_as_asked else with_note(result, found.text)
    elif error := _tools_error(action):
        note = f"{REPEAT if joined else ''} {_AFTER_ERROR.format(action.id)}".lstrip()
        result = with_note(error, note if is_as_asked else found.text)
    else:
        # An error, with no structured content: clients check that against the tool's own schema.
        later = "" if found.effect == "never" or action.changes_requested else f" {_LATER}"
        result = text_result(found.text + later, is_error=True)
    about = {"id": action.id, "state": action.state, "effect": found.effect}
    return result | {"_meta": {"outbox/action": about}}


def _tools_error(action: Action) -> Json | None:
    """The error as the server gave it, but for structured content, at which a client may raise."""
    if action.state != "unknown" or not action.result or action.result.error != TOOL_ERROR:
        return None
    match action.result.value:
        case {"content": list(content)}:
            return {"content": content, "isError": True}
    return text_result(action.result.detail or TOOL_ERROR, is_error=True)


def _real_result(gate: AuthorizedGate, found: Progress) -> Json:
    action = found.action
    value = action.result.value if action.result else None
    with gate.reading() as reader:
        tool = tool_of(reader.connection, action.id)
    schema = declared_output(tool.output_schema if tool else None)
    destinations = gate.config.destinations
    if value is None or action.destination not in destinations:
        result = text_result(found.text, is_error=False)
    elif issubclass(destinations.type_of(action.destination), McpServer):
        result = dict(value)
    else:
        text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        result = text_result(text, is_error=False)
        result |= {"structuredContent": value} if isinstance(value, dict) else {}
    if schema and not result.get("isError") and not _fits(schema, result):
        return text_result(f"{found.text} {_NO_RESULT}", is_error=True)
    return result


def _fits(schema: Json, result: Mapping[str, Any]) -> bool:
    """Otherwise the client would raise, and the model never learn that the call has happened."""
    try:
        checked_arguments(schema, result["structuredContent"])
    except (KeyError, InvalidInput):
        return False
    return True


def is_call(action: Action) -> bool:
    return action.kind == ToolCall.kind
