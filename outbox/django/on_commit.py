"""Django's `on_commit` callbacks, kept until a transaction of ours has really committed."""

import logging
from collections.abc import Callable
from typing import Any, NamedTuple
from weakref import WeakSet

import sqlalchemy as sa
from django.db import connections
from sqlalchemy.pool import PoolProxiedConnection

from outbox.django import testing
from outbox.system.tracebacks import with_place

log = logging.getLogger("outbox.django")

_WAITING = "outbox_on_commit"  # a key in a connection's `info`
_watched: WeakSet[sa.Dialect] = WeakSet()


class Callback(NamedTuple):
    function: Callable[[], object]
    robust: bool
    stands: Callable[[], bool]  # False once one of Django's own savepoints has undone it


class _Waiting:
    """One connection's callbacks, each with the depth of the savepoint that could still undo it."""

    def __init__(self, connection: sa.Connection) -> None:
        self.connection = connection
        self.callbacks: list[tuple[int, Callback]] = []
        self.depth = 0  # from where it began to watch
        sa.event.listen(connection, "savepoint", self._enter)
        sa.event.listen(connection, "release_savepoint", self._leave)
        sa.event.listen(connection, "rollback_savepoint", self._undo)
        sa.event.listen(connection, "rollback", lambda _: self.callbacks.clear())

    def _enter(self, *_: object) -> None:
        self.depth += 1

    def _leave(self, *_: object) -> None:
        self.depth -= 1
        self.callbacks = [(min(depth, self.depth), one) for depth, one in self.callbacks]

    def _undo(self, *_: object) -> None:
        self.callbacks = [(depth, one) for depth, one in self.callbacks if depth < self.depth]
        self.depth -= 1


def keep(
    connection: sa.Connection, django: Any, function: Callable[[], object], robust: bool
) -> None:
    """Do `on_commit` for a stand-in. A rollback by either library drops the callback."""
    type(django).on_commit(django, function, robust)
    savepoints = django.run_on_commit[-1][0]  # a new set for each callback

    def stands() -> bool:
        return any(entry[0] is savepoints for entry in django.run_on_commit)

    waiting = connection.info.get(_WAITING)
    if not waiting or waiting.connection is not connection:
        waiting = connection.info[_WAITING] = _Waiting(connection)
        _watch(connection.dialect)
    waiting.callbacks.append((waiting.depth, Callback(function, robust, stands)))


def _watch(dialect: Any) -> None:
    """SQLAlchemy has an event before a commit, but none after it."""
    if dialect in _watched:
        return
    _watched.add(dialect)

    def commit(pooled: PoolProxiedConnection) -> None:
        waiting = pooled.info.pop(_WAITING, None)
        type(dialect).do_commit(dialect, pooled)
        if waiting and not waiting.connection.closed:
            is_shared = isinstance(pooled.dbapi_connection, testing.Shared)
            for callback in [one for _, one in waiting.callbacks if one.stands()]:
                if is_shared and testing.is_in_test_case():
                    testing.defer(callback.function, callback.robust)
                else:
                    _run(callback.function)

    dialect.do_commit = commit


def _run(callback: Callable[[], object]) -> None:
    were_open = [one for one in connections.all(initialized_only=True) if one.connection]
    try:
        callback()
    except Exception as error:  # The work is committed, so it must not be taken for failed.
        # Not the error's text, which could quote a secret.
        raised = with_place(type(error).__name__, error, callback)
        log.error("an on_commit callback raised %s", raised)
    finally:
        # This may be an agent framework's thread, whose connections nobody else would close.
        for one in connections.all(initialized_only=True):
            if one not in were_open:
                one.close()
