"""Whether the database is still the one that this installation last knew."""

from dataclasses import asdict, dataclass, replace
from typing import Any, Literal

import sqlalchemy as sa

from outbox.errors import NotAllowed
from outbox.store.schema.tables import installation
from outbox.store.sql.sqlite_files import file_of, identify, read_mark

Cause = Literal["restored", "new_system", "new_tables", "new_timeline", "new_file", "cloned"]
CAUSES: dict[Cause, str] = {
    "restored": "the database may have lost its latest history",
    "new_system": "the database is now on another PostgreSQL system",
    "new_tables": "the outbox's tables were restored from a dump, or copied",
    "new_timeline": "PostgreSQL is on a new timeline, after a failover or a restore",
    "new_file": "the SQLite file was moved, or may be a copy",
    "cloned": "it belongs to the database that this one was cloned from",
}
WAYS_ON = (
    "`outbox recover` after a restore, `outbox recover --nothing-lost` after a move, "
    "or `outbox recover --clone` if the original lives on"
)

# Any role may ask this. The control file learns of a promotion only at the next checkpoint, while
# the name of the current WAL file starts with the new timeline at once.
_PRESENT_PLACE = {
    "system_id_now": "(pg_control_system()).system_identifier::text",
    "timeline_now": """CASE WHEN NOT pg_is_in_recovery()
        THEN ltrim(left(pg_walfile_name(pg_current_wal_lsn()), 8), '0') END""",
    "table_id_now": """(SELECT oid FROM pg_database WHERE datname = current_database())
        || '/' || outbox_installation.tableoid""",
}
LINEAGE: dict[str, sa.Select[Any]] = {
    "postgresql": sa.select(
        installation, *(sa.literal_column(sql).label(name) for name, sql in _PRESENT_PLACE.items())
    ),
    "sqlite": sa.select(installation, sa.null().label("timeline_now")),
}


_COUNT_COMMIT = installation.update().values(
    timeline=sa.cast(sa.cast(installation.c.timeline, sa.BigInteger) + 1, sa.Text)
)


class MayBeCopy(NotAllowed):
    """The SQLite file was moved, restored or cloned, and only a person knows which."""


@dataclass(frozen=True, slots=True)
class Place:
    """Where the tables are kept. For SQLite: the inode, the relays' commits, the birth time."""

    system_id: str
    timeline: str
    table_id: str  # It tells a dump or a copy from its original on the same system.


@dataclass(frozen=True, slots=True)
class Lineage:
    installation: str
    cloned_from: str | None
    recorded: Place | None
    present: Place | None  # None on a standby, and in a claim's own read of SQLite
    recovery: Cause | None  # of one that is under way
    is_file: bool = False

    @property
    def change(self) -> Cause | None:
        was, present = self.recorded, self.present
        if not was or not present or was == present:
            return None
        if self.is_file:
            is_same = (was.system_id, was.table_id) == (present.system_id, present.table_id)
            return "restored" if is_same else "new_file"
        if was.system_id != present.system_id:
            return "new_system"
        return "new_tables" if was.table_id != present.table_id else "new_timeline"

    @property
    def is_settled(self) -> bool:
        return not self.recovery and self.present in (None, self.recorded)

    def allows_claims_by(self, installation: str) -> bool:
        """Whether a relay that makes its idempotency keys from this id may claim here."""
        return not (self.change or self.recovery or installation == self.cloned_from)


def read_lineage(connection: sa.Connection) -> Lineage:
    if connection.dialect.name == "sqlite":
        return _lineage_of_file(connection)
    return as_lineage(connection.execute(LINEAGE["postgresql"]).one())


def _lineage_of_file(connection: sa.Connection) -> Lineage:
    file = file_of(connection)
    marked = read_mark(file)  # First, or a commit in between would put it ahead of the row.
    lineage = as_lineage(connection.execute(LINEAGE["sqlite"]).one())
    inode, birth = identify(file)
    commits = marked.get(lineage.installation, 0)
    if was := lineage.recorded:
        commits = max(commits, int(was.timeline))
        if was.system_id == inode and not (birth and was.table_id):
            birth = was.table_id  # A sandbox or a mount may hide it.
    return replace(lineage, present=Place(inode, str(commits), birth), is_file=True)


def change_of_file(connection: sa.Connection) -> Cause | None:
    """Say how the SQLite file changed. None on PostgreSQL, whose agents may not read that."""
    return _lineage_of_file(connection).change if connection.dialect.name == "sqlite" else None


def refuse_copy(connection: sa.Connection) -> Lineage:
    """Raise `MayBeCopy` unless this is the SQLite file that was recorded, with all its history."""
    lineage = read_lineage(connection)
    if lineage.is_file and (change := lineage.change):
        raise MayBeCopy(f"nothing is sent or changed, since {CAUSES[change]}; run {WAYS_ON}")
    return lineage


def count_commit(connection: sa.Connection) -> int:
    """Count a relay's commit, so that each earlier backup of this file is behind its mark."""
    return int(connection.scalar(_COUNT_COMMIT.returning(installation.c.timeline)) or 0)


def as_lineage(row: Any) -> Lineage:
    present = row.timeline_now and Place(row.system_id_now, row.timeline_now, row.table_id_now)
    recorded = row.system_id and Place(row.system_id, row.timeline, row.table_id)
    return Lineage(row.id, row.cloned_from, recorded, present, row.recovery)


def record_place(connection: sa.Connection, *, only_if_first: bool = False) -> None:
    lineage = read_lineage(connection)
    if lineage.present and not (only_if_first and lineage.recorded):
        connection.execute(installation.update().values(asdict(lineage.present)))
