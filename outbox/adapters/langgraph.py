"""Gated tools for LangGraph and LangChain."""

import threading
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Unpack, get_type_hints

from outbox.adapters.core.calls import Reply, Request, call_in
from outbox.adapters.core.database import Box
from outbox.adapters.core.extras import needing
from outbox.adapters.core.options import ToolOptions
from outbox.adapters.core.signatures import Arguments
from outbox.adapters.core.status import status_function
from outbox.adapters.core.tool import Framework, GatedTool, Invocation
from outbox.client.answers import Answer
from outbox.client.tenants import TenantOf
from outbox.errors import ConfigError

with needing("langgraph"):
    from langchain_core.messages import AIMessage, ToolMessage
    from langchain_core.runnables import RunnableConfig
    from langchain_core.tools import BaseTool, ToolException, tool
    from langgraph.prebuilt import ToolRuntime
    from langgraph.types import interrupt

__all__ = ["gated", "status_tool"]

_LANGGRAPH = Framework(
    ToolRuntime,
    lambda runtime: runtime.execution_info and runtime.execution_info.thread_id,
    'run the graph with {"configurable": {"thread_id": ...}}',
    "runtime",
)
# LangChain drops or replaces what a model passes under these names.
_RESERVED = ("args", "kwargs", "config", "run_manager", "runtime", "self")
# The threads of one ToolNode share its resume values, which `interrupt` counts without a lock.
_interrupting = threading.Lock()


def gated(box: Box, **options: Unpack[ToolOptions]) -> Callable[[Callable[..., Any]], BaseTool]:
    """Make a tool of a function that takes a session, writes, and returns a payload.

    Wake a paused graph with `invoke(None, config)`.
    """

    def decorate(function: Callable[..., Any]) -> BaseTool:
        core = GatedTool(box, function, options, _LANGGRAPH)

        def invocation(runtime: ToolRuntime[Any, Any], arguments: Arguments) -> Invocation:
            turn, earlier = _last_turn(runtime.state, runtime.tool_call_id)
            models = {name: arguments[name] for name in visible}
            call = call_in(turn, earlier, runtime.tool_call_id, made.name, models)
            return Invocation(runtime, arguments, call)

        def reply(answer: Answer) -> str:
            if answer.is_refusal:
                raise ToolException(answer.text)
            with _interrupting:
                # It returns the value of each resume so far, and then raises.
                while core.pauses_for(answer):
                    interrupt(answer.as_pause())
            return answer.text

        wrapper = core.wrap(ToolRuntime[Any, Any], invocation, reply)
        types = get_type_hints(wrapper)
        for name in (param.name for param in core.signature.parameters):
            is_config = name == "config" and types[name] is RunnableConfig
            if (name in _RESERVED and not is_config) or name.startswith("_"):
                hint = ", or declare it as RunnableConfig" if name == "config" else ""
                raise ConfigError(f"{core.name}: LangChain can't pass {name!r}; rename it{hint}")
        made = tool(wrapper)
        made.handle_tool_error = True
        visible = list(made.args)
        return made

    return decorate


def status_tool(box: Box, *, tenant: TenantOf | None = None) -> BaseTool:
    """The tool `action_status`, with which the model reads an action's later outcome."""
    return tool(status_function(box, tenant, ToolRuntime[Any, Any]))


def _last_turn(state: Any, call_id: str | None) -> tuple[list[Request], list[Reply]]:
    for messages in _lists_in(state):
        said = [place for place, message in enumerate(messages) if isinstance(message, AIMessage)]
        calls = messages[said[-1]].tool_calls if said else []
        if any(call["id"] == call_id for call in calls):
            results = [
                message for message in messages[: said[-1]] if isinstance(message, ToolMessage)
            ]
            return (
                [Request(call["id"], call["name"], call["args"]) for call in calls],
                [Reply(message.tool_call_id, message.content) for message in results],
            )
    return [], []


def _lists_in(state: Any) -> list[Sequence[Any]]:
    """List the places where a graph's state may keep its messages, the usual one first."""
    if isinstance(state, list):
        return [state]
    fields = state if isinstance(state, Mapping) else getattr(state, "__dict__", {})
    usual_first = [fields.get("messages"), *fields.values()]
    return [value for value in usual_first if isinstance(value, list | tuple)]
