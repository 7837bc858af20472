"""What an action adds to a running total. Nothing here touches the database."""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from gate.policy.expressions import Expression, Failure
from gate.policy.syntax import parse
from outbox.payloads.encoding import digest
from outbox.rules import Total

Amount = int | Fraction  # exact, so that taking one out again leaves no remainder
_Path = tuple[str | int, ...]


@dataclass(frozen=True, slots=True)
class Share:
    group: str
    amount: Amount


class Measure:
    """One total, compiled."""

    def __init__(self, name: str, total: Total) -> None:
        self.name = name
        self.over = total.over
        # Without the name, so that a renamed total keeps what it has counted.
        self.definition = digest(total.model_dump_json(exclude_defaults=True))
        self.expressions = {
            setting: Expression(text, f"totals.{name}.{setting}")
            for setting, text in total.expressions.items()
        }
        self._parts = [(name, one) for name, one in self.expressions.items() if name != "when"]
        self._summed = _fields_read(total.sum) if total.sum else []

    def share(self, context: Any, payload: Mapping[str, Any]) -> Share | None:
        """None if this total doesn't count the action. Raises `Failure`."""
        if not self.expressions["when"].holds(context):
            return None
        values = {name: one.value(context) for name, one in self._parts}
        amount = _amount(values.get("sum", 1))
        currency = values["currency"] if "currency" in values else self._currency_in(payload)
        group = [_spelling(values.get("by", "")), _currency_code(currency)]
        return Share(json.dumps(group), amount)

    def _currency_in(self, payload: Mapping[str, Any]) -> str:
        found = {_currency_beside(payload, path) for path in self._summed} - {""}
        if len(found) > 1:
            raise Failure("what it sums is in more than one currency")
        return found.pop() if found else ""


def _fields_read(summed: str) -> list[_Path]:
    """Below `payload`, and whole: `data.amount`, but not also `data`."""
    fields = [node for node in parse(summed).walk() if node.path[:1] == ("payload",)]
    inner = {part for node in fields for part in node.parts}
    return [node.path[1:] for node in fields if node not in inner] or [("amount",)]


def _currency_beside(payload: Mapping[str, Any], path: _Path) -> str:
    """The nearest one. Never one from elsewhere, which an agent could vary to split a total."""
    holder: Any = payload
    currency = payload.get("currency")
    for step in path:
        try:
            holder = holder[step]
        except (LookupError, TypeError):
            break
        if isinstance(holder, dict):
            currency = holder.get("currency") or currency
    return _currency_code(currency)


def _currency_code(value: object) -> str:
    return str(value or "").strip().lower()


def _spelling(value: object) -> object:
    """One for 42, 42.0 and "42", which an agent could otherwise use as three groups."""
    if isinstance(value, list):
        return [_spelling(member) for member in value]
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if not (value is None or isinstance(value, str | int | float)):
        raise Failure("`by` must give text, a number, or a list of those")
    return str(value)


def _amount(value: object) -> Amount:
    if isinstance(value, bool) or not isinstance(value, int | float) or not math.isfinite(value):
        raise Failure("what it sums isn't a number")
    if value < 0:
        raise Failure("what it sums is negative, which would make room for others")
    return value if isinstance(value, int) else Fraction(repr(value))


def as_number(amount: Amount) -> int | float:
    fits = amount.denominator == 1 and amount < 2**63
    return int(amount) if fits else float(min(amount, 10**308))
