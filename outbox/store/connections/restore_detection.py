"""Whether the database is still the one that this installation last knew."""

import json
from dataclasses import asdict, dataclass, replace
from typing import Any, Literal

import sqlalchemy as sa

from outbox.errors import NotAllowed
from outbox.store.schema.tables import installation
from outbox.store.sql.home import home_of, quoted
from outbox.store.sql.sqlite_files import file_of, identify, read_mark

Cause = Literal[
    "restored", "new_system", "new_tables", "new_branch", "new_timeline", "new_file", "cloned"
]
CAUSES: dict[Cause, str] = {
    "restored": "the database may have lost its latest history",
    "new_system": "the database is now on another PostgreSQL system",
    "new_tables": "the outbox's tables were restored from a dump, or copied",
    "new_branch": "the database is on another Neon branch, or its branch was restored",
    "new_timeline": "PostgreSQL is on a new timeline, after a failover or a restore",
    "new_file": "the SQLite file was moved, or may be a copy",
    "cloned": "it belongs to the database that this one was cloned from",
}
WAYS_ON = (
    "`outbox recover` after a restore, `outbox recover --nothing-lost` after a move "
    "or a lossless failover, or `outbox recover --clone` if the original lives on"
)

# What a change of each reading means. The timeline is last, since only it can be harmless.
_READINGS: dict[str, Cause] = {
    "system_id": "new_system",
    "table_id": "new_tables",
    "branch": "new_branch",
    "branch_timeline": "new_branch",
    "timeline": "new_timeline",
}
_LOST = "lost"  # Recorded in place of the timeline, it differs from every real one.
_TABLE_ID = """(SELECT oid FROM pg_database WHERE datname = current_database())
    || '/' || outbox_installation.tableoid"""
LINEAGE: dict[str, sa.Select[Any]] = {
    "postgresql": sa.select(
        installation,
        sa.literal_column("outbox__place()").label("server"),  # in migrations/place.sql
        sa.literal_column(_TABLE_ID).label("table_id_now"),
    ),
    "sqlite": sa.select(installation, sa.null().label("server")),
}

_COUNT_COMMIT = installation.update().values(
    timeline=sa.cast(sa.cast(installation.c.timeline, sa.BigInteger) + 1, sa.Text)
)


class MayBeCopy(NotAllowed):
    """The database was moved, restored or cloned, and only a person knows which."""


@dataclass(frozen=True, slots=True)
class Place:
    """Where the tables are kept, with None for what can't be read.

    For SQLite: the inode, the relays' commits, the birth time.
    """

    system_id: str | None
    timeline: str | None
    table_id: str | None  # It tells a dump or a copy from its original on the same system.
    branch: str | None = None
    branch_timeline: str | None = None

    @property
    def readings(self) -> dict[str, str]:
        return {name: value for name in _READINGS if (value := getattr(self, name)) is not None}


@dataclass(frozen=True, slots=True)
class Lineage:
    installation: str
    cloned_from: str | None
    recorded: Place
    present: Place | None  # None on a standby, and in a claim's own read of SQLite
    recovery: Cause | None  # of one that is under way
    is_file: bool = False

    @property
    def change(self) -> Cause | None:
        """What differs, among the readings that were recorded and can still be made."""
        if not self.present:
            return None
        was, present = self.recorded.readings, self.present.readings
        for name, value in present.items():
            if was.get(name, value) == value:
                continue
            if self.is_file:
                return "restored" if name == "timeline" else "new_file"
            return "restored" if was[name] == _LOST else _READINGS[name]
        return None

    @property
    def unrecorded(self) -> dict[str, str]:
        """The readings that are made for the first time."""
        was, present = self.recorded.readings, self.present.readings if self.present else {}
        return {name: value for name, value in present.items() if name not in was}

    @property
    def blind_spot(self) -> str | None:
        """What the server won't tell, and what goes unnoticed for that reason."""
        if not (present := self.present):
            return None
        was_neon = self.recorded.branch or self.recorded.branch_timeline
        hidden = [
            words
            for is_hidden, words in (
                (not present.system_id, ("system id", "a move to another server")),
                (not present.timeline, ("timeline", "a failover, a restore, a clone")),
                (was_neon and not present.branch_timeline, ("branch", "a change of Neon branch")),
            )
            if is_hidden
        ]
        if not hidden:
            return None
        names, events = zip(*hidden, strict=True)
        return (
            f"PostgreSQL doesn't tell this login its {' or '.join(names)}, "
            f"so these can go unnoticed: {', '.join(events)}"
        )

    @property
    def is_settled(self) -> bool:
        return not (self.recovery or self.change or self.unrecorded)

    def allows_claims_by(self, installation: str) -> bool:
        """Whether a relay that makes its idempotency keys from this id may claim here."""
        return not (self.change or self.recovery or installation == self.cloned_from)

    def refuse_copy(self, lossless_failover: bool = False) -> None:
        """Raise `MayBeCopy` unless this is the database that was recorded, with all its history."""
        change = self.change
        if change and not (change == "new_timeline" and lossless_failover):
            raise MayBeCopy(f"nothing is sent or changed, since {CAUSES[change]}; run {WAYS_ON}")
        if self.recovery == "cloned":  # Hooks would hear of what is left of the original's backlog.
            raise MayBeCopy(
                "nothing is sent or changed until this clone's backlog is set aside; "
                "if that was interrupted, run `outbox recover`"
            )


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
    if (was := lineage.recorded).timeline:
        commits = max(commits, int(was.timeline))
        if was.system_id == inode and not (birth and was.table_id):
            birth = was.table_id or ""  # A sandbox or a mount may hide it.
    return replace(lineage, present=Place(inode, str(commits), birth), is_file=True)


def change_of_file(connection: sa.Connection) -> Cause | None:
    """Say how the SQLite file changed. None on PostgreSQL, whose agents may not read that."""
    return _lineage_of_file(connection).change if connection.dialect.name == "sqlite" else None


def visible_change(connection: sa.Connection) -> Cause | None:
    """Say how the database changed, if this login may know."""
    if connection.dialect.name == "postgresql":
        table = f"{quoted(home_of(connection) or '')}.{installation.name}"
        if not connection.scalar(sa.select(sa.func.has_table_privilege(table, "SELECT"))):
            return None
    return read_lineage(connection).change


def refuse_copy(connection: sa.Connection, lossless_failover: bool = False) -> Lineage:
    lineage = read_lineage(connection)
    lineage.refuse_copy(lossless_failover)
    return lineage


def count_commit(connection: sa.Connection) -> int:
    """Count a relay's commit, so that each earlier backup of this file is behind its mark."""
    return int(connection.scalar(_COUNT_COMMIT.returning(installation.c.timeline)) or 0)


def as_lineage(row: Any) -> Lineage:
    present = row.server and Place(table_id=row.table_id_now, **json.loads(row.server))
    recorded = Place(**{name: getattr(row, name) for name in _READINGS})
    return Lineage(row.id, row.cloned_from, recorded, present, row.recovery)


def record_loss(connection: sa.Connection) -> None:
    """Make every relay wait for a person as after a restore, whatever `lossless_failover` says."""
    connection.execute(installation.update().values(timeline=_LOST))


def record_place(connection: sa.Connection, *, only_if_first: bool = False) -> None:
    """Record where the tables are, and forget the rest. Or add only the first of each reading."""
    lineage = read_lineage(connection)
    if only_if_first:
        values = None if lineage.change else lineage.unrecorded
    else:
        values = asdict(lineage.present) if lineage.present else None
    if values:
        connection.execute(installation.update().values(values))
