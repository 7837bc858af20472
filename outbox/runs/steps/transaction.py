"""Writes to our database and proposals, which commit together with their entries."""

import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, Unpack

from outbox.errors import InvalidInput, NotAllowed
from outbox.model.action import Action
from outbox.payloads.base import Payload
from outbox.payloads.encoding import digest
from outbox.runs.checkpoints.checkpoint import Checkpoints
from outbox.runs.errors import RunChanged
from outbox.runs.journal import memory
from outbox.runs.journal.replay import Replay, check_name
from outbox.runs.journal.storage import Batch
from outbox.runs.model.entries import Entry
from outbox.runs.model.history import call_name
from outbox.runs.model.tools import Risk, declared, name_of
from outbox.runs.steps.calls import Call, Check
from outbox.runs.steps.send import SendOptions, SendStep
from outbox.store.proposals.operations import Operations
from outbox.store.queries.actions import get_actions


class RunTransaction:
    """Writes and actions that commit together. On a replay, each call returns its old result."""

    def __init__(
        self, replay: Replay, checkpoints: Checkpoints, operations: Operations, name: str
    ) -> None:
        self._replay, self._journal = replay, replay.journal
        self._checkpoints, self._operations = checkpoints, operations
        self._name = check_name(name)
        self._names, self._database = ExitStack(), ExitStack()
        self._in_call = threading.Lock()
        self._batch: Batch | None = None
        self._calls = 0
        self._is_single = self._is_recorded = self._is_open = self._has_checkpoint = False

    def do(
        self,
        tool: Callable[..., Any],
        /,
        *args: Any,
        returns: Any = None,
        check: Check | None = None,
        **kwargs: Any,
    ) -> Any:
        """Call an `@undoable` tool with this transaction's session."""
        with self._calling() as step:
            if not declared(tool).commits_with_its_entry:
                raise InvalidInput(
                    f"{name_of(tool)} isn't an @undoable write to this database, so no "
                    "transaction can hold it; call it with run.do"
                )
            call = Call(self._replay, step, declared(tool), tool, args, kwargs, returns, check)
            if known := self._recorded(call.entry) or self._adopted(call.entry):
                return call.result_in(known, self._batch)
            batch = self._begin(call.tool.risk)
            try:
                result = call.make(batch)
            except Exception as error:
                self._abandon(error)
                raise call.fail(error, self._name) from error
            batch.entries.append(call.entry)
            return result

    def send(self, payload: Payload, *, destination: str, **options: Unpack[SendOptions]) -> Action:
        """Propose an action. It takes the options of `enqueue`, and needs no key."""
        with self._calling() as step:
            send = SendStep(self._replay, self._operations, step, payload, destination, options)
            if recorded := self._recorded(send.entry):
                with self._journal.reading(self._batch) as connection:
                    return get_actions(connection, [recorded.action_id or ""])[0]
            return send.propose(self._begin("high"))

    def remember(self, key: str, value: Any) -> None:
        """Write a new version of a key in memory. None removes the key."""
        with self._calling() as step:
            entry = memory.entry_for(step, key, value)
            if not (self._recorded(entry) or self._adopted(entry)):
                memory.write(self._journal, self._begin("low"), entry)

    @contextmanager
    def _opened(self, *, single: bool = False) -> Iterator["RunTransaction"]:
        """Open the transaction. A `single` call is recorded under the transaction's own name."""
        end = Entry(type="committed", step=self._name, digest=digest("transaction"))
        with self._replay.busy_with("transaction"), self._names, self._database:
            self._names.enter_context(self._replay.naming(self._name))
            recorded = None if single else self._replay.recorded(end)
            self._is_single, self._is_recorded, self._is_open = single, bool(recorded), True
            try:
                yield self
                self._check_idle()  # A block that swallows a failure mustn't look committed.
            finally:
                self._is_open = False
            is_shorter = recorded and recorded.facts["calls"] != self._calls
            if is_shorter and self._journal.opening.allow_changes is not True:
                raise RunChanged(f"transaction {self._name!r} is recorded with more calls")
            if self._batch and not single:
                end.facts["calls"] = self._calls
                self._batch.entries.append(end)

    @contextmanager
    def _calling(self) -> Iterator[str]:
        """Name the next call. Any error rolls everything back, as the call may be half written."""
        self._check_idle()
        with self._in_call:
            try:
                self._calls += 1
                step = self._name if self._is_single else call_name(self._name, self._calls)
                if not self._is_single:
                    self._names.enter_context(self._replay.naming(step))
                yield step
            except BaseException as error:
                self._abandon(error)
                raise

    def _recorded(self, wanted: Entry) -> Entry | None:
        entry = self._replay.recorded(wanted)
        if self._is_recorded and not entry:
            raise RunChanged(f"transaction {self._name!r} is recorded with fewer calls")
        return entry

    def _adopted(self, wanted: Entry) -> Entry | None:
        if adoption := self._replay.adoption(wanted):
            self._begin("none").entries.append(adoption)
        return adoption

    def _begin(self, risk: Risk) -> Batch:
        if not self._batch:
            self._replay.admit(self._name)
            self._batch = self._database.enter_context(self._journal.writing())
            if not self._is_open:  # The block ended while this call waited for the database.
                self._check_idle()
        if not self._has_checkpoint and (taken := self._checkpoints.automatic(self._name, risk)):
            self._batch.entries[:0] = taken
            self._has_checkpoint = True
        return self._batch

    def _abandon(self, error: BaseException) -> None:
        self._is_open = False
        self._database.__exit__(type(error), error, error.__traceback__)

    def _check_idle(self) -> None:
        if not self._is_open:
            raise NotAllowed(f"transaction {self._name!r} has ended, or an error rolled it back")
        if self._in_call.locked():
            raise NotAllowed(f"transaction {self._name!r} takes one call at a time")
