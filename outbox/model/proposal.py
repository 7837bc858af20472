"""What an agent asks for: a payload, where it goes, and the options around it."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import Annotated, Any, TypedDict

from pydantic import AwareDatetime, BeforeValidator, Field, InstanceOf, StrictBool, field_validator

from outbox.model.action import Action
from outbox.payloads.base import Payload
from outbox.payloads.encoding import from_dict
from outbox.text.durations import PositiveDuration
from outbox.text.times import parse_time
from outbox.text.validation import FreeText, Model, Name

MAX_LIST_LENGTH = 100


class Options(TypedDict, total=False):
    """The optional arguments of `enqueue`."""

    tenant: str | None
    reason: str | None
    about: Sequence[str]
    case: str | None
    on_behalf_of: str | None
    labels: Mapping[str, str]
    after: Sequence[Action | str]
    ordering_key: str | None
    not_before: datetime | None
    expires_in: timedelta | float | str | None
    hold_repeats: bool


def action_id(action: Action | str) -> str:
    return action.id if isinstance(action, Action) else action


class Proposal(Model):
    """One action for `enqueue_many`. Its fields are the arguments of `enqueue`."""

    payload: InstanceOf[Payload]
    destination: Name
    key: Name
    tenant: Name | None = None
    reason: FreeText | None = None
    about: tuple[Name, ...] = Field(default=(), max_length=MAX_LIST_LENGTH)
    case: Name | None = None
    on_behalf_of: Name | None = None
    labels: dict[Name, Name] = Field(default_factory=dict, max_length=MAX_LIST_LENGTH)
    after: tuple[Annotated[Name, BeforeValidator(action_id)], ...] = Field(
        default=(), max_length=MAX_LIST_LENGTH
    )
    ordering_key: Name | None = None
    not_before: AwareDatetime | None = None
    expires_in: PositiveDuration | None = None
    # For a key that a model chose: the same payload under another key then needs review.
    hold_repeats: StrictBool = False

    @field_validator("payload", mode="before")
    @classmethod
    def _read_payload(cls, payload: Any) -> Any:
        return from_dict(payload) if isinstance(payload, Mapping) else payload

    @field_validator("about", "after", mode="before")
    @classmethod
    def _want_a_list(cls, value: Any) -> Any:
        if isinstance(value, str | Action | Mapping):
            raise ValueError("must be a list")
        return () if value is None else value

    @field_validator("labels", mode="before")
    @classmethod
    def _null_is_empty(cls, value: Any) -> Any:
        return {} if value is None else value

    @field_validator("not_before", mode="before")
    @classmethod
    def _read_time(cls, value: Any) -> datetime | None:
        return None if value is None else parse_time(value)

    @field_validator("not_before")
    @classmethod
    def _in_range(cls, moment: datetime | None) -> datetime | None:
        if moment and not 1970 <= moment.year < 9000:
            raise ValueError("the year must lie between 1970 and 8999")
        return moment
