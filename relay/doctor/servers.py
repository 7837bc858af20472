"""The check of MCP servers, which connects to each and lists its tools. It calls none."""

import asyncio
from collections.abc import Iterator

from gate.upstream import JsonObject, McpServer, UpstreamError
from outbox.text.validation import suggestion
from relay.doctor.finding import Finding


def examine_server(name: str, server: McpServer) -> Iterator[Finding]:
    where = f"destinations.{name}"
    try:
        tools = asyncio.run(_tools_of(server))
    except UpstreamError as problem:
        advice = "Correct its table. To see what a server prints, run its command yourself."
        yield Finding("error", "mcp", f"{where}: {problem}", advice)
        return
    names = [tool["name"] for tool in tools]
    for setting in ("pass_through", "repeatable"):
        for unknown in sorted(set(getattr(server, setting)) - set(names)):
            message = (
                f"{where}.{setting}: no tool is named {unknown!r}; {suggestion(unknown, names)}"
            )
            yield Finding("warning", "mcp", message, "Correct the name, or remove it.")
    for tool in tools:
        match tool:
            case {"name": own, "annotations": {"readOnlyHint": False}} if (
                own in server.pass_through
            ):
                message = f"{where}.pass_through: {own} says that it writes, yet runs unreviewed"
                yield Finding("warning", "mcp", message, "Remove it, and approve it by a rule.")


async def _tools_of(server: McpServer) -> list[JsonObject]:
    async with server.connect() as upstream:
        return await upstream.tools()
