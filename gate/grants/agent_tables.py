"""All that the agent's role may do. A table that isn't in `AGENT` is closed to it."""

import sqlalchemy as sa

from gate.grants.access import Access, Guard, Write
from gate.grants.agent_runs import RUNS
from gate.grants.agent_updates import CANCEL_OR_REOPEN, HAS_PAYLOAD_OF_ITS_KIND
from outbox.store.actions.rows import ID_LENGTH
from outbox.store.proposals.cancellations import others_cancelled
from outbox.store.schema import tables
from outbox.store.schema.relay import pruned
from outbox.system.tracing import TRACEPARENT_PATTERN


def _its_action(condition: str, *, lock: str = "") -> str:
    return f"""EXISTS (
    SELECT FROM outbox_actions a WHERE a.id = NEW.action_id
    AND {condition}{lock})"""


def _lists_each(column: str, table: str, member: str) -> str:
    return f"""NOT EXISTS (
    SELECT FROM jsonb_array_elements(NEW."{column}"::jsonb) listed WHERE NOT EXISTS (
        SELECT FROM {table} t WHERE t.action_id = NEW.id
        AND t.{member} = listed #>> '{{}}' AND jsonb_typeof(listed) = 'string'))"""


_TAKE_KEY = Write(
    columns=("tenant", "key", "action_id", "submission"),
    at_commit=(
        Guard(
            "can take a key only for a new action",
            _its_action("a.tenant = NEW.tenant AND a.key = NEW.key"),
        ),
    ),
)

_PROPOSE = Write(
    columns=(
        *("id", "state", "tenant", "key", "destination", "kind", "agent", "on_behalf_of", "case"),
        *("about", "labels", "after", "ordering_key", "not_before", "expires_at"),
        *("review_required", "traceparent", "submission", "hold_repeats"),
    ),
    rows="state = 'proposed'",
    guards=(
        Guard(
            "must propose under a key that it has just taken",
            """EXISTS (
    SELECT FROM outbox_keys k WHERE k.tenant = NEW.tenant AND k.key = NEW.key
    AND k.action_id = NEW.id AND outbox_guard_is_ours(k.xmin))""",
        ),
        Guard(
            "must write an action as the client does",
            f"""NEW.id ~ '^[a-z2-7]{{{ID_LENGTH}}}$'
    AND (NEW.traceparent IS NULL OR NEW.traceparent ~ '{TRACEPARENT_PATTERN}')
    AND jsonb_typeof(coalesce(NEW.labels, '{{}}')::jsonb) = 'object'
    AND jsonb_typeof(coalesce(NEW.about, '[]')::jsonb) = 'array'
    AND jsonb_typeof(coalesce(NEW."after", '[]')::jsonb) = 'array'""",
        ),
    ),
    at_commit=(
        Guard("must propose with a payload of the kind named", HAS_PAYLOAD_OF_ITS_KIND),
        Guard(
            "must record each proposal in an event",
            "EXISTS (SELECT FROM outbox_events e WHERE e.action_id = NEW.id "
            "AND e.type = 'proposed' AND outbox_guard_is_ours(e.xmin))",
        ),
        # Reviewers read the lists, while erasure and the relay go by the rows.
        Guard(
            "must store each subject that an action names",
            _lists_each("about", "outbox_subjects", "subject"),
            when="NEW.about IS NOT NULL",
        ),
        Guard(
            "must store each action that an action follows",
            _lists_each("after", "outbox_dependencies", "parent_id"),
            when='NEW."after" IS NOT NULL',
        ),
    ),
)

_ADD_REVISION = Write(
    columns=(
        *("action_id", "revision", "payload", "digest", "with_defaults", "submission", "reason"),
        "unchecked",
    ),
    rows="digest = '1:' || encode(sha256(convert_to(payload, 'UTF8')), 'hex')",
    guards=(
        Guard(
            "can add a payload only by proposing or reopening",
            _its_action("NEW.revision IN (a.revision, a.revision + 1)"),
        ),
    ),
    at_commit=(
        # Or the row would lie in wait for the revision that a reviewer's edit makes.
        Guard(
            "can add a payload only by proposing or reopening",
            _its_action("NEW.revision <= a.revision AND outbox_guard_is_ours(a.xmin)"),
            when="NEW.revision > 1",
        ),
    ),
)


def _add_listed(column: str, member: str) -> Write:
    is_listed = _its_action(f'a."{column}"::jsonb ? NEW.{member}')
    return Write(
        columns=("action_id", member),
        guards=(Guard(f"can't add to an action's `{column}`", is_listed),),
    )


_OTHERS_CANCELLED = others_cancelled(
    *map(sa.literal_column, ("NEW.action_id", "NEW.revision - 1", "NEW.actor"))
).compile(compile_kwargs={"literal_binds": True})

