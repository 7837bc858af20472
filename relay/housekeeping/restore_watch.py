"""The daemon's watch on where its database is. A change that needs a person stops its writes."""

import logging
from collections import Counter
from functools import partial

import sqlalchemy as sa

from outbox.store.actions.operations_log import record_operation
from outbox.store.connections.restore_detection import CAUSES, Lineage, read_lineage, refuse_copy
from outbox.store.schema.tables import installation
from relay.context import Context
from relay.housekeeping import recovery
from relay.housekeeping.last_beat import LastBeat

log = logging.getLogger("relay")


class RestoreWatch:
    """Records a lossless failover or a new reading, and finishes a recovery that was begun."""

    def __init__(self, context: Context, last_beat: LastBeat) -> None:
        self._database, self._relay = context.database, context.relay
        self._installation = context.installation
        self._last_beat = last_beat
        self._is_outdated = False
        self._blind_spot: str | None = None

    async def look(self) -> None:
        lineage = await self._database.read(read_lineage)
        if lineage.cloned_from == self._installation and not self._is_outdated:
            self._is_outdated = True
            log.error("this database has a new installation id; restart the relay to send again")
        if lineage.blind_spot and lineage.blind_spot != self._blind_spot:
            log.warning("%s", lineage.blind_spot)
        self._blind_spot = lineage.blind_spot
        if lineage.is_settled:
            return
        await self._database.write(self._last_beat.check)  # A loss refuses the next write.
        lineage = await self._database.write(self._record)
        if lineage.change:
            log.warning("PostgreSQL is on a new timeline; going on, since lossless_failover is set")
        if cause := lineage.recovery:
            log.warning(
                "sending nothing until the actions are put in doubt, since %s", CAUSES[cause]
            )
            doubted = Counter[str]()
            doubt = partial(recovery.doubt_batch, actor=self._relay)
            while (batch := await self._database.write(doubt)) is not None:
                doubted += batch
            log.warning(
                "put in doubt %d actions that may have been sent or cancelled; see them with "
                "`outbox resolve --recovered --not-sent --dry-run`",
                doubted.total(),
            )

    def _record(self, connection: sa.Connection) -> Lineage:
        """Record what can be read, and keep what can't, to compare when it comes back."""
        recovery.lock_recovery(connection)
        # Another relay may have been quicker, and may have found a loss.
        lineage = refuse_copy(connection, lossless_failover=True)
        if lineage.present and (lineage.change or lineage.unrecorded):
            connection.execute(installation.update().values(lineage.present.readings))
        if lineage.change:  # Any but a harmless one has refused this transaction.
            record_operation(connection, self._relay, "move_accepted", cause=lineage.change)
        return lineage
