"""Which hooks listen to what, and turning each outcome into a job for every one that does."""

import json
import logging
from collections import defaultdict
from collections.abc import Sequence
from datetime import timedelta

import sqlalchemy as sa

from outbox.errors import NotAllowed, NotFound
from outbox.model.actor import Actor
from outbox.payloads.encoding import decode_for_reading
from outbox.plugins.hook import Hook
from outbox.store.actions.operations_log import record_operation
from outbox.store.queries.relays import known_relays
from outbox.store.schema.tables import (
    actions,
    hook_jobs,
    hooks,
    outcomes,
    relays,
    revisions,
    run_calls,
)
from outbox.store.sql.batches import insert_rows
from outbox.store.sql.dialect import read_clock, take_named_lock, upsert
from outbox.text.validation import suggestion

log = logging.getLogger("relay")

ANY_KIND = ""
BATCH = 500
KEPT = timedelta(hours=1)  # a subscription, after the last relay that had it
# One relay at a time makes jobs, so their positions keep the order of each action's outcomes.
LOCK = "hooks"

_OLDEST_OUTCOMES = sa.select(outcomes).order_by(outcomes.c.position).limit(BATCH).subquery()
# A reopened action can be of another kind than it was, which only its old payload tells.
_WITH_KINDS = (
    sa.select(_OLDEST_OUTCOMES, actions.c.kind, revisions.c.payload.label("old_payload"))
    .outerjoin_from(_OLDEST_OUTCOMES, actions, actions.c.id == _OLDEST_OUTCOMES.c.action_id)
    .outerjoin(
        revisions,
        (revisions.c.action_id == actions.c.id)
        & (revisions.c.revision == _OLDEST_OUTCOMES.c.revision)
        & (revisions.c.revision != actions.c.revision),
    )
    .order_by(_OLDEST_OUTCOMES.c.position)
)


def declare(connection: sa.Connection, relay: Actor, ours: Sequence[Hook]) -> None:
    """Renew these hooks' subscriptions, and end those of theirs that no relay renews any more.

    A relay with an older version of a hook may start in the middle of a deploy, and must not drop
    the jobs of the newer one.
    """
    if not ours:
        return
    take_named_lock(connection, LOCK)
    moment = read_clock(connection)
    for hook in ours:
        wanted = {(state, kind) for state in hook.states for kind in hook.kinds or [ANY_KIND]}
        rows = [{"name": hook.name, "state": state, "kind": kind} for state, kind in wanted]
        renewal = upsert(connection.dialect.name, hooks).on_conflict_do_update(
            index_elements=["name", "state", "kind"], set_={"renewed_at": moment}
        )
        connection.execute(renewal, [row | {"renewed_at": moment} for row in rows])
        lapsed = hooks.delete().filter_by(name=hook.name).where(hooks.c.renewed_at < moment - KEPT)
        if connection.execute(lapsed).rowcount:
            _drop_unwanted_jobs(connection, relay, hook.name)


def _drop_unwanted_jobs(connection: sa.Connection, relay: Actor, hook: str) -> None:
    is_wanted = sa.exists().where(
        hooks.c.name == hook,
        hooks.c.state == hook_jobs.c.state,
        (hooks.c.kind == ANY_KIND) | (hooks.c.kind == hook_jobs.c.kind),
    )
    unwanted = hook_jobs.delete().where(hook_jobs.c.hook == hook, ~is_wanted)
    if dropped := connection.execute(unwanted).rowcount:
        record_operation(connection, relay, "hook_narrowed", hook=hook, jobs=dropped)
        log.warning("hook %s: dropped %d jobs that no relay listens to", hook, dropped)


def fan_out(connection: sa.Connection) -> tuple[int, set[str]]:
    """Take one batch of outcomes. Return how many there were, and the hooks that got jobs."""
    take_named_lock(connection, LOCK)
    listeners = defaultdict(set)
    for name, state, kind in connection.execute(sa.select(*hooks.c["name", "state", "kind"])):
        listeners[state, kind].add(name)
    batch = connection.execute(_WITH_KINDS).all()
    jobs = []
    for outcome in batch:
        if outcome.kind is None:  # The action is gone.
            continue
        kind = decode_for_reading(outcome.old_payload).kind if outcome.old_payload else outcome.kind
        job = {"action_id": outcome.action_id, "revision": outcome.revision, "state": outcome.state}
        names = listeners[outcome.state, kind] | listeners[outcome.state, ANY_KIND]
        jobs += [job | {"hook": name, "kind": kind} for name in names]
    insert_rows(connection, hook_jobs, jobs)
    # Not a range: an outcome with an earlier position may have been committed meanwhile.
    taken = outcomes.c.position.in_([outcome.position for outcome in batch])
    connection.execute(outcomes.delete().where(taken))
    return len(batch), {job["hook"] for job in jobs}


def declared_hooks(connection: sa.Connection) -> list[str]:
    return sorted(connection.scalars(sa.select(hooks.c.name).distinct()))


def running_hooks(connection: sa.Connection) -> set[str]:
    """The hooks that some running relay has loaded."""
    running = [relay.name for relay in known_relays(connection) if relay.running]
    loaded = connection.scalars(sa.select(relays.c.hooks).where(relays.c.name.in_(running)))
    return {name for names in loaded for name in json.loads(names)}


def forget(connection: sa.Connection, operator: Actor, name: str) -> int:
    """Remove the hook's subscription and jobs, and return how many jobs there were."""
    take_named_lock(connection, LOCK)
    if name not in (declared := declared_hooks(connection)):
        raise NotFound(f"no hook is named {name!r}; {suggestion(name, declared)}")
    if name in running_hooks(connection):
        raise NotAllowed(
            f"a running relay has the hook {name!r}; remove it from the plugin and restart first"
        )
    while fan_out(connection)[0] == BATCH:  # So that the count is all that the hook will miss.
        pass
    connection.execute(hooks.delete().where(hooks.c.name == name))
    connection.execute(run_calls.delete().where(run_calls.c.hook == name))
    dropped = connection.execute(hook_jobs.delete().where(hook_jobs.c.hook == name)).rowcount
    record_operation(connection, operator, "hook_forgotten", hook=name, jobs=dropped)
    return dropped
