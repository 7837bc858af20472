"""Writing new actions in the caller's transaction, once for each key."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from functools import cache, partial

import sqlalchemy as sa

from outbox.errors import InvalidInput, KeyConflict, KeyOfAnotherAgent
from outbox.model.actor import Actor
from outbox.model.states import FINAL
from outbox.store.actions.rows import id_for_key, read
from outbox.store.proposals.insert import insert_actions, insert_with_key
from outbox.store.proposals.submission import Key, Submission
from outbox.store.queries.replays import is_replay
from outbox.store.schema.relay import pruned
from outbox.store.schema.tables import actions, dependencies, keys, revisions
from outbox.store.sql.batches import execute_batch, insert_absent_rows
from outbox.store.sql.dialect import now, one_of, undone_on_error

MAX_CHAIN = 1000


def enqueue(connection: sa.Connection, agent: Actor, submissions: Sequence[Submission]) -> None:
    """Write all of the submissions whose keys are new, or nothing."""
    if is_one_write(connection, submissions):
        [alone] = submissions
        _race_for_keys(connection, [alone], lambda _: insert_with_key(connection, agent, alone))
        return
    for position, one in enumerate(submissions):
        one.position = position
    firsts = _first_for_each_key(submissions)
    fresh = list(firsts.values())
    several = len(submissions) > 1
    if several or any(one.proposal.after for one in fresh):
        # Whatever can be refused is refused before the first write.
        fresh = _drop_replays(connection, fresh)
        _find_parents(connection, fresh)
        _check_chains(connection, fresh)
    by_own_id = {one.id: one for one in fresh}
    with undone_on_error(connection) if several else nullcontext():
        _race_for_keys(connection, fresh, partial(_take_keys, connection))
    for one in fresh:
        one.parents = tuple(by_own_id[id].id if id in by_own_id else id for id in one.parents)
    insert_actions(connection, agent, [one for one in fresh if one.created])
    for one in submissions:
        one.id = firsts[one.key].id


def is_one_write(connection: sa.Connection, submissions: Sequence[Submission]) -> bool:
    is_alone = len(submissions) == 1 and not submissions[0].proposal.after
    return is_alone and connection.dialect.name == "postgresql"


def _first_for_each_key(submissions: Sequence[Submission]) -> dict[Key, Submission]:
    firsts: dict[Key, Submission] = {}
    for one in submissions:
        if firsts.setdefault(one.key, one).digest != one.digest:
            problem = "is given twice, with different destinations or payloads"
            one.refuse(InvalidInput(f"key {one.proposal.key!r} {problem}"))
    return firsts


def _race_for_keys(
    connection: sa.Connection, left: list[Submission], take: Callable[[list[Submission]], None]
) -> None:
    """Take each key, or point at its winner. Twice, since a relay can free a key in between."""
    for _ in range(2):
        take(left)
        if not (left := _drop_replays(connection, [one for one in left if not one.created])):
            return
    raise RuntimeError("a key is taken, but this transaction can't see by which action")


def _drop_replays(connection: sa.Connection, submissions: list[Submission]) -> list[Submission]:
    """Point replays at their actions, refuse conflicts, and return those with unused keys."""
    if not submissions:
        return []
    wanted = [{"key": one.key[1], "tenant": one.key[0]} for one in submissions]
    found = execute_batch(connection, _taken_keys, keys, wanted)
    taken = {(row.tenant, row.key): row for row in found}
    for one in submissions:
        if row := taken.get(one.key):
            proposed = one.proposal.destination, one.proposal.payload, one.text
            is_same = row.submission == one.digest or is_replay(
                connection, row.action_id, *proposed
            )
            if not row.is_visible:
                one.refuse(KeyOfAnotherAgent(one.proposal.key, row.action_id))
            if not is_same:
                one.refuse(_conflict(connection, one.proposal.key, row.action_id))
            one.id = row.action_id
    return [one for one in submissions if one.key not in taken]


def _conflict(connection: sa.Connection, key: str, id: str) -> KeyConflict:
    conflict = KeyConflict(key, id)
    conflict.not_before = connection.scalar(
        sa.select(actions.c.not_before).where(
            actions.c.id == id, actions.c.not_before > now(), ~one_of(actions.c.state, *FINAL)
        )
    )
    return conflict


def _taken_keys(batch: sa.Subquery) -> sa.Executable:
    # A login that is bound to an agent sees its tenant's keys, but not other agents' actions.
    kept, gone = (sa.exists().where(one.c.id == keys.c.action_id) for one in (actions, pruned))
    return sa.select(keys, (kept | gone).label("is_visible")).join(
        batch, (keys.c.tenant == batch.c.tenant) & (keys.c.key == batch.c.key)
    )


def was_reopened_as(connection: sa.Connection, action_id: str, submission: str) -> bool:
    same = (revisions.c.action_id == action_id) & (revisions.c.submission == submission)
    before_pruning = (pruned.c.id == action_id) & pruned.c.submissions.contains(submission)
    either = sa.exists().where(same) | sa.exists().where(before_pruning)
    return bool(connection.scalar(sa.select(either)))


def _find_parents(connection: sa.Connection, submissions: list[Submission]) -> None:
    """Resolve each `after` entry as an id, or else a key. Only earlier actions count: no cycles."""
    earlier: dict[Key, str] = {}
    for one in submissions:
        tenant, parents = one.key[0], []
        for name in one.proposal.after:
            if _tenant_of(connection, name) not in (None, tenant):
                problem = (
                    "belongs to another tenant, and an action can follow only its own tenant's"
                )
                one.refuse(InvalidInput(f"after: {name!r} {problem}"))
            if parent := _kept(connection, name) or earlier.get((tenant, name)):
                parents.append(parent)
                continue
            parent = connection.scalar(
                sa.select(pruned.c.id).where(pruned.c.id == name)
            ) or id_for_key(connection, name, tenant)
            if not parent:
                problem = "is neither the id nor the key of an action earlier than"
                one.refuse(InvalidInput(f"after: {name!r} {problem} {one.proposal.key!r}"))
            if _kept(connection, parent):
                parents.append(parent)
            elif (state := read(connection, [parent])[0].state) != "delivered":
                problem = f"was pruned as {state}, so nothing can follow it"
                one.refuse(InvalidInput(f"after: {name!r} {problem}"))
        one.parents = tuple(dict.fromkeys(parents))
        earlier[one.key] = one.id


def _check_chains(connection: sa.Connection, submissions: list[Submission]) -> None:
    """Refuse a chain of more than `MAX_CHAIN` unfinished actions. Finished ones don't count."""
    lengths: dict[str, int] = {}
    for one in submissions:
        for parent in one.parents:
            if parent not in lengths:
                lengths[parent] = connection.scalar(_chain_length(), {"id": parent}) or 0
        lengths[one.id] = 1 + max((lengths[parent] for parent in one.parents), default=0)
        if lengths[one.id] > MAX_CHAIN:
            one.refuse(
                InvalidInput(
                    f"after: {one.proposal.key!r} would make a chain of more than {MAX_CHAIN:,} "
                    "unfinished actions; to keep many in order, give them one ordering_key"
                )
            )


