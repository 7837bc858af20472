"""The tables of runs."""

import sqlalchemy as sa

from outbox.store.schema.columns import PartialIndex, counter, flag, metadata, required, stamp
from outbox.store.sql.dialect import Identifier, Serial, one_of

# `ref` is ours, and `id` is the application's. `state` follows from the journal's entry number
# `state_since`, and is here for listing. Whoever has the `token` may append, and each entry renews
# their lease. `noticed` is the `state_since` that a daemon has looked at for the notices.
runs = sa.Table(
    "outbox_runs",
    metadata,
    sa.Column("position", Serial, sa.Identity(), primary_key=True),
    required("ref", Identifier, unique=True),
    required("tenant", Identifier),
    required("id", Identifier),
    required("agent", Identifier),
    sa.Column("version", sa.Text),
    required("state", Identifier),
    counter("state_since"),
    counter("length"),
    counter("noticed"),
    flag("rolls_back_if_rejected"),
    flag("erasure_due"),
    flag("erased"),
    sa.Column("token", Identifier),
    sa.Column("holder", sa.Text),
    sa.Column("lease_seconds", sa.Double),
    stamp("created_at"),
    stamp("updated_at"),
    sa.UniqueConstraint("id", "tenant"),
    sa.Index("outbox_runs_by_state", "state", "position"),
)
# An adapter's record of calls is born finished, whereas a run ends by an entry of its journal.
IS_A_CONVERSATION = one_of(runs.c.state, "finished", "pruned") & (runs.c.state_since == 0)
ERASURE_IS_DUE = runs.c.erasure_due & ~runs.c.erased
PartialIndex("outbox_runs_to_erase", runs.c.state, where=ERASURE_IS_DUE)
IS_UNNOTICED = one_of(runs.c.state, "escalated", "rolled_back") & (
    runs.c.noticed < runs.c.state_since
)
PartialIndex("outbox_runs_to_notice", runs.c.ref, where=IS_UNNOTICED)

run_subjects = sa.Table(
    "outbox_run_subjects",
    metadata,
    sa.Column("subject", Identifier, primary_key=True),
    sa.Column("run", Identifier, primary_key=True),
    sa.Index("outbox_run_subjects_by_run", "run"),
)

# Only pruning and erasure change a row. Erasure empties `inputs`, `output`, `error` and `undo`.
journal = sa.Table(
    "outbox_journal",
    metadata,
    sa.Column("run", Identifier, primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    stamp("at"),
    required("type", sa.Text),
    required("actor", sa.Text),
    required("actor_type", sa.Text),
    sa.Column("trace_id", sa.Text),
    sa.Column("step", sa.Text),
    sa.Column("tier", sa.Integer),
    sa.Column("tool", sa.Text),
    sa.Column("digest", sa.Text),
    sa.Column("seconds", sa.Double),
    sa.Column("action_id", Identifier),
    sa.Column("effect", sa.Integer),
    sa.Column("state", sa.Text),
    sa.Column("facts", sa.Text),
    sa.Column("inputs", sa.Text),
    sa.Column("output", sa.Text),
    sa.Column("error", sa.Text),
    sa.Column("undo", sa.Text),
)
_HAS_ACTION = journal.c.action_id.is_not(None)
PartialIndex("outbox_journal_by_action", journal.c.action_id, where=_HAS_ACTION)

chunks = sa.Table(
    "outbox_chunks",
    metadata,
    sa.Column("run", Identifier, primary_key=True),
    sa.Column("hash", Identifier, primary_key=True),
    required("text", sa.Text),
)

# Every version of every key. The value is in the row of version `origin`: this one for a write, and
# for a reversal an earlier one, or 0. So a value has one copy, which is erased with its run.
# A reversal names the write that it `reverses`, which no later reversal brings back.
memory = sa.Table(
    "outbox_memory",
    metadata,
    sa.Column("key", Identifier, primary_key=True),
    sa.Column("tenant", Identifier, primary_key=True),
    sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
    required("origin", sa.Integer),
    sa.Column("reverses", sa.Integer),
    stamp("at"),
    required("run", Identifier),
    required("step", sa.Text),
    sa.Column("value", sa.Text),
    sa.Index("outbox_memory_by_run", "run"),
)
_REVERSES = memory.c.reverses.is_not(None)
PartialIndex("outbox_memory_reversals", *memory.c["key", "tenant", "reverses"], where=_REVERSES)

# An action that may repeat an earlier one, and whether a reviewer said that it does.
lookalikes = sa.Table(
    "outbox_lookalikes",
    metadata,
    sa.Column("action_id", Identifier, primary_key=True),
    sa.Column("earlier_id", Identifier, primary_key=True),
    flag("is_same"),
)
