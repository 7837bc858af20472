"""The schema of 0.2.0. No stored payload or digest is rewritten."""

from collections import defaultdict
from datetime import UTC, datetime, timedelta
from fractions import Fraction

import sqlalchemy as sa
from alembic import op

from outbox.store.dialect import Moment

revision = "0002"
down_revision = "0001"

IDENTIFIER = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    now = datetime.now(UTC)
    _bind_defaults()
    _let_approvals_lapse(now)
    _compare_relays()
    _limit_access(now)
    _recount_totals()


def _bind_defaults() -> None:
    op.add_column("outbox_revisions", sa.Column("with_defaults", sa.Text))


def _let_approvals_lapse(now: datetime) -> None:
    """The time of a standing approval runs from the upgrade, so that upgrading voids none."""
    op.add_column("outbox_actions", sa.Column("sendable_since", Moment))
    times = (sa.column(name, Moment) for name in ("sendable_since", "due_at"))
    actions = sa.table("outbox_actions", sa.column("state"), sa.column("votes"), *times)
    since = sa.case((actions.c.due_at > now, actions.c.due_at), else_=sa.literal(now, Moment))
    standing = actions.c.state.in_(["approved", "sending"]) & actions.c.votes.is_not(None)
    op.execute(actions.update().where(standing).values(sendable_since=since))
    where = sa.text("state = 'approved' AND votes IS NOT NULL")
    op.create_index(
        "outbox_actions_lapsing",
        "outbox_actions",
        ["sendable_since"],
        postgresql_where=where,
        sqlite_where=where,
    )


def _compare_relays() -> None:
    receivers = sa.Column("receivers", sa.Text, nullable=False, server_default="{}")
    differs = sa.Column("policy_differs", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("outbox_relays", receivers)
    op.add_column("outbox_relays", differs)


def _limit_access(now: datetime) -> None:
    """The upgrade counts as a sign-in, so that it locks nobody out."""
    all_tenants = sa.Column("all_tenants", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("outbox_tokens", all_tenants)
    op.add_column("outbox_reviewers", sa.Column("vouched_until", Moment))
    people = sa.table("outbox_reviewers", sa.column("identity"), sa.column("vouched_until", Moment))
    vouched = people.update().where(people.c.identity.is_not(None))
    op.execute(vouched.values(vouched_until=now + timedelta(days=7)))


def _recount_totals() -> None:
    """The next triage counts history afresh. It can't count what was erased, so that stays."""
    op.execute(
        "DELETE FROM outbox_tallies WHERE EXISTS (SELECT 1 FROM outbox_actions a "
        "JOIN outbox_revisions r ON r.action_id = a.id AND r.revision = a.revision "
        "WHERE a.id = outbox_tallies.action_id AND r.payload IS NOT NULL)"
    )
    left: dict[str, Fraction] = defaultdict(Fraction)
    for bucket, amount in op.get_bind().execute(
        sa.text("SELECT bucket, amount FROM outbox_tallies")
    ):
        left[bucket] += Fraction(amount)
    op.execute("DELETE FROM outbox_sums")
    sums = sa.table("outbox_sums", sa.column("bucket"), sa.column("amount"))
    op.bulk_insert(sums, [{"bucket": key, "amount": str(sum)} for key, sum in left.items() if sum])
    op.execute("UPDATE outbox_totals SET counted_to = 0")