_RECORD = Write(
    columns=(
        *("action_id", "revision", "type", "actor", "actor_type", "from_state", "to_state"),
        *("code", "policy_version", "claim", "note_id", "grounds"),
    ),
    rows="""actor_type = 'agent' AND policy_version IS NULL AND claim IS NULL
    AND grounds IS NULL AND CASE type
    WHEN 'proposed' THEN from_state IS NULL AND code IS NULL AND revision = 1
    WHEN 'reopened' THEN from_state <> to_state AND to_state = 'proposed' AND code IS NULL
    WHEN 'cancel_requested' THEN from_state = to_state AND code IS NULL
    WHEN 'cancelled' THEN from_state <> to_state AND to_state = 'cancelled'
        AND (code IS NULL OR code = 'parent_stopped')
    WHEN 'unknown' THEN from_state <> to_state AND to_state = 'unknown'
        AND code IN ('cancelled', 'parent_stopped')
    END""",
    guards=(
        Guard(
            "can record only the state that an action is in",
            # The lock fails for a snapshot that is out of date.
            _its_action(
                "a.state = NEW.to_state AND a.revision = NEW.revision", lock=" FOR NO KEY UPDATE"
            ),
            when="NEW.type <> 'proposed'",
        ),
        Guard(
            "can record only a change that it has just made, and only once",
            # The + 0 keeps the planner from walking all events backwards to find this action's.
            _its_action("""outbox_guard_is_ours(a.xmin)
    AND a.state = NEW.to_state AND a.revision = NEW.revision
    AND NEW.actor = CASE NEW.type
        WHEN 'proposed' THEN a.agent WHEN 'reopened' THEN NEW.actor ELSE a.decided_by END
    AND (NEW.to_state || NEW.revision) IS DISTINCT FROM (
        SELECT e.to_state || e.revision FROM outbox_events e WHERE e.action_id = a.id
        ORDER BY e.position + 0 DESC LIMIT 1)"""),
            when="NEW.type <> 'cancel_requested'",
        ),
        Guard(
            "needs a review to reopen what somebody else cancelled",
            _its_action(f"(a.review_required IS NOT NULL OR NOT {_OTHERS_CANCELLED})"),
            when="NEW.type = 'reopened'",
        ),
    ),
)

_ADD_NOTE = Write(
    columns=("action_id", "id", "text"),
    guards=(
        Guard("can't add content to an erased action", _its_action("NOT a.erased")),
        # An event keeps the id of a note that was deleted.
        Guard(
            "can't supply the words for an earlier event",
            "NOT EXISTS (SELECT FROM outbox_events e "
            "WHERE e.action_id = NEW.action_id AND e.note_id = NEW.id)",
        ),
    ),
)

_JUST_STOPPED = """SELECT FROM outbox_events e WHERE e.action_id = NEW.action_id
    AND e.type IN ('cancelled', 'unknown') AND outbox_guard_is_ours(e.xmin)"""

_ANNOUNCE = Write(
    columns=("action_id", "revision", "state"),
    rows="state IN ('cancelled', 'unknown', 'reopened')",
    guards=(
        Guard(
            "can tell the hooks only of what it has just stopped or reopened, and only once",
            """EXISTS (SELECT FROM outbox_events e WHERE e.action_id = NEW.action_id
    AND e.revision = NEW.revision AND e.type = NEW.state AND outbox_guard_is_ours(e.xmin))
    AND NOT EXISTS (
    SELECT FROM outbox_outcomes o WHERE o.action_id = NEW.action_id AND o.revision = NEW.revision
    AND o.state = NEW.state AND outbox_guard_is_ours(o.xmin))""",
        ),
    ),
)

_ASK_FOR_RECOUNT = Write(
    columns=("action_id",),
    guards=(Guard("can have only what it just stopped recounted", f"EXISTS ({_JUST_STOPPED})"),),
)

_ASK_FOR_LISTING = Write(
    columns=("action_id",),
    guards=(
        Guard(
            "can have only what it just changed indexed",
            "EXISTS (SELECT FROM outbox_events e WHERE e.action_id = NEW.action_id "
            "AND outbox_guard_is_ours(e.xmin))",
        ),
    ),
)

AGENT: dict[str, Access] = {
    tables.keys.name: Access(insert=_TAKE_KEY),
    pruned.name: Access(),  # A replay of a pruned action's key reads what is left of it.
    tables.actions.name: Access(insert=_PROPOSE, update=CANCEL_OR_REOPEN),
    tables.revisions.name: Access(insert=_ADD_REVISION),
    tables.subjects.name: Access(insert=_add_listed("about", "subject")),
    tables.dependencies.name: Access(insert=_add_listed("after", "parent_id")),
    tables.events.name: Access(insert=_RECORD),
    tables.notes.name: Access(insert=_ADD_NOTE),
    tables.outcomes.name: Access(insert=_ANNOUNCE),
    tables.recounts.name: Access(insert=_ASK_FOR_RECOUNT),
    tables.unlisted.name: Access(insert=_ASK_FOR_LISTING),
    tables.VERSION_TABLE: Access(),
    tables.logins.name: Access(),
    # For saying what an action is waiting for.
    tables.relays.name: Access(),
    tables.pauses.name: Access(),
    tables.rates.name: Access(),
    tables.accounts.name: Access(),
    tables.sent_ids.name: Access(),
    # For offering tools, and giving their results.
    tables.tools.name: Access(),
    tables.tool_lists.name: Access(),
    tables.results.name: Access(),
    # For knowing which follow-ups a cancellation needs.
    tables.hooks.name: Access(),
    tables.totals.name: Access(),
    **RUNS,
}
