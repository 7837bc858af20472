"""What a provider's word does to an action, whether an event, a look or the application brings it.

Reports repeat, and come in any order.
"""

import re
from collections.abc import Sequence
from contextlib import suppress

import sqlalchemy as sa

from gate.admin import brake
from gate.admin.operations import carry_out
from outbox.model.actor import Actor
from outbox.model.states import REVERSIBLE
from outbox.payloads.base import Payload
from outbox.payloads.defaults import with_stored_values
from outbox.payloads.email import Email
from outbox.payloads.mail_headers import parse_mailbox
from outbox.payloads.time_limit import decode_in_time
from outbox.plugins.outcomes import Accepted, Delivered, Refused
from outbox.plugins.provider_events import Bounced, Completed, Remark, Report, Reversed
from outbox.store.actions.blockers import release_followers
from outbox.store.actions.recovery_marks import marks
from outbox.store.actions.reversals import is_given_back, reversal
from outbox.store.actions.rows import ActionRow, Values, lock, read
from outbox.store.actions.transitions import Change, apply
from outbox.store.schema.tables import events, notes
from outbox.text.validation import storable

_LONGEST_DETAIL = 10_000
_CODE = re.compile(r"[a-z0-9_]{1,100}")


def payload_of(row: ActionRow) -> Payload | None:
    if row.payload is None:
        return None
    return with_stored_values(decode_in_time(row.kind, row.payload), row.payload, row.with_defaults)


def record_reports(
    connection: sa.Connection,
    by: Actor,
    seen: ActionRow,
    provider_id: str | None,
    reports: Sequence[Report],
) -> bool:
    """Record reports on an action's latest try. Call it before locking any action.

    It returns False, and records nothing, if the action has moved on since it was read.
    """
    if any(isinstance(report, Reversed | Bounced) for report in reports):
        brake.outwait_claims(connection)  # so that no follower is claimed after a reversal
    [row] = lock(connection, [seen.id])
    if (row.generation, row.state) != (seen.generation, seen.state):
        return False
    if provider_id and is_given_back(connection, row.id, provider_id):
        reports = [report for report in reports if isinstance(report, Remark)]
    if _is_to_be_repeated(row) and reports and not isinstance(reports[0], Delivered):
        # A repeat could only be told what the provider first answered, which may be out of date.
        apply(connection, by, [Change(row, "unknown", "unknown", {"due_at": row.now}, "event")])
        [row] = read(connection, [row.id])
    for report in reports:
        if isinstance(report, Bounced):
            change = _bounce(connection, by, row, report)
        else:
            change = _change(connection, row, report)
        if change:
            if change.values:
                change.values["provider_id"] = provider_id
            if change.event == "reversed":
                carry_out(connection, by, [change])
            else:
                apply(connection, by, [change])
            [row] = read(connection, [row.id])
    release_followers(connection, [row])
    return True


def _change(connection: sa.Connection, row: ActionRow, report: Report) -> Change | None:
    detail = storable(report.detail[:_LONGEST_DETAIL]) if report.detail else None
    is_open = row.state in ("accepted", "unknown")
    # A person's word that it wasn't sent yields to the provider's. The provider's own stands.
    is_denied = row.state == "failed" and row.error == "resolved_not_sent"
    is_outdated = row.state == "failed" and isinstance(report, Completed)
    values: Values = {"in_doubt": False, "error": None, "detail": detail}
    match report:
        case Delivered() if _has_an_earlier_trys_id(connection, row):
            pass  # That try's payload may not be this one, so a person settles it.
        case Delivered() if is_open or _is_to_be_repeated(row) or is_denied or is_outdated:
            return Change(row, "delivered", "delivered", values, "event", detail)
        case Delivered() if row.state == "delivered" and not row.provider_id:
            # A person resolved it as sent. A dispute or the application will name it by this id.
            values = {"provider_id": report.provider_id}
            return Change(row, "reported", "delivered", values, "confirmed")
        case Accepted() if row.state == "unknown" and not row.provider_id:
            values["due_at"] = row.now
            return Change(row, "accepted", "accepted", values, "event", detail)
        case Reversed() if report.unless and (report.unless, detail) in _told_of_this_try(
            connection, row, "reported"
        ):
            pass
        case Reversed() if row.state in REVERSIBLE and not _may_have_later_tries(connection, row):
            return reversal(row, reason=detail, code=_code(report.code))
        case Refused() | Reversed() if is_open or is_denied:
            values["error"] = code = _code(report.code)
            if _may_have_later_tries(connection, row):
                return _remark(connection, row, code, detail)
            return Change(row, "failed", "failed", values, code, detail)
        case Remark() if row.state in REVERSIBLE or row.was_reversed:
            return _remark(connection, row, _code(report.code), detail)
    return None


