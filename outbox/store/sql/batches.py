"""Statements over many rows at once, which the database reads from JSON parameters.

A batch of any size is one cached statement. What all of its rows share is sent and parsed once.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

import sqlalchemy as sa
from pydantic_core import to_json

from outbox.store.sql.dialect import as_iso, upsert

Rows = Sequence[Mapping[str, Any]]
Statement = Callable[[sa.Subquery], sa.Executable]
_Types = dict[str, sa.types.TypeEngine[Any]]


@dataclass(frozen=True, slots=True)
class _Shape:
    """All that a batch's SQL depends on."""

    statement: Statement
    table: sa.Table
    shared: tuple[str, ...]
    varying: tuple[str, ...]


class Writes:
    """Batches that are written together: on PostgreSQL as one statement, to save round trips.

    So none of them may read or change a row that another writes.
    """

    def __init__(self, connection: sa.Connection, *, one_by_one: bool = False) -> None:
        self._connection = connection
        self._one_by_one = one_by_one or connection.dialect.name == "sqlite"
        self._batches: list[tuple[Statement, sa.Table, Rows]] = []

    @property
    def dialect(self) -> str:
        return self._connection.dialect.name

    def add(self, statement: Statement, table: sa.Table, rows: Rows) -> None:
        if rows:
            self._batches.append((statement, table, rows))

    def insert(self, table: sa.Table, rows: Rows, *, if_absent: bool = False) -> None:
        self.add(_insertion(self.dialect, table, if_absent), table, rows)

    def run(self) -> int:
        """Write what was added since the last run, and return how many rows were updated."""
        batches, self._batches = self._batches, []
        if self._one_by_one or len(batches) < 2:
            results = (execute_batch(self._connection, *batch) for batch in batches)
            return sum(result.rowcount for result in results if result.context.isupdate)
        shapes, parameters = [], dict[str, str]()
        for number, batch in enumerate(batches):
            shape, its_own = _laid_out(self.dialect, *batch, prefix=f"b{number}_")
            shapes.append(shape)
            parameters |= its_own
        return sum(self._connection.execute(_together(tuple(shapes)), parameters).one())


@lru_cache(maxsize=256)
def _together(shapes: tuple[_Shape, ...]) -> sa.Executable:
    counts: list[sa.ColumnElement[int]] = [sa.literal_column("0")]
    parts = []
    for number, shape in enumerate(shapes):
        write: Any = _for_shape(shape, "postgresql", f"b{number}_")
        if isinstance(write, sa.Update):
            updated = write.returning(sa.literal_column("1")).cte(f"part{number}")
            counts.append(sa.select(sa.func.count()).select_from(updated).scalar_subquery())
        else:
            parts.append(write.cte(f"part{number}"))
    return sa.select(*counts).add_cte(*parts)


def insert_rows(connection: sa.Connection, table: sa.Table, rows: Rows) -> None:
    if rows:
        execute_batch(connection, _insertion(connection.dialect.name, table), table, rows)


def insert_absent_rows(
    connection: sa.Connection, returning: sa.Column[str], rows: Rows
) -> set[str]:
    """Insert the rows whose primary key is free, and return that column of theirs."""
    statement = _insertion(connection.dialect.name, returning.table, True, returning)
    return set(execute_batch(connection, statement, returning.table, rows).scalars())


@cache
def _insertion(
    dialect: str, table: sa.Table, if_absent: bool = False, returning: sa.Column[str] | None = None
) -> Statement:
    def statement(batch: sa.Subquery) -> sa.Executable:
        # Without a WHERE, SQLite would read a following ON CONFLICT as part of a join.
        rows = sa.select(batch).where(sa.true())
        insert = upsert(dialect, table).from_select(batch.c.keys(), rows)
        insert = insert.on_conflict_do_nothing() if if_absent else insert
        return insert if returning is None else insert.returning(returning)

    return statement


def execute_batch(
    connection: sa.Connection, statement: Statement, table: sa.Table, rows: Rows
) -> sa.CursorResult[Any]:
    """Run `statement(batch)`. The batch's columns have the table's types, or else are text."""
    dialect = connection.dialect.name
    shape, parameters = _laid_out(dialect, statement, table, rows)
    return connection.execute(_for_shape(shape, dialect), parameters)


