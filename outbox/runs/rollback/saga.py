"""Rolling a run back: stop what is unsent, then compensate in reverse, one commit at a time."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from outbox.errors import ConfigError, NotAllowed, NotFound
from outbox.model.states import QUEUED, UNSENT
from outbox.runs.checkpoints.checkpoint import Checkpoints
from outbox.runs.journal.replay import Replay, describe
from outbox.runs.model.entries import Entry, Tier
from outbox.runs.model.invoke import is_async
from outbox.runs.model.report import RollbackReport, StepReport, report
from outbox.runs.model.tools import name_of, stored_call
from outbox.runs.steps.compensate import fate, leave_out, reopen_reversals, stop, undo
from outbox.store.actions.rows import ActionRow, lock
from outbox.store.proposals.operations import Operations
from outbox.text.validation import suggestion

_PAST_THE_PIVOT = "it is the pivot, so the run can only go forward"


class Saga:
    def __init__(self, replay: Replay, checkpoints: Checkpoints, operations: Operations) -> None:
        self._replay, self._journal = replay, replay.journal
        self._checkpoints, self._operations = checkpoints, operations

    def abort(self, reason: str) -> None:
        """Roll the whole run back, unless somebody has already chosen how far."""
        if self._journal.history.state != "rolled_back":
            self.roll_back(reason=reason)

    def roll_back(
        self, to: str | None = None, reason: str | None = None, leave: Sequence[str] = ()
    ) -> RollbackReport:
        """Begin a rollback, carry on with the one that was begun, or go further back than that."""
        with self._replay.busy_with("rollback or restore"):
            history = self._journal.history
            position = self._position(to)
            is_new = not history.rollback or position < history.rollback.facts["to"]
            if history.state == "rolled_back" and not is_new:
                return report(history)
            left = [
                entry for step in sorted({*leave}) for entry in self._left(position, step, reason)
            ]
            effects = [entry for entry in history.standing(position) if entry.step not in leave]
            compensations = {entry.number: self._compensation(entry) for entry in effects}
            if is_new:
                if passed := self._begin(position, reason, effects, left):
                    return RollbackReport(state=history.state, too_late=passed)
            elif left or history.state == "escalated":
                self._resume(effects, left)
            self._finish(position, compensations)
            return report(history)

    def _position(self, to: str | None) -> int:
        history = self._journal.history
        asked = 0 if to is None else self._checkpoints.named(to).number
        if not history.rollback:
            return asked
        chosen: int = history.rollback.facts["to"]
        return chosen if to is None and history.state != "rolled_back" else min(asked, chosen)

    def _left(self, position: int, step: str, reason: str | None) -> list[Entry]:
        """Build the fates of a step's effects, which a person has chosen to deal with by hand."""
        actor, standing = self._journal.actor, self._journal.history.standing(position)
        if actor.type == "agent":
            raise NotAllowed("only a person can leave a step out of a rollback")
        detail = f"{actor.name} left it as it is" + (f": {reason}" if reason else "")
        if left := [fate("conflict", effect, detail) for effect in standing if effect.step == step]:
            return left
        hint = suggestion(step, {effect.step or "" for effect in standing})
        raise NotFound(f"no step {step!r} remains to be undone; {hint}")

    def _resume(self, effects: list[Entry], left: list[Entry]) -> None:
        journal = self._journal
        with journal.writing() as batch:
            batch.entries.append(Entry(type="resumed", state="rolling_back"))
            leave_out(journal, batch, left)
            # An agent gets here on every replay, and can send a relay here with its journal.
            # So only a person's call proposes anything again.
            if journal.history.state == "escalated" and journal.actor.type == "operator":
                reopen_reversals(journal, self._operations, batch, effects)

    def _compensation(self, effect: Entry) -> Callable[..., Any] | None:
        """Find an effect's compensation. Raise if this process can't run it, before any change."""
        function = stored_call(effect.undo)[0] if effect.undo else None
        if function and is_async(function) and not self._journal.engine.dialect.is_async:
            raise ConfigError(f"the compensation {name_of(function)} needs an AsyncOutbox's run")
        return function

    def _begin(
        self, position: int, reason: str | None, effects: list[Entry], left: list[Entry]
    ) -> tuple[StepReport, ...]:
        """Lock the actions so that none goes out. Stop the unsent, or return the pivots passed."""
        history, safety = self._journal.history, self._checkpoints.safety("rollback")
        with self._journal.writing() as batch:
            rows = {row.id: row for row in lock(batch.connection, list(history.actions))}
            if passed := self._pivots_passed(rows, {entry.effect for entry in left}):
                batch.entries.append(Entry(type="rollback_refused", step=passed[0].step))
                return passed
            began = Entry(type="rollback_began", state="rolling_back", error=reason)
            began.facts["to"] = position
            batch.entries += [safety, began]
            leave_out(self._journal, batch, left)
            for effect in effects:
                if effect.action_id and stop(self._journal, batch, effect, rows[effect.action_id]):
                    batch.entries.append(fate("stopped", effect))
        return ()

    def _pivots_passed(
        self, rows: Mapping[str, ActionRow], left: set[int | None]
    ) -> tuple[StepReport, ...]:
        history = self._journal.history
        external = [
            effect
            for effect in history.effects.values()
            if effect.tier == Tier.EXTERNAL and effect.number not in history.fates
        ]
        pivots = [effect for effect in external if effect.facts.get("pivot")] or [
            effect for effect in external if effect.facts.get("pivot") is None and not effect.undo
        ]
        return tuple(
            StepReport(step=effect.step or "", action_id=effect.action_id, detail=_PAST_THE_PIVOT)
            for effect in pivots
            if effect.number not in left
            and (not effect.action_id or _may_have_arrived(rows[effect.action_id]))
        )

    def _finish(
        self, position: int, compensations: Mapping[int, Callable[..., Any] | None]
    ) -> None:
        """Undo the effects, latest first. Stop at one that waits: the rest may rely on it."""
        journal = self._journal
        journal.catch_up()
        for effect in journal.history.standing(position):
            try:
                undo(journal, self._operations, effect)
            except Exception as error:
                failed = Entry(type="rollback_failed", step=effect.step, state="escalated")
                failed.error = describe(error, compensations.get(effect.number))
                return journal.append(failed)
            if effect.number not in journal.history.fates:
                return None
        ending = [Entry(type="rolled_back", state="rolled_back")]
        if remaining := self._checkpoints.files.roll_back(position):
            ending.insert(0, Entry(type="conflict", step="files", error="; ".join(remaining)))
        return journal.append(*ending)


def _may_have_arrived(row: ActionRow) -> bool:
    return bool(row.in_doubt or row.state not in (*QUEUED, *UNSENT))
