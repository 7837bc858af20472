"""The policy in a relay's own file, which it puts in force as it starts."""

import logging
from contextlib import suppress
from functools import partial

from gate.policy import versions
from gate.policy.evaluation import Policy
from gate.policy.lint.checks import Mistake, refuse_errors
from gate.policy.tools import known_tools, tool_destinations
from outbox.config.loader import Config
from outbox.errors import ConfigError
from outbox.model.actor import Actor
from relay.database import Database

log = logging.getLogger("relay")


class PolicyFile:
    def __init__(self, config: Config) -> None:
        text, self._warnings = versions.inspect_policy(config)
        refuse_errors(self._warnings)
        self._policy = Policy(text)
        self._config = config
        self._path = config.path.absolute()

    async def apply(self, database: Database, relay: Actor) -> str | None:
        """Put the file's policy in force. Return what to tell the operator if that is refused."""
        if tool_destinations(self._config) and (mistake := await self._check_tools(database)):
            return (
                f"the policy in {self._path} doesn't fit the tools: {mistake}. This relay judges "
                "and sends nothing until you correct it and run `outbox policy apply`. If the "
                "tool is new, start a relay without that rule first, so that it lists the tool"
            )
        apply = partial(versions.put_in_force_at_start, policy=self._policy, relay=relay)
        if why := await database.write(apply):
            return (
                f"the policy in {self._path} isn't the one in force: {why}. This relay judges and "
                "sends nothing until they agree. Run `outbox policy apply` to put the file in "
                "force, or copy `outbox policy show` into the file"
            )
        log.info("policy version %d is in force", await database.read(versions.version_in_force))
        for warning in self._warnings:
            log.info("policy: %s", warning)
        return None

    async def _check_tools(self, database: Database) -> Mistake | None:
        """Find an error in a new policy. Under the one in force, a lost tool must stop nothing."""
        tools = await database.read(partial(known_tools, self._config))
        _, self._warnings = versions.inspect_policy(self._config, tools=tools)
        in_force = await database.read(versions.stored_policy)
        if in_force and in_force.text == self._policy.text:
            return None
        return next((one for one in self._warnings if one.level == "error"), None)

    async def agrees(self, database: Database) -> bool:
        """Whether the policy in force is the file's, as it was at the start or as it is now."""
        texts = [self._policy.text]
        with suppress(ConfigError):  # Somebody may be editing it.
            texts.append(versions.inspect_policy(Config(self._path))[0])
        in_force = await database.read(versions.stored_policy)
        return in_force is not None and in_force.text in texts
