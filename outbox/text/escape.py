"""Making an agent's text show all that it holds, and do nothing else."""

import json
import re
import unicodedata
from collections.abc import Callable

_NOT_PLAIN_ASCII = re.compile(r"[^\x20-\x7e]+")
# Letters, marks and symbols by their category, which nevertheless draw nothing.
_BLANK = re.compile(
    r"[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\ufffc"
    r"\U0001d159\U000e0100-\U000e01ef]"
)
# More marks on one letter than scripts need. A taller pile covers the lines around it.
_MOST_MARKS = 4


def visible(text: str, *, keep: str = "") -> str:
    """Write controls, direction changes and invisible characters as escapes, except `keep`."""
    return revealed(text, keep, lambda character: character.encode("unicode_escape").decode())


def visible_json(data: object, *, indent: int | None = None) -> str:
    """JSON in which every script is readable, and whatever `visible` would escape is escaped."""
    text = json.dumps(data, ensure_ascii=False, indent=indent)
    return revealed(text, "\n", lambda character: json.dumps(character)[1:-1])


def revealed(text: str, keep: str, escape: Callable[[str], str]) -> str:
    """Replace each hidden character, except `keep`, with what `escape` writes for it."""

    def reveal(run: re.Match[str]) -> str:
        shown, marks = [], 0
        for character in run[0]:
            category = unicodedata.category(character)
            marks = marks + 1 if category in ("Mn", "Me") else 0
            hidden = category[0] in "CZ" or marks > _MOST_MARKS or _BLANK.match(character)
            shown.append(escape(character) if hidden and character not in keep else character)
        return "".join(shown)

    return _NOT_PLAIN_ASCII.sub(reveal, text)
