"""The transaction that held functions propose in, although nobody hands it to them."""

import asyncio
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import TYPE_CHECKING, Any

import sqlalchemy as sa

from outbox.errors import UnsafeTransaction
from outbox.store.connections import host

if TYPE_CHECKING:
    from sqlalchemy.orm import Session


@dataclass(slots=True)
class Joined:
    """A caller's transaction. Frameworks make calls in parallel, which take turns on it."""

    engine: sa.Engine
    transaction: Any
    is_lent: bool  # If so it is a plain Session, even on an async engine.
    has_ended: bool = False  # for tasks that keep a copy of the context
    threads: threading.Lock = field(default_factory=threading.Lock)
    tasks: asyncio.Lock = field(default_factory=asyncio.Lock)

    def for_call_of(self, tool: str) -> Any:
        if self.has_ended:
            raise UnsafeTransaction(f"{tool} was called after the block that it joins had ended")
        return self.transaction


_joined: ContextVar[tuple[Joined, ...]] = ContextVar("joined", default=())


@contextmanager
def joining(engine: sa.Engine, transaction: object, *, is_lent: bool = False) -> Iterator[None]:
    joined, outer = Joined(engine, transaction, is_lent), _joined.get()
    _joined.set((joined, *outer))
    try:
        yield
    finally:
        joined.has_ended = True
        _joined.set(outer)


@contextmanager
def all_joining(connection: sa.Connection, session: "Session") -> Iterator[None]:
    """Have held functions and the framework's ORM work in a session that we have lent."""
    with joining(connection.engine, session, is_lent=True), host.current.joining(session):
        yield


def joined_on(engine: sa.Engine) -> Joined | None:
    """The innermost block on this database, whichever of its clients opened it."""
    return next((one for one in _joined.get() if _place(one.engine) == _place(engine)), None)


def _place(engine: sa.Engine) -> object:
    url = engine.url
    if engine.dialect.name == "sqlite":
        return os.path.realpath(url.database or "")
    return _servers(url), url.database, url.query.get("service")


def _servers(url: sa.URL) -> set[tuple[str, str]]:
    """Shards may differ in nothing else, and several servers can be named in two ways."""
    hosts, ports = url.query.get("host", url.host or ""), url.query.get("port", url.port or "")
    if isinstance(hosts, str):
        pairs = list(zip_longest(hosts.split(","), str(ports).split(","), fillvalue=""))
    else:
        pairs = [server.partition(":")[::2] for server in hosts]
    return {(host, port or "5432") for host, port in pairs}
