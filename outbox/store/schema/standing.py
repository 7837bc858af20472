"""The table of standing approvals."""

import sqlalchemy as sa

from outbox.store.schema.columns import counter, metadata, required
from outbox.store.sql.dialect import Identifier, Moment

standing_approvals = sa.Table(
    "outbox_standing_approvals",
    metadata,
    sa.Column("id", Identifier, primary_key=True),
    required("action_id", Identifier),  # the one with whose approval it was given
    required("tenant", Identifier),
    required("scope", Identifier),  # a digest of all that its actions share, but for their fields
    required("policy_version", sa.Integer),
    sa.Column("coverage", sa.Text),  # JSON. It quotes the action, and so is erased with it.
    required("needs", sa.Text),  # JSON: the people, by role, whom its giver stands for
    required("given_by", sa.Text),
    required("given_by_type", sa.Text),
    required("given_at", Moment),
    required("ends_at", Moment),
    required("uses", sa.Integer),
    counter("used"),
    sa.Column("revoked_by", sa.Text),
    sa.Index("outbox_standing_approvals_by_scope", "scope", "ends_at"),
    sa.Index("outbox_standing_approvals_by_action", "action_id"),
)
