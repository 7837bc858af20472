"""The `[retention]` table."""

from typing import Self

from pydantic import model_validator

from outbox.text.durations import PositiveDuration
from outbox.text.validation import Model


class Retention(Model):
    """How long each is kept once it has finished. Unset means for ever."""

    actions: PositiveDuration | None = None
    content: PositiveDuration | None = None
    runs: PositiveDuration | None = None

    @model_validator(mode="after")
    def _content_goes_first(self) -> Self:
        if self.actions and self.content and self.content > self.actions:
            raise ValueError("content goes with its action, so it can't be longer than `actions`")
        return self
