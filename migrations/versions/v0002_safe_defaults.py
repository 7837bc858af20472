"""The schema of 0.2.0. No stored payload or digest is rewritten."""

from collections import defaultdict
from datetime import UTC, datetime, timedelta
from fractions import Fraction
from typing import Any

import sqlalchemy as sa
from alembic import op

from outbox.payloads.encoding import digest
from outbox.store.actions.sent_ids import sent_id
from outbox.store.schema.search import Terms
from outbox.store.sql.dialect import Moment, Serial, login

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
    _share_the_queue()
    _index_for_search()
    _record_accounts()
    _renew_subscriptions(now)
    _park_paused_actions()
    _record_sent_ids()
    _count_traffic(now)
    _index_unsent_notices()


def _record_sent_ids() -> None:
    """Each action that was tried gets the id of its latest try, which is the one to look for."""
    sent_ids = op.create_table(
        "outbox_sent_ids",
        sa.Column("id", IDENTIFIER, nullable=False),
        sa.Column("action_id", IDENTIFIER, nullable=False),
        sa.Column("generation", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("id", name="outbox_sent_ids_pk"),
    )
    page = sa.text(
        """SELECT a.position, a.id, a.tenant, a.key, a.generation, i.id AS installation
        FROM outbox_actions a, outbox_installation i
        WHERE a.position > :last AND a.first_attempt_at IS NOT NULL
        ORDER BY a.position LIMIT 5000"""
    )
    last = 0
    while rows := op.get_bind().execute(page, {"last": last}).all():
        new = [
            {
                "id": sent_id(row.installation, row.tenant, row.key, row.generation),
                "action_id": row.id,
                "generation": row.generation,
            }
            for row in rows
        ]
        op.bulk_insert(sent_ids, new)
        last = rows[-1].position
    op.create_index("outbox_sent_ids_by_action", "outbox_sent_ids", ["action_id"])


def _count_traffic(now: datetime) -> None:
    """The attempts of the last fortnight are counted from their events."""
    traffic = op.create_table(
        "outbox_traffic",
        sa.Column("tenant", IDENTIFIER, nullable=False),
        sa.Column("hour", Moment, nullable=False),
        sa.Column("destination", IDENTIFIER, nullable=False),
        sa.Column("relay", IDENTIFIER, nullable=False),
        sa.Column("sent", sa.Integer, nullable=False, server_default=sa.text("0")),
        sa.Column("troubled", sa.Integer, nullable=False, server_default=sa.text("0")),
        sa.Column("latest", sa.Text, nullable=False),
        sa.Column("tried_at", Moment, nullable=False),
        sa.Column("sent_at", Moment),
        sa.Column("error", sa.Text),
        sa.PrimaryKeyConstraint("tenant", "hour", "destination", "relay", name="outbox_traffic_pk"),
    )
    attempts = sa.text(
        """SELECT e.at, e.to_state, e.code, a.tenant, a.destination, a.agent
        FROM outbox_events e JOIN outbox_actions a ON a.id = e.action_id
        WHERE e.at > :since AND e.from_state = 'sending' AND e.to_state <> 'sending'
        AND e.claim IS NOT NULL AND e.type <> 'released' ORDER BY e.position"""
    ).bindparams(sa.bindparam("since", now - timedelta(days=14), Moment))
    hours: dict[tuple[str, datetime, str], dict[str, Any]] = {}
    blank = {"relay": "", "sent": 0, "troubled": 0, "latest": "", "sent_at": None, "error": None}
    for one in op.get_bind().execute(attempts.columns(at=Moment).execution_options(yield_per=5000)):
        hour = one.at.replace(minute=0, second=0, microsecond=0)
        went_well = one.to_state in ("delivered", "accepted")
        for tenant in (one.tenant, " "):
            place = {"tenant": tenant, "hour": hour, "destination": one.destination}
            row = hours.setdefault((tenant, hour, one.destination), place | blank)
            row["sent" if went_well else "troubled"] += one.agent != "outbox-notices"
            row["latest"] = ("+" if went_well else "-") + row["latest"][:9]
            row["tried_at"] = one.at
            row.update({"sent_at": one.at} if went_well else {"error": one.code})
    op.bulk_insert(traffic, list(hours.values()))
    op.drop_index("outbox_events_endings")


def _index_unsent_notices() -> None:
    where = sa.text("agent = 'outbox-notices' AND state = 'approved'")
    _partial_index(
        "outbox_actions_unsent_notices", "outbox_actions", ["agent", "state", "destination"], where
    )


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
        _partial_index(name, "outbox_actions", columns, where)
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
    _partial_index("outbox_actions_lapsing", "outbox_actions", ["sendable_since"], where)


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
    _partial_index("outbox_actions_by_edit", "outbox_actions", ["edited_submission"], where)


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


def _share_the_queue() -> None:
    op.add_column("outbox_actions", sa.Column("assignee", IDENTIFIER))
    where = sa.text("assignee IS NOT NULL")
    _partial_index(
        "outbox_actions_by_assignee", "outbox_actions", ["assignee", "state", "position"], where
    )
    op.create_table(
        "outbox_covers",
        *(sa.Column(name, IDENTIFIER, nullable=False) for name in ("person", "role")),
        *(sa.Column(name, Moment, nullable=False) for name in ("starts_at", "ends_at")),
        sa.Column("given_by", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("person", "role", "starts_at", name="outbox_covers_pk"),
        sa.ForeignKeyConstraint(
            ["person"],
            ["outbox_reviewers.person"],
            name="outbox_covers_person_fk",
            ondelete="CASCADE",
        ),
    )


def _index_for_search() -> None:
    """The daemon lists what is there already, from the end: so what is waiting goes last."""
    op.create_table(
        "outbox_unlisted",
        sa.Column("position", Serial, sa.Identity(), nullable=False),
        sa.Column("action_id", IDENTIFIER, nullable=False),
        sa.PrimaryKeyConstraint("position", name="outbox_unlisted_pk"),
    )
    sorts: dict[str, sa.types.TypeEngine[Any]] = {
        "kind": IDENTIFIER,
        "rule": IDENTIFIER,
        "minus_amount": sa.Double(),
        "deadline": Moment(),
    }
    op.create_table(
        "outbox_listings",
        sa.Column("position", Serial, nullable=False, autoincrement=False),
        sa.Column("is_waiting", sa.Boolean, nullable=False),
        *(sa.Column(name, kind, nullable=False) for name, kind in sorts.items()),
        sa.Column("terms", Terms, nullable=False),
        sa.PrimaryKeyConstraint("position", name="outbox_listings_pk"),
    )
    where = sa.column("is_waiting", sa.Boolean) == sa.true()
    for name, columns in {"waiting": [], **{f"by_{name}": [name] for name in sorts}}.items():
        _partial_index(f"outbox_listings_{name}", "outbox_listings", [*columns, "position"], where)
    if op.get_bind().dialect.name == "postgresql":
        op.execute(
            "CREATE INDEX outbox_listings_by_terms ON outbox_listings USING gin (terms) "
            "WITH (gin_pending_list_limit = 256)"
        )
    else:
        op.execute(
            "CREATE VIRTUAL TABLE outbox_terms USING fts5(terms, content=outbox_listings, "
            "content_rowid=position, tokenize=ascii, detail=none, columnsize=0)"
        )
        op.execute(
            "CREATE TRIGGER outbox_listings_insert AFTER INSERT ON outbox_listings BEGIN "
            "INSERT INTO outbox_terms (rowid, terms) VALUES (NEW.position, NEW.terms); END"
        )
        op.execute(
            "CREATE TRIGGER outbox_listings_delete AFTER DELETE ON outbox_listings BEGIN "
            "INSERT INTO outbox_terms (outbox_terms, rowid, terms) "
            "VALUES ('delete', OLD.position, OLD.terms); END"
        )
    op.execute(
        "INSERT INTO outbox_unlisted (action_id) SELECT id FROM outbox_actions "
        "ORDER BY state IN ('proposed', 'pending'), position"
    )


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


def _partial_index(
    name: str, table: str, columns: list[str], where: sa.TextClause | sa.ColumnElement[bool]
) -> None:
    op.create_index(name, table, columns, postgresql_where=where, sqlite_where=where)
