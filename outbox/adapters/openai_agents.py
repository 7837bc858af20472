"""Gated tools for the OpenAI Agents SDK."""

import json
from collections import Counter
from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import replace
from typing import Any, Self, Unpack
from weakref import WeakKeyDictionary

from pydantic import ValidationError

from outbox.adapters.core.calls import Call, Reply, fingerprint, told_in
from outbox.adapters.core.database import Box
from outbox.adapters.core.extras import needing
from outbox.adapters.core.options import ToolOptions
from outbox.adapters.core.status import status_function
from outbox.adapters.core.tool import Framework, GatedTool, Invocation
from outbox.client.answers import Answer, invalid
from outbox.client.tenants import TenantOf
from outbox.errors import ConfigError
from outbox.text.validation import explain

with needing("openai-agents"):
    from agents import (
        FunctionTool,
        ItemHelpers,
        RunContextWrapper,
        RunState,
        UserError,
        function_tool,
    )
    from agents.agent import AgentBase
    from agents.function_schema import function_schema
    from agents.tool_context import ToolContext
    from openai.types.responses import ResponseFunctionToolCall

__all__ = ["gated", "status_tool", "wake"]

_Run = RunContextWrapper[Any]
_agents: WeakKeyDictionary[_Run, AgentBase[Any]] = WeakKeyDictionary()


def _conversation_id(run: _Run) -> object:
    # A context that was saved with a paused run comes back as a dict.
    if isinstance(run.context, Mapping):
        return run.context.get("conversation_id")
    return getattr(run.context, "conversation_id", None)


_OPENAI_AGENTS = Framework(
    RunContextWrapper, _conversation_id, 'run the agent with context={"conversation_id": ...}'
)


def gated(box: Box, **options: Unpack[ToolOptions]) -> Callable[[Callable[..., Any]], FunctionTool]:
    """Make a tool of a function that takes a session, writes, and returns a payload.

    A paused run ends with interruptions. Pass its state to `wake`, and then to `Runner.run`.
    """
    return lambda function: _Invoker(GatedTool(box, function, options, _OPENAI_AGENTS)).tool


def status_tool(box: Box, *, tenant: TenantOf | None = None) -> FunctionTool:
    """The tool `action_status`, with which the model reads an action's later outcome."""
    return function_tool(status_function(box, tenant, RunContextWrapper))


async def wake(state: RunState[Any, Any]) -> list[str]:
    """Let the gated calls go on whose actions have an outcome. Other calls are left to you.

    Returns the ids of the actions for which the run would pause again.
    """
    # The SDK doesn't ask a tool twice whether to pause, and has no public way to these two.
    run = copy(state._context) or RunContextWrapper(None)
    run.turn_input = ItemHelpers.input_to_new_input_list(state._original_input)
    awaited = []
    for item in state.get_interruptions():
        tools = (tool for tool in item.agent.tools if tool.name == item.name)
        invoker = getattr(next(tools, None), "on_invoke_tool", None)
        if isinstance(invoker, _Invoker) and invoker.core.options.pause:
            if ids := await invoker.awaited(run, item.call_id or "", item.arguments or ""):
                awaited += ids
            else:
                state.approve(item)
    return awaited


def _note_agent(run: _Run, agent: AgentBase[Any]) -> bool:
    """The SDK names the agent when it asks whether a tool is enabled, but not when it may pause."""
    _agents[run] = agent
    return True


