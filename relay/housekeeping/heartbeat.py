"""The heartbeat: a relay's record that it runs, and of what it serves."""

import json
from collections.abc import Callable, Collection
from functools import partial

import sqlalchemy as sa

from outbox.store.erasure.runs import erase_ended_runs
from outbox.store.queries.relays import REMEMBER_RELAYS
from outbox.store.schema.tables import relays
from outbox.store.sql.dialect import now, read_clock, upsert
from relay.context import Context
from relay.housekeeping.last_beat import Beat, LastBeat


class Heartbeat:
    def __init__(
        self,
        context: Context,
        hooks: Collection[str],
        with_each_beat: Callable[[sa.Connection], None],
        last_beat: LastBeat,
    ) -> None:
        self._database = context.database
        self._relay = context.relay
        self._destinations = context.destinations
        self._hooks = hooks
        self._with_each_beat = with_each_beat
        self._last_beat = last_beat

    async def beat(self) -> None:
        await self.record_beat()
        await self._database.write(self._with_each_beat)
        await self._database.write(erase_ended_runs)

    async def record_beat(self, *, policy_differs: bool = False) -> None:
        record = partial(self._record_beat, policy_differs=policy_differs)
        self._last_beat.confirmed = await self._database.write(record)

    async def sign_off(self) -> None:
        await self._database.write(self._record_stop)

    def _record_beat(self, connection: sa.Connection, policy_differs: bool) -> Beat:
        timeline = self._last_beat.check(connection)  # before this beat overwrites it
        record = upsert(connection.dialect.name, relays).values(
            name=self._relay.name,
            destinations=json.dumps(list(self._destinations)),
            hooks=json.dumps(list(self._hooks)),
            receivers=json.dumps(self._destinations.receivers),
            policy_differs=policy_differs,
        )
        news = {"seen_at": now(), "policy_differs": policy_differs}
        record = record.on_conflict_do_update(index_elements=["name"], set_=news)
        return Beat(timeline, connection.execute(record.returning(relays.c.seen_at)).scalar_one())

    def _record_stop(self, connection: sa.Connection) -> None:
        connection.execute(
            relays.update().where(relays.c.name == self._relay.name).values(stopped=True)
        )
        long_ago = read_clock(connection) - REMEMBER_RELAYS
        connection.execute(relays.delete().where(relays.c.seen_at < long_ago))
