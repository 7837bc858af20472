"""Held functions: a call proposes itself, and answers with how its action stands."""

import inspect
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from datetime import timedelta
from functools import partial
from string import Formatter
from typing import Any, cast
from weakref import WeakKeyDictionary

import sqlalchemy as sa
from sqlalchemy.util.concurrency import greenlet_spawn, in_greenlet

from outbox.client import answers
from outbox.client.async_transaction import within
from outbox.client.database import Client, Database
from outbox.client.holding import CallStatus, HoldOptions
from outbox.client.inner_calls import hold_if_reworded
from outbox.client.progress import progress_of
from outbox.client.tenants import for_tenant
from outbox.errors import (
    ConfigError,
    InvalidInput,
    KeyConflict,
    KeyOfAnotherAgent,
    NotFound,
    UnsafeTransaction,
    WaitTimeout,
)
from outbox.model.action import Action
from outbox.model.tool import INVALID_CALL
from outbox.payloads.tool_call import ToolCall
from outbox.plugins.function_tool import HELD, FunctionTool, held_at, running
from outbox.runs.model.invoke import pause
from outbox.runs.model.tools import read_only
from outbox.store.connections import host
from outbox.store.connections.caller_transaction import connection_of
from outbox.store.connections.joining import joined_on
from outbox.store.proposals.keyless import propose_call
from outbox.store.proposals.operations import Operations, Wait
from outbox.store.sql.home import choosing
from outbox.text.durations import Duration, PositiveDuration
from outbox.text.validation import FreeText, Model, Name, suggestion, validate

_TEMPLATES = ("key", "reason", "case", "on_behalf_of", "ordering_key")

_names: WeakKeyDictionary[Client, dict[tuple[str, str], object]] = WeakKeyDictionary()
# A function is held on import, long before a test has a database. The test kit puts its own here.
stand_ins: list[Callable[[Client], Client]] = []


class _Options(Model):
    destination: Name
    key: Name | None = None
    name: Name | None = None
    tenant: Name | Callable[[], object] | None = None
    reason: FreeText | None = None
    about: tuple[Name, ...] = ()
    case: Name | None = None
    on_behalf_of: Name | None = None
    labels: dict[Name, Name] | None = None
    ordering_key: Name | None = None
    expires_in: PositiveDuration | None = None
    wait: Duration = timedelta(0)

    def templates(self) -> list[str]:
        texts = [getattr(self, name) for name in (*_TEMPLATES, "tenant")]
        texts += [*self.about, *(self.labels or {}).values()]
        return [text for text in texts if isinstance(text, str)]


def hold(box: Client, function: Callable[..., Any] | None, given: HoldOptions) -> Any:
    if function is None:
        return partial(hold, box, given=given)
    options = validate(_Options, given, where="hold", error=ConfigError)
    earlier: FunctionTool | None = getattr(function, HELD, None)
    if earlier:
        tool = FunctionTool(earlier.function, options.name or earlier.name)
    else:
        tool = FunctionTool(function, options.name)
    _check_templates(tool, options)
    _take_name(box, options.destination, tool)

    def call(*args: object, **kwargs: object) -> object:
        return _Call(box, tool, options, args, kwargs).answer()

    async def call_async(*args: object, **kwargs: object) -> object:
        return await _Call(box, tool, options, args, kwargs).answer_async()

    # No `__wrapped__`, through which a framework could reach the function itself.
    held: Any = call_async if tool.is_async or Database(box).is_async else call
    held.__name__ = held.__qualname__ = tool.name
    held.__module__ = getattr(tool.function, "__module__", __name__)
    held.__doc__, held.__signature__ = tool.doc, tool.signature
    types = {name: one.annotation for name, one in tool.signature.parameters.items()}
    held.__annotations__ = types | {"return": str}
    setattr(held, HELD, tool)
    if inspect.isfunction(tool.function):
        held_at[_path(tool.function)] = tool
    return read_only(held)  # As a run's step, all that it leaves is its action, which is recorded.


def _path(function: Callable[..., Any]) -> str:
    return f"{function.__module__}:{function.__qualname__}"


