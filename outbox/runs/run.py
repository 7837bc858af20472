"""A run, as the agent's code uses it."""

import inspect
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, ExitStack
from datetime import timedelta
from functools import partial
from typing import Any, Optional, Self, Unpack

import sqlalchemy as sa

from outbox.errors import InvalidInput, NotAllowed
from outbox.model.action import Action
from outbox.model.actor import Actor
from outbox.model.proposal import action_id
from outbox.payloads.base import Payload
from outbox.runs.checkpoints.checkpoint import CHECKPOINT, Checkpoints
from outbox.runs.errors import Parked, RolledBack
from outbox.runs.journal import memory
from outbox.runs.journal.briefing import briefing
from outbox.runs.journal.dry_run import DryRun, Simulation
from outbox.runs.journal.replay import Replay, check_name
from outbox.runs.journal.storage import Journal
from outbox.runs.model.advice import Adviser, CheckpointNote, RecoveryPlan, ask
from outbox.runs.model.entries import Entry, RunState, Tier
from outbox.runs.model.invoke import invoke
from outbox.runs.model.options import Opening
from outbox.runs.model.report import RollbackReport
from outbox.runs.model.tools import NO_EFFECT, declared, name_of
from outbox.runs.rollback import recovery, rewind
from outbox.runs.rollback.rewind import RestoredRun
from outbox.runs.rollback.saga import Saga
from outbox.runs.steps import waits
from outbox.runs.steps.calls import Call, Check
from outbox.runs.steps.effects import take_step
from outbox.runs.steps.send import SendOptions
from outbox.runs.steps.transaction import RunTransaction
from outbox.runs.views.readiness import REFUSED
from outbox.store.proposals.operations import Operations
from outbox.text.durations import Duration
from outbox.text.validation import Model, check_reason, validate

UNCHANGED: Any = object()


class _WaitOptions(Model):
    park_after: Duration


