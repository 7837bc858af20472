"""Reading stored JSON for the record, whatever a row holds."""

import json
from collections.abc import ValuesView

_DEEPEST = 200


def parsed(text: str | None) -> object:
    """Parse JSON, or return the text, so that a row written by hand can't stop an export."""
    try:
        value = text and _decode(text)
    except (ValueError, RecursionError):
        return text
    # How deep Python can go varies, and an entry must come out the same every time.
    is_too_deep = text and text.count("[") + text.count("{") > _DEEPEST and _is_too_deep(value)
    return text if is_too_deep else value


def _is_too_deep(value: object) -> bool:
    level = [value]
    for _ in range(_DEEPEST):
        groups = (one.values() if isinstance(one, dict) else one for one in level)
        level = [one for group in groups if isinstance(group, list | ValuesView) for one in group]
    return bool(level)


def _finite(text: str) -> float:
    if not abs(number := float(text)) < float("inf"):
        raise ValueError("JSON has no such number")
    return number


_decode = json.JSONDecoder(parse_constant=_finite, parse_float=_finite).decode
