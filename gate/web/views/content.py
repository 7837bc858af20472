"""A payload laid out for a page. Its class makes it money or mail, never its fields' names."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from gate.web.html.wording import label
from gate.web.views.mail_html import Mail, read_mail
from outbox.model.action import Action
from outbox.payloads.base import ForeignPayload, Payload
from outbox.payloads.crm import CrmUpsert
from outbox.payloads.differences import leaves
from outbox.payloads.display import shown_fields, summary
from outbox.payloads.email import Email, bodies
from outbox.payloads.encoding import as_dict, every_value
from outbox.payloads.money import Capture, Money, Payment, Refund, Transfer
from outbox.payloads.tool_call import ToolCall
from outbox.payloads.web import HttpRequest, Webhook
from outbox.store.queries.calls import Argument, ShownCall, name_in_words

_LONGEST_LINE = 160
_MOST_RETURNED = 100
Shape = Literal["money", "email", "fields"]
_PLACED = {"money": ["amount", "currency"], "email": list(Email.model_fields), "fields": []}


@dataclass(frozen=True, slots=True)
class Headline:
    title: str
    detail: str = ""


@dataclass(frozen=True, slots=True)
class Value:
    name: str
    text: str
    is_text: bool  # Otherwise it is set apart, so that the word "Yes" can't pass for a yes.


@dataclass(frozen=True, slots=True)
class Table:
    heading: str | None
    values: list[Value]


@dataclass(frozen=True, slots=True)
class Content:
    tables: list[Table]  # whatever its shape has no place for
    exact: dict[str, str]
    mail: Mail | None
    arguments: list[tuple[Argument, Value]]


def headline(action: Action) -> Headline:
    title, detail = _headline(action.payload, label(action.kind))
    return Headline(_cut(title), _cut(detail))


def shape_of(payload: Payload | None) -> Shape:
    if isinstance(payload, Money):
        return "money"
    return "email" if isinstance(payload, Email) else "fields"


def content(payload: Payload, call: ShownCall | None) -> Content:
    if call:
        arguments = [(one, value(one.label, one.value)) for one in call.arguments]
        return Content([], shown_fields(payload), None, arguments)
    tables = _tables(payload, {"kind", *_PLACED[shape_of(payload)]})
    html = bodies(payload).get("html") if isinstance(payload, Email) else None
    mail = read_mail(html) if html else None
    return Content(list(tables), shown_fields(payload), mail, [])


def returned(data: object) -> list[Value]:
    """A result value by value, or as JSON if it has too many for a table."""
    rows = list(leaves(data)) if data is not None else []
    if len(rows) > _MOST_RETURNED:
        return [Value("JSON", json.dumps(data, ensure_ascii=False, indent=1), is_text=True)]
    return [value(path or "Value", leaf) for path, leaf in rows]


def value(name: str, data: object) -> Value:
    if isinstance(data, str) and data.strip():
        return Value(name, data, is_text=True)
    written = json.dumps(data, ensure_ascii=False)
    words = {"true": "Yes", "false": "No", "null": "Nothing", '""': "Empty"}
    return Value(name, words.get(written, written), is_text=False)


def _tables(payload: Payload, placed: set[str]) -> Iterator[Table]:
    fields = {name: data for name, data in every_value(payload).items() if name not in placed}
    given = as_dict(payload, exclude_unset=True)
    named = str if isinstance(payload, ForeignPayload) else label
    nested = {name: data for name, data in fields.items() if data and isinstance(data, dict | list)}
    plain = [
        value(named(name), data)
        for name, data in fields.items()
        # An empty default says nothing here, and `exact` has it.
        if name not in nested and (data or name in given)
    ]
    if plain:
        yield Table(None, plain)
    for name, data in nested.items():
        yield Table(named(name), [value(path, leaf) for path, leaf in leaves(data)])


def _headline(payload: Payload | None, kind: str) -> tuple[str, str]:
    match payload:
        case None:
            return kind, "(content erased)"
        case Payment() | Capture() | Refund() | Transfer():
            noun = "hold" if isinstance(payload, Payment) and payload.hold else kind.lower()
            title = f"{payload.formatted_amount} {noun}"
            return title, summary(payload).removeprefix(title).strip()
        case Money():
            return f"{payload.formatted_amount} {kind.lower()}", ""
        case Email():
            first, *others = payload.recipients
            more = f" and {len(others)} more" if others else ""
            return f"Email to {first}{more}", payload.subject
        case CrmUpsert():
            return "CRM update", f"{payload.object} {payload.id}: {', '.join(payload.fields)}"
        case ToolCall():
            given = islice(leaves(as_dict(payload)["arguments"]), _LONGEST_LINE)
            said = (f"{path}: {value(path, leaf).text}" for path, leaf in given if path)
            return name_in_words(payload.tool), ", ".join(said)
        case Webhook():
            return "Webhook", payload.event
        case HttpRequest():
            return "API call", f"{payload.method} {payload.path}"
    return kind, summary(payload).removeprefix(f"{payload.kind} ")


def _cut(line: str) -> str:
    line = line.replace("\n", " ")
    return line if len(line) <= _LONGEST_LINE else f"{line[:_LONGEST_LINE]}…"
