"""The proofs that travel in an export or a receipt, so that it is verified with no database.

Entries go in pages, and the last of each has the page's `proof`. Each page leads to the peaks of
the tree by itself, so neither side keeps more than a page in memory.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated

import sqlalchemy as sa
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from pydantic import Field, NonNegativeInt

from gate.admin.audit import Entry
from gate.seal.checkpoints import Checkpoint, Hash, signing_key
from gate.seal.sealer import checkpoint_of
from gate.seal.tree import Span, covering, joined, node_hash, peak_spans
from gate.seal.verify_actions import UNREADABLE
from outbox.config.loader import Config
from outbox.store.schema.tables import seals
from outbox.text.environment import unset_variable
from outbox.text.validation import Model

PAGE = 100


class Proof(Model):
    page: NonNegativeInt
    last: bool
    whole: bool  # whether the file was written with no filter
    checkpoint: Checkpoint | None = None  # on the first page
    entries: Annotated[list[NonNegativeInt], Field(max_length=PAGE)]  # the sealed ones, by number
    hashes: list[Hash]  # of their `covering` spans


def with_proofs(
    connection: sa.Connection, entries: Iterable[Entry], config: Config, *, whole: bool
) -> Iterator[Entry]:
    """Add `withheld` and `proof` to each entry. Give it the snapshot that they come from."""
    key = _key_at_hand(config)
    try:
        checkpoint = checkpoint_of(connection).signed(key)
    except UNREADABLE:  # Altered seals mustn't stop an export. `verify` will miss the proofs.
        checkpoint = None
    numbers: set[int] = set()
    for count, (entry, is_last) in enumerate(_to_the_last(entries), start=1):
        if entry["seal"]:
            numbers.add(entry["seal"]["number"])
        proof = None
        if checkpoint and (is_last or count % PAGE == 0):
            page = (count - 1) // PAGE
            head = {"page": page, "last": is_last, "whole": whole}
            first = {} if page else {"checkpoint": checkpoint.to_dict()}
            found = _hashes(connection, numbers, checkpoint.size)
            proof = found and head | first | found
        if count % PAGE == 0:
            numbers.clear()
        yield entry | {"withheld": entry.get("withheld"), "proof": proof}


def subtrees(proof: Proof, size: int) -> dict[Span, str]:
    """Return the hash of every subtree that a proof gives. A malformed one raises `ValueError`."""
    if proof.entries != sorted({one for one in proof.entries if one < size}):
        raise ValueError("its entries aren't in the tree")
    known: dict[Span, str] = {}
    for (start, end), node in zip(covering(proof.entries, size), proof.hashes, strict=True):
        known[start, end] = node
        while start // (width := end - start) % 2:  # It is a right half, so the left is known.
            node = node_hash(known[start - width, start], node)
            start -= width
            known[start, end] = node
    return known


def _hashes(connection: sa.Connection, numbers: set[int], size: int) -> dict[str, object] | None:
    try:
        held = sorted(one for one in numbers if 0 <= one < size)
        return {"entries": held, "hashes": _stored(connection, covering(held, size))}
    except UNREADABLE:  # A seal is missing, for example.
        return None


def _stored(connection: sa.Connection, spans: Sequence[Span]) -> list[str]:
    """Hash complete subtrees, in one query. Each is the nodes of some seals, and its last leaf."""
    plans = [
        [*(stop - 1 for _, stop in peak_spans(end - 1, start)), end - 1] for start, end in spans
    ]
    wanted = seals.c.number.in_({number for plan in plans for number in plan})
    query = sa.select(*seals.c["number", "leaf", "node"]).where(wanted)
    rows = {row.number: row for row in connection.execute(query)}
    return [
        joined([*(rows[one].node or rows[one].leaf for one in nodes), rows[last].leaf])
        for *nodes, last in plans
    ]


def _key_at_hand(config: Config) -> Ed25519PrivateKey | None:
    """Whoever may export needn't be trusted with the key."""
    key = config.seal.key
    return None if key is None or unset_variable(key.reveal()) else signing_key(config)


def _to_the_last(entries: Iterable[Entry]) -> Iterator[tuple[Entry, bool]]:
    rest = iter(entries)
    entry = next(rest, None)
    while entry is not None:
        following = next(rest, None)
        yield entry, following is None
        entry = following
