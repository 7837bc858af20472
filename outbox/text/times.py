"""Dates and times as people write them: "2031-02-03 14:00 +01:00", "3 Feb 2031", "2 days ago"."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from typing import Annotated
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from pydantic import BeforeValidator

from outbox.text.durations import parse_duration
from outbox.text.numbers import Ambiguous

# Not from `calendar`, whose names change with the locale.
_MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july"),
    *("august", "september", "october", "november", "december"),
)
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_DAY, _MONTH = r"\d{1,2}(?:st|nd|rd|th|\.)?", r"[a-z]{3,9}\.?"
_WRITTEN = re.compile(
    rf"(?:(?P<weekday>{'|'.join(_WEEKDAYS)})[a-z]*,? )?"
    r"(?P<date>\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}"
    rf"|{_DAY}[ -]{_MONTH},?[ -]\d{{4}}|{_MONTH} {_DAY},? \d{{4}})"
    r"(?:(?:[T_]|,? (?:at )?)(?P<hour>\d\d?)(?=:| ?[ap]\.?m)"
    r"(?::(?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,](?P<fraction>\d+))?)?)?"
    r"(?: ?(?P<half>[ap])\.?m\b\.?)? ?| |$)"
    r"(?P<zone>[-+a-z].*)?",
    re.IGNORECASE,
)
# ISO 8601's rarer forms, such as 20310203T1000Z. `fromisoformat` alone takes any sign for the T,
# and any fraction for one of a second, so it would misread 2031-02-03+01:00 and 10.30.
_ISO = re.compile(
    r"\d{4}-?(?:\d\d-?\d\d|W\d\d(?:-?\d)?)"
    r"(?:[Tt ]\d\d(?::?\d\d(?::?\d\d(?:[.,]\d+)?)?)?(?: ?(?:Z|[-+][\d:]+))?)?"
)
_OFFSET = re.compile(r"Z|(?:UTC|GMT)? ?(?:([-+])(\d\d?)(?::?([0-5]\d))?)?", re.IGNORECASE)
_LONGEST = 100


def parse_time(value: object, zone: tzinfo | None = None) -> datetime:
    """Read a date and time, and return it in UTC. Without `zone`, it must name its own."""
    try:
        moment = value if isinstance(value, datetime) else _read(value)
        if not (moment.tzinfo or zone):
            raise Ambiguous(
                "a time without a zone could be anywhere's; add one, as in "
                '"2031-02-03T10:00:00Z" or "2031-02-03 10:00 +01:00"'
            )
        return moment.replace(tzinfo=moment.tzinfo or zone).astimezone(UTC)
    except Ambiguous:
        raise
    except (ValueError, OverflowError):
        raise ValueError(
            'write a date and time with its zone, such as "2031-02-03T10:00:00Z"'
        ) from None


def parse_moment(value: object) -> datetime:
    """Read a time, which is in UTC unless it names a zone, or a duration that long ago."""
    text = value if isinstance(value, datetime | timedelta) else str(value).strip()
    if isinstance(text, str) and text.lower() in ("today", "yesterday"):
        raise Ambiguous(
            "when a day starts depends on the zone; write how long ago, such as 24h, "
            "or a time, such as 2031-02-03 00:00 +01:00"
        )
    if isinstance(text, str) and re.fullmatch(r"\d\d?:\d\d(?::[\d.,]+)?", text):
        raise Ambiguous(
            "that could be a time of day, or how long ago; write the date too, as in "
            "2031-02-03 14:05, or the units, as in 14h5m"
        )
    try:
        return parse_time(text, UTC)
    except Ambiguous:
        raise
    except ValueError:
        return _ago(text)


def parse_date(text: str) -> date:
    """Read a day of the calendar."""
    try:
        moment = _read(text)
    except Ambiguous:
        raise
    except ValueError:
        moment = None
    if not moment or moment.tzinfo or moment.time() != time():
        raise ValueError("write year, month and day, as in 2031-08-24")
    return moment.date()


def _ago(length: object) -> datetime:
    if isinstance(length, str):
        length = re.sub(r"(?i)^(?:last|past) |\bago$", "", length)
    try:
        return datetime.now(UTC) - parse_duration(length)
    except Ambiguous:
        raise
    except ValueError:
        raise ValueError(
            "write how long ago, such as 30m, or a time, such as 2031-02-03 or 2031-02-03T10:00Z"
        ) from None


def _read(value: object) -> datetime:
    if not isinstance(value, str) or len(text := " ".join(value.split())) > _LONGEST:
        raise ValueError
    if not (written := _WRITTEN.fullmatch(text)):
        if re.match(r"\d\d?[-/.]\d\d?[-/.]\d\d(?!\d)", text):
            raise Ambiguous("any of its numbers could be the year; write it as 2031-02-03")
        if re.search(r"\d(?:T|,? (?:at )?)\d\d?[.,]\d\d?(?![\d.])", text):
            raise Ambiguous("10.30 could be minutes or a fraction of an hour; write it as 10:30")
        if not _ISO.fullmatch(text):
            raise ValueError
        return datetime.fromisoformat(text)
    day = _date(written["date"].lower())
    if written["weekday"] and written["weekday"].lower() != _WEEKDAYS[day.weekday()]:
        raise Ambiguous(f"{day} isn't that day of the week; correct one of them")
    hour, minute, second = (int(written[part] or 0) for part in ("hour", "minute", "second"))
    if half := written["half"]:
        if not 1 <= hour <= 12:
            raise ValueError
        hour = hour % 12 + 12 * (half.lower() == "p")
    clock = time(hour, minute, second, int((written["fraction"] or "")[:6].ljust(6, "0")))
    moment = datetime.combine(day, clock, _zone(written["zone"]) if written["zone"] else None)
    if moment.utcoffset() != moment.replace(fold=1).utcoffset():
        raise Ambiguous(
            "the clocks change then, so that time comes twice or never; "
            "give an offset, such as +01:00"
        )
    return moment


def _date(text: str) -> date:
    numbers = re.findall(r"\d+", text)
    if name := re.search("[a-z]{3,}", text):
        [month] = [at for at, month in enumerate(_MONTHS, 1) if month.startswith(name[0])]
        return date(int(numbers[1]), month, int(numbers[0]))
    first, second, third = map(int, numbers)
    if len(numbers[0]) == 4:
        return date(first, second, third)
    month, day = sorted((first, second))
    if month != day <= 12:
        raise Ambiguous(
            f"either the day or the month could come first in {text}; "
            f"write {date(third, second, first)} or {date(third, first, second)}"
        )
    return date(third, month, day)


def _zone(text: str) -> tzinfo:
    if offset := _OFFSET.fullmatch(text):
        ahead = timedelta(hours=int(offset[2] or 0), minutes=int(offset[3] or 0))
        return timezone(-ahead if offset[1] == "-" else ahead)
    if re.fullmatch("[A-Za-z]{2,5}", text):
        raise Ambiguous(
            "a zone's abbreviation can stand for several offsets; "
            "write one, such as +01:00, or a place, such as Europe/Berlin"
        )
    with suppress(ZoneInfoNotFoundError, OSError):
        return ZoneInfo(text)
    raise ValueError


PastMoment = Annotated[datetime, BeforeValidator(parse_moment)]
