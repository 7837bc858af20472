"""Following an expression for one kind of action at one destination, to see what would fail."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from gate.policy.cel.runtime import run, type_of
from gate.policy.cel.syntax import MACROS, Node, parse
from gate.policy.lint.operators import Misuse, nearest, result_of, why_never_equal
from gate.policy.lint.shapes import ANY, BOOL, NUMBERS, TYPES, Shape, Shapes, fact_shapes, in_words
from gate.policy.lint.spellings import TESTS, why_never_matched, why_no_choice_passes
from outbox.payloads.base import Payload

Scope = Mapping[str, Shapes]

_MONEY = re.compile(r"amount|cents|price|total", re.IGNORECASE)
_PAST = ("totals", "known")  # what only rules can read
_PYTHONS = {"True": "true", "False": "false", "None": "null"}


@dataclass(frozen=True, slots=True)
class Finding:
    effect: Literal["fails", "never_equal", "never_there", "misspelt"]
    problem: str


@dataclass(frozen=True, slots=True)
class Visit:
    """A part of the expression that can matter to its answer, and what is wrong there."""

    node: Node
    finding: Finding | None = None
    is_money: bool = False


def certainty(shapes: Shapes) -> bool | None:
    literals = {shape.literal for shape in shapes}
    return {"true": True, "false": False}.get(literals.pop() or "") if len(literals) == 1 else None


@lru_cache(maxsize=4096)
def misspelling(text: str, payload: type[Payload]) -> str | None:
    """Why a text in this expression can never match a field of this kind, if there is one."""
    inference = Inference({"kind": payload.kind})
    past = dict.fromkeys(_PAST, (Shape("map"),))
    inference.value(parse(text), fact_shapes(payload, None) | past)
    findings = (visit.finding for visit in inference.visits if visit.finding)
    return next((finding.problem for finding in findings if finding.effect == "misspelt"), None)


class Inference:
    """Infers an expression's types. An unknown may be anything, so no finding is a false one."""

    def __init__(self, settled: Mapping[str, str]) -> None:
        """`settled` has the `kind`, and the `destination` and `tool` if those are known."""
        self._settled = settled
        self.visits: list[Visit] = []

    def condition(self, node: Node, scope: Scope) -> Shapes:
        shapes = self.expecting(node, scope, ("bool",), "true or false; compare it with something")
        answer = self._settled_answer(node, scope) if shapes else None
        return _known(answer) if isinstance(answer, bool) else shapes

    def expecting(self, node: Node, scope: Scope, types: tuple[str, ...], wanted: str) -> Shapes:
        shapes = self.value(node, scope)
        fitting = tuple(shape for shape in shapes if shape.type in types)
        if shapes and not fitting:
            # In place of the visit that found nothing wrong with it.
            self.visits = [visit for visit in self.visits if visit.node is not node]
            return self._fails(node, f"it is {in_words(shapes)}, not {wanted}")
        return fitting

    def value(self, node: Node, scope: Scope) -> Shapes:
        match node:
            case Node(form="literal"):
                return self._fine(node, (Shape(type_of(node.text), node.text),))
            case Node(form="name"):
                return self._variable(node, scope)
            case Node(form="operator", name="&&" | "||"):
                return self._logic(node, scope)
            case Node(form="operator", name="!"):
                answer = certainty(shapes := self.condition(node.parts[0], scope))
                return shapes if answer is None else _known(not answer)
            case Node(form="operator", name="?"):
                answer = certainty(self.condition(node.parts[0], scope))
                branches = {True: node.parts[1:2], False: node.parts[2:], None: node.parts[1:]}
                return self._fine(node, sum((self.value(b, scope) for b in branches[answer]), ()))
            case Node(form="call", name="has", parts=[Node(form="field") as field]):
                return self._presence(node, self.value(field.parts[0], scope), field.name)
            case Node(form="method", parts=[_, Node(form="name"), _, *_]) if node.name in MACROS:
                return self._macro(node, scope)
        operands = [self.value(part, scope) for part in node.parts]
        return self._applied(node, operands) if all(operands) else ()

    def _applied(self, node: Node, operands: list[Shapes]) -> Shapes:
        match node:
            case Node(form="field"):
                return self._field(node, operands[0])
            case Node(form="list"):
                return self._fine(node, (Shape("list", members=sum(operands, ()) or None),))
            case Node(form="map"):
                return self._fine(node, (Shape("map"),))
            case Node(form="index"):
                if members := _members(operands[0]):
                    return self._fine(node, members)
                return self._fails(node, f"{in_words(operands[0])} has no members")
            case Node(form="call", name="dyn"):
                return ANY
            case Node(form="operator", name="==" | "!="):
                return self._equality(node, operands[0], [operands[1]])
        try:
            result = result_of(node, operands)
        except Misuse as misuse:
            return self._fails(node, str(misuse))
        if (node.form, node.name) == ("operator", "in"):
            return self._membership(node, *operands)
        is_test = node.form in ("method", "call") and node.name in TESTS and len(operands) == 2
        if is_test and (problem := why_never_matched(operands[0], node.name, operands[1])):
            self.visits.append(Visit(node, Finding("misspelt", problem)))
            return result
        is_of_argument = is_test and node.parts[0].path[:2] == ("payload", "arguments")
        if is_of_argument and (
            problem := why_no_choice_passes(operands[0], node.name, operands[1])
        ):
            self.visits.append(Visit(node, Finding("never_equal", problem)))
            return result
        if node.name == "+" and all(shape.type == "list" for side in operands for shape in side):
            result = (Shape("list", members=_members(sum(operands, ()))),)
        return self._fine(node, result)

    def _variable(self, node: Node, scope: Scope) -> Shapes:
        if node.name in scope:
            return self._fine(node, scope[node.name])
        if node.name in TYPES:
            return self._fine(node, (Shape("type"),))
        if node.name in _PAST:
            problem = f"a total or a known list can't read {node.name}; do that in a rule"
            return self._fails(node, problem)
        if node.name in _PYTHONS:
            return self._fails(node, f"write {_PYTHONS[node.name]}")
        hint = nearest(node.name, scope)
        if any(node.name in (shape.fields or ()) for shape in scope["payload"]):
            hint = f"did you mean payload.{node.name}?"
        elif not hint.startswith("did you"):
            hint = f"if it is text, write '{node.name}'"
        return self._fails(node, f"there is no such variable; {hint}")

    def _field(self, node: Node, holders: Shapes) -> Shapes:
        objects = [shape for shape in holders if shape.type == "map"]
        if not objects:
            return self._fails(node, f"{in_words(holders)} has no fields; {_instead(holders)}")
        if not (found := _field_of(objects, node.name)):
            return self._fails(node, _absence(objects, node.name, node.parts[0]))
        is_money = (
            any("currency" in (shape.fields or ()) for shape in objects)
            and any(shape.type in NUMBERS for shape in found)
            and bool(_MONEY.search(node.name))
        )
        self.visits.append(Visit(node, is_money=is_money))
        return found

    def _presence(self, node: Node, holders: Shapes, name: str) -> Shapes:
        objects = [shape for shape in holders if shape.type == "map"]
        if not objects:
            return holders and self._fails(node, f"{in_words(holders)} has no fields")
        if not _field_of(objects, name):
            is_declared = any(name in (shape.fields or ()) for shape in objects)
            finding = None if is_declared else Finding("never_there", _absence(objects, name))
            self.visits.append(Visit(node, finding))
            return _known(False)
        is_past = any(part.path == (past,) for part in node.walk() for past in _PAST)
        is_certain = not is_past and all(
            name in (shape.fields or ()) and name not in shape.optional for shape in holders
        )
        return self._fine(node, _known(True) if is_certain else BOOL)

    def _membership(self, node: Node, wanted: Shapes, holders: Shapes) -> Shapes:
        if all(shape.type == "map" for shape in holders):
            is_named = node.parts[0].form == "literal" and wanted[0].type == "string"
            return self._presence(node, holders, run(node.parts[0].text)) if is_named else BOOL
        if any(shape.type == "map" for shape in holders):
            return self._fine(node, BOOL)
        members = _members(holders)
        # A list that is written out is checked one by one, since a single slip would hide in it.
        if all(shape.literal for shape in members):
            return self._equality(node, wanted, [(member,) for member in members])
        return self._equality(node, wanted, [members])

    def _equality(self, node: Node, left: Shapes, rights: list[Shapes]) -> Shapes:
        for side, other in (pair for right in rights for pair in ((left, right), (right, left))):
            if problem := why_never_matched(side, "==", other):
                self.visits.append(Visit(node, Finding("misspelt", problem)))
                return BOOL
        problem = next(filter(None, (why_never_equal(left, right) for right in rights)), None)
        self.visits.append(Visit(node, Finding("never_equal", problem) if problem else None))
        return BOOL

    def _logic(self, node: Node, scope: Scope) -> Shapes:
        """Infer && or ||. One side can settle it, and CEL then ignores the others' errors."""
        decisive, start, answers = node.name == "||", len(self.visits), []
        for part in node.parts:
            own = len(self.visits)
            answers.append(certainty(self.condition(part, scope)))
            if answers[-1] is decisive:
                del self.visits[start:own]
                return _known(decisive)
        return BOOL if None in answers else _known(not decisive)

    def _macro(self, node: Node, scope: Scope) -> Shapes:
        source, variable, *bodies = node.parts
        ranges = self.expecting(source, scope, ("list", "map"), "a list or an object")
        if not ranges:
            return ()
        has_keys = any(shape.type == "map" for shape in ranges)
        inner = {**scope, variable.name: ANY if has_keys else _members(ranges)}
        settled = self._settled
        if variable.name in (*settled, "payload"):
            self._settled = {}  # The name now stands for something else.
        mapped = self.value(bodies.pop(), inner) if node.name == "map" else inner[variable.name]
        for body in bodies:
            self.condition(body, inner)
        self._settled = settled
        is_list = node.name in ("map", "filter")
        return self._fine(node, (Shape("list", members=mapped or None),) if is_list else BOOL)

    def _settled_answer(self, node: Node, scope: Scope) -> object:
        """Really run a condition that needs no more than the kind, the destination and the tool."""
        nodes = list(node.walk())
        payload = {name: self._settled[name] for name in ("kind", "tool") if name in self._settled}
        paths = {("payload", name) for name in payload}
        aliases = {part.parts[0] for part in nodes if part.path in paths}
        names = {part.name for part in nodes if part.form == "name" and part not in aliases}
        if not names & scope.keys() <= self._settled.keys():
            return None
        try:
            facts = {name: value for name, value in self._settled.items() if name != "tool"}
            return run(node.text, payload=payload, **facts)
        except Exception:
            return None

    def _fine(self, node: Node, shapes: Shapes) -> Shapes:
        self.visits.append(Visit(node))
        return shapes

    def _fails(self, node: Node, problem: str) -> Shapes:
        self.visits.append(Visit(node, Finding("fails", problem)))
        return ()


def _known(answer: bool) -> Shapes:
    return (Shape("bool", str(answer).lower()),)


def _members(holders: Shapes) -> Shapes:
    containers = (shape for shape in holders if shape.type in ("list", "map"))
    return tuple(dict.fromkeys(member for shape in containers for member in shape.members or ANY))


def _field_of(objects: list[Shape], name: str) -> Shapes:
    declared = [shape for holder in objects for shape in (holder.fields or {}).get(name, ())]
    return (*declared, *_members(tuple(holder for holder in objects if holder.fields is None)))


def _absence(objects: list[Shape], name: str, holder: Node | None = None) -> str:
    names = {field for shape in objects for field in shape.fields or ()}
    if name in names:  # Only a total or a known list is there by name and has no value.
        if holder and holder.path == ("known",):
            return "the list doesn't cover this kind; give the rule the list's own `when`"
        return "the total doesn't count this kind; give the rule the total's own `when`"
    return f"there is no {name!r}; {nearest(name, names)}"


def _instead(holders: Shapes) -> str:
    if any(shape.type == "list" for shape in holders):
        return "write LIST.size(), or LIST.all(x, x.FIELD ...)"
    return "compare it as it is"
