"""The waiting actions of one case, as one row of the queue."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass

import sqlalchemy as sa

from gate.authorized.reader import Reader
from gate.policy.memory import has_stranger
from gate.review.withdrawals import was_withdrawn
from gate.triage.review_reasons import TWIN
from gate.web.views.action_row import Entry
from outbox.store.actions.rows import awaits_changes
from outbox.store.actions.terms import Terms
from outbox.store.schema.tables import actions, lookalikes
from outbox.store.sql.dialect import among


@dataclass(frozen=True, slots=True)
class Case:
    count: int
    entries: Sequence[Entry]  # its first few, in the list's order
    warnings: Set[str]  # of all its actions, by the names that `warnings_of` gives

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


def warnings_of(
    reader: Reader, ids: Sequence[str], read: Mapping[str, Entry]
) -> dict[str, set[str]]:
    """Say which of these waiting actions have each warning, without reading their payloads.

    So one that isn't among those `read` already has a stranger if it was held with one.
    """
    is_paired = sa.exists().where(lookalikes.c.action_id == actions.c.id).label("is_paired")
    query = sa.select(*actions.c["id", "state", "terms", "revision", "changes_asked_of"], is_paired)
    rows = reader.connection.execute(query.where(among(actions.c.id, ids))).all()
    terms = {text: Terms.read(text) for text in {row.terms for row in rows}}
    return {
        "undone": {row.id for row in rows if was_withdrawn(terms[row.terms])},
        "changes": {row.id for row in rows if awaits_changes(row)},
        "stranger": {
            row.id
            for row in rows
            if (read[row.id].strangers if row.id in read else has_stranger(terms[row.terms]))
        },
        "duplicate": {row.id for row in rows if row.is_paired or TWIN in terms[row.terms].concerns},
    }
