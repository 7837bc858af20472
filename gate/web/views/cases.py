"""The waiting actions of one case, as one row of the queue."""

from collections.abc import Sequence, Set
from dataclasses import dataclass

import sqlalchemy as sa

from gate.authorized.reader import Reader
from gate.policy.strangers import has_stranger
from gate.review.withdrawals import was_withdrawn
from gate.triage.review_reasons import TWIN
from gate.web.views.action_row import Entry
from outbox.store.actions.in_batches import one_page
from outbox.store.actions.rows import WITH_CONTENT, awaits_changes, fetch
from outbox.store.actions.terms import Terms
from outbox.store.schema.tables import actions, lookalikes
from outbox.store.sql.dialect import among

_MOST_CHECKED = 1000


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


def warnings_of(reader: Reader, ids: Sequence[str]) -> dict[str, set[str]]:
    """Say which of these waiting actions have each warning."""
    is_paired = sa.exists().where(lookalikes.c.action_id == actions.c.id).label("is_paired")
    query = sa.select(*actions.c["id", "state", "terms", "revision", "changes_asked_of"], is_paired)
    rows = reader.connection.execute(query.where(among(actions.c.id, ids))).all()
    terms = {text: Terms.read(text) for text in {row.terms for row in rows}}
    held_with_one = {row.id for row in rows if has_stranger(terms[row.terms])}
    return {
        "undone": {row.id for row in rows if was_withdrawn(terms[row.terms])},
        "changes": {row.id for row in rows if awaits_changes(row)},
        "stranger": _to_strangers(reader, ids, held_with_one),
        "duplicate": {row.id for row in rows if row.is_paired or TWIN in terms[row.terms].concerns},
    }


def _to_strangers(reader: Reader, ids: Sequence[str], held_with_one: set[str]) -> set[str]:
    """Go by the lists as they are now, for as many payloads as a list of actions can afford."""
    if not reader.policy.checklists:
        return set()
    checked = one_page(reader.connection, ids[:_MOST_CHECKED])
    rows = fetch(reader.connection, WITH_CONTENT.where(among(actions.c.id, checked)), {})
    return set(reader.strangers(rows)) | held_with_one.difference(checked)
