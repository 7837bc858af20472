"""Everything this project raises on purpose. None of it spoils the caller's transaction."""

from datetime import datetime


class OutboxError(Exception):
    """The base of all our errors. Its text is fit to show to a user."""


class InvalidInput(OutboxError, ValueError):
    """A payload, key or option that can't be accepted. Nothing was written."""

    position: int | None = None  # In a batch, the proposal at fault


class KeyConflict(OutboxError):
    """The key already names an action with another destination or payload."""

    position: int | None = None  # In a batch, the proposal at fault
    not_before: datetime | None = None  # That action's, while it waits for it

    def __init__(self, key: str, action_id: str) -> None:
        super().__init__(key, action_id)
        self.key = key
        self.action_id = action_id

    def __str__(self) -> str:
        waits = (
            f" and isn't to be sent before {self.not_before:%Y-%m-%d}" if self.not_before else ""
        )
        return (
            f"key {self.key!r} already names action {self.action_id}, which has another "
            f"destination or payload{waits}; a different intent needs a different key"
        )


class KeyOfAnotherAgent(KeyConflict):
    """The key names an action that this login is bound not to see, and so can't compare."""

    def __str__(self) -> str:
        return (
            f"key {self.key!r} already names action {self.action_id}, which another agent "
            "proposed; if the intent is the same, a new key would repeat it"
        )


class NotFound(OutboxError, LookupError):
    """No action has that id or key."""


class NotAllowed(OutboxError):
    """The action's state or revision, or who is asking, rules the operation out."""


class StaleRevision(NotAllowed):
    """The action has been changed since the revision that the caller saw."""

    action_id: str

    @classmethod
    def of(cls, action_id: str, current: int, seen: int) -> "StaleRevision":
        error = cls(f"action {action_id} is at revision {current}, not {seen}; look again")
        error.action_id = action_id
        return error


class WaitTimeout(OutboxError, TimeoutError):
    """`wait` ran out of time. The text says what the action is waiting for."""


class ConfigError(OutboxError):
    """The configuration or the database set-up is wrong."""


class SchemaError(ConfigError):
    """The database's outbox tables are missing, or belong to another release."""


class UnsafeTransaction(ConfigError):
    """The caller's connection can't commit an action together with its other writes."""


def describe_error(error: Exception) -> str:
    """Our own errors in full. Others by their type alone, since their text can quote a secret."""
    return str(error) if isinstance(error, OutboxError) else type(error).__name__
