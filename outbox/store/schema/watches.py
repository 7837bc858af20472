"""The refunds that a relay will look at again."""

import sqlalchemy as sa

from outbox.store.schema.columns import metadata, required
from outbox.store.sql.dialect import Identifier, Moment

# Apart from `outbox_actions`, so that a look changes no action, and outlives pruning.
watches = sa.Table(
    "outbox_watches",
    metadata,
    sa.Column("action_id", Identifier, primary_key=True),
    sa.Column("generation", sa.Integer, primary_key=True, autoincrement=False),
    required("destination", Identifier),
    required("since", Moment),
    required("due_at", Moment),
    sa.Index("outbox_watches_due", "destination", "due_at"),
)
