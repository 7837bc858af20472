"""Setting one value of a payload from typed text, such as `to[0]=ana@example.com`."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import reduce
from typing import Any

from pydantic import PydanticUserError

from outbox.errors import InvalidInput
from outbox.model.outline import Outline
from outbox.model.tool import Tool
from outbox.payloads.base import MAX_DEPTH, Payload
from outbox.payloads.currencies import DECIMALS, format_money, parse_money
from outbox.payloads.money import Money
from outbox.text.numbers import ANY_PLACES, Ambiguous, parse_boolean, parse_plain_number
from outbox.text.strict_json import decoder

Path = tuple[str | int, ...]
Schema = dict[str, Any]

# As `leaves` writes a path, and also with names such as X-Request-Id left unquoted.
_NAME = r'(?:"(?:[^"\\]|\\.)*"|[^\s."\[\]=:]+)'
_PATH = re.compile(rf"{_NAME}(?:\.{_NAME}|\[[0-9]{{1,9}}\])*")
_STEP = re.compile(rf"({_NAME})|\[([0-9]+)\]")
_TYPES = {
    str: "string",
    bool: "boolean",
    int: "integer",
    float: "number",
    list: "array",
    dict: "object",
    type(None): "null",
}
_WORDS = {
    "boolean": "true or false",
    "integer": "a whole number",
    "number": "a number, such as 1234.5",
    "array": "a JSON list",
    "object": "a JSON object",
    "null": "null",
}
_NOT_JSON = object()


def assign(
    fields: dict[str, Any], original: Payload, assignment: str, tool: Tool | None = None
) -> None:
    """Apply `PATH=TEXT`, typed by the payload's model or its tool, or `PATH:=JSON`."""
    written = _PATH.match(assignment)
    sign, is_assignment, text = assignment[written.end() if written else 0 :].partition("=")
    if not (written and is_assignment and sign in ("", ":")):
        raise InvalidInput(
            f"{assignment[:80]!r}: write PATH=VALUE, such as subject=Hello or data.items[0].count=2"
        )
    place, path = written[0], _steps(written[0])
    holder = _holder(fields, path, place, create=True)
    if not sign and isinstance(original, Money) and path == ("amount",):
        # An earlier assignment may have changed the currency.
        value: object = minor_units(text, place, str(fields.get("currency")).lower())
    elif not sign:
        # A new member of a list is typed like the one before it.
        is_new_member = isinstance(holder, list) and path[-1] == len(holder)
        current = _at(holder, -1 if is_new_member else path[-1])
        value = _typed(text, place, _Model(original, tool), path, current)
    elif (value := _json(text)) is _NOT_JSON:
        raise InvalidInput(f"{place}: what follows := must be JSON, with text in double quotes")
    _put(holder, path[-1], value)


def unset(fields: dict[str, Any], places: Sequence[str]) -> None:
    """Remove values. A field goes back to its default."""
    for place in places:
        if not _PATH.fullmatch(place):
            raise InvalidInput(f"{place[:80]!r} isn't a path, such as html or cc[0]")
    # From the end, so that removing one member of a list doesn't renumber the next to go.
    paths = {_steps(place): place for place in places}
    for path in sorted(paths, key=lambda path: [f"{step:0>9}" for step in path], reverse=True):
        try:
            del _holder(fields, path, paths[path], create=False)[path[-1]]
        except LookupError:
            raise InvalidInput(f"{paths[path]}: there is no such value to remove") from None


def _steps(place: str) -> Path:
    steps = tuple(
        int(position) if position else _json(name) if name.startswith('"') else name
        for name, position in _STEP.findall(place)
    )
    if _NOT_JSON in steps:
        raise InvalidInput(f"{place[:80]}: a name in quotes must be a JSON string")
    if len(steps) > MAX_DEPTH:
        raise InvalidInput(f"{place[:80]}: nested more than {MAX_DEPTH} deep")
    return steps


def _holder(fields: dict[str, Any], path: Path, place: str, *, create: bool) -> Any:
    """Return the object or list that contains the path's last step."""
    holder: Any = fields
    for step, following in zip(path, (*path[1:], None), strict=True):
        if isinstance(holder, list) and isinstance(step, str):
            raise InvalidInput(f"{place}: that is a list; name a member as [0], [1] and so on")
        if not isinstance(holder, list if isinstance(step, int) else dict):
            raise InvalidInput(f"{place}: the value there has no member {step!r}")
        if isinstance(step, int) and step > len(holder):
            raise InvalidInput(f"{place}: past the end of the list; [{len(holder)}] adds a member")
        if following is not None:
            if _at(holder, step) is None:
                if not create:
                    raise LookupError
                _put(holder, step, [] if isinstance(following, int) else {})
            holder = _at(holder, step)
    return holder


