"""Gated tools for Pydantic AI."""

from collections.abc import Callable
from typing import Any, Unpack

from outbox.adapters.core.calls import Reply, Request, call_in
from outbox.adapters.core.database import Box
from outbox.adapters.core.extras import needing
from outbox.adapters.core.options import ToolOptions
from outbox.adapters.core.signatures import Arguments
from outbox.adapters.core.status import status_function
from outbox.adapters.core.tool import Framework, GatedTool, Invocation
from outbox.client.answers import Answer
from outbox.client.tenants import TenantOf

with needing("pydantic-ai"):
    from pydantic_ai import DeferredToolRequests, DeferredToolResults, RunContext, Tool
    from pydantic_ai.exceptions import ApprovalRequired, ToolFailed
    from pydantic_ai.messages import ModelResponse, RetryPromptPart, ToolReturnPart

__all__ = ["gated", "status_tool", "wake"]

_PYDANTIC_AI = Framework(
    RunContext, lambda run: run.conversation_id, "pass conversation_id=", "ctx"
)


def gated(box: Box, **options: Unpack[ToolOptions]) -> Callable[[Callable[..., Any]], Tool[Any]]:
    """Make a tool of a function that takes a session, writes, and returns a payload.

    A paused run ends with `DeferredToolRequests`. Resume it with the results from `wake`.
    """

    def decorate(function: Callable[..., Any]) -> Tool[Any]:
        core = GatedTool(box, function, options, _PYDANTIC_AI)

        def reply(answer: Answer) -> str:
            if answer.is_refusal:
                raise ToolFailed(answer.text)  # ModelRetry would end the run at the second one.
            if core.pauses_for(answer):
                # Not CallDeferred: its resume hands the caller's value straight to the model,
                # whereas this one runs the tool again, which then reads the row.
                raise ApprovalRequired(answer.as_pause())
            return answer.text

        return Tool(core.wrap(RunContext[Any], _invocation, reply), takes_ctx=True)

    return decorate


def status_tool(box: Box, *, tenant: TenantOf | None = None) -> Tool[Any]:
    """The tool `action_status`, with which the model reads an action's later outcome."""
    return Tool(status_function(box, tenant, RunContext[Any]), takes_ctx=True)


def wake(requests: DeferredToolRequests) -> DeferredToolResults:
    """Build results that have each gated call check its actions again. Others are left to you."""
    ours = [id for id, metadata in requests.metadata.items() if "outbox" in metadata]
    return requests.build_results(approvals=dict.fromkeys(ours, True))


def _invocation(run: RunContext[Any], arguments: Arguments) -> Invocation:
    turn: list[Request] = []
    replies: list[Reply] = []
    before_turn = 0
    for message in run.messages:
        if isinstance(message, ModelResponse):
            calls, before_turn = message.tool_calls, len(replies)
            turn = [
                Request(part.tool_call_id, part.tool_name, part.args_as_dict()) for part in calls
            ]
        else:
            results = (
                part for part in message.parts if isinstance(part, ToolReturnPart | RetryPromptPart)
            )
            replies += [Reply(part.tool_call_id, part.content) for part in results]
    call = call_in(turn, replies[:before_turn], run.tool_call_id, run.tool_name or "", arguments)
    return Invocation(run, arguments, call)