def _laid_out(
    dialect: str, statement: Statement, table: sa.Table, rows: Rows, prefix: str = ""
) -> tuple[_Shape, dict[str, str]]:
    shared, varying = _split(rows)
    shape = _Shape(statement, table, tuple(shared), tuple(varying))
    if dialect == "sqlite":
        each = list(zip(*varying.values(), strict=True))
        return shape, {"shared": _dumps(shared), "each": _dumps(each)}
    values = {f"each_{name}": column for name, column in varying.items()} | {"shared": shared}
    return shape, {prefix + name: to_json(value).decode() for name, value in values.items()}


def _split(rows: Rows) -> tuple[dict[str, Any], dict[str, list[Any]]]:
    if len(rows) == 1:
        return dict(rows[0]), {}
    columns = {name: [row[name] for row in rows] for name in rows[0]}
    # The first column is never shared, so that rows which are all alike keep their number.
    _, *others = columns
    alike = [name for name in others if columns[name].count(rows[0][name]) == len(rows)]
    return {name: columns.pop(name)[0] for name in alike}, columns


def _dumps(value: object) -> str:
    """Write JSON with one spelling for times, since SQLite compares them as text."""
    return json.dumps(value, default=as_iso, ensure_ascii=False, separators=(",", ":"))


@lru_cache(maxsize=512)
def _for_shape(shape: _Shape, dialect: str, prefix: str = "") -> sa.Executable:
    return shape.statement(batch_table(dialect, shape.table, shape.shared, shape.varying, prefix))


def batch_table(
    dialect: str,
    table: sa.Table,
    shared: Sequence[str],
    varying: Sequence[str] = (),
    prefix: str = "",
) -> sa.Subquery:
    types = {
        name: table.c[name].type if name in table.c else sa.Text() for name in (*shared, *varying)
    }
    if dialect == "sqlite":
        source = _sqlite_rows(shared, varying)
    else:
        source = _postgresql_rows(shared, varying, types, prefix)
    return sa.text(source).columns(*(sa.column(*one) for one in types.items())).subquery("batch")


def _sqlite_rows(shared: Sequence[str], varying: Sequence[str]) -> str:
    # Shared values must seem to vary. Given a constant, SQLite would go through all the rows of a
    # table that match it, and through the whole batch for each of them.
    for_each = "CASE WHEN value IS NOT NULL THEN {} END" if varying else "{}"
    reads = {name: for_each.format(f"json_extract(:shared, '$.{name}')") for name in shared}
    fields = [f'{read} AS "{name}"' for name, read in reads.items()]
    fields += [f"json_extract(value, '$[{n}]') AS \"{name}\"" for n, name in enumerate(varying)]
    return f"SELECT {', '.join(fields)}{' FROM json_each(:each)' if varying else ''}"


def _postgresql_rows(
    shared: Sequence[str], varying: Sequence[str], types: _Types, prefix: str
) -> str:
    speaker = sa.make_url("postgresql://").get_dialect()()
    kinds = {name: kind.compile(speaker).partition(" COLLATE")[0] for name, kind in types.items()}
    fields = [f'"{name}"' for name in shared]
    fields += [f'CAST("{name}" AS {kinds[name]}) AS "{name}"' for name in varying]
    sources = []
    if shared:
        declared = ", ".join(f'"{name}" {kinds[name]}' for name in shared)
        sources.append(f"json_to_record({_json(f'{prefix}shared')}) AS shared({declared})")
    if varying:
        each = (_json(f"{prefix}each_{name}") for name in varying)
        arrays = ", ".join(f"json_array_elements_text({array})" for array in each)
        names = ", ".join(f'"{name}"' for name in varying)
        sources.append(f"ROWS FROM ({arrays}) AS each({names})")
    return f"SELECT {', '.join(fields)} FROM {', '.join(sources)}"


def _json(parameter: str) -> str:
    # Through text, or asyncpg would encode the string as JSON a second time.
    return f"CAST(CAST(:{parameter} AS text) AS json)"
