"""The first schema."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

IDENTIFIER = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
MOMENT = sa.DateTime(timezone=True).with_variant(sa.Text(), "sqlite")
SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def _partial_index(
    name: str, table: str, columns: list[str], where: str, on_sqlite: str = ""
) -> None:
    # SQLite uses a partial index only for a query that spells its condition the same way.
    op.create_index(
        name,
        table,
        columns,
        postgresql_where=sa.text(where),
        sqlite_where=sa.text(on_sqlite or where),
    )


def upgrade() -> None:
    op.create_table(
        "outbox_actions",
        sa.Column("position", SERIAL, sa.Identity(), nullable=False),
        sa.Column("id", IDENTIFIER, nullable=False),
        sa.Column("state", IDENTIFIER, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False, server_default=sa.text("1")),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.Column("updated_at", MOMENT, nullable=False),
        sa.Column("tenant", IDENTIFIER, nullable=False),
        sa.Column("key", IDENTIFIER, nullable=False),
        sa.Column("destination", IDENTIFIER, nullable=False),
        sa.Column("kind", IDENTIFIER, nullable=False),
        sa.Column("agent", IDENTIFIER, nullable=False),
        sa.Column("on_behalf_of", sa.Text),
        sa.Column("case", IDENTIFIER),
        sa.Column("about", sa.Text),
        sa.Column("labels", sa.Text),
        sa.Column("after", sa.Text),
        sa.Column("ordering_key", IDENTIFIER),
        sa.Column("not_before", MOMENT),
        sa.Column("expires_at", MOMENT),
        sa.Column("traceparent", sa.Text),
        sa.Column("review_required", sa.Text),
        sa.Column("receiver", sa.Text),
        sa.Column("approved_digest", sa.Text),
        sa.Column("policy_version", sa.Integer),
        sa.Column("terms", sa.Text),
        sa.Column("votes", sa.Text),
        sa.Column("decided_by", sa.Text),
        sa.Column("decided_by_type", sa.Text),
        sa.Column("decided_at", MOMENT),
        sa.Column("decision_reason", sa.Text),
        sa.Column("due_at", MOMENT),
        sa.Column("held", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("in_doubt", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("cancel_requested", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("erased", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("generation", sa.Integer, nullable=False, server_default=sa.text("0")),
        sa.Column("attempts", sa.Integer, nullable=False, server_default=sa.text("0")),
        sa.Column("first_attempt_at", MOMENT),
        sa.Column("provider_id", sa.Text),
        sa.Column("error", sa.Text),
        sa.Column("detail", sa.Text),
        sa.PrimaryKeyConstraint("position", name="outbox_actions_pk"),
        sa.CheckConstraint(
            "state NOT IN ('approved', 'sending') OR (approved_digest IS NOT NULL AND "
            "receiver IS NOT NULL)",
            name="outbox_actions_approval_is_bound",
        ),
        sa.CheckConstraint(
            "NOT in_doubt OR state IN ('approved', 'sending', 'unknown')",
            name="outbox_actions_doubt_is_sticky",
        ),
        sa.UniqueConstraint("id", name="outbox_actions_id_unique"),
        sa.CheckConstraint(
            "state IN ('proposed', 'pending', 'approved', 'sending', 'accepted', "
            "'delivered', 'unknown', 'failed', 'rejected', 'cancelled', 'expired')",
            name="outbox_actions_known_state",
        ),
    )
    _partial_index("outbox_actions_by_case", "outbox_actions", ["case"], '"case" IS NOT NULL')
    op.create_index("outbox_actions_by_state", "outbox_actions", ["state", "position"])
    _partial_index(
        "outbox_actions_claimable",
        "outbox_actions",
        ["destination", "tenant", "due_at", "position"],
        "state = 'approved' AND NOT held",
        on_sqlite="state = 'approved' AND held = 0",
    )
    _partial_index(
        "outbox_actions_expiring",
        "outbox_actions",
        ["expires_at"],
        "expires_at IS NOT NULL AND state IN ('proposed', 'pending', 'approved')",
    )
    _partial_index(
        "outbox_actions_held",
        "outbox_actions",
        ["position"],
        "state = 'approved' AND held",
        on_sqlite="state = 'approved' AND held = 1",
    )
    _partial_index(
        "outbox_actions_in_line",
        "outbox_actions",
        ["tenant", "ordering_key", "state", "position"],
        "ordering_key IS NOT NULL",
    )
    _partial_index(
        "outbox_actions_pending_by_tenant",
        "outbox_actions",
        ["tenant", "position"],
        "state = 'pending'",
    )
    _partial_index(
        "outbox_actions_review_expiring",
        "outbox_actions",
        ["due_at"],
        "state = 'pending' AND due_at IS NOT NULL",
    )
    _partial_index(
        "outbox_actions_to_look_up",
        "outbox_actions",
        ["due_at"],
        "state IN ('accepted', 'unknown') AND due_at IS NOT NULL",
    )
    _partial_index(
        "outbox_actions_with_parents",
        "outbox_actions",
        ["position"],
        "after IS NOT NULL AND state IN ('proposed', 'pending', 'approved')",
        on_sqlite="\"after\" IS NOT NULL AND state IN ('proposed', 'pending', 'approved')",
    )
    op.create_table(
        "outbox_audiences",
        sa.Column("name", IDENTIFIER, nullable=False),
        sa.Column("definition", sa.Text, nullable=False),
        sa.Column("seen_at", MOMENT, nullable=False),
        sa.Column("policy_version", sa.Integer),
        sa.Column("survey_state", sa.Text),
        sa.Column("surveyed_to", sa.BigInteger),
        sa.Column("next_notice", IDENTIFIER, nullable=False),
        sa.Column("gathering_since", MOMENT),
        sa.Column("last_notice", IDENTIFIER),
        sa.Column("quiet_until", MOMENT, nullable=False),
        sa.PrimaryKeyConstraint("name", name="outbox_audiences_pk"),
    )
    op.create_table(
        "outbox_chunks",
        sa.Column("run", IDENTIFIER, nullable=False),
        sa.Column("hash", IDENTIFIER, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("run", "hash", name="outbox_chunks_pk"),
    )
    op.create_table(
        "outbox_claims",
        sa.Column("action_id", IDENTIFIER, nullable=False),
        sa.Column("token", IDENTIFIER, nullable=False),
        sa.Column("relay", sa.Text, nullable=False),
        sa.Column("lease_until", MOMENT, nullable=False),
        sa.PrimaryKeyConstraint("action_id", name="outbox_claims_pk"),
    )
    op.create_table(
        "outbox_events",
        sa.Column("position", SERIAL, sa.Identity(), nullable=False),
        sa.Column("action_id", IDENTIFIER, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("at", MOMENT, nullable=False),
        sa.Column("type", sa.Text, nullable=False),
        sa.Column("actor", sa.Text, nullable=False),
        sa.Column("actor_type", sa.Text, nullable=False),
        sa.Column("from_state", sa.Text),
        sa.Column("to_state", sa.Text, nullable=False),
        sa.Column("code", sa.Text),
        sa.Column("policy_version", sa.Integer),
        sa.Column("claim", sa.Text),
        sa.Column("note_id", IDENTIFIER),
        sa.PrimaryKeyConstraint("position", name="outbox_events_pk"),
        sa.CheckConstraint(
            "CASE WHEN from_state IS NULL THEN to_state = 'proposed' ELSE from_state = "
            "to_state OR (from_state = 'proposed' AND to_state IN ('pending', 'approved', "
            "'unknown', 'rejected', 'cancelled', 'expired')) OR (from_state = 'pending' AND"
            " to_state IN ('proposed', 'approved', 'unknown', 'rejected', 'cancelled', "
            "'expired')) OR (from_state = 'approved' AND to_state IN ('proposed', "
            "'pending', 'sending', 'delivered', 'unknown', 'rejected', 'cancelled', "
            "'expired')) OR (from_state = 'sending' AND to_state IN ('approved', "
            "'accepted', 'delivered', 'unknown', 'failed')) OR (from_state = 'accepted' AND"
            " to_state IN ('delivered', 'unknown', 'failed')) OR (from_state = 'unknown' "
            "AND to_state IN ('accepted', 'delivered', 'failed', 'rejected', 'cancelled', "
            "'expired')) OR (from_state = 'failed' AND to_state IN ('proposed', "
            "'delivered', 'unknown', 'cancelled')) OR (from_state = 'cancelled' AND "
            "to_state IN ('proposed', 'unknown')) OR (from_state = 'expired' AND to_state "
            "IN ('proposed', 'unknown')) END",
            name="outbox_events_legal_transition",
        ),
    )
    op.create_index("outbox_events_by_action", "outbox_events", ["action_id"])
    _partial_index(
        "outbox_events_endings",
        "outbox_events",
        ["at", "to_state"],
        "to_state IN ('delivered', 'failed', 'unknown') AND from_state != to_state",
    )
    op.create_table(
        "outbox_hook_jobs",
        sa.Column("position", SERIAL, sa.Identity(), nullable=False),
        sa.Column("hook", IDENTIFIER, nullable=False),
        sa.Column("action_id", IDENTIFIER, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("state", IDENTIFIER, nullable=False),
        sa.Column("kind", IDENTIFIER, nullable=False),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.Column("due_at", MOMENT, nullable=False),
        sa.Column("attempts", sa.Integer, nullable=False, server_default=sa.text("0")),
        sa.Column("claim", sa.Text),
        sa.Column("error", sa.Text),
        sa.PrimaryKeyConstraint("position", name="outbox_hook_jobs_pk"),
    )
    op.create_index("outbox_hook_jobs_due", "outbox_hook_jobs", ["hook", "due_at", "position"])
    op.create_index(
        "outbox_hook_jobs_in_line", "outbox_hook_jobs", ["action_id", "hook", "position"]
    )
    op.create_table(
        "outbox_hooks",
        sa.Column("name", IDENTIFIER, nullable=False),
        sa.Column("state", IDENTIFIER, nullable=False),
        sa.Column("kind", IDENTIFIER, nullable=False),
        sa.PrimaryKeyConstraint("name", "state", "kind", name="outbox_hooks_pk"),
    )
    installation = op.create_table(
        "outbox_installation",
        sa.Column("id", IDENTIFIER, nullable=False),
        sa.Column("cloned_from", IDENTIFIER),
        sa.Column("system_id", sa.Text),
        sa.Column("timeline", sa.Text),
        sa.Column("table_id", sa.Text),
        sa.Column("recovery", sa.Text),
        sa.Column("recover_after", sa.BigInteger),
        sa.Column("recover_to", sa.BigInteger),
        sa.PrimaryKeyConstraint("id", name="outbox_installation_pk"),
    )
    op.bulk_insert(installation, [{"id": secrets.token_hex(16)}])
    op.create_table(
        "outbox_journal",
        sa.Column("run", IDENTIFIER, nullable=False),
        sa.Column("number", sa.Integer, nullable=False, autoincrement=False),
        sa.Column("at", MOMENT, nullable=False),
        sa.Column("type", sa.Text, nullable=False),
        sa.Column("actor", sa.Text, nullable=False),
        sa.Column("actor_type", sa.Text, nullable=False),
        sa.Column("trace_id", sa.Text),
        sa.Column("step", sa.Text),
        sa.Column("tier", sa.Integer),
        sa.Column("tool", sa.Text),
        sa.Column("digest", sa.Text),
        sa.Column("seconds", sa.Double),
        sa.Column("action_id", IDENTIFIER),
        sa.Column("effect", sa.Integer),
        sa.Column("state", sa.Text),
        sa.Column("facts", sa.Text),
        sa.Column("inputs", sa.Text),
        sa.Column("output", sa.Text),
        sa.Column("error", sa.Text),
        sa.Column("undo", sa.Text),
        sa.PrimaryKeyConstraint("run", "number", name="outbox_journal_pk"),
    )
    _partial_index(
        "outbox_journal_by_action", "outbox_journal", ["action_id"], "action_id IS NOT NULL"
    )
    op.create_table(
        "outbox_keys",
        sa.Column("tenant", IDENTIFIER, nullable=False),
        sa.Column("key", IDENTIFIER, nullable=False),
        sa.Column("action_id", IDENTIFIER, nullable=False),
        sa.Column("submission", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("tenant", "key", name="outbox_keys_pk"),
    )
    op.create_table(
        "outbox_lookalikes",
        sa.Column("action_id", IDENTIFIER, nullable=False),
        sa.Column("earlier_id", IDENTIFIER, nullable=False),
        sa.Column("is_same", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.PrimaryKeyConstraint("action_id", "earlier_id", name="outbox_lookalikes_pk"),
    )
    op.create_table(
        "outbox_memory",
        sa.Column("key", IDENTIFIER, nullable=False),
        sa.Column("tenant", IDENTIFIER, nullable=False),
        sa.Column("version", sa.Integer, nullable=False, autoincrement=False),
        sa.Column("origin", sa.Integer, nullable=False),
        sa.Column("reverses", sa.Integer),
        sa.Column("at", MOMENT, nullable=False),
        sa.Column("run", IDENTIFIER, nullable=False),
        sa.Column("step", sa.Text, nullable=False),
        sa.Column("value", sa.Text),
        sa.PrimaryKeyConstraint("key", "tenant", "version", name="outbox_memory_pk"),
    )
    op.create_index("outbox_memory_by_run", "outbox_memory", ["run"])
    _partial_index(
        "outbox_memory_reversals",
        "outbox_memory",
        ["key", "tenant", "reverses"],
        "reverses IS NOT NULL",
    )
    op.create_table(
        "outbox_mentions",
        sa.Column("action_id", IDENTIFIER, nullable=False),
        sa.Column("audience", IDENTIFIER, nullable=False),
        sa.Column("occasion", IDENTIFIER, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False, autoincrement=False),
        sa.Column("generation", sa.Integer, nullable=False, autoincrement=False),
        sa.Column("why_digest", IDENTIFIER, nullable=False),
        sa.Column("notice_id", IDENTIFIER, nullable=False),
        sa.Column("is_quoted", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.PrimaryKeyConstraint(
            *("action_id", "audience", "occasion", "revision", "generation", "why_digest"),
            name="outbox_mentions_pk",
        ),
    )
    op.create_index("outbox_mentions_by_notice", "outbox_mentions", ["notice_id"])
    op.create_table(
        "outbox_news",
        sa.Column("position", SERIAL, sa.Identity(), nullable=False),
        sa.Column("audience", IDENTIFIER, nullable=False),
        sa.Column("action_id", IDENTIFIER, nullable=False),
        sa.Column("due_at", MOMENT, nullable=False),
        sa.PrimaryKeyConstraint("position", name="outbox_news_pk"),
    )
    op.create_index("outbox_news_by_action", "outbox_news", ["action_id"])
    op.create_index("outbox_news_due", "outbox_news", ["audience", "due_at"])
    op.create_table(
        "outbox_operations",
        sa.Column("position", SERIAL, sa.Identity(), nullable=False),
        sa.Column("at", MOMENT, nullable=False),
        sa.Column("type", sa.Text, nullable=False),
        sa.Column("actor", sa.Text, nullable=False),
        sa.Column("actor_type", sa.Text, nullable=False),
        sa.Column("subject", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("position", name="outbox_operations_pk"),
    )
    op.create_table(
        "outbox_outcomes",
        sa.Column("position", SERIAL, sa.Identity(), nullable=False),
        sa.Column("action_id", IDENTIFIER, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("state", IDENTIFIER, nullable=False),
        sa.PrimaryKeyConstraint("position", name="outbox_outcomes_pk"),
    )
    op.create_index("outbox_outcomes_by_action", "outbox_outcomes", ["action_id"])
    op.create_table(
        "outbox_pauses",
        sa.Column("destination", IDENTIFIER, nullable=False),
        sa.Column("agent", IDENTIFIER, nullable=False),
        sa.Column("tenant", IDENTIFIER, nullable=False),
        sa.Column("is_breaker", sa.Boolean, nullable=False),
        sa.Column("since", MOMENT, nullable=False),
        sa.Column("paused_by", sa.Text, nullable=False),
        sa.Column("reason", sa.Text),
        sa.Column("trouble", sa.Text),
        sa.Column("probe_at", MOMENT),
        sa.Column("probes", sa.Integer, nullable=False, server_default=sa.text("0")),
        sa.PrimaryKeyConstraint(
            "destination", "agent", "tenant", "is_breaker", name="outbox_pauses_pk"
        ),
    )
    op.create_table(
        "outbox_policies",
        sa.Column("version", sa.Integer, nullable=False, autoincrement=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("applied_at", MOMENT, nullable=False),
        sa.Column("applied_by", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("version", name="outbox_policies_pk"),
    )
    op.create_table(
        "outbox_pruned",
        sa.Column("id", IDENTIFIER, nullable=False),
        sa.Column("position", sa.BigInteger, nullable=False),
        sa.Column("state", IDENTIFIER, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.Column("updated_at", MOMENT, nullable=False),
        sa.Column("tenant", IDENTIFIER, nullable=False),
        sa.Column("key", IDENTIFIER, nullable=False),
        sa.Column("destination", IDENTIFIER, nullable=False),
        sa.Column("kind", IDENTIFIER, nullable=False),
        sa.Column("agent", IDENTIFIER, nullable=False),
        sa.Column("provider_id", sa.Text),
        sa.Column("submissions", sa.Text),
        sa.PrimaryKeyConstraint("id", name="outbox_pruned_pk"),
    )
    op.create_table(
        "outbox_rates",
        sa.Column("destination", IDENTIFIER, nullable=False),
        sa.Column("next_at", MOMENT, nullable=False),
        sa.PrimaryKeyConstraint("destination", name="outbox_rates_pk"),
    )
    op.create_table(
        "outbox_recounts",
        sa.Column("position", SERIAL, sa.Identity(), nullable=False),
        sa.Column("action_id", IDENTIFIER, nullable=False),
        sa.PrimaryKeyConstraint("position", name="outbox_recounts_pk"),
    )
    op.create_table(
        "outbox_recovered",
        sa.Column("action_id", IDENTIFIER, nullable=False),
        sa.Column("generation", sa.Integer, nullable=False),
        sa.Column("was", IDENTIFIER, nullable=False),
        sa.Column("cause", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("action_id", name="outbox_recovered_pk"),
    )
    op.create_table(
        "outbox_rejections",
        sa.Column("mark", IDENTIFIER, nullable=False),
        sa.Column("action_id", IDENTIFIER, nullable=False),
        sa.Column("at", MOMENT, nullable=False),
        sa.PrimaryKeyConstraint("mark", "action_id", name="outbox_rejections_pk"),
    )
    op.create_table(
        "outbox_relays",
        sa.Column("name", IDENTIFIER, nullable=False),
        sa.Column("destinations", sa.Text, nullable=False),
        sa.Column("hooks", sa.Text, nullable=False, server_default="[]"),
        sa.Column("started_at", MOMENT, nullable=False),
        sa.Column("seen_at", MOMENT, nullable=False),
        sa.Column("stopped", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.PrimaryKeyConstraint("name", name="outbox_relays_pk"),
    )
    op.create_table(
        "outbox_reviewers",
        sa.Column("person", IDENTIFIER, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("roles", sa.Text, nullable=False),
        sa.Column("tenants", sa.Text),
        sa.Column("identity", IDENTIFIER),
        sa.PrimaryKeyConstraint("person", name="outbox_reviewers_pk"),
        sa.UniqueConstraint("identity", name="outbox_reviewers_identity_unique"),
    )
    op.create_table(
        "outbox_run_calls",
        sa.Column("run", IDENTIFIER, nullable=False),
        sa.Column("hook", IDENTIFIER, nullable=False),
        sa.Column("entry", sa.Integer, nullable=False),
        sa.Column("answer", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("run", "hook", name="outbox_run_calls_pk"),
    )
    op.create_table(
        "outbox_run_mentions",
        sa.Column("run", IDENTIFIER, nullable=False),
        sa.Column("audience", IDENTIFIER, nullable=False),
        sa.Column("entry", sa.Integer, nullable=False, autoincrement=False),
        sa.Column("occasion", IDENTIFIER, nullable=False),
        sa.Column("notice_id", IDENTIFIER),
        sa.PrimaryKeyConstraint("run", "audience", "entry", name="outbox_run_mentions_pk"),
    )
    op.create_index(
        "outbox_run_mentions_by_notice", "outbox_run_mentions", ["notice_id", "audience"]
    )
    op.create_table(
        "outbox_run_subjects",
        sa.Column("subject", IDENTIFIER, nullable=False),
        sa.Column("run", IDENTIFIER, nullable=False),
        sa.PrimaryKeyConstraint("subject", "run", name="outbox_run_subjects_pk"),
    )
    op.create_index("outbox_run_subjects_by_run", "outbox_run_subjects", ["run"])
    op.create_table(
        "outbox_runs",
        sa.Column("position", SERIAL, sa.Identity(), nullable=False),
        sa.Column("ref", IDENTIFIER, nullable=False),
        sa.Column("tenant", IDENTIFIER, nullable=False),
        sa.Column("id", IDENTIFIER, nullable=False),
        sa.Column("agent", IDENTIFIER, nullable=False),
        sa.Column("version", sa.Text),
        sa.Column("state", IDENTIFIER, nullable=False),
        sa.Column("state_since", sa.Integer, nullable=False, server_default=sa.text("0")),
        sa.Column("length", sa.Integer, nullable=False, server_default=sa.text("0")),
        sa.Column("noticed", sa.Integer, nullable=False, server_default=sa.text("0")),
        sa.Column("rolls_back_if_rejected", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("erasure_due", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("erased", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("token", IDENTIFIER),
        sa.Column("holder", sa.Text),
        sa.Column("lease_seconds", sa.Double),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.Column("updated_at", MOMENT, nullable=False),
        sa.PrimaryKeyConstraint("position", name="outbox_runs_pk"),
        sa.UniqueConstraint("id", "tenant", name="outbox_runs_id_unique"),
        sa.UniqueConstraint("ref", name="outbox_runs_ref_unique"),
    )
    op.create_index("outbox_runs_by_state", "outbox_runs", ["state", "position"])
    _partial_index(
        "outbox_runs_to_erase",
        "outbox_runs",
        ["state"],
        "erasure_due AND NOT erased",
        on_sqlite="erasure_due = 1 AND erased = 0",
    )
    _partial_index(
        "outbox_runs_to_notice",
        "outbox_runs",
        ["ref"],
        "state IN ('escalated', 'rolled_back') AND noticed < state_since",
    )
    op.create_table(
        "outbox_slack_clicks",
        sa.Column("digest", IDENTIFIER, nullable=False),
        sa.Column("at", MOMENT, nullable=False),
        sa.PrimaryKeyConstraint("digest", name="outbox_slack_clicks_pk"),
    )
    op.create_table(
        "outbox_sums",
        sa.Column("bucket", IDENTIFIER, nullable=False),
        sa.Column("amount", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("bucket", name="outbox_sums_pk"),
    )
    op.create_table(
        "outbox_tallies",
        sa.Column("action_id", IDENTIFIER, nullable=False),
        sa.Column("total", IDENTIFIER, nullable=False),
        sa.Column("bucket", IDENTIFIER, nullable=False),
        sa.Column("amount", sa.Text, nullable=False),
        sa.Column("running", sa.Text, nullable=False),
        sa.Column("expires_at", MOMENT, nullable=False),
        sa.PrimaryKeyConstraint("action_id", "total", name="outbox_tallies_pk"),
    )
    op.create_index("outbox_tallies_by_expiry", "outbox_tallies", ["expires_at"])
    op.create_table(
        "outbox_totals",
        sa.Column("definition", IDENTIFIER, nullable=False),
        sa.Column("id", IDENTIFIER, nullable=False),
        sa.Column("counted_to", sa.BigInteger),
        sa.PrimaryKeyConstraint("definition", name="outbox_totals_pk"),
    )
    op.create_table(
        "outbox_dependencies",
        sa.Column("action_id", IDENTIFIER, nullable=False),
        sa.Column("parent_id", IDENTIFIER, nullable=False),
        sa.PrimaryKeyConstraint("action_id", "parent_id", name="outbox_dependencies_pk"),
        sa.ForeignKeyConstraint(
            ["action_id"], ["outbox_actions.id"], name="outbox_dependencies_action_id_fk"
        ),
        sa.ForeignKeyConstraint(
            ["parent_id"], ["outbox_actions.id"], name="outbox_dependencies_parent_id_fk"
        ),
    )
    op.create_index("outbox_dependencies_by_parent", "outbox_dependencies", ["parent_id"])
    op.create_table(
        "outbox_notes",
        sa.Column("action_id", IDENTIFIER, nullable=False),
        sa.Column("id", IDENTIFIER, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("action_id", "id", name="outbox_notes_pk"),
        sa.ForeignKeyConstraint(
            ["action_id"], ["outbox_actions.id"], name="outbox_notes_action_id_fk"
        ),
    )
    op.create_table(
        "outbox_passes",
        sa.Column("digest", IDENTIFIER, nullable=False),
        sa.Column("purpose", sa.Text, nullable=False),
        sa.Column("person", IDENTIFIER, nullable=False),
        sa.Column("expires_at", MOMENT, nullable=False),
        sa.PrimaryKeyConstraint("digest", name="outbox_passes_pk"),
        sa.ForeignKeyConstraint(
            ["person"],
            ["outbox_reviewers.person"],
            ondelete="CASCADE",
            name="outbox_passes_person_fk",
        ),
    )
    op.create_table(
        "outbox_revisions",
        sa.Column("action_id", IDENTIFIER, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False, autoincrement=False),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.Column("payload", sa.Text),
        sa.Column("digest", sa.Text, nullable=False),
        sa.Column("submission", sa.Text),
        sa.Column("reason", sa.Text),
        sa.Column("editor", sa.Text),
        sa.Column("editors_reason", sa.Text),
        sa.PrimaryKeyConstraint("action_id", "revision", name="outbox_revisions_pk"),
        sa.ForeignKeyConstraint(
            ["action_id"], ["outbox_actions.id"], name="outbox_revisions_action_id_fk"
        ),
    )
    op.create_table(
        "outbox_subjects",
        sa.Column("subject", IDENTIFIER, nullable=False),
        sa.Column("action_id", IDENTIFIER, nullable=False),
        sa.PrimaryKeyConstraint("subject", "action_id", name="outbox_subjects_pk"),
        sa.ForeignKeyConstraint(
            ["action_id"], ["outbox_actions.id"], name="outbox_subjects_action_id_fk"
        ),
    )
    op.create_index("outbox_subjects_by_action", "outbox_subjects", ["action_id"])
    op.create_table(
        "outbox_tokens",
        sa.Column("id", IDENTIFIER, nullable=False),
        sa.Column("digest", IDENTIFIER, nullable=False),
        sa.Column("person", IDENTIFIER),
        sa.Column("agent", sa.Text),
        sa.Column("tenant", sa.Text),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.Column("created_by", sa.Text, nullable=False),
        sa.Column("expires_at", MOMENT),
        sa.PrimaryKeyConstraint("id", name="outbox_tokens_pk"),
        sa.UniqueConstraint("digest", name="outbox_tokens_digest_unique"),
        sa.CheckConstraint("(person IS NULL) <> (agent IS NULL)", name="outbox_tokens_one_holder"),
        sa.ForeignKeyConstraint(
            ["person"],
            ["outbox_reviewers.person"],
            ondelete="CASCADE",
            name="outbox_tokens_person_fk",
        ),
    )
