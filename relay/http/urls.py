"""URLs in destinations' settings."""

import re
from collections.abc import Iterator
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import AfterValidator, AnyHttpUrl, ValidationError

SHORTEST_TOKEN = 12  # Striking a shorter name, such as "user", would garble replies.
_SHORTEST_QUERY = 5  # Striking "v=1" would hide nothing, and garble the reply.
_PLAIN_WORDS = re.compile(r"(/([a-z]*|v[0-9]{1,2}))*")  # such as /api/v1/orders


def _normalised(text: str) -> str:
    try:
        url = AnyHttpUrl(text.strip())
    except ValidationError:
        raise ValueError("must be a URL that starts with https:// or http://") from None
    if url.username or url.password:
        raise ValueError("must not hold a user name or password")
    return str(url).partition("#")[0]


def _as_base(url: str) -> str:
    if "?" in url:
        raise ValueError("must not have a query, since paths are added to it")
    return url.rstrip("/")


# Percent-encoded, and spelt one way, so that a change of spelling isn't a change of receiver.
HttpUrl = Annotated[str, AfterValidator(_normalised)]
# One that paths are added to.
BaseUrl = Annotated[HttpUrl, AfterValidator(_as_base)]


def private_parts(url: str) -> Iterator[str]:
    """What may be a token in a URL's path or query. Error pages like to quote them."""
    parts = urlsplit(url)
    values = [pair.partition("=")[2] or pair for pair in parts.query.split("&")]
    # The whole path too, since a token can be spread over several short segments.
    whole = "" if _PLAIN_WORDS.fullmatch(parts.path) else parts.path.strip("/")
    candidates = (whole, *parts.path.split("/"), *values)
    yield from (part for part in candidates if len(part) >= SHORTEST_TOKEN)
    if len(parts.query) >= _SHORTEST_QUERY:
        yield parts.query
