"""A user's function that hears of outcomes, and what it listens to."""

import inspect
from collections.abc import Callable, Sequence
from typing import Any, Self

from pydantic import Field, field_validator, model_validator

from outbox.model.states import ANNOUNCED
from outbox.text.durations import PositiveDuration
from outbox.text.validation import Model, Name, suggestion

# What a hook for runs listens to, in place of an action's state.
RUN_READY = "run_ready"


class Hook(Model):
    function: Callable[..., Any]
    name: Name
    states: tuple[str, ...]
    kinds: tuple[Name, ...] = Field(validation_alias="kind")  # Empty for any kind.
    timeout: PositiveDuration

    @property
    def is_async(self) -> bool:
        # A decorator can hide that a function is async.
        return any(map(inspect.iscoroutinefunction, (self.function, inspect.unwrap(self.function))))

    @property
    def is_for_runs(self) -> bool:
        return RUN_READY in self.states

    def is_reload_of(self, earlier: "Hook") -> bool:
        """Whether both are one function, from a file loaded as `__main__` and as a plugin."""
        ours, theirs = (inspect.unwrap(hook.function) for hook in (self, earlier))
        return (
            inspect.isfunction(ours)
            and inspect.isfunction(theirs)
            and ours.__globals__ is not theirs.__globals__
            and ours.__code__ == theirs.__code__
            and "__main__" in (ours.__module__, theirs.__module__)
        )

    @field_validator("kinds", mode="before")
    @classmethod
    def _one_or_several(cls, given: Any) -> Any:
        if given is None:
            return ()
        kinds = [given] if isinstance(given, str) else given
        if not isinstance(kinds, list | tuple | set | frozenset) or not kinds:
            raise ValueError('write a name such as "refund", or a list of them')
        return kinds

    @model_validator(mode="after")
    def _can_be_called(self) -> Self:
        body = inspect.unwrap(self.function)
        if inspect.isgeneratorfunction(body) or inspect.isasyncgenfunction(body):
            raise ValueError("it yields, so calling it would run none of it")
        try:
            inspect.signature(self.function, follow_wrapped=False).bind("session", "action")
        except TypeError:
            about = "run" if self.is_for_runs else "action"
            raise ValueError(f"it must take (session, {about})") from None
        return self


def check_states(states: Sequence[object]) -> None:
    if not states or not all(isinstance(state, str) for state in states):
        raise TypeError('name the outcomes: @on_outcome("rejected", "expired")')
    for state in states:
        if state not in ANNOUNCED:
            hint = suggestion(str(state), ANNOUNCED)
            raise TypeError(f"@on_outcome: {state!r} isn't an outcome; {hint}")
