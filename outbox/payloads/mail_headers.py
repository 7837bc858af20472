"""Addresses and header text, in the one form that rules, reviewers and mail servers read alike."""

import re
import unicodedata
from typing import NamedTuple

from pydantic import AnyHttpUrl, ValidationError

from outbox.text.escape import visible
from outbox.text.validation import MAX_NAME_LENGTH

_BREAK_OR_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_ENCODED_WORD = re.compile(r"=\?[^?]*\?[bq]\?", re.IGNORECASE)
_NAMED = re.compile(r"([^<>]*)<([^<>]*)>")
_NOT_ASCII = r"[^\x00-\x7f]"  # As a range, it takes milliseconds to compile.
# No quotes, and no % or !, with which a server can route the mail on to another domain.
_ATOM = re.compile(rf"(?:[A-Za-z0-9#$&'*+/=?^_`{{|}}~-]|{_NOT_ASCII})+")
_UNICODE_DOMAIN = re.compile(rf"(?:[a-zA-Z0-9.-]|{_NOT_ASCII})+")
_LABEL = r"[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?"
_DOMAIN = re.compile(rf"(?:{_LABEL}\.)+(?=[a-z]){_LABEL}")
_LONGEST_ADDRESS_BYTES = 254
_LONGEST_MAILBOX = 1000


class Mailbox(NamedTuple):
    name: str
    address: str

    @property
    def domain(self) -> str:
        return self.address.partition("@")[2]

    def __str__(self) -> str:
        if not self.name:
            return self.address
        is_plain = self.name.replace(" ", "").isalnum()
        return f"{self.name} <{self.address}>" if is_plain else f'"{self.name}" <{self.address}>'


def parse_mailbox(text: object) -> Mailbox:
    """Read `ana@example.com` or `Ana <ana@example.com>`. `email.utils` would guess at far more."""
    if not isinstance(text, str) or len(text) > _LONGEST_MAILBOX:
        raise _not_an_address()
    text = check_header_text(text).strip()
    if not (named := _NAMED.fullmatch(text)):
        return Mailbox("", normal_address(text))
    name = named[1].strip()
    if name.startswith('"') and name.endswith('"'):
        name = name[1:-1]
    return Mailbox(check_display_name(name), normal_address(named[2]))


def normal_address(text: str) -> str:
    """One bare address, with its domain as DNS has it: in lower case, and in ASCII."""
    if len(text) > _LONGEST_MAILBOX:
        raise _not_an_address()
    local_part, _, domain = check_header_text(text).partition("@")
    domain = _ascii_domain(domain)
    if not _is_local_part(local_part) or not _DOMAIN.fullmatch(domain):
        raise _not_an_address()
    if len((address := f"{local_part}@{domain}").encode()) > _LONGEST_ADDRESS_BYTES:
        raise ValueError(f"an address can have at most {_LONGEST_ADDRESS_BYTES} bytes")
    return address


def check_display_name(name: str) -> str:
    if len(name) > MAX_NAME_LENGTH:
        raise ValueError(f"a name can have at most {MAX_NAME_LENGTH} characters")
    if re.search(r'[@<>"\\]', name):
        raise ValueError('a name must not contain @ < > " or \\; give each address by itself')
    return check_header_text(name)


def check_header_text(text: str) -> str:
    if _BREAK_OR_CONTROL.search(text):
        raise ValueError("must not contain line breaks or control characters")
    # Decoded on the way, it could hold a line break, or words that no reviewer saw.
    if _ENCODED_WORD.search(text):
        raise ValueError("must not contain an encoded word (=?...?=); write the text itself")
    return text


def _is_local_part(text: str) -> bool:
    return (
        all(map(_ATOM.fullmatch, text.split(".")))
        and all(sign.isascii() or unicodedata.category(sign)[0] in "LMN" for sign in text)
        and visible(text) == text
    )


def _ascii_domain(domain: str) -> str:
    if domain.isascii() or not _UNICODE_DOMAIN.fullmatch(domain):
        return domain.lower()
    try:
        # Not Python's own codec, whose older standard turns straße.de into another's strasse.de.
        return AnyHttpUrl(f"http://{domain}").host or ""
    except ValidationError:
        raise _not_an_address() from None


def _not_an_address() -> ValueError:
    return ValueError("must be one address, such as ana@example.com or Ana <ana@example.com>")
