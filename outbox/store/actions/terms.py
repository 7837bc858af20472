"""The gate's terms for an action, and the votes on it, as its row holds them."""

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from outbox.model.action import Vote
from outbox.payloads.encoding import digest

ANYONE = ""


class Terms(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    rules: tuple[str, ...] = ()
    totals: dict[str, int | float] = Field(default_factory=dict)
    undo_seconds: float = 0
    receiver: str | None = None  # the one that it is bound to, in words
    # The rest matters only to an action that is, or was, held for people.
    why_held: str | None = None
    concerns: tuple[str, ...] = ()  # Votes answer these. A new one calls for new votes.
    needs: dict[str, int] = Field(default_factory=dict)  # people, by role or ANYONE
    missing: str | None = None  # who has yet to approve, in words
    review_seconds: float | None = None
    like: str | None = None  # an action that a person rejected

    @classmethod
    def read(cls, text: str | None) -> "Terms":
        return cls.model_validate_json(text or "{}")

    @property
    def why_digest(self) -> str:
        """A digest of all that a vote answers, besides the payload.

        That includes the concerns: a parent's second edit is a new one, in the words of the first.
        """
        shown = (self.why_held, *self.concerns, self.receiver)
        return digest(*filter(None, shown))[-12:] if self.why_held else ""

    def written(self) -> str:
        return self.model_dump_json(exclude_defaults=True)


_VOTES = TypeAdapter(tuple[Vote, ...], config=ConfigDict(defer_build=True))


def read_votes(text: str | None) -> tuple[Vote, ...]:
    return _VOTES.validate_json(text) if text else ()


def written_votes(votes: tuple[Vote, ...]) -> str | None:
    return _VOTES.dump_json(votes).decode() if votes else None
