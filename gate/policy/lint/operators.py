"""Finding out what an operator or a function does, by running it on samples."""

import re
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import product

from gate.policy.cel.runtime import CelError, run, type_of
from gate.policy.cel.syntax import Node
from gate.policy.lint.shapes import ANY, NUMBERS, TYPES, Shape, Shapes, in_words
from outbox.text.validation import suggestion

_MOST_OPERANDS = 3  # No function takes more, and every combination is tried.
_METHODS = (
    *("all", "exists", "exists_one", "filter", "map"),
    *("contains", "startsWith", "endsWith", "matches", "size"),
)
_FUNCTIONS = ("has", "size", "int", "double", "string", "timestamp", "duration", "type", "dyn")
_QUOTES = "text is written in quotes, and numbers, true and false without"


class Misuse(Exception):
    """No values of these types can work. The text says what to do about it."""


def result_of(node: Node, operands: Sequence[Shapes]) -> Shapes:
    """What the node can give for these operands. Raises `Misuse`."""
    if len(operands) > _MOST_OPERANDS:
        raise Misuse(_advice(node, operands))
    samples = [
        dict.fromkeys(f"({shape.literal or TYPES[shape.type][0]})" for shape in shapes)
        for shapes in operands
    ]
    answers = [_attempt(_source(node, values)) for values in product(*samples)]
    if types := dict.fromkeys(answer for answer in answers if isinstance(answer, str)):
        return tuple(map(Shape, types)) if types.keys() <= TYPES.keys() else ANY
    errors = [answer for answer in answers if isinstance(answer, CelError) and not answer.is_misfit]
    if not errors:
        raise Misuse(_advice(node, operands))
    if all(shape.literal for shapes in operands for shape in shapes) or node.name == "matches":
        raise Misuse(_fault_in_literal(node, errors[0]))
    return ANY  # The sample's value was at fault, as in int('a'), and not its type.


def why_never_equal(left: Shapes, right: Shapes) -> str | None:
    """Why the two sides can never be equal, if so. CEL compares unlike types with no error."""
    pairs = [(shape, other) for shape in left for other in right if _are_comparable(shape, other)]
    if not pairs:
        is_list = any(shape.type == "list" for shape in (*left, *right))
        hint = "to look in a list, write VALUE in LIST" if is_list else _QUOTES
        return f"it compares {in_words(left)} with {in_words(right)}; {hint}"
    strays = [_stray(shape, other) or _stray(other, shape) for shape, other in pairs]
    return strays[0] if all(strays) else None


def _are_comparable(one: Shape, other: Shape) -> bool:
    is_test_for_null = "null" in (one.literal, other.literal)
    return is_test_for_null or one.type == other.type or {one.type, other.type} <= set(NUMBERS)


def _stray(limited: Shape, given: Shape) -> str | None:
    if limited.choices is None or given.type != "string" or not given.literal:
        return None
    if (word := run(given.literal)) in limited.choices:
        return None
    return f"there is no {word!r}; {nearest(word, limited.choices)}"


def nearest(word: str, known: Collection[str]) -> str:
    """Like `suggestion`, which wouldn't see 'usd' in 'USD'."""
    same = [name for name in known if name.casefold() == word.casefold()]
    return suggestion(same[0] if same else word, known)


def _source(node: Node, values: Sequence[str]) -> str:
    if node.form == "method":
        return f"{values[0]}.{node.name}({', '.join(values[1:])})"
    if node.form == "call":
        return f"{node.name}({', '.join(values)})"
    return node.name + values[0] if len(values) == 1 else f" {node.name} ".join(values)


@lru_cache(maxsize=4096)
def _attempt(source: str) -> str | CelError:
    """The name of the result's type, or the error."""
    try:
        return type_of(source)
    except CelError as error:
        return error.with_traceback(None)


def _advice(node: Node, operands: Sequence[Shapes]) -> str:
    known = _METHODS if node.form == "method" else _FUNCTIONS
    types = {shape.type for shapes in operands if len(shapes) < len(ANY) for shape in shapes}
    problem = f"{node.name} can't take {' and '.join(map(in_words, operands)) or 'nothing'}"
    if node.form != "operator" and node.name not in known and not node.name.startswith("get"):
        return f"there is no {node.name}(); {nearest(node.name, known)}"
    if node.name == "contains" and types & {"list", "map"}:
        return f"{problem}; write VALUE in LIST"
    if node.name == "in" and "list" not in types:
        return f"{problem}; to look inside text, write TEXT.contains(PART)"
    is_read_as_text = any(shape.type == "string" and not shape.literal for shape, *_ in operands)
    if types == {"int", "double"} or (is_read_as_text and types & set(NUMBERS)):
        return f"{problem}; convert one with double() or int()"
    if "list" in types:
        return f"{problem}; to test each member, write LIST.all(x, ...) or LIST.exists(x, ...)"
    return f"{problem}; {_QUOTES}"


def _fault_in_literal(node: Node, error: Exception) -> str:
    if regex := re.search(r"invalid regular expression: (.*)", str(error)):
        return f"not a valid regular expression: {regex[1]}"
    examples = {"duration": "; write it like '36h' or '90m'", "timestamp": "; write RFC 3339"}
    return f"it can't be computed{examples.get(node.name, '')}"
