"""The report of a rollback."""

from dataclasses import dataclass

from outbox.model.record import Record
from outbox.runs.model.entries import Entry, RunState
from outbox.runs.model.history import History


@dataclass(frozen=True, slots=True, kw_only=True)
class StepReport(Record):
    """What became of one step in a rollback or a restore."""

    step: str
    action_id: str | None = None  # for what was undone, the compensating action
    detail: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class RollbackReport(Record):
    """What a rollback stopped, undid and had to leave.

    Unless `state` is "rolled_back", the pivot was passed, or `failed` or `waiting` says why.
    """

    state: RunState
    stopped: tuple[StepReport, ...] = ()
    undone: tuple[StepReport, ...] = ()
    too_late: tuple[StepReport, ...] = ()
    conflicts: tuple[StepReport, ...] = ()
    failed: StepReport | None = None  # the compensation that a person must look at
    waiting: StepReport | None = None  # an action whose result decides how it is undone


def step_report(entry: Entry) -> StepReport:
    return StepReport(step=entry.step or "", action_id=entry.action_id, detail=entry.error)


def report(history: History) -> RollbackReport:
    began = history.rollback.number if history.rollback else history.length
    fates = sorted(history.fates.values(), key=lambda entry: entry.number)

    def items(type: str) -> tuple[StepReport, ...]:
        return tuple(
            step_report(fate) for fate in fates if fate.number > began and fate.type == type
        )

    blocker = history.blocker
    return RollbackReport(
        state=history.state,
        stopped=items("stopped"),
        undone=items("undone"),
        too_late=items("too_late"),
        conflicts=items("conflict"),
        failed=step_report(blocker) if blocker and blocker.type != "parked" else None,
        waiting=step_report(blocker) if blocker and blocker.type == "parked" else None,
    )
