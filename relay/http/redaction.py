"""Striking secrets from what a receiver says back."""

import re
from collections.abc import Iterable
from urllib.parse import unquote

_STARS = "***"
# A sign as JSON, a URL or HTML would write it. Letters and digits come back as they went.
_ANY_SIGN = r"(?:\\u[0-9a-f]{4}|\\.|%(?:25)?[0-9a-f]{2}|&#?\w{2,6};|[^a-z0-9])"
_SIGN = re.compile(r"[^A-Za-z0-9]")
_SHORTEST_START = 4


def redacted(text: str, secrets: Iterable[str], *, may_be_cut: bool) -> str:
    """The text without the secrets, escaped or not. Text that was cut can end within one."""
    # Base64's padding is often dropped, and tells nothing.
    forms = {form.rstrip("=") for secret in secrets for form in (secret, unquote(secret))}
    longest_first = sorted(filter(None, forms), key=len, reverse=True)
    for secret in longest_first:
        text = re.sub(_pattern(secret), _STARS, text.replace(secret, _STARS), flags=re.IGNORECASE)
    for secret in longest_first if may_be_cut else ():
        for length in range(len(secret), _SHORTEST_START - 1, -1):
            if text.endswith(secret[:length]):
                return text[:-length] + _STARS
    return text


def _pattern(secret: str) -> str:
    # Atomic, or a reply full of backslashes could make the search backtrack at length.
    return f"(?>{_ANY_SIGN})".join(_SIGN.split(secret))
