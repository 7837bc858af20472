"""The defaults and computed fields that a stored payload leaves out, which an approval binds too.

A user's class can change between the proposal and the attempt. So a revision also keeps every
value as the class read it then, and whoever reads the payload later compares the two.
"""

import json

from outbox.payloads.base import ForeignPayload, Payload, is_built_in
from outbox.payloads.encoding import canonical_json, decode_for_reading, every_value


def with_defaults(payload: Payload, text: str) -> str | None:
    """Every value of the payload as JSON, or None if its stored `text` says all that matters."""
    if is_built_in(type(payload)):  # No release changes what these mean.
        return None
    whole = canonical_json(every_value(payload))
    return None if whole == text else whole


def misread_fields(payload: Payload, text: str, whole: str | None) -> list[str]:
    """The fields of a payload, just decoded from `text`, that differ from when it was stored."""
    if whole is None and is_built_in(type(payload)):
        return []
    then, now = json.loads(whole or text), every_value(payload)
    return [
        name
        for name in then | now
        if name not in then
        or name not in now
        or canonical_json(then[name]) != canonical_json(now[name])
    ]


def as_stored(text: str, whole: str | None) -> Payload:
    """For reading: the payload with the values that it had when it was stored."""
    return with_stored_values(decode_for_reading(text), text, whole)


def with_stored_values(payload: Payload, text: str, whole: str | None) -> Payload:
    """Like `as_stored`, for a payload that was just decoded from `text`."""
    if whole and (isinstance(payload, ForeignPayload) or misread_fields(payload, text, whole)):
        return decode_for_reading(whole)
    return payload
