"""Bounding the work that one action can cause in the policy.

The library can't be interrupted, so an expression's worst case is reckoned before it runs, from
the sizes of the values that it reads. Unlike a clock, that gives one verdict on every machine.
Work is counted in what takes about a nanosecond.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

from gate.policy.cel.runtime import Failure
from gate.policy.cel.syntax import MACROS, Node

FOR_AN_ACTION = 500_000_000
FOR_AN_EXPRESSION = 150_000_000  # This bounds memory too, at about a byte for each.

_STEP = 150  # one operation, or handling one value
_BYTE = 2  # reading or copying one
_COPIED_MEMBER = 40
_ZONE = 20_000
_SCALAR = 32  # the weight of a number or a time, even as text
_PATTERN_PART = re.compile(
    r"\{(?P<least>\d{1,4})(?:,(?P<most>\d{0,4}))?\}|\\Q.*?(?:\\E|$)|\\[pPx]\{[^}]*\}"
    r"|\\[pP].|\\x..|\\[0-7]{1,3}|\\.|(?P<flags>\(\?[a-zA-Z-]*\))"
    r"|\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]\\])*+\]?|.",
    re.DOTALL,
)


class Overrun(Failure):
    def __init__(self) -> None:
        super().__init__("the action is too large for it to be worked out within the limit")


class Budget:
    """The work that one action may still cause, under all the rules and totals."""

    def __init__(self) -> None:
        self._left = FOR_AN_ACTION

    def spend(self, work: int) -> None:
        """Charge the work, or raise `Overrun` and charge nothing, so a cheaper rule can run."""
        if work > min(self._left, FOR_AN_EXPRESSION):
            raise Overrun
        self._left -= work


@dataclass(eq=False)
class Extent:
    """The values that a part of an expression may have. Measuring them costs work too."""

    budget: Budget
    values: Sequence[Any] = ()
    # For what the expression builds: its length, its weight, and what it holds.
    built: Sequence[tuple[int, int, "Extent | None"]] = ()
    _fields: dict[str, "Extent"] = field(default_factory=dict)

    @cached_property
    def length(self) -> int:
        self.budget.spend(len(self.values) * _STEP)
        lengths = [
            len(each) for each in self.values if isinstance(each, (str, bytearray, list, dict))
        ]
        return max([0, *lengths, *(length for length, _, _ in self.built)])

    @cached_property
    def weight(self) -> int:
        """The cost of reading the largest value, in bytes of text."""
        self.budget.spend(len(self.values) * 2 * _STEP)
        weights = [
            len(value.encode()) if isinstance(value, str) else 16 * len(repr(value))
            for value in self.values
        ]
        self.budget.spend(sum(weights))
        return max([_SCALAR, *weights, *(weight for _, weight, _ in self.built)])

    @cached_property
    def members(self) -> "Extent":
        """The members of these lists and maps, and the maps' keys."""
        self.budget.spend(len(self.values) * _STEP)
        holders = [value for value in self.values if isinstance(value, (list, dict))]
        self.budget.spend(sum(map(len, holders)) * _COPIED_MEMBER)
        found = [member for holder in holders for member in holder]
        found += [value for each in holders if isinstance(each, dict) for value in each.values()]
        return self._within(found)

    def named(self, name: str) -> "Extent":
        if name not in self._fields:
            self.budget.spend(len(self.values) * _STEP)
            found = [
                value[name] for value in self.values if isinstance(value, dict) and name in value
            ]
            self._fields[name] = self._within(found)
        return self._fields[name]

    def _within(self, found: list[Any]) -> "Extent":
        nested = [inner for _, _, inner in self.built if inner]
        return _either(self.budget, [Extent(self.budget, found), *nested])


def _either(budget: Budget, extents: Sequence[Extent]) -> Extent:
    extents = list(dict.fromkeys(extent for extent in extents if extent.values or extent.built))
    if len(extents) == 1:
        return extents[0]
    budget.spend(sum(len(extent.values) + len(extent.built) for extent in extents) * _COPIED_MEMBER)
    values = [value for extent in extents for value in extent.values]
    return Extent(budget, values, [built for extent in extents for built in extent.built])


def work_of(tree: Node, facts: Extent) -> int:
    """The most that running the expression can take. Raises `Overrun`."""
    reckoning = _Reckoning(facts)
    result = reckoning.follow(tree, {}, 1)
    return reckoning.work + result.weight * _BYTE


