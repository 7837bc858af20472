"""The schema of 0.2.0. No stored payload or digest is rewritten."""

import re
from collections import defaultdict
from datetime import UTC, datetime, timedelta
from fractions import Fraction
from functools import partial
from typing import Any

import sqlalchemy as sa
from alembic import op

from outbox.errors import NotAllowed
from outbox.migrations.steps import run_steps  # type: ignore[import-not-found]  # as installed
from outbox.payloads.encoding import digest
from outbox.store.actions.sent_ids import sent_id
from outbox.store.schema.search import Terms
from outbox.store.sql.dialect import Moment, Serial, login, seconds_ago

revision = "0002"
down_revision = "0001"

IDENTIFIER = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    _refuse_running_relays()
    now = datetime.now(UTC)
    run_steps(
        {
            "adding tables and columns": partial(_add_tables_and_columns, now),
            "counting totals afresh": _recount_totals,
            "indexing payloads, to find repeats": _know_repeats,
            "remembering what people cancelled": _remember_cancellations,
            "indexing verdicts": _record_grounds,
            "queueing actions for search": _index_for_search,
            "recording the ids that receivers were given": _record_sent_ids,
            "counting recent attempts": partial(_count_traffic, now),
            "indexing providers' ids": _allow_reversals,
            "copying receipts to their events": _seal_the_record,
        }
    )


def _add_tables_and_columns(now: datetime) -> None:
    _name_oldest_users()
    _bind_defaults()
    _let_approvals_lapse(now)
    _compare_relays()
    _limit_access(now)
    _record_logins()
    _mark_requests_for_changes()
    _share_the_queue()
    _record_accounts()
    _renew_subscriptions(now)
    _park_paused_actions()
    _watch_refunds(now)
    _index_unsent_notices()
    _keep_spot_checks()
    _take_proposals_from_sql()
    _know_tools()
    _know_branches()
    _know_counterparties()
    _keep_standing_approvals()
    _bind_logins()


def _refuse_running_relays() -> None:
    """A relay of 0.1.0 checks the schema only as it starts, and would go on by its old rules."""
    relays = sa.table("outbox_relays", *map(sa.column, ("name", "stopped", "seen_at")))
    is_running = (relays.c.stopped == sa.false()) & (relays.c.seen_at > seconds_ago(20))
    if names := op.get_bind().scalars(sa.select(relays.c.name).where(is_running)).all():
        raise NotAllowed(
            f"nothing was migrated, since relays of 0.1.0 are running ({', '.join(names)}); "
            "stop them first. One that was killed counts for 20 seconds more"
        )


def _name_oldest_users() -> None:
    for name in ("oldest_client", "oldest_gate"):
        op.add_column("outbox_version", sa.Column(name, sa.Text, server_default=revision))


def _know_counterparties() -> None:
    op.create_table(
        "outbox_known_lists",
        sa.Column("name", IDENTIFIER, nullable=False),
        sa.Column("definition", IDENTIFIER, nullable=False),
        sa.Column("read_to", sa.BigInteger),
        sa.PrimaryKeyConstraint("name", name="outbox_known_lists_pk"),
    )
    key = ("mark", "list", "source")
    op.create_table(
        "outbox_known_values",
        *(sa.Column(name, IDENTIFIER, nullable=False) for name in (*key, "tenant")),
        sa.Column("value", sa.Text),
        sa.Column("likeness", IDENTIFIER),
        sa.Column("at", Moment, nullable=False),
        sa.Column("actor", sa.Text, nullable=False),
        sa.Column("action_id", IDENTIFIER),
        sa.PrimaryKeyConstraint(*key, name="outbox_known_values_pk"),
    )
    op.create_index("outbox_known_values_by_likeness", "outbox_known_values", ["likeness"])
    op.create_table(
        "outbox_known_subjects",
        *(sa.Column(name, IDENTIFIER, nullable=False) for name in ("subject", "mark", "tenant")),
        sa.PrimaryKeyConstraint("subject", "mark", name="outbox_known_subjects_pk"),
    )
    op.create_index("outbox_known_subjects_by_mark", "outbox_known_subjects", ["mark"])
    op.create_table(
        "outbox_lessons",
        sa.Column("position", Serial, sa.Identity(), nullable=False),
        sa.Column("action_id", IDENTIFIER, nullable=False),
        sa.PrimaryKeyConstraint("position", name="outbox_lessons_pk"),
    )


