"""What the gate may ask of an MCP server that is a destination. The relay's package provides it."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from contextlib import AbstractAsyncContextManager, suppress
from typing import Any, Protocol

from outbox.model.tool import Tool
from outbox.plugins.tool_destination import ToolDestination, ToolsUnavailable

# As it is on the wire, with keys such as `inputSchema` and `structuredContent`.
JsonObject = dict[str, Any]


class UpstreamError(ToolsUnavailable):
    """The server gave no result. The text says why, and holds no secret."""


class Upstream(Protocol):
    """Any task may use it, many at once. It connects on first use, and again after a failure.

    Each method ends within the destination's `timeout`, and raises only `UpstreamError`.
    """

    async def tools(self) -> list[JsonObject]:
        """Every tool that the server has now, with its annotations."""

    async def call(self, tool: str, arguments: Mapping[str, Any]) -> JsonObject:
        """Call once, with no gate. The result has the shape of a held call's `result.value`.

        That is `content`, with `structuredContent` and `isError` if the server gave them.
        """


class McpServer(ToolDestination):
    """A destination of type `mcp`."""

    # The tools that `outbox mcp` calls at once, without an action.
    pass_through: tuple[str, ...] = ()

    @abstractmethod
    def connect(self) -> AbstractAsyncContextManager[Upstream]:
        """A connection of the caller's own. Only its use needs the destination's secrets."""


def definitions(listed: Iterable[JsonObject]) -> Iterator[Tool]:
    for one in listed:
        with suppress(ValueError):  # One tool that can't be stored mustn't stop the others.
            tool = Tool(
                name=one["name"],
                title=one.get("title"),
                description=one.get("description"),
                input_schema=one["inputSchema"],
                output_schema=one.get("outputSchema"),
            )
            if tool.digest:
                yield tool
