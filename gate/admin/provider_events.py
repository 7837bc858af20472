"""Finding the actions that a provider's event is about, and recording what it proves."""

import json
from collections.abc import Iterator, Sequence

import sqlalchemy as sa

from gate.admin.provider_reports import payload_of, record_reports
from outbox.model.actor import Actor
from outbox.model.states import QUEUED, STOPPED
from outbox.payloads.base import Payload
from outbox.payloads.time_limit import as_stored_in_time
from outbox.plugins.destinations import Destinations
from outbox.plugins.outcomes import Accepted, Delivered
from outbox.plugins.provider_events import Completed, ProviderEvent, Report, TakesEvents
from outbox.store.actions.follow_ups import leave_news
from outbox.store.actions.reversals import actions_known_as, is_given_back
from outbox.store.actions.rows import ActionRow, Values, lock, read
from outbox.store.actions.sent_ids import tries_sent_with
from outbox.store.actions.transitions import Change, apply
from outbox.store.connections.engines import reading, writing
from outbox.store.proposals.cancellations import REOPENABLE
from outbox.store.schema.tables import events, revisions

_ARRIVED = "the provider says that an earlier attempt went through, so this may do it twice"
_CAN_BE_DOUBTED = (*QUEUED, *REOPENABLE, "accepted", "unknown")


def record_event(
    engine: sa.Engine,
    destinations: Destinations,
    name: str,
    tenant: str | None,
    event: ProviderEvent,
) -> bool:
    """Record the event for each action that it is about. Return False if it must come again.

    That is while an attempt is under way, whose own result has to be recorded first.
    """
    with reading(engine) as connection:
        tries = tries_sent_with(connection, event.keys)
        known = actions_known_as(connection, name, event.provider_id, tenant)
        rows = read(connection, sorted({*tries, *known}))
    by, is_whole = Actor.named("relay", f"event from {name}"), True
    for row in rows:
        if row.destination != name or tenant not in (None, row.tenant):
            continue
        destination = destinations.resolve(name, row.tenant)
        assert isinstance(destination, TakesEvents)
        reports = destination.reports_in(event, row.kind, payload_of(row))
        generation, has_its_id = tries.get(row.id), row.provider_id == event.provider_id
        is_latest = has_its_id or (generation == row.generation and not row.provider_id)
        # Most events only confirm a delivery, and those take no lock.
        only_confirms = all(isinstance(one, Delivered) for one in reports)
        if has_its_id and row.state == "delivered" and only_confirms:
            continue
        if reports and is_latest and row.state == "sending":
            is_whole = False
        elif reports and is_latest:
            with writing(engine) as connection:
                is_whole &= record_reports(connection, by, row, event.provider_id, reports)
        if generation is not None and (generation != row.generation or row.state in STOPPED):
            with writing(engine) as connection:
                # An event is read against a payload, and that try may have had an earlier one.
                for earlier in _earlier_payloads(connection, row):
                    reports += destination.reports_in(event, earlier.kind, earlier)
                is_whole &= _record_arrival(
                    connection, by, row, generation, event.provider_id, reports
                )
    return is_whole


def _earlier_payloads(connection: sa.Connection, row: ActionRow) -> Iterator[Payload]:
    tried = sa.select(events.c.revision).where(
        events.c.action_id == row.id, events.c.to_state.in_(("sending", "unknown"))
    )
    query = sa.select(revisions.c.payload).where(
        revisions.c.action_id == row.id,
        revisions.c.revision.in_(tried),
        revisions.c.revision < row.revision,
        revisions.c.payload.is_not(None),
    )
    for text in connection.scalars(query).all():
        yield as_stored_in_time(json.loads(text)["kind"], text, None)


def _record_arrival(
    connection: sa.Connection,
    by: Actor,
    seen: ActionRow,
    generation: int,
    provider_id: str,
    reports: Sequence[Report],
) -> bool:
    """If a try that was given up went through after all, stop the action and tell a person.

    Its payload may have changed since, so they settle it. Return False if it must come again.
    """
    [row], code = lock(connection, [seen.id]), f"try_{generation + 1}_arrived"

    def has_event(condition: sa.ColumnElement[bool]) -> bool:
        found = sa.exists().where(events.c.action_id == row.id, condition)
        return bool(connection.scalar(sa.select(found)))

    # Where the provider itself said that it failed, a success is older news, unless it is final.
    was_denied = has_event((events.c.type == "resolved") & (events.c.to_state != "delivered"))
    proof = (Delivered, Accepted) if was_denied else Completed
    is_proved = any(isinstance(report, proof) for report in reports)
    if not is_proved or is_given_back(connection, row.id, provider_id):
        return True
    values: Values = {"review_required": _ARRIVED}
    note = f"{provider_id} went through, although it was taken for unsent"
    if row.revision > 1:
        note += "; the action has been revised, so that try may have had another payload"
    if row.state in ("accepted", "unknown"):
        note += f"; the latest try, {row.provider_id or 'which got no answer'}, may go through too"
    told = events.c.code == code
    if row.state in _CAN_BE_DOUBTED and not has_event(told & (events.c.type == "unknown")):
        values |= {
            "in_doubt": True,
            "blocked": False,
            "provider_id": provider_id,
            "error": "earlier_try_arrived",
            "detail": note,
            "first_attempt_at": row.first_attempt_at or row.created_at,
            "due_at": None,  # A lookup would ask about the latest try.
        }
        apply(connection, by, [Change(row, "unknown", "unknown", values, code, note)])
        leave_news(connection, [row.id])
    elif not has_event(told):
        apply(connection, by, [Change(row, "reported", row.state, values, code, note)])
    return row.state != "sending"
