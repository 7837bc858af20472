"""CEL: compiling what operators write, and saying in few words why it failed."""

import re
from collections.abc import Mapping
from typing import Any

from gate.policy.cel.runtime import CelError, Failure, Variables, compiled, readable
from gate.policy.cel.syntax import MACROS, Node, parse
from gate.policy.cel.work import Budget, Extent, Overrun, work_of
from outbox.errors import ConfigError

FACTS = (
    *("kind", "destination", "payload"),
    *("agent", "tenant", "on_behalf_of", "about", "labels", "not_before"),
)

__all__ = ["FACTS", "Context", "Expression", "Failure", "context_of", "truth"]

# On facts that take this little work to convert, only loops and patterns need reckoning.
_SMALL = 30_000
_MOST_UNFREED = 30_000_000  # the work after which the memory that it took is freed
_CAUSES = {
    r"\w+( integer)? overflow": "a number overflows",
    r"(divide|modulus) by zero": "it divides by zero",
    r"Index error": "a list is shorter than it expects",
    r"invalid regular expression": "its regular expression isn't valid",
    r"cannot convert|String to \w+ conversion": "a value can't be converted",
}
_STRING = re.compile(r"""'(?:\\.|[^\\'\n])*'|"(?:\\.|[^\\"\n])*\"""")
_HABITS = {
    r"[\u2018\u2019\u201c\u201d]": "use straight quotes",
    r"[^\x00-\x7f]": "retype it: it holds a character that only looks right",
    r"['\"]": "close the quote",
    r"(?<![=!<>])=(?![=<>])|===|!==|=[<>]|<>": "compare with ==, !=, <= or >=",
    r"(?i)\b(and|or|not)\b|(?<![&|])[&|](?![&|])": "write && for and, || for or, and ! for not",
    r"\$\d|\d[,_]\d{3}": "write plain digits; an amount counts minor units, so $100 is 10000",
}


class Context:
    """The facts that expressions run on, and the work that they may still cause."""

    def __init__(self, facts: Mapping[str, Any], budget: Budget, conversion: int) -> None:
        self.budget = budget
        self.extent = Extent(budget, [facts])
        self.is_small = conversion <= _SMALL
        self._facts = facts
        self._conversion = conversion
        self._variables: Variables | None = None
        self._unfreed = 0

    def including(self, **facts: Any) -> "Context":
        """A context with more facts, on the same budget. They must be ours, or made of its own."""
        return Context({**self._facts, **facts}, self.budget, self._conversion)

    def run(self, text: str, work: int) -> Any:
        """Evaluate the text, and charge its work. Raises `Overrun` and `CelError`."""
        if self._variables is None:
            self.budget.spend(self._conversion)
            self._variables = Variables(self._facts)
        self.budget.spend(work)
        self._unfreed += work
        try:
            return self._variables.evaluate(text).plain_value()
        finally:
            if self._unfreed > _MOST_UNFREED:
                self.release()

    def release(self) -> None:
        """Free the library's memory, since a batch keeps its actions' contexts."""
        self._variables, self._unfreed = None, 0


def context_of(facts: Mapping[str, Any]) -> Context:
    """Make a context with a fresh budget. Raises `Failure`."""
    fitted, conversion = readable(dict(facts))
    return Context(fitted, Budget(), conversion)


class Expression:
    def __init__(self, text: str, where: str, *, is_stored: bool = False) -> None:
        """Compile the text. A stored one has to load, so its errors are kept for each action."""
        self.text = text
        self.where = where
        self.problem: str | None = None
        try:
            compiled(text, ())
            self.tree = parse(text)
        except (ValueError, RecursionError) as error:
            self.problem = _syntax_error(text, error)
            if not is_stored:
                raise ConfigError(f"{where}: {self.problem}") from None
            self.tree = Node("list", text)
        nodes = list(self.tree.walk())
        self.variables = frozenset(node.name.lstrip(".") for node in nodes if node.form == "name")
        self.fields = frozenset(node.name for node in nodes if node.form == "field")
        self._is_plain = not any(node.name in (*MACROS, "matches") for node in nodes)

    def value(self, context: Context) -> Any:
        if self.problem:
            raise Failure(f"it can't be compiled: {self.problem}")
        return self._value(self.tree, context)

    def holds(self, context: Context) -> bool:
        answer = self.value(context)
        return answer is not False and truth(answer)  # Most rules say no, and this runs for each.

    def _value(self, node: Node, context: Context) -> Any:
        try:
            is_cheap = self._is_plain and context.is_small
            work = 0 if is_cheap else work_of(node, context.extent)
            return context.run(self.text if node is self.tree else node.text, work)
        except Overrun:
            if node.form == "operator" and node.name in ("&&", "||"):
                return self._side_by_side(node, context)
            raise
        except CelError as error:
            raise self._failure(error) from None
        except (RuntimeError, ValueError, OverflowError):
            raise Failure("it has no value") from None

    def _side_by_side(self, node: Node, context: Context) -> bool:
        """Evaluate each side of && or || apart, so that one that fails needn't decide."""
        decisive, failures = node.name == "||", []
        for part in node.parts:
            try:
                if truth(self._value(part, context)) is decisive:
                    return decisive
            except Failure as failure:
                failures.append(failure)
        if failures:
            raise failures[0]
        return not decisive

    def _failure(self, error: CelError) -> Failure:
        # The library's own text can quote the payload, and ours outlives an erasure.
        said = str(error).partition(": ")[2]
        quoted = re.search(r'"(\w+)"', said)
        name = quoted[1] if quoted and re.search(rf"\b{quoted[1]}\b", self.text) else None
        if said.startswith("Iteration budget"):
            return Overrun()
        if said.startswith("Key not found"):
            if name and f"totals.{name}" in self.text:
                return Failure(f"total {name!r} doesn't count this action")
            if name and f"known.{name}" in self.text:
                return Failure(f"the known list {name!r} doesn't cover this action")
            absent = f"there is no field {name!r}" if name else "a field that it reads isn't there"
            return Failure(absent)
        if name and said.startswith("No value with name"):
            return Failure(f"{name!r} is undefined")
        if error.is_misfit:
            return Failure("it mixes types that don't go together")
        causes = (cause for sign, cause in _CAUSES.items() if re.match(sign, said))
        return Failure(next(causes, "it has no value"))


def truth(answer: object) -> bool:
    if not isinstance(answer, bool):
        raise Failure("the answer isn't true or false")
    return answer


def _syntax_error(text: str, error: Exception) -> str:
    if isinstance(error, RecursionError) or "recursion limit" in str(error):
        return "it is nested too deeply; split it up"
    if not isinstance(error, CelError):
        return str(error)
    place = re.search(r"<input>:(\d+):(\d+): ([^\n{]*?)(?: expecting|\n|$)", str(error))
    problem = f"line {place[1]}, column {place[2]}: {place[3]}" if place else "not valid CEL"
    code = _STRING.sub("", text)
    hints = (hint for habit, hint in _HABITS.items() if re.search(habit, code))
    return f"{problem}; {next(hints, 'see https://cel.dev for the syntax')}"
