"""Places to go back to: the context, the memory, the files and the journal's position."""

import json
from contextlib import suppress
from typing import Any

from outbox.errors import InvalidInput, NotFound
from outbox.payloads.encoding import digest
from outbox.runs.checkpoints.files import RunFiles
from outbox.runs.errors import StaleCheckpoint
from outbox.runs.journal.storage import Journal
from outbox.runs.model.advice import CheckpointNote
from outbox.runs.model.entries import Entry, Facts
from outbox.runs.model.tools import Risk
from outbox.runs.model.values import codec_for
from outbox.store.sql.dialect import read_clock
from outbox.text.durations import format_duration
from outbox.text.validation import suggestion

CHECKPOINT = digest("checkpoint")
_RISKS = ("none", "low", "high", "never")


class Checkpoints:
    """Takes and finds a run's checkpoints, each numbered by its position in the journal.

    Each write to memory is an entry, so the ones to reverse are those with a higher number.
    """

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._codec = codec_for(journal.opening.context_type)
        self.context: Any = journal.opening.context
        self.files = RunFiles(journal)

    def entry(self, name: str, note: CheckpointNote | None = None) -> Entry:
        return Entry(
            type="checkpoint",
            step=name,
            digest=CHECKPOINT,
            inputs=note.model_dump_json() if note else None,
            output=self._context_text(),
            facts=self.files.snapshot(name),
        )

    def automatic(self, step: str, risk: Risk) -> list[Entry]:
        if _RISKS.index(risk) < _RISKS.index(self._journal.opening.checkpoint_at):
            return []
        entry, history = self.entry(f"auto:{step}"), self._journal.history
        entry.facts["automatic"] = True
        if history.checkpoints and history.checkpoints[-1].number == history.length:
            entry.inputs = history.checkpoints[-1].inputs  # That note is about this very step.
        return [entry]

    def safety(self, before: str) -> Entry:
        """Checkpoint what a rollback or a restore will replace, as far as it can be saved."""
        history = self._journal.history
        name = f"safety:{before}:{history.length + 1}"
        facts: Facts = {"safety": True, **self.files.snapshot_if_possible(name)}
        entry = Entry(type="checkpoint", step=name, digest=CHECKPOINT, facts=facts)
        with suppress(InvalidInput):  # A spoilt context is a reason to go back.
            entry.output = self._context_text()
        if entry.output is None and history.checkpoints:  # A person's process has no context.
            entry.output = history.checkpoints[-1].output
        return entry

    def named(self, name: str) -> Entry:
        taken = {entry.step or "": entry for entry in list(self._journal.history.checkpoints)}
        if name not in taken:
            raise NotFound(f"this run has no checkpoint {name!r}; {suggestion(str(name), taken)}")
        return taken[name]

    def latest(self) -> Entry:
        history, opening = self._journal.history, self._journal.opening
        steps = sorted(history.steps.values(), key=lambda entry: entry.number, reverse=True)
        for later, entry in enumerate(steps):
            if entry.type != "checkpoint" or entry.facts.get("safety"):
                continue
            with self._journal.reading() as connection:
                moment = read_clock(connection)
            age = moment - (entry.at or moment)
            if age > opening.max_checkpoint_age or later > opening.max_checkpoint_steps:
                raise StaleCheckpoint(
                    f"the latest checkpoint, {entry.step!r}, is {format_duration(age)} and {later} "
                    "steps old; to restore it all the same, name it"
                )
            return entry
        raise NotFound("this run has no checkpoint to restore")

    def contents(self, checkpoint: Entry) -> tuple[Any, CheckpointNote | None]:
        context, note = map(self._journal.text, (checkpoint.output, checkpoint.inputs))
        return self._codec.load(context), CheckpointNote.model_validate_json(note) if note else None

    def plain_context(self) -> Any:
        return json.loads(self._context_text() or "null")

    def _context_text(self) -> str | None:
        return None if self.context is None else self._codec.dump(self.context, "the run's context")
