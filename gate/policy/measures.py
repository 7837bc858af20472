"""What an action adds to a running total. Nothing here touches the database."""

import json
import math
from dataclasses import dataclass
from fractions import Fraction

from gate.policy.cel.expressions import Expression, Failure
from gate.policy.groups import Group, as_read, as_written
from gate.policy.view import View
from outbox.model.policy import Total
from outbox.model.states import State
from outbox.payloads.encoding import digest
from outbox.payloads.money import Money

# An action in these states counts for as long as it stays in them.
ON_ITS_WAY: tuple[State, ...] = ("approved", "sending")

Amount = int | Fraction  # exact, so that taking one out again leaves no remainder


@dataclass(frozen=True, slots=True)
class Share:
    group: str
    amount: Amount
    # Where 0.1.0 tallied it. What was erased before the upgrade can't be regrouped, so stays there.
    group_as_written: str


class Measure:
    """One total, compiled."""

    def __init__(self, name: str, total: Total, *, is_stored: bool = False) -> None:
        self.name = name
        self.over = total.over
        # Without the name, so that a renamed total keeps what it has counted.
        self.definition = digest(total.model_dump_json(exclude_defaults=True))
        self.expressions = {
            setting: Expression(text, f"totals.{name}.{setting}", is_stored=is_stored)
            for setting, text in total.expressions.items()
        }
        self._is_ordered = "by" in self.expressions and self.expressions["by"].tree.form == "list"

    def share(self, view: View) -> Share | None:
        """What the action adds to this total, or None if it isn't counted. Raises `Failure`."""
        settings, payload = self.expressions, view.payload
        view.check(settings["when"])
        if not any(map(settings["when"].holds, view.contexts_for(settings["when"]))):
            return None
        for expression in settings.values():
            view.check(expression)
        amount: Amount = 1
        if summed := settings.get("sum"):
            amount = max(_amount(summed.value(context)) for context in view.contexts_for(summed))
        by = self._group(view) if "by" in settings else ""
        # No other field called `currency` splits a sum, since an agent could make up its values.
        if "currency" in settings:
            named = currency = _code(settings["currency"].value(view.context))
        else:
            named = _code(payload.get("currency")) if summed else ""
            currency = named if view.is_a(Money) else ""
        view.context.budget.spend(work_of_grouping([by, currency]))
        group = [as_read(by, is_ordered=self._is_ordered), as_read(currency)]
        return Share(json.dumps(group), amount, json.dumps([by, named]))

    def _group(self, view: View) -> Group:
        """The action's group. A mail's recipients must agree, or adding one would move it."""
        by = self.expressions["by"]
        first, *others = (as_written(by.value(mail)) for mail in view.one_for_each_recipient(by))
        if any(other != first for other in others):
            raise Failure("it is kept by recipient, and this mail has several")
        return first


def work_of_grouping(group: Group) -> int:
    if isinstance(group, str):
        return (50_000 if "@" in group else 10_000) + 2000 * len(group)
    return 10_000 + sum(map(work_of_grouping, group))


def _code(currency: object) -> str:
    return str(currency or "").strip().lower()


def _amount(value: object) -> Amount:
    if isinstance(value, bool) or not isinstance(value, int | float) or not math.isfinite(value):
        raise Failure("what it sums isn't a number")
    if value < 0:
        raise Failure("what it sums is negative, which would make room for others")
    return value if isinstance(value, int) else Fraction(repr(value))


def as_number(amount: Amount) -> int | float:
    fits = amount.denominator == 1 and amount < 2**63
    return int(amount) if fits else float(min(amount, 10**308))
