"""How a tool declares its tier and its compensation."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal, Self, TypeVar, overload

from outbox.errors import ConfigError, InvalidInput
from outbox.plugins.decorators import refuse_namesake
from outbox.runs.model.entries import Tier
from outbox.runs.model.invoke import unbound
from outbox.runs.model.values import codec_for

Risk = Literal["none", "low", "high"]
Function = TypeVar("Function", bound=Callable[..., Any])

_DECLARATION, _REGISTRATION = "__outbox_tool__", "__outbox_compensation__"
compensations: dict[str, Callable[..., Any]] = {}


@dataclass(frozen=True, slots=True)
class Tool:
    tier: Tier
    risk: Risk  # A high risk is destructive: trying it again takes a person.
    elsewhere: Callable[..., Any] | None = None  # the compensation of a write to another store
    is_declared: bool = True

    @property
    def commits_with_its_entry(self) -> bool:
        return self.tier == Tier.DATABASE and not self.elsewhere


NO_EFFECT = Tool(Tier.NONE, "none")
_UNDECLARED = Tool(Tier.EXTERNAL, "high", is_declared=False)


class Undo:
    """A call of a `@compensation` to make if the run rolls back. Its arguments are plain JSON."""

    def __init__(self, compensation: Callable[..., Any], /, *args: Any, **kwargs: Any) -> None:
        call = {"name": _registered_name(compensation), "args": list(args), "kwargs": kwargs}
        self._text = codec_for().dump(call, f"the arguments for {call['name']}")
        self._result: Any = None

    def returning(self, result: Any) -> Self:
        """Give the tool's caller this result."""
        self._result = result
        return self


def compensation(function: Function) -> Function:
    """Register a function, sync or async, under its own name, by which journals refer to it."""
    name = getattr(function, "__name__", "")
    if not name.isidentifier():
        raise TypeError("a compensation needs a name of its own, so write it with `def`")
    refuse_namesake(compensations.get(name), function)
    setattr(function, _REGISTRATION, name)
    compensations[name] = function
    return function


def read_only(function: Function) -> Function:
    """Declare a tool that leaves nothing to undo."""
    return _declare(NO_EFFECT, function)


def external(function: Function) -> Function:
    """Declare a tool that reaches the outside world past the gate. That is the default."""
    return _declare(Tool(Tier.EXTERNAL, "high"), function)


@overload
def edits_files(function: Function, /) -> Function: ...
@overload
def edits_files(*, risk: Risk) -> Callable[[Function], Function]: ...
def edits_files(function: Any = None, /, *, risk: Risk = "low") -> Any:
    """Declare a tier 1 tool, which changes only the run's workspace."""
    declare = partial(_declare, Tool(Tier.FILES, risk))
    return declare(function) if function else declare


@overload
def undoable(function: Function, /) -> Function: ...
@overload
def undoable(
    *, risk: Risk = "low", elsewhere: Callable[..., Any] | None = None
) -> Callable[[Function], Function]: ...
def undoable(
    function: Any = None, /, *, risk: Risk = "low", elsewhere: Callable[..., Any] | None = None
) -> Any:
    """Declare a tier 2 tool. It takes a session and returns an `Undo`, and both commit together.

    A tool that writes to another store takes no session, and names its compensation as
    `elsewhere`. That gets the tool's own arguments, and must cope with a write that never happened.
    """
    if elsewhere:
        _registered_name(elsewhere)
    declare = partial(_declare, Tool(Tier.DATABASE, risk, elsewhere))
    return declare(function) if function else declare


def declared(function: Callable[..., Any], otherwise: Tool = _UNDECLARED) -> Tool:
    tool: Tool = getattr(unbound(function), _DECLARATION, otherwise)
    return tool


def name_of(function: Callable[..., Any]) -> str:
    inner = unbound(function)
    return getattr(inner, "__name__", type(inner).__name__)


def stored_call(undo: str) -> tuple[Callable[..., Any], list[Any], dict[str, Any]]:
    """Find a stored `Undo`'s function and arguments in the registry. Nothing is imported."""
    call = json.loads(undo)
    if call["name"] not in compensations:
        raise ConfigError(
            f"this process lacks the compensation {call['name']!r}; "
            "import its module, or list that under `plugins`"
        )
    return compensations[call["name"]], call["args"], call["kwargs"]


def _declare(tool: Tool, function: Function) -> Function:
    if tool.risk not in ("none", "low", "high"):
        raise InvalidInput(f'risk: write "none", "low" or "high", not {tool.risk!r}')
    setattr(function, _DECLARATION, tool)
    return function


def _registered_name(function: Callable[..., Any]) -> str:
    if name := getattr(function, _REGISTRATION, None):
        return str(name)
    raise InvalidInput(
        f"{name_of(function)} needs @compensation, so that another process can run it"
    )
