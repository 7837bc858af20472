"""Rates as people write them: "25/s", "600 per minute", "100 every 10 seconds"."""

import re
from datetime import timedelta
from typing import NamedTuple

from outbox.text.durations import parse_duration
from outbox.text.numbers import NUMBER, Ambiguous, parse_number

_WRITTEN = re.compile(
    rf"({NUMBER}) ?(?:(?:attempt|request|req|call|message|action|e?mail|time)s? ?)?"
    r"(?:/|\b(?:per|every|each|an?)\b|rp(?=[smh]$)) ?(.+)",
    re.IGNORECASE,
)


class Rate(NamedTuple):
    attempts: int
    period: timedelta


def parse_rate(value: object) -> Rate:
    """Read attempts per time. A fraction changes the time, so "0.5/s" is one in two seconds."""
    try:
        if written := isinstance(value, str) and _WRITTEN.fullmatch(" ".join(value.split())):
            count, length = parse_number(written[1], places=0), written[2]
            period = parse_duration(length if re.search(r"\d", length) else f"1 {length}")
            if period and 0 < count < 10**9:
                attempts = max(int(count), 1)
                return Rate(attempts, parse_duration(period * float(attempts / count)))
    except Ambiguous:
        raise
    except (ValueError, OverflowError):
        pass
    raise ValueError('write attempts per time, such as "25/s", "100/10s" or "5000 per day"')
