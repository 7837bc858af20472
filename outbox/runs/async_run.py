"""The same run for asyncio. Each method runs the synchronous one in SQLAlchemy's greenlet."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager
from functools import wraps
from typing import Any, Concatenate, Generic, ParamSpec, Self, TypeVar

from sqlalchemy.util import greenlet_spawn

from outbox.runs.journal.dry_run import DryRun
from outbox.runs.model.entries import RunState
from outbox.runs.run import Run
from outbox.runs.steps.transaction import RunTransaction

P = ParamSpec("P")
S = TypeVar("S")
T = TypeVar("T")


class _Facade(Generic[S]):
    _sync: S

    def __init__(self, block: AbstractContextManager[S]) -> None:
        self._block = block

    async def __aenter__(self) -> Self:
        self._sync = await greenlet_spawn(self._block.__enter__)
        return self

    async def __aexit__(self, *error: Any) -> bool:
        return bool(await greenlet_spawn(self._block.__exit__, *error))


def _awaited(
    method: Callable[Concatenate[S, P], T],
) -> Callable[Concatenate[_Facade[S], P], Awaitable[T]]:
    @wraps(method)
    async def call(self: _Facade[S], /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await greenlet_spawn(lambda: method(self._sync, *args, **kwargs))

    return call


class AsyncRunTransaction(_Facade[RunTransaction]):
    """A `RunTransaction` for asyncio. An async tool gets an AsyncSession."""

    do = _awaited(RunTransaction.do)
    send = _awaited(RunTransaction.send)
    remember = _awaited(RunTransaction.remember)


class AsyncRun(_Facade[Run]):
    """A `Run` for asyncio. Its functions may be async; a sync one runs on the event loop."""

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        self._sync = run
        self.id = run.id

    @property
    def state(self) -> RunState:
        return self._sync.state

    @property
    def dry_run(self) -> DryRun | None:
        return self._sync.dry_run

    @property
    def context(self) -> Any:
        return self._sync.context

    @context.setter
    def context(self, context: Any) -> None:
        self._sync.context = context

    def transaction(self, name: str) -> AsyncRunTransaction:
        return AsyncRunTransaction(self._sync.transaction(name))

    step = _awaited(Run.step)
    do = _awaited(Run.do)
    send = _awaited(Run.send)
    remember = _awaited(Run.remember)
    recall = _awaited(Run.recall)
    wait = _awaited(Run.wait)
    checkpoint = _awaited(Run.checkpoint)
    restore = _awaited(Run.restore)
    rollback = _awaited(Run.rollback)
    recover = _awaited(Run.recover)
    briefing = _awaited(Run.briefing)
