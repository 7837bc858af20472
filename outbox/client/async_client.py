"""The same client for asyncio. It runs the synchronous logic through `run_sync`."""

import asyncio
import builtins
from collections.abc import Callable, Coroutine, Iterable, Mapping
from contextlib import AbstractContextManager
from datetime import timedelta
from typing import TYPE_CHECKING, Any, ParamSpec, TypeVar, Unpack, overload

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncEngine

from outbox.client.async_transaction import AsyncTransaction, within
from outbox.client.holding import CallStatus, HoldOptions
from outbox.errors import ConfigError
from outbox.model.action import Action, Event
from outbox.model.proposal import Options, Proposal
from outbox.payloads.base import Payload
from outbox.payloads.encoding import DEFAULT_MAX_PAYLOAD_BYTES
from outbox.store.connections.async_engine import open_async_engine
from outbox.store.connections.caller_transaction import repair_sqlite_savepoints
from outbox.store.connections.engines import check_supported
from outbox.store.connections.joining import joining
from outbox.store.proposals.cancellations import Cancellation
from outbox.store.proposals.operations import Operations, Until, Wait
from outbox.store.queries.actions import Filters
from outbox.store.schema.version import check_schema
from outbox.store.sql.home import chosen_schema, engine_for
from outbox.text.validation import validate

if TYPE_CHECKING:
    from outbox.runs import AsyncRun, JournalEntry, MemoryVersion, RunSnapshot, RunSummary
    from outbox.runs.model.options import RunOptions
    from outbox.runs.views.queries import RunFilters, RunReader

P = ParamSpec("P")
T = TypeVar("T")


