"""Where in a user's code an exception came from. Its text could quote anything, and this can't."""

import inspect
import traceback
from collections.abc import Callable
from pathlib import Path
from types import CodeType
from typing import Any

from outbox.text.validation import storable


def with_place(what: str, error: BaseException, called: Callable[..., Any]) -> str:
    """Add the last line on the way to the error that lies in the package of the function called."""
    function = inspect.unwrap(called)
    start = [(code, code.co_firstlineno)] if (code := getattr(function, "__code__", None)) else []
    return _at_last(what, start + _places(error, getattr(function, "__module__", None)))


def with_place_in(module: str, what: str, error: BaseException) -> str:
    """The same for the package of a module, whose import may be what failed."""
    return _at_last(what, _places(error, module))


def _places(error: BaseException, module: str | None) -> list[tuple[CodeType, int]]:
    return [
        (frame.f_code, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if _package(frame.f_globals.get("__name__")) == _package(module)
    ]


def _at_last(what: str, places: list[tuple[CodeType, int]]) -> str:
    if not places:
        return what
    code, line = places[-1]
    return storable(f"{what} at {Path(code.co_filename).name}:{line}")


def _package(module: object) -> str:
    return str(module).partition(".")[0]
