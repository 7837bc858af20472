"""The token with which a person confirms exactly the bulk change that a dry run showed.

A plan gives one mark for each action, the oldest first, which says what would be done to it.
"""

import re
from collections.abc import Sequence

from outbox.errors import NotAllowed
from outbox.payloads.encoding import digest

TOKEN = re.compile(r"[0-9]{1,9}-[0-9a-f]{12}")


def token_of(marks: Sequence[str]) -> str:
    return f"{len(marks)}-{digest(*marks)[-12:]}"


def confirmed_count(marks: Sequence[str], token: str) -> int:
    """How many of the first actions the token confirms. Any others came after the dry run."""
    count = int(token.partition("-")[0])
    if token_of(marks[:count]) != token:
        raise NotAllowed(
            "the actions that match, or the change and its grounds, are no longer those of "
            "that dry run, so nothing was changed; look again"
        )
    return count
