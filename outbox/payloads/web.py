"""Payloads that travel as plain HTTP."""

import json
import re
import unicodedata
from typing import Annotated, Literal, Self
from urllib.parse import urlencode

from pydantic import (
    AfterValidator,
    Field,
    JsonValue,
    StringConstraints,
    field_validator,
    model_validator,
)

from outbox.payloads.base import Payload
from outbox.text.validation import Name


class Webhook(Payload):
    """An event for a `webhook` destination."""

    event: Name
    data: dict[str, JsonValue] = Field(default_factory=dict)

    def summary_line(self) -> str:
        return f"{self.event} {json.dumps(self.data, ensure_ascii=False)}"


def check_path(path: str) -> str:
    if path and not path.startswith("/"):
        raise ValueError("must start with /, and is added to the destination's url")
    if not path.isprintable():
        raise ValueError("must not contain control or invisible characters")
    # Some servers read full-width dots and slashes as plain ones.
    plain = unicodedata.normalize("NFKC", path)
    if "?" in plain:
        raise ValueError("must not contain ?; put parameters in `query`")
    if "%" in plain:
        raise ValueError("must not contain %; write plain text, which is encoded when it is sent")
    if found := re.search(r"[\\;#]|//", plain):
        raise ValueError(f"must not contain {found[0]}")
    if re.search(r"/ *\.\.|/[. ]+(/|$)", plain):
        raise ValueError("must not have a segment that starts with .. or is only dots and spaces")
    return path


def _check_header_name(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_.-]*", name):
        raise ValueError("a header's name must be letters and digits, with - _ or . between")
    return name


def _check_header_value(value: str) -> str:
    if not (value.isascii() and value.isprintable()):
        raise ValueError("a header's value must be printable ASCII, on one line")
    return value


def _check_parameter(value: JsonValue) -> JsonValue:
    # APIs don't agree on how a form spells true, null, a fraction or an object.
    if any(
        type(part) not in (str, int) for part in (value if isinstance(value, list) else [value])
    ):
        raise ValueError("must be text, a whole number, or a list of those")
    return value


_Line = Annotated[str, StringConstraints(strict=True, max_length=2000)]
_Parameters = dict[Name, Annotated[JsonValue, AfterValidator(_check_parameter)]]
HeaderName = Annotated[Name, AfterValidator(_check_header_name)]
HeaderValue = Annotated[_Line, AfterValidator(_check_header_value)]


class HttpRequest(Payload):
    """A call to the API of an `http` destination. It has a JSON `body`, a `form`, or neither."""

    method: Literal["POST", "PUT", "PATCH", "DELETE", "GET"] = "POST"
    path: Annotated[_Line, AfterValidator(check_path)]
    query: _Parameters = Field(default_factory=dict)
    headers: dict[HeaderName, HeaderValue] = Field(default_factory=dict, max_length=50)
    body: JsonValue = None
    form: _Parameters | None = None

    @field_validator("headers")
    @classmethod
    def _each_header_once(cls, headers: dict[str, str]) -> dict[str, str]:
        if len({name.lower() for name in headers}) < len(headers):
            raise ValueError("two names differ only in letter case")
        return headers

    @model_validator(mode="after")
    def _one_body_at_most(self) -> Self:
        if self.body is not None and self.form is not None:
            raise ValueError("give `body` or `form`, not both")
        if self.method == "GET" and (self.body is not None or self.form is not None):
            raise ValueError("a GET has no `body` or `form`; use `query`")
        return self

    def summary_line(self) -> str:
        query = f"?{urlencode(self.query, doseq=True)}" if self.query else ""
        content = self.body if self.form is None else self.form
        shown = "" if content is None else f" {json.dumps(content, ensure_ascii=False)}"
        return f"{self.method} {self.path}{query}{shown}"
