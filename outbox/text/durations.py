"""Lengths of time as people write them: "250ms", "30s", "1h30m", "3d"."""

import re
from datetime import UTC, datetime, timedelta
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, ValidationInfo

from outbox.text.validation import CONFIGURATION

_SECONDS = {"w": 604_800, "d": 86_400, "h": 3_600, "m": 60, "s": 1, "ms": 0.001}
_PART = r"(\d{1,12}(?:\.\d{1,9})?) *(ms|[wdhms]) *"
_TEXT = f" *(?:{_PART})+"
_LONGEST = timedelta(days=36_500)


def parse_duration(value: object) -> timedelta:
    """Read a timedelta, a number of seconds, or text with units."""
    if isinstance(value, timedelta):
        seconds = value.total_seconds()
    elif isinstance(value, int | float) and not isinstance(value, bool):
        seconds = value
    elif isinstance(value, str) and re.fullmatch(_TEXT, value):
        seconds = sum(float(number) * _SECONDS[unit] for number, unit in re.findall(_PART, value))
    else:
        raise ValueError('write a duration with its unit, such as "30s", "5m", "2h" or "3d"')
    if not 0 <= seconds <= _LONGEST.total_seconds():
        raise ValueError("a duration lies between zero and 100 years")
    return timedelta(seconds=seconds)


def parse_moment(value: object) -> datetime:
    """Read a time, which is in UTC unless it names a zone, or a duration that long ago."""
    try:
        if isinstance(value, timedelta) or (isinstance(value, str) and re.fullmatch(_TEXT, value)):
            return datetime.now(UTC) - parse_duration(value)
        moment = (
            value if isinstance(value, datetime) else datetime.fromisoformat(str(value).strip())
        )
        return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        raise ValueError(
            "write how long ago, such as 30m, or a time, such as 2031-02-03 or 2031-02-03T10:00Z"
        ) from None


def format_duration(duration: timedelta) -> str:
    """Round down to the largest unit, for reading at a glance."""
    seconds = max(duration.total_seconds(), 0)
    unit = next((unit for unit in "dhm" if seconds >= _SECONDS[unit]), "s")
    return f"{seconds // _SECONDS[unit]:.0f}{unit}"


def _read(value: object, info: ValidationInfo) -> timedelta:
    """Parse a duration. A configuration file must give a unit, since 30 could mean days."""
    if info.context == CONFIGURATION and type(value) in (int, float):
        raise ValueError('a number needs its unit: write ms, s, m, h, d or w, as in "30s" or "30d"')
    return parse_duration(value)


def _positive(duration: timedelta) -> timedelta:
    if not duration:
        raise ValueError("must be longer than zero")
    return duration


Duration = Annotated[timedelta, BeforeValidator(_read)]
PositiveDuration = Annotated[Duration, AfterValidator(_positive)]
