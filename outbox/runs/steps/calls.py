"""One call of a tool, and the entry that records it."""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from outbox.errors import InvalidInput
from outbox.payloads.encoding import digest
from outbox.runs.errors import PermanentError, StepFailed
from outbox.runs.journal.replay import Replay, describe
from outbox.runs.journal.storage import Batch
from outbox.runs.model.entries import Entry, Facts
from outbox.runs.model.invoke import invoke, invoke_with_session, is_async
from outbox.runs.model.tools import Tool, Undo, name_of
from outbox.runs.model.values import arguments_text, result_codec
from outbox.runs.steps.own_actions import watching_step

Check = Callable[[Any], object]


class Call:
    def __init__(
        self,
        replay: Replay,
        step: str,
        tool: Tool,
        function: Callable[..., Any],
        args: tuple[Any, ...],
        kwargs: dict[str, Any],
        returns: Any,
        check: Check | None,
    ) -> None:
        self._replay, self._engine = replay, replay.journal.engine
        self.step, self.tool, self._function = step, tool, function
        self._check = check
        if not callable(function):
            raise InvalidInput(f"step {step!r}: pass the function itself, and then its arguments")
        if not (check is None or callable(check)):
            raise InvalidInput("check: takes a function; bind a tool's own with functools.partial")
        if not self._engine.dialect.is_async and is_async(function):
            raise InvalidInput(f"step {step!r}: an async function needs a run of an AsyncOutbox")
        self._codec = result_codec(function, returns)
        self._args, self._kwargs = args, kwargs
        name = name_of(function)
        inputs = arguments_text({"args": args, "kwargs": kwargs}, f"the arguments of step {step!r}")
        self.entry = Entry(type="done", step=step, tier=int(tool.tier), tool=name, inputs=inputs)
        self.entry.digest = digest(name, inputs)

    def intent(self) -> Entry:
        way_back = self.tool.elsewhere and Undo(self.tool.elsewhere, *self._args, **self._kwargs)
        undo = way_back._text if way_back else None
        facts: Facts = {} if self.tool.is_declared else {"undeclared": True}
        return replace(self.entry, type="began", undo=undo, facts=facts)

    def make(self, batch: Batch | None = None) -> Any:
        """Run the function, fill in the entry, and return the result as a replay will."""
        with watching_step(self._replay.journal, self.step, batch):
            return self._make(batch)

    def _make(self, batch: Batch | None) -> Any:
        began, args, kwargs = time.monotonic(), self._args, self._kwargs
        try:
            if batch:
                result = invoke_with_session(batch.connection, self._function, *args, **kwargs)
            else:
                result = invoke(self._engine, self._function, *args, **kwargs)
        finally:
            self.entry.seconds = time.monotonic() - began
        if batch and isinstance(result, Undo):
            self.entry.undo, result = result._text, result._result
        verdict = self._check and invoke(self._engine, self._check, result)
        if verdict is not None and not verdict:
            raise PermanentError("a result that didn't pass its check")
        self.entry.output = self._codec.dump(result, f"the result of step {self.step!r}")
        return self._codec.load(self.entry.output, self.step)

    def result_in(self, recorded: Entry, batch: Batch | None = None) -> Any:
        return self._codec.load(self._replay.journal.text(recorded.output, batch), self.step)

    def fail(self, error: Exception, step: str | None = None) -> StepFailed:
        """Record the failure, as that of `step` if this call is a part of one."""
        entry, words = replace(self.entry, step=step or self.step), describe(error, self._function)
        return self._replay.fail(entry, error, words, destructive=self.tool.risk == "high")
