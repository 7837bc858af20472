"""The tables that carry an outcome to the hooks that listen."""

import sqlalchemy as sa

from outbox.store.schema.columns import counter, metadata, required, stamp
from outbox.store.sql.dialect import Identifier, Moment, Serial

# What the users' hooks listen to, as daemons have declared it. An empty kind stands for any.
hooks = sa.Table(
    "outbox_hooks",
    metadata,
    sa.Column("name", Identifier, primary_key=True),
    sa.Column("state", Identifier, primary_key=True),
    sa.Column("kind", Identifier, primary_key=True),
    sa.Column("renewed_at", Moment),  # by a relay whose version of the hook listens to this
)

# Outcomes that have yet to be handed to the hooks that listen.
outcomes = sa.Table(
    "outbox_outcomes",
    metadata,
    sa.Column("position", Serial, sa.Identity(), primary_key=True),
    required("action_id", Identifier),
    required("revision", sa.Integer),
    required("state", Identifier),
    # The guards of the agent's role look an action's outcomes up at each cancel.
    sa.Index("outbox_outcomes_by_action", "action_id"),
)

# One outcome for one hook. The transaction in which the hook runs deletes the row. During a call,
# `claim` is a random token, and `due_at` is when another relay may take the job over. In a job for
# a run that is ready, `action_id` is the run's `ref`.
hook_jobs = sa.Table(
    "outbox_hook_jobs",
    metadata,
    sa.Column("position", Serial, sa.Identity(), primary_key=True),
    required("hook", Identifier),
    required("action_id", Identifier),
    required("revision", sa.Integer),
    required("state", Identifier),
    required("kind", Identifier),
    stamp("created_at"),
    stamp("due_at"),
    counter("attempts"),
    sa.Column("claim", sa.Text),
    sa.Column("error", sa.Text),
    sa.Index("outbox_hook_jobs_due", "hook", "due_at", "position"),
    sa.Index("outbox_hook_jobs_in_line", "action_id", "hook", "position"),
)

# The last turn of a run that a hook got a job for: the entry that gave the run its state, and the
# event with which an action answered it.
run_calls = sa.Table(
    "outbox_run_calls",
    metadata,
    sa.Column("run", Identifier, primary_key=True),
    sa.Column("hook", Identifier, primary_key=True),
    required("entry", sa.Integer),
    required("answer", sa.BigInteger),
)
