"""From the facts about an action to a verdict. Nothing here touches the database."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any

from gate.access.quorum import Needs, combined
from gate.policy.cel.expressions import FACTS, Expression, Failure, truth
from gate.policy.cel.runtime import readable
from gate.policy.known import Checklist, can_be_known
from gate.policy.measures import Measure, Share
from gate.policy.tools import holds_nothing
from gate.policy.view import View
from outbox.model.policy import PolicyText, Rule, Then, rule_label
from outbox.store.actions.terms import ANYONE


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
    asking: Sequence[Rule] = ()  # the rules that `needs` comes from
    approving: tuple[str, ...] = ()  # the approving rules that match, even if it is held

    @property
    def escalations(self) -> dict[str, float]:
        """By role, the seconds after which a rule first escalates to it."""
        times = sorted(
            (rule.escalate_after.total_seconds(), rule.escalate_to)
            for rule in self.asking
            if rule.escalate_after and rule.escalate_to
        )
        return {role: seconds for seconds, role in reversed(times)}


@dataclass(slots=True)
class Reading:
    """One action as a policy sees it."""

    view: View
    shares: dict[Measure, Share] = field(default_factory=dict)
    failures: dict[str, str] = field(default_factory=dict)
    # For each known list that covers the action. Nothing is known until `recognize` says so.
    values: dict[Checklist, tuple[str, ...]] = field(default_factory=dict)
    known: dict[str, bool] = field(default_factory=dict)
    # Concerns that hold nothing by themselves, but that people must weigh if it is held.
    strangers: dict[str, str] = field(default_factory=dict)

    def recognize(self, is_known: Callable[[Checklist, str], bool]) -> None:
        """Settle `known`, given whether a value is on a list for this action's tenant."""
        self.known = {
            checklist.name: bool(values)
            and all(can_be_known(value) and is_known(checklist, value) for value in values)
            for checklist, values in self.values.items()
        }

    @property
    def lessons(self) -> list[tuple[Checklist, str]]:
        """What becomes known if a person approves the action and it is delivered."""
        pairs = ((one, value) for one, values in self.values.items() for value in values)
        return [(checklist, value) for checklist, value in pairs if can_be_known(value)]


