"""What the callers of `hold` give and get."""

from collections.abc import Callable, Mapping, Sequence
from datetime import timedelta
from typing import Literal, Required, TypedDict

from outbox.model.action import Action


class HoldOptions(TypedDict, total=False):
    """The texts, but for `destination` and `name`, can have the call's arguments in braces."""

    destination: Required[str]
    key: str | None
    name: str | None  # the tool's, if not the function's own
    tenant: str | Callable[[], str] | None
    reason: str | None
    about: Sequence[str]
    case: str | None
    on_behalf_of: str | None
    labels: Mapping[str, str]
    ordering_key: str | None
    expires_in: timedelta | float | str | None
    # How long to wait for an outcome. It ends early when the action needs a person.
    wait: timedelta | float | str


class CallStatus(str):
    """A held function's answer: words for a model, with the facts for your code."""

    action: Action
    effect: Literal["not_yet", "never", "maybe", "done"]

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)  # A framework's saved history gets only the words.
