"""An approval that was taken back is a warning, which whoever approves next must have seen."""

from collections.abc import Iterable

import sqlalchemy as sa

from gate.access.quorum import person
from outbox.model.action import Action, Event
from outbox.store.actions.rows import ActionRow
from outbox.store.actions.terms import Terms
from outbox.store.queries.actions import list_events

_CONCERN = "withdrawn:"


def with_withdrawal(terms: Terms, row: ActionRow) -> Terms:
    """Add a concern, which changes `why_digest`. The reason stays out, since it can be erased."""
    concern = f"{_CONCERN}{row.now.isoformat()}"
    return terms.model_copy(update={"concerns": (*terms.concerns, concern)})


def was_withdrawn(terms: Terms) -> bool:
    return any(concern.startswith(_CONCERN) for concern in terms.concerns)


def withdrawals(events: Iterable[Event]) -> list[Event]:
    return [event for event in events if event.type == "withdrawn"]


def unseen_withdrawal(connection: sa.Connection, action: Action, name: str) -> Event | None:
    """Return the latest withdrawal of this revision by somebody other than `name`."""
    by_others = (
        event
        for event in reversed(withdrawals(list_events(connection, action.id)))
        if event.revision == action.revision and person(event.by) != person(name)
    )
    return next(by_others, None)


def warning(action_id: str, by: str, reason: str | None) -> str:
    return f"{by} withdrew an approval of action {action_id} ({reason or 'no reason given'})"