class _Reckoning:
    def __init__(self, facts: Extent) -> None:
        self._facts = facts
        self._budget = facts.budget
        self.work = 0

    def follow(self, node: Node, scope: Mapping[str, Extent], times: int) -> Extent:
        self.work += times * _STEP
        if self.work > FOR_AN_EXPRESSION:
            raise Overrun
        match node:
            case Node(form="literal"):
                return Extent(self._budget, [node.value])
            case Node(form="name"):
                fact = self._facts.named(name := node.name.removeprefix("."))
                if name != node.name and name in scope:
                    return _either(self._budget, [fact, scope[name]])
                return scope.get(name, fact)
            case Node(form="method", parts=[_, Node(form="name"), _, *_]) if node.name in MACROS:
                return self._loop(node, scope, times)
        parts = [self.follow(part, scope, times) for part in node.parts]
        match node:
            case Node(form="field"):
                return parts[0].named(node.name)
            case Node(form="index"):
                self.work += times * parts[1].weight * _BYTE
                return parts[0].members
            case Node(form="operator", name="?"):
                return _either(self._budget, parts[1:])
            case Node(form="call", name="dyn"):
                return _either(self._budget, parts)
            case Node(form="list" | "map"):
                weight = sum(part.weight + _SCALAR for part in parts)
                self.work += times * weight * _BYTE if node.form == "map" else 0
                return self._built(len(parts), weight, _either(self._budget, parts))
            case Node(name="+" | "string" | "bytes"):
                weight = sum(part.weight for part in parts)
                self.work += times * weight * _BYTE
                members = _either(self._budget, [part.members for part in parts])
                return self._built(sum(part.length for part in parts), weight, members)
        self.work += times * _work_of_call(node.name, parts)
        return self._built(0, _SCALAR, None)

    def _loop(self, node: Node, scope: Mapping[str, Extent], times: int) -> Extent:
        source, variable, *bodies = node.parts
        over = self.follow(source, scope, times)
        rounds, is_list = times * over.length, node.name in ("filter", "map")
        # Each round of these two copies the list so far.
        self.work += rounds * (3 * _STEP + (over.length * _COPIED_MEMBER // 2 if is_list else 0))
        if self.work > FOR_AN_EXPRESSION:
            raise Overrun
        inner = {**scope, variable.name: over.members}
        *_, last = [self.follow(body, inner, rounds) for body in bodies]
        if node.name == "map":
            return self._built(over.length, over.length * (last.weight + _SCALAR), last)
        if node.name == "filter":
            return self._built(over.length, over.weight, over.members)
        return self._built(0, _SCALAR, None)

    def _built(self, length: int, weight: int, inner: Extent | None) -> Extent:
        return Extent(self._budget, built=[(length, weight, inner)])


def _work_of_call(name: str, parts: Sequence[Extent]) -> int:
    match name, parts:
        case "has" | "type" | "&&" | "||" | "!", _:
            return 0
        case "size", [one]:
            return one.length * _BYTE
        case "==" | "!=", [one, other]:
            return min(one.weight, other.weight) * _BYTE
        case "startsWith" | "endsWith", [_, part]:
            return part.weight * _BYTE
        case "in", [wanted, among]:
            compared = min(among.weight, among.length * wanted.weight)
            return among.length * _COPIED_MEMBER + (wanted.weight + compared) * _BYTE
        case "contains", [text, part]:
            return text.weight * (4 * _BYTE + part.weight // 50)
        case "matches", [text, pattern]:
            if pattern.built:
                # A short pattern can be very dear, so each has to be seen.
                raise Failure("its pattern is computed; write it out, or read it from a field")
            pattern.budget.spend(len(pattern.values) * pattern.length * 10 * _STEP)
            patterns = [_work_of_pattern(text) for text in pattern.values if isinstance(text, str)]
            return max((first + text.weight * each for first, each in patterns), default=0)
    zone = _ZONE if name.startswith("get") and len(parts) > 1 else 0
    return zone + sum(part.weight for part in parts) * 4 * _BYTE


@lru_cache(maxsize=256)
def _work_of_pattern(pattern: str) -> tuple[int, int]:
    """The work of compiling a pattern, paid at each use, and that of matching each byte."""
    groups = [[(0, 0)]]  # for each part of each open group: the work to compile it, and its states
    for part in _PATTERN_PART.finditer(pattern):
        text = part[0]
        if part["flags"] or text == r"\Q\E":
            continue  # A count that follows these repeats what came before them.
        if text == "(":
            groups.append([(0, 0)])
        elif text == ")" and groups[1:]:
            inner = groups.pop()
            groups[-1].append((sum(cost for cost, _ in inner), sum(cost for _, cost in inner)))
        elif part["least"]:
            count = max(int(part["most"] or part["least"]), 1)
            groups[-1][-1] = (groups[-1][-1][0] * count, groups[-1][-1][1] * count)
        else:
            unicode_classes = text.lower().count(r"\p")
            if text.startswith("["):
                unicode_classes += len(re.findall(r"-(?:[^\x00-\u04ff]|\\x\{)", text))
            wide = text == "." or text.startswith(("[^", r"\W", r"\S", r"\D"))
            work = unicode_classes * 1_500_000 + (3000 if wide else 300) + 50 * len(text)
            groups[-1].append((work, len(text) if text.startswith(r"\Q") else 1))
    parts = [entry for group in groups for entry in group]
    return 20_000 + sum(cost for cost, _ in parts), 6 * sum(cost for _, cost in parts)
