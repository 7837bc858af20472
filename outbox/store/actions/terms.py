"""The gate's terms for an action, and the votes on it, as its row holds them."""

from collections.abc import Mapping
from datetime import datetime, timedelta

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from outbox.model.action import Vote
from outbox.payloads.encoding import digest

ANYONE = ""

# By a role and the number of one of its seats: the roles that somebody else needs to take it.
StandIns = Mapping[tuple[str, int], frozenset[str]]


class Escalation(BaseModel):
    """One rule's word that, after a time, another role is told and may take its role's seats."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    role: str  # or ANYONE, whose seats are open from the start
    people: int
    kept: int = 0  # The first so many seats stay the role's, for a rule that doesn't escalate.
    to: str
    since: datetime
    seconds: float

    @property
    def at(self) -> datetime:
        return self.since + timedelta(seconds=self.seconds)


class Terms(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    rules: tuple[str, ...] = ()
    totals: dict[str, int | float] = Field(default_factory=dict)
    undo_seconds: float = 0
    receiver: str | None = None  # the one that it is bound to, in words
    tool: str | None = None  # for a tool call, the digest of the definition that it is bound to
    earlier_tool: str | None = None  # the one before, if a change sent the call back
    # The rest matters only to an action that is, or was, held for people.
    why_held: str | None = None
    concerns: tuple[str, ...] = ()  # Votes answer these. A new one calls for new votes.
    needs: dict[str, int] = Field(default_factory=dict)  # people, by role or ANYONE
    missing: str | None = None  # who has yet to approve, in words
    review_seconds: float | None = None
    escalations: tuple[Escalation, ...] = ()
    standing: str | None = None  # the standing approval that approved it
    like: str | None = None  # an action that a person rejected

    @classmethod
    def read(cls, text: str | None) -> "Terms":
        return cls.model_validate_json(text or "{}")

    @property
    def roles(self) -> list[str]:
        """The roles that it needs somebody from."""
        return [role for role in self.needs if role != ANYONE]

    @property
    def why_digest(self) -> str:
        """A digest of all that a vote answers, besides the payload.

        That includes the concerns: a parent's second edit is a new one, in the words of the first.
        """
        shown = (self.why_held, *self.concerns, self.receiver, self.tool)
        return digest(*filter(None, shown))[-12:] if self.why_held else ""

    def escalated(self, now: datetime) -> list[Escalation]:
        return [one for one in self.escalations if one.at <= now]

    def stand_ins(self, now: datetime) -> StandIns:
        """Say who else may take each seat. Every rule that asks for a seat must agree."""
        asking: dict[tuple[str, int], list[Escalation]] = {}
        for one in self.escalations:
            for number in range(one.kept, one.people) if one.role != ANYONE else ():
                asking.setdefault((one.role, number), []).append(one)
        return {
            seat: frozenset(one.to for one in rules)
            for seat, rules in asking.items()
            if all(one.at <= now for one in rules)
        }

    def awaited(self, now: datetime) -> str:
        """Say in words whom a pending action waits for."""
        words = self.missing or "a reviewer's decision"
        roles = sorted({one.to for one in self.escalated(now)})
        return f"{words} (escalated to {' and '.join(roles)})" if roles else words

    def written(self) -> str:
        return self.model_dump_json(exclude_defaults=True)


_VOTES = TypeAdapter(tuple[Vote, ...], config=ConfigDict(defer_build=True))


def read_votes(text: str | None) -> tuple[Vote, ...]:
    return _VOTES.validate_json(text) if text else ()


def written_votes(votes: tuple[Vote, ...]) -> str | None:
    return _VOTES.dump_json(votes).decode() if votes else None
