"""Going back to a checkpoint in order to go on. The journal and the outbox never go back."""

from dataclasses import dataclass
from typing import Any

from outbox.errors import NotAllowed
from outbox.model.record import Record
from outbox.runs.checkpoints.checkpoint import Checkpoints
from outbox.runs.journal.briefing import briefing
from outbox.runs.journal.replay import Replay
from outbox.runs.model.advice import CheckpointNote
from outbox.runs.model.entries import Entry, Facts
from outbox.runs.model.report import StepReport, step_report
from outbox.runs.steps.compensate import undo
from outbox.store.proposals.operations import Operations


@dataclass(frozen=True, slots=True, kw_only=True)
class RestoredRun(Record):
    """What the agent needs in order to go on from a checkpoint."""

    checkpoint: str
    context: Any
    note: CheckpointNote | None
    briefing: str  # what has happened in the world, to hand to the model with the context
    conflicts: tuple[StepReport, ...]


def restore(
    replay: Replay,
    checkpoints: Checkpoints,
    operations: Operations,
    to: str | None,
    *,
    context: bool,
    memory: bool,
    files: bool,
) -> RestoredRun:
    journal = replay.journal
    _check_allowed(replay, context=context)
    checkpoint = checkpoints.latest() if to is None else checkpoints.named(to)
    saved, note = checkpoints.contents(checkpoint)
    journal.append(checkpoints.safety("restore"))
    conflicts = []
    for effect in journal.history.standing(checkpoint.number) if memory else ():
        if effect.type == "remembered":
            undo(journal, operations, effect)
            if (fate := journal.history.fates[effect.number]).type == "conflict":
                conflicts.append(step_report(fate))
    if files:
        skipped = checkpoints.files.put_back(checkpoint)
        conflicts += [StepReport(step=checkpoint.step or "", detail=detail) for detail in skipped]
    facts = Facts(checkpoint=checkpoint.number, context=context, memory=memory, files=files)
    journal.append(Entry(type="restored", step=checkpoint.step, state="running", facts=facts))
    if context:
        checkpoints.context = saved
        replay.start_over()
    return RestoredRun(
        checkpoint=checkpoint.step or "",
        context=checkpoints.context,
        note=note,
        briefing=briefing(journal),
        conflicts=tuple(conflicts),
    )


def _check_allowed(replay: Replay, *, context: bool) -> None:
    history = replay.journal.history
    if history.rollback and history.state != "rolled_back":
        raise NotAllowed("this run's rollback isn't finished; call run.rollback() first")
    if history.rollback and not context:
        raise NotAllowed("a run that was rolled back goes on only from a restored context")
    if not history.rollback:
        replay.check_can_take("")  # Or a restore would be a way round recovery.
