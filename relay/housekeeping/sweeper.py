"""Running each of the `sweeps` until it finds nothing, with what it needs to know now."""

import asyncio
from collections.abc import Callable, Collection, Sequence
from functools import partial

import sqlalchemy as sa

from gate.policy import memory
from gate.triage.judge import Triage
from outbox.plugins.destination import Destination
from outbox.store.actions.parking import count_resumes, is_any_left_parked, unpark
from outbox.store.actions.pauses import Scope
from outbox.store.queries.relays import destinations_known, receivers_served
from outbox.store.sql.dialect import read_clock
from relay.context import Context
from relay.housekeeping import SECONDS_BETWEEN_BATCHES, sweeps


class Sweeper:
    def __init__(
        self, context: Context, tokens_in_hand: Callable[[], Collection[str]], triage: Triage
    ) -> None:
        self._database = context.database
        self._relay = context.relay
        self._destinations = context.destinations
        self._tokens_in_hand = tokens_in_hand
        self._triage = triage
        self._served: dict[str, set[str]] = {}
        self._resumes: int | None = None

    async def sweep_all(self) -> None:
        await self.sweep_deadlines()
        await self.sweep_misdirected()
        await self.sweep_stopped_parents()
        await self.sweep_blocked()
        await self.sweep_parked()
        await self.sweep_keys()
        await self.sweep_approvals()
        await self.sweep_lessons()

    async def sweep_deadlines(self) -> None:
        lapsed = sweeps.lapsed_claims(self._destinations, self._tokens_in_hand())
        await self._sweep(lapsed, sweeps.expired(self._relay))

    async def sweep_stopped_parents(self) -> None:
        await self._sweep(sweeps.children_of_stopped(self._relay))

    async def sweep_blocked(self) -> None:
        await self._sweep(sweeps.unblocked())

    async def sweep_misdirected(self) -> None:
        known = await self._database.read(destinations_known)
        await self._sweep(sweeps.misdirected(self._relay, {*known, *self._destinations}))

    async def sweep_keys(self) -> None:
        """Seldom, since it reads all that was cancelled or has expired."""
        known = await self._database.read(destinations_known)
        await self._sweep(sweeps.misdirected_keys({*known, *self._destinations}))

    async def sweep_parked(self) -> None:
        """Only after a resume, since it reads all that is parked."""
        resumes = await self._database.read(count_resumes)
        while resumes != self._resumes:
            if not await self._database.read(is_any_left_parked):
                self._resumes = resumes
            elif not await self._database.write(partial(unpark, scope=Scope())):
                return  # They are locked, so the next sweep tries again.

    async def sweep_approvals(self) -> None:
        def as_of_now(connection: sa.Connection) -> sweeps.Sweep:
            lasts = self._triage.newest_policy(connection).text.approvals_last
            return sweeps.lapsed_approvals(read_clock(connection) - lasts)

        await self._sweep(await self._database.read(as_of_now))

    async def sweep_lessons(self) -> None:
        """Triage would learn them when it next asks, but the inbox only reads the known lists."""

        def learn(connection: sa.Connection) -> bool:
            return memory.catch_up(connection, self._triage.policy(connection))

        if await self._database.read(memory.is_behind):
            while not await self._database.write(learn):
                await asyncio.sleep(SECONDS_BETWEEN_BATCHES)

    async def sweep_receivers(self) -> None:
        """Sweep repointed actions, but only as relays come or go, since it reads all that waits."""
        served = await self._database.read(receivers_served)
        for name, destination in self._destinations.items():
            if isinstance(destination, Destination):
                receivers = served[name] | {destination.fingerprint}
                if receivers != self._served.get(name):
                    await self._sweep(sweeps.repointed(name, receivers))
                    self._served[name] = receivers

    async def _sweep(self, *together: sweeps.Sweep) -> None:
        """Run these sweeps until they find nothing that can be changed now."""

        def find(connection: sa.Connection) -> list[Sequence[str]]:
            return [sweep.find(connection) for sweep in together]

        database, has_changed = self._database, True
        while has_changed:
            found = await database.read(find)
            has_changed = False
            for sweep, ids in zip(together, found, strict=True):
                next_ids = ids
                while next_ids:  # Down a chain, with no new search for each stretch of it.
                    carry_out = partial(sweep.carry_out, relay=self._relay, ids=next_ids)
                    count, next_ids = await database.write(carry_out)
                    has_changed |= count > 0
                    if next_ids:
                        await asyncio.sleep(SECONDS_BETWEEN_BATCHES)
