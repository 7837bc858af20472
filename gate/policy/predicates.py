"""Asking the user's predicates, in a session of their own and with a time limit."""

import time
from collections import Counter
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

import sqlalchemy as sa

from gate.policy.cel.expressions import Failure
from outbox.errors import OutboxError, UnsafeTransaction
from outbox.model.action import Action
from outbox.plugins.decorators import registry
from outbox.store.connections import host
from outbox.store.connections.engines import open_engine
from outbox.system.user_calls import start_thread

if TYPE_CHECKING:
    from sqlalchemy.orm import Session

# For all that is asked about one action, since the gate's transaction stays open meanwhile.
TIMEOUT_SECONDS = 5
# There it also holds the only write lock, for which others wait five seconds by default.
_MOST_SECONDS_ON_SQLITE = 2
# One that keeps hanging is left alone for a while, or every action would queue up behind it.
TIMEOUTS_BEFORE_REST, REST_SECONDS = 3, 30


class NotLoaded(OutboxError):
    """This process lacks a plugin that the policy needs, so another must judge the action."""


class Predicates:
    def __init__(self, database: sa.URL) -> None:
        self._database = database
        self._timeouts_in_a_row = Counter[str]()
        self._rests_until: dict[str, float] = {}

    def about(self, action: Callable[[], Action]) -> Callable[[str], object]:
        """A function that asks a predicate by name, once at most, or raises `Failure`."""
        answers: dict[str, object] = {}
        seconds = TIMEOUT_SECONDS
        if self._database.get_backend_name() == "sqlite":
            seconds = min(seconds, _MOST_SECONDS_ON_SQLITE)
        deadline = time.monotonic() + seconds

        def ask(name: str) -> object:
            if name not in answers:
                answers[name] = self._answer(name, action, deadline)
            if isinstance(answer := answers[name], Failure):
                raise answer
            return answer

        return ask

    def close(self) -> None:
        if "_engine" in vars(self):
            self._engine.dispose()

    def _answer(self, name: str, action: Callable[[], Action], deadline: float) -> object:
        if name not in registry.predicates:
            raise NotLoaded(f"no plugin here has the predicate {name!r}")
        if time.monotonic() < self._rests_until.get(name, 0):
            return Failure(f"{name} keeps taking too long, so it wasn't asked")
        if time.monotonic() >= deadline:
            return Failure(f"no time was left to ask {name}")
        answer = start_thread(_ask, self._engine, registry.predicates[name], action())
        try:
            error = answer.exception(deadline - time.monotonic())
        except TimeoutError:
            self._timeouts_in_a_row[name] += 1
            if self._timeouts_in_a_row[name] >= TIMEOUTS_BEFORE_REST:
                self._rests_until[name] = time.monotonic() + REST_SECONDS
            return Failure(f"{name} took too long")
        self._timeouts_in_a_row[name] = 0
        if isinstance(error, UnsafeTransaction):
            return Failure(f"{name} raised {type(error).__name__}: {error}")
        # Not the error's text, which could quote a secret.
        return Failure(f"{name} raised {type(error).__name__}") if error else answer.result()

    @cached_property
    def _engine(self) -> sa.Engine:
        # Without a limit, so that those that hang can't starve the others.
        return host.current.prepare(open_engine(self._database, max_overflow=-1))


def _ask(engine: sa.Engine, function: Callable[["Session", Action], bool], action: Action) -> bool:
    # Slow to import, and most policies ask no predicate.
    from outbox.store.connections.sessions import lend_read_only

    with engine.connect() as connection, lend_read_only(function, connection) as session:
        return function(session, action)
