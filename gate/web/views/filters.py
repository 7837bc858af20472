"""Which actions a list shows, as its address says."""

from collections.abc import Mapping
from typing import Any, Self
from urllib.parse import parse_qsl, urlencode

from pydantic import field_validator

from gate.review.queue import UNDECIDED
from gate.web.html import wording
from outbox.model.states import State
from outbox.text.validation import Model, Name, suggestion, validate

_GROUPS: dict[str, tuple[State, ...]] = {
    "waiting": UNDECIDED,
    "mine": ("pending",),
    "all": (),
}
STATE_OPTIONS: dict[str, str] = {
    "waiting": "Waiting",
    "mine": "Mine to decide",
    "all": "All",
    **{state: words for state, words in wording.STATES.items() if state not in UNDECIDED},
}
NARROWING = ("destination", "agent", "tenant", "case")


class ListFilter(Model):
    state: str = "waiting"
    destination: Name | None = None
    agent: Name | None = None
    tenant: Name | None = None
    case: Name | None = None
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

    @classmethod
    def read(cls, query: Mapping[str, str] | str) -> Self:
        """Parse a query string. A search or a case covers all states, unless it names one."""
        query = dict(parse_qsl(query)) if isinstance(query, str) else query
        given = {name: query[name] for name in cls.model_fields if query.get(name, "").strip()}
        if "q" in given:
            given["q"] = given["q"].strip()
        if given.keys() & {"q", "case"}:
            given.setdefault("state", "all")
        return validate(cls, given)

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

    def parameters(self) -> dict[str, str]:
        given = self.model_dump(exclude_none=True)
        return {} if given == {"state": "waiting"} else given

    def query(self) -> str:
        return urlencode(self.parameters())

    def but(self, **changes: str | None) -> dict[str, str]:
        """The parameters of another list, from its first page."""
        return self.model_copy(update={"after": None, "before": None, **changes}).parameters()
