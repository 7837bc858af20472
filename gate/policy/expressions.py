"""CEL: compiling what operators write, and saying in few words why it failed."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from outbox.errors import ConfigError

FACTS = (
    *("kind", "destination", "payload"),
    *("agent", "tenant", "on_behalf_of", "about", "labels", "not_before"),
)

_STRING = re.compile(r"""'(?:\\.|[^\\'\n])*'|"(?:\\.|[^\\"\n])*\"""")
_HABITS = {
    r"[\u2018\u2019\u201c\u201d]": "use straight quotes",
    r"[^\x00-\x7f]": "retype it: it holds a character that only looks right",
    r"['\"]": "close the quote",
    r"(?<![=!<>])=(?![=<>])|===|!==|=[<>]|<>": "compare with ==, !=, <= or >=",
    r"(?i)\b(and|or|not)\b|(?<![&|])[&|](?![&|])": "write && for and, || for or, and ! for not",
    r"\$\d|\d[,_]\d{3}": "write plain digits; an amount counts minor units, so $100 is 10000",
}


class Failure(Exception):
    """A rule or a total has no answer for an action. The text quotes none of its values."""


class Expression:
    def __init__(self, text: str, where: str) -> None:
        try:
            self._program = _compiled(text)
        except ValueError as error:
            raise ConfigError(f"{where}: {_syntax_error(text, str(error))}") from None
        self.text = text
        self.where = where
        self.variables = frozenset(self._program.variables())

    def value(self, context: Any) -> Any:
        try:
            return self._program.execute(context)
        except Exception as error:
            raise Failure(self._describe(error)) from None

    def holds(self, context: Any) -> bool:
        answer = self.value(context)
        return answer is not False and truth(answer)  # Most rules say no, and this runs for each.

    def _describe(self, error: Exception) -> str:
        # The library's own text can quote the payload, and ours outlives an erasure.
        quoted = re.search(r"'(\w+)'", str(error))
        name = quoted[1] if quoted and re.search(rf"\b{quoted[1]}\b", self.text) else None
        if isinstance(error, KeyError):
            if name and f"totals.{name}" in self.text:
                return f"total {name!r} doesn't count this action"
            return f"there is no field {name!r}" if name else "a field that it reads isn't there"
        if isinstance(error, OverflowError):
            return "a number overflows"
        if name in self.variables and "Undefined" in str(error):
            return f"{name!r} is undefined"
        return "it mixes types that don't go together" if is_misfit(error) else "it has no value"


def run(text: str, **variables: Any) -> Any:
    """With the library's own errors, so not for an agent's values."""
    return _compiled(text).execute(variables)


def is_misfit(error: Exception) -> bool:
    """The library reports a function that is given the wrong types as undefined."""
    return isinstance(error, TypeError) or str(error).startswith("Undefined")


def truth(answer: object) -> bool:
    if not isinstance(answer, bool):
        raise Failure("the answer isn't true or false")
    return answer


def context_of(facts: Mapping[str, Any]) -> Any:
    """Converted once here, instead of once for each expression."""
    import cel

    try:
        return cel.Context(dict(facts))
    except ValueError:
        raise Failure("the payload holds a value that rules can't read") from None


@lru_cache(maxsize=2048)
def _compiled(text: str) -> Any:
    import cel  # Slow to import, and many commands never need it.

    return cel.compile(text)


def _syntax_error(text: str, error: str) -> str:
    place = re.search(r"<input>:(\d+):(\d+): ([^\n{]*?)(?: expecting|\n|$)", error)
    problem = f"line {place[1]}, column {place[2]}: {place[3]}" if place else "not valid CEL"
    code = _STRING.sub("", text)
    hints = (hint for habit, hint in _HABITS.items() if re.search(habit, code))
    return f"{problem}; {next(hints, 'see https://cel.dev for the syntax')}"
