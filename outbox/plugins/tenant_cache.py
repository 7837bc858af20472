"""A plugin's answers about tenants. Transactions wait for them, so none waits for long."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from dataclasses import dataclass
from typing import Generic, TypeVar

from outbox.system.user_calls import start_thread

T = TypeVar("T")

# All in seconds. An answer that is no longer fresh stands in only while the next one is late.
_FRESH, _USABLE = 5, 60
_LONGEST_WAIT, _SHORTEST_WAIT = 1.0, 0.025
# Many short waits add up in a batch. So they draw on a reserve, which time refills.
_RESERVE, _REFILL = 2.0, 0.2


@dataclass(frozen=True, slots=True)
class _Question:
    asked_at: float
    late_at: float
    done: Future[None]


class TenantCache(Generic[T]):
    def __init__(self, ask: Callable[[str, str], T]) -> None:
        self._ask = ask
        self._answers: dict[tuple[str, str], tuple[float, T]] = {}
        self._questions: dict[tuple[str, str], _Question] = {}
        self._lock = threading.Lock()
        self._reserve = _RESERVE
        self._refilled_at = self._pruned_at = time.monotonic()

    def get(self, destination: str, tenant: str) -> T | None:
        """The answer, or None if it is late. A late one is kept for the next caller."""
        key = destination, tenant
        if (fresh := self._younger_than(_FRESH, key)) is not None:
            return fresh
        question, start = self._question(key), time.monotonic()
        if wait([question.done], max(question.late_at - start, 0)).done:
            question.done.result()
        with self._lock:
            self._reserve = max(self._reserve - (time.monotonic() - start), 0)
        return self._younger_than(_USABLE, key)

    def _younger_than(self, seconds: float, key: tuple[str, str]) -> T | None:
        asked_at, answer = self._answers.get(key, (0, None))
        return answer if time.monotonic() - asked_at < seconds else None

    def _question(self, key: tuple[str, str]) -> _Question:
        """The call to the plugin that is under way for this key, or a new one."""
        with self._lock:
            now = time.monotonic()
            self._prune(now)
            last = self._questions.get(key)
            if last and not last.done.done() and now - last.asked_at < _USABLE:
                return last
            self._reserve = min(self._reserve + (now - self._refilled_at) * _REFILL, _RESERVE)
            self._refilled_at = now
            patience = max(min(self._reserve, _LONGEST_WAIT), _SHORTEST_WAIT)
            done = start_thread(self._fetch, key, now)
            question = self._questions[key] = _Question(now, time.monotonic() + patience, done)
            return question

    def _fetch(self, key: tuple[str, str], asked_at: float) -> None:
        answer = self._ask(*key)
        with self._lock:
            if time.monotonic() - asked_at < _USABLE:  # Or it could replace a newer one.
                self._answers[key] = asked_at, answer

    def _prune(self, now: float) -> None:
        if now - self._pruned_at > _USABLE:
            self._pruned_at = now
            for key, question in list(self._questions.items()):
                if now - question.asked_at > _USABLE:
                    del self._questions[key]
                    self._answers.pop(key, None)
