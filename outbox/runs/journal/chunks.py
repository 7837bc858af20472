"""Long JSON texts in shared pieces, so that a growing conversation is stored about once.

A text is cut where its own content says, so an edit in one place leaves the other cuts alone. The
list of its chunks' hashes is a text too, and is cut the same way until it is short.
"""

import hashlib
import json
import re
import zlib
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa

from outbox.errors import InvalidInput
from outbox.runs.errors import RunErased
from outbox.runs.model.values import MAX_VALUE_BYTES
from outbox.store.schema.tables import chunks
from outbox.store.sql.dialect import among

_LONGEST_INLINE = 512
_DEEPEST = 16
_SHORTEST_CHUNK, _USUAL_CHUNK, _LONGEST_CHUNK = 256, 512, 8192
# A piece ends at a comma, or at a line break inside a string.
_PIECE = re.compile(r".{1,2048}?(?:,|\\n)|.{1,2048}", re.DOTALL)
_MARK = "#"  # No JSON text starts so. There is one for each level of chunks.


def pack(text: str, made: dict[str, str]) -> str:
    """Return a short text that stands for this one, and add the chunks that it needs to `made`."""
    depth = 0
    while len(text) > _LONGEST_INLINE and not is_packed(text):
        parts = [(_hash(chunk), chunk) for chunk in _cut(text)]
        made.update(parts)
        text, depth = ",".join(name for name, _ in parts), depth + 1
    return _MARK * depth + text


def is_packed(text: str) -> bool:
    return text.startswith(_MARK)


def unpack(connection: sa.Connection, run: str, packed: str) -> str:
    text = packed.lstrip(_MARK)
    for depth in range(len(packed) - len(text)):
        names = text.split(",")
        wanted = (chunks.c.run == run) & among(chunks.c.hash, names)
        found = dict(
            connection.execute(sa.select(chunks.c.hash, chunks.c.text).where(wanted)).all()
        )
        if found.keys() != set(names):
            raise RunErased("the run was erased just now")
        # Chunks that name each other could otherwise grow without end in whoever reads them.
        if depth > _DEEPEST or sum(len(found[name]) for name in names) > MAX_VALUE_BYTES:
            raise InvalidInput("the journal holds a value that is larger than a run can write")
        text = "".join(found[name] for name in names)
    return text


def unpack_json(connection: sa.Connection, run: str, packed: str | None) -> Any:
    return None if packed is None else json.loads(unpack(connection, run, packed))


def _cut(text: str) -> Iterator[str]:
    start = 0
    for piece in _PIECE.finditer(text):
        size = piece.end() - start
        # The longer a piece, the likelier a cut after it, so chunks are alike in size.
        is_boundary = zlib.crc32(piece[0].encode()) % _USUAL_CHUNK < len(piece[0])
        is_due = size >= (_SHORTEST_CHUNK if is_boundary else _LONGEST_CHUNK)
        if is_due or piece.end() == len(text):
            yield text[start : piece.end()]
            start = piece.end()


def _hash(chunk: str) -> str:
    return hashlib.sha256(chunk.encode()).hexdigest()[:32]
