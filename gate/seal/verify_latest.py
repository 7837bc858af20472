"""A quick look at the latest entries, in a time that doesn't grow with history."""

import sqlalchemy as sa

from gate.admin.audit import entries_at, pages_of
from gate.seal.findings import Verification
from gate.seal.leaves import altered_content, leaf_of
from gate.seal.unsealed import LOGS
from gate.seal.verify_actions import UNREADABLE, check_actions
from outbox.store.connections.snapshots import snapshot
from outbox.store.schema.tables import seals


def verify_latest(engine: sa.Engine, count: int) -> Verification:
    """Check entries and their actions against their seals. Only `verify` checks the tree."""
    found, ids = Verification(), set()
    with snapshot(engine) as connection:
        latest = connection.execute(sa.select(seals).order_by(seals.c.number.desc()).limit(count))
        rows = latest.all()[::-1]
        for log in LOGS:
            leaves = {one: row.leaf for row in rows if (one := getattr(row, log)) is not None}
            try:
                for page in pages_of(connection, log, list(leaves)):
                    for entry in entries_at(connection, log, page):
                        ids.add(entry["action_id"])
                        leaf = leaves.pop(entry["position"])
                        if leaf_of(entry) != leaf or altered_content(entry):
                            found.blame("changed", entry, "was changed")
            except UNREADABLE:
                pass  # It is among those that are left.
            if leaves:
                found.blame("removed", {"record": log, "position": min(leaves)}, "is lost")
        check_actions(connection, sorted(ids - {None}), found)
    return found
