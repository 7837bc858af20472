"""Finding a policy's mistakes before it is in force."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from gate.policy.cel.expressions import Expression
from gate.policy.cel.syntax import Node
from gate.policy.lint.inference import Inference, Scope, Visit, certainty
from gate.policy.lint.operators import nearest
from gate.policy.lint.shapes import BOOL, NUMBERS, Shape, call_shapes, fact_shapes
from gate.policy.lint.spellings import is_typed_for
from gate.policy.tools import KnownTools, holds_nothing, tools_named
from outbox.errors import ConfigError
from outbox.model.policy import KnownList, PolicyText, Rule, Total, rule_label
from outbox.model.tool import Tool
from outbox.payloads.base import payload_classes
from outbox.payloads.tool_call import ToolCall
from outbox.plugins.decorators import registry

Level = Literal["error", "warning"]

_LONGEST_QUOTE = 80
_OF_A_CALL = _TOOL, _ARGUMENTS = ("payload", "tool"), ("payload", "arguments")
_SCALARS = ("string", *NUMBERS, "bool", "null_type")
_WANTED = {
    "sum": (NUMBERS, "a number; name the field that holds the amount"),
    "by": ((*_SCALARS, "list"), "text, a number or a list of those; name the fields to group by"),
    "currency": (("string",), "text; name the field that holds the currency's code"),
    "values": (("string", "list"), "text or a list of texts; for a number, write string(...)"),
}


@dataclass(frozen=True, slots=True)
class Mistake:
    level: Level  # An error keeps the policy from coming into force.
    where: str
    message: str

    def __str__(self) -> str:
        return f"{self.where}: {self.message}"


@dataclass(frozen=True, slots=True)
class _Route:
    """A kind of action, and a destination that carries it. None if no destination here does."""

    kind: str
    destination: str | None
    digest: str | None = None  # of the tool, for a call of a known one
    tool: Tool | None = field(default=None, compare=False)

    @property
    def name(self) -> str | None:
        return self.tool.name if self.tool else None


@dataclass(slots=True)
class _Survey:
    """What one expression comes to on every route."""

    tree: Node | None = None  # None if it couldn't be followed
    answers: dict[_Route, bool | None] = field(default_factory=dict)
    visits: dict[Node, list[tuple[_Route, Visit]]] = field(default_factory=dict)

    @property
    def nodes(self) -> list[Node]:
        return list(self.tree.walk()) if self.tree else []

    @property
    def money(self) -> set[Node]:
        return {
            node for node, seen in self.visits.items() if any(visit.is_money for _, visit in seen)
        }

    @property
    def names_a_currency(self) -> bool:
        return any(node.form == "field" and node.name == "currency" for node in self.nodes)


def find_mistakes(
    text: PolicyText,
    carried: Mapping[str, Sequence[str]],
    tools: KnownTools | None = None,
    *,
    presumes: bool = False,
) -> list[Mistake]:
    """The mistakes that show without a database. `carried` has each destination's kinds.

    A server that nobody has listed may have any tool. With `presumes`, that is no excuse for an
    expression whose tools are all listed, or a slip of the pen away from a listed one.
    """
    return _Inspection(text, carried, tools or {}, presumes).mistakes


def refuse_errors(mistakes: Iterable[Mistake]) -> None:
    if errors := [mistake for mistake in mistakes if mistake.level == "error"]:
        more = f" (and {len(errors) - 1} more; see `outbox policy check`)" if errors[1:] else ""
        raise ConfigError(f"{errors[0]}{more}")


class _Inspection:
    def __init__(
        self,
        text: PolicyText,
        carried: Mapping[str, Sequence[str]],
        tools: KnownTools,
        presumes: bool,
    ) -> None:
        self.mistakes: list[Mistake] = []
        self._presumes = presumes
        self._unlisted = [name for name, listed in tools.items() if listed is None]
        self._tool_names = {tool.name for listed in tools.values() for tool in listed or ()}
        self._holds_new_tools = not holds_nothing(text)
        self._destinations = list(carried) or None
        served = [
            route
            for name, kinds in carried.items()
            for kind in kinds
            for route in _routes(kind, name, tools.get(name))
        ]
        unserved = sorted(payload_classes.keys() - {route.kind for route in served})
        self._routes = served + [_Route(kind, None) for kind in unserved]
        self._totals = {name: self._table(f"totals.{name}", t) for name, t in text.totals.items()}
        self._known = {name: self._table(f"known.{name}", k) for name, k in text.known.items()}
        rules = [(rule, self._rule(rule, n)) for n, rule in enumerate(text.rules, start=1)]
        self._find_idle_tables([survey for _, survey in rules])
        self._find_extremes(rules, served or self._routes)
        tables = *self._totals.values(), *self._known.values()
        self._find_unchecked(
            [*(one for _, one in rules), *(one for table in tables for one in table.values())]
        )

    def _table(self, where: str, table: Total | KnownList) -> dict[str, _Survey]:
        surveys, routes = {}, self._routes
        for setting, text in table.expressions.items():
            surveys[setting] = self._survey(f"{where}.{setting}", text, setting, routes)
            routes = [route for route in routes if surveys["when"].answers.get(route) is not False]
        return surveys

    def _rule(self, rule: Rule, number: int) -> _Survey:
        where = rule_label(rule, number)
        survey = self._survey(f"{where}: when", rule.when, "rule", self._routes)
        if rule.predicate and rule.predicate not in registry.predicates:
            hint = nearest(rule.predicate, registry.predicates)
            self._add("error", where, f"no plugin has a @predicate {rule.predicate!r}; {hint}")
        if rule.then == "approve" and self._holds_new_tools and survey.tree:
            self._find_unnamed_tools(where, rule, survey)
        if not survey.names_a_currency and (bare := self._comparison_of_money(rule, survey)):
            problem = "10000 is $100 but also JPY 10,000; add && payload.currency == 'usd'"
            self._add("warning", f"{where}: when", f"{_quoted(bare)} names no currency: {problem}")
        for node, limit in _limits_on(survey.money, survey):
            if re.fullmatch(r"[0-9]+\.[0-9]+", limit.text) and survey.money & set(node.parts):
                problem = f"{_quoted(node)}: amounts count minor units, so $50.00 is written 5000"
                self._add("warning", f"{where}: when", problem)
        return survey

    def _find_unnamed_tools(self, where: str, rule: Rule, survey: _Survey) -> None:
        named = tools_named(rule.when)
        reads_a_call = any(node.path[:2] in _OF_A_CALL for node in survey.nodes)
        unnamed = [
            route.name or "NAME"
            for route, answer in survey.answers.items()
            if route.kind == ToolCall.kind and route.destination
            if answer or (answer is None and reads_a_call)
            if (route.tool.name not in named if route.tool else not named)
        ]
        if unnamed:
            example = f"payload.tool in {list(dict.fromkeys(unnamed))[:3]}"
            problem = f"it approves only the tools that it names, so others wait; add {example}"
            self._add("warning", where, problem)

    def _find_unchecked(self, surveys: list[_Survey]) -> None:
        reached = {
            route.destination
            for survey in surveys
            for node, seen in survey.visits.items()
            if node.path[:2] in _OF_A_CALL
            for route, _ in seen
        }
        for name in self._unlisted:
            if name in reached:
                problem = (
                    "no relay has listed its tools, so their names and arguments are unchecked; "
                    "start `outbox relay`, and check again"
                )
                self._add("warning", f"destinations.{name}", problem)

    def _survey(self, where: str, text: str, purpose: str, routes: Sequence[_Route]) -> _Survey:
        survey = _Survey(visits=defaultdict(list))
        try:
            tree = Expression(text, where).tree
            for route in routes:
                self._follow(tree, purpose, route, survey)
        except ConfigError as problem:
            self._add("error", where, str(problem).removeprefix(f"{where}: "))
        except ValueError as problem:
            self._add("error", where, str(problem))
        except RecursionError:
            self._add("error", where, "it is nested too deeply; split it up")
        else:
            survey.tree = tree
            self._report(where, survey, self._presumes and self._names_listed_tools(text))
        return survey

    def _follow(self, tree: Node, purpose: str, route: _Route, survey: _Survey) -> None:
        settled = {"kind": route.kind, "destination": route.destination, "tool": route.name}
        inference = Inference({name: value for name, value in settled.items() if value})
        scope = self._scope(route, with_past=purpose == "rule")
        if purpose in _WANTED:
            inference.expecting(tree, scope, *_WANTED[purpose])
        else:
            survey.answers[route] = certainty(inference.condition(tree, scope))
        for visit in inference.visits:
            survey.visits[visit.node].append((route, visit))

    def _scope(self, route: _Route, *, with_past: bool) -> Scope:
        scope = fact_shapes(payload_classes[route.kind], self._destinations)
        if route.tool:
            scope["payload"] = call_shapes(route.tool, self._tool_names)
        if not with_past:
            return scope
        number = Shape("int"), Shape("double")
        past = ("totals", self._totals, number), ("known", self._known, BOOL)
        for variable, tables, shapes in past:
            values = {
                name: () if surveys["when"].answers.get(route) is False else shapes
                for name, surveys in tables.items()
            }
            scope[variable] = (Shape("map", fields=values),)
        return scope

    def _names_listed_tools(self, text: str) -> bool:
        named = tools_named(text)
        return bool(named) and all(is_typed_for(str(name), self._tool_names) for name in named)

    def _report(self, where: str, survey: _Survey, is_for_listed: bool) -> None:
        before, partial = len(self.mistakes), None
        for node, everywhere in survey.visits.items():
            here = [(route, seen) for route, seen in everywhere if route.destination] or everywhere
            if is_for_listed and any(route.tool for route, _ in here):
                here = [pair for pair in here if pair[0].destination not in self._unlisted]
            failing = [(route, visit.finding) for route, visit in here if visit.finding]
            if not failing:
                continue
            # The kind that the writer most likely meant is the one that has a near spelling.
            _, finding = min(failing, key=lambda pair: "did you mean" not in pair[1].problem)
            # For even one kind, since the rule would be blind to that kind.
            if slip := next((found for _, found in failing if found.effect == "misspelt"), None):
                self._add("error", where, f"{_quoted(node)}: {slip.problem}")
            elif problem := _blindness_to_a_tool(node, here):
                self._add("error", where, f"{_quoted(node)}: {problem}")
            elif finding.effect == "never_there":
                if all(visit.finding for _, visit in everywhere):
                    problem = f"{_quoted(node)} is never true: {finding.problem}"
                    self._add("warning", where, problem)
            elif len(failing) == len(here):
                self._add("error", where, f"{_quoted(node)}: {finding.problem}")
            elif all(route.tool for route, _ in failing):
                tools = list(dict.fromkeys(route.tool.name for route, _ in failing if route.tool))
                some = ", ".join(tools[:3]) + (" and more" if tools[3:] else "")
                if finding.effect == "fails":
                    partial = partial or (
                        f"{_quoted(node)} fails for {some}, "
                        "which would go to review unless it tests payload.tool first: "
                        f"{failing[0][1].problem}"
                    )
            elif finding.effect == "fails" and not partial:
                kinds = ", ".join(dict.fromkeys(route.kind for route, _ in failing))
                sound = next(route.kind for route, visit in here if not visit.finding)
                partial = (
                    f"{_quoted(node)} fails for {kinds}, which would go to review; "
                    f"test the kind first, as in kind == {sound!r} && ..."
                )
        if partial:
            self._add("warning", where, partial)
        is_switched_off = survey.nodes[0].form == "literal"
        is_explained = is_switched_off or len(self.mistakes) > before
        if set(survey.answers.values()) == {False} and not is_explained:
            self._add("warning", where, "it is never true; check its kinds and destinations")

    def _comparison_of_money(self, rule: Rule, survey: _Survey) -> Node | None:
        # A total holds one currency, so a limit on it is only a gap where the rule approves.
        sums = {
            ("totals", name)
            for name, own in self._totals.items()
            if rule.then == "approve" and "sum" in own and own["sum"].money
            if not own["when"].names_a_currency
        }
        money = survey.money | {node for node in survey.nodes if node.path in sums}
        return next((node for node, limit in _limits_on(money, survey) if limit.text != "0"), None)

    def _find_idle_tables(self, rules: list[_Survey]) -> None:
        if any(mistake.level == "error" for mistake in self.mistakes):
            return  # The rule that was to read it may be the broken one.
        read = {node.path for survey in rules for node in survey.nodes}
        for name in self._totals:
            if ("totals", name) not in read:
                problem = f"no rule reads it, so it limits nothing; compare totals.{name} in one"
                self._add("warning", f"totals.{name}", problem)
        for name in self._known:
            if ("known", name) not in read:
                problem = f"no rule reads it, so it holds nothing; test known.{name} in one"
                self._add("warning", f"known.{name}", problem)

    def _find_extremes(self, rules: list[tuple[Rule, _Survey]], routes: list[_Route]) -> None:
        def lets_all_pass(route: _Route) -> bool:
            answers = [(rule, survey.answers.get(route)) for rule, survey in rules]
            if any(answer is not False for rule, answer in answers if rule.then != "approve"):
                return False
            return any(answer and not rule.predicate for rule, answer in answers)

        if not rules:
            self._add("warning", "rules", "there are none, so every action waits for review")
        elif all(map(lets_all_pass, routes)):
            problem = "they approve everything; narrow a `when`, or add a rule that asks for review"
            self._add("warning", "rules", problem)

    def _add(self, level: Level, where: str, message: str) -> None:
        if (mistake := Mistake(level, where, message)) not in self.mistakes:
            self.mistakes.append(mistake)


def _routes(kind: str, destination: str, tools: Sequence[Tool] | None) -> list[_Route]:
    if kind == ToolCall.kind and tools:
        return [_Route(kind, destination, tool.digest, tool) for tool in tools]
    return [_Route(kind, destination)]


def _blindness_to_a_tool(node: Node, visits: list[tuple[_Route, Visit]]) -> str | None:
    """Why a test of arguments is false for some tool with no error, as after the tool changed."""
    paths = {part.path[:2] for part in node.walk()}
    # By name, since each tenant's definition may have choices of its own.
    fitting = {(route.destination, route.name) for route, visit in visits if not visit.finding}
    for route, visit in visits:
        if not (route.tool and visit.finding) or (route.destination, route.name) in fitting:
            continue
        if visit.finding.effect == "never_there" and not fitting and _ARGUMENTS in paths:
            return visit.finding.problem
        if visit.finding.effect == "never_equal" and fitting and _TOOL not in paths:
            return (
                f"for {route.name} at {route.destination}, {visit.finding.problem}; "
                "if it isn't meant for that tool, test destination or payload.tool first"
            )
    return None


def _limits_on(money: set[Node], survey: _Survey) -> Iterator[tuple[Node, Node]]:
    """Yield each comparison of an amount with a limit, and the limit."""
    for node in survey.nodes:
        if node.form == "operator" and node.name in ("<", "<=", ">", ">="):
            limits = [part for part in node.parts if money.isdisjoint(part.walk())]
            if len(limits) == 1:
                yield node, limits[0]


def _quoted(node: Node) -> str:
    text = " ".join(node.text.split())
    return f"`{text}`" if len(text) <= _LONGEST_QUOTE else f"`{text[:_LONGEST_QUOTE]}...`"
