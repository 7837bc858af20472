"""The client that an agent's process uses."""

import builtins
import time
from collections.abc import Callable, Coroutine, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from datetime import timedelta
from typing import TYPE_CHECKING, Any, ParamSpec, Unpack, overload

import sqlalchemy as sa

from outbox.client.holding import CallStatus, HoldOptions
from outbox.errors import ConfigError
from outbox.model.action import Action, Event
from outbox.model.proposal import Options, Proposal
from outbox.payloads.base import Payload
from outbox.payloads.encoding import DEFAULT_MAX_PAYLOAD_BYTES
from outbox.store.connections import host
from outbox.store.connections.caller_transaction import Transaction, repair_sqlite_savepoints
from outbox.store.connections.engines import check_supported, open_engine
from outbox.store.connections.joining import joining
from outbox.store.proposals.cancellations import Cancellation
from outbox.store.proposals.operations import Operations, Until, Wait
from outbox.store.queries.actions import Filters
from outbox.store.schema.version import check_schema
from outbox.store.sql.home import chosen_schema, engine_for
from outbox.text.validation import validate

if TYPE_CHECKING:
    from outbox.runs import JournalEntry, MemoryVersion, Run, RunSnapshot, RunSummary
    from outbox.runs.model.options import RunOptions
    from outbox.runs.views.queries import RunFilters, RunReader

P = ParamSpec("P")


