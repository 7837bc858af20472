"""The tables of actions and of the audit trail."""

from collections.abc import Iterable
from typing import Any

import sqlalchemy as sa

from outbox.model.states import QUEUED, STATES, TRANSITIONS
from outbox.store.schema.columns import PartialIndex, counter, flag, metadata, required, stamp
from outbox.store.sql.dialect import Identifier, Moment, Serial, login, now, one_of

# An action without a tenant is stored under this one, since NULLs are never equal in a key.
NO_TENANT = ""


def _action(name: str = "action_id", **options: Any) -> sa.Column[str]:
    return sa.Column(
        name, Identifier, sa.ForeignKey("outbox_actions.id"), nullable=False, **options
    )


def _sql_list(words: Iterable[str]) -> str:
    return "(" + ", ".join(f"'{word}'" for word in words) + ")"


# One row. Its id keeps two installations' idempotency keys apart at a provider that they share.
installation = sa.Table(
    "outbox_installation",
    metadata,
    sa.Column("id", Identifier, primary_key=True),
    sa.Column("cloned_from", Identifier),
    # Where these tables were last kept. A copy, a restore or a failover changes one of them.
    sa.Column("system_id", sa.Text),
    sa.Column("timeline", sa.Text),
    sa.Column("table_id", sa.Text),
    sa.Column("branch", sa.Text),
    sa.Column("branch_timeline", sa.Text),
    # A recovery under way: why, and the positions of the actions that it has yet to mark.
    sa.Column("recovery", sa.Text),
    sa.Column("recover_after", sa.BigInteger),
    sa.Column("recover_to", sa.BigInteger),
)

# Insert-only: under REPEATABLE READ, a conflict with a row that others update would abort the
# caller's transaction. It has no foreign key because keys outlive their actions.
keys = sa.Table(
    "outbox_keys",
    metadata,
    sa.Column("tenant", Identifier, primary_key=True),
    sa.Column("key", Identifier, primary_key=True),
    required("action_id", Identifier),
    required("submission", sa.Text),
)

# `ActionRow` says what each column means in each state.
actions = sa.Table(
    "outbox_actions",
    metadata,
    sa.Column("position", Serial, sa.Identity(), primary_key=True),
    required("id", Identifier, unique=True),
    required("state", Identifier),
    counter("revision", start=1),
    stamp("created_at"),
    stamp("updated_at"),
    required("tenant", Identifier),
    required("key", Identifier),
    required("destination", Identifier),
    required("kind", Identifier),
    required("agent", Identifier),
    sa.Column("on_behalf_of", sa.Text),
    sa.Column("case", Identifier),
    sa.Column("about", sa.Text),
    sa.Column("labels", sa.Text),
    sa.Column("after", sa.Text),
    sa.Column("ordering_key", Identifier),
    sa.Column("not_before", Moment),
    sa.Column("expires_at", Moment),
    sa.Column("traceparent", sa.Text),
    flag("hold_repeats"),
    sa.Column("submission", Identifier),
    sa.Column("edited_submission", Identifier),
    sa.Column("review_required", sa.Text),
    sa.Column("changes_asked_of", sa.Integer),
    sa.Column("receiver", sa.Text),
    sa.Column("approved_digest", sa.Text),
    sa.Column("policy_version", sa.Integer),
    sa.Column("terms", sa.Text),
    sa.Column("votes", sa.Text),
    sa.Column("decided_by", sa.Text),
    sa.Column("decided_by_type", sa.Text),
    sa.Column("decided_at", Moment),
    sa.Column("decision_reason", sa.Text),
    sa.Column("sendable_since", Moment),
    sa.Column("due_at", Moment, default=now()),
    flag("held", key="blocked"),
    flag("parked"),
    flag("in_doubt"),
    flag("cancel_requested"),
    flag("erased"),
    flag("was_reversed"),
    counter("generation"),
    counter("attempts"),
    sa.Column("first_attempt_at", Moment),
    sa.Column("provider_id", sa.Text),
    sa.Column("error", sa.Text),
    sa.Column("detail", sa.Text),
    sa.Column("assignee", Identifier),
    sa.CheckConstraint(f"state IN {_sql_list(STATES)}", name="known_state"),
    sa.CheckConstraint(
        "state NOT IN ('approved', 'sending') "
        "OR (approved_digest IS NOT NULL AND receiver IS NOT NULL)",
        name="approval_is_bound",
    ),
    sa.CheckConstraint(
        "NOT in_doubt OR state IN ('approved', 'sending', 'unknown')", name="doubt_is_sticky"
    ),
)
_a = actions.c
IS_CLAIMABLE = one_of(_a.state, "approved") & ~_a.blocked & ~_a.parked
IS_BLOCKED = one_of(_a.state, "approved") & _a.blocked
CAN_EXPIRE = _a.expires_at.is_not(None) & one_of(_a.state, *QUEUED)
REVIEW_CAN_EXPIRE = one_of(_a.state, "pending") & _a.due_at.is_not(None)
APPROVAL_CAN_LAPSE = one_of(_a.state, "approved") & _a.votes.is_not(None)
CAN_BE_LOOKED_UP = one_of(_a.state, "accepted", "unknown") & _a.due_at.is_not(None)
HAS_PARENTS = _a.after.is_not(None) & one_of(_a.state, *QUEUED)

