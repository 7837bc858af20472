"""An action's row as the pages show it, which the seal of its latest event covers."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from outbox.model.states import QUEUED
from outbox.store.actions.rows import CURRENT_REVISION
from outbox.store.schema.tables import actions, events, results, revisions
from outbox.store.sql.dialect import among, as_iso, one_of

# No change to these comes without an event.
_ALWAYS = (
    *("state", "revision", "kind", "after", "created_at", "not_before", "erased", "traceparent"),
    *("votes", "provider_id", "was_reversed", "in_doubt", "changes_asked_of"),
    *("decided_by", "decided_by_type", "decided_at", "decision_reason"),
)
# Nor to these, once the gate and the relay have done with it.
_AT_REST = (
    *actions.c["terms", "policy_version", "receiver", "error", "detail", "generation"],
    *results.c["value", "generation", "state"],  # The last two decide whether it is shown.
)
_IS_AT_REST = ~one_of(actions.c.state, *QUEUED, "sending")
# Triage may rewrite a proposal's text, and give its verdict in a later transaction. And the seal of
# an erasure has a salt of its own, with which a digest would confirm a guess at the payload.
_IS_JUDGED_AND_KEPT = ~one_of(actions.c.state, "proposed") & revisions.c.payload.is_not(None)
_DIGESTS = revisions.c.digest, actions.c.approved_digest

# The + 0 keeps the planner from walking all events backwards to find this action's.
_LATEST = sa.select(sa.func.max(events.c.position + 0)).where(events.c.action_id == actions.c.id)
_ROWS = (
    sa.select(actions.c.id, _LATEST.scalar_subquery(), *actions.c[_ALWAYS])
    .add_columns(*(sa.case((_IS_JUDGED_AND_KEPT, column)) for column in _DIGESTS))
    .add_columns(*(sa.case((_IS_AT_REST, column)) for column in _AT_REST))
    .outerjoin_from(actions, revisions, CURRENT_REVISION)
    .outerjoin(results, results.c.action_id == actions.c.id)
    .where(among(actions.c.id, "ids"))
)


@dataclass(slots=True)
class ShownRow:
    as_of: int | None  # the position of the action's latest event
    values: list[object]


def shown_rows(connection: sa.Connection, ids: Sequence[str]) -> dict[str, ShownRow]:
    """Read them in one statement, so that each row is as its latest event left it."""
    return {
        id: ShownRow(latest, [as_iso(one) if isinstance(one, datetime) else one for one in values])
        for id, latest, *values in connection.execute(_ROWS, {"ids": ids}).all()
    }
