"""Statements over many rows at once, which the database reads from JSON parameters.

A batch of any size is one cached statement. What all of its rows share is sent and parsed once.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any

import sqlalchemy as sa
from pydantic_core import to_json

from outbox.store.sql.dialect import as_iso, upsert

Rows = Sequence[Mapping[str, Any]]
Statement = Callable[[sa.Subquery], sa.Executable]
_Types = dict[str, sa.types.TypeEngine[Any]]


def insert_rows(connection: sa.Connection, table: sa.Table, rows: Rows) -> None:
    if rows:
        execute_batch(connection, _insertion(connection.dialect.name, table), table, rows)


def insert_absent_rows(
    connection: sa.Connection, returning: sa.Column[str], rows: Rows
) -> set[str]:
    """Insert the rows whose primary key is free, and return that column of theirs."""
    statement = _insertion(connection.dialect.name, returning.table, returning)
    return set(execute_batch(connection, statement, returning.table, rows).scalars())


@cache
def _insertion(dialect: str, table: sa.Table, if_absent: sa.Column[str] | None = None) -> Statement:
    def statement(batch: sa.Subquery) -> sa.Executable:
        # Without a WHERE, SQLite would read a following ON CONFLICT as part of a join.
        rows = sa.select(batch).where(sa.true())
        insert = upsert(dialect, table).from_select(batch.c.keys(), rows)
        return insert if if_absent is None else insert.on_conflict_do_nothing().returning(if_absent)

    return statement


def execute_batch(
    connection: sa.Connection, statement: Statement, table: sa.Table, rows: Rows
) -> sa.CursorResult[Any]:
    """Run `statement(batch)`. The batch's columns have the table's types, or else are text."""
    dialect = connection.dialect.name
    shared, varying = _split(rows)
    ready = _for_shape(statement, dialect, table, tuple(shared), tuple(varying))
    if dialect == "sqlite":
        each = list(zip(*varying.values(), strict=True))
        return connection.execute(ready, {"shared": _dumps(shared), "each": _dumps(each)})
    parameters = {f"each_{name}": to_json(column).decode() for name, column in varying.items()}
    return connection.execute(ready, parameters | {"shared": to_json(shared).decode()})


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
def _for_shape(
    statement: Statement,
    dialect: str,
    table: sa.Table,
    shared: tuple[str, ...],
    varying: tuple[str, ...],
) -> sa.Executable:
    return statement(batch_table(dialect, table, shared, varying))


def batch_table(
    dialect: str, table: sa.Table, shared: Sequence[str], varying: Sequence[str] = ()
) -> sa.Subquery:
    types = {
        name: table.c[name].type if name in table.c else sa.Text() for name in (*shared, *varying)
    }
    source = (_sqlite_rows if dialect == "sqlite" else _postgresql_rows)(shared, varying, types)
    return sa.text(source).columns(*(sa.column(*one) for one in types.items())).subquery("batch")


def _sqlite_rows(shared: Sequence[str], varying: Sequence[str], types: _Types) -> str:
    # Shared values must seem to vary. Given a constant, SQLite would go through all the rows of a
    # table that match it, and through the whole batch for each of them.
    for_each = "CASE WHEN value IS NOT NULL THEN {} END" if varying else "{}"
    reads = {name: for_each.format(f"json_extract(:shared, '$.{name}')") for name in shared}
    fields = [f'{read} AS "{name}"' for name, read in reads.items()]
    fields += [f"json_extract(value, '$[{n}]') AS \"{name}\"" for n, name in enumerate(varying)]
    return f"SELECT {', '.join(fields)}{' FROM json_each(:each)' if varying else ''}"


def _postgresql_rows(shared: Sequence[str], varying: Sequence[str], types: _Types) -> str:
    speaker = sa.make_url("postgresql://").get_dialect()()
    kinds = {name: kind.compile(speaker).partition(" COLLATE")[0] for name, kind in types.items()}
    fields = [f'"{name}"' for name in shared]
    fields += [f'CAST("{name}" AS {kinds[name]}) AS "{name}"' for name in varying]
    sources = []
    if shared:
        declared = ", ".join(f'"{name}" {kinds[name]}' for name in shared)
        sources.append(f"json_to_record({_json('shared')}) AS shared({declared})")
    if varying:
        arrays = ", ".join(f"json_array_elements_text({_json(f'each_{one}')})" for one in varying)
        names = ", ".join(f'"{name}"' for name in varying)
        sources.append(f"ROWS FROM ({arrays}) AS each({names})")
    return f"SELECT {', '.join(fields)} FROM {', '.join(sources)}"


def _json(parameter: str) -> str:
    # Through text, or asyncpg would encode the string as JSON a second time.
    return f"CAST(CAST(:{parameter} AS text) AS json)"
