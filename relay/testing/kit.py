"""What the `gated_outbox` fixture gives a test."""

import asyncio
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from datetime import timedelta
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Any, Self

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncEngine

from gate import Gate
from gate.policy.versions import policy_from
from gate.review.decider import Decider
from outbox.client import held
from outbox.client.async_client import AsyncOutbox
from outbox.client.database import Client
from outbox.client.sync_client import Outbox
from outbox.config.loader import Config
from outbox.errors import InvalidInput, NotFound, WaitTimeout
from outbox.model.action import Action, wait_reason
from outbox.model.proposal import action_id
from outbox.model.states import STATES
from outbox.payloads.base import Payload
from outbox.store.connections import host
from outbox.store.connections.async_engine import open_async_engine
from outbox.store.connections.engines import open_engine, reading, writing
from outbox.store.queries.waits import NO_RELAY
from outbox.store.schema.tables import actions as table
from outbox.store.sql.home import with_schema
from outbox.system.user_calls import start_thread
from outbox.text.durations import parse_duration
from outbox.text.escape import visible
from relay.monitoring.backlog import hook_backlogs
from relay.relay import Relay
from relay.testing.config import KitConfig, cut_off, writing_only_to
from relay.testing.database import KIT, Given, abandon_claim, borrowed, pass_time, url_of
from relay.testing.receiver import Receiver, take_back

Named = Action | str  # or an id, or a key

_REVIEWER = "test reviewer"


