"""The table of spot checks."""

import sqlalchemy as sa

from outbox.store.schema.columns import metadata, required, stamp
from outbox.store.sql.dialect import Identifier

# The spot checks that triage has yet to see answered. `scope` is a hash of the tenant and the kind.
# `instead_of` is NULL for one that chance drew, or else the ids that its reviewer is told of.
spot_checks = sa.Table(
    "outbox_spot_checks",
    metadata,
    sa.Column("action_id", Identifier, primary_key=True),
    required("revision", sa.Integer),
    required("scope", Identifier),
    sa.Column("instead_of", sa.Text),
    stamp("at"),
    sa.Index("outbox_spot_checks_by_scope", "scope"),
)