@cache
def _chain_length() -> sa.Select[int]:
    """Select the length of the longest chain of unfinished actions that ends in action `id`."""
    is_unfinished = ~one_of(actions.c.state, *FINAL)
    last = sa.select(actions.c.id, sa.literal_column("1", sa.Integer).label("length"))
    start = last.where(actions.c.id == sa.bindparam("id"), is_unfinished)
    chain = start.cte("outbox_chain", recursive=True)  # By this name a dry run knows it for ours.
    chain = chain.union(
        sa.select(actions.c.id, chain.c.length + sa.literal_column("1"))
        .join_from(chain, dependencies, dependencies.c.action_id == chain.c.id)
        .join(actions, actions.c.id == dependencies.c.parent_id)
        .where(is_unfinished, chain.c.length < MAX_CHAIN)
    )
    # Where chains branch and join there are many ways up, and the search has to end.
    searched = sa.select(chain.c.length).limit(10 * MAX_CHAIN).subquery()
    return sa.select(sa.func.max(searched.c.length))


def _tenant_of(connection: sa.Connection, id: str) -> str | None:
    """Return the tenant of the action with this id, even a pruned one, or None if none has it."""
    either = (sa.select(table.c.tenant).where(table.c.id == id) for table in (actions, pruned))
    tenant: str | None = connection.scalar(sa.union_all(*either))
    return tenant


def _kept(connection: sa.Connection, id: str) -> str | None:
    """Return the id if an action has it, and lock that against pruning as a foreign key would."""
    query = sa.select(actions.c.id).where(actions.c.id == id)
    return id if connection.scalar(query.with_for_update(read=True, key_share=True)) else None


def _take_keys(connection: sa.Connection, submissions: list[Submission]) -> None:
    if not submissions:
        return
    # Sorted, so that two batches with the same keys can't deadlock.
    rows = [
        {"tenant": one.key[0], "key": one.key[1], "action_id": one.id, "submission": one.digest}
        for one in sorted(submissions, key=lambda one: one.key)
    ]
    won = insert_absent_rows(connection, keys.c.action_id, rows)
    for one in submissions:
        one.created = one.id in won
