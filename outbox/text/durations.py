"""Lengths of time as people write them: "250ms", "1h30m", "30 days", "PT1H", "01:30:00"."""

import re
from datetime import timedelta
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, ValidationInfo

from outbox.text.numbers import ANY_PLACES, NUMBER, Ambiguous, parse_number
from outbox.text.validation import CONFIGURATION

_SECONDS = {"w": 604_800, "d": 86_400, "h": 3_600, "m": 60, "s": 1, "ms": 0.001}
_SPELLINGS = {
    "w": "w|wks?|weeks?",
    "d": "d|days?",
    "h": "h|hrs?|hours?",
    "m": "m|mins?|minutes?",
    "s": "s|secs?|seconds?",
    "ms": "ms|msecs?|millis|milliseconds?",
}
_UNEVEN = {
    "mos?|mons?|mths?|months?": 'a month has 28 to 31 days; write the days, such as "30d"',
    "y|yrs?|years?": 'a year has 365 or 366 days; write the days, such as "365d"',
}
_PART = re.compile(rf"({NUMBER})[ -]?([A-Za-z]+)(?:\.(?!\d))?,? ?(?:and )?")
_ISO = re.compile(r"P((?:[\d.,]+[YMWD])*)(?:T((?:[\d.,]+[HMS])+))?", re.IGNORECASE)
_CLOCK = re.compile(r"(?<![\d:.,])(\d+):([0-5]\d):([0-5]\d(?:\.\d+)?)$")
_LONGEST, _LONGEST_TEXT = timedelta(days=36_500), 200
_HOW = 'write a duration with its unit, such as "30s", "5m", "2h" or "3 days"'


def parse_duration(value: object) -> timedelta:
    """Read a timedelta, a number of seconds, or text with units."""
    if isinstance(value, timedelta):
        seconds = value.total_seconds()
    elif isinstance(value, int | float) and not isinstance(value, bool):
        seconds = value
    elif isinstance(value, str) and len(value) <= _LONGEST_TEXT:
        seconds = _seconds_in(_with_units(" ".join(value.split())))
    else:
        raise ValueError(_HOW)
    if not 0 <= seconds <= _LONGEST.total_seconds():
        raise ValueError("a duration lies between zero and 100 years")
    return timedelta(seconds=seconds)


def _with_units(text: str) -> str:
    """Rewrite the other notations as numbers that each have a unit."""
    if iso := _ISO.fullmatch(text):
        return iso[1].lower().replace("m", "months") + (iso[2] or "").lower()
    if re.fullmatch(r"\d+:\d\d", text):
        raise Ambiguous(
            'that could be hours and minutes, or minutes and seconds; write "1h30m" or "1m30s"'
        )
    text = re.sub(r"(?i)^half an? ", "0.5 ", text)
    return _CLOCK.sub(r"\1h\2m\3s", re.sub(r"(?i)^(?:an?|one) ", "1 ", text))


def _seconds_in(text: str) -> float:
    seconds, position = 0.0, 0
    while part := _PART.match(text, position):
        unit = _unit(part[2])
        # Programs write 1.500s. Somebody who writes "86.400 seconds" may mean a day.
        places = ANY_PLACES if part.end(1) == part.start(2) else None
        seconds += float(parse_number(part[1], places)) * _SECONDS[unit]
        if (position := part.end()) == len(text):
            return seconds
    raise ValueError(_HOW)


def _unit(word: str) -> str:
    if word == "M":
        raise Ambiguous('M could be minutes or months; write "5m" for minutes, or else the days')
    for spellings, problem in _UNEVEN.items():
        if re.fullmatch(spellings, word.lower()):
            raise Ambiguous(problem)
    for unit, spellings in _SPELLINGS.items():
        if re.fullmatch(spellings, word.lower()):
            return unit
    raise ValueError(_HOW)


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