class Kit:
    """An outbox for one test. Its methods need no event loop, and don't mind a running one."""

    def __init__(
        self,
        folder: Path,
        *,
        database: Given | None = None,
        config: Path | None = None,
        schema: str | None = None,
    ) -> None:
        self.receiver = Receiver()
        self.timeout: float = 30  # seconds, for each drain
        self._reviewers = (f"{_REVIEWER} {number}" for number in count(1))
        with ExitStack() as opened:
            if database is None:
                database = opened.enter_context(host.current.test_database(folder))
            self._given = database
            self.url = url_of(database, folder)
            if schema is None and config and self.url.get_backend_name() == "postgresql":
                schema = Config(config).schema
            self.schema = schema
            ours = with_schema(self.url, schema)
            opened.enter_context(cut_off(folder, ours))
            self._config = KitConfig(config, ours, self.receiver, self._abandon)
            self.gate = opened.enter_context(Gate(self._config))
            policy = policy_from(self._config, self._config.destinations.tools)
            opened.enter_context(borrowed(self.gate.engine, database, policy))
            opened.enter_context(writing_only_to(self.gate.engine))
            self._decider = Decider(self._config, self.gate.engine)
            opened.callback(self._decider.close)
            if isinstance(database, sa.Engine):
                self.engine = database
            else:
                self.engine = host.current.prepare(open_engine(self.url))
                opened.callback(self.engine.dispose)
            self.box = Outbox(
                self.engine, schema=schema, max_payload_bytes=self._config.max_payload_bytes
            )
            held.stand_ins.append(self._in_place_of)
            opened.callback(held.stand_ins.remove, self._in_place_of)
            self._opened = opened.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._opened.close()

    @cached_property
    def async_box(self) -> AsyncOutbox:
        engine = self._given
        if not isinstance(engine, AsyncEngine):
            # With no pool, nothing is left to close once the test's event loop is gone.
            engine = open_async_engine(self.url, poolclass=sa.NullPool)
        return AsyncOutbox(
            engine, schema=self.schema, max_payload_bytes=self._config.max_payload_bytes
        )

    def get(self, action: Named) -> Action:
        """The action as it is now."""
        name = action_id(action)
        query = sa.select(table.c.id).where((table.c.id == name) | (table.c.key == name))
        with reading(self.gate.engine) as connection:
            ids = connection.scalars(query).all()
        if not ids:
            raise NotFound(f"no committed action has the id or key {name!r}\n{self.describe()}")
        if len(ids) > 1:
            raise InvalidInput(f"several tenants have the key {name!r}; name the action by its id")
        return self.gate.show(ids[0]).action

    def pending(self) -> list[Action]:
        """Have the policy judge what is new. Return what waits for review, the oldest first."""
        self._admit_destinations()
        self._decider.judge([action.id for action in self.gate.queue(state="proposed")])
        return self.gate.queue(state="pending")

    def approve(self, *actions: Named, by: str | None = None) -> list[Action]:
        """Approve these, or all that wait, with as many reviewers as the policy asks for.

        With `by`, cast that one person's vote instead.
        """
        return [
            self.gate.approve(action, by=by) if by else self._approve_fully(action)
            for action in self._chosen(actions)
        ]

    def reject(
        self, *actions: Named, reason: str = "rejected by the test", by: str = _REVIEWER
    ) -> list[Action]:
        """Reject these, or all that wait."""
        return self.gate.reject_all(self._chosen(actions), by=by, reason=reason)

    def edit(
        self,
        action: Named,
        changes: Payload | Mapping[str, Any],
        *,
        reason: str | None = None,
        by: str = _REVIEWER,
    ) -> Action:
        """Replace the payload, or the fields that a mapping names. The policy judges it afresh."""
        return self.gate.edit(self._chosen([action])[0], changes, by=by, reason=reason)

    def reverse(self, action: Named, *, reason: str | None = None) -> Action:
        """Have the provider give a sent action back, as when a refund fails late."""
        reversed = self.gate.mark_reversed(self.get(action), by=KIT.name, reason=reason)
        take_back(self.receiver, reversed.id)
        return reversed

    def drain(self) -> list[Payload]:
        """Run the relay until nothing is due. Return all that has taken effect in this test."""
        self._admit_destinations()
        while True:
            # On a thread, since this one may be running an async test's event loop.
            if not start_thread(asyncio.run, self._run_relay()).result():
                raise WaitTimeout(
                    f"the relay wasn't done in {self.timeout:g}s; has the test left a transaction "
                    f"open, or does a hook keep proposing?\n{self.describe()}"
                )
            if not self._admit_destinations():  # A hook may have proposed to a new one.
                return [request.payload for request in self.receiver.effects]

    def advance(self, duration: timedelta | float | str) -> None:
        """Let time pass: for undo windows, `not_before`, expiry and running totals."""
        with writing(self.gate.engine) as connection:
            pass_time(connection, parse_duration(duration))

    def describe(self) -> str:
        """A line for each action, with how often it took effect, and for each failing hook."""
        effects = [request.action_id for request in self.receiver.effects]
        lines = [
            f"{action.key} to {action.destination}: {action.state}, "
            f"effects: {effects.count(action.id)}{_why(action)}"
            for action in self.gate.queue(state=STATES)
        ]
        with reading(self.gate.engine) as connection:
            failing = [(hook.name, hook.oldest_failure) for hook in hook_backlogs(connection)]
        lines += [f"Hook {name} is failing: {first.error}" for name, first in failing if first]
        return "\n".join(map(visible, lines)) or "No action is committed."

    def _in_place_of(self, box: Client) -> Client:
        return self.async_box if isinstance(box, AsyncOutbox) else self.box

    def _chosen(self, which: Sequence[Named]) -> list[Action]:
        waiting = self.pending()
        return [self.get(action) for action in which] if which else waiting

    def _approve_fully(self, action: Action) -> Action:
        while True:
            name = next(self._reviewers)
            roles = list(action.review.roles) if action.review else []
            self.gate.add_reviewer(name, roles=roles, by=KIT.name)
            if (action := self.gate.approve(action, by=name)).state != "pending":
                return action

    def _admit_destinations(self) -> bool:
        with reading(self.gate.engine) as connection:
            names = connection.scalars(sa.select(table.c.destination).distinct())
            return self._config.destinations.admit(names)

    async def _run_relay(self) -> bool:
        """Drain the relay, and say whether it finished in time."""
        try:
            await asyncio.wait_for(Relay(self._config).run(drain=True), self.timeout)
        except TimeoutError:
            return False
        return True

    def _abandon(self, action: str) -> None:
        with writing(self.gate.engine) as connection:
            abandon_claim(connection, action, self._config.destinations)


def _why(action: Action) -> str:
    if wait := wait_reason(action):
        # A relay runs only during a drain, so its absence is no news.
        trouble = "" if wait.relay_trouble.endswith(NO_RELAY) else wait.relay_trouble
        return f"; waiting for {wait.awaited}{wait.detail}{trouble}"
    why = (action.result and action.result.error) or (action.decision and action.decision.reason)
    return f"; {why}" if why and action.state != "delivered" else ""
