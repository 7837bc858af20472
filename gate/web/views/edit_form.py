"""A payload as fields to fill in, and the payload that a filled-in form stands for."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self, get_args, get_origin

from gate.review.drafts import payload_from
from gate.review.field_paths import assign, unset
from gate.web.html.wording import label, place
from gate.web.views.amounts import read_amount, written_amount
from outbox.errors import InvalidInput
from outbox.payloads.base import Payload
from outbox.payloads.currencies import DECIMALS
from outbox.payloads.differences import leaves
from outbox.payloads.email import Email
from outbox.payloads.encoding import as_dict
from outbox.payloads.money import Money

_MOST_MEMBERS = 60  # A larger list or object is edited whole, as JSON.
_LONGEST_LINE = 80
_ADDRESSES = ("to", "cc", "bcc", "reply_to")
_LINE_END = re.compile(r"\r\n?")

Kind = Literal["line", "text", "lines", "money", "number", "choice", "json", "guess", "file"]


@dataclass(frozen=True, slots=True)
class Field:
    path: str
    label: str
    kind: Kind
    text: str
    # For a choice, the JSON of each value, and its words.
    options: dict[str, str] = field(default_factory=dict)
    is_optional: bool = False  # Left empty, it is null.
    is_removable: bool = False


@dataclass(frozen=True, slots=True)
class Group:
    heading: str | None
    fields: list[Field]
    grows: str | None = None  # the path of an object to which a member can be added


@dataclass(frozen=True, slots=True)
class FormChanges:
    """The fields that somebody changed, and no others, so that they fit a later revision too."""

    values: dict[str, str] = field(default_factory=dict)  # by the names of the form's inputs

    @classmethod
    def read(cls, form: Mapping[str, Any], payload: Payload) -> Self:
        untouched: dict[str, str] = {}
        for group in groups(payload):
            untouched |= {f"{part}:{group.grows}": "" for part in ("name", "new") if group.grows}
            for control in group.fields:
                untouched[f"value:{control.path}"] = _as_browsers_send(control.text)
                untouched |= {f"remove:{control.path}": ""} if control.is_removable else {}
        sent = {name: _as_browsers_send(str(form[name])) for name in untouched if name in form}
        return cls({name: text for name, text in sent.items() if text != untouched[name]})

    def applied_to(self, payload: Payload) -> Payload:
        data, removed = as_dict(payload), []
        for group in groups(payload):
            for control in group.fields:
                if f"remove:{control.path}" in self.values:
                    removed.append(control.path)
                elif (text := self.values.get(f"value:{control.path}")) is not None:
                    _set(data, payload, control, text)
            if group.grows:
                self._add_member(data, payload, group)
        if isinstance(payload, Money):
            # Read last, and even if untouched: "250" is another number of minor units in yen.
            amount = written_amount(payload.amount, payload.currency)
            if self.values.keys() & {"value:amount", "value:currency"}:
                data["amount"] = read_amount(
                    self.values.get("value:amount", amount), data["currency"]
                )
        unset(data, removed)
        return payload_from(data, payload)

    def _add_member(self, data: dict[str, Any], payload: Payload, group: Group) -> None:
        name, text = (self.values.get(f"{part}:{group.grows}", "") for part in ("name", "new"))
        if name.strip():
            assign(data, payload, f"{group.grows}.{json.dumps(name.strip())}={text}")
        elif text:
            raise InvalidInput(f"{group.heading}: the new field needs a name")


def groups(payload: Payload) -> list[Group]:
    plain, nested = [], []
    for name, data in as_dict(payload).items():
        [(path, _)] = leaves({name: None})
        if name == "kind":
            continue
        if special := _special_field(payload, name, data):
            plain.append(special)
        elif isinstance(payload, Email) and name == "attachments":
            nested += [Group(label(name), list(_files(payload)))] if data else []
        elif isinstance(payload, Email) and name == "names":
            nested += [Group(label(name), names)] if (names := _members(path, data)) else []
        elif isinstance(data, dict | list) and (members := _members(path, data)) is not None:
            nested.append(Group(label(name), members, path if isinstance(data, dict) else None))
        else:
            plain.append(_declared_field(payload, name, path, data))
    return [Group(None, plain), *nested]


def _special_field(payload: Payload, name: str, data: Any) -> Field | None:
    if isinstance(payload, Money) and name == "amount":
        return Field(name, label(name), "money", written_amount(data, payload.currency))
    if isinstance(payload, Money) and name == "currency":
        codes = {json.dumps(code): code.upper() for code in sorted(DECIMALS)}
        return Field(name, label(name), "choice", json.dumps(data), codes)
    if isinstance(payload, Email) and name in _ADDRESSES:
        return Field(name, label(name), "lines", "\n".join(data))
    if isinstance(payload, Email) and name in ("text", "html"):
        return Field(name, label(name), "text", data or "", is_optional=True)
    return None


def _files(email: Email) -> Iterator[Field]:
    for number, file in enumerate(email.attachments):
        yield Field(f"attachments[{number}]", file.filename, "file", "", is_removable=True)


def _members(path: str, data: Any) -> list[Field] | None:
    """Make a field for each member, or return None for a value that is better edited whole."""
    found = list(leaves(data, path)) if data else []
    if len(found) > _MOST_MEMBERS or data == []:
        return None
    return [
        replace(_field(member, member[len(path) :].removeprefix("."), leaf), is_removable=True)
        for member, leaf in found
    ]


def _declared_field(payload: Payload, name: str, path: str, data: Any) -> Field:
    declared = type(payload).model_fields.get(name)
    annotation = declared and declared.annotation
    is_optional = type(None) in get_args(annotation) and isinstance(data, str | None)
    for member in (annotation, *get_args(annotation)):
        if get_origin(member) is Literal and data in (*get_args(member), None):
            options = {json.dumps(value): label(str(value)) for value in get_args(member)}
            none = {"null": "None"} if is_optional else {}
            return Field(path, label(name), "choice", json.dumps(data), none | options)
    return replace(_field(path, label(name), data), is_optional=is_optional)


def _field(path: str, words: str, data: Any) -> Field:
    match data:
        case bool():
            return Field(path, words, "choice", json.dumps(data), {"true": "Yes", "false": "No"})
        case int() | float():
            return Field(path, words, "number", json.dumps(data))
        case str():
            is_line = len(data) <= _LONGEST_LINE and not {"\r", "\n"} & set(data)
            return Field(path, words, "line" if is_line else "text", data)
        case None:
            return Field(path, words, "guess", "")
    return Field(path, words, "json", json.dumps(data, ensure_ascii=False, indent=2))


def _set(data: dict[str, Any], payload: Payload, control: Field, text: str) -> None:
    name = place(control.path)
    match control.kind:
        case "money" | "file":
            return None
        case "guess":
            return assign(data, payload, f"{control.path}={text}")
        case "lines":
            text = json.dumps([line.strip() for line in text.split("\n") if line.strip()])
        case "line" | "text":
            text = json.dumps(None if control.is_optional and not text else text)
        case "number" if not re.fullmatch(r"\s*-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?\s*", text):
            raise InvalidInput(f"{name}: write a number, such as 12 or 12.5")
        case "choice" if text not in control.options:
            raise InvalidInput(f"{name}: choose one of its options")
    try:
        assign(data, payload, f"{control.path}:={text}")
    except InvalidInput:
        raise InvalidInput(f"{name}: this isn't valid JSON; check its quotes and commas") from None


def _as_browsers_send(text: str) -> str:
    """Normalise text as a browser does, so that an untouched value isn't taken for a change."""
    return _LINE_END.sub("\n", text).replace("\x00", "\N{REPLACEMENT CHARACTER}")
