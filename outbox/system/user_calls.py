"""Calling a user's function, sync or async, without letting it block or end the event loop."""

import asyncio
import inspect
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from contextlib import suppress
from typing import Any, TypeVar

T = TypeVar("T")

# Django, for one, opens a connection for each thread, and leaves it to its owner to close.
at_thread_end: list[Callable[[], object]] = []


async def call(function: Callable[..., Any], *arguments: object) -> Any:
    if inspect.iscoroutinefunction(function):
        return await _contained(function(*arguments))
    value = await asyncio.wrap_future(start_thread(function, *arguments))
    # A decorator can hide that a function is async.
    return await _contained(value) if inspect.isawaitable(value) else value


def start_thread(function: Callable[..., T], *arguments: object) -> Future[T]:
    result: Future[T] = Future()

    def run() -> None:
        if result.set_running_or_notify_cancel():
            try:
                result.set_result(_then_tidy(function, *arguments))
            except BaseException as error:
                result.set_exception(_ordinary(error))

    # A thread can't be stopped. One of its own, when it hangs, blocks neither a pool nor the exit.
    threading.Thread(target=run, name="outbox-plugin", daemon=True).start()
    return result


def _then_tidy(function: Callable[..., T], *arguments: object) -> T:
    try:
        return function(*arguments)
    finally:
        for tidy in at_thread_end:
            with suppress(Exception):  # The function's result stands.
                tidy()


async def _contained(work: Awaitable[T]) -> T:
    try:
        return await work
    except (SystemExit, asyncio.CancelledError) as error:
        task = asyncio.current_task()
        if isinstance(error, asyncio.CancelledError) and task and task.cancelling():
            raise
        raise _ordinary(error) from None


def _ordinary(error: BaseException) -> Exception:
    """Wrap an exit, a StopIteration or a cancellation, which the loop would take as its own."""
    if isinstance(error, Exception) and not isinstance(error, StopIteration):
        return error
    return RuntimeError(type(error).__name__).with_traceback(error.__traceback__)
