"""A lock that threads and asyncio's tasks can both wait for."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

import sqlalchemy as sa

from outbox.runs.model.invoke import pause

_POLL_SECONDS = 0.002
_ALONE = -1


class SharedLock:
    """A lock that any number can share, or that one can take alone once the others have left."""

    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._counting = threading.Lock()
        self._holders = 0

    @contextmanager
    def take(self, *, alone: bool) -> Iterator[None]:
        change = _ALONE if alone else 1
        while not self._try(change):
            pause(self._engine, _POLL_SECONDS)
        try:
            yield
        finally:
            with self._counting:
                self._holders -= change

    def _try(self, change: int) -> bool:
        with self._counting:
            is_free = self._holders == 0 if change == _ALONE else self._holders != _ALONE
            self._holders += change if is_free else 0
            return is_free
