"""The worker that lists destinations' tools, and sends back the calls of those that changed."""

import asyncio
import json
import logging
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

import sqlalchemy as sa

from gate.policy.tools import listed_tools
from gate.policy.versions import stored_policy
from gate.triage.misfits import errors_by_tools
from gate.triage.tool_calls import send_back
from outbox.errors import ConfigError
from outbox.model.tool import NO_TOOLS, Tool
from outbox.plugins.destinations import TenantUnresolved
from outbox.plugins.tool_destination import ToolDestination, ToolsUnavailable, change_listeners
from outbox.store.actions.rows import BARE, fetch
from outbox.store.actions.terms import Terms
from outbox.store.actions.transitions import apply
from outbox.store.queries.relays import known_relays
from outbox.store.queries.tools import keep_definitions, listing_of
from outbox.store.schema.tables import NO_TENANT, actions
from outbox.store.schema.tools import tool_lists
from outbox.store.sql.dialect import among, locking, now, one_of, take_named_lock, upsert
from outbox.text.escape import visible
from outbox.text.validation import storable
from relay.attempts.dispatch import failure_code
from relay.context import Context
from relay.delivery.tool_check import listing_lock
from relay.http.redaction import redacted
from relay.worker import Worker

log = logging.getLogger("relay")

_LIST_SECONDS, _RETRY_SECONDS, _LOOK_SECONDS, _REST_SECONDS = 60, 5, 5, 0.2
_AT_ONCE = 8  # for each destination
_BATCH = 200
_LONGEST_PROBLEM = 500


@dataclass(slots=True)
class _Watch:
    """One destination, or one tenant's, and what was last recorded of its tools."""

    name: str
    tenant: str
    wake: asyncio.Event = field(default_factory=asyncio.Event)
    is_busy: bool = True
    recorded: dict[str, str | None] = field(default_factory=dict)

    @property
    def its_actions(self) -> sa.ColumnElement[bool]:
        there = actions.c.destination == self.name
        return there & (actions.c.tenant == self.tenant) if self.tenant else there


