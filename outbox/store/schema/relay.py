"""The tables by which relays share out and pace their work, and tidy up after it."""

import sqlalchemy as sa

from outbox.store.schema.columns import PartialIndex, counter, flag, metadata, required, stamp
from outbox.store.sql.dialect import Identifier, Moment

# The primary key lets one relay at most claim an action.
claims = sa.Table(
    "outbox_claims",
    metadata,
    sa.Column("action_id", Identifier, primary_key=True),
    required("token", Identifier),
    required("relay", sa.Text),
    required("lease_until", Moment),
)

# Each daemon's heartbeat. `destinations`, `hooks` and `receivers` are JSON.
relays = sa.Table(
    "outbox_relays",
    metadata,
    sa.Column("name", Identifier, primary_key=True),
    required("destinations", sa.Text),
    required("hooks", sa.Text, server_default="[]"),
    stamp("started_at"),
    stamp("seen_at"),
    flag("stopped"),
    required("receivers", sa.Text, server_default="{}"),  # a fingerprint for each destination
    flag("policy_differs"),  # If so, it judges and sends nothing.
)

# What may not be claimed. An empty destination, agent or tenant stands for any. A circuit breaker
# is a pause that has a time to probe, and ends by itself.
pauses = sa.Table(
    "outbox_pauses",
    metadata,
    sa.Column("destination", Identifier, primary_key=True),
    sa.Column("agent", Identifier, primary_key=True),
    sa.Column("tenant", Identifier, primary_key=True),
    sa.Column("is_breaker", sa.Boolean, primary_key=True),
    stamp("since"),
    required("paused_by", sa.Text),
    sa.Column("reason", sa.Text),
    sa.Column("trouble", sa.Text),
    sa.Column("probe_at", Moment),
    counter("probes"),
    sa.Index("outbox_pauses_by_tenant", "is_breaker", "tenant"),
)

# For each destination with a rate limit, the earliest time for its next claim.
rates = sa.Table(
    "outbox_rates",
    metadata,
    sa.Column("destination", Identifier, primary_key=True),
    required("next_at", Moment),
)

# For each receiver's fingerprint, the account that its provider first named. `tenant` is empty
# unless the destination is per tenant.
accounts = sa.Table(
    "outbox_accounts",
    metadata,
    sa.Column("destination", Identifier, primary_key=True),
    sa.Column("tenant", Identifier, primary_key=True),
    sa.Column("receiver", Identifier, primary_key=True),
    required("account", sa.Text),
)

# Actions whose later history may have been lost, and the state that each `was` found in. A row
# speaks of its action only for as long as their generations agree.
recovered = sa.Table(
    "outbox_recovered",
    metadata,
    sa.Column("action_id", Identifier, primary_key=True),
    required("generation", sa.Integer),
    required("was", Identifier),
    required("cause", sa.Text),
)

# What retention leaves of an action, so that its key still has an answer. `submissions` holds the
# digests that it was reopened with, oldest first, between spaces.
pruned = sa.Table(
    "outbox_pruned",
    metadata,
    sa.Column("id", Identifier, primary_key=True),
    required("position", sa.BigInteger),
    required("state", Identifier),
    required("revision", sa.Integer),
    required("created_at", Moment),
    required("updated_at", Moment),
    *(required(name, Identifier) for name in ("tenant", "key", "destination", "kind", "agent")),
    sa.Column("provider_id", sa.Text),
    flag("was_reversed"),
    sa.Column("submissions", sa.Text),
    sa.Column("digests", sa.Text),  # of its payloads in other spellings, for knowing a replay
)
PartialIndex(
    "outbox_pruned_by_provider_id", pruned.c.provider_id, where=pruned.c.provider_id.is_not(None)
)

# The providers' ids that were reversed. They outlive a retry and pruning, so a repeat is known.
reversals = sa.Table(
    "outbox_reversals",
    metadata,
    sa.Column("provider_id", Identifier, primary_key=True),
    sa.Column("action_id", Identifier, primary_key=True),
)

# The idempotency key that each of an action's tries was sent with, which is what a receiver logs.
sent_ids = sa.Table(
    "outbox_sent_ids",
    metadata,
    sa.Column("id", Identifier, primary_key=True),
    required("action_id", Identifier),
    required("generation", sa.Integer),
    sa.Index("outbox_sent_ids_by_action", "action_id"),
)

ALL_TENANTS = " "  # No tenant's name is blank.

# How attempts ended in each hour, for one tenant and again for `ALL_TENANTS`. Each relay has rows
# of its own, so that one which stalls holds up no other.
traffic = sa.Table(
    "outbox_traffic",
    metadata,
    sa.Column("tenant", Identifier, primary_key=True),
    sa.Column("hour", Moment, primary_key=True),
    sa.Column("destination", Identifier, primary_key=True),
    sa.Column("relay", Identifier, primary_key=True),
    counter("sent"),  # These two leave notices out.
    counter("troubled"),
    required("latest", sa.Text),  # a mark for each of the last attempts, the newest first
    required("tried_at", Moment),
    sa.Column("sent_at", Moment),
    sa.Column("error", sa.Text),  # the code of the last that went wrong
)
