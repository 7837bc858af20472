"""How much a workspace captures, and for how long."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from outbox.errors import InvalidInput
from outbox.text.numbers import SIZE_UNITS, parse_count, parse_size

MAX_DEPTH = 200


@dataclass(frozen=True, kw_only=True)
class Limits:
    max_file_size: int = 512 * 2**20
    max_files: int = 200_000
    max_store_size: int = 5 * 2**30
    max_checkpoints: int = 100
    max_age: timedelta = timedelta(days=30)

    @classmethod
    def parse(cls, **given: object) -> "Limits":
        limits: dict[str, Any] = {}
        for name, value in given.items():
            try:
                limits[name] = PARSERS[name](value)
            except ValueError as error:
                raise InvalidInput(f"{name}: {error}") from None
        return cls(**limits)

    @classmethod
    def from_dict(cls, numbers: Mapping[str, float]) -> "Limits":
        """Read what `to_dict` wrote, or a part of it."""
        limits: dict[str, Any] = cls().to_dict() | dict(numbers)
        limits["max_age"] = timedelta(seconds=limits["max_age"])
        return cls(**limits)

    def to_dict(self) -> dict[str, float]:
        return vars(self) | {"max_age": self.max_age.total_seconds()}


def parse_age(value: object) -> timedelta:
    # Imported only for a time that a user gave, since it loads pydantic.
    from outbox.text.durations import parse_duration

    return parse_duration(value)


PARSERS = {
    "max_file_size": parse_size,
    "max_files": parse_count,
    "max_store_size": parse_size,
    "max_checkpoints": parse_count,
    "max_age": parse_age,
}


def format_size(size: float) -> str:
    for unit, factor in SIZE_UNITS.items():
        if size >= factor:
            return f"{size / factor:.4g} {unit}"
    return f"{size} bytes"