def _at(holder: Any, step: str | int) -> Any:
    try:
        return holder[step]
    except LookupError:
        return None


def _put(holder: Any, step: str | int, value: object) -> None:
    if step == len(holder):
        holder.append(value)
    else:
        holder[step] = value


def _json(text: str) -> Any:
    try:
        value = decoder.decode(text)
        json.dumps(value, allow_nan=False)
    except (ValueError, RecursionError):
        return _NOT_JSON
    return value


def _typed(text: str, place: str, model: "_Model", path: Path, current: object) -> object:
    declared = model.types_at(path)
    # Text that may stay text does, and where anything goes a value keeps its type.
    kept = {_TYPES[type(current)]} - {"null"}
    is_text_now = kept == {"string"} and kept <= declared
    types = declared & {"string", "null"} if is_text_now else declared or kept
    try:
        value = _value(text, types, current)
    except Ambiguous as problem:
        raise InvalidInput(f"{place}: {problem}") from None
    found = _TYPES.get(type(value))
    if not types:
        return text if found in (None, "string") else value
    if found != "string" and (found in types or (found == "integer" and "number" in types)):
        return value
    if "string" in types:
        return text
    if "array" in types and not text.lstrip().startswith("["):
        first = current[0] if isinstance(current, list) and current else None
        return [_typed(text, place, model, (*path, 0), first)] if text else []
    wanted = " or ".join(_WORDS[name] for name in _WORDS if name in types)
    hint = "" if declared else f"; to change its type, write {place}:=JSON"
    raise InvalidInput(f"{place}: must be {wanted}, not {text[:80]!r}{hint}")


def _value(text: str, types: set[str], current: object) -> object:
    """Read JSON, or else a number or a yes or no as people write it, where text won't do."""
    value = _json(text)
    may_be_text = not types or "string" in types
    wants_number = bool(types & {"integer", "number"})
    if (wants_number or not types) if type(value) is float else wants_number and not may_be_text:
        # Only decimals that are there already show that 12.500 isn't twelve thousand.
        places = ANY_PLACES if isinstance(current, float) else None
        try:
            return parse_plain_number(text, places if types - {"integer", "null"} else 0)
        except Ambiguous:
            raise
        except ValueError:
            pass
    if "boolean" in types and not may_be_text:
        with suppress(ValueError):
            return parse_boolean(text)
    return value


def minor_units(text: str, place: str, currency: str) -> int:
    """Read digits alone as minor units, and an amount that names its currency as whole units."""
    if type(value := _json(text)) is int:
        return value
    if currency in DECIMALS and re.search(r"[^\d\s.,'\u2019_+-]", text):
        try:
            return parse_money(text, currency)
        except Ambiguous as problem:
            raise InvalidInput(f"{place}: {problem}") from None
        except ValueError:
            pass
    raise InvalidInput(
        f"{place}: must be a whole number of minor units (amount=250 is "
        f"{format_money(250, currency)}), or name the currency {currency.upper()}, "
        f"not {text[:80]!r}"
    )


class _Model:
    """What a payload's class says of its values, read from its JSON Schema."""

    def __init__(self, payload: Payload, tool: Tool | None) -> None:
        self._tool = tool
        try:
            self._schema = type(payload).model_json_schema()
        except PydanticUserError:  # A user's class can have a field that has no schema.
            self._schema = {}

    def types_at(self, path: Path) -> set[str]:
        """Return the JSON types allowed at the path, or an empty set if any is."""
        if self._tool and path[0] == "arguments":
            return reduce(Outline.member, path[1:], Outline(self._tool.input_schema)).types
        choices = self._choices(self._schema)
        for step in path:
            choices = [one for choice in choices for one in self._members(choice, step)]
        types = [choice.get("type") for choice in choices]
        return set(map(str, types)) if all(one in _TYPES.values() for one in types) else set()

    def _members(self, schema: Schema, step: str | int) -> list[Schema]:
        if isinstance(step, int):
            found = [*schema.get("prefixItems", [])[step : step + 1], schema.get("items")]
        else:
            patterns = schema.get("patternProperties", {}).values()
            named = schema.get("properties", {}).get(step)
            found = [named, *patterns, schema.get("additionalProperties")]
        member = next((one for one in found if isinstance(one, dict)), None)
        return [] if member is None else self._choices(member)

    def _choices(self, schema: Schema) -> list[Schema]:
        if "$ref" in schema:
            name = schema["$ref"].rpartition("/")[2]
            return self._choices(self._schema.get("$defs", {}).get(name, {}))
        union = schema.get("anyOf") or schema.get("oneOf")
        return [one for choice in union for one in self._choices(choice)] if union else [schema]
