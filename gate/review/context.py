"""Facts from the application's own data, which plugins supply while an action is viewed."""

import logging
import threading
import time
from collections import Counter
from collections.abc import Mapping, Sequence
from concurrent.futures import Future, wait
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial
from itertools import islice, takewhile

import sqlalchemy as sa

from outbox.model.action import Action
from outbox.plugins.decorators import registry
from outbox.store.connections import host
from outbox.store.connections.engines import open_engine
from outbox.system.tracebacks import with_place
from outbox.system.user_calls import start_thread

log = logging.getLogger("inbox")

TIMEOUT_SECONDS = 2  # for all the plugins, which run side by side
# A thread can't be stopped, and an open page asks again every few seconds.
_MOST_HANGING = 3
_MOST_FACTS, _LONGEST = 50, 2000
_STEPS_BETWEEN_LOOKS = 10_000  # of SQLite's machine, between looks at the clock

_Rows = list[tuple[str, str]]


@dataclass(frozen=True, slots=True)
class Section:
    """What one plugin had to say."""

    name: str
    facts: _Rows = field(default_factory=list)
    trouble: str | None = None


class Context:
    def __init__(self, database: sa.URL) -> None:
        # With no pool, a plugin can neither use up the inbox's connections nor leave one altered.
        self._engine = host.current.prepare(open_engine(database, poolclass=sa.NullPool))
        self._hanging = Counter[str]()
        self._lock = threading.Lock()

    def about(self, actions: Sequence[Action]) -> dict[str, list[Section]]:
        """Ask every plugin, and return its answers by id. No plugin can make this late or fail."""
        # What was erased must not return from elsewhere.
        actions = [action for action in actions if action.payload is not None]
        plugins = registry.review_context if actions else {}
        answers: dict[str, dict[str, Section]] = {name: {} for name in plugins}
        calls = {
            name: start_thread(_ask_about_each, self._engine, name, actions, answers[name])
            for name in plugins
            if self._hanging[name] < _MOST_HANGING
        }
        wait(calls.values(), TIMEOUT_SECONDS)
        found: dict[str, list[Section]] = {action.id: [] for action in actions}
        for name in plugins:
            missing = Section(name, trouble=self._trouble(name, calls.get(name)))
            for action in actions:
                section = answers[name].get(action.id, missing)
                found[action.id] += [section] if section.facts or section.trouble else []
        return found

    def _trouble(self, name: str, call: Future[None] | None) -> str:
        """Say why a plugin has left some action unanswered, should it have."""
        if call is None:
            return "keeps taking too long"
        if not call.done():
            self._count(name, 1)
            call.add_done_callback(lambda call: self._count(name, -1))
            log.warning("the review context %s took too long", name)
        elif error := call.exception():
            return _failure(name, error)
        return "took too long"

    def _count(self, name: str, change: int) -> None:
        with self._lock:
            self._hanging[name] += change


def _ask_about_each(
    engine: sa.Engine, name: str, actions: Sequence[Action], answers: dict[str, Section]
) -> None:
    """Fill in `answers` as they come, so that those in time are shown."""
    deadline = time.monotonic() + TIMEOUT_SECONDS
    with engine.connect() as connection:
        for action in takewhile(lambda action: time.monotonic() < deadline, actions):
            try:
                answers[action.id] = Section(name, _ask(connection, name, action, deadline))
            except Exception as error:  # A plugin can raise anything.
                answers[action.id] = Section(name, trouble=_failure(name, error))


def _ask(connection: sa.Connection, name: str, action: Action, deadline: float) -> _Rows:
    # Slow to import, and most inboxes have no such plugin.
    from outbox.store.connections.sessions import lend_read_only

    with lend_read_only(registry.review_context[name], connection) as session:
        # For each transaction, since a plugin's rollback would otherwise lift the limits.
        sa.event.listen(session, "after_begin", partial(_restrain, deadline))
        facts = registry.review_context[name](session, action)
        if not isinstance(facts, Mapping | None):
            raise TypeError("it must return a mapping or None")
        # Here, since wording a value can run the plugin's code, or a query.
        first = islice((facts or {}).items(), _MOST_FACTS)
        rows = [(_words(label), _words(value)) for label, value in first]
        left_out = len(facts or {}) - len(rows)
        return [*rows, ("Left out", f"{left_out:,} more")] if left_out else rows


def _failure(name: str, error: BaseException) -> str:
    # Not the error's text, which could quote a secret.
    raised = with_place(type(error).__name__, error, registry.review_context[name])
    log.warning("the review context %s raised %s", name, raised)
    return "failed"


def _restrain(
    deadline: float, session: object, transaction: object, connection: sa.Connection
) -> None:
    """Have the database end a query that nobody waits for any more."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql(f"SET LOCAL statement_timeout = '{TIMEOUT_SECONDS}s'")
    elif driver := connection.connection.driver_connection:
        driver.set_progress_handler(lambda: time.monotonic() > deadline, _STEPS_BETWEEN_LOOKS)


def _words(value: object) -> str:
    match value:
        case None:
            return "None"
        case bool():
            return "Yes" if value else "No"
        case datetime() if value.tzinfo:
            return f"{value.astimezone(UTC):%Y-%m-%d %H:%M} UTC"
    words = str(value)
    return f"{words[:_LONGEST]}…" if len(words) > _LONGEST else words
