"""What one notice says, whichever form it takes. Its text is raw: each form escapes it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from gate.notices.occasions import MEANINGS
from outbox.config.notices import OCCASIONS, Occasion
from outbox.model.action import Action
from outbox.store.queries.calls import ShownCall
from outbox.store.queries.details import clock
from outbox.text.escape import visible
from outbox.text.numbers import counted

_LONGEST_FACT = 200


@dataclass(frozen=True, slots=True)
class Item:
    occasion: Occasion
    action: Action
    url: str
    call: ShownCall | None = None

    @property
    def heading(self) -> str:
        return MEANINGS[self.occasion].heading

    def facts(self) -> list[str]:
        """List the facts, one a line. Each starts with our label, whatever an agent wrote."""
        return _lines(self._facts())

    def _facts(self) -> Iterator[tuple[str, str | None]]:
        action = self.action
        yield "Destination", action.destination
        if call := self.call:
            yield "Tool", call.name
            yield "The tool describes itself", call.description
            yield (
                "At their defaults",
                ", ".join(one.label for one in call.arguments if one.is_default),
            )
            yield "Changed in its definition", ", ".join(one.path for one in call.redefined)
        yield "Agent", action.agent
        yield "Tenant", action.tenant
        yield "On behalf of", action.on_behalf_of
        yield "Agent's reason", action.reason
        yield "Edited by", action.edit.by if action.edit else None
        if action.state == "pending":
            yield "Receiver", action.review.receiver if action.review else None
            yield "Held because", action.review.why if action.review else None
            if (undone := action.decision) and undone.by_type != "policy":
                yield "Withdrawn by", ": ".join(filter(None, (undone.by, undone.reason)))
            yield "Expires", f"{clock(action.expires_at)} UTC" if action.expires_at else None
        elif self.occasion == "invalid":
            yield "Problem", action.result.detail if action.result else None
        else:
            yield "Last error", action.result.error if action.result else None


@dataclass(frozen=True, slots=True)
class RunItem:
    occasion: Occasion
    id: str
    agent: str
    tenant: str | None
    step: str | None
    url: str

    @property
    def heading(self) -> str:
        return MEANINGS[self.occasion].heading

    def facts(self) -> list[str]:
        labels = "Run", "Agent", "Tenant", "Failed step"
        return _lines(zip(labels, (self.id, self.agent, self.tenant, self.step), strict=True))


@dataclass(frozen=True, slots=True)
class Digest:
    id: str  # of the action that carries it
    audience: str
    counts: Mapping[Occasion, int]
    items: Sequence[Item]  # the most urgent, and among those the oldest
    inbox: str
    runs: Sequence[RunItem] = ()

    @property
    def headline(self) -> str:
        """The counts in words, with no text from an agent."""
        parts: list[str] = []
        noun = None
        for occasion in OCCASIONS:
            if count := self.counts.get(occasion):
                meaning = MEANINGS[occasion]
                subject = f"{count:,}" if meaning.noun == noun else counted(count, meaning.noun)
                noun = meaning.noun
                parts.append(f"{subject} {meaning.of_one if count == 1 else meaning.of_several}")
        return ", ".join(parts)

    @property
    def unlisted(self) -> int:
        return sum(self.counts.values()) - len(self.items) - len(self.runs)

    @property
    def url(self) -> str:
        return self.inbox + MEANINGS[min(self.counts, key=OCCASIONS.index)].page


def _lines(facts: Iterable[tuple[str, str | None]]) -> list[str]:
    return [f"{label}: {_clipped(visible(value))}" for label, value in facts if value]


def _clipped(text: str) -> str:
    left_out = len(text) - _LONGEST_FACT
    return f"{text[:_LONGEST_FACT]}... (+{left_out:,})" if left_out > 0 else text
