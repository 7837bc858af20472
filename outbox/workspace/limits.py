"""How much a workspace captures, and for how long."""

import re
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from outbox.errors import InvalidInput

MAX_DEPTH = 200
_UNITS = {"TiB": 2**40, "GiB": 2**30, "MiB": 2**20, "KiB": 2**10}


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

    def to_dict(self) -> dict[str, float]:
        return vars(self) | {"max_age": self.max_age.total_seconds()}


def parse_count(value: object) -> int:
    if isinstance(value, str) and re.fullmatch(r"[0-9]{1,15}", value):
        return int(value)
    if type(value) is not int or value < 0:
        raise ValueError("must be a whole number, zero or more")
    return value


def parse_size(value: object) -> int:
    """Parse a number of bytes, or text with K, M, G or T, which always mean powers of 1,024."""
    if not isinstance(value, str):
        return parse_count(value)
    written = re.fullmatch(r" *(\d{1,15}(?:\.\d{1,9})?) *(?:([KMGT])(?:I?B)?|B)? *", value.upper())
    if not written:
        raise ValueError("write a size such as 4096, 500MiB or 2GiB")
    return int(float(written[1]) * _UNITS.get(f"{written[2]}iB", 1))


def parse_time(value: object) -> timedelta:
    # Imported only for a time that a user gave, since it loads pydantic.
    from outbox.text.durations import parse_duration

    return parse_duration(value)


PARSERS = {
    "max_file_size": parse_size,
    "max_files": parse_count,
    "max_store_size": parse_size,
    "max_checkpoints": parse_count,
    "max_age": parse_time,
}


def format_size(size: float) -> str:
    for unit, factor in _UNITS.items():
        if size >= factor:
            return f"{size / factor:.4g} {unit}"
    return f"{size} bytes"
