"""What a run raises, and what its tools can raise to say more."""

from outbox.errors import NotAllowed, OutboxError


class RunBusy(NotAllowed):
    """Another process has the run's lease."""


class RunLost(NotAllowed):
    """This process can't go on with the run, and the step that found out wrote nothing."""


class RunErased(NotAllowed):
    """The run's content is gone, so it can be neither replayed nor rolled back."""


class RunChanged(NotAllowed):
    """The code, or a recorded step's arguments, differ from what the journal has."""


class RolledBack(NotAllowed):
    """The run was rolled back, so it takes no new steps until a checkpoint is restored."""


class StaleCheckpoint(NotAllowed):
    """The latest checkpoint is too old to be restored unless it is named."""


class StepFailed(OutboxError):
    """A step failed, now or earlier. The run goes on only through `recover` or `rollback`."""

    def __init__(self, step: str, error: str | None) -> None:
        super().__init__(step, error)
        self.step = step
        self.error = error

    def __str__(self) -> str:
        return f"step {self.step!r} failed with {self.error}; recover, or roll back"


class RunBlocked(NotAllowed):
    """Another step has failed. Not a `StepFailed`, since this one needs no fallback."""


class TransientError(OutboxError):
    """For a tool to raise when trying again may work. Its text is kept in the journal."""


class PermanentError(OutboxError):
    """For a tool to raise when trying again is useless. Its text is kept in the journal."""


class UndoConflict(OutboxError):
    """For a compensation to raise when somebody else has changed what it would undo."""


class Parked(BaseException):
    """Leaves the run's `with` block. Not an Exception, or a handler could take it for a failure."""
