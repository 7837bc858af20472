"""The gate's share of the daemon: storing its policy, and triaging what agents propose."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

from gate.backlog import Revisit, judge_proposals
from gate.policy.checking import refuse_errors
from gate.policy.evaluation import Policy
from gate.policy.versions import inspect_policy, put_in_force
from gate.triage import Judged, Triage
from outbox.actor import Actor
from outbox.config import Config
from relay.database import Database

log = logging.getLogger("relay")


class TriageWorker:
    def __init__(self, config: Config, on_approved: Callable[[str], None]) -> None:
        """`on_approved` is told the name of a destination that has new work."""
        text, self._warnings = inspect_policy(config)
        refuse_errors(self._warnings)
        self._files_policy = Policy(text)
        self._destinations = list(config.destinations)
        self._on_approved = on_approved
        self.triage = Triage(config)
        self._revisit = Revisit(self.triage)
        self._wake = asyncio.Event()

    @property
    def is_idle(self) -> bool:
        return self._revisit.is_done

    def offer(self) -> None:
        self._wake.set()

    async def prepare(self, database: Database, relay: Actor) -> None:
        version = await database.write(partial(put_in_force, policy=self._files_policy, by=relay))
        log.info("policy version %d is in force", version)
        for warning in self._warnings:
            log.info("policy: %s", warning)

    async def run(self, database: Database) -> None:
        next_proposals = partial(
            judge_proposals, triage=self.triage, destinations=self._destinations
        )
        while await self._wake.wait():
            self._wake.clear()
            try:
                self._follow_up(await database.write(next_proposals))
                if not self._revisit.is_done:
                    self._follow_up(await database.write(self._revisit.next_batch))
            except Exception as error:
                await database.recover_from(error)
                self.offer()

    def _follow_up(self, judged: Judged) -> None:
        if not judged.is_complete:
            self.offer()
        for name in {one.row.destination for one in judged.changes if one.event == "approved"}:
            self._on_approved(name)
