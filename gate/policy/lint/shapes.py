"""What can be known of a value before there is an action: its types, fields and choices."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Literal, get_args

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from outbox.model.outline import Outline
from outbox.model.tool import Tool
from outbox.payloads.base import Payload, payload_classes
from outbox.payloads.currencies import DECIMALS, Currency
from outbox.payloads.email import Attachment, Email
from outbox.payloads.mail_headers import normal_address
from outbox.payloads.web import check_path

# For each of CEL's types, a value to try operators on, and words for messages.
TYPES = {
    "int": ("1", "a whole number"),
    "double": ("1.5", "a fraction"),
    "string": ("'a'", "text"),
    "bool": ("true", "true or false"),
    "list": ("[1]", "a list"),
    "map": ("{'a': 1}", "an object"),
    "null_type": ("null", "null"),
    "uint": ("1u", "an unsigned number"),
    "bytes": ("b'a'", "bytes"),
    "google.protobuf.Timestamp": ("timestamp('2030-01-01T00:00:00Z')", "a time"),
    "google.protobuf.Duration": ("duration('1s')", "a duration"),
    "type": ("int", "a type"),
}
NUMBERS = ("int", "uint", "double")
_DEEPEST_LIST = 8

_FROM_JSON = {
    "integer": ("int",),
    "number": ("double", "int"),
    "string": ("string",),
    "boolean": ("bool",),
    "null": ("null_type",),
}

Spelling = Literal["address", "path", "lower", "upper"]
# The validators that leave a text only one way to be spelt.
_SPELLINGS: list[tuple[object, Spelling]] = [
    (normal_address, "address"),
    (check_path, "path"),
    (Attachment._check_content_type, "lower"),
]


@dataclass(frozen=True, slots=True, eq=False)
class Shape:
    type: str
    literal: str | None = None  # as CEL, where the value is known
    choices: Collection[str] | None = None  # for text that can't be just any
    spelling: Spelling | None = None  # for text that is normalised
    fields: Mapping[str, "Shapes"] | None = None  # for an object that has no others
    members: "Shapes | None" = None  # of a list or a free-form object, where known
    optional: Collection[str] = ()  # the fields that may be absent


Shapes = tuple[Shape, ...]  # all that a value may be; nothing, if computing it fails

ANY = tuple(Shape(name) for name in TYPES)
TEXT, BOOL = (Shape("string"),), (Shape("bool"),)


def in_words(shapes: Shapes) -> str:
    types = dict.fromkeys(shape.type for shape in shapes)
    if types.keys() == TYPES.keys():
        return "any value"
    return " or ".join(TYPES[name][1] for name in types)


@cache
def payload_shapes(payload: type[Payload]) -> Shapes:
    """The shapes of a payload as rules see it: JSON with every default filled in."""
    try:
        schema = payload.model_json_schema(mode="serialization", schema_generator=_Candid)
    except Exception:  # A user's class can do anything here. Then nothing is known of it.
        return (Shape("map"),)
    added: dict[str, Shapes] = {"kind": TEXT}
    if issubclass(payload, Email):
        added["recipients"] = (Shape("list", members=(Shape("string", spelling="address"),)),)
    return tuple(
        shape if shape.fields is None else replace(shape, fields={**added, **shape.fields})
        for shape in _Reader(schema.get("$defs", {})).read(schema)
    )


def fact_shapes(payload: type[Payload], destinations: Collection[str] | None) -> dict[str, Shapes]:
    """All that a total sees of an action of this kind. A rule sees the totals as well."""
    return {
        "kind": (Shape("string", choices=list(payload_classes)),),
        "destination": (Shape("string", choices=destinations),),
        "payload": payload_shapes(payload),
        **dict.fromkeys(("agent", "tenant", "on_behalf_of"), TEXT),
        "about": (Shape("list", members=TEXT),),
        "labels": (Shape("map", members=TEXT),),
        "not_before": (Shape("google.protobuf.Timestamp"), Shape("null_type")),
    }


def call_shapes(tool: Tool, names: Collection[str]) -> Shapes:
    """The shapes of a call of this tool, which is one of `names`."""
    arguments = tuple(one for one in _outlined(Outline(tool.input_schema)) if one.type == "map")
    fields = {"kind": TEXT, "tool": (Shape("string", choices=names),)}
    return (Shape("map", fields=fields | {"arguments": arguments or (Shape("map"),)}),)


def _outlined(outline: Outline, depth: int = 0) -> Shapes:
    if not outline.types or depth > _DEEPEST_LIST:
        return ANY
    shapes: list[Shape] = []
    for name in sorted(outline.types):
        if name == "array":
            shapes.append(Shape("list", members=_outlined(outline.member(0), depth + 1)))
        elif name == "object" and outline.is_closed:
            optional = [one for one in outline.names if not outline.requires(one)]
            shapes.append(Shape("map", fields=_Arguments(outline), optional=optional))
        elif name == "object":
            shapes.append(Shape("map"))
        elif name == "string":
            choices = outline.choices and [one for one in outline.choices if isinstance(one, str)]
            shapes.append(Shape(name, choices=choices))
        else:
            shapes += map(Shape, _FROM_JSON[name])
    return tuple(shapes)


class _Arguments(Mapping[str, Shapes]):
    """Each is read when a rule asks for it, since a schema can hold itself."""

    def __init__(self, outline: Outline) -> None:
        self._outline = outline

    def __getitem__(self, name: str) -> Shapes:
        if name not in self._outline.names:
            raise KeyError(name)
        return _outlined(self._outline.member(name))

    def __iter__(self) -> Iterator[str]:
        return iter(self._outline.names)

    def __len__(self) -> int:
        return len(self._outline.names)


class _Candid(GenerateJsonSchema):
    """Says "anything" where pydantic would guess or give up, and knows what is normalised."""

    ignored_warning_kinds = {"non-serializable-default", "skipped-choice"}  # noqa: RUF012

    def ser_schema(self, schema: Any) -> JsonSchemaValue | None:
        found = super().ser_schema(schema)
        return {} if found is None and schema["type"].startswith("function") else found

    def json_schema(self, schema: Any) -> JsonSchemaValue:
        return {}

    def handle_invalid_for_json_schema(self, schema: Any, error_info: str) -> JsonSchemaValue:
        return {}

    def model_fields_schema(self, schema: Any) -> JsonSchemaValue:
        """Describe the stored fields: no computed ones, but those kept out of schemas too."""
        stored: Any = {**schema, "computed_fields": []}
        found = super().model_fields_schema(stored)
        for name, field in schema["fields"].items():
            if not field.get("serialization_exclude"):
                found["properties"].setdefault(field.get("serialization_alias") or name, {})
        return found

    def function_after_schema(self, schema: Any) -> JsonSchemaValue:
        function = schema["function"]["function"]
        if function is get_args(Currency)[-1].func:
            return {"type": "string", "enum": list(DECIMALS)}
        found = super().function_after_schema(schema)
        spelling = next((spelling for known, spelling in _SPELLINGS if known == function), None)
        return found | {"spelling": spelling} if spelling else found

    def str_schema(self, schema: Any) -> JsonSchemaValue:
        case = next((case for case in ("lower", "upper") if schema.get(f"to_{case}")), None)
        return super().str_schema(schema) | {"spelling": case}


class _Reader:
    def __init__(self, definitions: Mapping[str, Any]) -> None:
        self._definitions = definitions
        self._known: dict[str, Shapes] = {}

    def read(self, schema: Any) -> Shapes:
        if not isinstance(schema, dict):
            return ANY
        if spelling := schema.get("spelling"):
            shapes = self.read(schema | {"spelling": None})
            return tuple(replace(shape, spelling=spelling) for shape in shapes)
        if "$ref" in schema:
            return self._definition(schema["$ref"].rpartition("/")[2])
        if options := schema.get("anyOf") or schema.get("oneOf"):
            return tuple(shape for option in options for shape in self.read(option))
        match schema.get("type"):
            case "array":
                return (Shape("list", members=self.read(schema.get("items"))),)
            case "object":
                return (self._object(schema),)
            case "string":
                choices = [schema["const"]] if "const" in schema else schema.get("enum")
                return (Shape("string", choices=choices),)
            case str(name) if name in _FROM_JSON:
                return tuple(map(Shape, _FROM_JSON[name]))
        return ANY

    def _definition(self, name: str) -> Shapes:
        if name not in self._known:
            self._known[name] = ANY  # what a model that holds itself finds
            self._known[name] = self.read(self._definitions.get(name))
        return self._known[name]

    def _object(self, schema: dict[str, Any]) -> Shape:
        others = schema.get("additionalProperties")
        if "properties" not in schema:
            return Shape("map", members=self.read(others))
        if others not in (None, False):
            return Shape("map")
        fields = {name: self.read(field) for name, field in schema["properties"].items()}
        return Shape("map", fields=fields)
