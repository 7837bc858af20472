"""Checking the database against its seals, and those against checkpoints, a page at a time."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from typing import Any

import sqlalchemy as sa

from gate.admin.audit import Entry, entries_at, pages_of
from gate.seal.checkpoints import Checkpoint
from gate.seal.findings import Problem, Verification
from gate.seal.leaves import altered_content, entry_digest, leaf_from
from gate.seal.pruning import remains_digest
from gate.seal.tree import Tree
from gate.seal.unsealed import LOGS, Progress, SealerAltered, is_backdated, read_progress
from gate.seal.verify_actions import UNREADABLE, check_actions
from outbox.store.connections.snapshots import snapshot
from outbox.store.schema.relay import pruned
from outbox.store.schema.tables import actions, installation, operations, policies, seals
from outbox.store.sql.dialect import as_iso, one_of

PAGE = 500
_BACKDATED = "was inserted long after the time that it bears"

Advance = Callable[[int, int], None]  # is told how many rows are done, and of how many
Row = sa.Row[Any]
Faults = dict[tuple[str, int], tuple[Entry, str | None]]  # by log and position


def verify(
    engine: sa.Engine, checkpoints: Mapping[str, Checkpoint], advance: Advance
) -> Verification:
    """Verify one snapshot. The checkpoints are by name, and the caller has checked who signed."""
    with snapshot(engine) as connection:
        if engine.dialect.name == "postgresql":  # Stale statistics mustn't make each page a scan.
            connection.exec_driver_sql("SET LOCAL enable_seqscan = off; SET LOCAL jit = off")
        verifier = _Verifier(connection, checkpoints, advance)
        verifier.check_seals()
        verifier.check_end()
        verifier.check_policies()
        verifier.check_actions()
        verifier.check_pruned()
        verifier.check_checkpoints()
        return verifier.found


class _Verifier:
    def __init__(
        self, connection: sa.Connection, checkpoints: Mapping[str, Checkpoint], advance: Advance
    ) -> None:
        self.found = Verification()
        self._connection = connection
        counts = [sa.select(sa.func.count()).select_from(one) for one in (actions, *LOGS.values())]
        counts.append(sa.select(sa.func.count(seals.c.pruned_by)))
        self._total = sum(connection.execute(count).scalar_one() for count in counts)
        self._advance, self._done = advance, 0
        self._checkpoints = checkpoints
        self._tree, self._is_broken, self._next = Tree(), False, 0
        self._roots: dict[int, str] = {}  # at the checkpoints' sizes
        self._sizes = {one.size for one in checkpoints.values()}
        self._sealed_at: dict[int, str] = {}  # the same sizes, and when the tree reached them
        self._complete_to: datetime | None = None  # by the checkpoints that are passed
        self._pruned_by = lru_cache(maxsize=256)(self._read_pruning)

    def check_seals(self) -> None:
        self._pass_checkpoints()
        for page in self._counted(sa.select(seals), seals.c.number):
            faults: Faults = {}
            for log in LOGS:
                rows = {one: row for row in page if (one := getattr(row, log)) is not None}
                for entry, is_readable in self._entries(log, list(rows)):
                    what: str | None = "can't be read"
                    with suppress(*UNREADABLE):
                        what = (
                            self._fault_in(entry, rows[entry["position"]]) if is_readable else what
                        )
                    if what or (log, entry["position"]) not in faults:
                        faults[log, entry["position"]] = _outline(entry), what
            for row in page:
                self._check_seal(row, faults)

    def check_actions(self) -> None:
        for page in self._counted(sa.select(*actions.c["id", "position"]), actions.c.position):
            check_actions(self._connection, [row.id for row in page], self.found)

    def check_end(self) -> None:
        """Check that nothing is cut off, and that the sealer expects whatever has no seal."""
        try:
            progress = read_progress(self._connection)
        except SealerAltered as problem:
            self.found.add(Problem(fault="changed", message=str(problem)))
            return
        end = {"seal": {"number": min(self._next, progress.tree.size)}}
        if self._next < progress.tree.size:
            self.found.blame("removed", end, "was removed, with all that came after it")
        elif self._next > progress.tree.size:
            self.found.blame("inserted", end, "wasn't written by the sealer")
        elif self._tree != progress.tree and not self._is_broken:
            self.found.add(Problem(fault="changed", message="the tree isn't the one last sealed"))
        for log, table in LOGS.items():
            is_sealed = sa.exists().where(seals.c[log] == table.c.position)
            query = sa.select(table.c.position).where(~is_sealed)
            for page in self._counted(query, table.c.position):
                for entry, is_readable in self._entries(log, [row.position for row in page]):
                    self._check_unsealed(entry, is_readable, progress)

    def check_policies(self) -> None:
        """An operation's seal covers its policy's text. This finds a policy that has none."""
        applied = {
            (entry["policy_version"], entry["by"]) for entry in self._operations("policy_applied")
        }
        stored = sa.select(*policies.c["version", "applied_by"])
        for version, by in self._connection.execute(stored):
            if (version, by) not in applied:
                message = f"no operation says that {by!r} applied policy {version}"
                self.found.add(Problem(fault="inserted", message=message))

    def check_pruned(self) -> None:
        """A pruning's seal covers what it left. This finds remains that no pruning left."""
        due = 0
        for entry in self._operations("pruned"):
            with suppress(*UNREADABLE, OverflowError):
                due += int(entry["details"]["actions"])
        left = self._connection.execute(sa.select(sa.func.count()).select_from(pruned)).scalar_one()
        if left != due:
            message = f"pruned actions number {left:,}, but prunings account for {due:,}"
            self.found.add(Problem(fault="inserted" if left > due else "removed", message=message))

    def check_checkpoints(self) -> None:
        ours = sa.select(*installation.c["id", "cloned_from"])
        id, original = self._connection.execute(ours).one()
        agreed = 0
        for name, one in sorted(self._checkpoints.items(), key=lambda pair: pair[1].size):
            if self._roots.get(one.size) == one.root:
                self.found.checkpoints += 1
                agreed = one.size
            elif one.installation in (id, original) and (how := self._recovery_since(one, id)):
                self.found.excuse(f"{name} has entries that this database lost: {how}")
            else:
                if one.installation != id:
                    why = "is of another installation, or this one was emptied"
                elif one.size > self._next:
                    why = (
                        f"has {one.size:,} entries, and the database only {self._next:,}; "
                        "if it was restored from a backup, run `outbox recover`"
                    )
                else:
                    why = f"disagrees: an entry from {agreed:,} to {one.size - 1:,} was replaced"
                self.found.add(Problem(fault="checkpoint", message=f"{name} {why}"))

    def _check_seal(self, row: Row, faults: Faults) -> None:
        found, itself = self.found, {"seal": {"number": row.number}}
        if row.number != self._next:
            self._is_broken = True
            found.blame("removed", {"seal": {"number": self._next}}, "has lost its seal")
        self._next = row.number + 1
        found.sealed += 1
        before = found.problem_count
        named = [(log, position) for log in LOGS if (position := getattr(row, log)) is not None]
        for log, position in named:
            if (log, position) not in faults:
                found.blame("removed", itself | {"record": log, "position": position}, "is gone")
                continue
            entry, what = faults[log, position]
            if what:
                found.blame("inserted" if what is _BACKDATED else "changed", entry | itself, what)
            elif self._next in self._sizes:
                self._sealed_at[self._next] = entry["seal"]["at"]
            if not what and is_backdated(entry["at"], self._complete_to):
                found.blame("inserted", entry, _BACKDATED)
        if not named:
            found.pruned += 1
            is_listed = any(a <= row.number <= b for a, b in self._pruned_by(row.pruned_by))
            if not (is_listed and _is_of_its_action(row)):
                found.blame("removed", itself, "is gone, and no pruning explains that")
        if not self._is_broken and not self._grow(row):
            self._is_broken = True
            if found.problem_count == before:
                found.blame("changed", itself, "or one before it has a seal that was changed")

    def _grow(self, row: Row) -> bool:
        """Add the stored leaf to our own tree, and say whether the stored node agrees."""
        try:
            node = self._tree.append(row.leaf)
            self._pass_checkpoints()
        except UNREADABLE:
            return False
        return bool(node == (row.node or row.leaf))

    def _pass_checkpoints(self) -> None:
        if (size := self._tree.size) in self._sizes:
            self._roots[size] = root = self._tree.root
            times = [one.complete_to for one in self._checkpoints.values() if one.root == root]
            self._complete_to = max(filter(None, (*times, self._complete_to)), default=None)

    def _fault_in(self, entry: Entry, row: Row) -> str | None:
        digest = entry_digest(entry)
        if (digest, leaf_from(entry["action_id"], digest)) != (row.digest, row.leaf):
            return "was changed"
        if parts := altered_content(entry):
            return f"no longer matches in its {' and '.join(parts)}"
        return _BACKDATED if entry["seal"].get("backdated") else self._fault_in_remains(entry)

    def _check_unsealed(self, entry: Entry, is_readable: bool, progress: Progress) -> None:
        is_whole = is_readable and (entry["record"] == "operation" or entry["key"] is not None)
        if not (is_whole and progress.reach[entry["record"]].awaits(entry["position"])):
            self.found.blame("inserted", entry, "was inserted, or has lost its seal")
        elif any(is_backdated(entry["at"], to) for to in (progress.complete_to, self._complete_to)):
            self.found.blame("inserted", entry, _BACKDATED)
        elif what := self._fault_in_remains(entry):
            self.found.blame("changed", entry, what)
        else:
            self.found.unsealed += 1

    def _fault_in_remains(self, entry: Entry) -> str | None:
        """For a pruning, check the rows that answer for its actions' keys."""
        if (entry["record"], entry["type"]) != ("operation", "pruned"):
            return None
        with suppress(*UNREADABLE):
            if "remains" not in (details := entry["details"]):  # It is from before seals.
                return None
            ids: set[str] = set()
            for first, last in details["entries"]:
                listed = seals.c.number.between(int(first), int(last))
                ids.update(self._connection.scalars(sa.select(seals.c.action_id).where(listed)))
            digest = remains_digest(self._connection, list(ids))
            if digest and digest == details["remains"]:
                return None
        return "no longer matches what it left of its actions"

    def _read_pruning(self, position: int | None) -> list[tuple[int, int]]:
        """Return the runs of seals that this operation pruned."""
        with suppress(*UNREADABLE):
            [entry] = entries_at(self._connection, "operation", [position or 0])
            if entry["type"] == "pruned":
                return [(int(first), int(last)) for first, last in entry["details"]["entries"]]
        return []

    def _recovery_since(self, checkpoint: Checkpoint, id: str) -> str | None:
        """Describe a recovery that would explain why the checkpoint's last entries are gone."""
        if self._sealed_at.get(checkpoint.size, "never") <= as_iso(checkpoint.at):
            return None  # The tree claims to have had them then, so they weren't lost but replaced.
        for entry in self._operations("recovery_began"):
            cause = isinstance(entry["details"], dict) and entry["details"].get("cause")
            is_copy = cause == "cloned" and checkpoint.installation != id
            if is_copy or (cause and entry["at"] >= as_iso(checkpoint.at)):
                return f"{entry['by']} recorded a recovery ({cause}) at {entry['at']}"
        return None

    def _counted(self, query: sa.Select[Any], key: sa.Column[int]) -> Iterator[Sequence[Row]]:
        for page in _pages(self._connection, query, key):
            yield page
            self._done += len(page)
            self._advance(self._done, self._total)

    def _operations(self, type: str) -> Iterator[Entry]:
        query = sa.select(operations.c.position).where(one_of(operations.c.type, type))
        for page in _pages(self._connection, query, operations.c.position):
            found = self._entries("operation", [row.position for row in page])
            yield from (entry for entry, is_readable in found if is_readable)

    def _entries(self, log: str, positions: list[int]) -> Iterator[tuple[Entry, bool]]:
        """Yield each entry that exists, and whether it can be read."""
        for page in pages_of(self._connection, log, positions):
            try:
                entries = entries_at(self._connection, log, page)
            except UNREADABLE:
                if len(page) == 1:
                    yield {"record": log, "position": page[0]}, False
                else:
                    for position in page:
                        yield from self._entries(log, [position])
            else:
                yield from ((entry, True) for entry in entries)


def _is_of_its_action(row: Row) -> bool:
    is_text = isinstance(row.action_id, str) and isinstance(row.digest, str)
    return is_text and leaf_from(row.action_id, row.digest) == row.leaf


def _outline(entry: Entry) -> Entry:
    """Keep enough to name an entry, and none of its content."""
    return {
        name: entry.get(name) for name in ("record", "position", "type", "action_id", "at", "seal")
    }


def _pages(
    connection: sa.Connection, query: sa.Select[Any], key: sa.Column[int]
) -> Iterator[Sequence[Row]]:
    query = rest = query.order_by(key).limit(PAGE)
    while page := connection.execute(rest).all():
        yield page
        rest = query.where(key > getattr(page[-1], key.name))
