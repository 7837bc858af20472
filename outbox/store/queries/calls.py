"""A tool call as people read it. The text is raw: whoever displays it escapes it."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass

import sqlalchemy as sa

from outbox.model.outline import Outline
from outbox.model.tool import Tool
from outbox.payloads.base import Payload
from outbox.payloads.differences import Difference, leaves
from outbox.payloads.encoding import as_dict, canonical_json
from outbox.payloads.tool_call import ToolCall
from outbox.store.actions.rows import ActionRow
from outbox.store.actions.terms import Terms
from outbox.store.queries.tools import current_tools, definitions

_LONGEST_LABEL, _LONGEST_HINT, _LONGEST_DESCRIPTION = 60, 200, 600


@dataclass(frozen=True, slots=True)
class Argument:
    """One value, however deep it lies."""

    path: str
    label: str
    hint: str  # the tool's words
    value: object
    is_default: bool


@dataclass(frozen=True, slots=True)
class ShownCall:
    name: str
    description: str  # the tool's words, its title first
    arguments: list[Argument]
    redefined: list[Difference]  # since the definition under which it was judged before


def definition_of(
    connection: sa.Connection, row: ActionRow, payload: Payload | None
) -> Tool | None:
    """The definition under which a call was judged, or else the one under which it would be."""
    if not isinstance(payload, ToolCall):
        return None
    if digest := Terms.read(row.terms).tool:
        return definitions(connection, [digest]).get(digest)
    return (current_tools(connection, row.destination, row.tenant) or {}).get(payload.tool)


def shown_call(
    connection: sa.Connection, row: ActionRow, payload: Payload | None
) -> ShownCall | None:
    if not isinstance(payload, ToolCall):
        return None
    tool, earlier = definition_of(connection, row, payload), Terms.read(row.terms).earlier_tool
    before = definitions(connection, [earlier]).get(earlier) if earlier else None
    words = [_cut(tool.title, _LONGEST_LABEL), _cut(tool.description)] if tool else []
    outline = Outline(tool.input_schema if tool else {})
    return ShownCall(
        payload.tool,
        ": ".join(filter(None, words)),
        list(_members(as_dict(payload)["arguments"], outline, "arguments", "", False)),
        _differences(before, tool) if before and tool else [],
    )


def name_in_words(name: str) -> str:
    """`repo_path` and `dryRun` as words. A name of any other form is quoted as it is."""
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9]*([_-][A-Za-z0-9]+)*", name):
        return json.dumps(name, ensure_ascii=False)
    return re.sub(r"[_-]|(?<=[a-z])(?=[A-Z])", " ", name).capitalize()


def label_of(name: str, within: Outline) -> str:
    """The label is the argument's own name, since a title could make one pass for another."""
    return name_in_words(name) if name in within.names else json.dumps(name, ensure_ascii=False)


def hint_of(name: str, outline: Outline) -> str:
    title = outline.said("title")
    repeats = title.casefold().replace(" ", "") == name.casefold().replace("_", "")
    words = ["" if repeats else _cut(title, _LONGEST_LABEL), outline.said("description")]
    return _cut(": ".join(filter(None, words)), _LONGEST_HINT)


def path_to(holder: str, name: str) -> str:
    [(path, _)] = leaves({name: None}, holder)
    return path


def _members(
    holder: object, outline: Outline, path: str, label: str, is_default: bool
) -> Iterator[Argument]:
    members: list[tuple[object, Outline, str, str, str]] = []
    if isinstance(holder, dict):
        for name in dict.fromkeys([*(name for name in outline.names if name in holder), *holder]):
            own, words = outline.member(name), (label and f"{label}: ") + label_of(name, outline)
            members.append((holder[name], own, path_to(path, name), words, hint_of(name, own)))
    elif isinstance(holder, list):
        own = outline.member(0)
        members = [
            (one, own, f"{path}[{n}]", f"{label} {n + 1}", "") for n, one in enumerate(holder)
        ]
    for value, own, place, words, hint in members:
        is_usual = is_default or any(
            canonical_json(default) == canonical_json(value) for default in own.defaults
        )
        if value and isinstance(value, dict | list):
            yield from _members(value, own, place, words, is_usual)
        else:
            yield Argument(place, words, hint, value, is_usual)


def _differences(before: Tool, after: Tool) -> list[Difference]:
    old, new = (
        {
            path: json.dumps(value, ensure_ascii=False)
            for path, value in leaves(tool.model_dump(mode="json", exclude_none=True))
        }
        for tool in (before, after)
    )
    return [
        Difference(path, old.get(path), new.get(path))
        for path in old | new
        if old.get(path) != new.get(path)
    ]


def _cut(text: str | None, length: int = _LONGEST_DESCRIPTION) -> str:
    """One bounded line, so that a tool's words can't push its arguments out of sight."""
    line = " ".join((text or "").split())
    return line if len(line) <= length else f"{line[:length]}… (+{len(line) - length:,})"
