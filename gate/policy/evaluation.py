"""From the facts about an action to a verdict. Nothing here touches the database."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any

from gate.demands import Needs, combined
from gate.policy.expressions import FACTS, Expression, Failure, context_of, truth
from gate.policy.measures import Measure, Share
from outbox.rules import PolicyText, Rule, Then, rule_label
from outbox.store.terms import ANYONE


@dataclass(frozen=True, slots=True)
class Verdict:
    then: Then
    rules: tuple[str, ...]
    reason: str
    undo_window: timedelta = timedelta(0)
    # For a review: each thing that people must weigh, under a name that stays the same.
    concerns: Mapping[str, str] = field(default_factory=dict)
    needs: Needs = field(default_factory=dict)
    expires_in: timedelta | None = None


@dataclass(slots=True)
class Reading:
    """One action as a policy sees it."""

    context: Any
    shares: dict[Measure, Share] = field(default_factory=dict)
    failures: dict[str, str] = field(default_factory=dict)


class Policy:
    """Every rule runs. Reject beats review beats approve; an error or no match means review."""

    def __init__(self, text: PolicyText, version: int = 0) -> None:
        self.text = text
        self.version = version
        self.measures = [Measure(name, total) for name, total in text.totals.items()]
        self.rules = [
            (rule, Expression(rule.when, f"{rule_label(rule, number)}: when"))
            for number, rule in enumerate(text.rules, start=1)
        ]
        self.predicates = {rule.predicate for rule in text.rules if rule.predicate}
        expressions = [when for _, when in self.rules]
        expressions += [one for measure in self.measures for one in measure.expressions.values()]
        self._used = [name for name in FACTS if any(name in one.variables for one in expressions)]

    def read(self, facts: Mapping[str, Any]) -> Reading:
        used = {name: facts[name] for name in self._used}
        try:
            reading = Reading(context_of(used))
        except Failure as failure:
            del used["payload"]  # A rule that doesn't read it can still reject.
            reading = Reading(context_of(used), failures={"unreadable": str(failure)})
        for measure in self.measures:
            try:
                if share := measure.share(reading.context, facts["payload"]):
                    reading.shares[measure] = share
            except Failure as failure:
                problem = f"total {measure.name!r} failed: {failure}"
                reading.failures[f"total failed:{measure.name}"] = problem
        return reading

    def judge(
        self,
        reading: Reading,
        totals: Mapping[str, int | float],
        ask: Callable[[str], object],
        doubts: Mapping[str, str] | None = None,
    ) -> Verdict:
        """`ask` answers a predicate. `doubts` are concerns from outside the rules."""
        matched: dict[str, list[Rule]] = {"reject": [], "review": [], "approve": []}
        concerns = {**(doubts or {}), **reading.failures}
        if self.measures:
            reading.context.add_variable("totals", dict(totals))
        for rule, when in self.rules:
            try:
                if when.holds(reading.context) and (
                    not rule.predicate or truth(ask(rule.predicate))
                ):
                    matched[rule.then].append(rule)
                    if rule.then == "review":
                        concerns[f"rule:{rule.title}"] = f"matched {rule.title!r}"
            except Failure as failure:
                # With its demands, or an agent could get round them by breaking the rule.
                matched["review"].append(rule)
                concerns[f"rule failed:{rule.title}"] = f"{rule.title!r} failed: {failure}"
        if matched["reject"]:
            return _outright("reject", matched["reject"])
        if matched["approve"] and not concerns:
            return _outright("approve", matched["approve"])
        return _review(matched["review"], matched["approve"], concerns)


def _outright(then: Then, rules: list[Rule]) -> Verdict:
    titles = tuple(rule.title for rule in rules)
    reason = f"matched {', '.join(map(repr, titles))}"
    return Verdict(then, titles, reason, max(rule.undo_window for rule in rules))


def _review(rules: list[Rule], approving: list[Rule], concerns: Mapping[str, str]) -> Verdict:
    return Verdict(
        "review",
        tuple(rule.title for rule in rules),
        "; ".join(concerns.values()) or "no rule matched",
        max((rule.undo_window for rule in rules + approving), default=timedelta(0)),
        concerns,
        combined({ANYONE: 1}, *({rule.role or ANYONE: rule.approvals} for rule in rules)),
        min(filter(None, (rule.expires_in for rule in rules)), default=None),
    )
