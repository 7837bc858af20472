"""Making what an attempt returned safe to store."""

import json
from collections.abc import Iterator, Sequence

from pydantic import JsonValue
from pydantic_core import to_jsonable_python

from outbox.payloads.base import check_json
from relay.http.redaction import redacted

MAX_VALUE_BYTES = 256 * 1024


def storable_value(value: object, secrets: Sequence[str]) -> tuple[JsonValue, str | None]:
    """Return it as JSON without the secrets, or None and why. The outcome stands either way."""
    encoder = json.JSONEncoder(
        ensure_ascii=False, allow_nan=False, separators=(",", ":"), default=_plain
    )
    parts, size = [], 0
    try:
        for part in encoder.iterencode(value):
            if (size := size + len(part.encode())) > MAX_VALUE_BYTES:
                return None, f"its result wasn't kept, since it is over {MAX_VALUE_BYTES:,} bytes"
            parts.append(part)
        plain: JsonValue = json.loads("".join(parts))
        check_json(plain)
    except Exception:  # A user's own class can raise anything.
        return None, f"its result wasn't kept, since JSON can't hold this {type(value).__name__}"
    return struck(plain, secrets) if secrets else plain, None


def _plain(value: object) -> object:
    if isinstance(value, Iterator):  # It may never end.
        raise TypeError
    return to_jsonable_python(value)


def struck(value: JsonValue, secrets: Sequence[str]) -> JsonValue:
    if isinstance(value, dict):
        return {str(struck(key, secrets)): struck(one, secrets) for key, one in value.items()}
    if isinstance(value, list):
        return [struck(one, secrets) for one in value]
    if isinstance(value, str) or str(value) in secrets:
        return redacted(str(value), secrets, may_be_cut=False)
    return value