class AsyncOutbox:
    """`Outbox` for an AsyncEngine: the same methods, awaited."""

    def __init__(
        self,
        engine: AsyncEngine | sa.URL | str,
        *,
        agent: str = "agent",
        tenant: str | None = None,
        schema: str | None = None,
        max_payload_bytes: int = DEFAULT_MAX_PAYLOAD_BYTES,
    ) -> None:
        self.engine = open_async_engine(engine) if isinstance(engine, str | sa.URL) else engine
        if not isinstance(self.engine, AsyncEngine):
            raise ConfigError(
                f"AsyncOutbox takes an AsyncEngine or a URL, not {type(engine).__name__}; "
                "for an Engine there is Outbox"
            )
        check_supported(self.engine.url)
        repair_sqlite_savepoints(self.engine.sync_engine)
        if schema is not None:
            self.engine = AsyncEngine(engine_for(self.engine.sync_engine, schema))
        self._operations = validate(
            Operations,
            {
                "agent": agent,
                "tenant": tenant,
                "max_payload_bytes": max_payload_bytes,
                "home": chosen_schema(self.engine.sync_engine),
            },
        )

    async def enqueue(
        self,
        session: AsyncTransaction,
        payload: Payload,
        *,
        destination: str,
        key: str,
        **options: Unpack[Options],
    ) -> Action:
        """See `Outbox.enqueue`."""
        proposal = {"payload": payload, "destination": destination, "key": key, **options}
        submissions = [self._operations.check(proposal)]
        return (await within(session, self._operations.enqueue, submissions))[0]

    async def enqueue_many(
        self, session: AsyncTransaction, proposals: Iterable[Proposal | Mapping[str, Any]]
    ) -> builtins.list[Action]:
        """See `Outbox.enqueue_many`."""
        submissions = self._operations.check_all(proposals)
        return await within(session, self._operations.enqueue, submissions)

    @overload
    def hold(
        self, function: Callable[P, object], **options: Unpack[HoldOptions]
    ) -> Callable[P, Coroutine[Any, Any, CallStatus]]: ...

    @overload
    def hold(
        self, **options: Unpack[HoldOptions]
    ) -> Callable[[Callable[P, object]], Callable[P, Coroutine[Any, Any, CallStatus]]]: ...

    def hold(
        self, function: Callable[..., object] | None = None, **options: Unpack[HoldOptions]
    ) -> Any:
        """See `Outbox.hold`. The function that it returns is always async."""
        from outbox.client.held import hold

        return hold(self, function, options)

    def joining(self, session: AsyncTransaction) -> AbstractContextManager[None]:
        """See `Outbox.joining`. Use a plain `with`."""
        return joining(self.engine.sync_engine, session)

    async def cancel(
        self, session: AsyncTransaction, action: Action | str, *, reason: str | None = None
    ) -> Cancellation:
        """See `Outbox.cancel`."""
        return await within(session, self._operations.cancel, action, reason)

    async def reopen(
        self,
        session: AsyncTransaction,
        key: str,
        payload: Payload,
        *,
        tenant: str | None = None,
        reason: str | None = None,
        expires_in: timedelta | float | str | None = None,
    ) -> Action:
        """See `Outbox.reopen`."""
        arguments = {"payload": payload, "reason": reason, "expires_in": expires_in}
        return await within(session, self._operations.reopen, key, tenant, arguments)

    async def get(self, action: Action | str, *, session: AsyncTransaction | None = None) -> Action:
        """See `Outbox.get`."""
        if session is not None:
            return await within(session, self._operations.get_within, action)
        return await self._read(self._operations.get, action)

    async def find(self, key: str, *, tenant: str | None = None) -> Action | None:
        """See `Outbox.find`."""
        return await self._read(self._operations.find, key, tenant)

    async def list(
        self,
        *,
        limit: int | None = 100,
        cursor: Action | str | None = None,
        **filters: Unpack[Filters],
    ) -> builtins.list[Action]:
        """See `Outbox.list`."""
        return await self._read(self._operations.select, filters, limit, cursor)

    async def events(self, action: Action | str) -> builtins.list[Event]:
        """See `Outbox.events`."""
        return await self._read(self._operations.events, action)

    async def wait(
        self,
        action: Action | str,
        *,
        timeout: timedelta | float | str | None = 60,
        until: Until = "final",
    ) -> Action:
        """See `Outbox.wait`."""
        wait = Wait(timeout, until)
        while (pause := wait.pause_after(current := await self.get(action))) is not None:
            await asyncio.sleep(pause)
        return current

    def run(self, id: str, **options: Unpack["RunOptions"]) -> "AsyncRun":
        """See `Outbox.run`. Open it with `async with`."""
        from outbox.runs import AsyncRun, Run  # Here, so that proposing alone starts quickly.
        from outbox.runs.model.options import Opening

        opening = Opening.of(id, options, self._operations.tenant)
        return AsyncRun(Run(self.engine.sync_engine, self._operations, opening))

    async def list_runs(
        self,
        *,
        limit: int | None = 100,
        cursor: "RunSummary | None" = None,
        **filters: Unpack["RunFilters"],
    ) -> "builtins.list[RunSummary]":
        """See `Outbox.list_runs`."""
        return await self._read_runs(
            filters.get("tenant"), lambda runs: runs.list_runs(filters, limit, cursor)
        )

    async def journal(
        self,
        run: str,
        *,
        tenant: str | None = None,
        limit: int | None = None,
        cursor: int | None = None,
    ) -> "builtins.list[JournalEntry]":
        """See `Outbox.journal`."""
        return await self._read_runs(tenant, lambda runs: runs.journal(run, limit, cursor))

    async def run_at(
        self, run: str, entry: int | None = None, *, tenant: str | None = None
    ) -> "RunSnapshot":
        """See `Outbox.run_at`."""
        return await self._read_runs(tenant, lambda runs: runs.run_at(run, entry))

    async def recall(self, key: str, *, tenant: str | None = None) -> Any:
        """See `Outbox.recall`."""
        return await self._read_runs(tenant, lambda runs: runs.recall(key))

    async def memory_versions(
        self,
        key: str,
        *,
        tenant: str | None = None,
        limit: int | None = 100,
        cursor: int | None = None,
    ) -> "builtins.list[MemoryVersion]":
        """See `Outbox.memory_versions`."""
        return await self._read_runs(tenant, lambda runs: runs.memory_versions(key, limit, cursor))

    async def _read_runs(self, tenant: str | None, read: Callable[["RunReader"], T]) -> T:
        from outbox.runs.views.queries import RunReader

        def read_checked(connection: sa.Connection) -> T:
            check_schema(connection)
            return read(RunReader(connection, tenant or self._operations.tenant))

        return await self._read(read_checked)

    async def _read(self, operation: Callable[..., T], *arguments: object) -> T:
        async with self.engine.connect() as connection:
            return await connection.run_sync(operation, *arguments)
