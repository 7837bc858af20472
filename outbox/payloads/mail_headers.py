"""Addresses and header text, in the one form that rules, reviewers and mail servers read alike."""

import binascii
import re
import unicodedata
from typing import NamedTuple

from pydantic import AnyHttpUrl, ValidationError

from outbox.text.escape import visible
from outbox.text.validation import MAX_NAME_LENGTH

_BREAK_OR_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_ENCODED_WORD = re.compile(r"=\?[^?]*\?[bq]\?", re.IGNORECASE)
_WORD = r"=\?([\w-]{1,40})\?([bBqQ])\?([!->@-~]*)\?="
_WORD_AND_GAP = re.compile(rf"{_WORD}(?: +(?==\?))?", re.ASCII)
_QUOTED = re.compile(r'"((?:[^"\\]|\\.)*)"')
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
        if self.name.replace(" ", "").isalnum():
            return f"{self.name} <{self.address}>"
        escaped = re.sub(r'["\\]', r"\\\g<0>", self.name)
        return f'"{escaped}" <{self.address}>'


def parse_mailbox(text: object) -> Mailbox:
    """Read `ana@example.com` or `Ana <ana@example.com>`. `email.utils` would guess at far more."""
    if not isinstance(text, str):
        from email.headerregistry import Address

        if not isinstance(text, Address):
            raise _not_an_address()
        text = str(text)
    if len(text) > _LONGEST_MAILBOX:
        raise _not_an_address()
    text = _check_one_line(text).strip()
    if not (named := _NAMED.fullmatch(text)):
        return Mailbox("", normal_address(text))
    name, address = named[1].strip(), normal_address(named[2])
    if quoted := _QUOTED.fullmatch(name):
        name = re.sub(r"\\(.)", r"\1", quoted[1])
    # Decoded first, so that the checks and the reviewer see what the recipient will.
    name = _WORD_AND_GAP.sub(_decoded, name)
    is_the_address = name.lower() == named[2].lower()
    return Mailbox("" if is_the_address else check_display_name(name), address)


def _decoded(word: re.Match[str]) -> str:
    charset, encoding, text = word.groups()
    try:
        if encoding in "bB":
            return binascii.a2b_base64(text, strict_mode=True).decode(charset)
        return binascii.a2b_qp(text, header=True).decode(charset)
    except (ValueError, LookupError):
        raise ValueError("a name's encoded word can't be read; write the name itself") from None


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
    if re.search("[@<>]", name):
        raise ValueError("a name must not contain @ < or >; give each address by itself")
    return check_header_text(name)


def check_header_text(text: str) -> str:
    _check_one_line(text)
    # Decoded on the way, it could hold a line break, or words that no reviewer saw.
    if _ENCODED_WORD.search(text):
        raise ValueError("must not contain an encoded word (=?...?=); write the text itself")
    return text


def _check_one_line(text: str) -> str:
    if _BREAK_OR_CONTROL.search(text):
        raise ValueError("must not contain line breaks or control characters")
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
