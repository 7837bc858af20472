"""How much one transaction takes on. Agents choose their payloads, so a count is no bound."""

import time
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeVar

import sqlalchemy as sa
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement

from outbox.store.actions.rows import ActionRow, fetch
from outbox.store.schema.tables import results, revisions

# Parsed, a payload can take thirty times the room of its text.
BATCH_BYTES = 2 * 2**20
PAGE_BYTES = 4 * BATCH_BYTES  # for a list that somebody pages through
STAGE_SECONDS = 0.5

T = TypeVar("T")


class _size(FunctionElement[int]):
    type = sa.Integer()
    inherit_cache = True


@compiles(_size)
def _size_of_text(element: _size, compiler: SQLCompiler, **options: object) -> str:
    text = compiler.process(element.clauses, **options)
    is_sqlite = compiler.dialect.name == "sqlite"
    size = f"length(CAST({text} AS BLOB))" if is_sqlite else f"octet_length({text})"
    return f"coalesce({size}, 0)"


PAYLOAD_BYTES = _size(revisions.c.payload) + _size(revisions.c.with_defaults)
RESULT_BYTES = _size(results.c.value)


def fetch_batch(
    connection: sa.Connection,
    query: sa.Select[Any],
    parameters: Mapping[str, object],
    room: int = BATCH_BYTES,
) -> tuple[list[ActionRow], bool]:
    """Fetch rows until their payloads fill a batch, and say whether that left any out."""
    count = total = 0
    is_cut = False
    with connection.execute(query.with_only_columns(PAYLOAD_BYTES), parameters) as sizes:
        for (size,) in sizes:
            if is_cut := total >= room:
                break
            count, total = count + 1, total + size
    if not count:
        return [], False
    return fetch(connection, query.limit(count) if is_cut else query, parameters), is_cut


def while_there_is_time(members: Iterable[T]) -> Iterator[T]:
    """Yield members until the stage's time is up, and always the first."""
    stop_at = time.monotonic() + STAGE_SECONDS
    for member in members:
        yield member
        if time.monotonic() > stop_at:
            return
