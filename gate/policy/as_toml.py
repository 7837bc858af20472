"""Writing a policy as the TOML that it could have been read from."""

import json
from collections.abc import Iterator, Mapping
from datetime import timedelta
from typing import Any

from outbox.model.policy import PolicyText
from outbox.text.escape import visible

_UNITS = {"d": timedelta(days=1), "h": timedelta(hours=1), "m": timedelta(minutes=1)}


def as_toml(text: PolicyText) -> Iterator[str]:
    """Yield the policy as lines of TOML."""
    settings = text.model_dump(exclude_defaults=True)
    groups = {group: settings.pop(group, {}) for group in ("totals", "known")}
    rules = settings.pop("rules", ())
    yield from _assignments(settings)
    for group, tables in groups.items():
        for name, table in tables.items():
            yield from ("", f"[{group}.{name}]", *_assignments(table))
    for rule in rules:
        yield from ("", "[[rules]]", *_assignments(rule))


def exact_duration(duration: timedelta) -> str:
    for unit, length in _UNITS.items():
        if duration and not duration % length:
            return f"{duration // length}{unit}"
    return f"{duration.total_seconds():f}".rstrip("0").rstrip(".") + "s"


def _assignments(settings: Mapping[str, Any]) -> Iterator[str]:
    for name, value in settings.items():
        plain = exact_duration(value) if isinstance(value, timedelta) else value
        # TOML reads JSON's strings, but for the way JSON spells the higher characters.
        written = json.dumps(plain, ensure_ascii=False)
        escaped = (char if visible(char) == char else f"\\U{ord(char):08x}" for char in written)
        yield f"{name} = {''.join(escaped)}"
