"""What an application hears from a provider after a delivery, reported by the provider's id."""

import time

import sqlalchemy as sa

from gate.admin.provider_reports import record_reports
from outbox.errors import InvalidInput, NotAllowed, NotFound, WaitTimeout
from outbox.model.action import Action
from outbox.model.actor import Actor
from outbox.model.states import UNSENT
from outbox.payloads.money import Capture, Payment
from outbox.plugins.provider_events import PAUSES_SECONDS, Bounced, Reversed
from outbox.store.actions.operations_log import record_operation
from outbox.store.actions.reversals import actions_known_as
from outbox.store.actions.rows import ActionRow, PrunedRow, read
from outbox.store.connections.engines import reading, writing
from outbox.store.queries.actions import get_actions
from outbox.store.schema.tables import actions
from outbox.store.sql.dialect import one_of
from outbox.text.validation import is_storable


def report(
    engine: sa.Engine,
    by: Actor,
    destination: str,
    provider_id: str,
    tenant: str | None,
    news: Reversed | Bounced,
) -> Action:
    """Record the news of the action with this id. It may have overtaken the relay's own result."""
    _check_text(destination=destination, provider_id=provider_id)
    if tenant is not None:
        _check_text(tenant=tenant)
    if isinstance(news, Bounced):
        _check_text(recipient=news.recipient)
    awaited: set[str] | None = None
    for pause in PAUSES_SECONDS:
        time.sleep(pause)
        with reading(engine) as connection:
            # Read first, so that a result that is recorded between the two is still found.
            unanswered = _unanswered(connection, destination, tenant)
            row = _find(connection, destination, provider_id, tenant)
        awaited = unanswered if awaited is None else awaited & unanswered
        if row and (action := _record(engine, by, row, provider_id, news)):
            return action
        if not (row or awaited):
            raise NotFound(f"no action for {destination!r} has the provider's id {provider_id!r}")
    raise WaitTimeout(
        f"{provider_id!r} may belong to an action that is still being sent to {destination!r}; "
        "report it again later"
    )


def _unanswered(connection: sa.Connection, destination: str, tenant: str | None) -> set[str]:
    """Return the actions that may have arrived, and whose ids a relay is about to learn."""
    is_to_be_repeated = one_of(actions.c.state, "approved") & actions.c.in_doubt
    query = sa.select(actions.c.id).where(
        one_of(actions.c.state, "sending") | is_to_be_repeated,
        actions.c.destination == destination,
        sa.true() if tenant is None else actions.c.tenant == tenant,
    )
    return set(connection.scalars(query))


def _find(
    connection: sa.Connection, destination: str, provider_id: str, tenant: str | None
) -> ActionRow | None:
    rows = read(connection, actions_known_as(connection, destination, provider_id, tenant))
    # A hold and its capture have one id, and it is the capture that took the money.
    took = [row for row in rows if row.was_reversed or row.state not in UNSENT] or rows
    captured = {row.tenant for row in took if row.kind == Capture.kind}
    found = [row for row in took if not (row.kind == Payment.kind and row.tenant in captured)]
    if len(found) > 1:
        raise NotAllowed(
            f"several actions have the provider's id {provider_id!r}: "
            f"{', '.join(row.id for row in found)}; give a tenant, or name the action"
        )
    return found[0] if found else None


def _record(
    engine: sa.Engine, by: Actor, row: ActionRow, provider_id: str, news: Reversed | Bounced
) -> Action | None:
    """Return the action as the news leaves it, or None if it has moved on since it was read."""
    with writing(engine) as connection:
        if isinstance(row, PrunedRow) and isinstance(news, Bounced):  # It can have no events.
            record_operation(connection, by, "bounced", action=row.id)
        elif row.provider_id != provider_id:
            pass  # It speaks of an earlier try, whose reversal is on record.
        elif not record_reports(connection, by, row, provider_id, [news]):
            return None
        return get_actions(connection, [row.id])[0]


def _check_text(**given: object) -> None:
    for name, text in given.items():
        if not (isinstance(text, str) and text and is_storable(text)):
            raise InvalidInput(f"{name}: must be text, and not empty")
