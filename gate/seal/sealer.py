"""Adding committed events and operations to the tree, a batch in each transaction."""

import secrets
from datetime import datetime, timedelta
from operator import itemgetter

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from gate.admin.audit import SEALED_AS_IT_WAS, Entry, entries_at, pages_of
from gate.seal.checkpoints import Checkpoint
from gate.seal.leaves import (
    CONTENT,
    SALTS,
    canonical,
    content_digest,
    entry_digest,
    leaf_from,
    salted,
)
from gate.seal.shown_rows import ShownRow, shown_rows
from gate.seal.unsealed import (
    LOGS,
    Progress,
    SealerAltered,
    is_backdated,
    read_progress,
    save_progress,
)
from outbox.store.connections.engines import writing
from outbox.store.connections.restore_detection import refuse_copy
from outbox.store.connections.snapshots import PREPARED, log_writers
from outbox.store.schema.seals import SEALING_LOCK
from outbox.store.schema.tables import installation, seals
from outbox.store.sql.batches import insert_rows
from outbox.store.sql.dialect import as_iso, now, read_clock, take_named_lock

BATCH = 1_000
_EMPTY_ROW = dict.fromkeys(("node", *SALTS, *LOGS))


def seal_batch(connection: sa.Connection, *, wait: bool = True) -> bool | None:
    """Seal the next entries, and say whether more are left. None if the lock is taken."""
    if not take_named_lock(connection, SEALING_LOCK, wait=wait):
        return None
    progress = read_progress(connection)
    moment = read_clock(connection)
    # Asked before the rows are read, so that those of any writer which has gone are among them.
    writers = log_writers(connection)
    have_marked_ended = writers.isdisjoint([*progress.writers, PREPARED])
    found, has_more = [], False
    for log, table in LOGS.items():
        reach = progress.reach[log]
        waiting = reach.next_positions(connection, table, BATCH)
        positions = next(pages_of(connection, log, waiting), [])
        is_cut = len(waiting) == BATCH or positions != waiting
        has_more |= is_cut
        found += entries_at(connection, log, positions, to_seal=True)
        reach.take(positions)
        if connection.dialect.name == "sqlite":
            reach.close_gaps(reach.to)
        elif have_marked_ended:
            reach.close_gaps(min(reach.marked, positions[-1]) if is_cut else reach.marked)
    _append(connection, progress, sorted(found, key=itemgetter("at")), moment)
    if have_marked_ended:
        if not has_more:
            progress.complete_to = progress.marked_at if writers else moment
        # Asked after the rows were read, so that whoever left a gap is among them.
        progress.marked_at, progress.writers = moment, sorted(log_writers(connection))
        for reach in progress.reach.values():
            reach.marked = reach.to
    progress.behind_since = (progress.behind_since or moment) if has_more else None
    save_progress(connection, progress)
    return has_more


def time_behind(connection: sa.Connection) -> timedelta:
    """How long every batch has left entries waiting, whichever processes sealed them."""
    moment = read_clock(connection)
    return moment - (read_progress(connection).behind_since or moment)


def seal_all(engine: sa.Engine) -> None:
    """Seal what is committed. A SQLite file that may be a copy is left as it is."""
    has_more: bool | None = True
    while has_more:
        with writing(engine) as connection:
            refuse_copy(connection)
            has_more = seal_batch(connection)


def checkpoint_of(connection: sa.Connection) -> Checkpoint:
    """Return an unsigned checkpoint of all that is sealed."""
    progress = read_progress(connection)
    id, moment = connection.execute(sa.select(installation.c.id, now())).one()
    return Checkpoint(
        installation=id,
        size=progress.tree.size,
        root=progress.tree.root,
        peaks=progress.tree.peaks,
        at=moment,
        complete_to=progress.complete_to,
    )


def issue_checkpoint(connection: sa.Connection) -> Checkpoint:
    """Return a checkpoint that is to be kept elsewhere, and note that for `doctor`."""
    take_named_lock(connection, SEALING_LOCK)
    progress = read_progress(connection)
    progress.checkpointed = progress.tree.size
    save_progress(connection, progress)
    return checkpoint_of(connection)


def _append(
    connection: sa.Connection, progress: Progress, entries: list[Entry], moment: datetime
) -> None:
    ids = [entry["action_id"] for entry in entries if entry.get("may_be_latest")]
    shown = {one.as_of: one for one in shown_rows(connection, ids).values()} if ids else {}
    tree, at, rows = progress.tree, as_iso(moment), []
    for entry in entries:
        facts = entry["seal"] = {"at": at}
        row = {"number": tree.size, **_EMPTY_ROW, entry["record"]: entry["position"]}
        if is_backdated(entry["at"], progress.complete_to):
            facts["backdated"] = True
        if entry["record"] == "event":
            _add_digests(entry, shown.get(entry["position"]), row)
        facts["number"] = tree.size
        row["digest"] = entry_digest(entry)
        row["leaf"] = leaf = leaf_from(entry["action_id"], row["digest"])
        if (node := tree.append(leaf)) != leaf:
            row["node"] = node
        del facts["number"]
        for name in SEALED_AS_IT_WAS:
            if entry[name] is not None:
                facts[name] = entry[name]
        row["facts"] = canonical(facts).decode()
        rows.append(row)
    try:
        insert_rows(connection, seals, rows)
    except IntegrityError:
        raise SealerAltered from None


def _add_digests(event: Entry, shown: ShownRow | None, row: dict[str, object]) -> None:
    """Give its seal the digests of what it has, and the seal's row the salts that they need."""
    random = secrets.token_hex(32)
    salts = {"salt": random[:32], "subjects_salt": random[32:]}
    for part, (salt, _) in CONTENT.items():
        if digest := content_digest(event, part, salts[salt]):
            event["seal"][part], row[salt] = digest, salts[salt]
    if shown:
        event["seal"]["row"] = salted(salts["salt"], shown.values)
        row["salt"] = salts["salt"]
