"""Google's CEL runtime: what it can be given, and what its errors mean."""

import json
from collections.abc import Mapping
from datetime import datetime
from functools import cache, lru_cache
from typing import Any

import cel_expr_python.cel as cel

_TYPE_NAMES = {
    "NULL": "null_type",
    "TIMESTAMP": "google.protobuf.Timestamp",
    "DURATION": "google.protobuf.Duration",
}
_MISFITS = ("No matching overloads", "Applying SELECT", "Invalid container type")
_as_json = json.JSONEncoder(ensure_ascii=False, default=str).encode
# With every digit as a zero, a number that may not fit 64 bits is found without a slow pattern.
_DIGITS_AS_ZEROS = bytes.maketrans(b"123456789", b"0" * 9)


class Failure(Exception):
    """A rule or a total has no answer for an action. The text quotes none of its values."""


class CelError(ValueError):
    """An error in the library's own words, which can quote a value."""

    @property
    def is_misfit(self) -> bool:
        """Whether the types were at fault, and not the values."""
        return str(self).partition(": ")[2].startswith(_MISFITS)


class Variables:
    """The values that expressions read.

    The library keeps each one that it has converted, and all that expressions allocate, for as
    long as this lives.
    """

    def __init__(self, values: Mapping[str, Any]) -> None:
        self._times = tuple(name for name, value in values.items() if isinstance(value, datetime))
        self._activation = _environment(self._times).Activation(values)

    def evaluate(self, text: str) -> cel.Value:
        try:
            value = compiled(text, self._times).eval(self._activation)
        except RuntimeError as error:
            raise CelError(str(error)) from None
        if value.type() == cel.Type.ERROR:
            raise CelError(value.value())
        return value


def run(text: str, **variables: Any) -> Any:
    """Evaluate with no limit on work, so never on an agent's values. Raises `CelError`."""
    return Variables(variables).evaluate(text).plain_value()


def type_of(text: str) -> str:
    name = Variables({}).evaluate(text).type().name().partition("<")[0]
    return _TYPE_NAMES.get(name, name.lower())


@lru_cache(maxsize=2048)
def compiled(text: str, times: tuple[str, ...]) -> cel.Expression:
    try:
        # A payload's types are only known once there is one, and `checking` gives better advice.
        return _environment(times).compile(text, disable_check=True)
    except RuntimeError as error:
        raise CelError(str(error)) from None


@cache
def _environment(times: tuple[str, ...]) -> cel.Env:
    """An environment that declares these times, as the library requires of a `datetime`."""
    return cel.NewEnv(variables=dict.fromkeys(times, cel.Type.TIMESTAMP))


def readable(value: Any) -> tuple[Any, int]:
    """The value as the library needs it, and the work of converting it. Raises `Failure`."""
    try:
        text = _as_json(value).encode()
        values = min(sum(map(text.count, b",:[")), len(text) // 2)  # at most
        is_suspect = b"\\u0000" in text or b"0" * 19 in text.translate(_DIGITS_AS_ZEROS)
        return _fitted(value) if is_suspect else value, 220 * values + 2 * len(text)
    except (ValueError, OverflowError, RecursionError):
        raise Failure("the action holds a value that rules can't read") from None


def _fitted(value: Any) -> Any:
    if isinstance(value, dict):
        return {_fitted(key): _fitted(member) for key, member in value.items()}
    if isinstance(value, list):
        return list(map(_fitted, value))
    if isinstance(value, str) and "\0" in value:
        # The library would cut the text there, and a rule would judge only its start.
        raise Failure("the action holds a NUL character, which rules can't read")
    return float(value) if isinstance(value, int) and not -(2**63) <= value < 2**64 else value
