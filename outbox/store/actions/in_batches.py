"""Going through any number of named actions, with only a batch of their payloads in memory."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

import sqlalchemy as sa

from outbox.store.actions.batch_limits import BATCH_BYTES, PAGE_BYTES, PAYLOAD_BYTES
from outbox.store.actions.rows import CURRENT_REVISION, ActionRow, read
from outbox.store.schema.tables import actions, revisions
from outbox.store.sql.dialect import among
from outbox.text.validation import is_storable

T = TypeVar("T")

_SIZES = (
    sa.select(actions.c.id, PAYLOAD_BYTES)
    .join_from(actions, revisions, CURRENT_REVISION)
    .where(among(actions.c.id, "ids"))
    .order_by(actions.c.position)
)


def batches(
    connection: sa.Connection, ids: Sequence[str], *, last_first: bool = False
) -> Iterator[list[str]]:
    """The oldest first. Ids that no action has lead the way, so that `read` refuses them early."""
    if len(ids) == 1:
        return iter([list(ids)])
    sizes = _sizes(connection, ids)
    unknown = [(id, 0) for id in ids if id not in sizes]
    return split([*unknown, *(reversed(sizes.items()) if last_first else sizes.items())])


def each_row(connection: sa.Connection, ids: Sequence[str]) -> Iterator[ActionRow]:
    for batch in batches(connection, ids):
        yield from read(connection, batch)


def one_page(connection: sa.Connection, ids: Sequence[str]) -> list[str]:
    """The first of these, until their payloads fill a page."""
    sizes = _sizes(connection, ids)
    return next(split(((id, sizes.get(id, 0)) for id in ids), PAGE_BYTES), [])


def split(sizes: Iterable[tuple[T, int]], room: int = BATCH_BYTES) -> Iterator[list[T]]:
    """Each batch ends with the member whose size fills it."""
    batch, total = [], 0
    for member, size in sizes:
        batch.append(member)
        if (total := total + size) >= room:
            yield batch
            batch, total = [], 0
    if batch:
        yield batch


def _sizes(connection: sa.Connection, ids: Sequence[str]) -> dict[str, int]:
    storable = [id for id in ids if isinstance(id, str) and is_storable(id)]
    return dict(connection.execute(_SIZES, {"ids": storable}).all())
