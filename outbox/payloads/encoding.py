"""Payloads as canonical JSON text, and the digests that approvals and replays compare."""

import hashlib
import json
from collections.abc import Collection, Mapping
from decimal import Decimal
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import from_json

from outbox.errors import InvalidInput
from outbox.payloads.base import (
    MAX_DEPTH,
    ForeignPayload,
    Payload,
    check_json,
    is_built_in,
    payload_class,
)
from outbox.payloads.fidelity import check_kept
from outbox.text.validation import explain

DEFAULT_MAX_PAYLOAD_BYTES = 1024 * 1024
VALUES_FOR_EACH_MIB = 200_000
_RECORD = "outbox-record:"


def canonical_json(value: object) -> str:
    return json.dumps(
        value, sort_keys=True, separators=(",", ":"), ensure_ascii=False, allow_nan=False
    )


def digest(*parts: str) -> str:
    """A SHA-256 over the parts, prefixed with the version of this scheme."""
    return "1:" + hashlib.sha256("\x00".join(parts).encode()).hexdigest()


def check_value_count(payload: object, max_bytes: int) -> None:
    """Refuse a new payload, built or not, before the work that each of its values would cost."""
    most = VALUES_FOR_EACH_MIB * max(max_bytes, 2**20) // 2**20
    level, count = [payload], 0
    for _ in range(MAX_DEPTH):
        below: list[object] = []
        for value in level:
            members: Collection[object]
            if isinstance(value, (list, tuple)):
                members = value
            elif isinstance(value, dict):
                members = value.values()
            elif type(value) not in (str, int, float) and isinstance(value, BaseModel):
                members = [member for _, member in value]
            else:
                continue
            if (count := count + len(members)) > most:
                raise InvalidInput(f"payload: it holds more than the limit of {most:,} values")
            below += members
        level = below


def encode(payload: Payload, max_bytes: int) -> str:
    """The text to store. It reads back as exactly this payload, or it is refused."""
    try:
        whole = as_dict(payload)
        # Unset fields are left out, unless their default is made afresh or was changed in place.
        for fields in (as_dict(payload, exclude_unset=True), whole):
            try:
                text = canonical_json(fields)
                size = len(text.encode())
            except ValueError:
                check_json(fields)  # It names the field. Otherwise reading back does this walk.
                raise
            if size > max_bytes:
                raise ValueError(f"{size:,} bytes is over the limit of {max_bytes:,}")
            if as_dict(read := _read_back(fields)) == whole:
                check_kept(payload, read)
                return text
        check_kept(payload, read)  # It can often name the field.
    except InvalidInput:
        raise
    except ValueError as problem:
        raise InvalidInput(f"payload: {problem}") from None
    raise InvalidInput("payload: it changes when it is written as JSON and read back")


def _read_back(fields: Mapping[str, Any]) -> Payload:
    try:
        return from_dict(fields)
    except InvalidInput as problem:
        raise InvalidInput(f"{problem} (when read back from its own JSON)") from None


def submission_and_likeness(destination: str, payload: Payload) -> tuple[str, str]:
    """Return the digest that a replay must match, and the one that finds possible duplicates.

    Both leave defaults out, so a field added later is no conflict. The second also takes 25.0 for
    25, since a model writes either.
    """
    text = canonical_json(as_dict(payload, exclude_defaults=True))
    submission = digest(destination, text)
    may_differ = ".0" in text or "e+" in text
    return submission, digest(destination, alike(text)) if may_differ else submission


def alike(text: str) -> str:
    """Canonical JSON with each whole number spelt as an integer."""
    return canonical_json(json.loads(text, parse_float=_as_int_if_whole))


def _as_int_if_whole(text: str) -> int | float:
    number = float(text)
    # By its digits, as PostgreSQL reads it: int(1e23) isn't 10**23.
    return int(Decimal(text)) if number.is_integer() else number


def default_ordering_key(destination: str, payload: Payload) -> str | None:
    """Hashed, because a record's identity can be personal, and this outlives erasure."""
    identity = payload.record_identity()
    return identity and _RECORD + digest(destination, identity)[2:26]


def is_record_key(ordering_key: str | None) -> bool:
    return ordering_key is not None and ordering_key.startswith(_RECORD)


def ordering_key_after_change(
    current: str | None, destination: str, payload: Payload
) -> str | None:
    """A new revision can concern another record. A key that the agent chose stands."""
    is_default = current is None or is_record_key(current)
    return default_ordering_key(destination, payload) if is_default else current


def as_dict(payload: Payload, **exclusions: Any) -> dict[str, Any]:
    fields = payload.model_dump(mode="json", by_alias=True, round_trip=True, **exclusions)
    return {"kind": payload.kind, **fields}


def every_value(payload: Payload) -> dict[str, Any]:
    """All that a sender gets from dumping the payload, its computed fields included."""
    return {"kind": payload.kind, **payload.model_dump(mode="json", by_alias=True)}


def from_dict(data: Mapping[str, Any]) -> Payload:
    """Build a payload from `{"kind": ..., **fields}`."""
    fields = dict(data)
    model = payload_class(fields.pop("kind", None))
    try:
        return model.model_validate(fields, by_name=True)
    except ValidationError as invalid:
        raise InvalidInput(explain(invalid.errors(), "payload")) from None


def decode(text: str) -> Payload:
    """Read stored text as its own class, as the gate and the relay must."""
    try:
        data = from_json(text)
    except (ValueError, TypeError):
        raise InvalidInput("payload: not valid JSON") from None
    if not isinstance(data, dict):
        raise InvalidInput("payload: not a JSON object")
    return from_dict(data)


def decode_for_reading(text: str) -> Payload:
    """Read stored text whatever it holds, so that one odd row can't break a listing."""
    try:
        if not is_built_in(type(payload := decode(text))):
            every_value(payload)
        return payload
    except Exception:  # A user's validator or computed field can raise anything.
        try:
            return ForeignPayload.model_validate_json(text)
        except ValidationError:
            return ForeignPayload.model_validate({"kind": "unreadable", "text": text})
