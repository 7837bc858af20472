"""An email. Who sends it is the operator's choice, so it names no sender."""

import base64
import mimetypes
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PlainSerializer,
    StringConstraints,
    WithJsonSchema,
    field_validator,
    model_validator,
)

from outbox.payloads.base import Payload
from outbox.payloads.mail_headers import (
    Mailbox,
    check_display_name,
    check_header_text,
    normal_address,
    parse_mailbox,
)
from outbox.text.validation import Model, Name

MAX_RECIPIENTS = 100  # as many as every SMTP server must take
MAX_SUBJECT_LENGTH = 900  # One word can't be folded, and a line of a mail ends at 998.

ADDRESS_FIELDS = ("to", "cc", "bcc", "reply_to")
# Mail software opens multipart and message types as more mail, with headers of its own.
_FILE_TYPE = re.compile(r"(?!multipart/|message/)[a-z]{1,20}/[a-z0-9][a-z0-9.+_-]{0,126}")
_PARAMETER = re.compile(r' *(charset|method|component)=("?)([\w-]{1,40})\2 *', re.ASCII | re.I)
_CALENDAR_METHOD = re.compile(rb"^METHOD:([A-Z-]{1,40})\r?$", re.MULTILINE | re.IGNORECASE)
_OPTIONS = ("cc", "bcc", "reply_to", "names", "attachments")


def _parameters(content_type: str) -> dict[str, str]:
    # No others, since `name` or `boundary` would change what the file is taken for.
    given = content_type.split(";")[1:]
    found = {one[1].lower(): one[3] for one in map(_PARAMETER.fullmatch, given) if one}
    if len(found) != len(given):
        raise ValueError("can have only the parameters charset, method and component, each once")
    return found


def is_file_type(content_type: str) -> bool:
    return bool(_FILE_TYPE.fullmatch(content_type))


def _from_base64(content: object) -> object:
    if not isinstance(content, str):
        return content
    try:
        return base64.b64decode(content, validate=True)
    except ValueError:
        raise ValueError("must be bytes, or in JSON their base64") from None


def _to_base64(content: bytes) -> str:
    return base64.b64encode(content).decode()


_Content = Annotated[
    bytes,
    BeforeValidator(_from_base64),
    PlainSerializer(_to_base64, when_used="json"),
    WithJsonSchema({"type": "string", "contentEncoding": "base64"}),
]
_Address = Annotated[str, AfterValidator(normal_address)]
_Addresses = Annotated[list[_Address], Field(max_length=MAX_RECIPIENTS)]
_Subject = Annotated[
    str, StringConstraints(max_length=MAX_SUBJECT_LENGTH), AfterValidator(check_header_text)
]


class Attachment(Model):
    """A file, whole: what was reviewed is what is sent, whatever becomes of the original."""

    filename: Name
    content: _Content = Field(repr=False)
    content_type: str | None = None  # unset: by the ending of the filename

    @classmethod
    def from_file(
        cls,
        path: str | os.PathLike[str],
        *,
        filename: str | None = None,
        content_type: str | None = None,
    ) -> Self:
        file = Path(path)
        return cls(
            filename=filename or file.name, content=file.read_bytes(), content_type=content_type
        )

    @property
    def media_type(self) -> str:
        """`content_type` without parameters, or else what the filename's ending stands for."""
        if self.content_type:
            return self.content_type.partition(";")[0].rstrip(" ")
        if self.filename.lower().endswith(".ics"):  # Python knows it only from the system's list.
            return "text/calendar"
        # With a folder in front, a name that begins like a URL isn't read as one.
        guess, compression = mimetypes.guess_type(f"./{self.filename}")
        if guess and not compression and is_file_type(guess):
            return guess
        return "application/octet-stream"

    @field_validator("filename")
    @classmethod
    def _check_filename(cls, filename: str) -> str:
        if re.search(r'[/\\"]', filename):
            raise ValueError('must be a name with no folder, and must not contain / \\ or "')
        # Mail programs drop these, so "a.exe " would pass a rule and be saved as a.exe.
        if filename != filename.strip() or filename.endswith("."):
            raise ValueError("must not start or end with a space, or end with a dot")
        return check_header_text(filename)

    @field_validator("content_type")
    @classmethod
    def _check_content_type(cls, content_type: str | None) -> str | None:
        if not content_type:
            return None
        if not is_file_type(content_type.partition(";")[0].rstrip(" ")):
            raise ValueError(
                "must be a type such as application/pdf, in lower case, "
                "and neither multipart nor message"
            )
        _parameters(content_type)
        return content_type

    @model_validator(mode="after")
    def _check_method(self) -> Self:
        given = _parameters(self.content_type or "").get("method")
        if given and given.upper() != calendar_method(self):
            raise ValueError("content_type: `method` must be the METHOD of a text/calendar file")
        return self


