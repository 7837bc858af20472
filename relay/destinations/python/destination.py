"""Calling the listed functions. A payload only chooses among them."""

import asyncio
import inspect
import pkgutil
from collections.abc import Iterable, Mapping, Sequence
from contextvars import copy_context
from functools import cached_property
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from outbox.errors import ConfigError, InvalidInput
from outbox.model.tool import INVALID_CALL, Tool
from outbox.payloads.encoding import as_dict
from outbox.payloads.tool_call import ToolCall
from outbox.plugins.destination import LiveAttempt
from outbox.plugins.function_tool import HELD, FunctionTool, Running, held_at, running
from outbox.plugins.outcomes import Outcome, Refused
from outbox.plugins.tool_destination import ToolDestination
from outbox.system.tracebacks import with_place_in
from outbox.system.user_calls import call
from outbox.text.environment import expand
from outbox.text.validation import suggestion
from relay.destinations.python.endings import Endings
from relay.destinations.python.resends import no_resends, wrap_clients


class _Listed(NamedTuple):
    function: FunctionTool
    tool: Tool


class PythonDestination(ToolDestination):
    reports_departure = True

    functions: tuple[Annotated[str, Field(pattern=r"^\w+(\.\w+)*:\w+(\.\w+)*$")], ...] = Field(
        min_length=1
    )
    # The operator's word that each of these makes one request, with its SDK's retries off.
    one_request: tuple[str, ...] = ()

    def receiver(self) -> tuple[str, ...]:
        return ()

    @cached_property
    def _listed(self) -> dict[str, _Listed]:
        wrap_clients()
        listed = _load(self.functions)
        for setting in ("one_request", "repeatable"):
            for name in getattr(self, setting):
                if name not in listed:
                    hint = suggestion(name, listed)
                    raise ConfigError(f"{setting}: no function has the name {name!r}; {hint}")
        for name, one in listed.items():
            if self.dedupe_window and not one.function.supplied:
                raise ConfigError(
                    f"dedupe_window: {name} takes no idempotency_key, so a repeat would be a "
                    "second effect; list it under another destination"
                )
        return listed

    def check_secrets(self) -> None:
        """Import the functions, so that a relay with a wrong list doesn't start."""
        try:
            _ = self._listed
        except ConfigError as problem:
            raise ValueError(str(problem)) from None

    async def list_tools(self) -> Sequence[Tool]:
        listed = await asyncio.to_thread(lambda: self._listed)
        return [one.tool for one in listed.values()]

    @classmethod
    def tools_for_tests(cls, table: Mapping[str, Any]) -> Sequence[Tool]:
        return [one.tool for one in _load(expand(table.get("functions", ()))).values()]

    async def send(self, payload: ToolCall, attempt: LiveAttempt) -> Outcome:
        listed = self._listed.get(payload.tool)
        if changed := self.unless_approved(listed.tool if listed else None, attempt):
            return changed
        assert listed
        try:
            # A model's validators are the user's code, and may be slow.
            named = await call(listed.function.read, as_dict(payload)["arguments"])
        except InvalidInput as problem:
            return Refused(INVALID_CALL, str(problem))
        except Exception as error:
            return Refused(INVALID_CALL, f"checking its arguments raised {type(error).__name__}")
        whole = Running(attempt.for_the_user(), attempt.lasting_key)
        work = listed.function.bound(named, whole.attempt)
        endings = Endings(
            listed.function.function,
            is_one_request=payload.tool in self.one_request,
            knows_keys=bool(self.dedupe_window),
        )
        attempt.depart()
        token = running.set(whole)
        try:
            with no_resends():
                return endings.of_return(await call(copy_context().run, work))
        except Exception as error:
            return endings.of_error(error)
        finally:
            running.reset(token)


def _load(paths: Iterable[str]) -> dict[str, _Listed]:
    listed: dict[str, _Listed] = {}
    for path in paths:
        try:
            found = pkgutil.resolve_name(path)
        except (Exception, SystemExit) as error:
            # Other errors' texts can quote a credential.
            why = (
                f": {error}"
                if isinstance(error, ImportError | AttributeError | ConfigError)
                else ""
            )
            what = with_place_in(path.partition(":")[0], type(error).__name__, error)
            raise ConfigError(f"functions: importing {path!r} failed with {what}{why}") from error
        try:
            beneath = None if inspect.isroutine(found) else held_at.get(path)
            function = getattr(found, HELD, None) or beneath or FunctionTool(found)
        except ConfigError as problem:
            raise ConfigError(f"functions: {path}: {problem}") from None
        if function.name in listed:
            raise ConfigError(
                f"functions: {path} is the second with the name {function.name!r}; "
                'hold it with its own name="...", and list the held function'
            )
        listed[function.name] = _Listed(function, function.definition(path))
    return listed