class ToolWorker(Worker):
    """It starts at the first offer, since a list counts only once its relay has a heartbeat."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._relay, self._database = context.relay, context.database
        self._destinations = found = context.destinations
        self._names = [name for name in found if issubclass(found.type_of(name), ToolDestination)]
        self._turns = {name: asyncio.Semaphore(_AT_ONCE) for name in self._names}
        self._watches: dict[tuple[str, str], _Watch] = {}
        self._is_looking = False

    @property
    def is_idle(self) -> bool:
        is_busy = any(watch.is_busy or watch.wake.is_set() for watch in self._watches.values())
        return not (self._names and (self._wake.is_set() or self._is_looking or is_busy))

    async def run(self) -> None:
        await (self._wake if self._names else asyncio.Event()).wait()
        async with asyncio.TaskGroup() as group:
            while True:
                self._wake.clear()
                self._is_looking = True
                try:
                    for place in await self._wanted() - self._watches.keys():
                        self._watches[place] = _Watch(*place)
                        group.create_task(self._watch(self._watches[place]))
                except Exception as error:
                    await self._database.recover_from(error)
                self._is_looking = False
                await _wait(self._wake, _LOOK_SECONDS)

    async def _wanted(self) -> set[tuple[str, str]]:
        """Nothing lists the tenants, so theirs are listed from their first call on."""
        own = [name for name in self._names if self._destinations[name].per_tenant]
        wanted = {(name, NO_TENANT) for name in self._names if name not in own}
        if not own:
            return wanted
        query = sa.select(actions.c.destination, actions.c.tenant).distinct()
        query = query.where(one_of(actions.c.state, "proposed", "pending", "approved"))
        query = query.where(among(actions.c.destination, own), actions.c.tenant != NO_TENANT)
        rows = await self._database.read(lambda connection: connection.execute(query).all())
        return wanted | {(name, tenant) for name, tenant in rows}

    async def _watch(self, watch: _Watch) -> None:
        listener = partial(asyncio.get_running_loop().call_soon_threadsafe, watch.wake.set)
        due, heard = 0.0, set()
        try:
            while True:
                watch.is_busy = True
                try:
                    if watch.wake.is_set() or time.monotonic() >= due:
                        watch.wake.clear()
                        due = time.monotonic() + _RETRY_SECONDS
                        resolve = partial(self._destinations.resolve, watch.name, watch.tenant)
                        destination = await asyncio.to_thread(resolve)
                        assert isinstance(destination, ToolDestination)
                        heard.add(destination.fingerprint)
                        change_listeners[destination.fingerprint].add(listener)
                        rest = await self._list(watch, destination)
                        due = time.monotonic() + rest
                        await self._send_back(watch)
                except TenantUnresolved:
                    pass  # Its actions say so.
                except Exception as error:
                    await self._database.recover_from(error)
                watch.is_busy = False
                await asyncio.sleep(_REST_SECONDS)  # A server may announce changes without end.
                await _wait(watch.wake, due - time.monotonic())
        finally:
            for fingerprint in heard:
                change_listeners[fingerprint].discard(listener)

    async def _list(self, watch: _Watch, destination: ToolDestination) -> float:
        """List and record the tools. Return the seconds until the next time."""
        tools: Sequence[Tool] = ()
        state: dict[str, str | None] = {"receiver": destination.fingerprint, "problem": None}
        try:
            async with self._turns[watch.name]:
                async with asyncio.timeout(destination.timeout.total_seconds()):
                    listed = await destination.list_tools()
            digests = {tool.name: tool.digest for tool in listed}
            if len(digests) < len(listed):
                raise ToolsUnavailable("two of them have the same name")
            tools, state["digests"] = listed, json.dumps(digests)
        except Exception as error:
            is_worded = isinstance(error, ToolsUnavailable | ConfigError)
            words = str(error) if is_worded else failure_code(error)
            words = redacted(words, destination.secrets(), may_be_cut=True)
            state["problem"] = storable(words[:_LONGEST_PROBLEM])
            is_same = watch.recorded.get("receiver") == destination.fingerprint
            state["digests"] = watch.recorded.get("digests") if is_same else None
        if (problem := state["problem"]) and state != watch.recorded:
            log.warning("%s: its tools can't be listed: %s", watch.name, visible(problem))
        # Even if unchanged, since another relay may have taken us for dead and removed the row.
        await self._database.write(partial(self._record, watch, state, tools))
        if state != watch.recorded:
            await self._database.write(partial(_end_waits, watch))
        is_new = tools and state["digests"] != watch.recorded.get("digests")
        watch.recorded = state
        if is_new and not watch.tenant:
            await self._check_policy()
        return _RETRY_SECONDS if state["problem"] else _LIST_SECONDS

    async def _check_policy(self) -> None:
        """The policy may have come into force before these tools were known."""
        if stored := await self._database.read(stored_policy):
            found = self._destinations
            tools = {
                name: await self._database.read(
                    partial(listed_tools, destinations=found, destination=name)
                )
                for name in self._names
            }
            carried = {name: [one.kind for one in found.type_of(name).payloads] for name in found}
            for mistake in await asyncio.to_thread(errors_by_tools, stored.text, carried, tools):
                log.error("the policy in force has a mistake: %s", visible(str(mistake)))

    def _record(
        self,
        watch: _Watch,
        state: dict[str, str | None],
        tools: Sequence[Tool],
        connection: sa.Connection,
    ) -> None:
        if state != watch.recorded:
            take_named_lock(connection, listing_lock(self._relay.name, watch.name))
        keep_definitions(connection, tools)
        place = {"destination": watch.name, "tenant": watch.tenant}
        is_new = state["digests"] != watch.recorded.get("digests")
        insert = upsert(connection.dialect.name, tool_lists)
        connection.execute(
            insert.values(**place, **state, relay=self._relay.name).on_conflict_do_update(
                index_elements=list(tool_lists.primary_key),
                set_={**state, "changed_at": now() if is_new else tool_lists.c.changed_at},
            )
        )
        running = [relay.name for relay in known_relays(connection) if relay.running]
        gone = ~among(tool_lists.c.relay, [*running, self._relay.name])
        if not state["digests"]:  # The last good list stays, for those who only read.
            gone &= tool_lists.c.digests.is_(None)
        connection.execute(tool_lists.delete().filter_by(**place).where(gone))

    async def _send_back(self, watch: _Watch) -> None:
        """Reviewers should decide about the tool that would really be called."""
        ids = await self._database.read(partial(_outdated, watch, None))
        for start in range(0, len(ids), _BATCH):
            await self._database.write(partial(self._void, watch, ids[start : start + _BATCH]))

    def _void(self, watch: _Watch, ids: list[str], connection: sa.Connection) -> None:
        query = locking(BARE.where(among(actions.c.id, ids)), actions, skip_locked=True)
        rows = fetch(connection, query, {})
        still = set(_outdated(watch, ids, connection))
        changes = [send_back(row, Terms.read(row.terms).tool) for row in rows if row.id in still]
        apply(connection, self._relay, changes)


def _outdated(watch: _Watch, ids: list[str] | None, connection: sa.Connection) -> list[str]:
    """The unsent calls whose definition no relay at work has."""
    receiver = watch.recorded["receiver"]
    query = sa.select(actions.c.id, actions.c.terms).where(
        one_of(actions.c.state, "pending", "approved"),
        watch.its_actions,
        actions.c.receiver == receiver,
        ~actions.c.cancel_requested,  # A return to triage would forget that.
        sa.true() if ids is None else among(actions.c.id, ids),
    )
    bound = {id: Terms.read(terms).tool for id, terms in connection.execute(query)}
    listing = listing_of(connection, watch.name, watch.tenant, receiver)
    if not listing.is_current:
        return []
    return [id for id, digest in bound.items() if digest and not listing.serves(digest)]


def _end_waits(watch: _Watch, connection: sa.Connection) -> None:
    # Every proposal, so that this waits for one which triage is putting off just now.
    is_waiting = one_of(actions.c.state, "proposed") | (
        one_of(actions.c.state, "approved") & (actions.c.error == NO_TOOLS)
    )
    connection.execute(actions.update().where(watch.its_actions, is_waiting).values(due_at=now()))


async def _wait(event: asyncio.Event, seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
