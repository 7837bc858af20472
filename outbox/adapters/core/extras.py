"""Saying how to install a framework that is missing."""

from collections.abc import Iterator
from contextlib import contextmanager

from outbox.errors import ConfigError


class MissingExtra(ConfigError, ImportError):
    """A framework isn't installed, or is older than its adapter needs."""


@contextmanager
def needing(extra: str) -> Iterator[None]:
    try:
        yield
    except ImportError as problem:
        raise MissingExtra(f"{problem}; run: pip install 'gated-outbox[{extra}]'") from None
