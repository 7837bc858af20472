"""A tool's definition, as a function or a server gives it."""

from functools import cached_property
from typing import Any

from outbox.payloads.encoding import canonical_json, digest
from outbox.text.validation import Model, Name

# The errors of a call that doesn't fit its tool, whose tool has changed, or that awaits a listing.
INVALID_CALL, TOOL_CHANGED, NO_TOOLS = "invalid_call", "tool_changed", "tools_not_listed"
# A server answered with an error, or a function raised. The call is over, with its effect in doubt.
TOOL_ERROR = "tool_error"
# How the ordering key of an agent's calls begins. Only these go on after a tool's error.
CALLS_LINE = "outbox-calls:"


class Tool(Model):
    """All of it is its author's text. Annotations are left out, since nothing may trust them."""

    name: Name
    title: str | None = None
    description: str | None = None
    input_schema: dict[str, Any]
    output_schema: dict[str, Any] | None = None

    @cached_property
    def digest(self) -> str:
        """What an approval binds. Reviewers go by the words too, so those count."""
        return digest(canonical_json(self.model_dump(mode="json", exclude_none=True)))
