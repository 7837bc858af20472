"""A payload value by value, and where two payloads differ."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from outbox.payloads.base import Payload
from outbox.payloads.encoding import as_dict

_SHARED = object()
_MOST_MATCHED = 200  # Matching takes time by their square. Beyond this, members go by position.


@dataclass(frozen=True, slots=True)
class Difference:
    """One value. Each side is JSON text, or None where the value isn't there."""

    path: str
    before: str | None
    after: str | None


def leaves(value: object, path: str = "") -> Iterator[tuple[str, object]]:
    """Every value in plain JSON data with its path, so that none is out of a reviewer's sight."""
    if isinstance(value, dict) and value:
        for name, member in value.items():
            step = name if name.isidentifier() else json.dumps(name, ensure_ascii=False)
            yield from leaves(member, f"{path}.{step}" if path else step)
    elif isinstance(value, list) and value:
        for position, member in enumerate(value):
            yield from leaves(member, f"{path}[{position}]")
    else:
        yield path, value


def differences(before: Payload, after: Payload) -> tuple[Difference, ...]:
    """Compare two payloads. A list's member that only moved up or down is no difference."""
    sides = as_dict(before), as_dict(after)
    _blank_shared_members(*sides)
    old, new = (
        {
            path: json.dumps(value, ensure_ascii=False)
            for path, value in leaves(side)
            if value is not _SHARED
        }
        for side in sides
    )
    return tuple(
        Difference(path, old.get(path), new.get(path))
        for path in old | new
        if old.get(path) != new.get(path)
    )


def alike_for(one: Sequence[str], other: Sequence[str]) -> int:
    """The length of the start that both share."""
    unlike = (place for place, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(unlike, min(len(one), len(other)))


def _blank_shared_members(old: object, new: object) -> None:
    if isinstance(old, dict) and isinstance(new, dict):
        for name in old.keys() & new.keys():
            _blank_shared_members(old[name], new[name])
    elif isinstance(old, list) and isinstance(new, list):
        texts = ([json.dumps(member, sort_keys=True) for member in side] for side in (old, new))
        for was_at, is_at in _shared_positions(*texts):
            old[was_at] = new[is_at] = _SHARED
        for pair in zip(old, new, strict=False):
            _blank_shared_members(*pair)


def _shared_positions(old: list[str], new: list[str]) -> list[tuple[int, int]]:
    """Pair the members that both lists have, by position unless moving explains more."""
    unmoved = [(at, at) for at, (a, b) in enumerate(zip(old, new, strict=False)) if a == b]
    head = alike_for(old, new)
    tail = alike_for(old[head:][::-1], new[head:][::-1])
    moved = unmoved[:head] + [(len(old) - 1 - at, len(new) - 1 - at) for at in range(tail)]
    middles = old[head : len(old) - tail], new[head : len(new) - tail]
    if max(map(len, middles)) <= _MOST_MATCHED:
        for a, b, size in SequenceMatcher(None, *middles, autojunk=False).get_matching_blocks():
            moved += [(head + a + at, head + b + at) for at in range(size)]
    return max(unmoved, moved, key=len)