def _take_name(box: Client, destination: str, tool: FunctionTool) -> None:
    """The relay goes by the name alone, so it would call the one function for the other."""
    function = tool.function
    is_importable = inspect.isfunction(function) and "<" not in function.__qualname__
    identity = _path(function) if is_importable else function  # A module can be reloaded.
    if _names.setdefault(box, {}).setdefault((destination, tool.name), identity) != identity:
        raise ConfigError(
            f"another function is held as {tool.name!r} for {destination!r}; "
            'give this one its own name="..."'
        )


def _fields(template: str) -> Iterator[str]:
    return (field for _, field, _, _ in Formatter().parse(template) if field is not None)


def _check_templates(tool: FunctionTool, options: _Options) -> None:
    names = list(tool.signature.parameters)
    for template in options.templates():
        try:
            wanted = [field.partition(".")[0].partition("[")[0] for field in _fields(template)]
        except ValueError as problem:
            raise ConfigError(f"{tool.name}: in {template!r}, {problem}") from None
        for name in wanted:
            if name not in names and not (tool.takes_any_name and name.isidentifier()):
                hint = suggestion(name, names)
                raise ConfigError(f"{tool.name} has no argument {name!r} for {template!r}; {hint}")


def _database(box: Client) -> Database:
    database = Database(box)
    if stand_ins:
        ours, database = database.operations, Database(stand_ins[-1](box))
        database.operations = ours.model_copy(update={"home": database.operations.home})
    return database


