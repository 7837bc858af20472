"""The tables of who has access. They hold hashes, so reading them lets nobody in."""

import sqlalchemy as sa

from outbox.store.schema.columns import flag, metadata, required, stamp
from outbox.store.sql.dialect import Identifier, Moment


def _reviewer(*, nullable: bool) -> sa.Column[str]:
    reviewer = sa.ForeignKey("outbox_reviewers.person", ondelete="CASCADE")
    return sa.Column("person", Identifier, reviewer, nullable=nullable)


# What a browser shows. Its `purpose` is a one-time "link" or a "session".
passes = sa.Table(
    "outbox_passes",
    metadata,
    sa.Column("digest", Identifier, primary_key=True),
    required("purpose", sa.Text),
    _reviewer(nullable=False),
    required("expires_at", Moment),
)

# What a program shows, to act as a reviewer or as an agent.
tokens = sa.Table(
    "outbox_tokens",
    metadata,
    sa.Column("id", Identifier, primary_key=True),
    required("digest", Identifier, unique=True),
    _reviewer(nullable=True),
    sa.Column("agent", sa.Text),
    sa.Column("tenant", sa.Text),
    stamp("created_at"),
    required("created_by", sa.Text),
    sa.Column("expires_at", Moment),
    flag("all_tenants"),  # Or an agent's with no `tenant` reaches only actions that have none.
    sa.CheckConstraint("(person IS NULL) <> (agent IS NULL)", name="one_holder"),
)

# The database logins that are bound to an agent or a tenant. NULL stands for any.
logins = sa.Table(
    "outbox_logins",
    metadata,
    sa.Column("login", Identifier, primary_key=True),
    sa.Column("agent", Identifier),
    sa.Column("tenant", Identifier),
)

# Roles that people hold for a time. One that has run out stays, for the votes cast under it.
covers = sa.Table(
    "outbox_covers",
    metadata,
    _reviewer(nullable=False),
    required("role", Identifier),
    required("starts_at", Moment),
    required("ends_at", Moment),
    required("given_by", sa.Text),
    sa.PrimaryKeyConstraint("person", "role", "starts_at"),
)
