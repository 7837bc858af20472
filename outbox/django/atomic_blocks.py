"""Refusing a transaction of ours that starts within the caller's `atomic` block.

It would outlive the block's rollback, and could wait for ever for the block's locks.
"""

from contextvars import ContextVar
from typing import Any

from outbox.django import databases, testing
from outbox.errors import UnsafeTransaction

# Django's connection while its transaction lasts, and then empty. It is kept in the context, which
# an agent framework copies to the thread that runs a tool.
_open: ContextVar[list[Any]] = ContextVar("open")


def watch(connection: Any, **_: object) -> None:
    """Note each transaction of this connection. Django has no signal for that."""
    if connection.alias != databases.alias() or "set_autocommit" in vars(connection):
        return
    current: list[Any] = []

    def set_autocommit(autocommit: bool, *arguments: Any, **options: Any) -> None:
        nonlocal current
        current.clear()
        if not autocommit:
            _open.set(current := [connection])
        type(connection).set_autocommit(connection, autocommit, *arguments, **options)

    connection.set_autocommit = set_autocommit


def refuse() -> None:
    blocks = [block for connection in _open.get([]) for block in connection.atomic_blocks]
    if not all(map(testing.is_of_test_case, blocks)):
        raise UnsafeTransaction(
            "a gated tool or a run commits by itself, so it can't be inside `atomic`; start it in "
            "transaction.on_commit, or with ATOMIC_REQUESTS mark the view non_atomic_requests"
        )
