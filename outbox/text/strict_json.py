"""Reading JSON that a person wrote, in which a repeated field must not quietly win."""

import json
from collections import Counter
from typing import Any


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    record = dict(pairs)
    if len(record) < len(pairs):
        repeated = Counter(name for name, _ in pairs).most_common(1)[0][0]
        raise ValueError(f"the field {repeated[:80]!r} is given twice")
    return record


def _whole_number(digits: str) -> int:
    try:
        return int(digits)
    except ValueError:  # Python's own message is advice for programmers.
        raise ValueError("a number has too many digits") from None


decoder = json.JSONDecoder(object_pairs_hook=_without_repeats, parse_int=_whole_number)
