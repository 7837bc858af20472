"""How a run hears of the actions that its tools propose through a plain client."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from types import MappingProxyType
from typing import TYPE_CHECKING, Protocol

import sqlalchemy as sa

from outbox.store.connections.caller_transaction import Transaction, connection_of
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


# By the `ref` of each one's run, since one run can be opened in a step of another.
_watchers: ContextVar[Mapping[str, Watcher]] = ContextVar("watchers", default=MappingProxyType({}))
# A thread that is handed a tool's session has none of the tool's context.
_lent: dict[sa.Connection, Mapping[str, Watcher]] = {}


def watchers_of(transaction: Transaction, submissions: Sequence[Submission] = ()) -> list[Watcher]:
    """Return the watchers of this transaction, after letting each check the submissions."""
    connection = connection_of(transaction)
    found = list({**_watchers.get(), **_lent.get(connection, {})}.values())
    for watcher in found:
        watcher.before(connection, submissions)
    return found


@contextmanager
def watching(run: str, watcher: Watcher, lent: sa.Connection | None = None) -> Iterator[None]:
    with _only({**_watchers.get(), run: watcher}):
        if lent:
            _lent[lent] = _watchers.get()
        try:
            yield
        finally:
            if lent:
                del _lent[lent]


@contextmanager
def unwatched(by: str | None = None) -> Iterator[None]:
    """Hide what the block proposes from the run `by`, or from all runs."""
    with _only({run: one for run, one in _watchers.get().items() if by not in (None, run)}):
        yield


@contextmanager
def _only(watchers: Mapping[str, Watcher]) -> Iterator[None]:
    outer = _watchers.get()
    _watchers.set(watchers)
    try:
        yield
    finally:
        _watchers.set(outer)
