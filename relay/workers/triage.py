"""The worker that runs the policy over what agents propose."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial

import sqlalchemy as sa

from gate.triage.backlog import TIME_FOR_A_FLOOD, Proposals, Revisit
from gate.triage.judge import Judged, Triage
from outbox.errors import ConfigError
from relay.database import Database, is_overdue, is_passing
from relay.delivery.lane import Lane
from relay.worker import Worker

# After approving for a lane that keeps up, the worker rests this long for each action. It then does
# a tenth of that lane's judging, and so still looks past a flood, and for a lane that has stalled.
_REST_SECONDS = 0.003
_WAKE_SECONDS = 0.02


class TriageWorker(Worker):
    def __init__(self, triage: Triage, lanes: Mapping[str, Lane], database: Database) -> None:
        super().__init__()
        self._database, self._lanes = database, lanes
        self._proposals = Proposals(triage, list(lanes))
        self._behind = Proposals(triage, list(lanes))  # those behind a quick lane's flood
        self._next_look_past = 0.0
        self._revisit = Revisit(triage)

    @property
    def is_idle(self) -> bool:
        return self._revisit.is_done

    async def run(self) -> None:
        proposals, revisit = self._proposals, self._revisit
        while await self._wake.wait():
            self._wake.clear()
            judged = await self._judge(proposals.next_batch, proposals.blame)
            if not revisit.is_done:
                await self._judge(revisit.next_batch, lambda _: revisit.skip_batch())
            elif judged and not judged.is_complete:
                await self._give_way(_approved(judged))

    async def _judge(
        self, batch: Callable[[sa.Connection], Judged], blame: Callable[[str], None]
    ) -> Judged | None:
        """Judge one batch. `blame` hears what went wrong, if an action may be the cause."""
        try:
            judged = await self._database.write(batch)
        except Exception as error:
            await self._database.recover_from(error)
            self.offer()
            if is_overdue(error):
                blame("that kept taking too long")
            elif not (is_passing(error) or isinstance(error, ConfigError)):
                blame(f"that kept raising {type(error).__name__}")
            return None
        for name in _approved(judged):
            self._lanes[name].offer()
        if not judged.is_complete:
            self.offer()
        return judged

    async def _give_way(self, approved: Counter[str]) -> None:
        """Leave the next proposals to quick lanes, for which they cost less."""
        quick = [name for name in approved if self._lanes[name].fresh.keeps_up]
        until = time.monotonic() + _REST_SECONDS * sum(approved[name] for name in quick)
        has_others = len(quick) < len(self._lanes) and time.monotonic() >= self._next_look_past
        while time.monotonic() < until and all(self._lanes[name].fresh.keeps_up for name in quick):
            if has_others:
                has_others = await self._look_past(quick)
            else:
                await asyncio.sleep(_WAKE_SECONDS)

    async def _look_past(self, quick: list[str]) -> bool:
        """Judge a batch for the other lanes, which can't reach past a flood. Say if more wait."""
        began, behind = time.monotonic(), self._behind
        judged = await self._judge(partial(behind.next_batch, but_for=quick), behind.blame)
        self._next_look_past = began + (time.monotonic() - began) * TIME_FOR_A_FLOOD
        return judged is not None and not judged.is_complete


def _approved(judged: Judged) -> Counter[str]:
    return Counter(one.row.destination for one in judged.changes if one.event == "approved")