class Run:
    """An agent's task, with each step recorded so that opening its id again replays it.

    Get one from `Outbox.run`, and open it with `with`.
    """

    def __init__(
        self, engine: sa.Engine, operations: Operations, opening: Opening, by: Actor | None = None
    ) -> None:
        """Pass `by` for a person, who can recover the run or roll it back, but not finish it."""
        self.id = opening.id
        self.dry_run: DryRun | None = None  # once a dry run's block has ended
        self._operations = operations
        self._journal = Journal(engine, by or Actor(type="agent", name=operations.agent), opening)
        self._is_agent = self._journal.actor.type == "agent"
        self._replay = Replay(self._journal)
        self._checkpoints = Checkpoints(self._journal)
        self._saga = Saga(self._replay, self._checkpoints, operations)
        self._simulation: Simulation | None = None
        self._closing = ExitStack()

    def __enter__(self) -> Self:
        if self._journal.ref:
            raise NotAllowed("this Run has been opened; ask the Outbox for another")
        with ExitStack() as closing:
            if self._journal.opening.dry_run:
                self._simulation = Simulation(self._journal)
                closing.callback(self._simulation.close)
            closing.callback(self._close)
            self._journal.open()
            if self._journal.history.length:
                self._checkpoints.files.resume()
            else:
                facts = self._checkpoints.files.snapshot("start")
                self._journal.append(Entry(type="started", state="running", facts=facts))
            self._replay.is_open = True
            if self.state == "rolling_back" and self._is_agent:
                self._saga.roll_back()
            self._closing = closing.pop_all()
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        is_parking = isinstance(error, Parked) or (
            isinstance(error, BaseExceptionGroup) and error.split(Parked)[1] is None
        )
        has_ended_well = error is None or is_parking
        with self._closing:
            if has_ended_well or isinstance(error, Exception):
                # Steps that are still under way get to record their results.
                with self._replay.lock.take(alone=True):
                    self._replay.is_open = False
                    if has_ended_well:
                        self._record_end()
                if self._simulation:
                    self.dry_run = self._simulation.outcome()
        return is_parking

    @property
    def state(self) -> RunState:
        return self._journal.history.state

    @property
    def context(self) -> Any:
        """What checkpoints save, as plain JSON or a `context_type`: usually the conversation."""
        return self._checkpoints.context

    @context.setter
    def context(self, context: Any) -> None:
        self._checkpoints.context = context

    def step(
        self,
        name: str,
        function: Callable[..., Any],
        /,
        *args: Any,
        returns: Any = None,
        check: Check | None = None,
        **kwargs: Any,
    ) -> Any:
        """Call a function that leaves nothing to undo, such as a model, unless that is recorded.

        `returns=` gives the result's type, if no annotation does. `check=` takes the result, and
        fails the step by raising or by returning False. Other arguments are the function's.
        """
        if declared(function, NO_EFFECT) != NO_EFFECT:
            raise InvalidInput(f"{name_of(function)} declares an effect, so call it with run.do")
        call = Call(
            self._replay, check_name(name), NO_EFFECT, function, args, kwargs, returns, check
        )
        return take_step(self._replay, self._checkpoints, call)

    def do(
        self,
        name: str,
        tool: Callable[..., Any],
        /,
        *args: Any,
        returns: Any = None,
        check: Check | None = None,
        **kwargs: Any,
    ) -> Any:
        """Call a tool, as `step` calls a function. One that declares no tier counts as external."""
        if declared(tool).commits_with_its_entry:
            with self._transaction(name, single=True) as transaction:
                return transaction.do(tool, *args, returns=returns, check=check, **kwargs)
        call = Call(
            self._replay, check_name(name), declared(tool), tool, args, kwargs, returns, check
        )
        # Calls look alike in the journal if a closure, a partial or an object holds what differs.
        is_plain = inspect.isfunction(tool) and name_of(tool).isidentifier()
        can_adopt = call.tool.tier != Tier.EXTERNAL or (is_plain and bool(args or kwargs))
        return take_step(self._replay, self._checkpoints, call, can_adopt=can_adopt)

    def send(
        self, name: str, payload: Payload, *, destination: str, **options: Unpack[SendOptions]
    ) -> Action:
        """Propose an action in a transaction of its own."""
        with self._transaction(name, single=True) as transaction:
            return transaction.send(payload, destination=destination, **options)

    def transaction(self, name: str) -> AbstractContextManager[RunTransaction]:
        """Commit several writes and actions together, or none."""
        return self._transaction(name)

    def remember(self, name: str, key: str, value: Any) -> None:
        """Write to memory, in a transaction of its own."""
        with self._transaction(name, single=True) as transaction:
            transaction.remember(key, value)

    def recall(self, name: str, key: str, *, returns: Any = Any) -> Any:
        """Read from memory. It is a step, so that a replay reads the same."""

        def recall(key: str) -> Any:
            with self._journal.reading() as connection:
                return memory.read(connection, self._journal.opening.tenant, key, shape=returns)

        return self.step(name, recall, key, returns=Optional[returns])  # noqa: UP045

    def wait(
        self,
        action: Action | str,
        *,
        park_after: timedelta | float | str = 10,
        revise: bool = False,
    ) -> Action:
        """Return the action once it is final, or park the run by leaving its `with` block.

        It parks at once while the action waits for people, and otherwise after `park_after`.
        With `revise`, it also returns an action to which a reviewer has requested changes.
        """
        patience = validate(_WaitOptions, {"park_after": park_after}).park_after
        settled = waits.wait(self._replay, action_id(action), patience, revise=revise)
        if settled.state in REFUSED and self._journal.opening.roll_back_if_rejected:
            self._saga.abort(f"action {settled.id} was {settled.state}")
            if self._journal.history.rollback:
                raise RolledBack(f"run {self.id!r} was rolled back: {settled.explain()}")
        return settled

    def checkpoint(
        self, name: str, *, context: Any = UNCHANGED, note: CheckpointNote | Adviser | None = None
    ) -> None:
        """Mark a place to go back to. Given a model as `note`, ask it to write one."""
        if context is not UNCHANGED:
            self.context = context
        with self._replay.busy_with("step"), self._replay.naming(check_name(name)):
            if self._replay.recorded(Entry(type="checkpoint", step=name, digest=CHECKPOINT)):
                return
            self._replay.admit(name)
            if callable(note):
                prompt = CheckpointNote.prompt(self._checkpoints.plain_context(), self.briefing())
                note = ask(partial(invoke, self._journal.engine, note), prompt, CheckpointNote)
            written = None if note is None else validate(CheckpointNote, note, where="note")
            self._journal.append(self._checkpoints.entry(name, written))

    def restore(
        self,
        to: str | None = None,
        *,
        context: bool = True,
        memory: bool = True,
        files: bool = True,
    ) -> RestoredRun:
        """Go back to a checkpoint, by default the latest, in order to go on from there.

        Writes to the database and actions stay as they are. The briefing tells the model of them.
        """
        parts = {"context": context, "memory": memory, "files": files}
        with self._replay.busy_with("rollback or restore"):
            return rewind.restore(self._replay, self._checkpoints, self._operations, to, **parts)

    def rollback(
        self,
        to: str | None = None,
        *,
        reason: str | None = None,
        leave: str | Sequence[str] | None = None,
    ) -> RollbackReport:
        """End the run: stop and undo what it did since that checkpoint, or since it began.

        A person can name steps as `leave`, having dealt with their effects themselves.
        """
        left = [leave] if isinstance(leave, str) else list(leave or ())
        return self._saga.roll_back(to, check_reason(reason), left)

    def recover(
        self, advice: Adviser | RecoveryPlan | None = None, *, step: str | None = None
    ) -> RecoveryPlan:
        """Decide what follows a failed step, by a model, a plan of yours or the plain classifier.

        After RETRY, call the step again. After FALLBACK, call others. ABORT has rolled back.
        """
        self._replay.check_open(within_step=False)
        return recovery.recover(self._replay, self._saga, advice, step)

    def briefing(self) -> str:
        """Describe what this run has already done to the world, in words for its model."""
        self._replay.check_open()
        return briefing(self._journal)

    def _transaction(
        self, name: str, *, single: bool = False
    ) -> AbstractContextManager[RunTransaction]:
        transaction = RunTransaction(self._replay, self._checkpoints, self._operations, name)
        return transaction._opened(single=single)

    def _record_end(self) -> None:
        if not self._is_agent:
            return
        if self._replay.awaited:
            waits.park(self._replay)
        # Code that sees the answer in a replayed `send` may have no need to wait again.
        elif self.state == "running" or (
            self.state == "parked" and waits.has_an_answer(self._replay)
        ):
            self._journal.append(Entry(type="finished", state="finished"))

    def _close(self) -> None:
        self._replay.is_open = False
        if self._journal.ref and not self._simulation:
            self._checkpoints.files.unpin_ended_runs()
            self._journal.close()
