"""A tool call as it is judged and sent."""

from outbox.payloads.tool_call import ToolCall
from outbox.store.actions.rows import ActionRow, payload_text


def judged_text(row: ActionRow) -> str:
    """Return the payload's JSON. A tool call's has the defaults that triage filled in."""
    text = payload_text(row)
    return (row.with_defaults or text) if row.kind == ToolCall.kind else text