def calendar_method(file: Attachment) -> str | None:
    """What a calendar file asks for, such as REQUEST or CANCEL."""
    if file.media_type != "text/calendar":
        return None
    if stated := _CALENDAR_METHOD.search(file.content):
        return stated[1].decode().upper()
    return _parameters(file.content_type or "").get("method", "").upper() or None


def type_parameters(file: Attachment) -> dict[str, str]:
    """What follows a file's media type: the parameters given, and those that its content shows."""
    parameters = _parameters(file.content_type or "")
    if file.media_type.startswith("text/"):
        with suppress(UnicodeDecodeError):
            file.content.decode()
            parameters.setdefault("charset", "utf-8")
    if method := calendar_method(file):
        parameters["method"] = method
    return parameters


class Email(Payload):
    """A mail for an `smtp` or `resend` destination.

    An address may be given as `Ana <ana@example.com>`. The name then moves to `names`, so that
    each entry of `to`, `cc`, `bcc` and `reply_to` is one bare address, and a rule can trust it.
    """

    to: _Addresses = Field(min_length=1)
    cc: _Addresses = Field(default_factory=list)
    bcc: _Addresses = Field(default_factory=list)
    reply_to: _Addresses = Field(default_factory=list)
    names: dict[_Address, Annotated[str, AfterValidator(check_display_name)]] = Field(
        default_factory=dict
    )
    subject: _Subject
    text: str | None = None
    html: str | None = None
    attachments: list[Attachment] = Field(default_factory=list, max_length=100)

    @model_validator(mode="before")
    @classmethod
    def _set_names_apart(cls, data: Any) -> Any:
        if not isinstance(data, Mapping):
            return data
        fields = {
            name: value
            for name, value in data.items()
            if name not in _OPTIONS or value not in ("", None)
        }
        if not isinstance(names := fields.get("names", {}), Mapping):
            return fields
        names = dict(names)
        for field in ADDRESS_FIELDS:
            given = fields.get(field)
            if isinstance(given, str) or hasattr(given, "addr_spec"):
                given = [given]
            if isinstance(given, list | tuple) and len(given) <= MAX_RECIPIENTS:
                fields[field] = [
                    _take_name(text, names, f"{field}[{position}]")
                    for position, text in enumerate(given)
                ]
        return fields | {"names": names} if names else fields

    @model_validator(mode="after")
    def _check_as_a_whole(self) -> Self:
        if self.text is None and self.html is None:
            raise ValueError("an email needs `text`, `html` or both")
        if len(self.to) + len(self.cc) + len(self.bcc) > MAX_RECIPIENTS:
            raise ValueError(f"an email can have at most {MAX_RECIPIENTS} recipients")
        if self.names.keys() - {*self.recipients, *self.reply_to}:
            raise ValueError("names: holds an address that isn't in to, cc, bcc or reply_to")
        return self

    @property
    def recipients(self) -> list[str]:
        """Everyone who gets it, each once."""
        return list(dict.fromkeys([*self.to, *self.cc, *self.bcc]))

    def summary_line(self) -> str:
        # The subject comes last, so that it can't push a recipient out of sight.
        lists = {"to": self.to, "cc": self.cc, "bcc": self.bcc}
        parts = [f"{field} {', '.join(members)}" for field, members in lists.items() if members]
        if count := len(self.attachments):
            parts.append(f"{count} attachment{'s' if count > 1 else ''}")
        return f"email {'; '.join(parts)}: {self.subject}"


def mailboxes(email: Email, addresses: list[str]) -> list[Mailbox]:
    return [Mailbox(email.names.get(address, ""), address) for address in addresses]


def bodies(email: Email) -> dict[str, str]:
    """Which of `text` and `html` are sent. A mail program would as readily show a blank one.

    The payload keeps both, since keys and repeats rest on the digest of what was given.
    """
    given = {"text": email.text, "html": email.html}
    present = {name: body for name, body in given.items() if body is not None}
    return {name: body for name, body in present.items() if body.strip()} or present


def _take_name(text: object, names: dict[str, str], place: str) -> str:
    try:
        name, address = parse_mailbox(text)
    except ValueError as problem:
        raise ValueError(f"{place}: {problem}") from None
    if name and names.setdefault(address, name) != name:
        raise ValueError(f"{place}: this address already has another name")
    return address
