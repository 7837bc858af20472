"""The protocol over one link: agreeing on a version, listing tools, and calling one."""

import base64
import json
import re
from collections.abc import Iterator, Mapping
from importlib.metadata import version
from itertools import count
from typing import Any

from gate.upstream import JsonObject
from outbox.model.tool import TOOL_ERROR
from outbox.plugins.destination import LiveAttempt
from outbox.plugins.outcomes import MayHaveArrived, Refused
from relay.destinations.mcp.link import Link, NoResult, lost

_WITH_HANDSHAKE = ("2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25")
_STATELESS = "2026-07-28"
_META = "io.modelcontextprotocol/"
_MOST_PAGES = 1000
_INVALID_PARAMS, _HEADER_MISMATCH, _UNSUPPORTED_VERSION = -32602, -32020, -32022
# What the SDKs, and so proxies, say when they stop waiting for a server that may work on.
_GAVE_UP = (-32000, -32001, 408)
_FITS_A_HEADER = re.compile(r"(?!=\?base64\?)[!-~]([ -~]*[!-~])?")


class Session:
    def __init__(self, link: Link) -> None:
        self.link = link
        self._ids = count(1)
        self._version: str | None = None
        self._client = {"name": "gated-outbox", "version": version("gated-outbox")}
        self._schemas: dict[str, object] = {}

    async def open(self) -> None:
        """Try the handshake first, since older servers may hang or die on an unknown method."""
        hello = {"protocolVersion": _WITH_HANDSHAKE[-1], "capabilities": {}}
        try:
            result = await self._request("initialize", hello | {"clientInfo": self._client})
        except NoResult as refusal:
            if getattr(refusal.outcome, "trouble", None):
                raise
            self._version = _STATELESS
            try:
                offered = (await self._request("server/discover", {})).get("supportedVersions")
            except NoResult:
                raise refusal from None
            if isinstance(offered, list) and _STATELESS in offered:
                return
        else:
            if (offered := result.get("protocolVersion")) in _WITH_HANDSHAKE:
                self._version = offered
                greeted = {"method": "notifications/initialized"}
                await self.link.exchange(greeted, {"MCP-Protocol-Version": offered}, None)
                return
        raise lost("protocol_error", f"the server speaks only the protocol version {offered}")

    async def tools(self) -> list[JsonObject]:
        tools: list[JsonObject] = []
        position: JsonObject = {}
        for _ in range(_MOST_PAGES):
            page = await self._request("tools/list", position)
            if not isinstance(page.get("tools"), list):
                raise lost("protocol_error", "the server's list of tools is malformed")
            tools += filter(_is_tool, page["tools"])
            if not page.get("nextCursor"):
                self._schemas = {tool["name"]: tool["inputSchema"] for tool in tools}
                return tools
            position = {"cursor": page["nextCursor"]}
        raise lost("protocol_error", "the server's list of tools has no end")

    async def call(
        self, tool: str, arguments: Mapping[str, Any], attempt: LiveAttempt | None = None
    ) -> JsonObject:
        headers = {}
        if self._version == _STATELESS:
            if tool not in self._schemas:
                await self.tools()
            headers = dict(_mirrored(self._schemas.get(tool), arguments), **{"Mcp-Name": tool})
        call = {"name": tool, "arguments": dict(arguments)}
        result = await self._request("tools/call", call, headers, attempt)
        if result.get("resultType", "complete") != "complete" or "task" in result:
            # It may have done a part of its work, and going on would mean calling again.
            why = "the tool stopped to ask for input, or for another call, and got neither"
            raise NoResult(MayHaveArrived("call_unfinished", why))
        if not isinstance(content := result.get("content", []), list):
            raise NoResult(MayHaveArrived("unexpected_reply", "the tool's result is malformed"))
        kept: JsonObject = {"content": content}
        if result.get("structuredContent") is not None:
            kept["structuredContent"] = result["structuredContent"]
        return kept | {"isError": True} if result.get("isError") else kept

    async def _request(
        self,
        method: str,
        params: JsonObject,
        routing: Mapping[str, str] | None = None,
        attempt: LiveAttempt | None = None,
    ) -> JsonObject:
        headers = {"MCP-Protocol-Version": self._version} if self._version else {}
        if self._version == _STATELESS:
            headers["Mcp-Method"] = method
            headers |= {name: _header_value(text) for name, text in (routing or {}).items()}
            about = {"protocolVersion": _STATELESS, "clientCapabilities": {}}
            about["clientInfo"] = self._client
            params = params | {"_meta": {_META + name: value for name, value in about.items()}}
        message = {"id": next(self._ids), "method": method, "params": params}
        match await self.link.exchange(message, headers, attempt):
            case {"error": {"code": int(code), "message": str(why)}}:
                said = f"the server answered {code}: {why}"
                if _never_ran(params.get("name", ""), code, why):
                    raise NoResult(Refused("protocol_error", said))
                is_over = method == "tools/call" and code not in _GAVE_UP
                raise NoResult(MayHaveArrived(TOOL_ERROR if is_over else "protocol_error", said))
            case {"result": dict(result)}:
                return result
        raise NoResult(MayHaveArrived("unexpected_reply", "the server's answer is malformed"))


def _is_tool(listed: object) -> bool:
    match listed:
        case {"name": str(), "inputSchema": dict()}:
            return True
    return False


def _never_ran(tool: str, code: int, why: str) -> bool:
    """Most codes prove nothing: a tool can raise any, and servers give -32602 for bad output."""
    name = re.escape(tool)
    turned_away = (
        rf"(MCP error -32602: )?(Unknown tool: '?{name}'?$|Tool {name} (not found|disabled)$"
        rf"|(Input validation error: )?Invalid arguments for tool {name}:)"
    )
    if code == _INVALID_PARAMS:
        return bool(re.match(turned_away, why))
    return code in (_HEADER_MISMATCH, _UNSUPPORTED_VERSION)


def _mirrored(schema: object, value: object) -> Iterator[tuple[str, str]]:
    """The arguments that a tool wants repeated as headers, for its proxies to route by."""
    match schema, value:
        case {"properties": dict(properties)}, {**members}:
            for name, member in members.items():
                yield from _mirrored(properties.get(name), member)
        case {"x-mcp-header": str(header)}, str() | int() | float():
            yield f"Mcp-Param-{header}", value if isinstance(value, str) else json.dumps(value)


def _header_value(text: str) -> str:
    if _FITS_A_HEADER.fullmatch(text):
        return text
    return f"=?base64?{base64.b64encode(text.encode()).decode()}?="
