"""Payloads and edits as people read them. The text is raw: whoever displays it escapes it."""

import base64
import hashlib
import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from outbox.payloads.base import Payload
from outbox.payloads.currencies import format_money
from outbox.payloads.differences import Difference, alike_for, differences, leaves
from outbox.payloads.email import Attachment, Email
from outbox.payloads.encoding import every_value
from outbox.payloads.money import Money
from outbox.text.numbers import counted

_SUMMARY_LENGTH = 60
_CONTEXT = 60  # characters that are kept on each side of a change in a long text
_STEP = re.compile(r'"(?:[^"\\]|\\.)*"|[.\[]')  # A quoted name is matched only to be passed over.
_OF_ATTACHMENT = re.compile(r"attachments\[(\d+)\]\.(filename|content|content_type)")


@dataclass(frozen=True, slots=True)
class ShownChange:
    """A `Difference` for people. Text stays a JSON string, so that it can't pass for our words."""

    path: str
    before: str | None
    after: str | None


def shown_fields(payload: Payload) -> dict[str, str]:
    """All that will be sent, by path. Only a payload's class makes a value money or a file."""
    shown = {}
    for path, value in leaves(every_value(payload)):
        if isinstance(payload, Money) and path == "amount":
            shown[path] = _money(payload.amount, payload.currency)
        elif isinstance(payload, Email) and (part := _OF_ATTACHMENT.fullmatch(path)):
            shown[f"attachments[{part[1]}]"] = _file(payload.attachments[int(part[1])])
        else:
            shown[path] = f'"{value}"' if isinstance(value, str) else json.dumps(value)
    return shown


def shown_changes(
    changes: Sequence[Difference], result: Payload, money: Callable[[int, str], str] | None = None
) -> list[ShownChange]:
    """The differences that led to `result`."""
    # That a list or object is empty on one side goes without saying, beside its members.
    holders = {
        change.path[: step.start()] for change in changes for step in _STEP.finditer(change.path)
    }
    by_path = {
        change.path: change
        for change in changes
        if not (change.path in holders and {change.before, change.after} <= {None, "[]", "{}"})
    }
    shown = {path: _shown_change(change, result) for path, change in by_path.items()}
    if isinstance(result, Money) and by_path.keys() & {"amount", "currency"}:
        amount, currency = (
            json.loads(by_path[name].before or "null") if name in by_path else getattr(result, name)
            for name in ("amount", "currency")
        )
        if isinstance(amount, int) and isinstance(currency, str):
            money = money or _money
            after = money(result.amount, result.currency)
            shown["amount"] = ShownChange("amount", money(amount, currency), after)
    return list(shown.values())


def changes_between(before: Payload, after: Payload) -> list[ShownChange]:
    return shown_changes(differences(before, after), after)


def summary(payload: Payload | None) -> str:
    """One short line, which says how much it leaves out."""
    if payload is None:
        return "(erased)"
    try:
        line = str(payload.summary_line())
    except Exception:  # A fault in a user's class must not hide the queue.
        line = payload.kind
    left_out = len(line) - _SUMMARY_LENGTH
    return f"{line[:_SUMMARY_LENGTH]}... (+{left_out:,})" if left_out > 0 else line


def content_mark(content: bytes) -> str:
    """A file's size and digest, by which a reader tells one content from another."""
    return f"{counted(len(content), 'byte')}, SHA-256 {hashlib.sha256(content).hexdigest()[:16]}"


def _money(amount: int, currency: str) -> str:
    return f"{format_money(amount, currency)} ({amount})"


def _file(file: Attachment) -> str:
    return f'"{file.filename}" ({file.media_type}, {counted(len(file.content), "byte")})'


def _shown_change(change: Difference, result: Payload) -> ShownChange:
    sides = [change.before, change.after]
    texts = [json.loads(side) for side in sides if side and side.startswith('"')]
    part = _OF_ATTACHMENT.fullmatch(change.path)
    if isinstance(result, Email) and part and part[2] == "content":
        sides = [side and content_mark(base64.b64decode(side)) for side in sides]
    elif len(texts) == 2:
        sides = list(_excerpts(*texts))
    return ShownChange(change.path, *sides)


def _excerpts(before: str, after: str) -> tuple[str, str]:
    """Cut a long start and end that both texts share, in which the change would be lost."""
    head = alike_for(before, after)
    tail = alike_for(before[head:][::-1], after[head:][::-1])
    head, tail = (alike - _CONTEXT if alike > 2 * _CONTEXT else 0 for alike in (head, tail))

    def excerpt(text: str) -> str:
        middle = json.dumps(text[head : len(text) - tail], ensure_ascii=False)
        return f"{'...' if head else ''}{middle}{'...' if tail else ''}"

    return excerpt(before), excerpt(after)
