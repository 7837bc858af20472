"""The worker that runs the policy over what agents propose."""

from collections.abc import Callable

import sqlalchemy as sa

from gate.triage.backlog import Proposals, Revisit
from gate.triage.judge import Judged, Triage
from outbox.errors import ConfigError
from relay.database import Database, is_overdue, is_passing
from relay.worker import Worker


class TriageWorker(Worker):
    def __init__(
        self,
        triage: Triage,
        destinations: list[str],
        database: Database,
        on_approved: Callable[[str], None],
    ) -> None:
        """`on_approved` is told the name of a destination that has new work."""
        super().__init__()
        self._database, self._on_approved = database, on_approved
        self._proposals = Proposals(triage, destinations)
        self._revisit = Revisit(triage)

    @property
    def is_idle(self) -> bool:
        return self._revisit.is_done

    async def run(self) -> None:
        while await self._wake.wait():
            self._wake.clear()
            if problem := await self._judge(self._proposals.next_batch):
                self._proposals.blame(problem)
            if not self._revisit.is_done and await self._judge(self._revisit.next_batch):
                self._revisit.skip_batch()

    async def _judge(self, batch: Callable[[sa.Connection], Judged]) -> str | None:
        """Judge one batch. Return what went wrong, if one of its actions may be the cause."""
        try:
            self._follow_up(await self._database.write(batch))
        except Exception as error:
            await self._database.recover_from(error)
            self.offer()
            if is_overdue(error):
                return "that kept taking too long"
            if not (is_passing(error) or isinstance(error, ConfigError)):
                return f"that kept raising {type(error).__name__}"
        return None

    def _follow_up(self, judged: Judged) -> None:
        if not judged.is_complete:
            self.offer()
        for name in {
            change.row.destination for change in judged.changes if change.event == "approved"
        }:
            self._on_approved(name)
