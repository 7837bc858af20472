"""Which events are a person's no. The report and a replay must agree on that."""

from typing import Literal

import sqlalchemy as sa

from outbox.store.schema.tables import events
from outbox.store.sql.dialect import one_of

Refusal = Literal["stopped", "edited", "sent_back", "rejected"]
REFUSALS: tuple[Refusal, ...] = ("stopped", "edited", "sent_back", "rejected")  # mildest first
PEOPLE = ("operator", "reviewer")

_BY_EVENT: dict[str, Refusal] = {
    "cancelled": "stopped",
    "cancel_requested": "stopped",
    "withdrawn": "stopped",
    "edited": "edited",
    "changes_requested": "sent_back",
    "rejected": "rejected",
    "deleted": "rejected",
}
_e, _later = events.c, events.alias("later").c
# Only its author can take a request back. If a colleague withdraws it, somebody still objected.
_IS_TAKEN_BACK = one_of(_e.type, "changes_requested") & (
    sa.exists()
    .where(one_of(_later.type, "request_withdrawn"), _later.position > _e.position)
    .where(_later.action_id == _e.action_id, _later.revision == _e.revision)
    .where(_later.actor == _e.actor)
    .correlate(events)
)
# An action in doubt can't be stopped, and its event's code says what the person meant.
_MEANT = sa.case((one_of(_e.type, "unknown"), _e.code), else_=_e.type)

# An event's sort of refusal, or NULL.
REFUSAL = sa.case(
    (~one_of(_e.actor_type, *PEOPLE), sa.null()),
    (one_of(_e.code, "parent_stopped", "erased"), sa.null()),  # Nobody judged this action.
    (one_of(_e.type, "deleted"), sa.null()),  # It had been stopped already.
    (_IS_TAKEN_BACK, sa.null()),
    else_=sa.case(_BY_EVENT, value=_MEANT),
).label("refusal")
