"""What a tool's schema says of one value, for labels, forms and the policy's checks.

The schema is a stranger's. So this reads any JSON, and says "anything" where it can't tell.
"""

from contextlib import suppress
from functools import cached_property
from typing import Any

Json = dict[str, Any]

_MOST_PARTS = 200  # References can go in circles.
_TYPES = {"string", "integer", "number", "boolean", "array", "object", "null"}
_TELLING = {"type", "enum", "const", "properties"}
_JOINING = ("allOf", "anyOf", "oneOf")


def json_type(value: object) -> str:
    names = {str: "string", bool: "boolean", int: "integer", float: "number", list: "array"}
    return "null" if value is None else names.get(type(value), "object")


class Outline:
    def __init__(self, root: Json, schemas: list[object] | None = None) -> None:
        self._root = root
        self._parts: list[Json] = []
        self._is_vague = schemas == []
        waiting = [(one, True) for one in ([root] if schemas is None else schemas)]
        for schema, is_alternative in waiting:
            if not isinstance(schema, dict) or len(waiting) > _MOST_PARTS:
                self._is_vague |= schema is not False
                continue
            self._parts.append(schema)
            is_told = bool(schema.keys() & _TELLING)
            within = [one for word in _JOINING for one in _list(schema.get(word))]
            within += [self._target(schema["$ref"])] if "$ref" in schema else []
            self._is_vague |= is_alternative and not (is_told or within)
            waiting += [(one, is_alternative and not is_told) for one in within]

    @cached_property
    def types(self) -> set[str]:
        """The JSON types that it may have. Empty if it may be anything."""
        found: set[str] = set()
        for part in self._parts:
            if "type" in part:
                found.update(map(str, _list(part["type"]) or [part["type"]]))
            else:
                found.update(map(json_type, _values(part)))
                found.update(["object"] if "properties" in part else [])
        return found if found <= _TYPES and not self._is_vague else set()

    @property
    def choices(self) -> list[Any] | None:
        """Its only values besides null, if the schema lists them."""
        free = [part for part in self._parts if "type" in part and not _values(part)]
        if self._is_vague or any(part["type"] != "null" for part in free):
            return None
        return [one for part in self._parts for one in _values(part) if one is not None] or None

    @property
    def defaults(self) -> list[Any]:
        return [part["default"] for part in self._parts if "default" in part][:1]

    @cached_property
    def names(self) -> list[str]:
        """The fields that it declares, in their author's order."""
        return list({name: None for part in self._parts for name in _fields(part)})

    @property
    def is_closed(self) -> bool:
        """Whether it lists its fields, and doesn't invite others."""
        invites = any(
            part.get("additionalProperties", False) is not False or "patternProperties" in part
            for part in self._parts
        )
        return any("properties" in part for part in self._parts) and not (invites or self._is_vague)

    def requires(self, name: str) -> bool:
        objects = [part for part in self._parts if "properties" in part]
        return bool(objects) and all(name in _list(part.get("required")) for part in objects)

    def said(self, keyword: str) -> str:
        """Its `title` or `description`."""
        return next((one for part in self._parts if isinstance(one := part.get(keyword), str)), "")

    def member(self, step: str | int) -> "Outline":
        if isinstance(step, int):
            found = [part.get("items") for part in self._parts if "prefixItems" not in part]
        elif step in self.names:
            found = [_fields(part).get(step) for part in self._parts]
        else:
            found = [part.get("additionalProperties") or None for part in self._parts]
        return Outline(self._root, [one for one in found if one is not None])

    def _target(self, reference: object) -> object:
        start, *steps = str(reference).split("/")
        found: Any = self._root
        with suppress(LookupError, TypeError, ValueError):
            for step in steps:
                name = step.replace("~1", "/").replace("~0", "~")
                found = found[int(name) if isinstance(found, list) else name]
            return found if start == "#" else None
        return None


def _list(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def _values(part: Json) -> list[Any]:
    return [part["const"]] if "const" in part else _list(part.get("enum"))


def _fields(part: Json) -> Json:
    fields = part.get("properties")
    return fields if isinstance(fields, dict) else {}
