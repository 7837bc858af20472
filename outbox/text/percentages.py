"""Reading a share of something, such as "5%"."""

import re
from typing import Annotated

from pydantic import BeforeValidator

from outbox.text.numbers import ANY_PLACES, NUMBER, parse_number

_WRITTEN = re.compile(rf"\s*({NUMBER})\s*(%|per ?cent|pct)?\s*", re.IGNORECASE)


def _percentage(given: object) -> str:
    """Spell it one way. A bare number is refused, since it could be a fraction or a percentage."""
    written = _WRITTEN.fullmatch(str(given))
    if not written or (number := parse_number(written[1], ANY_PLACES)) > 100:
        raise ValueError('give a percentage from 0 to 100, such as "5%"')
    if not written[2]:
        meanings = (number, number * 100) if 0 < number <= 1 else (number,)
        spellings = " or ".join(f'"{one.normalize():f}%"' for one in meanings)
        raise ValueError(f"a bare number could be a fraction or a percentage; write {spellings}")
    return f"{number.normalize():f}%"


Percentage = Annotated[str, BeforeValidator(_percentage)]


def as_fraction(percentage: str) -> float:
    return float(percentage.removesuffix("%")) / 100
