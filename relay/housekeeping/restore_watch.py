"""The daemon's watch for a restore or a failover, after which it starts a recovery by itself."""

import logging
from collections import Counter
from functools import partial

import sqlalchemy as sa

from outbox.store.connections.restore_detection import CAUSES, Lineage, read_lineage
from relay.context import Context
from relay.housekeeping import recovery

log = logging.getLogger("relay")


class RestoreWatch:
    """Starts a recovery after a restore. Claims refuse meanwhile, so it needn't be quick."""

    def __init__(self, context: Context, *, lossless_failover: bool) -> None:
        self._database, self._relay = context.database, context.relay
        self._installation = context.installation
        self._lossless_failover = lossless_failover
        self._is_outdated = False

    async def look(self) -> None:
        lineage = await self._database.read(read_lineage)
        if lineage.cloned_from == self._installation and not self._is_outdated:
            self._is_outdated = True
            log.error("this database has a new installation id; restart the relay to send again")
        if lineage.is_settled:
            return
        lineage = await self._database.write(self._respond)
        if self._is_harmless(lineage):
            log.warning("PostgreSQL is on a new timeline; going on, since lossless_failover is set")
        elif cause := lineage.change or lineage.recovery:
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

    def _is_harmless(self, lineage: Lineage) -> bool:
        is_failover = lineage.change == "new_timeline" and not lineage.recovery
        return is_failover and self._lossless_failover

    def _respond(self, connection: sa.Connection) -> Lineage:
        recovery.lock_recovery(connection)
        lineage = read_lineage(connection)  # Another relay may have been quicker.
        if lineage.change and not self._is_harmless(lineage):
            recovery.begin(connection, self._relay, lineage.change)
        elif not lineage.recovery:
            recovery.accept_move(connection, self._relay)
        return lineage
