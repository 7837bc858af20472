"""The Merkle tree of RFC 9162, section 2.1, with SHA-256. Hashes are written in hex."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import reduce
from hashlib import sha256

Span = tuple[int, int]  # the leaves from one number up to another, which isn't included


def leaf_hash(data: bytes) -> str:
    return sha256(b"\x00" + data).hexdigest()


def node_hash(left: str, right: str) -> str:
    return sha256(b"\x01" + bytes.fromhex(left + right)).hexdigest()


def joined(hashes: Sequence[str]) -> str:
    """Hash neighbouring subtrees into one, from the right."""
    if not hashes:
        return sha256().hexdigest()
    return reduce(lambda right, left: node_hash(left, right), reversed(hashes))


@dataclass(slots=True)
class Tree:
    """All that it takes to go on: the hashes of the complete subtrees, the largest first."""

    size: int = 0
    peaks: list[str] = field(default_factory=list)

    @property
    def root(self) -> str:
        return joined(self.peaks)

    def append(self, leaf: str) -> str:
        """Add a leaf's hash, and return that of the largest complete subtree which it ends."""
        node, carry = leaf, self.size
        while carry & 1:
            node, carry = node_hash(self.peaks.pop(), node), carry >> 1
        self.peaks.append(node)
        self.size += 1
        return node


def peak_spans(end: int, start: int = 0) -> list[Span]:
    """Split a tree, or a subtree from `start`, into complete subtrees, the largest first."""
    spans = []
    while start < end:
        spans.append((start, start := start + (1 << (end - start).bit_length() - 1)))
    return spans


def covering(numbers: Sequence[int], size: int) -> list[Span]:
    """Split a tree into these leaves, which are in order, and the largest subtrees between them."""
    spans, rest = [], peak_spans(size)[::-1]
    while rest:
        start, end = rest.pop()
        if end - start > 1 and bisect_left(numbers, start) < bisect_left(numbers, end):
            middle = (start + end) // 2
            rest += [(middle, end), (start, middle)]
        else:
            spans.append((start, end))
    return spans
