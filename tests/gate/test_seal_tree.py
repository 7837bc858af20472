"""The tree and its proofs, against the recursive definitions in section 2.1 of RFC 9162."""

import hashlib
import json

from tests.gate.test_audit import export
from tests.support.inside.seals import file_proofs, leaves, tree
from tests.support.programs import on_sqlite

SIZE = 35


def split(items):
    return max(2**n for n in range(8) if 2**n < len(items))


def mth(items):
    if len(items) < 2:
        return hashlib.sha256(b"".join(b"\x00" + one for one in items)).hexdigest()
    halves = mth(items[: split(items)]) + mth(items[split(items) :])
    return hashlib.sha256(b"\x01" + bytes.fromhex(halves)).hexdigest()


def path(m, items):
    if len(items) == 1:
        return []
    k = split(items)
    if m < k:
        return [*path(m, items[:k]), mth(items[k:])]
    return [*path(m - k, items[k:]), mth(items[:k])]


def subproof(m, items, is_known=True):
    if m == len(items):
        return [] if is_known else [mth(items)]
    k = split(items)
    if m <= k:
        return [*subproof(m, items[:k], is_known), mth(items[k:])]
    return [*subproof(m - k, items[k:], False), mth(items[:k])]


def hashes_in(known, size):
    """All that a proof yields. It names the peaks, where the RFC joins those on the right."""
    peaks = [known[span] for span in tree.peak_spans(size)]
    return {*known.values(), *(tree.joined(peaks[n:]) for n in range(len(peaks)))}


def test_the_definitions_give_the_proofs_of_the_rfcs_example():
    items = [bytes([n]) for n in range(7)]
    a, b, c, d, e, f, j = (mth([one]) for one in items)
    g, h, i, k, right = (mth(items[x:y]) for x, y in ((0, 2), (2, 4), (4, 6), (0, 4), (4, 7)))
    assert [path(m, items) for m in (0, 3, 4, 6)] == [
        [b, h, right],
        [c, g, right],
        [f, j, k],
        [i, k],
    ]
    assert [subproof(m, items) for m in (3, 4, 6)] == [[c, d, g, right], [right], [i, j, k]]
    assert (tree.node_hash(a, b), tree.node_hash(e, f)) == (g, i)


def test_each_size_has_the_root_of_the_rfc():
    grown, items = tree.Tree(), [bytes(n) for n in range(70)]
    for size, item in enumerate(items):
        assert grown.root == mth(items[:size])
        assert grown.peaks == [mth(items[start:end]) for start, end in tree.peak_spans(size)]
        grown.append(tree.leaf_hash(item))


@on_sqlite
def test_a_stored_proof_holds_the_inclusion_and_consistency_proofs_of_the_rfc(site):
    for size in range(1, SIZE + 1):
        site.propose()
        kept, entries = json.loads(site.cli("seal").stdout), export(site)
        items = [leaves.canonical([one["action_id"], leaves.entry_digest(one)]) for one in entries]
        assert (kept["size"], kept["root"]) == (size, mth(items))
        for m, entry in enumerate(entries):
            with site.engine.connect() as connection:
                [alone] = file_proofs.with_proofs(
                    connection, [entry], site.gate.config, whole=False
                )
            known = file_proofs.subtrees(file_proofs.Proof(**alone["proof"]), size)
            assert known == {(start, end): mth(items[start:end]) for start, end in known}
            assert {*path(m, items), *subproof(m + 1, items)} <= hashes_in(known, size)
            # So the tree that ended with this entry is the start of ours.
            earlier = [known[span] for span in tree.peak_spans(m + 1)]
            assert tree.joined(earlier) == mth(items[: m + 1])
