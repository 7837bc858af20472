"""A message in Slack."""

from pydantic import Field, JsonValue

from outbox.payloads.base import Payload
from outbox.text.validation import Name

MAX_TEXT_LENGTH = 4000
MAX_BLOCKS = 50


class SlackMessage(Payload):
    """A message for a `slack` destination.

    `text` is shown as it is written, with no markup or mentions. With `blocks`, which are Block
    Kit's and are sent unchanged, it is only what a notification shows.
    """

    channel: Name
    text: str = Field(min_length=1, max_length=MAX_TEXT_LENGTH)
    blocks: list[dict[str, JsonValue]] = Field(default_factory=list, max_length=MAX_BLOCKS)

    def summary_line(self) -> str:
        blocks = f" with {len(self.blocks)} blocks" if self.blocks else ""
        return f"slack message to {self.channel}{blocks}: {self.text}"
