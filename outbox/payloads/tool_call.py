"""A call of a function, or of an MCP server's tool."""

from typing import Any

from pydantic import Field

from outbox.payloads.base import Payload
from outbox.payloads.encoding import as_dict, canonical_json
from outbox.text.validation import Name


class ToolCall(Payload):
    """The tool's own schema checks `arguments` at triage, and fills in their defaults."""

    tool: Name
    arguments: dict[str, Any] = Field(default_factory=dict)

    def summary_line(self) -> str:
        return f"{self.tool} {canonical_json(as_dict(self)['arguments'])}"
