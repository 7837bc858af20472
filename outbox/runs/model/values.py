"""Values as strict JSON. The code says what type to read back, and stored data never does."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import fields, is_dataclass
from datetime import date, time, timedelta
from decimal import Decimal
from enum import Enum
from functools import lru_cache
from pathlib import PurePath
from typing import Any, get_type_hints
from uuid import UUID

from pydantic import BaseModel, PydanticUserError, TypeAdapter, ValidationError

from outbox.errors import InvalidInput
from outbox.model.action import Action
from outbox.runs.errors import RunChanged
from outbox.runs.model.invoke import unbound

MAX_VALUE_BYTES = 16 * 1024 * 1024


class Codec:
    """Converts values to and from JSON. It refuses one that a replay would read back changed."""

    def __init__(self, shape: Any) -> None:
        self._adapter = TypeAdapter[Any](shape)

    def dump(self, value: object, what: str) -> str:
        text = b""
        with suppress(ValueError, TypeError, RecursionError):
            text = self._adapter.dump_json(value, by_alias=True, round_trip=True, warnings=False)
            if len(text) <= MAX_VALUE_BYTES and self._adapter.validate_json(text) == value:
                return text.decode()
        _check_size(text, what)
        raise InvalidInput(
            f"{what}: this {type(value).__name__} wouldn't read back the same from JSON; "
            "use plain JSON values, or declare its type"
        )

    def load(self, text: str | None, step: str | None = None) -> Any:
        try:
            return None if text is None else self._adapter.validate_json(text)
        except ValidationError:
            what = f"the result of step {step!r}" if step else "a stored value"
            raise RunChanged(f"{what} doesn't fit the type that the code declares") from None


def codec_for(shape: Any = Any) -> Codec:
    if codec := _codec_if_any(shape):
        return codec
    raise InvalidInput(f"pydantic can't read {shape!r:.80} from JSON")


def result_codec(function: Callable[..., Any], returns: Any) -> Codec:
    """Choose a result's codec by `returns`, or else by the function's annotation."""
    if returns is not None:
        return codec_for(returns)
    declared = Any
    if "return" in getattr(inner := unbound(function), "__annotations__", ()):
        declared = inner.__annotations__["return"]
        with suppress(NameError, TypeError):
            declared = get_type_hints(inner, include_extras=True)["return"]
    return (not isinstance(declared, str) and _codec_if_any(declared)) or codec_for()


def arguments_text(arguments: object, what: str) -> str:
    """Encode arguments as canonical JSON, to compare and to show. They are never read back."""
    try:
        text = _sorted_json(arguments)
    except (ValueError, TypeError, RecursionError) as problem:
        raise InvalidInput(f"{what}: {problem}") from None
    _check_size(text, what)
    return text


def _codec_if_any(shape: Any) -> Codec | None:
    try:
        return _cached_codec(shape)
    except TypeError:  # It can't be hashed.
        return _cached_codec.__wrapped__(shape)


@lru_cache(maxsize=512)
def _cached_codec(shape: Any) -> Codec | None:
    try:
        return Codec(shape)
    except PydanticUserError:
        return None


def _sorted_json(value: object) -> str:
    return json.dumps(value, sort_keys=True, separators=(",", ":"), allow_nan=False, default=_plain)


def _plain(value: object) -> object:
    """Convert a value to JSON data, alike in every process so that a replay matches it."""
    if isinstance(value, Action):
        return value.id
    if isinstance(value, BaseModel):
        return _fields(value)
    if is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in fields(value)}
    if isinstance(value, set | frozenset):
        return sorted(value, key=_sorted_json)
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, date | time | timedelta | Decimal | UUID | PurePath):
        return str(value)
    raise TypeError(f"a {type(value).__name__} can't be recorded; bind it with functools.partial")


def _fields(model: BaseModel) -> object:
    """Dump a model's fields. Pydantic converts only what we can't, as it leaves sets unsorted."""
    with suppress(TypeError, ValueError):
        return json.loads(_sorted_json(model.model_dump()))
    return model.model_dump(mode="json")


def _check_size(text: str | bytes, what: str) -> None:
    if len(text) > MAX_VALUE_BYTES:
        raise InvalidInput(f"{what}: {len(text):,} bytes is over the limit of {MAX_VALUE_BYTES:,}")
