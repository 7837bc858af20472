"""Destinations that lead to the recording receiver, in place of the configured ones."""

import asyncio
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import timedelta
from typing import Any, ClassVar, cast

from pydantic import InstanceOf

from gate.policy.tools import KnownTools
from outbox.config.loader import Config
from outbox.errors import ConfigError
from outbox.model.tool import Tool
from outbox.payloads.base import Payload
from outbox.plugins.destination import Destination, LiveAttempt
from outbox.plugins.destinations import Destinations
from outbox.plugins.outcomes import Outcome
from outbox.plugins.tool_destination import ToolDestination
from outbox.text.environment import expand, require_variables
from outbox.text.validation import validate
from relay.attempts.next_state import Released
from relay.testing.receiver import Receiver, Request, receive

_USUAL_WINDOW = timedelta(hours=24)


class _StandIn(Destination):
    payloads: ClassVar[tuple[type[Payload], ...]] = ()

    name: str
    kinds: list[str] | None  # None: any
    recorder: InstanceOf[Receiver]
    abandon: Callable[[str], None]

    def receiver(self) -> tuple[str, ...]:
        return (self.name,)

    def objection_to_kind(self, kind: str) -> str | None:
        if self.kinds is None or kind in self.kinds:
            return None
        return f"destination {self.name} carries {', '.join(self.kinds)}, not {kind}"

    async def send(self, payload: Any, attempt: LiveAttempt) -> Outcome:
        request = Request(
            destination=self.name,
            payload=payload,
            action_id=attempt.action_id,
            idempotency_key=attempt.idempotency_key,
            tenant=attempt.tenant,
        )
        if heard := receive(self.recorder, request, deduplicates=bool(self.dedupe_window)):
            return heard
        await asyncio.to_thread(self.abandon, attempt.action_id)
        # Once its claim is gone, this is the one ending of which a relay records nothing.
        return cast(Outcome, Released("crashed"))


class _ToolStandIn(_StandIn, ToolDestination):
    tools: tuple[Tool, ...]

    @property
    def fixed_tools(self) -> Sequence[Tool]:
        return self.tools

    async def list_tools(self) -> Sequence[Tool]:
        return self.tools


class StandIns(Destinations):
    """The destinations of `theirs` by name, or if it has none, whichever are admitted."""

    def __init__(self, theirs: Config, receiver: Receiver, abandon: Callable[[str], None]) -> None:
        """`abandon` leaves an action's claim as a dead relay would."""
        super().__init__({})
        self.kinds_carried = theirs.kinds_carried
        self._receiver = receiver
        self._abandon = abandon
        self._habits = {name: _habits(theirs, name) for name in theirs.destinations}

    @property
    def tools(self) -> KnownTools:
        return {name: habits["tools"] for name, habits in self._habits.items() if "tools" in habits}

    def admit(self, names: Iterable[str]) -> bool:
        """Add stand-ins for these names, and say whether any is new."""
        new = set() if self.kinds_carried else set(names) - self._habits.keys()
        self._habits = self._habits | {name: {} for name in sorted(new)}
        return bool(new)

    def __iter__(self) -> Iterator[str]:
        return iter(self._habits)

    def __len__(self) -> int:
        return len(self._habits)

    def __contains__(self, name: object) -> bool:
        return name in self._habits

    def __getitem__(self, name: str) -> Destination:
        settings = {
            "type": "stand-in",
            "concurrency": 1,  # So that the next fault meets the next action in line.
            "name": name,
            "kinds": self.kinds_carried.get(name),
            "recorder": self._receiver,
            "abandon": self._abandon,
            **self._habits[name],
        }
        usual = validate(
            self.type_of(name), settings, where=f"destinations.{name}", error=ConfigError
        )
        window, chosen = usual.dedupe_window, self._receiver.deduplicates
        if chosen is not None:
            window = (window or _USUAL_WINDOW) if chosen else None
        at_once = (timedelta(0),) * len(usual.retry)
        return usual.model_copy(update={"dedupe_window": window, "retry": at_once})

    def type_of(self, name: str) -> type[Destination]:
        return _ToolStandIn if "tools" in self._habits.get(name, ()) else _StandIn

    def check_ready_to_send(self) -> None:
        """Check nothing, since stand-ins need no secrets."""


def _habits(theirs: Config, name: str) -> dict[str, Any]:
    """The settings copied from a real destination. None says where, or as whom, to send."""
    table = theirs.settings.destinations[name]
    real = theirs.destinations.type_of(name)
    fields = real.model_fields
    habits = {key: table.get(key, fields[key].default) for key in ("dedupe_window", "retry")}
    for setting, value in habits.items():
        require_variables(value, f"destinations.{name}.{setting}")
    habits = expand(habits)
    if issubclass(real, ToolDestination) and (tools := real.tools_for_tests(table)) is not None:
        habits |= {"tools": tools, "repeatable": expand(table.get("repeatable", ()))}
    return cast(dict[str, Any], habits)
