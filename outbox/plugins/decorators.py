"""The decorators with which a plugin adds to the relay, and what they have registered."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar, overload

from outbox.errors import InvalidInput
from outbox.model.action import Action
from outbox.model.states import Outcome
from outbox.payloads.base import Payload
from outbox.plugins.attempt import Attempt
from outbox.plugins.hook import RUN_READY, Hook, check_states
from outbox.text.validation import validate

if TYPE_CHECKING:
    from outbox.runs import RunSummary

T = TypeVar("T")
Send = TypeVar("Send", bound=Callable[[Any, Attempt], Any])
Predicate = TypeVar("Predicate", bound=Callable[[Any, Action], bool])
Listener = TypeVar("Listener", bound=Callable[[Any, Action], Any])
RunListener = TypeVar("RunListener", bound=Callable[[Any, "RunSummary"], Any])
_Facts = Callable[[Any, Action], Mapping[str, object] | None]
Supplier = TypeVar("Supplier", bound=_Facts)
Resolve = TypeVar("Resolve", bound=Callable[[str], Mapping[str, Any] | None])


@dataclass(frozen=True, slots=True)
class Sender:
    payloads: tuple[type[Payload], ...]
    send: Callable[[Any, Attempt], Any]
    lookup: Callable[[Any, Attempt], Any] | None


@dataclass(slots=True)
class Registry:
    senders: dict[str, Sender] = field(default_factory=dict)
    hooks: dict[str, Hook] = field(default_factory=dict)
    predicates: dict[str, Callable[[Any, Action], bool]] = field(default_factory=dict)
    review_context: dict[str, _Facts] = field(default_factory=dict)
    tenant_settings: dict[str, Callable[[str], Mapping[str, Any] | None]] = field(
        default_factory=dict
    )


registry = Registry()


def sender(
    type: str, *payloads: type[Payload], lookup: Callable[[Any, Attempt], Any] | None = None
) -> Callable[[Send], Send]:
    """Make a function, sync or async, the destination `type` that carries these payloads.

    It takes the payload and the `Attempt`, and returns an outcome, or None for `Delivered()`.
    Any exception means that the action may have arrived.
    """
    if not payloads or not all(
        inspect.isclass(payload) and issubclass(payload, Payload) for payload in payloads
    ):
        raise TypeError('name the type and its payload classes: @sender("sms", Sms)')

    def register(function: Send) -> Send:
        if earlier := registry.senders.get(type):
            _refuse_rival(earlier.send, function, f"@sender({type!r})")
        registry.senders[type] = Sender(payloads, function, lookup)
        return function

    return register


def tenant_settings(destination: str) -> Callable[[Resolve], Resolve]:
    """Have a function supply each tenant's settings for a destination that is `per_tenant`.

    It takes the tenant and returns settings such as `url` and `secret`, or None for a tenant that
    has none yet. It runs on a thread of its own, and should answer well within a second.
    """

    def register(function: Resolve) -> Resolve:
        if inspect.iscoroutinefunction(function):
            raise TypeError(f"{function.__name__} runs on a thread, so it can't be async")
        if earlier := registry.tenant_settings.get(destination):
            _refuse_rival(earlier, function, f"@tenant_settings({destination!r})")
        registry.tenant_settings[destination] = function
        return function

    return register


def _refuse_rival(earlier: Callable[..., Any], later: Callable[..., Any], what: str) -> None:
    # The same name again is a module loaded twice, as `__main__` and as a plugin.
    name, other = (
        getattr(function, "__name__", type(function).__name__) for function in (earlier, later)
    )
    if name != other:
        raise TypeError(f"{what} is on both {name} and {other}; keep one")


def on_outcome(
    *states: Outcome,
    kind: str | Sequence[str] | None = None,
    timeout: timedelta | float | str = "5s",
    name: str | None = None,
) -> Callable[[Listener], Listener]:
    """Have a relay call this function when an action of this kind reaches one of these states.

    It takes a `Session` (an `AsyncSession` if it is async) and the `Action` as it was at that
    outcome. What it writes on the session is committed once. After an error or the timeout it is
    rolled back and called again, for good. Its jobs are kept under `name`, by default its own.
    """
    check_states(states)
    return partial(_register_hook, "@on_outcome", name, states=states, kind=kind, timeout=timeout)


@overload
def on_run_ready(function: RunListener, /) -> RunListener: ...
@overload
def on_run_ready(
    *, timeout: timedelta | float | str = "5s", name: str | None = None
) -> Callable[[RunListener], RunListener]: ...
def on_run_ready(
    function: Any = None, /, *, timeout: timedelta | float | str = "5s", name: str | None = None
) -> Any:
    """Have a relay call this function when a run that was waiting can go on.

    It takes a session and the `RunSummary`, and is called as an `on_outcome` hook is. It should
    hand the run to whatever runs your agents, and not go on with it itself.
    """
    settings = {"states": (RUN_READY,), "kind": None, "timeout": timeout}
    register = partial(_register_hook, "@on_run_ready", name, **settings)
    return register if function is None else register(function)


def _register_hook(decorator: str, name: str | None, function: T, /, **settings: Any) -> T:
    called = getattr(function, "__name__", None) if name is None else name
    try:
        hook = validate(Hook, {"function": function, "name": called, **settings})
    except InvalidInput as problem:
        raise TypeError(f"{decorator} on {called or 'an object'}: {problem}") from None
    if (earlier := registry.hooks.get(hook.name)) and not hook.is_reload_of(earlier):
        raise TypeError(f'a hook is named {hook.name} already; give this one name="..."')
    registry.hooks[hook.name] = hook
    return function


def predicate(function: Predicate) -> Predicate:
    """Let rules ask this function, by its name, about the application's own data.

    It takes a read-only `Session` and the `Action`, and returns True or False. It is asked at
    triage, and again just before each attempt. An error, or five seconds of silence, means review.
    """
    if inspect.iscoroutinefunction(function):
        raise TypeError(f"{function.__name__} runs on a thread, so it can't be async")
    refuse_namesake(registry.predicates.get(function.__name__), function)
    registry.predicates[function.__name__] = function
    return function


def review_context(function: Supplier) -> Supplier:
    """Have the inbox show this function's facts, from the application's data, beside an action.

    It takes a read-only `Session` and the `Action`, and returns values by their labels, or None if
    it has nothing to say. It is called whenever the action is viewed, and has two seconds.
    """
    if inspect.iscoroutinefunction(function):
        raise TypeError(f"{function.__name__} runs on a thread, so it can't be async")
    refuse_namesake(registry.review_context.get(function.__name__), function)
    registry.review_context[function.__name__] = function
    return function


def refuse_namesake(earlier: Callable[..., Any] | None, function: Callable[..., Any]) -> None:
    """Raise TypeError if another function is already registered under this one's name."""
    if earlier is None:
        return
    # One file can be loaded twice, as `__main__` and as a plugin.
    is_elsewhere = "__main__" != earlier.__module__ != function.__module__ != "__main__"
    if is_elsewhere or earlier.__qualname__ != function.__qualname__:
        raise TypeError(f"{earlier.__module__} has a function named {function.__name__} already")
