"""Gated tools for your own MCP server."""

from collections.abc import Callable
from inspect import Parameter
from typing import Annotated, Any, Unpack

from pydantic import Field

from outbox.adapters.core.database import Box
from outbox.adapters.core.extras import needing
from outbox.adapters.core.options import ToolOptions
from outbox.adapters.core.signatures import Arguments
from outbox.adapters.core.status import status_function
from outbox.adapters.core.tool import Framework, GatedTool, Invocation
from outbox.client.answers import KEY_ADVICE, Answer
from outbox.client.tenants import TenantOf
from outbox.errors import ConfigError

with needing("mcp"):
    from mcp.server.mcpserver import Context
    from mcp.server.mcpserver.exceptions import ToolError

__all__ = ["gated", "status_tool"]

Function = Callable[..., Any]

_MCP = Framework(Context, lambda context: None, "have its caller pass one")
_KEY = Parameter(
    "key",
    Parameter.KEYWORD_ONLY,
    annotation=Annotated[str, Field(description=KEY_ADVICE, min_length=1, max_length=120)],
)


def gated(box: Box, **options: Unpack[ToolOptions]) -> Callable[[Function], Function]:
    """Make a tool of a function that takes a session, writes, and returns a payload.

    Put it below `@server.tool()`. An MCP call has no identity of its own, so without `key=` the
    tool takes its key as an argument.
    """

    def decorate(function: Function) -> Function:
        core = GatedTool(box, function, options, _MCP)
        if core.options.pause:
            raise ConfigError(f"{core.name}: an MCP tool can't pause; offer status_tool(box)")
        asks_for_key = core.options.key is None
        names = {*core.signature.aliases, *(param.name for param in core.signature.parameters)}
        if asks_for_key and _KEY.name in names:
            raise ConfigError(f'{core.name} has a "key" already; rename it, or pass key="{{key}}"')

        def invocation(context: Context[Any, Any], arguments: Arguments) -> Invocation:
            # With the tool's name, so that a model can't take a key that your code will need.
            key = f"{core.name}:{arguments.pop(_KEY.name)}" if asks_for_key else None
            return Invocation(context, arguments, key=key)

        return core.wrap(Context, invocation, _reply, [_KEY] if asks_for_key else [])

    return decorate


def status_tool(box: Box, *, tenant: TenantOf | None = None) -> Function:
    """The tool `action_status`, for `server.add_tool`."""
    return status_function(box, tenant, Context)


def _reply(answer: Answer) -> str:
    if answer.is_refusal:
        raise ToolError(answer.text)
    return answer.text
