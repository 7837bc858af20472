"""Which payloads a standing approval covers, and the words for that. Pure functions."""

import json
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from pydantic import BaseModel

from outbox.errors import InvalidInput
from outbox.payloads.base import Payload
from outbox.payloads.currencies import format_money
from outbox.payloads.encoding import canonical_json, digest, every_value
from outbox.payloads.money import MAX_AMOUNT, Money
from outbox.payloads.tool_call import ToolCall
from outbox.text.validation import suggestion

Steps = tuple[str, ...]
_LONGEST_QUOTE = 200


@dataclass(frozen=True, slots=True)
class Field:
    """One value of a payload. A list is one value, so that nothing can be added to it."""

    steps: Steps
    value: object
    words: str  # for when it is fixed
    can_cap: bool
    can_free: bool

    @property
    def path(self) -> str:
        quoted = (
            step if step.isidentifier() else json.dumps(step, ensure_ascii=False)
            for step in self.steps
        )
        return ".".join(quoted)


class Coverage(BaseModel, frozen=True):
    rules: tuple[str, ...]  # whose reviews it stands in for
    caps: tuple[tuple[Steps, int | float], ...]
    free: tuple[Steps, ...]
    fixed: str  # a digest of the rest, so that a field which is absent stays absent
    # The rest is what its giver read.
    what: str
    fields: dict[str, str]
    most: str | None

    def covers(self, payload: Payload) -> bool:
        values = every_value(payload)
        for steps, cap in self.caps:
            # To many a receiver, zero means no limit and a negative number the other direction.
            if not _is_within(_take(values, steps), cap):
                return False
        for steps in self.free:
            _take(values, steps)
        return digest(canonical_json(values)) == self.fixed


def fields_of(payload: Payload) -> list[Field]:
    named = ("kind", "tool") if isinstance(payload, ToolCall) else ("kind",)
    values = {name: one for name, one in every_value(payload).items() if name not in named}
    found = []
    for steps, value in _walk(values, ()):
        is_money = isinstance(payload, Money) and steps in (("amount",), ("currency",))
        words = _words(payload, steps, value)
        found.append(Field(steps, value, words, _is_within(value, MAX_AMOUNT), not is_money))
    return found


def coverage_of(
    payload: Payload,
    rules: tuple[str, ...],
    what: str,
    uses: int,
    caps: Mapping[str, int | float],
    free: Collection[str],
) -> Coverage:
    """Fix every field of the payload but those that are capped or freed."""
    fields = {field.path: field for field in fields_of(payload)}
    for path in (*caps, *free):
        if path not in fields:
            raise InvalidInput(f"it has no field {path[:80]!r}; {suggestion(path, fields)}")
    words = {path: field.words for path, field in fields.items()}
    for path in free:
        if path in caps:
            raise InvalidInput(f"{path} can be capped or free, but not both")
        if not fields[path].can_free:
            raise InvalidInput(f"{path} can't be free: money needs a limit, in one currency")
        if caps and any(word in fields[path].steps[-1].lower() for word in ("currency", "ccy")):
            raise InvalidInput(f"{path} can't be free, since a cap holds in only one currency")
        words[path] = "anything that the agent chooses"
    for path, cap in caps.items():
        if not fields[path].can_cap:
            raise InvalidInput(f"{path} can't be capped, since it isn't a number above zero")
        is_amount = isinstance(payload, Money) and path == "amount"
        if not _is_within(cap, MAX_AMOUNT) or (is_amount and not isinstance(cap, int)):
            kind = "a whole number of minor units" if is_amount else "a number"
            raise InvalidInput(f"the cap on {path} must be {kind} above zero, of up to 15 digits")
        if isinstance(payload, Money) and is_amount:
            words[path] = f"above zero, and at most {format_money(int(cap), payload.currency)}"
        else:
            words[path] = f"above zero, and at most {cap:,} ({round(cap * uses, 9):,} in all)"
    rest = every_value(payload)
    for path in (*caps, *free):
        _take(rest, fields[path].steps)
    most = None
    if isinstance(payload, Money):
        most = format_money(int(caps.get("amount", payload.amount)) * uses, payload.currency)
    return Coverage(
        rules=rules,
        caps=tuple((fields[path].steps, caps[path]) for path in sorted(caps)),
        free=tuple(fields[path].steps for path in sorted(set(free))),
        fixed=digest(canonical_json(rest)),
        what=what,
        fields=words,
        most=most,
    )


def _walk(values: Mapping[str, object], above: Steps) -> Iterator[tuple[Steps, object]]:
    for name, value in values.items():
        if isinstance(value, dict) and value:
            yield from _walk(value, (*above, name))
        else:
            yield (*above, name), value


def _take(values: object, steps: Steps) -> object:
    """Remove a value and return it, or None if it isn't there."""
    for step in steps[:-1]:
        values = values.get(step) if isinstance(values, dict) else None
    return values.pop(steps[-1], None) if isinstance(values, dict) else None


def _is_within(value: object, cap: float) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and 0 < value <= cap


def _words(payload: Payload, steps: Steps, value: object) -> str:
    """Text stays in quotes, so that it can't pass for our words."""
    if isinstance(payload, Money) and steps == ("amount",) and isinstance(value, int):
        return f"only {format_money(value, payload.currency)}"
    if value is None or value in ([], {}):
        return "left empty"
    if isinstance(value, bool):
        return "always yes" if value else "always no"
    text = json.dumps(value, ensure_ascii=False)
    return f"only {text}" if len(text) <= _LONGEST_QUOTE else "the same as in the first action"