def _has_an_earlier_trys_id(connection: sa.Connection, row: ActionRow) -> bool:
    arrived = sa.exists().where(
        events.c.action_id == row.id,
        events.c.provider_id == row.provider_id,
        events.c.code.endswith("_arrived"),
    )
    return bool(row.provider_id and connection.scalar(sa.select(arrived)))


def _is_to_be_repeated(row: ActionRow) -> bool:
    return row.state == "approved" and row.in_doubt


def _may_have_later_tries(connection: sa.Connection, row: ActionRow) -> bool:
    """Whether it was recovered: one try's failure says nothing of those in the lost history."""
    return row.state in ("accepted", "unknown") and bool(marks(connection, [row]))


def _bounce(connection: sa.Connection, by: Actor, row: ActionRow, bounce: Bounced) -> Change | None:
    """Record the bounce, and return the reversal if the mail has then reached none of its `to`."""
    if row.state not in (*REVERSIBLE, "failed"):
        return None
    # An event's code outlives erasure, so it names a recipient by their place in the mail.
    mail = payload if isinstance(payload := payload_of(row), Email) else None
    everybody = [one.lower() for one in (*mail.to, *mail.cc, *mail.bcc)] if mail else []
    codes = {one: f"recipient_{everybody.index(one) + 1}" for one in everybody}
    recipient = bounce.recipient
    with suppress(ValueError):  # It may be written as it was given to `Email`.
        recipient = parse_mailbox(recipient).address
    code = codes.get(recipient.lower())
    detail = storable(f"{bounce.recipient}: {bounce.detail or 'no reason given'}")
    told = _told_of_this_try(connection, row, "bounced")
    if not any(was == code and (code or note in (detail, None)) for was, note in told):
        apply(connection, by, [Change(row, "bounced", row.state, code=code, note=detail)])
    if mail and {codes[one.lower()] for one in mail.to} <= {code, *(was for was, _ in told)}:
        return _change(connection, row, Reversed("bounced", detail))
    return None


def _remark(
    connection: sa.Connection, row: ActionRow, code: str, note: str | None
) -> Change | None:
    is_new = all(was != code for was, _ in _told_of_this_try(connection, row, "reported"))
    return Change(row, "reported", row.state, code=code, note=note) if is_new else None


def _told_of_this_try(
    connection: sa.Connection, row: ActionRow, event: str
) -> list[tuple[str | None, str | None]]:
    """Return the code and the note of each such event since the action was last proposed."""
    its = events.c.action_id == row.id
    began = connection.scalar(
        sa.select(sa.func.max(events.c.position)).where(its, events.c.to_state == "proposed")
    )
    its_note = (notes.c.action_id == row.id) & (notes.c.id == events.c.note_id)
    query = sa.select(events.c.code, notes.c.text).outerjoin_from(events, notes, its_note)
    query = query.where(its, events.c.position > (began or 0), events.c.type == event)
    return [(code, note) for code, note in connection.execute(query)]


def _code(given: str) -> str:
    return given if _CODE.fullmatch(given) else "reported"
