"""How a run hears of the actions that its tools propose through a plain client."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

import sqlalchemy as sa

from outbox.store.proposals.submission import Submission

if TYPE_CHECKING:
    from outbox.store.proposals.operations import Operations


class Watcher(Protocol):
    def before(self, connection: sa.Connection, submissions: Sequence[Submission]) -> None:
        """Check the submissions before anything is written, and raise to refuse them."""

    def enqueued(
        self, connection: sa.Connection, by: "Operations", submissions: Sequence[Submission]
    ) -> None: ...

    def reopened(self, connection: sa.Connection, action_id: str) -> None: ...


@dataclass(slots=True)
class _Watch:
    run: str  # its `ref`, since one run can be opened in a step of another
    watcher: Watcher | None  # None once it has ended, for tasks that keep a copy of the context


_watches: ContextVar[tuple[_Watch, ...]] = ContextVar("watches", default=())
# A thread that is handed a tool's session has none of the tool's context.
_lent: dict[sa.Connection, tuple[_Watch, ...]] = {}


def watchers_of(connection: sa.Connection, submissions: Sequence[Submission] = ()) -> list[Watcher]:
    """Find each run's innermost watcher, and let it refuse what is about to be proposed."""
    watches = (*_watches.get(), *_lent.get(connection, ()))
    found = list({watch.run: watcher for watch in watches if (watcher := watch.watcher)}.values())
    for watcher in found:
        watcher.before(connection, submissions)
    return found


@contextmanager
def watching(run: str, watcher: Watcher, lent: sa.Connection | None = None) -> Iterator[None]:
    """Tell the watcher of what this block and its tasks propose, until the block ends."""
    watch = _Watch(run, watcher)
    with _only((*_watches.get(), watch)):
        if lent:
            _lent[lent] = _watches.get()
        try:
            yield
        finally:
            watch.watcher = None
            if lent:
                del _lent[lent]


def unwatched(by: str | None = None) -> AbstractContextManager[None]:
    """Hide what the block proposes from that run, or from all."""
    return _only(tuple(watch for watch in _watches.get() if by not in (None, watch.run)))


@contextmanager
def _only(watches: tuple[_Watch, ...]) -> Iterator[None]:
    outer = _watches.get()
    _watches.set(tuple(watch for watch in watches if watch.watcher))
    try:
        yield
    finally:
        _watches.set(outer)
