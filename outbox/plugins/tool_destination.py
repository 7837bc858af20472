"""What a destination that carries tool calls must provide."""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar

from outbox.errors import OutboxError
from outbox.model.tool import TOOL_CHANGED, Tool
from outbox.payloads.base import Payload
from outbox.payloads.tool_call import ToolCall
from outbox.plugins.destination import Destination, LiveAttempt
from outbox.plugins.outcomes import TryLater

# By fingerprint, since a tenant's destination is built afresh now and then.
change_listeners: defaultdict[str, set[Callable[[], object]]] = defaultdict(set)


class ToolsUnavailable(OutboxError):
    """Why the tools can't be listed. Agents and reviewers see these words."""


class ToolDestination(Destination):
    """Keep the tools out of `receiver()`, or a change to one would send back every action."""

    payloads: ClassVar[tuple[type[Payload], ...]] = (ToolCall,)

    # The tools for which the same call twice in a row is no sign of a duplicate.
    repeatable: tuple[str, ...] = ()

    @abstractmethod
    async def list_tools(self) -> Sequence[Tool]:
        """Only a relay asks, within `timeout`. Raise `ToolsUnavailable` to say what is wrong."""

    def tools_changed(self) -> None:
        """Have the relay list the tools again, from any thread."""
        for listener in tuple(change_listeners.get(self.fingerprint, ())):
            listener()

    def unless_approved(self, live: Tool | None, attempt: LiveAttempt) -> TryLater | None:
        """Ask just before departing. Return what to report if the tool isn't the one approved."""
        if live and live.digest == attempt.tool_digest:
            return None
        self.tools_changed()
        return TryLater(TOOL_CHANGED, "the tool's definition isn't the one that was approved")

    @classmethod
    def tools_for_tests(cls, table: Mapping[str, Any]) -> Sequence[Tool] | None:
        """The tools, if the test kit can know them from this table and reach nobody."""
        return None

    @property
    def fixed_tools(self) -> Sequence[Tool] | None:
        """The tools of a stand-in, for which triage waits for no relay."""
        return None
