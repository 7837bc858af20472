"""The options of `gated`, which are the same in every adapter."""

from collections.abc import Callable, Collection
from datetime import timedelta
from string import Formatter
from typing import Any, Required, TypedDict

from pydantic import StrictBool

from outbox.client.tenants import TenantOf
from outbox.errors import ConfigError
from outbox.text.durations import Duration
from outbox.text.validation import Model, Name, suggestion


class ToolOptions(TypedDict, total=False):
    destination: Required[str]
    # The business key, with the tool's arguments in braces: "refund:{order_id}".
    key: str | None
    # Let another payload reopen the key's stopped action. The function must set, and never add.
    reopen: bool
    # Pause the framework's run until every action has an outcome.
    pause: bool
    # How long to wait for an outcome first. It ends early when an action needs a person.
    wait: timedelta | float | str
    # Takes the framework's context, and returns the id of the conversation.
    conversation: Callable[[Any], object] | None
    # Takes the framework's context, and returns the tenant that the call is confined to.
    tenant: TenantOf | None


class CheckedOptions(Model):
    destination: Name
    key: Name | None = None
    reopen: StrictBool = False
    pause: StrictBool = False
    wait: Duration = timedelta(0)
    conversation: Callable[[Any], object] | None = None
    tenant: TenantOf | None = None

    def check_key(self, tool: str, arguments: Collection[str]) -> None:
        if self.reopen and not self.key:
            raise ConfigError(f"{tool}.reopen: it needs a business key, so pass key=")
        try:
            fields = [field for _, field, _, _ in Formatter().parse(self.key or "")]
        except ValueError as problem:
            raise ConfigError(f"{tool}.key: {problem}") from None
        for field in fields:
            name = field and field.partition(".")[0].partition("[")[0]
            if name is not None and name not in arguments:
                hint = suggestion(name, arguments)
                raise ConfigError(f"{tool}.key: the tool has no argument {name!r}; {hint}")
