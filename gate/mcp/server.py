"""An agent's tools, served over MCP on standard input and output."""

import asyncio
from collections.abc import Mapping, Sequence
from importlib.metadata import version
from typing import Any, TextIO

from pydantic import PydanticUserError
from sqlalchemy.exc import DBAPIError

from gate.authorized.gate import AuthorizedGate
from gate.mcp.tools import AgentTool, agent_tools
from outbox.adapters.core.extras import needing
from outbox.errors import ConfigError, OutboxError
from outbox.text.validation import suggestion, validate

with needing("mcp"):
    import anyio
    from mcp import types
    from mcp.server.lowlevel import Server
    from mcp.server.stdio import stdio_server

_INSTRUCTIONS = (
    "These tools propose actions, such as payments and email. A policy or a person decides, and "
    "only then is an action sent. Never say that something was done until an answer says that it "
    "was delivered."
)
_DATABASE_FAILED = (
    "The database failed, so this call may or may not have taken effect. "
    "Make the same call again later, with the same key."
)


async def serve(gate: AuthorizedGate, destinations: Sequence[str], wire: TextIO) -> None:
    tools = {tool.name: tool for tool in agent_tools(gate, destinations)}
    listing = types.ListToolsResult(tools=[_described(tool) for tool in tools.values()])

    async def list_tools(context: object, page: object) -> types.ListToolsResult:
        return listing

    async def call_tool(context: object, call: types.CallToolRequestParams) -> types.CallToolResult:
        return await asyncio.to_thread(_call, tools, call.name, call.arguments or {})

    server = Server(
        "gated-outbox",
        version=version("gated-outbox"),
        instructions=_INSTRUCTIONS,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )
    async with stdio_server(stdout=anyio.wrap_file(wire)) as (reader, writer):
        await server.run(reader, writer, server.create_initialization_options())


def _described(tool: AgentTool) -> types.Tool:
    try:
        schema = tool.arguments.model_json_schema()
    except PydanticUserError as problem:
        reason = str(problem).partition("\n")[0]
        raise ConfigError(f"{tool.name}: {reason}; leave it out with --destination") from None
    schema.pop("title")
    return types.Tool(
        name=tool.name,
        description=tool.description,
        input_schema=schema,
        annotations=types.ToolAnnotations(read_only_hint=tool.only_reads, idempotent_hint=True),
    )


def _call(tools: Mapping[str, AgentTool], name: str, given: dict[str, Any]) -> types.CallToolResult:
    if not (tool := tools.get(name)):
        return _result(f"No tool is named {name[:80]!r}; {suggestion(name, tools)}", is_error=True)
    try:
        answer = tool.run(validate(tool.arguments, given))
    except OutboxError as problem:
        return _result(f"This call changed nothing: {problem}", is_error=True)
    except DBAPIError:
        return _result(_DATABASE_FAILED, is_error=True)
    actions = [
        {"id": action.id, "key": action.key, "state": action.state} for action in answer.actions
    ]
    # Some clients show the model only the structured form, so the words are in both.
    return _result(answer.text, structured_content={"text": answer.text, "actions": actions})


def _result(text: str, **fields: Any) -> types.CallToolResult:
    return types.CallToolResult(content=[types.TextContent(type="text", text=text)], **fields)
