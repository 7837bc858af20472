"""The runs that people should hear of.

The agent's role can leave no news, so a daemon looks for the runs that it has yet to take note of.
"""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from gate.notices.digest import RunItem
from outbox.config.notices import RUN_OCCASIONS, Audience, Occasion
from outbox.runs.views.readiness import REFUSED
from outbox.runs.views.timeline import NEEDS_A_PERSON
from outbox.store.actions.follow_ups import AUDIENCES_LOCK
from outbox.store.schema.notices import audiences, run_mentions
from outbox.store.schema.tables import IS_UNNOTICED, actions, journal, lookalikes, runs
from outbox.store.sql.dialect import among, locking, one_of, take_named_lock, upsert

_BATCH = 500

_mention, _entry = run_mentions.c, journal.c
_UNNOTICED = sa.select(runs.c.ref).where(IS_UNNOTICED).limit(_BATCH)
_WAS_REFUSED = sa.exists().where(
    _entry.run == runs.c.ref,
    one_of(_entry.type, "stopped", "waited"),
    actions.c.id == _entry.action_id,
    one_of(actions.c.state, *REFUSED),
    ~sa.exists().where(lookalikes.c.action_id == actions.c.id, lookalikes.c.is_same),
)
_IS_WORTH_TELLING = NEEDS_A_PERSON | (one_of(runs.c.state, "rolled_back") & _WAS_REFUSED)
_STILL_HOLDS = (runs.c.ref == _mention.run) & (runs.c.state_since == _mention.entry)


def is_any(connection: sa.Connection) -> bool:
    return connection.execute(_UNNOTICED.limit(1)).first() is not None


def hand_out(connection: sa.Connection) -> None:
    """Mention a batch of changed runs to every audience, which filters them on its turn."""
    take_named_lock(connection, AUDIENCES_LOCK, shared=True)
    refs = connection.scalars(locking(_UNNOTICED.order_by(runs.c.ref), runs)).all()
    _mention_all(connection, among(runs.c.ref, refs) & _IS_WORTH_TELLING)
    noted = runs.update().values(noticed=runs.c.state_since)
    connection.execute(noted.where(among(runs.c.ref, refs)))


def survey(connection: sa.Connection, audience: Audience) -> None:
    """Mention the runs that escalated before this audience existed."""
    _mention_all(connection, NEEDS_A_PERSON & (audiences.c.name == audience.name))


def gather(connection: sa.Connection, audience: Audience, notice: str) -> bool:
    """Put all that is untold into this notice, and say whether there was any."""
    untold = run_mentions.update().filter_by(audience=audience.name, notice_id=None)
    return bool(connection.execute(untold.values(notice_id=notice)).rowcount)


def count(connection: sa.Connection, audience: Audience, notice: str) -> dict[Occasion, int]:
    """Count the notice's runs, after dropping those that moved on or aren't for the audience."""
    wanted = [name for name in audience.on if name in RUN_OCCASIONS and audience.hears_of_runs]
    holds = sa.exists().where(_STILL_HOLDS, among(runs.c.state, wanted))
    if audience.tenants:
        holds = holds.where(among(runs.c.tenant, audience.tenants))
    connection.execute(run_mentions.delete().where(_mention.notice_id == notice, ~holds))
    counts = sa.select(_mention.occasion, sa.func.count()).filter_by(notice_id=notice)
    return dict(connection.execute(counts.group_by(_mention.occasion)).all())


def items(connection: sa.Connection, notice: str, most: int, inbox: str) -> Sequence[RunItem]:
    """List the notice's runs by name only, so that no erasure has to find the notice."""
    its_cause = (_entry.run == _mention.run) & (_entry.number == _mention.entry)
    query = (
        sa.select(_mention.occasion, *runs.c["ref", "id", "agent", "tenant"], _entry.step)
        .join_from(run_mentions, runs, runs.c.ref == _mention.run)
        .outerjoin(journal, its_cause)
        .where(_mention.notice_id == notice)
        .order_by(_mention.occasion != "escalated", runs.c.position)
    )
    return [
        RunItem(
            row.occasion, row.id, row.agent, row.tenant or None, row.step, f"{inbox}/runs/{row.ref}"
        )
        for row in connection.execute(query.limit(most))
    ]


def _mention_all(connection: sa.Connection, which: sa.ColumnElement[bool]) -> None:
    each: Any = sa.select(runs.c.ref, audiences.c.name, runs.c.state_since, runs.c.state)
    each = each.join_from(runs, audiences, sa.true()).where(which)
    insert = upsert(connection.dialect.name, run_mentions)
    insert = insert.from_select(["run", "audience", "entry", "occasion"], each)
    connection.execute(insert.on_conflict_do_nothing())
