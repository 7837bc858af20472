"""Turning an audience's news into mentions for its next notice, a batch at a time."""

from collections.abc import Sequence

import sqlalchemy as sa

from gate.notices import run_news
from gate.notices.audiences import AudienceRow, record
from gate.notices.occasions import next_look, occasion_for
from outbox.config.notices import Audience
from outbox.model.states import INVALID_PAYLOAD, State
from outbox.store.actions.rows import fetch, select_columns
from outbox.store.actions.terms import Terms
from outbox.store.schema.notices import NOTICE_AGENT, mentions, news
from outbox.store.schema.tables import actions, events
from outbox.store.sql.batches import insert_absent_rows, insert_rows
from outbox.store.sql.dialect import among, in_index_order, now, one_of

BATCH = 500

# In the order in which an action in doubt goes through them, so that it can't slip behind.
_SURVEYED: tuple[State, ...] = ("pending", "approved", "unknown", "reversed", "cancelled")

_DUE_NEWS = (
    sa.select(news.c.action_id)
    .where(news.c.audience == sa.bindparam("audience"), news.c.due_at <= now())
    .order_by(news.c.due_at)
    .limit(BATCH)
)
# `|| ''` keeps the planner from reading all of the audience's news to find these actions'.
_DROP_NEWS = news.delete().where(
    among(news.c.action_id, "ids"), news.c.audience + "" == sa.bindparam("name")
)
_DROP_UNTOLD = mentions.delete().where(
    among(mentions.c.action_id, "ids"), mentions.c.notice_id + "" == sa.bindparam("notice")
)
# Not `IS_NOTICE`: one that has returned to triage must not set off another either.
_WAS_A_NOTICE = sa.case(
    (
        one_of(actions.c.agent, NOTICE_AGENT) & (actions.c.revision == 1),
        sa.exists().where(
            events.c.action_id == actions.c.id,
            one_of(events.c.type, "proposed"),
            one_of(events.c.actor_type, "relay"),
        ),
    ),
    else_=sa.false(),
)
_ROWS = select_columns(
    *("tenant", "destination", "generation", "terms", "policy_version", "expires_at", "due_at"),
    *("changes_asked_of", "decided_at", "error"),
).where(among(actions.c.id, "ids"), ~_WAS_A_NOTICE)


def gather(connection: sa.Connection, audience: Audience, standing: AudienceRow) -> bool:
    """Turn a batch of a locked audience's news into mentions, and say if that was all."""
    with in_index_order(connection):
        reported = connection.scalars(_DUE_NEWS, {"audience": audience.name}).all()
        surveyed, is_survey_over = _survey(connection, audience, standing)
    ids = list({*reported, *surveyed})
    # Before the actions are read, so that no news goes whose change hasn't been seen.
    connection.execute(_DROP_NEWS, {"ids": ids, "name": audience.name})
    # A notice mentions each action once, as it stands last.
    connection.execute(_DROP_UNTOLD, {"ids": ids, "notice": standing.next_notice})
    found, later = [], []
    for row in fetch(connection, _ROWS, {"ids": ids}):
        whose = {"audience": audience.name, "action_id": row.id}
        if occasion := occasion_for(row, audience):
            what = {"occasion": occasion, "revision": row.revision, "generation": row.generation}
            why = Terms.read(row.terms).why_digest if row.state == "pending" else ""
            found.append(whose | what | {"why_digest": why, "notice_id": standing.next_notice})
        if moment := next_look(row, audience, standing.in_force):
            later.append(whose | {"due_at": moment})
    insert_rows(connection, news, later)
    if standing.policy_version != standing.in_force:
        run_news.survey(connection, audience)
    has_runs = run_news.gather(connection, audience, standing.next_notice)
    if (found and insert_absent_rows(connection, mentions.c.action_id, found)) or has_runs:
        record(connection, audience, gathering_since=standing.gathering_since or standing.now)
    return is_survey_over and len(reported) < BATCH


def _survey(
    connection: sa.Connection, audience: Audience, standing: AudienceRow
) -> tuple[Sequence[str], bool]:
    """Return the next batch of actions that predate the audience or policy, and if it is last."""
    state, after = standing.survey_state, standing.surveyed_to
    if standing.policy_version != standing.in_force:
        state, after = _SURVEYED[0], 0
    if state is None:
        return [], True
    ids: list[str] = []
    while state and len(ids) < BATCH:
        page = connection.execute(_page(state, after, BATCH - len(ids))).all()
        ids += [row.id for row in page]
        if len(ids) == BATCH:
            after = page[-1].position
        else:
            state, after = next(iter(_SURVEYED[_SURVEYED.index(state) + 1 :]), None), 0
    progress = {"survey_state": state, "surveyed_to": after}
    record(connection, audience, policy_version=standing.in_force, **progress)
    return ids, state is None


def _page(state: State, after: int, most: int) -> sa.Select[str, int]:
    # A range of the index on both. With `state = ...`, PostgreSQL may walk through all history.
    place = actions.c.state, actions.c.position
    start = sa.tuple_(sa.literal(state), sa.literal(after, sa.BigInteger))
    query = sa.select(actions.c.id, actions.c.position).where(
        sa.tuple_(*place) > start, actions.c.state <= state
    )
    if state == "approved":
        query = query.where(actions.c.in_doubt)
    if state == "cancelled":
        query = query.where(actions.c.error == INVALID_PAYLOAD)
    return query.order_by(*place).limit(most)
