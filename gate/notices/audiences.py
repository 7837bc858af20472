"""Audiences in the database, where every process finds them and daemons take turns on them."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

import sqlalchemy as sa

from outbox.config.notices import Audience
from outbox.payloads.encoding import digest
from outbox.store.actions.follow_ups import AUDIENCES_LOCK
from outbox.store.actions.rows import new_id
from outbox.store.erasure.notices import LOST
from outbox.store.queries.relays import HEARTBEAT
from outbox.store.schema.notices import audiences, mentions, news, run_mentions
from outbox.store.schema.tables import actions, policies
from outbox.store.sql.batches import insert_absent_rows
from outbox.store.sql.dialect import locking, now, one_of, read_clock, seconds_ago, take_named_lock

# A row of `outbox_audiences`, with the database's time as `now` and the policy's as `in_force`.
AudienceRow = Any

_ABANDONED = 4 * HEARTBEAT
_RETIRED = timedelta(days=1)
# Each notice that is lost needs a person's attention, so a broken destination must make few.
_TELL_AGAIN_AFTER = timedelta(hours=1)

_row = audiences.c
_IN_FORCE = sa.select(sa.func.max(policies.c.version)).scalar_subquery()
_FIRST_NEWS = (
    sa.select(news.c.due_at)
    .where(news.c.audience == _row.name)
    .order_by(news.c.due_at)
    .limit(1)
    .scalar_subquery()
)
# When its last notice failed or became `unknown`.
_LOST_AT = (
    sa.select(actions.c.updated_at)
    .where(actions.c.id == _row.last_notice, one_of(actions.c.state, *LOST))
    .scalar_subquery()
)
_IS_TIME_TO_TELL_AGAIN = seconds_ago(_TELL_AGAIN_AFTER.total_seconds()) >= _LOST_AT
_HAS_WORK = sa.or_(
    _IS_TIME_TO_TELL_AGAIN,
    _row.gathering_since.is_not(None),
    _row.survey_state.is_not(None),
    _row.policy_version.is_distinct_from(_IN_FORCE),
    now() >= _FIRST_NEWS,
    sa.exists().where(run_mentions.c.notice_id.is_(None), run_mentions.c.audience == _row.name),
)
# Or a pause of a day would end in a day's worth of notices.
_LAST_IS_OVERDUE = sa.exists().where(
    actions.c.id == _row.last_notice, one_of(actions.c.state, "approved"), actions.c.due_at <= now()
)
_MAY_HEAR = (_row.quiet_until <= now()) & ~_LAST_IS_OVERDUE


def due(ours: Sequence[Audience]) -> sa.Select[str]:
    """Select the audiences that have news or a schedule, and whose quiet period is over."""
    scheduled = [audience.name for audience in ours if audience.gets_checkpoints]
    has_work = _HAS_WORK | _row.name.in_(scheduled) if scheduled else _HAS_WORK
    return sa.select(_row.name).where(sa.or_(*map(_is_as_we_have_it, ours)), _MAY_HEAR, has_work)


def take_turn(connection: sa.Connection, audience: Audience) -> AudienceRow | None:
    """Lock the audience, if it is due and no other daemon has it."""
    ours = sa.select(_row.name).where(_is_as_we_have_it(audience))
    if not connection.scalar(locking(ours, audiences, skip_locked=True)):
        return None
    whole = audiences, now().label("now"), _IN_FORCE.label("in_force")
    lost = _LOST_AT.label("lost_at"), _IS_TIME_TO_TELL_AGAIN.label("is_time_to_tell_again")
    return connection.execute(due([audience]).with_only_columns(*whole, *lost)).first()


def record(connection: sa.Connection, audience: Audience, **values: object) -> None:
    connection.execute(audiences.update().where(_row.name == audience.name).values(values))


def keep(connection: sa.Connection, ours: Sequence[Audience], *, is_starting: bool) -> None:
    """Record that a daemon has these audiences, and drop those that none has had for long.

    Where daemons differ about an audience, the one that started last has it for as long as it runs.
    """
    moment = read_clock(connection)
    known = {row.name: row for row in connection.execute(sa.select(audiences))}
    wanted = {audience.name: audience for audience in ours}
    for name, row in sorted(known.items()):  # Locked in one order by every daemon.
        audience, unseen = wanted.get(name), moment - row.seen_at
        if audience and row.definition == _definition(audience):
            record(connection, audience, seen_at=moment)
        elif audience and (is_starting or unseen > _ABANDONED):
            _redefine(connection, audience)
        elif unseen > _RETIRED:
            _retire(connection, name, _row.seen_at == row.seen_at)
    if new := [audience for audience in ours if audience.name not in known]:
        # Last, since triage waits for this lock, and a turn on one of the rows waits for triage.
        take_named_lock(connection, AUDIENCES_LOCK)
        rows = [
            {"name": audience.name, "definition": _definition(audience), "next_notice": new_id()}
            for audience in new
        ]
        insert_absent_rows(connection, _row.name, rows)


def _redefine(connection: sa.Connection, audience: Audience) -> None:
    its_row = sa.select(audiences, now().label("now")).where(_row.name == audience.name)
    if not (row := connection.execute(locking(its_row, audiences)).first()):
        return
    # What the old filters let through must not reach the new recipients.
    connection.execute(mentions.delete().where(mentions.c.notice_id == row.next_notice))
    record(
        connection,
        audience,
        definition=_definition(audience),
        seen_at=row.now,
        quiet_until=min(row.quiet_until, row.now + audience.every),
        **dict.fromkeys(("policy_version", "gathering_since", "last_notice")),
    )


def _retire(connection: sa.Connection, name: str, is_still_unseen: sa.ColumnElement[bool]) -> None:
    """Delete an audience. What it was told stays, so that it isn't told again if it returns."""
    gone = audiences.delete().where(_row.name == name, is_still_unseen)
    if untold := connection.scalar(gone.returning(_row.next_notice)):
        connection.execute(mentions.delete().where(mentions.c.notice_id == untold))
        connection.execute(news.delete().where(news.c.audience == name))
        is_untold = sa.func.coalesce(run_mentions.c.notice_id, untold) == untold
        connection.execute(run_mentions.delete().filter_by(audience=name).where(is_untold))


def _is_as_we_have_it(audience: Audience) -> sa.ColumnElement[bool]:
    return (_row.name == audience.name) & (_row.definition == _definition(audience))


def _definition(audience: Audience) -> str:
    return digest(audience.model_dump_json(exclude_defaults=True))
