"""Runs: a journal with which an agent resumes without resending, and rolls back what it can."""

from outbox.runs.advice import CheckpointNote, RecoveryPlan
from outbox.runs.async_run import AsyncRun, AsyncRunTransaction
from outbox.runs.dry_run import DryRun, DryRunStep
from outbox.runs.entries import RunState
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
from outbox.runs.memory import MemoryVersion
from outbox.runs.operating import as_operator
from outbox.runs.reading import JournalEntry, RunSnapshot, RunSummary
from outbox.runs.report import RollbackReport, StepReport
from outbox.runs.restoring import RestoredRun
from outbox.runs.run import Run
from outbox.runs.tools import Undo, compensation, edits_files, external, read_only, undoable
from outbox.runs.transaction import RunTransaction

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
