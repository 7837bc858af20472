"""The changes that the agent's role may make to an action: cancelling, and reopening."""

from gate.grants.access import Guard, Write, changes_only, literal, literals, quoted
from outbox.model.states import QUEUED
from outbox.store.actions.transitions import CLEARED_FOR_TRIAGE
from outbox.store.proposals.cancellations import MARKED_BY_CANCEL, OBJECTION, REOPENABLE

_ALWAYS = ("state", "updated_at")
_DECISION = ("decided_by", "decided_by_type", "decided_at", "decision_reason")
_MARK = (*_ALWAYS, "cancel_requested")
_CANCEL = (*_ALWAYS, *_DECISION, "approved_digest")
_GIVE_UP = (*_ALWAYS, *_DECISION, "due_at")
_REOPEN = (
    *(*_MARK, *CLEARED_FOR_TRIAGE, "revision", "kind", "ordering_key", "expires_at"),
    *("review_required", "due_at", "held", "generation", "attempts", "submission"),
)

_MOVES = "NEW.state <> OLD.state"
_STOPS = f"{_MOVES} AND NEW.state <> 'proposed'"
_REOPENS = f"{_MOVES} AND NEW.state = 'proposed'"

# PostgreSQL can't read JSON that holds an escaped NUL, which a payload may.
HAS_PAYLOAD_OF_ITS_KIND = """EXISTS (
    SELECT FROM outbox_revisions r WHERE r.action_id = NEW.id AND r.revision = NEW.revision
    AND replace(r.payload, chr(92) || 'u0000', chr(92) || 'u0020')::json ->> 'kind' = NEW.kind)"""

_HAS_ITS_EVENT = """EXISTS (
    SELECT FROM outbox_events e WHERE e.action_id = NEW.id AND e.revision = NEW.revision
    AND e.from_state = OLD.state AND e.to_state = NEW.state AND outbox_guard_is_ours(e.xmin))"""
_HAS_ITS_OUTCOME = """(
    SELECT outbox_guard_is_ours(o.xmin) FROM outbox_outcomes o
    WHERE o.action_id = NEW.id AND o.revision = NEW.revision
    AND o.state = CASE NEW.state WHEN 'proposed' THEN 'reopened' ELSE NEW.state END
    ORDER BY o.position DESC LIMIT 1)"""


def _is_recent(column: str) -> str:
    """SQL that is true if the time lies in this transaction, with a margin for clock steps."""
    return (
        f"NEW.{column} BETWEEN transaction_timestamp() - interval '5s' "
        "AND clock_timestamp() + interval '5s'"
    )


CANCEL_OR_REOPEN = Write(
    columns=tuple(dict.fromkeys((*_CANCEL, *_GIVE_UP, *_REOPEN))),
    rows=f"state IN ({literals(('proposed', 'unknown', *MARKED_BY_CANCEL))})",
    guards=(
        Guard(
            "can change an action only by cancelling or reopening it",
            f"""CASE
    WHEN NEW.state = OLD.state THEN OLD.state IN ({literals(MARKED_BY_CANCEL)})
        AND NEW.cancel_requested AND {changes_only(_MARK)}
    WHEN NEW.state = 'cancelled' THEN OLD.state IN ({literals((*QUEUED, "failed"))})
        AND NOT OLD.in_doubt AND NEW.approved_digest IS NULL AND {changes_only(_CANCEL)}
    WHEN NEW.state = 'unknown' THEN OLD.state = 'approved' AND OLD.in_doubt
        AND {_is_recent("due_at")} AND {changes_only(_GIVE_UP)}
    WHEN NEW.state = 'proposed' THEN (OLD.state IN ({literals(REOPENABLE)})
            OR OLD.state = 'pending' AND OLD.changes_asked_of = OLD.revision)
        AND NOT OLD.erased AND {changes_only(_REOPEN)}
    END""",
        ),
        Guard(
            "must cancel in the name of an agent, and at the present time",
            f"NEW.decided_by_type = 'agent' AND {_is_recent('decided_at')}",
            when=_STOPS,
        ),
        Guard(
            "can't add content to an erased action",
            "NEW.decision_reason IS NULL",
            when="OLD.erased",
        ),
        Guard(
            "must reopen an action as a new revision, with no verdict, vote or result",
            f"""NEW.revision = OLD.revision + 1 AND NEW.attempts = 0
    AND num_nonnulls({", ".join(f"NEW.{quoted(name)}" for name in CLEARED_FOR_TRIAGE)}) = 0
    AND NOT NEW.held AND NOT NEW.cancel_requested AND {_is_recent("due_at")}
    AND NEW.generation
        = OLD.generation + (OLD.attempts > 0 OR OLD.first_attempt_at IS NOT NULL)::int""",
            when=_REOPENS,
        ),
        Guard(
            "can't lift or reword a demand for review",
            f"NEW.review_required = {literal(OBJECTION)}",
            when="NEW.review_required IS DISTINCT FROM OLD.review_required",
        ),
    ),
    at_commit=(
        Guard("must record each change in an event", _HAS_ITS_EVENT),
        Guard("must tell the hooks of what it stops", _HAS_ITS_OUTCOME, when=_STOPS),
        Guard("must reopen with a payload of the kind named", HAS_PAYLOAD_OF_ITS_KIND, _REOPENS),
        Guard("must tell the hooks of what it reopens", _HAS_ITS_OUTCOME, when=_REOPENS),
    ),
)
