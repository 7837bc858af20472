"""Results as plain data."""

from dataclasses import fields, is_dataclass
from datetime import datetime
from typing import Any

from pydantic_core import to_jsonable_python

from outbox.payloads.base import Payload
from outbox.payloads.encoding import as_dict


class Record:
    """The base of a dataclass that a public function returns."""

    __slots__ = ()

    def to_dict(self) -> dict[str, Any]:
        """Plain JSON data, as `--json` prints it."""
        return _fields(self)


def _fields(record: Any) -> dict[str, Any]:
    names = (field.name for field in fields(record) if not field.name.startswith("_"))
    return {name: _plain(getattr(record, name)) for name in names}


def _plain(value: object) -> object:
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, datetime):
        return value.isoformat()
    if isinstance(value, Payload):
        return as_dict(value)
    if isinstance(value, list | tuple):
        return [_plain(member) for member in value]
    if isinstance(value, dict):
        return {name: _plain(member) for name, member in value.items()}
    return _fields(value) if is_dataclass(value) else to_jsonable_python(value)
