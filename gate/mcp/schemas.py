"""Schemas as clients can read them, and arguments as clients and models really send them."""

import json
from collections.abc import Iterator
from typing import Any

Json = dict[str, Any]

_EVERY_TYPE = frozenset({"object", "array", "string", "number", "integer", "boolean", "null"})
_TYPE_NAMES = {
    dict: "object",
    list: "array",
    str: "string",
    float: "number",
    int: "integer",
    bool: "boolean",
    type(None): "null",
}
_DEEPEST = 32
_MOST_STEPS = 1000  # in a stranger's schema, for one value


def inlined(schema: Json) -> Json:
    """Write out pydantic's `$ref`s: a client that sees no `type` sends the value as a string."""
    definitions, recursive = schema.get("$defs", {}), set()

    def written(part: Any, within: tuple[str, ...]) -> Any:
        if isinstance(part, list):
            return [written(one, within) for one in part]
        if not isinstance(part, dict):
            return part
        # A discriminator's mapping names the definitions, and only repeats what `oneOf` says.
        skipped = ("$defs", "discriminator") if "oneOf" in part else ("$defs",)
        rest = {key: written(one, within) for key, one in part.items() if key not in skipped}
        name = str(part.get("$ref")).removeprefix("#/$defs/")
        if name not in definitions:
            return rest
        if name in within:
            recursive.add(name)
            return {key: one for key, one in definitions[name].items() if key == "type"} | rest
        del rest["$ref"]
        return written(definitions[name], (*within, name)) | rest

    whole: Json = written(schema, ())
    return whole | {"$defs": definitions} if recursive else whole


def as_meant(schema: Json, arguments: Json) -> Json:
    """Read JSON that came in a string, and drop a null that stands for "not given".

    Only a value that the schema can't accept as it is gets changed, so a field that may be a
    string is never read as anything else.
    """
    meant: Json = _meant(schema, [schema], arguments, 0)
    return meant


def _meant(root: Json, schemas: list[Any], value: Any, depth: int) -> Any:
    """`schemas` are alternatives, of which the value need fit only one."""
    choices = _choices(root, schemas)
    allowed = _types(choices)
    if isinstance(value, str) and "string" not in allowed:
        value = _parsed(value, allowed)
    if depth > _DEEPEST:
        return value
    if isinstance(value, list) and (lists := _of_type(choices, "array")):
        items: list[object] = [
            {} if "prefixItems" in one else one.get("items", {}) for one in lists
        ]
        return [_meant(root, items, item, depth + 1) for item in value]
    if not (isinstance(value, dict) and (objects := _of_type(choices, "object"))):
        return value
    meant = {}
    for name, given in value.items():
        fields = [_field(one, name) for one in objects]
        member = _meant(root, fields, given, depth + 1)
        # In a free-form map, a null may well ask for a deletion.
        is_optional = any(
            name in one.get("properties", ()) and name not in one.get("required", ())
            for one in objects
        )
        if not (member is None and is_optional and "null" not in _types(_choices(root, fields))):
            meant[name] = member
    return meant


def _parsed(text: str, allowed: set[str]) -> object:
    try:
        value = json.loads(text, object_pairs_hook=_unambiguous)
        json.dumps(value, allow_nan=False)
    except (ValueError, RecursionError):
        return text
    return value if _TYPE_NAMES[type(value)] in allowed else text


def _unambiguous(pairs: list[tuple[str, object]]) -> Json:
    if len(members := dict(pairs)) < len(pairs):
        raise ValueError("a name is given twice")
    return members


def _field(schema: Json, name: str) -> object:
    others = {} if "patternProperties" in schema else schema.get("additionalProperties", {})
    return schema.get("properties", {}).get(name, others)


def _choices(root: Json, schemas: list[Any]) -> list[Json]:
    """Resolve references and unions. What can't be understood becomes `{}`, which allows all."""
    found: list[Json] = []
    left = list(schemas)
    for _ in range(_MOST_STEPS):
        if not left:
            return found
        schema = left.pop()
        if not isinstance(schema, dict):
            found += [] if schema is False else [{}]
        elif ("type" in schema and "$ref" not in schema) or not (
            within := list(_within(root, schema))
        ):
            is_sound = isinstance(schema.get("properties", {}), dict) and isinstance(
                schema.get("required", []), list
            )
            found.append(schema if is_sound else {})
        else:
            left += within
    return [{}]


def _within(root: Json, schema: Json) -> Iterator[object]:
    if isinstance(reference := schema.get("$ref"), str):
        start, *steps = reference.split("/")
        target: object = None if start != "#" else root
        for step in steps:
            target = target.get(step) if isinstance(target, dict) else None
        yield target
    for keyword in ("anyOf", "oneOf", "allOf"):
        if isinstance(members := schema.get(keyword), list):
            yield from members


def _of_type(choices: list[Json], name: str) -> list[Json]:
    return [one for one in choices if name in _types([one])]


def _types(choices: list[Json]) -> set[str]:
    names: set[str] = set()
    for schema in choices:
        declared = schema.get("type")
        names |= {"null"} if schema.get("nullable") else set()  # as OpenAPI writes it
        if isinstance(declared, str | list):
            names.update(map(str, [declared] if isinstance(declared, str) else declared))
        elif isinstance(values := schema.get("enum"), list):
            names.update(_TYPE_NAMES[type(one)] for one in values)
        else:
            names |= _EVERY_TYPE
    return names | {"integer"} if "number" in names else names