class _Invoker:
    """Calls a gated tool. `function_tool`'s invoker pauses whenever validation changes a value."""

    def __init__(self, core: GatedTool) -> None:
        self.core = core
        wrapper = core.signature.wrap(Invocation, RunContextWrapper)
        if hidden := [one.name for one in core.signature.parameters if one.name.startswith("_")]:
            raise ConfigError(f"{core.name}: the SDK can't pass {hidden[0]!r}; rename it")
        try:
            self._schema = function_schema(wrapper)
        except UserError:  # A strict schema has no form for a dict.
            self._schema = function_schema(wrapper, strict_json_schema=False)
        self.tool = FunctionTool(
            name=core.name,
            description=self._schema.description or "",
            params_json_schema=self._schema.params_json_schema,
            strict_json_schema=self._schema.strict_json_schema,
            on_invoke_tool=self,
            is_enabled=_note_agent if core.options.pause else True,
            needs_approval=core.options.pause and self._must_wait,
        )

    def __agents_bind_function_tool__(self, tool: FunctionTool) -> Self:
        """Bind to one of the SDK's copies of the tool, whose guardrails and timeout can differ."""
        bound = copy(self)
        bound.tool = tool
        if tool.needs_approval == self._must_wait:
            tool.needs_approval = bound._must_wait
        return bound

    async def __call__(self, run: ToolContext[Any], written: str) -> str:
        return (await self._ask(self.core.answer, run, written)).text

    async def awaited(self, run: _Run, id: str, written: str) -> list[str]:
        return (await self._ask(self.core.look, self._context(run, id, written))).awaited

    async def _must_wait(self, run: _Run, given: dict[str, Any], id: str) -> bool:
        """Propose, and say whether to pause. The SDK pauses only before a tool's body."""
        if self.tool.tool_input_guardrails:
            raise ConfigError(
                f"{self.core.name} pauses, so it proposes before an input guardrail could run; "
                "check its arguments in the function itself"
            )
        context = self._context(run, id, json.dumps(given))
        return bool((await self._ask(self.core.answer, context)).awaited)

    def _context(self, run: _Run, id: str, written: str) -> ToolContext[Any]:
        """Build the context that the SDK gives to a tool's body, but not to its pause."""
        call = ResponseFunctionToolCall(
            type="function_call", call_id=id, name=self.tool.name, arguments=written
        )
        return ToolContext.from_agent_context(run, id, call, _agents.get(run))

    async def _ask(
        self, how: Callable[[Invocation], Answer], run: ToolContext[Any], written: str | None = None
    ) -> Answer:
        written = (run.tool_arguments if written is None else written).strip() or "{}"
        try:
            parsed = self._schema.params_pydantic_model.model_validate_json(written)
        except ValidationError as problem:
            return invalid(explain(problem.errors()))
        call = _call(run, run.tool_call_id, self.core.name, json.loads(written))
        may_be_replaced = self.tool.tool_output_guardrails or self.tool.timeout_seconds
        if may_be_replaced and not self.core.options.key:
            # The SDK can replace the answer behind our back, so no later call counts it as known.
            call = replace(call, turn=call.identity)
        invocation = Invocation(run, self._schema.to_call_args(parsed)[1], call)
        return await self.core.database.awaited(how, invocation)


def _call(run: _Run, id: str, tool: str, arguments: object) -> Call:
    """Identify a call. A tool sees the history that its run began with, but no later messages."""
    items: list[Any] = run.turn_input
    results = [item for item in items if item.get("type") == "function_call_output"]
    replies = [Reply(item.get("call_id"), item.get("output")) for item in results]
    uses = Counter(reply.id for reply in replies)
    # The SDK's private record of this run's calls, which it saves with a pause. If a release drops
    # it, the run's earlier actions count as forgotten, and later ones are held for review.
    made = getattr(run, "_tool_invocations", {})
    turns = {
        call_id: fingerprint(call_id, record.fingerprint, uses[call_id])
        for call_id, record in made.items()
    }
    ids = {turn: call_id for call_id, turn in turns.items()}
    identity = fingerprint(id, tool, arguments, uses[id])
    return Call(
        identity=identity,
        wording=fingerprint(tool, arguments),
        turn=turns.get(id, identity),
        told=told_in(replies),
        # A call that the application rejected was answered by the SDK, with no word of its action.
        knows=lambda turn, name: turn in ids and run.is_tool_approved(name, ids[turn]) is not False,
    )