def _allow_reversals() -> None:
    op.create_table(
        "outbox_reversals",
        *(sa.Column(name, IDENTIFIER, nullable=False) for name in ("provider_id", "action_id")),
        sa.PrimaryKeyConstraint("provider_id", "action_id", name="outbox_reversals_pk"),
    )
    for table in ("outbox_actions", "outbox_pruned"):
        flag = sa.Column("was_reversed", sa.Boolean, nullable=False, server_default=sa.false())
        op.add_column(table, flag)
        where = sa.text("provider_id IS NOT NULL")
        _partial_index(f"{table}_by_provider_id", table, ["provider_id"], where)
    states = (
        "state IN ('proposed', 'pending', 'approved', 'sending', 'accepted', 'delivered', "
        "'unknown', 'failed', 'rejected', 'cancelled', 'expired', 'reversed')"
    )
    moves = {
        "proposed": "pending approved unknown rejected cancelled expired",
        "pending": "proposed approved unknown rejected cancelled expired",
        "approved": "proposed pending sending delivered unknown rejected cancelled expired",
        "sending": "approved accepted delivered unknown failed",
        "accepted": "delivered unknown failed reversed",
        "unknown": "accepted delivered failed rejected cancelled expired reversed",
        "failed": "proposed delivered unknown cancelled",
        "cancelled": "proposed unknown",
        "expired": "proposed unknown",
        "delivered": "reversed",
        "reversed": "proposed unknown cancelled",
    }
    legal = " OR ".join(
        f"(from_state = '{source}' AND to_state IN ({', '.join(map(repr, targets.split()))}))"
        for source, targets in moves.items()
    )
    _widen_check("outbox_actions", "known_state", states)
    _widen_check(
        "outbox_events",
        "legal_transition",
        "CASE WHEN from_state IS NULL THEN to_state = 'proposed' "
        f"ELSE from_state = to_state OR {legal} END",
    )


def _widen_check(table: str, name: str, condition: str) -> None:
    """Replace a CHECK with one that every stored row meets already, so that none is read."""
    name, connection = f"{table}_{name}", op.get_bind()
    constraint = f"CONSTRAINT {name} CHECK ({condition})"
    if connection.dialect.name == "postgresql":
        op.execute(f"ALTER TABLE {table} DROP CONSTRAINT {name}, ADD {constraint} NOT VALID")
        return
    # SQLite's manual gives these steps for a change that leaves the stored rows as they are.
    its_row = f"type = 'table' AND name = '{table}'"
    old = connection.scalar(sa.text(f"SELECT sql FROM sqlite_master WHERE {its_row}"))
    new = re.sub(rf"CONSTRAINT {name} CHECK \(.*\)", constraint, old)
    version = connection.scalar(sa.text("PRAGMA schema_version"))
    op.execute("PRAGMA writable_schema = ON")
    connection.execute(sa.text(f"UPDATE sqlite_master SET sql = :s WHERE {its_row}"), {"s": new})
    op.execute(f"PRAGMA schema_version = {version + 1}")
    op.execute("PRAGMA writable_schema = RESET")


