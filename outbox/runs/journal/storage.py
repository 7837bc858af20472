"""Reading a run's journal, and appending to it as its holder."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, fields
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from outbox.model.actor import Actor
from outbox.runs.errors import RolledBack, RunLost
from outbox.runs.journal.chunks import is_packed, pack, unpack
from outbox.runs.journal.lease import release_lease, take_lease
from outbox.runs.journal.lock import SharedLock
from outbox.runs.model.entries import Entry
from outbox.runs.model.history import History
from outbox.runs.model.options import Opening
from outbox.store.actions.rows import new_id
from outbox.store.connections.caller_transaction import join
from outbox.store.schema.tables import chunks, journal, runs
from outbox.store.sql.batches import insert_absent_rows
from outbox.store.sql.dialect import now
from outbox.system.tracing import current_trace_id

_FIELDS = [column.name for column in fields(Entry)]
_WRITTEN = [name for name in _FIELDS if name != "at"]
ENTRIES = sa.select(*(journal.c[name] for name in _FIELDS)).order_by(journal.c.number)
_EXTEND = (
    runs.update()
    .where(runs.c.ref == sa.bindparam("run"), ~runs.c.erased, runs.c.state != "pruned")
    .where(runs.c.token.is_not_distinct_from(sa.bindparam("holders_token")))
    .values(length=runs.c.length + sa.bindparam("count"), updated_at=now())
    .returning(runs.c.length, runs.c.updated_at)
)
_EXTEND_AND_MOVE = _EXTEND.values(state=sa.bindparam("to"), state_since=runs.c.length + 1)
_INSERT = journal.insert()


def read_entries(connection: sa.Connection, query: sa.Select[Any]) -> Iterator[Entry]:
    for row in connection.execute(query):
        entry = Entry(**dict(zip(_FIELDS, row, strict=True)))
        entry.facts = json.loads(row.facts) if row.facts else {}
        yield entry


@dataclass(slots=True)
class Batch:
    """One transaction, and the entries that commit with whatever else it writes."""

    connection: sa.Connection
    entries: list[Entry] = field(default_factory=list)


class Journal:
    def __init__(self, engine: sa.Engine, actor: Actor, opening: Opening) -> None:
        self.engine = engine
        self.actor = actor
        self.opening = opening
        self.ref = ""
        self.history = History()
        # A dry run's one connection, on which our transactions are savepoints, one at a time.
        self.simulation: sa.Connection | None = None
        self._simulation_lock = SharedLock(engine)
        self._token = new_id()
        self._is_in_doubt = False
        self._stored_chunks: set[str] = set()
        self._is_released = False
        # Written in others' transactions, and not yet seen to be committed: number and action.
        self._unconfirmed: dict[tuple[int, str | None], Entry] = {}
        self._unwritten: dict[int, Entry] = {}

    def open(self) -> None:
        with self._transaction() as connection:
            self.ref = take_lease(join(connection), self.opening, self.actor, self._token)
        with self.reading() as connection:
            self.history = History(read_entries(connection, ENTRIES.filter_by(run=self.ref)))

    def close(self) -> None:
        # Without the database the lease runs out by itself, and the caller has a better error.
        with suppress(SQLAlchemyError, RunLost):
            self.catch_up()
        with suppress(SQLAlchemyError), self._transaction() as connection:
            release_lease(connection, self.ref, self._token)
            self._is_released = True

    def text(self, stored: str | None, batch: Batch | None = None) -> str | None:
        """Read an entry's input or output in full."""
        if stored is None or not is_packed(stored):
            return stored
        with self.reading(batch) as connection:
            return unpack(connection, self.ref, stored)

    def append(self, *entries: Entry) -> None:
        with self.writing(only_entries=True) as batch:
            batch.entries += entries

    def append_soon(self, entry: Entry) -> None:
        """Queue an entry for the next `catch_up`, since the caller may have the database locked."""
        self._unwritten[id(entry)] = entry

    def write_within(self, connection: sa.Connection, entries: list[Entry]) -> None:
        """Write entries in the caller's transaction. `catch_up` learns whether it committed."""
        # The transaction can outlast the run's block. Nobody else may have the run by then.
        self._write(connection, entries, holder=None if self._is_released else self._token)
        state = connection.scalar(sa.select(runs.c.state).filter_by(ref=self.ref))
        if state in ("rolling_back", "rolled_back") or self.history.rollback:
            raise RolledBack(
                f"step {entries[0].step!r} proposed an action in this transaction, and run "
                f"{self.opening.id!r} has been rolled back since, so it can't commit"
            )
        self._unconfirmed.update({(entry.number, entry.action_id): entry for entry in entries})

    def catch_up(self) -> None:
        """Add to the history what `write_within` and `append_soon` were given."""
        for key in list(self._unwritten):
            if entry := self._unwritten.pop(key, None):
                self.append(entry)
        if numbers := [number for number, _ in list(self._unconfirmed)]:
            query = sa.select(journal.c.number, journal.c.action_id).filter_by(run=self.ref)
            with self.reading() as connection:
                rows = connection.execute(query.where(journal.c.number >= min(numbers))).all()
            for number, action_id in sorted(rows):
                if entry := self._unconfirmed.pop((number, action_id), None):
                    self.history.add(entry)

    def check_certain(self) -> None:
        if self._is_in_doubt:
            raise RunLost(
                f"a commit of run {self.opening.id!r} was cut short and may have happened; "
                "open the run again to find out"
            )

    @contextmanager
    def writing(self, *, only_entries: bool = False) -> Iterator[Batch]:
        self.check_certain()
        is_committing = False
        try:
            with self._transaction() as connection:
                batch = Batch(connection if only_entries else join(connection))
                yield batch
                new_chunks = self._write(connection, batch.entries, holder=self._token)
                is_committing = True
        except BaseException as error:
            was_refused = isinstance(error, DBAPIError) and not error.connection_invalidated
            self._is_in_doubt |= is_committing and not was_refused
            raise
        self._stored_chunks.update(new_chunks)
        for entry in batch.entries:
            self.history.add(entry)

    @contextmanager
    def reading(self, batch: Batch | None = None) -> Iterator[sa.Connection]:
        """Yield a connection: the open batch's if given, since the pool may have no second one."""
        if batch:
            yield batch.connection
        elif self.simulation:
            if self.simulation.invalidated:
                raise RunLost("the dry run has lost its transaction, so it can't go on")
            with self._simulation_lock.take(alone=True):
                yield self.simulation
        else:
            with self.engine.connect() as connection:
                yield connection

    @contextmanager
    def _transaction(self) -> Iterator[sa.Connection]:
        with (
            self.reading() as connection,
            connection.begin_nested() if self.simulation else connection.begin(),
        ):
            yield connection

    def _write(
        self, connection: sa.Connection, entries: list[Entry], *, holder: str | None
    ) -> list[str]:
        """Insert the entries. The run's row is locked last, so that steps don't queue on it."""
        made: dict[str, str] = {}
        for entry in entries:
            entry.inputs = entry.inputs and pack(entry.inputs, made)
            entry.output = entry.output and pack(entry.output, made)
        change = {"run": self.ref, "holders_token": holder, "count": len(entries)}
        if states := [entry.state for entry in entries if entry.state]:
            extended = connection.execute(_EXTEND_AND_MOVE, change | {"to": states[-1]}).first()
        else:
            extended = connection.execute(_EXTEND, change).first()
        if extended is None:
            raise RunLost(f"run {self.opening.id!r} was taken over by another process, or erased")
        new = [name for name in made if name not in self._stored_chunks]
        if new:
            rows = [{"run": self.ref, "hash": name, "text": made[name]} for name in new]
            insert_absent_rows(connection, chunks.c.hash, rows)
        trace_id = self.opening.trace_id or current_trace_id()
        for number, entry in enumerate(entries, start=extended.length - len(entries) + 1):
            entry.number, entry.at, entry.trace_id = number, extended.updated_at, trace_id
            entry.actor, entry.actor_type = self.actor.name, self.actor.type
        if entries:
            connection.execute(_INSERT, [self._row(entry) for entry in entries])
        return new

    def _row(self, entry: Entry) -> dict[str, object]:
        facts = json.dumps(entry.facts) if entry.facts else None
        return {name: getattr(entry, name) for name in _WRITTEN} | {"facts": facts, "run": self.ref}
