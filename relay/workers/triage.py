"""The gate's share of the daemon: storing its policy, and triaging what agents propose."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import sqlalchemy as sa

from gate.policy.evaluation import Policy
from gate.policy.lint.checks import refuse_errors
from gate.policy.versions import (
    inspect_policy,
    put_in_force_at_start,
    stored_policy,
    version_in_force,
)
from gate.triage.backlog import Proposals, Revisit
from gate.triage.judge import Judged, Triage
from outbox.config.loader import Config
from outbox.errors import ConfigError
from outbox.model.actor import Actor
from relay.database import Database, is_overdue, is_passing

log = logging.getLogger("relay")


class TriageWorker:
    def __init__(self, config: Config, on_approved: Callable[[str], None]) -> None:
        """`on_approved` is told the name of a destination that has new work."""
        text, self._warnings = inspect_policy(config)
        refuse_errors(self._warnings)
        self._files_policy = Policy(text)
        self._path = config.path.absolute()
        self._on_approved = on_approved
        self.triage = Triage(config)
        self._proposals = Proposals(self.triage, list(config.destinations))
        self._revisit = Revisit(self.triage)
        self._wake = asyncio.Event()

    @property
    def is_idle(self) -> bool:
        return self._revisit.is_done

    def offer(self) -> None:
        self._wake.set()

    async def apply_file(self, database: Database, relay: Actor) -> str | None:
        """Put the file's policy in force. Return what to tell the operator if that is refused."""
        apply = partial(put_in_force_at_start, policy=self._files_policy, relay=relay)
        if why := await database.write(apply):
            return (
                f"the policy in {self._path} isn't the one in force: {why}. This relay judges and "
                "sends nothing until they agree. Run `outbox policy apply` to put the file in "
                "force, or copy `outbox policy show` into the file"
            )
        log.info("policy version %d is in force", await database.read(version_in_force))
        for warning in self._warnings:
            log.info("policy: %s", warning)
        return None

    async def agrees(self, database: Database) -> bool:
        """Whether the policy in force is the file's, as it was at the start or as it is now."""
        texts = [self._files_policy.text]
        with suppress(ConfigError):  # Somebody may be editing it.
            texts.append(inspect_policy(Config(self._path))[0])
        in_force = await database.read(stored_policy)
        return in_force is not None and in_force.text in texts

    async def run(self, database: Database) -> None:
        while await self._wake.wait():
            self._wake.clear()
            if problem := await self._judge(database, self._proposals.next_batch):
                self._proposals.blame(problem)
            if not self._revisit.is_done and await self._judge(database, self._revisit.next_batch):
                self._revisit.skip_batch()

    async def _judge(
        self, database: Database, batch: Callable[[sa.Connection], Judged]
    ) -> str | None:
        """Return what went wrong, if one of the batch's actions may be the cause."""
        try:
            self._follow_up(await database.write(batch))
        except Exception as error:
            await database.recover_from(error)
            self.offer()
            if is_overdue(error):
                return "that kept taking too long"
            if not (is_passing(error) or isinstance(error, ConfigError)):
                return f"that kept raising {type(error).__name__}"
        return None

    def _follow_up(self, judged: Judged) -> None:
        if not judged.is_complete:
            self.offer()
        for name in {one.row.destination for one in judged.changes if one.event == "approved"}:
            self._on_approved(name)
