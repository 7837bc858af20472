"""The attachments that show in a mail itself: images that its HTML names, and an invitation."""

import re
import unicodedata
from urllib.parse import unquote

from outbox.payloads.email import Attachment, Email, calendar_method

_IMAGE_TYPES = ("image/png", "image/jpeg", "image/gif", "image/webp")
_REFERENCE = re.compile(
    r"""(?:\b(?:src|background)\s*+=|\burl\()\s*+
        (?: "\s*+cid:([^"]*+) | '\s*+cid:([^']*+) | (?:&quot;|&\#39;)?cid:([^\s>)&]*+) )""",
    re.VERBOSE | re.IGNORECASE,
)
# A longer one wouldn't fit its header's line.
_CONTENT_ID = re.compile(r"[\w.@+-]{1,64}", re.ASCII)


def inline_images(email: Email) -> dict[str, Attachment]:
    """The images that the HTML shows as `cid:FILENAME`, by their filenames."""
    named = set(_references(email))
    filenames = [file.filename for file in email.attachments]
    return {
        file.filename: file
        for file in email.attachments
        if file.filename in named
        and file.media_type in _IMAGE_TYPES
        and filenames.count(file.filename) == 1
        and _CONTENT_ID.fullmatch(file.filename)
    }


def invitation(email: Email) -> Attachment | None:
    """The calendar file that asks for or gives an answer, if there is exactly one."""
    found = [file for file in email.attachments if calendar_method(file) not in (None, "PUBLISH")]
    return found[0] if len(found) == 1 else None


def flaw(email: Email) -> str | None:
    """Why the mail would arrive broken or misleading. A stored one with a flaw must still read."""
    images = inline_images(email)
    for name in _references(email):
        if name not in images:
            return (
                f"html: {f'cid:{name[:80]}'!r} would be a broken image; attach one PNG, JPEG, GIF "
                "or WebP file of that name, which may have 64 ASCII letters, digits and . _ - + @"
            )
    for address, name in email.names.items():
        if "@" in unicodedata.normalize("NFKC", name):
            return f"names: the name of {address} looks like another address"
    return None


def _references(email: Email) -> list[str]:
    return [unquote("".join(found).strip()) for found in _REFERENCE.findall(email.html or "")]
