"""The shape of every loop that the daemon runs."""

import asyncio
from abc import ABC, abstractmethod


class Worker(ABC):
    """A loop that sleeps until it is offered work. The daemon cancels it on stopping."""

    def __init__(self) -> None:
        self._wake = asyncio.Event()

    @property
    def is_idle(self) -> bool:
        """False while it has work in hand that the poll can't see, so that a drain waits."""
        return True

    def offer(self) -> None:
        """Wake it, since there may be work."""
        self._wake.set()

    @abstractmethod
    async def run(self) -> None: ...


class GracefulWorker(Worker):
    """A worker that isn't cancelled, but gets the grace period to finish what it has begun."""

    @abstractmethod
    def close(self) -> None:
        """Take no more work, and have `run` return once all that is in hand is recorded."""

    @abstractmethod
    def interrupt(self) -> None:
        """Cut short what is still under way, so that there is time to record it."""
