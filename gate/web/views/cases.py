"""The waiting actions of one case, as one row of the queue."""

from collections.abc import Sequence
from dataclasses import dataclass

from gate.web.views.action_row import Entry


@dataclass(frozen=True, slots=True)
class Case:
    count: int
    entries: Sequence[Entry]  # its first few, in the list's order

    @property
    def titles(self) -> str:
        more = self.count - len(self.entries)
        titles = ", ".join(entry.headline.title for entry in self.entries)
        return f"{titles} and {more:,} more" if more else titles

    @property
    def most_urgent(self) -> Entry:
        expiring = [
            (e.action.expires_at, n) for n, e in enumerate(self.entries) if e.action.expires_at
        ]
        return self.entries[min(expiring)[1] if expiring else 0]
