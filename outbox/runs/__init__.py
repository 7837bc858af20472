"""Runs: a journal with which an agent resumes without resending, and rolls back what it can."""

from outbox.runs.admin.open_run import as_operator
from outbox.runs.async_run import AsyncRun, AsyncRunTransaction
from outbox.runs.errors import (
    PermanentError,
    RolledBack,
    RunBlocked,
    RunBusy,
    RunChanged,
    RunErased,
    RunLost,
    StaleCheckpoint,
    StepFailed,
    TransientError,
    UndoConflict,
)
from outbox.runs.journal.dry_run import DryRun, DryRunStep
from outbox.runs.journal.memory import MemoryVersion
from outbox.runs.model.advice import CheckpointNote, RecoveryPlan
from outbox.runs.model.entries import RunState
from outbox.runs.model.report import RollbackReport, StepReport
from outbox.runs.model.tools import Undo, compensation, edits_files, external, read_only, undoable
from outbox.runs.rollback.rewind import RestoredRun
from outbox.runs.run import Run
from outbox.runs.steps.transaction import RunTransaction
from outbox.runs.views.queries import JournalEntry, RunSnapshot, RunSummary

__all__ = [
    "AsyncRun",
    "AsyncRunTransaction",
    "CheckpointNote",
    "DryRun",
    "DryRunStep",
    "JournalEntry",
    "MemoryVersion",
    "PermanentError",
    "RecoveryPlan",
    "RestoredRun",
    "RollbackReport",
    "RolledBack",
    "Run",
    "RunBlocked",
    "RunBusy",
    "RunChanged",
    "RunErased",
    "RunLost",
    "RunSnapshot",
    "RunState",
    "RunSummary",
    "RunTransaction",
    "StaleCheckpoint",
    "StepFailed",
    "StepReport",
    "TransientError",
    "Undo",
    "UndoConflict",
    "as_operator",
    "compensation",
    "edits_files",
    "external",
    "read_only",
    "undoable",
]
