"""The schema. Every table is prefixed `outbox_`, and a test holds the migrations equal to it.

A module of tables must be imported here, so that `metadata` is always whole.
"""

# ruff: noqa: F401
# mypy: implicit-reexport

from outbox.store.schema.access import covers, logins, passes, tokens
from outbox.store.schema.actions import (
    APPROVAL_CAN_LAPSE,
    CAN_BE_LOOKED_UP,
    CAN_EXPIRE,
    HAS_PARENTS,
    IS_BLOCKED,
    IS_CLAIMABLE,
    NO_TENANT,
    REVIEW_CAN_EXPIRE,
    actions,
    dependencies,
    events,
    installation,
    keys,
    notes,
    operations,
    revisions,
    subjects,
)
from outbox.store.schema.columns import metadata
from outbox.store.schema.hooks import hook_jobs, hooks, outcomes, run_calls
from outbox.store.schema.known import known_lists, known_subjects, known_values, lessons
from outbox.store.schema.notices import (
    IS_NOTICE,
    audiences,
    mentions,
    news,
    run_mentions,
    slack_clicks,
)
from outbox.store.schema.policy import (
    policies,
    recounts,
    rejections,
    reviewers,
    sums,
    tallies,
    totals,
)
from outbox.store.schema.relay import accounts, claims, pauses, rates, relays, sent_ids
from outbox.store.schema.runs import (
    ERASURE_IS_DUE,
    IS_UNNOTICED,
    chunks,
    journal,
    lookalikes,
    memory,
    run_subjects,
    runs,
)
from outbox.store.schema.sampling import spot_checks
from outbox.store.schema.seals import sealer, seals
from outbox.store.schema.search import listings, unlisted
from outbox.store.schema.standing import standing_approvals
from outbox.store.schema.tools import results, tool_lists, tools
from outbox.store.schema.watches import watches

VERSION_TABLE = "outbox_version"
