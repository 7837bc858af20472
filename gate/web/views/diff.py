"""An edit as before and after, with the words that changed picked out."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Literal

from gate.web.html.wording import place
from gate.web.views.content import value
from outbox.payloads.base import Payload
from outbox.payloads.currencies import format_money
from outbox.payloads.differences import Difference, alike_for
from outbox.payloads.display import ShownChange, shown_changes
from outbox.payloads.email import Email
from outbox.payloads.money import Money

_WORD = re.compile(r"\w+|\W")
_MOST_WORDS = 600  # Matching takes time by their square. Beyond this, it is all one change.
_CONTEXT = 120

# "ours" isn't the payload's text: a Yes, a number, or what stands for a stretch left out.
Piece = tuple[Literal["same", "changed", "ours", "gap"], str]


@dataclass(frozen=True, slots=True)
class Comparison:
    name: str
    before: list[Piece]  # empty where the value isn't there
    after: list[Piece]


def compare(changes: Sequence[Difference], result: Payload) -> list[Comparison]:
    raw = {change.path: change for change in changes}
    return [
        Comparison(place(shown.path), *_sides(shown, raw.get(shown.path), result))
        for shown in shown_changes(changes, result, format_money)
        if not _goes_without_saying(shown, result)
    ]


def _goes_without_saying(shown: ShownChange, result: Payload) -> bool:
    """Whether to hide the content of an added or removed attachment, whose name is enough."""
    return (
        isinstance(result, Email)
        and shown.path.endswith(("].content", "].content_type"))
        and None in (shown.before, shown.after)
    )


def _sides(
    shown: ShownChange, raw: Difference | None, result: Payload
) -> tuple[list[Piece], list[Piece]]:
    is_money = isinstance(result, Money) and shown.path == "amount"
    is_file = isinstance(result, Email) and shown.path.endswith("].content")
    if is_money or is_file or raw is None:
        return _as_shown(shown.before), _as_shown(shown.after)
    before, after = (json.loads(side or "null") for side in (raw.before, raw.after))
    if all(isinstance(side, str) and side.strip() for side in (before, after)):
        return _by_words(_WORD.findall(before), _WORD.findall(after))
    return _whole(before) if raw.before else [], _whole(after) if raw.after else []


def _as_shown(side: str | None) -> list[Piece]:
    return [("changed", side)] if side else []


def _whole(data: object) -> list[Piece]:
    shown = value("", data)
    return [("changed" if shown.is_text else "ours", shown.text)]


def _by_words(old: list[str], new: list[str]) -> tuple[list[Piece], list[Piece]]:
    head = alike_for(old, new)
    tail = alike_for(old[head:][::-1], new[head:][::-1])
    start, end = _same(old[:head]), _same(old[len(old) - tail :])
    old, new = old[head : len(old) - tail], new[head : len(new) - tail]
    steps: Sequence[tuple[str, int, int, int, int]] = [("replace", 0, len(old), 0, len(new))]
    if max(len(old), len(new)) <= _MOST_WORDS:
        steps = SequenceMatcher(str.isspace, old, new).get_opcodes()
    before, after = list(start), list(start)
    for step, *ends in steps:
        for side, words in ((before, old[ends[0] : ends[1]]), (after, new[ends[2] : ends[3]])):
            if words:
                side += _same(words) if step == "equal" else [("changed", "".join(words))]
    return before + end, after + end


def _same(words: list[str]) -> list[Piece]:
    text = "".join(words)
    if len(text) > 3 * _CONTEXT:
        return [("same", text[:_CONTEXT]), ("gap", "unchanged"), ("same", text[-_CONTEXT:])]
    return [("same", text)] if text else []