class Outbox:
    """Proposes actions inside your transactions, and reads what became of them.

    Methods that write take your Session, or your connection of SQLAlchemy, Django, psycopg,
    psycopg2 or sqlite3. They never commit or roll it back.
    Methods that read use a connection of their own, so they see only what is committed.
    One instance can be shared between threads.
    """

    def __init__(
        self,
        engine: sa.Engine | sa.URL | str,
        *,
        agent: str = "agent",
        tenant: str | None = None,
        schema: str | None = None,
        max_payload_bytes: int = DEFAULT_MAX_PAYLOAD_BYTES,
    ) -> None:
        """`agent` is the name that rules and reviewers see. `tenant` is a default for each call."""
        if isinstance(engine, str | sa.URL):
            engine = host.current.prepare(open_engine(engine))
        self.engine = engine
        if not isinstance(self.engine, sa.Engine):
            raise ConfigError(
                f"Outbox takes an Engine or a URL, not {type(engine).__name__}; "
                "for an AsyncEngine there is AsyncOutbox"
            )
        check_supported(self.engine.url)
        repair_sqlite_savepoints(self.engine)
        self.engine = engine_for(self.engine, schema)
        self._operations = validate(
            Operations,
            {
                "agent": agent,
                "tenant": tenant,
                "max_payload_bytes": max_payload_bytes,
                "home": chosen_schema(self.engine),
            },
        )

    def enqueue(
        self,
        session: Transaction,
        payload: Payload,
        *,
        destination: str,
        key: str,
        **options: Unpack[Options],
    ) -> Action:
        """Propose an action, which exists if and only if your transaction commits.

        `key` names the intent. The same key, destination and payload again returns the same
        action with `created` false. The same key with anything else raises `KeyConflict`.
        """
        proposal = {"payload": payload, "destination": destination, "key": key, **options}
        return self._operations.enqueue(session, [self._operations.check(proposal)])[0]

    def enqueue_many(
        self, session: Transaction, proposals: Iterable[Proposal | Mapping[str, Any]]
    ) -> builtins.list[Action]:
        """Propose all of these or none. A mapping holds the arguments of `enqueue`."""
        return self._operations.enqueue(session, self._operations.check_all(proposals))

    @overload
    def hold(  # type: ignore[overload-overlap]
        self, function: Callable[P, Coroutine[Any, Any, object]], **options: Unpack[HoldOptions]
    ) -> Callable[P, Coroutine[Any, Any, CallStatus]]: ...

    @overload
    def hold(
        self, function: Callable[P, object], **options: Unpack[HoldOptions]
    ) -> Callable[P, CallStatus]: ...

    @overload
    def hold(
        self, **options: Unpack[HoldOptions]
    ) -> Callable[[Callable[P, object]], Callable[P, Any]]: ...

    def hold(
        self, function: Callable[..., object] | None = None, **options: Unpack[HoldOptions]
    ) -> Any:
        """Return a function like this one, whose calls are proposed, for the relay to make.

        It answers with how the action stands. Without a function, this is a decorator.
        """
        from outbox.client.held import hold

        return hold(self, function, options)

    def joining(self, session: Transaction) -> AbstractContextManager[None]:
        """Have held functions propose in your transaction, during a `with` block."""
        return joining(self.engine, session)

    def cancel(
        self, session: Transaction, action: Action | str, *, reason: str | None = None
    ) -> Cancellation:
        """Return "stopped" if it wasn't sent and, once you commit, won't be; else "too_late"."""
        return self._operations.cancel(session, action, reason)

    def reopen(
        self,
        session: Transaction,
        key: str,
        payload: Payload,
        *,
        tenant: str | None = None,
        reason: str | None = None,
        expires_in: timedelta | float | str | None = None,
    ) -> Action:
        """Make a new revision, if changes were requested or it is cancelled, expired or failed."""
        arguments = {"payload": payload, "reason": reason, "expires_in": expires_in}
        return self._operations.reopen(session, key, tenant, arguments)

    def get(self, action: Action | str, *, session: "Transaction | None" = None) -> Action:
        """The action as it is now, or as your `session` sees it. Raises `NotFound`."""
        if session is not None:
            return self._operations.get_within(session, action)
        with self.engine.connect() as connection:
            return self._operations.get(connection, action)

    def find(self, key: str, *, tenant: str | None = None) -> Action | None:
        """The action that this key names, if any."""
        with self.engine.connect() as connection:
            return self._operations.find(connection, key, tenant)

    def list(
        self,
        *,
        limit: int | None = 100,
        cursor: Action | str | None = None,
        **filters: Unpack[Filters],
    ) -> builtins.list[Action]:
        """Actions, the newest first. For the next page, pass the last one as `cursor`."""
        with self.engine.connect() as connection:
            return self._operations.select(connection, filters, limit, cursor)

    def events(self, action: Action | str) -> builtins.list[Event]:
        """The action's audit trail, the oldest first."""
        with self.engine.connect() as connection:
            return self._operations.events(connection, action)

    def wait(
        self,
        action: Action | str,
        *,
        timeout: timedelta | float | str | None = 60,
        until: Until = "final",
    ) -> Action:
        """Block until the action is final or `unknown`; with `until="judged"`, until triage.

        Raises `WaitTimeout`, which says what the action is waiting for.
        """
        wait = Wait(timeout, until)
        while (pause := wait.pause_after(current := self.get(action))) is not None:
            time.sleep(pause)
        return current

    def run(self, id: str, **options: Unpack["RunOptions"]) -> "Run":
        """A run to open with `with`. Opening the same id again replays what is recorded."""
        from outbox.runs import Run  # Here, so that proposing alone starts quickly.
        from outbox.runs.model.options import Opening

        return Run(self.engine, self._operations, Opening.of(id, options, self._operations.tenant))

    def list_runs(
        self,
        *,
        limit: int | None = 100,
        cursor: "RunSummary | None" = None,
        **filters: Unpack["RunFilters"],
    ) -> "builtins.list[RunSummary]":
        """Runs, the newest first. With `ready=True`, those that nobody holds and that can go on."""
        with self._runs(filters.get("tenant")) as runs:
            return runs.list_runs(filters, limit, cursor)

    def journal(
        self,
        run: str,
        *,
        tenant: str | None = None,
        limit: int | None = None,
        cursor: int | None = None,
    ) -> "builtins.list[JournalEntry]":
        """The run's entries in order, in full. For the next page, pass a number as `cursor`."""
        with self._runs(tenant) as runs:
            return runs.journal(run, limit, cursor)

    def run_at(
        self, run: str, entry: int | None = None, *, tenant: str | None = None
    ) -> "RunSnapshot":
        """The run's results, context and memory just after that entry, or as they are now."""
        with self._runs(tenant) as runs:
            return runs.run_at(run, entry)

    def recall(self, key: str, *, tenant: str | None = None) -> Any:
        """The value of a key in the runs' memory, or None."""
        with self._runs(tenant) as runs:
            return runs.recall(key)

    def memory_versions(
        self,
        key: str,
        *,
        tenant: str | None = None,
        limit: int | None = 100,
        cursor: int | None = None,
    ) -> "builtins.list[MemoryVersion]":
        """A key's versions, the newest first. For the next page, pass a version as `cursor`."""
        with self._runs(tenant) as runs:
            return runs.memory_versions(key, limit, cursor)

    @contextmanager
    def _runs(self, tenant: str | None) -> Iterator["RunReader"]:
        from outbox.runs.views.queries import RunReader

        with self.engine.connect() as connection:
            check_schema(connection)
            yield RunReader(connection, tenant or self._operations.tenant)
