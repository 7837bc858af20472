"""A payload as JSON for a person to change, and the payload that their version stands for."""

import base64
import re
from collections.abc import Mapping
from typing import Any

from gate.review.edits import rebuilt
from outbox.errors import InvalidInput
from outbox.model.tool import Tool
from outbox.payloads.base import Payload
from outbox.payloads.display import content_mark
from outbox.payloads.email import Email
from outbox.payloads.encoding import as_dict, canonical_json
from outbox.payloads.tool_call import ToolCall
from outbox.text.escape import visible_json

# Vim and Emacs take settings from such words in a file, and can be set to fold text away.
_EDITOR_SETTINGS = re.compile(r"(?i)(\b(?:vim?[<=>]?[0-9]*|ex|local variables)):")


def draft_text(payload: Payload) -> str:
    """Write every field as JSON to edit, with a short mark for each attachment's content."""
    fields = as_dict(payload)
    _swap_contents(fields, {content: mark for mark, content in _contents(payload).items()})
    return _EDITOR_SETTINGS.sub(r"\1\\u003a", visible_json(fields, indent=2)) + "\n"


def fields_from(record: object, original: Payload, *, is_whole: bool = False) -> dict[str, Any]:
    """Return the edited fields: the record alone if it names a `kind`, or else merged in."""
    if not isinstance(record, dict):
        raise InvalidInput("must be a JSON object of the payload's fields")
    if isinstance(record.get("payload"), dict) and "payload" not in as_dict(original):
        raise InvalidInput('this is a whole action; give only what is under "payload"')
    return record if is_whole or "kind" in record else as_dict(original) | record


def payload_from(fields: dict[str, Any], original: Payload) -> Payload:
    _swap_contents(fields, _contents(original))
    given = as_dict(original, exclude_unset=True)
    return rebuilt(original, _without_defaults(fields, as_dict(original), given))


def as_judged(payload: Payload, tool: Tool | None) -> Payload:
    """A call of this tool with its defaults, so that a person sees what would be sent."""
    if not (tool and isinstance(payload, ToolCall) and payload.tool == tool.name):
        return payload
    from gate.triage.arguments import checked_arguments  # jsonschema is slow to load.

    arguments = checked_arguments(tool.input_schema, as_dict(payload)["arguments"])
    return ToolCall(tool=tool.name, arguments=arguments)


def _without_defaults(new: Any, whole: Any, given: Any) -> Any:
    """Drop the defaults that nobody touched, since a destination may send only what is set."""
    sides = new, whole, given
    if all(isinstance(side, list) and len(side) == len(new) for side in sides):
        return list(map(_without_defaults, *sides))
    if not all(isinstance(side, dict) for side in sides):
        return new
    return {
        name: _without_defaults(value, whole.get(name), given.get(name))
        for name, value in new.items()
        if name in given or name not in whole or not _is_same(value, whole[name])
    }


def _is_same(value: object, default: object) -> bool:
    return value == default and canonical_json(value) == canonical_json(default)  # True isn't 1.


def _contents(payload: Payload) -> dict[str, str]:
    files = payload.attachments if isinstance(payload, Email) else []
    return {
        f"<{content_mark(file.content)}>": base64.b64encode(file.content).decode() for file in files
    }


def _swap_contents(fields: dict[str, Any], replacements: Mapping[str, str]) -> None:
    files = fields.get("attachments")
    for file in files if isinstance(files, list) else ():
        if isinstance(file, dict) and isinstance(content := file.get("content"), str):
            file["content"] = replacements.get(content, content)
