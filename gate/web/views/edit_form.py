"""A payload as fields to fill in, and the payload that a filled-in form stands for."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self, get_args, get_origin

from gate.review.drafts import as_judged, payload_from
from gate.review.field_paths import assign, unset
from gate.web.html.wording import label, place
from gate.web.views.amounts import read_amount, written_amount
from gate.web.views.content import value
from outbox.errors import InvalidInput
from outbox.model.outline import Outline
from outbox.model.tool import Tool
from outbox.payloads.base import Payload
from outbox.payloads.currencies import DECIMALS
from outbox.payloads.differences import leaves
from outbox.payloads.email import ADDRESS_FIELDS, Email
from outbox.payloads.encoding import as_dict
from outbox.payloads.money import Money
from outbox.payloads.tool_call import ToolCall
from outbox.store.queries.calls import hint_of, label_of, path_to

_MOST_MEMBERS = 60  # A larger list or object is edited whole, as JSON.
_LONGEST_LINE = 80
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
    hint: str = ""  # a tool's words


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
    def read(cls, form: Mapping[str, Any], payload: Payload, tool: Tool | None) -> Self:
        untouched: dict[str, str] = {}
        for group in groups(payload, tool):
            untouched |= {f"{part}:{group.grows}": "" for part in ("name", "new") if group.grows}
            for control in group.fields:
                untouched[f"value:{control.path}"] = _as_browsers_send(control.text)
                untouched |= {f"remove:{control.path}": ""} if control.is_removable else {}
        sent = {name: _as_browsers_send(str(form[name])) for name in untouched if name in form}
        return cls({name: text for name, text in sent.items() if text != untouched[name]})

    def applied_to(self, payload: Payload, tool: Tool | None) -> Payload:
        data, removed = as_dict(payload), []
        for group in groups(payload, tool):
            for control in group.fields:
                if f"remove:{control.path}" in self.values:
                    removed.append(control.path)
                elif (text := self.values.get(f"value:{control.path}")) is not None:
                    _set(data, payload, tool, control, text)
            if group.grows:
                self._add_member(data, payload, tool, group)
        if isinstance(payload, Money):
            # Read last, and even if untouched: "250" is another number of minor units in yen.
            amount = written_amount(payload.amount, payload.currency)
            if self.values.keys() & {"value:amount", "value:currency"}:
                data["amount"] = read_amount(
                    self.values.get("value:amount", amount), data["currency"]
                )
        unset(data, removed)
        return as_judged(payload_from(data, payload), tool)

    def _add_member(
        self, data: dict[str, Any], payload: Payload, tool: Tool | None, group: Group
    ) -> None:
        name, text = (self.values.get(f"{part}:{group.grows}", "") for part in ("name", "new"))
        if name.strip():
            assign(data, payload, f"{group.grows}.{json.dumps(name.strip())}={text}", tool)
        elif text:
            raise InvalidInput(f"{group.heading}: the new field needs a name")


def groups(payload: Payload, tool: Tool | None) -> list[Group]:
    if isinstance(payload, ToolCall):
        outline = Outline(tool.input_schema if tool else {})
        return _argument_groups(as_dict(payload)["arguments"], outline, "arguments", None)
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


def _argument_groups(
    data: dict[str, Any], outline: Outline, path: str, heading: str | None
) -> list[Group]:
    """Make a field for each argument, given or not, and a group for each object among them."""
    fields, nested = [], []
    for name in dict.fromkeys([*outline.names, *data]):
        own, words, place = outline.member(name), label_of(name, outline), path_to(path, name)
        given = data.get(name)
        # One that isn't given opens only at the top, since a schema can hold itself.
        opens = isinstance(given, dict) or (given is None and heading is None)
        if opens and own.types - {"null"} == {"object"} and 0 < len(own.names) <= _MOST_MEMBERS:
            within = f"{heading}: {words}" if heading else words
            first, *rest = _argument_groups(given or {}, own, place, within)
            if given is not None and not outline.requires(name):
                first.fields.append(Field(place, f"All of {words}", "file", "", is_removable=True))
            nested += [first, *rest]
            continue
        control = _argument(place, words, own, given, is_given=name in data)
        is_removable = name in data and not outline.requires(name)
        fields.append(replace(control, is_removable=is_removable, hint=hint_of(name, own)))
    return [Group(heading, fields, None if outline.is_closed else path), *nested]


def _argument(path: str, words: str, outline: Outline, data: Any, *, is_given: bool) -> Field:
    types, may_be_null = outline.types - {"null"}, "null" in outline.types
    text = json.dumps(data, ensure_ascii=False, indent=2) if is_given else ""
    if choices := outline.choices or ([True, False] if types == {"boolean"} else []):
        choices += [None] * may_be_null + [data] * is_given
        options = {json.dumps(one): value("", one).text for one in choices}
        absent = {} if is_given else {"": "Not given"}
        return Field(path, words, "choice", json.dumps(data) if is_given else "", absent | options)
    if types == {"string"} and isinstance(data, str | None):
        return replace(_field(path, words, data or ""), is_optional=may_be_null)
    if types and types <= {"integer", "number"}:
        return Field(path, words, "number", "" if data is None else text, is_optional=may_be_null)
    if types == {"array"} and outline.member(0).types == {"string"} and _fits_lines(data or []):
        return Field(path, words, "lines", "\n".join(data or []))
    if not types and data is not None and not isinstance(data, dict | list):
        return _field(path, words, data)
    return Field(path, words, "json", text)


def _fits_lines(members: Any) -> bool:
    return isinstance(members, list) and all(
        isinstance(one, str) and one.strip() == one != "" and one.isprintable() for one in members
    )


def _special_field(payload: Payload, name: str, data: Any) -> Field | None:
    if isinstance(payload, Money) and name == "amount":
        return Field(name, label(name), "money", written_amount(data, payload.currency))
    if isinstance(payload, Money) and name == "currency":
        codes = {json.dumps(code): code.upper() for code in sorted(DECIMALS)}
        return Field(name, label(name), "choice", json.dumps(data), codes)
    if isinstance(payload, Email) and name in ADDRESS_FIELDS:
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


def _set(
    data: dict[str, Any], payload: Payload, tool: Tool | None, control: Field, text: str
) -> None:
    name = place(control.path)
    match control.kind:
        case "money" | "file":
            return None
        case "lines":
            text = json.dumps([line.strip() for line in text.split("\n") if line.strip()])
        case "line" | "text":
            text = json.dumps(None if control.is_optional and not text else text)
        case "number" if control.is_optional and not text.strip():
            text = "null"
        case "number" | "guess":
            return _set_as_typed(data, payload, tool, control.path, text)
        case "choice" if text not in control.options:
            raise InvalidInput(f"{name}: choose one of its options")
    try:
        assign(data, payload, f"{control.path}:={text}")
    except InvalidInput:
        raise InvalidInput(f"{name}: this isn't valid JSON; check its quotes and commas") from None


def _set_as_typed(
    data: dict[str, Any], payload: Payload, tool: Tool | None, path: str, text: str
) -> None:
    """Follow the rules of `edit --set`, with its `:=` for a value of another type."""
    try:
        assign(data, payload, path + (text if text.startswith(":=") else f"={text}"), tool)
    except InvalidInput as refusal:
        problem = str(refusal).removeprefix(f"{path}: ")
        problem = problem.replace(f"write {path}:=JSON", "put := before it, as in :=2.5")
        raise InvalidInput(f"{place(path)}: {problem}") from None


def _as_browsers_send(text: str) -> str:
    """Normalise text as a browser does, so that an untouched value isn't taken for a change."""
    return _LINE_END.sub("\n", text).replace("\x00", "\N{REPLACEMENT CHARACTER}")