class _Call:
    def __init__(
        self,
        box: Client,
        tool: FunctionTool,
        options: _Options,
        args: tuple[object, ...],
        kwargs: Mapping[str, object],
    ) -> None:
        self._database, self._options = _database(box), options
        self._outer = outer = running.get()
        if outer:  # It may hand on its own key, but this call gets another.
            kwargs = {name: kwargs[name] for name in kwargs if name not in tool.supplied}
        arguments = tool.written(tool.named(args, kwargs))
        self._payload = validate(ToolCall, {"tool": tool.name, "arguments": arguments})
        self._values = tool.read(arguments)  # So that 7 and "7" make one key.
        self._given = arguments.keys()
        self._operations = self._for_tenant(self._database.operations)
        self._terms: dict[str, object] = {
            **{name: self._fill(text) for name in _TEMPLATES if (text := getattr(options, name))},
            "about": [self._fill(text) for text in options.about],
            "labels": {name: self._fill(text) for name, text in (options.labels or {}).items()},
            "expires_in": options.expires_in,
        }
        if outer and not options.key:
            self._terms["key"] = key = outer.key_for(options.destination, self._payload)
            # Another outer call may have made it. A second in the same one is meant.
            self._terms["hold_repeats"] = key.endswith(":1")
        self._joined = joined_on(self._database.engine)

    def _for_tenant(self, operations: Operations) -> Operations:
        tenant, name = self._options.tenant, self._payload.tool
        if self._outer and (theirs := self._outer.attempt.tenant):
            operations = for_tenant(operations, str, theirs, name)
            if callable(tenant):  # It would look for a request, and the relay has none.
                return operations
        if callable(tenant):
            return for_tenant(operations, lambda _: cast(str, tenant()), None, name)
        if tenant is None:
            return operations
        return for_tenant(operations, str, self._fill(tenant), name)

    def _fill(self, template: str) -> str:
        values = {name: self._values[name] for name in self._given}
        for field in _fields(template):
            with suppress(LookupError, AttributeError, TypeError):
                value = Formatter().get_field(field, (), values)[0]
                # Or all the calls without it would share one key, or one tenant.
                if value is not None or template not in (self._options.key, self._options.tenant):
                    continue
            raise InvalidInput(f"{field}: required, for {template!r}")
        return template.format_map(values)

    def answer(self) -> CallStatus:
        if joined := self._joined:
            if joined.engine.dialect.is_async and not in_greenlet():
                raise UnsafeTransaction(
                    f"{self._payload.tool} can't join an async transaction; "
                    "hold it with an AsyncOutbox, and await it"
                )
            with joined.threads:
                return self._within(joined.for_call_of(self._payload.tool))
        if ambient := host.current.transaction(self._database.engine):
            return self._within(ambient)
        return self._alone()

    async def answer_async(self) -> CallStatus:
        joined = self._joined
        if joined and joined.engine.dialect.is_async:
            async with joined.tasks:
                transaction = joined.for_call_of(self._payload.tool)
                if joined.is_lent:
                    return await greenlet_spawn(self._within, transaction)
                return await within(transaction, self._within)
        if joined or host.current.transaction(self._database.engine):
            return self.answer()  # A connection may be bound to its thread.
        return await self._database.awaited(self._alone)

    def _within(self, transaction: Any) -> CallStatus:
        """It raises `KeyConflict`, so that the caller's write doesn't commit with no action."""
        connection = connection_of(transaction)
        with choosing(connection, self._operations.home):
            return self._status(connection, *self._propose(connection))

    def _alone(self) -> CallStatus:
        engine = self._database.engine
        try:
            id, is_repeat = self._database.commit(self._propose)
        except KeyOfAnotherAgent:
            raise
        except KeyConflict as conflict:
            with engine.connect() as connection:
                earlier = self._operations.get(connection, conflict.action_id)
                if earlier.agent != self._operations.agent:
                    raise
                text = answers.report(connection, [earlier.id], answers.KEY_TAKEN).text
            status = CallStatus(text)
            status.action, status.effect = earlier, "never"
            return status
        pace = Wait(self._options.wait, "final")
        while True:
            with engine.connect() as connection:
                status = self._status(connection, id, is_repeat)
            try:
                seconds = pace.pause_after(status.action)
            except WaitTimeout:
                return status
            if seconds is None or status.action.state == "pending":
                return status
            pause(engine, seconds)

    def _propose(self, connection: sa.Connection) -> tuple[str, bool]:
        """Return the action's id, and whether it was there before."""
        self._speak_for_outer(connection)
        operations, call, destination = self._operations, self._payload, self._options.destination
        if "key" not in self._terms:
            action = propose_call(connection, operations, call, destination, self._terms)
            return action.id, not action.created
        submission = operations.check({"payload": call, "destination": destination, **self._terms})
        if self._outer and not self._options.key:
            hold_if_reworded(connection, operations, self._outer, submission)
        try:
            [action] = operations.enqueue(connection, [submission])
        except KeyOfAnotherAgent:
            raise
        except KeyConflict as conflict:
            earlier = operations.get_within(connection, conflict.action_id)
            if (earlier.agent, earlier.destination) != (operations.agent, destination):
                raise
            if earlier.payload == call:  # as a reviewer has edited it
                return earlier.id, True
            if not self._may_revise(earlier):
                raise
            terms = {name: self._terms.get(name) for name in ("reason", "expires_in")}
            key = submission.proposal.key
            return operations.reopen(connection, key, None, {"payload": call, **terms}).id, False
        return action.id, not action.created

    def _speak_for_outer(self, connection: sa.Connection) -> None:
        """Rules must see who really asked, or an agent could borrow the name of this client."""
        if not self._outer:
            return
        with suppress(NotFound):  # This client may be another outbox's.
            outer = self._operations.get_within(connection, self._outer.attempt.action_id)
            self._operations = self._operations.model_copy(update={"agent": outer.agent})
            self._terms = {"case": outer.case, "on_behalf_of": outer.on_behalf_of} | self._terms

    def _may_revise(self, action: Action) -> bool:
        """Whether the key's action is this function's, and was sent back to be put right."""
        is_invalid = (
            action.state == "cancelled"
            and action.result is not None
            and (action.result.error == INVALID_CALL)
        )
        is_ours = getattr(action.payload, "tool", None) == self._payload.tool
        return is_ours and (action.changes_requested or is_invalid)

    def _status(self, connection: sa.Connection, id: str, is_repeat: bool) -> CallStatus:
        found = progress_of(connection, id, joined=is_repeat)
        is_stuck = found.action.changes_requested and not self._options.key
        status = CallStatus(f"{found.text} {answers.CANT_REVISE}" if is_stuck else found.text)
        status.action, status.effect = found.action, found.effect
        return status
