"""Which actions a list shows, as its address says."""

import re
from collections.abc import Mapping
from datetime import timedelta
from typing import Any, Literal, Self
from urllib.parse import parse_qsl, urlencode

from pydantic import field_validator

from gate.review.queue import UNDECIDED
from gate.web.html import wording
from outbox.model.states import State
from outbox.text.numbers import NUMBER, parse_number
from outbox.text.validation import Model, Name, suggestion, validate

_GROUPS: dict[str, tuple[State, ...]] = {
    "waiting": UNDECIDED,
    "mine": ("pending",),
    "assigned": UNDECIDED,
    "all": (),
}
STATE_OPTIONS: dict[str, str] = {
    "waiting": "Waiting",
    "mine": "Mine to decide",
    "assigned": "Assigned to me",
    "all": "All",
    **{state: words for state, words in wording.STATES.items() if state not in UNDECIDED},
}
NARROWING = ("destination", "agent", "tenant", "case")
SORT_OPTIONS = {
    "": "Oldest first",
    "deadline": "By deadline",
    "amount": "By amount",
    "kind": "By kind",
    "rule": "By rule",
}
DUE_OPTIONS = {"": "Any", "hour": "Within an hour", "day": "Within a day", "week": "Within a week"}
DUE_WITHIN = {"hour": timedelta(hours=1), "day": timedelta(days=1), "week": timedelta(weeks=1)}
AMOUNTS = {"at_least": "Amount at least", "at_most": "Amount at most"}
_FOR_QUEUES = ("sort", "due")
_FACETS = ("kind", "rule", *AMOUNTS, "due")


class ListFilter(Model):
    state: str = "waiting"
    destination: Name | None = None
    agent: Name | None = None
    tenant: Name | None = None
    case: Name | None = None
    kind: Name | None = None
    rule: Name | None = None
    # In whole units, of whatever currency.
    at_least: Name | None = None
    at_most: Name | None = None
    due: Literal["hour", "day", "week"] | None = None
    sort: Literal["deadline", "amount", "kind", "rule"] | None = None
    q: Name | None = None
    # The action at which the neighbouring page ends or starts.
    after: Name | None = None
    before: Name | None = None

    @field_validator("state")
    @classmethod
    def _known(cls, state: str) -> str:
        if state not in _GROUPS and state not in wording.STATES:
            raise ValueError(
                f"no state is called {state[:80]!r}; {suggestion(state, STATE_OPTIONS)}"
            )
        return state

    @field_validator("at_least", "at_most")
    @classmethod
    def _an_amount(cls, typed: str) -> str:
        if not (amount := re.fullmatch(rf"[$€£]?\s*({NUMBER})\s*[$€£]?", typed.strip())):
            raise ValueError("write an amount like 250 or 1,250.50")
        # With three decimals, the next address would be ambiguous.
        return re.sub(r"(\.\d{3})$", r"\g<1>0", f"{parse_number(amount[1], places=2):f}")

    @classmethod
    def read(cls, query: Mapping[str, str] | str) -> Self:
        """Parse a query string. A search or a case covers all states, unless it names one."""
        query = dict(parse_qsl(query)) if isinstance(query, str) else query
        given = {name: query[name] for name in cls.model_fields if query.get(name, "").strip()}
        if "q" in given:
            given["q"] = given["q"].strip()
        if given.keys() & {"q", "case"}:
            given.setdefault("state", "all")
        choice = validate(cls, given)
        return (
            choice if choice.oldest_first else choice.model_copy(update=dict.fromkeys(_FOR_QUEUES))
        )

    @property
    def states(self) -> tuple[Any, ...]:
        """The states to list. An empty tuple stands for all."""
        return _GROUPS.get(self.state, (self.state,))

    @property
    def oldest_first(self) -> bool:
        """Whether the list is a queue, which starts with the oldest, rather than history."""
        return bool(self.states) and set(self.states) <= set(UNDECIDED)

    @property
    def narrowed_by(self) -> dict[str, str]:
        return self.model_dump(include=set(NARROWING), exclude_none=True)

    @property
    def filters(self) -> int:
        """How many are set."""
        given = [name for name in (*NARROWING, *_FACETS) if getattr(self, name)]
        return len(given) + (self.state not in _GROUPS)

    @property
    def needs_index(self) -> bool:
        return any(getattr(self, name) for name in ("q", "sort", *_FACETS))

    @property
    def joins_cases(self) -> bool:
        """Whether a case is one row. Whoever seeks something is shown each action."""
        return self.oldest_first and not (self.q or self.case)

    def parameters(self) -> dict[str, str]:
        given = self.model_dump(exclude_none=True)
        return {} if given == {"state": "waiting"} else given

    def query(self) -> str:
        return urlencode(self.parameters())

    def but(self, **changes: str | None) -> dict[str, str]:
        """The parameters of another list, from its first page."""
        return self.model_copy(update={"after": None, "before": None, **changes}).parameters()
