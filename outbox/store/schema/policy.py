"""The tables of the policy, its reviewers and its running totals."""

import sqlalchemy as sa

from outbox.store.schema.columns import metadata, required, stamp
from outbox.store.sql.dialect import Identifier, Moment, Serial

# Every policy there has been, as JSON. The highest version is in force.
policies = sa.Table(
    "outbox_policies",
    metadata,
    sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
    required("text", sa.Text),
    stamp("applied_at"),
    required("applied_by", sa.Text),
)

# `person` is the name without its differences of case and spelling. `roles` is JSON, and so are
# `tenants` (NULL: all of them) and `identity` (who they are to an OpenID Connect provider).
reviewers = sa.Table(
    "outbox_reviewers",
    metadata,
    sa.Column("person", Identifier, primary_key=True),
    required("name", sa.Text),
    required("roles", sa.Text),
    sa.Column("tenants", sa.Text),
    sa.Column("identity", Identifier, unique=True),
    sa.Column("vouched_until", Moment),  # With an `identity`, their access lapses then.
)

# Hashes of what people have rejected, by which the gate knows it again.
rejections = sa.Table(
    "outbox_rejections",
    metadata,
    sa.Column("mark", Identifier, primary_key=True),
    sa.Column("action_id", Identifier, primary_key=True),
    stamp("at"),
)

# The running totals in force. A new one first counts the history, and has got to `counted_to`.
totals = sa.Table(
    "outbox_totals",
    metadata,
    sa.Column("definition", Identifier, primary_key=True),
    required("id", Identifier),
    sa.Column("counted_to", sa.BigInteger),
)

# What each action adds to each total, and what the total came to with it. Numbers are exact text.
tallies = sa.Table(
    "outbox_tallies",
    metadata,
    sa.Column("action_id", Identifier, primary_key=True),
    sa.Column("total", Identifier, primary_key=True),
    required("bucket", Identifier),
    required("amount", sa.Text),
    required("running", sa.Text),
    required("expires_at", Moment),
    sa.Index("outbox_tallies_by_expiry", "expires_at"),
)

# The sum of each bucket's tallies, so that reading a total costs the same however many there are.
sums = sa.Table(
    "outbox_sums",
    metadata,
    sa.Column("bucket", Identifier, primary_key=True),
    required("amount", sa.Text),
)

# Actions whose place in the totals may have changed. Whoever stops one needn't lock a sum.
recounts = sa.Table(
    "outbox_recounts",
    metadata,
    sa.Column("position", Serial, sa.Identity(), primary_key=True),
    required("action_id", Identifier),
)
