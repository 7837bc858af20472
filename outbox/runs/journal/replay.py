"""One pass of the user's code over a journal: which steps are recorded, and which may run."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from outbox.errors import InvalidInput, NotAllowed, OutboxError, describe_error
from outbox.runs.errors import RolledBack, RunBlocked, RunChanged, StepFailed
from outbox.runs.journal.lock import SharedLock
from outbox.runs.journal.storage import Journal
from outbox.runs.model.advice import classify
from outbox.runs.model.entries import Entry, Facts, Tier
from outbox.runs.model.invoke import unbound
from outbox.system.tracebacks import with_place
from outbox.text.validation import Model, Name, storable, validate

_LONGEST_ERROR = 2000
_RESERVED_PREFIXES = ("auto:", "safety:", "wait:")

Activity = Literal["step", "transaction", "rollback or restore"]


class _Named(Model):
    step: Name


@dataclass(slots=True)
class _Scope:
    replay: "Replay | None"  # None once it is over, for the tasks that were started during it
    activity: Activity
    names: dict[str, object] = field(default_factory=dict)  # those reserved during it


_scopes: ContextVar[tuple[_Scope, ...]] = ContextVar("visits", default=())


class Replay:
    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.is_open = False
        self.last_failure: StepFailed | None = None
        # What the run parks on if its block ends now, and whether it would revise each.
        self.awaited: list[tuple[str, bool]] = []
        self.lock = SharedLock(journal.engine)
        self._names: dict[str, object] = {}
        self._adoptions: dict[int, str | None] = {}
        self._has_restored = False

    @contextmanager
    def busy_with(self, activity: Activity) -> Iterator[None]:
        """Take the run's lock: shared for a step, and alone for a rollback or a restore."""
        is_alone = activity == "rollback or restore"
        self.check_open(within_step=not is_alone)
        outer, scope = _scopes.get(), _Scope(self, activity)
        with self.lock.take(alone=is_alone):
            self.check_open()
            self.journal.catch_up()
            _scopes.set((*outer, scope))
            try:
                yield
            except BaseException:
                # Trying a step again replays the steps within it.
                for step, reservation in list(scope.names.items()):
                    if self._names.get(step) is reservation:
                        self.release(step)
                raise
            finally:
                scope.replay = None
                _scopes.set(outer)

    def check_open(self, *, within_step: bool = True) -> None:
        if not self.is_open:
            raise NotAllowed("a run works only inside its `with` block")
        self.journal.check_certain()
        for scope in _scopes.get():
            if scope.replay is self and not (within_step and scope.activity == "step"):
                raise NotAllowed(f"the run can't do that from inside a {scope.activity} of its own")

    @contextmanager
    def naming(self, step: str) -> Iterator[None]:
        """Reserve a step's name, since a second step of that name would get the first's result."""
        if not self.reserve(step):
            raise InvalidInput(f"step {step!r} is used twice; give each step a name of its own")
        try:
            yield
        except BaseException:
            self.release(step)
            raise

    def reserve(self, step: str) -> bool:
        ours = object()
        if self._names.setdefault(step, ours) is not ours:
            return False
        for scope in _scopes.get():
            if scope.replay is self:
                scope.names[step] = ours
        return True

    def release(self, step: str) -> None:
        self._names.pop(step, None)

    def start_over(self) -> None:
        self._names.clear()
        self._adoptions.clear()
        self._has_restored = True
        self.last_failure = None

    def recorded(self, wanted: Entry) -> Entry | None:
        entry = self.journal.history.steps.get(wanted.step or "")
        if entry is None or entry.digest == wanted.digest:
            return entry
        if entry.type == wanted.type and self.journal.opening.allow_changes is True:
            return entry
        raise RunChanged(
            f"step {wanted.step!r} is recorded with another tool or other arguments; give a "
            "different step a different name, or pass allow_changes=True to take what is recorded"
        )

    def adoption(self, wanted: Entry) -> Entry | None:
        """Build the entry with which a step takes over the same call, made before a restore.

        Writes are repeated for good reasons, so only an external call matches under a new name.
        """
        history = self.journal.history
        for entry in history.forgotten(wanted.tool):
            is_same = (entry.type, entry.digest) == (wanted.type, wanted.digest)
            is_same &= entry.step == wanted.step or entry.tier == Tier.EXTERNAL
            if is_same and not history.is_reversed(entry) and self.claim(entry, wanted.step):
                effect = entry.effect or entry.number
                facts = wanted.facts | {"adopts": entry.number}
                return replace(wanted, output=entry.output, effect=effect, facts=facts)
        return None

    def claim(self, forgotten: Entry, step: str | None) -> bool:
        """Claim a forgotten call, so that only one of two concurrent steps adopts it."""
        return self._adoptions.setdefault(forgotten.number, step) == step

    def check_can_take(self, step: str) -> None:
        history = self.journal.history
        if failure := history.failures.get(step):
            self.last_failure = StepFailed(step, failure.entry.error)
            raise self.last_failure
        if not history.rollback and (others := history.open_failures()):
            raise RunBlocked(str(StepFailed(others[0].entry.step or "", others[0].entry.error)))
        if history.rollback:
            raise RolledBack(
                f"run {self.journal.opening.id!r} is {history.state.replace('_', ' ')}, so it "
                f"can't take the new step {step!r}; to try again, restore a checkpoint"
            )

    def admit(self, step: str) -> None:
        """Raise unless the run may take this new step."""
        self.check_can_take(step)
        if step in self.journal.history.taken_back and not self._has_restored:
            self._refuse_the_abandoned_attempt(step)
        if self.journal.history.state in ("parked", "finished"):
            self.journal.append(Entry(type="resumed", state="running"))

    def _refuse_the_abandoned_attempt(self, step: str) -> None:
        """Raise if the code reaches an undone step before the later attempt, and would redo it."""
        history = self.journal.history
        later = [
            (entry.number, name)
            for name, entry in list(history.steps.items())
            if entry.number > history.restored_at and not name.startswith(_RESERVED_PREFIXES)
        ]
        if later and max(later)[1] not in self._names:
            raise RunChanged(
                f"step {step!r} was undone, and the run went on another way, as far as "
                f"{max(later)[1]!r}; replay that way, or give each attempt a run of its own"
            )

    def fail(self, call: Entry, error: Exception, words: str, *, destructive: bool) -> StepFailed:
        """Record that a step failed, and return what to raise."""
        facts: Facts = {"looks": classify(error), "destructive": destructive}
        is_escalated = self.journal.history.state == "escalated"
        failed = replace(call, type="failed", output=None, undo=None, error=words, facts=facts)
        failed.state = None if is_escalated else "failed"
        self.journal.append(failed)
        failure = self.last_failure = StepFailed(call.step or "", words)
        return failure


def check_name(step: str) -> str:
    if validate(_Named, {"step": step}).step.startswith(_RESERVED_PREFIXES):
        raise InvalidInput(f"step: names that start with {step.partition(':')[0]}: are reserved")
    return step


def describe(error: Exception, function: Callable[..., Any] | None = None) -> str:
    """Describe an error. Somebody else's can quote a secret, so keep only its type and place."""
    words = describe_error(error) or type(error).__name__
    if function and not isinstance(error, OutboxError):
        words = with_place(words, error, unbound(function))
    return storable(words[:_LONGEST_ERROR])
