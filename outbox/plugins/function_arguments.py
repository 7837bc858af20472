"""One parameter of a function: its values as JSON, and back as their types."""

import dataclasses
import json
from collections.abc import Mapping, Set
from inspect import Parameter
from typing import Annotated, Any, Unpack, get_origin

from pydantic import BaseModel, ConfigDict, JsonValue, TypeAdapter, ValidationError
from pydantic.fields import FieldInfo

from outbox.errors import InvalidInput
from outbox.text.validation import explain

_CONFIG = ConfigDict(arbitrary_types_allowed=True, ser_json_bytes="base64", val_json_bytes="base64")


class Argument:
    def __init__(self, parameter: Parameter) -> None:
        """Raises pydantic's own errors if JSON can hold no value of the parameter's type."""
        declared: Any = parameter.annotation
        self.default = parameter.default
        if get_origin(declared) is Unpack:
            declared = Any
        if parameter.kind is Parameter.VAR_POSITIONAL:
            declared, self.default = tuple[declared, ...], ()
        if isinstance(field := parameter.default, FieldInfo):
            declared = Annotated[declared, FieldInfo(description=field.description)]
            declared = Annotated[declared, *field.metadata] if field.metadata else declared
            self.default = (
                Parameter.empty
                if field.is_required()
                else field.get_default(call_default_factory=True)
            )
        # In a list, since pydantic takes no configuration for a model itself.
        self.adapter = TypeAdapter(list[declared], config=_CONFIG)
        self.adapter.json_schema()

    def written(self, name: str, given: object) -> JsonValue:
        """Return the value as JSON, provided that `read` would give the same value back."""
        try:
            [value] = self.adapter.validate_python([given])
        except ValidationError as invalid:
            raise _invalid(name, invalid) from None
        try:
            [dumped] = self.adapter.dump_python(
                [value], mode="json", by_alias=True, round_trip=True, warnings=False
            )
            plain = _tidied(value, dumped)
            if _is_same(value, self.read(name, plain)):
                return plain
        except Exception:  # A user's own class can raise anything.
            pass
        raise InvalidInput(
            f"{name}: this {type(given).__name__} wouldn't reach the function as it is; "
            "annotate the parameter with its exact type, or pass plain data"
        )

    def read(self, name: str, plain: object) -> object:
        try:
            return self.adapter.validate_json(json.dumps([plain], allow_nan=False))[0]
        except ValidationError as invalid:
            raise _invalid(name, invalid) from None


def _invalid(name: str, invalid: ValidationError) -> InvalidInput:
    problems = invalid.errors()
    for problem in problems:
        problem["loc"] = (name, *problem["loc"][1:])
    return InvalidInput(explain(problems))


def _tidied(value: object, plain: Any) -> JsonValue:
    """Sort sets, so that a repeat looks the same. Leave unset what a model was never given.

    A function that applies only the fields that were set would otherwise clear the rest.
    """
    if isinstance(value, Set) and isinstance(plain, list):
        return sorted(plain, key=json.dumps)
    if isinstance(value, list | tuple) and isinstance(plain, list):
        return [_tidied(*pair) for pair in zip(value, plain, strict=True)]
    if isinstance(value, Mapping) and isinstance(plain, dict):
        return {
            key: _tidied(one, plain[key]) for key, one in zip(plain, value.values(), strict=True)
        }
    if isinstance(value, BaseModel) and isinstance(plain, dict):
        for name, field in type(value).model_fields.items():
            if (key := field.serialization_alias or name) in plain:
                plain[key] = _tidied(getattr(value, name), plain[key])
                if plain[key] is None and name not in value.model_fields_set:
                    del plain[key]
    return plain  # type: ignore[no-any-return]


def _is_same(one: Any, other: Any) -> bool:
    """Equal, and of the same types throughout: an enum's member equals its bare value."""
    if type(one) is not type(other):
        return False
    if isinstance(one, BaseModel):
        return one == other and _is_same(dict(one), dict(other))
    if dataclasses.is_dataclass(one):
        names = [field.name for field in dataclasses.fields(one)]
        return all(_is_same(getattr(one, name), getattr(other, name)) for name in names)
    if isinstance(one, Mapping):
        return _is_same(list(one.items()), list(other.items()))
    if isinstance(one, list | tuple):
        return len(one) == len(other) and all(map(_is_same, one, other))
    return bool(one == other)