def _seal_the_record() -> None:
    """The relay seals what is there already. Receipts move to the events that they answer."""
    op.create_table(
        "outbox_seals",
        sa.Column("number", Serial, nullable=False, autoincrement=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("digest", "leaf")),
        sa.Column("node", sa.Text),
        *(sa.Column(name, sa.BigInteger) for name in ("event", "operation")),
        *(sa.Column(name, sa.Text) for name in ("facts", "salt", "subjects_salt")),
        sa.Column("pruned_by", sa.BigInteger),
        sa.Column("action_id", IDENTIFIER),
        sa.PrimaryKeyConstraint("number", name="outbox_seals_pk"),
    )
    for log in ("event", "operation"):
        where = sa.text(f"{log} IS NOT NULL")
        _partial_index(f"outbox_seals_by_{log}", "outbox_seals", [log], where)
    op.create_table(
        "outbox_sealer",
        sa.Column("id", sa.Integer, nullable=False, autoincrement=False),
        sa.Column("progress", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("id", name="outbox_sealer_pk"),
    )
    op.add_column("outbox_revisions", sa.Column("rewrites", sa.Text))
    for name in ("receiver", "provider_id"):
        op.add_column("outbox_events", sa.Column(name, sa.Text))
    op.execute(
        """UPDATE outbox_events SET receiver = a.receiver, provider_id = a.provider_id
        FROM outbox_actions a WHERE a.id = outbox_events.action_id
        AND from_state <> to_state AND to_state IN ('accepted', 'delivered')
        AND NOT EXISTS (SELECT 1 FROM outbox_events later WHERE later.action_id = a.id
            AND later.position > outbox_events.position AND later.to_state = 'proposed')"""
    )


def _bind_logins() -> None:
    op.create_table(
        "outbox_logins",
        sa.Column("login", IDENTIFIER, nullable=False),
        *(sa.Column(name, IDENTIFIER) for name in ("agent", "tenant")),
        sa.PrimaryKeyConstraint("login", name="outbox_logins_pk"),
    )


def _know_tools() -> None:
    op.create_table(
        "outbox_tools",
        sa.Column("digest", IDENTIFIER, nullable=False),
        sa.Column("definition", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("digest", name="outbox_tools_pk"),
    )
    op.create_table(
        "outbox_tool_lists",
        sa.Column("destination", IDENTIFIER, nullable=False),
        sa.Column("tenant", IDENTIFIER, nullable=False),
        sa.Column("relay", IDENTIFIER, nullable=False),
        sa.Column("receiver", sa.Text, nullable=False),
        sa.Column("digests", sa.Text),
        sa.Column("problem", sa.Text),
        sa.Column("changed_at", Moment, nullable=False),
        sa.PrimaryKeyConstraint("destination", "tenant", "relay", name="outbox_tool_lists_pk"),
    )
    op.create_table(
        "outbox_results",
        sa.Column("action_id", IDENTIFIER, nullable=False),
        sa.Column("generation", sa.Integer, nullable=False),
        sa.Column("state", IDENTIFIER, nullable=False),
        sa.Column("value", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("action_id", name="outbox_results_pk"),
    )


def _keep_standing_approvals() -> None:
    name = "outbox_standing_approvals"
    op.create_table(
        name,
        sa.Column("id", IDENTIFIER, nullable=False),
        sa.Column("action_id", IDENTIFIER, nullable=False),
        sa.Column("tenant", IDENTIFIER, nullable=False),
        sa.Column("scope", IDENTIFIER, nullable=False),
        sa.Column("policy_version", sa.Integer, nullable=False),
        sa.Column("coverage", sa.Text),
        sa.Column("needs", sa.Text, nullable=False),
        sa.Column("given_by", sa.Text, nullable=False),
        sa.Column("given_by_type", sa.Text, nullable=False),
        sa.Column("given_at", Moment, nullable=False),
        sa.Column("ends_at", Moment, nullable=False),
        sa.Column("uses", sa.Integer, nullable=False),
        sa.Column("used", sa.Integer, nullable=False, server_default=sa.text("0")),
        sa.Column("revoked_by", sa.Text),
        sa.PrimaryKeyConstraint("id", name=f"{name}_pk"),
    )
    op.create_index(f"{name}_by_scope", name, ["scope", "ends_at"])
    op.create_index(f"{name}_by_action", name, ["action_id"])


def _watch_refunds(now: datetime) -> None:
    """The refunds that can still fail are looked at too."""
    op.create_table(
        "outbox_watches",
        sa.Column("action_id", IDENTIFIER, nullable=False),
        sa.Column("generation", sa.Integer, nullable=False, autoincrement=False),
        sa.Column("destination", IDENTIFIER, nullable=False),
        *(sa.Column(name, Moment, nullable=False) for name in ("since", "due_at")),
        sa.PrimaryKeyConstraint("action_id", "generation", name="outbox_watches_pk"),
    )
    fill = sa.text(
        """INSERT INTO outbox_watches
        SELECT id, generation, destination, first_attempt_at, :due FROM outbox_actions
        WHERE kind = 'refund' AND first_attempt_at > :oldest"""
    )
    times = {"due": now + timedelta(hours=1), "oldest": now - timedelta(days=35)}
    op.execute(fill.bindparams(*(sa.bindparam(*one, type_=Moment) for one in times.items())))
    op.create_index("outbox_watches_due", "outbox_watches", ["destination", "due_at"])


def _record_sent_ids() -> None:
    """Each action that was tried gets the id of its latest try, which is the one to look for."""
    op.create_table(
        "outbox_sent_ids",
        sa.Column("id", IDENTIFIER, nullable=False),
        sa.Column("action_id", IDENTIFIER, nullable=False),
        sa.Column("generation", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("id", name="outbox_sent_ids_pk"),
    )
    connection = op.get_bind()
    if connection.dialect.name == "postgresql":
        parts = ("i.id", "a.tenant", "a.key", "a.generation::text")
        joined = " || decode('00', 'hex') || ".join(f"convert_to({one}, 'UTF8')" for one in parts)
        made = f"left(encode(sha256({joined}), 'hex'), 40) COLLATE \"C\""
    else:
        driver: Any = connection.connection.dbapi_connection
        driver.create_function("outbox_sent_id", 4, sent_id)
        made = "outbox_sent_id(i.id, a.tenant, a.key, a.generation)"
    # In the order of the key, which fills its index many times quicker.
    op.execute(
        f"""INSERT INTO outbox_sent_ids SELECT {made}, a.id, a.generation
        FROM outbox_actions a, outbox_installation i
        WHERE a.first_attempt_at IS NOT NULL ORDER BY 1"""
    )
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


def _take_proposals_from_sql() -> None:
    unchecked = sa.Column("unchecked", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("outbox_revisions", unchecked)
    op.add_column("outbox_pruned", sa.Column("digests", sa.Text))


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
    # A join for the many, and a lookup only for the few that were reopened.
    op.execute(
        """UPDATE outbox_actions SET submission = k.submission FROM outbox_keys k
        WHERE k.tenant = outbox_actions.tenant AND k.key = outbox_actions.key"""
    )
    op.execute(
        """UPDATE outbox_actions SET submission = (
            SELECT r.submission FROM outbox_revisions r WHERE r.action_id = outbox_actions.id
            AND r.submission IS NOT NULL ORDER BY r.revision DESC LIMIT 1)
        WHERE id IN (SELECT action_id FROM outbox_revisions WHERE submission IS NOT NULL)"""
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


def _record_grounds() -> None:
    op.add_column("outbox_events", sa.Column("grounds", sa.Text))
    where = sa.text("type IN ('held_for_review', 'rejected', 'cancelled', 'edited', 'withdrawn')")
    _partial_index("outbox_events_setbacks", "outbox_events", ["position"], where)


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


def _know_branches() -> None:
    for name in ("branch", "branch_timeline"):
        op.add_column("outbox_installation", sa.Column(name, sa.Text))


def _keep_spot_checks() -> None:
    op.create_table(
        "outbox_spot_checks",
        sa.Column("action_id", IDENTIFIER, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("scope", IDENTIFIER, nullable=False),
        sa.Column("instead_of", sa.Text),
        sa.Column("at", Moment, nullable=False),
        sa.PrimaryKeyConstraint("action_id", name="outbox_spot_checks_pk"),
    )
    op.create_index("outbox_spot_checks_by_scope", "outbox_spot_checks", ["scope"])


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
