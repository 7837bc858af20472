"""Checking outside input, and saying in one line what is wrong with it."""

import difflib
import re
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    PositiveInt,
    StringConstraints,
    ValidationError,
    model_validator,
)
from pydantic_core import ErrorDetails

from outbox.errors import ConfigError, InvalidInput, OutboxError
from outbox.text.numbers import parse_boolean, parse_size

MAX_NAME_LENGTH = 255
MAX_TEXT_LENGTH = 10_000
CONFIGURATION = "configuration"  # pydantic's context, for what was written in `outbox.toml`

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_UNSTORABLE = re.compile(r"[\x00\ud800-\udfff]")
_MOST_PROBLEMS_SHOWN = 3
# pydantic speaks of Python's types, also to people who wrote JSON or TOML.
_PLAINER = {
    "model_type": "must be an object with named fields",
    "dict_type": "must be an object with named fields",
    "tuple_type": "must be a list",
    "string_unicode": "must not contain a lone surrogate",
}


def storable(text: str) -> str:
    """Replace what PostgreSQL or UTF-8 can't hold, in text that we may not refuse."""
    return _UNSTORABLE.sub("\N{REPLACEMENT CHARACTER}", text)


def is_storable(text: str) -> bool:
    return not _UNSTORABLE.search(text)


def _check_text(text: str) -> str:
    if not is_storable(text):
        raise ValueError("must not contain NUL or a lone surrogate")
    return text


def _check_name(name: str) -> str:
    if not name.strip():
        raise ValueError("must not be blank")
    if _CONTROL.search(name):
        raise ValueError("must not contain control characters")
    return name


# An identifier on one line: a key, a tenant, a person.
Name = Annotated[
    str, StringConstraints(strict=True, max_length=MAX_NAME_LENGTH), AfterValidator(_check_name)
]
# Prose, such as a reason.
FreeText = Annotated[
    str, StringConstraints(strict=True, max_length=MAX_TEXT_LENGTH), AfterValidator(_check_text)
]
# Settings, which may come as text from a variable.
Switch = Annotated[bool, BeforeValidator(parse_boolean)]
Size = Annotated[PositiveInt, BeforeValidator(parse_size)]


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that was probably meant, whatever its capitals."""
    by_letters = {one.casefold(): one for one in sorted(known)}
    close = difflib.get_close_matches(word.strip()[:MAX_NAME_LENGTH].casefold(), by_letters, n=1)
    return by_letters[close[0]] if close else None


def suggestion(word: str, known: Iterable[str]) -> str:
    """The tail of a message about an unknown word: the nearest known one, or all of them."""
    choices = sorted(known)
    if close := nearest(word, choices):
        return f"did you mean {close!r}?"
    return f"expected one of: {', '.join(choices)}" if choices else "none is defined"


class Model(BaseModel):
    """Frozen, refuses unknown fields, and never quotes its input in an error."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", hide_input_in_errors=True, defer_build=True
    )

    @model_validator(mode="before")
    @classmethod
    def _suggest_fields(cls, data: Any) -> Any:
        if isinstance(data, (dict, Mapping)) and cls.model_config["extra"] == "forbid":
            fields = cls.__pydantic_fields__
            for name in data:
                if name not in fields:
                    spellings = [field.validation_alias or own for own, field in fields.items()]
                    words = [spelling for spelling in spellings if isinstance(spelling, str)]
                    # Where aliases are paths or choices, only pydantic can tell what is unknown.
                    if name not in words and len(words) == len(spellings):
                        hint = suggestion(str(name), words)
                        raise ValueError(f"unknown key {str(name)[:80]!r}; {hint}")
        return data


M = TypeVar("M", bound=BaseModel)


def validate(
    model: type[M], data: object, *, where: str = "", error: type[OutboxError] = InvalidInput
) -> M:
    """Build `model`, or raise `error` naming the fields at fault below `where`."""
    try:
        return model.model_validate(data)
    except ValidationError as invalid:
        raise error(explain(invalid.errors(), where)) from None


def read_settings(model: type[M], table: object, *, where: str = "") -> M:
    """Like `validate`, for a table of the configuration."""
    try:
        return model.model_validate(table, context=CONFIGURATION)
    except ValidationError as invalid:
        raise ConfigError(explain(invalid.errors(), where)) from None


class _Reason(Model):
    reason: FreeText | None


def check_reason(reason: str | None) -> str | None:
    return validate(_Reason, {"reason": reason}).reason


def explain(problems: list[ErrorDetails], where: str = "") -> str:
    lines = []
    for problem in problems[:_MOST_PROBLEMS_SHOWN]:
        place = field_path(where, problem["loc"])
        message = problem["msg"].removeprefix("Value error, ")
        message = _PLAINER.get(problem["type"]) or message[:1].lower() + message[1:]
        already_placed = isinstance(problem.get("ctx", {}).get("error"), OutboxError)
        lines.append(f"{place}: {message}" if place and not already_placed else message)
    if len(problems) > len(lines):
        lines.append(f"and {len(problems) - len(lines)} more")
    return "; ".join(lines)


def field_path(root: str, steps: Iterable[str | int]) -> str:
    path = "".join(f"[{step}]" if isinstance(step, int) else f".{step[:80]}" for step in steps)
    return storable(root + path).removeprefix(".")
