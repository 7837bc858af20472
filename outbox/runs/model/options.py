"""The options with which a run is opened."""

import os
from collections.abc import Sequence
from datetime import timedelta
from typing import Any, Literal, Self, TypedDict

from pydantic import Field, PositiveInt, StrictBool

from outbox.model.proposal import MAX_LIST_LENGTH
from outbox.runs.model.tools import Risk
from outbox.text.durations import PositiveDuration
from outbox.text.validation import Model, Name, validate


class RunOptions(TypedDict, total=False):
    """The optional arguments of `Outbox.run`."""

    tenant: str | None
    about: Sequence[str]
    context: Any
    context_type: Any
    workspace: Any
    version: str | None
    allow_changes: bool | Literal["version"]
    lease: timedelta | float | str
    take_over: bool
    checkpoint_at: Risk | Literal["never"]
    max_checkpoint_age: timedelta | float | str
    max_checkpoint_steps: int
    roll_back_if_rejected: bool
    dry_run: bool
    trace_id: str | None


class Opening(Model):
    """The validated id and `RunOptions` with which a run is opened."""

    id: Name
    tenant: Name | None = None
    about: tuple[Name, ...] = Field(default=(), max_length=MAX_LIST_LENGTH)
    context: Any = None
    context_type: Any = Field(default=Any)
    workspace: Any = None
    version: Name | None = Field(default_factory=lambda: os.getenv("OUTBOX_CODE_VERSION") or None)
    allow_changes: StrictBool | Literal["version"] = False
    lease: PositiveDuration = timedelta(minutes=5)
    take_over: bool = False
    checkpoint_at: Risk | Literal["never"] = "high"
    max_checkpoint_age: PositiveDuration = timedelta(days=1)
    max_checkpoint_steps: PositiveInt = 50
    roll_back_if_rejected: bool = False
    dry_run: bool = False
    trace_id: Name | None = None

    @classmethod
    def of(cls, id: str, options: RunOptions, default_tenant: str | None = None) -> Self:
        tenant = options.get("tenant") or default_tenant
        return validate(cls, {**options, "id": id, "tenant": tenant})
