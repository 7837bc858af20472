"""The tables of tools' definitions, and of what calls returned."""

import sqlalchemy as sa

from outbox.store.schema.columns import metadata, required, stamp
from outbox.store.sql.dialect import Identifier

# Never changed or removed, so that an action's tool can be read as it was judged.
tools = sa.Table(
    "outbox_tools",
    metadata,
    sa.Column("digest", Identifier, primary_key=True),
    required("definition", sa.Text),
)

# Each relay has its own, since two can differ during a deploy. `tenant` is empty unless the
# destination is per tenant.
tool_lists = sa.Table(
    "outbox_tool_lists",
    metadata,
    sa.Column("destination", Identifier, primary_key=True),
    sa.Column("tenant", Identifier, primary_key=True),
    sa.Column("relay", Identifier, primary_key=True),
    required("receiver", sa.Text),
    sa.Column("digests", sa.Text),  # JSON, by name; None until a listing has succeeded
    sa.Column("problem", sa.Text),  # why the latest listing failed
    stamp("changed_at"),
)

# A row speaks of its action only for as long as their generations and states agree.
results = sa.Table(
    "outbox_results",
    metadata,
    sa.Column("action_id", Identifier, primary_key=True),
    required("generation", sa.Integer),
    required("state", Identifier),
    required("value", sa.Text),
)