class Policy:
    """A compiled policy. Every rule runs.

    Reject beats review, and review beats approve. An error, or no match, means review.
    """

    def __init__(self, text: PolicyText, version: int = 0) -> None:
        self.text = text
        self.version = version
        is_stored = version > 0
        self.measures = [
            Measure(name, total, is_stored=is_stored) for name, total in text.totals.items()
        ]
        self.checklists = [
            Checklist(name, known, is_stored=is_stored) for name, known in text.known.items()
        ]
        self.rules = [
            (rule, Expression(rule.when, f"{rule_label(rule, number)}: when", is_stored=is_stored))
            for number, rule in enumerate(text.rules, start=1)
        ]
        self._holds_new_tools = not holds_nothing(text)
        self.predicates = {rule.predicate for rule in text.rules if rule.predicate}
        expressions = [when for _, when in self.rules]
        expressions += [part for total in self.measures for part in total.expressions.values()]
        expressions += [part for known in self.checklists for part in known.expressions.values()]
        self._used = [name for name in FACTS if any(name in part.variables for part in expressions)]

    def read(self, facts: Mapping[str, Any], misfits: Mapping[str, str] | None = None) -> Reading:
        used = {name: facts[name] for name in self._used}
        try:
            reading = Reading(View(used, facts["payload"]))
        except Failure as failure:
            # A rule that reads only the others can still reject.
            others = {name: value for name, value in used.items() if _is_readable(value)}
            reading = Reading(View(others, {}), failures={"unreadable": str(failure)})
        reading.view.misfits = misfits or {}
        for measure in self.measures:
            try:
                if share := measure.share(reading.view):
                    reading.shares[measure] = share
            except Failure as failure:
                problem = f"total {measure.name!r} failed: {failure}"
                reading.failures[f"total failed:{measure.name}"] = problem
        for checklist in self.checklists:
            try:
                values = checklist.values(reading.view)
            except Failure as failure:
                problem = f"known list {checklist.name!r} failed: {failure}"
                reading.failures[f"known failed:{checklist.name}"], values = problem, ()
            if values is not None:
                reading.values[checklist], reading.known[checklist.name] = values, False
        reading.view.context.release()
        return reading

    def judge(
        self,
        reading: Reading,
        totals: Mapping[str, int | float],
        ask: Callable[[str], object],
        review_reasons: Mapping[str, str] | None = None,
    ) -> Verdict:
        """Give the verdict. `ask` answers a predicate; `review_reasons` come from outside rules."""
        matched: dict[str, list[Rule]] = {"reject": [], "review": [], "approve": []}
        concerns = {**(review_reasons or {}), **reading.failures}
        view = reading.view
        passed_over: dict[str, Rule] = {}  # by why they don't approve, although they match
        if self.measures or self.checklists:
            view.add_past(totals, reading.known)
        for rule, when in self.rules:
            try:
                then = _effect(rule, when, view)
                if not then or (rule.predicate and not truth(ask(rule.predicate))):
                    continue
                if then == "approve" and (lists := view.unchecked_by(when)):
                    passed_over[f"{rule.title!r} doesn't look at {' or '.join(lists)}"] = rule
                    continue
                if (
                    then == "approve"
                    and self._holds_new_tools
                    and (tool := view.tool_unnamed_by(when))
                ):
                    passed_over[f"{rule.title!r} doesn't name the tool {tool!r}"] = rule
                    continue
                matched[then].append(rule)
                if then == "review":
                    concerns[f"rule:{rule.title}"] = f"matched {rule.title!r}"
            except Failure as failure:
                # With its demands, or an agent could get round them by breaking the rule.
                matched["review"].append(rule)
                concerns[f"rule failed:{rule.title}"] = f"{rule.title!r} failed: {failure}"
        view.context.release()
        if matched["reject"]:
            return _outright("reject", matched["reject"])
        if matched["approve"] and not concerns:
            return _outright("approve", matched["approve"], [*passed_over.values()])
        reason = "; ".join(concerns.values() or passed_over) or "no rule matched"
        reason = "; ".join([*dict.fromkeys(reading.strangers.values()), reason])
        concerns |= reading.strangers
        approving = [*matched["approve"], *passed_over.values()]
        return _review(matched["review"], approving, concerns, reason)


def _is_readable(fact: object) -> bool:
    try:
        readable(fact)
    except Failure:
        return False
    return True


def _effect(rule: Rule, when: Expression, view: View) -> Then | None:
    view.check(when)
    if when.holds(view.context):
        return rule.then
    meant = None if rule.then == "approve" else view.as_meant_by(when)
    # Even in place of a rejection, since a person can tell whether the rule meant this mail.
    return "review" if meant is not None and when.holds(meant) else None


def _outright(then: Then, rules: list[Rule], others: Sequence[Rule] = ()) -> Verdict:
    titles = tuple(rule.title for rule in rules)
    reason = f"matched {', '.join(map(repr, titles))}"
    undo_window = max(rule.undo_window for rule in (*rules, *others))
    return Verdict(then, titles, reason, undo_window, approving=titles if then == "approve" else ())


def _review(
    rules: list[Rule], approving: list[Rule], concerns: Mapping[str, str], reason: str
) -> Verdict:
    return Verdict(
        "review",
        tuple(rule.title for rule in rules),
        reason,
        max((rule.undo_window for rule in rules + approving), default=timedelta(0)),
        concerns,
        combined({ANYONE: 1}, *({rule.role or ANYONE: rule.approvals} for rule in rules)),
        min(filter(None, (rule.expires_in for rule in rules)), default=None),
        rules,
        tuple(rule.title for rule in approving),
    )
