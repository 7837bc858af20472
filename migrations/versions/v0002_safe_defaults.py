"""The schema of 0.2.0. No stored payload or digest is rewritten."""

from collections import defaultdict
from datetime import UTC, datetime, timedelta
from fractions import Fraction

import sqlalchemy as sa
from alembic import op

from outbox.payloads.encoding import digest
from outbox.store.sql.dialect import Moment, login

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
    _know_repeats()
    _remember_cancellations()
    _record_logins()
    _mark_requests_for_changes()
    _record_accounts()
    _renew_subscriptions(now)
    _park_paused_actions()


def _park_paused_actions() -> None:
    flag = sa.Column("parked", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("outbox_actions", flag)
    held, parked = sa.column("held", sa.Boolean), sa.column("parked", sa.Boolean)
    claimable = (sa.column("state") == sa.literal_column("'approved'")) & ~held & ~parked
    op.drop_index("outbox_actions_claimable")
    for name, columns, where in (
        ("outbox_actions_claimable", ["destination", "tenant", "due_at", "position"], claimable),
        ("outbox_actions_parked", ["tenant"], parked == sa.true()),
    ):
        op.create_index(name, "outbox_actions", columns, postgresql_where=where, sqlite_where=where)
    op.create_index("outbox_pauses_by_tenant", "outbox_pauses", ["is_breaker", "tenant"])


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


def _know_repeats() -> None:
    holds = sa.Column("hold_repeats", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("outbox_actions", holds)
    op.add_column("outbox_actions", sa.Column("submission", IDENTIFIER))
    op.add_column("outbox_actions", sa.Column("edited_submission", IDENTIFIER))
    op.execute(
        """UPDATE outbox_actions SET submission = coalesce(
            (SELECT r.submission FROM outbox_revisions r WHERE r.action_id = outbox_actions.id
                AND r.submission IS NOT NULL ORDER BY r.revision DESC LIMIT 1),
            (SELECT k.submission FROM outbox_keys k
                WHERE k.tenant = outbox_actions.tenant AND k.key = outbox_actions.key))"""
    )
    columns = ["submission", "tenant", "state", "updated_at"]
    op.create_index("outbox_actions_by_submission", "outbox_actions", columns)
    where = sa.text("edited_submission IS NOT NULL")
    op.create_index(
        "outbox_actions_by_edit",
        "outbox_actions",
        ["edited_submission"],
        postgresql_where=where,
        sqlite_where=where,
    )


def _remember_cancellations() -> None:
    """Those that people made before the upgrade count from when they were made."""
    query = """SELECT a.id, a.tenant, r.digest, a.submission, max(e.at) AS at
        FROM outbox_events e JOIN outbox_actions a ON a.id = e.action_id
        JOIN outbox_revisions r ON r.action_id = e.action_id AND r.revision = e.revision
        WHERE e.actor_type IN ('operator', 'reviewer') AND NOT a.erased
        AND coalesce(e.code, e.type) IN ('cancelled', 'cancel_requested')
        GROUP BY a.id, a.tenant, r.digest, a.submission ORDER BY at"""
    marks = {
        (digest(row.tenant, "cancelled", one), row.id): row.at
        for row in op.get_bind().execute(sa.text(query))
        for one in (row.digest, row.submission)
        if one
    }
    table = sa.table("outbox_rejections", *map(sa.column, ("mark", "action_id", "at")))
    rows = [{"mark": mark, "action_id": id, "at": at} for (mark, id), at in marks.items()]
    op.bulk_insert(table, rows)


def _record_logins() -> None:
    """The default comes second, or earlier events would get the login of whoever migrates."""
    is_sqlite = op.get_bind().dialect.name == "sqlite"
    for table in ("outbox_events", "outbox_operations"):
        default = login() if is_sqlite else None
        op.add_column(table, sa.Column("login", sa.Text, server_default=default))
        if not is_sqlite:
            op.alter_column(table, "login", server_default=sa.text("SESSION_USER"))


def _mark_requests_for_changes() -> None:
    op.add_column("outbox_actions", sa.Column("changes_asked_of", sa.Integer))


def _record_accounts() -> None:
    place = ("destination", "tenant", "receiver")
    op.create_table(
        "outbox_accounts",
        *(sa.Column(name, IDENTIFIER, nullable=False) for name in place),
        sa.Column("account", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint(*place, name="outbox_accounts_pk"),
    )


def _renew_subscriptions(now: datetime) -> None:
    op.add_column("outbox_hooks", sa.Column("renewed_at", Moment))
    hooks = sa.table("outbox_hooks", sa.column("renewed_at", Moment))
    op.execute(hooks.update().values(renewed_at=now))