sa.Index("outbox_actions_by_state", _a.state, _a.position)
PartialIndex(
    "outbox_actions_claimable",
    *(_a.destination, _a.tenant, _a.due_at, _a.position),
    where=IS_CLAIMABLE,
)
# For reviewers who are limited to tenants. What the policy approves never enters it.
PartialIndex(
    "outbox_actions_pending_by_tenant", _a.tenant, _a.position, where=one_of(_a.state, "pending")
)
PartialIndex("outbox_actions_held", _a.position, where=IS_BLOCKED)
PartialIndex("outbox_actions_parked", _a.tenant, where=_a.parked == sa.true())
PartialIndex("outbox_actions_expiring", _a.expires_at, where=CAN_EXPIRE)
PartialIndex("outbox_actions_review_expiring", _a.due_at, where=REVIEW_CAN_EXPIRE)
PartialIndex("outbox_actions_lapsing", _a.sendable_since, where=APPROVAL_CAN_LAPSE)
PartialIndex("outbox_actions_to_look_up", _a.due_at, where=CAN_BE_LOOKED_UP)
PartialIndex("outbox_actions_with_parents", _a.position, where=HAS_PARENTS)
sa.Index("outbox_actions_by_submission", _a.submission, _a.tenant, _a.state, _a.updated_at)
PartialIndex(
    "outbox_actions_by_edit", _a.edited_submission, where=_a.edited_submission.is_not(None)
)
PartialIndex(
    "outbox_actions_by_assignee", _a.assignee, _a.state, _a.position, where=_a.assignee.is_not(None)
)
PartialIndex("outbox_actions_by_provider_id", _a.provider_id, where=_a.provider_id.is_not(None))
PartialIndex("outbox_actions_by_case", _a.case, where=_a.case.is_not(None))
PartialIndex(
    "outbox_actions_in_line",
    *(_a.tenant, _a.ordering_key, _a.state, _a.position),
    where=_a.ordering_key.is_not(None),
)

# The payload is text, because jsonb reorders keys and refuses NUL. Only erasure changes a row,
# and triage one that it has yet to judge.
revisions = sa.Table(
    "outbox_revisions",
    metadata,
    _action(primary_key=True),
    sa.Column("revision", sa.Integer, primary_key=True, autoincrement=False),
    stamp("created_at"),
    sa.Column("payload", sa.Text),
    required("digest", sa.Text),
    # For a user's own kind whose text leaves defaults out: every value, as its class read them.
    sa.Column("with_defaults", sa.Text),
    sa.Column("submission", sa.Text),  # set where an agent reopened the action with this payload
    sa.Column("reason", sa.Text),
    sa.Column("editor", sa.Text),  # set where a person wrote this payload
    sa.Column("editors_reason", sa.Text),
    flag("unchecked"),
    sa.Column("rewrites", sa.Text),  # JSON: what triage replaced, which earlier events concern
)

subjects = sa.Table(
    "outbox_subjects",
    metadata,
    sa.Column("subject", Identifier, primary_key=True),
    _action(primary_key=True),
    sa.Index("outbox_subjects_by_action", "action_id"),
)

dependencies = sa.Table(
    "outbox_dependencies",
    metadata,
    _action(primary_key=True),
    _action("parent_id", primary_key=True),
    sa.Index("outbox_dependencies_by_parent", "parent_id"),
)

_LEGAL_MOVES = " OR ".join(
    f"(from_state = '{source}' AND to_state IN {_sql_list(targets)})"
    for source, targets in TRANSITIONS.items()
    if targets
)

# Never updated. Free text goes in `notes`, where it can be erased.
events = sa.Table(
    "outbox_events",
    metadata,
    sa.Column("position", Serial, sa.Identity(), primary_key=True),
    required("action_id", Identifier),
    required("revision", sa.Integer),
    stamp("at"),
    required("type", sa.Text),
    required("actor", sa.Text),
    required("actor_type", sa.Text),
    sa.Column("from_state", sa.Text),
    required("to_state", sa.Text),
    sa.Column("code", sa.Text),
    sa.Column("policy_version", sa.Integer),
    sa.Column("claim", sa.Text),
    sa.Column("note_id", Identifier),
    sa.Column("login", sa.Text, server_default=login()),  # The agent's role can't set it.
    sa.Column("grounds", sa.Text),  # `Grounds`, for a verdict or a person's approval
    # As the change left them, since a retry clears them from the action.
    sa.Column("receiver", sa.Text),
    sa.Column("provider_id", sa.Text),
    sa.CheckConstraint(
        "CASE WHEN from_state IS NULL THEN to_state = 'proposed' "
        f"ELSE from_state = to_state OR {_LEGAL_MOVES} END",
        name="legal_transition",
    ),
    sa.Index("outbox_events_by_action", "action_id"),
)
# For the report on rules. An action that is approved and sent never enters it.
IS_SETBACK = one_of(
    events.c.type, "held_for_review", "rejected", "cancelled", "edited", "withdrawn"
)
PartialIndex("outbox_events_setbacks", events.c.position, where=IS_SETBACK)

notes = sa.Table(
    "outbox_notes",
    metadata,
    _action(primary_key=True),
    sa.Column("id", Identifier, primary_key=True),
    required("text", sa.Text),
)

# Like `events`, for what concerns no single action: a pause, for example. `subject` is JSON.
operations = sa.Table(
    "outbox_operations",
    metadata,
    sa.Column("position", Serial, sa.Identity(), primary_key=True),
    stamp("at"),
    required("type", sa.Text),
    required("actor", sa.Text),
    required("actor_type", sa.Text),
    required("subject", sa.Text),
    sa.Column("login", sa.Text, server_default=login()),
)
