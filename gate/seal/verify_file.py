"""Checking an export or a receipt against its proofs, and those against checkpoints."""

import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from typing import Literal

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

from gate.seal.checkpoints import Checkpoint
from gate.seal.file_lines import Line, examine
from gate.seal.file_proofs import PAGE, Proof, subtrees
from gate.seal.findings import Fault, Problem, Verification
from gate.seal.tree import Span, peak_spans
from outbox.errors import InvalidInput
from outbox.store.sql.dialect import as_iso
from outbox.text.validation import validate

_OWN = "the file's own checkpoint"
_UNSEALED = "Entries that weren't sealed yet when the file was written"
_LATER = "Entries that were sealed after the checkpoint"
_OUTGROWN = "Entries in a file that is older than the checkpoint (write it again)"
_REDACTED = "Entries from which another tenant's action was left out"
_EMPTIED = "Entries that lack content, with no proven erasure in this file to explain it"

# On disk, since each can grow with the file.
_TABLES = """
CREATE TABLE seen (number INTEGER PRIMARY KEY);
CREATE TABLE pruned (first, last, is_proven);
CREATE TABLE lost (action, position, part, line);
CREATE TABLE removals (action, position, part, is_proven);
CREATE INDEX removals_by_action ON removals (action);
"""
_HELD = """
SELECT number, number FROM seen UNION ALL SELECT first, last FROM pruned WHERE is_proven >= ?
ORDER BY 1
"""
_UNEXPLAINED = """
SELECT action, part, position, line, (
    SELECT max(is_proven) FROM removals AS later
    WHERE later.action = lost.action AND later.part = lost.part AND later.position > lost.position
) FROM lost ORDER BY rowid
"""


@dataclass(slots=True, kw_only=True)
class FileVerification(Verification):
    # What the file was held against: a checkpoint from elsewhere, its own signed one, or neither.
    basis: Literal["checkpoint", "signature", "itself"] = "itself"
    written_at: str | None = None
    signed: bool = False  # whether it bears a signature, checked or not
    entries: int = 0
    proven: int = 0  # of those
    withheld: int = 0  # entries whose content it says that it leaves out
    complete: bool = False  # whether it has every entry of the checkpoint, but for the pruned
    uncovered: list[str] = field(default_factory=list)


def verify_entries(
    records: Iterable[tuple[int, object]],
    checkpoints: Mapping[str, Checkpoint],
    key: Ed25519PublicKey | None,
    *,
    is_receipt: bool = False,
) -> FileVerification:
    """Verify entries, each with its line. The caller has checked who signed the checkpoints."""
    with closing(sqlite3.connect("")) as scratch:
        scratch.executescript(_TABLES)
        verifier = _Verifier(scratch, checkpoints, key, is_receipt)
        for line, entry in records:
            verifier.read(line, entry)
        verifier.end()
    return verifier.found


class _Verifier:
    def __init__(
        self,
        scratch: sqlite3.Connection,
        checkpoints: Mapping[str, Checkpoint],
        key: Ed25519PublicKey | None,
        is_receipt: bool,
    ) -> None:
        self._is_receipt = is_receipt
        self.found = FileVerification(basis="checkpoint" if checkpoints else "itself")
        self._scratch, self._outside, self._key = scratch, checkpoints, key
        self._own: Checkpoint | None = None
        self._peaks: dict[str, dict[Span, str]] = {}  # of the checkpoints that haven't disagreed
        self._page: list[Line] = []
        self._next_page, self._has_ended, self._is_whole = 0, False, False
        self._uncovered: Counter[str] = Counter()
        self._first_lines: dict[str, int] = {}

    @property
    def _anchors(self) -> Mapping[str, Checkpoint]:
        return self._outside or ({_OWN: self._own} if self._own else {})

    def read(self, line: int, entry: object) -> None:
        if not self.found.entries and not (isinstance(entry, dict) and "proof" in entry):
            raise InvalidInput(
                "not a receipt or an export with proofs; make one with `outbox audit -o FILE.jsonl`"
            )
        self.found.entries += 1
        fields = entry if isinstance(entry, dict) else {}
        kept = examine(line, fields, self._outside.values(), is_receipt=self._is_receipt)
        self._page.append(kept)
        self.found.withheld += kept.is_withheld
        for why in kept.uncovered:
            self._leave(why, line)
        for loss in kept.losses:
            self._scratch.execute("INSERT INTO lost VALUES (?, ?, ?, ?)", (*loss, line))
        if fields.get("proof") is not None or len(self._page) > 2 * PAGE:
            self._close_page(fields.get("proof"))

    def end(self) -> None:
        found = self.found
        if not found.entries:
            raise InvalidInput("it has no entries, so there is nothing to verify")
        if self._page:
            self._close_page(None)
        elif not self._has_ended and not found.problems:
            self._add("removed", "the file is cut short")
        if self._own:
            self._check_losses()
            self._check_completeness(self._own)
        found.checkpoints = len(self._peaks.keys() & self._outside.keys())
        found.uncovered = [
            f"{why}: {count:,}, the first on line {self._first_lines[why]:,}."
            for why, count in self._uncovered.items()
        ] + found.uncovered
        if found.uncovered and found.verdict == "intact":
            found.verdict = "partial"

    def _close_page(self, written: object) -> None:
        page, self._page = self._page, []
        lines = f"lines {page[0].line:,} to {page[-1].line:,}"
        try:
            proof = validate(Proof, written)
            if proof.checkpoint and not self._own:
                self._begin(proof.checkpoint, proof.whole)
            if not self._own:
                raise ValueError("the first page is missing")
            known = subtrees(proof, self._own.size)
        except (InvalidInput, ValueError):
            why = "the file was cut or changed, or the database's seals were"
            self._add("changed", f"{lines} have no proof that can be used: {why}")
            self._next_page += 1
            return
        if proof.page != self._next_page or self._has_ended:
            self._add("removed", f"{lines} don't follow on from those before them")
        self._next_page, self._has_ended = proof.page + 1, proof.last
        awaited = set(proof.entries)
        for kept in page:
            leaf = None if kept.number is None else known.get((kept.number, kept.number + 1))
            self._match(kept, leaf if kept.number in awaited else None)
            awaited -= {kept.number}
        agreeing = self._agreeing(known, lines)
        for kept in page:
            self._settle(kept, agreeing)
        for number in sorted(awaited):
            self.found.blame("removed", {"seal": {"number": number}}, f"is gone from {lines}")

    def _begin(self, own: Checkpoint, is_whole: bool) -> None:
        found = self.found
        self._own, self._is_whole = own, is_whole
        found.written_at, found.signed = as_iso(own.at), own.signature is not None
        if self._key and not self._outside:
            found.basis = "signature"
            if not found.signed:
                self._add("checkpoint", "the file isn't signed, so anybody could have written it")
        if self._key and found.signed and not own.is_signed_by(self._key):
            self._add("checkpoint", f"{_OWN} was changed, or was signed with another key")
        for name, one in {**self._outside, _OWN: own}.items():
            if one.installation != own.installation and one.size > own.size:
                self._add("checkpoint", f"{name} is of another installation")
            elif one.size > own.size and one.at <= own.at:
                counts = f"{one.size:,} entries, and the database later had only {own.size:,}"
                self._add("checkpoint", f"{name} has {counts}")
            else:
                self._peaks[name] = dict(zip(peak_spans(one.size), one.peaks, strict=True))

    def _match(self, kept: Line, leaf: str | None) -> None:
        if kept.number is None:
            return
        seen = self._scratch.execute("INSERT OR IGNORE INTO seen VALUES (?)", [kept.number])
        if leaf is None or not seen.rowcount:
            kept.fault = "inserted", "is repeated, or isn't among those that the proof names"
        elif kept.leaf not in (leaf, None):
            kept.fault = "changed", "was changed"

    def _agreeing(self, known: Mapping[Span, str], lines: str) -> list[Span]:
        """Return the peaks that this page leads to, of the checkpoints that count."""
        for name, peaks in list(self._peaks.items()):
            if any(known.get(span, peak) != peak for span, peak in peaks.items()):
                del self._peaks[name]
                why = "they or other entries were replaced, or it is of another database"
                self._add("checkpoint", f"{name} disagrees with the proof of {lines}: {why}")
        return [
            span for name in self._anchors for span in self._peaks.get(name, ()) if span in known
        ]

    def _settle(self, kept: Line, agreeing: list[Span]) -> None:
        found, number, is_proven = self.found, kept.number, False
        found.sealed += number is not None
        found.unsealed += number is None
        if kept.fault:
            fault, what = kept.fault
            entry = {**kept.outline, "seal": {"number": number}}
            found.blame(fault, entry, f"on line {kept.line:,} {what}")
            return
        if number is None:
            self._leave(_UNSEALED, kept.line)
        elif kept.leaf is None:
            self._leave(_REDACTED, kept.line)
        elif is_proven := any(start <= number < end for start, end in agreeing):
            found.proven += 1
        else:
            is_later = all(number >= one.size for one in self._anchors.values())
            self._leave(_LATER if is_later else _OUTGROWN, kept.line)
        for removal in kept.removals:
            self._scratch.execute("INSERT INTO removals VALUES (?, ?, ?, ?)", (*removal, is_proven))
        for first, last in kept.pruned:
            found.pruned += last - first + 1
            self._scratch.execute("INSERT INTO pruned VALUES (?, ?, ?)", (first, last, is_proven))

    def _check_losses(self) -> None:
        counted = None
        for action, part, position, line, is_proven in self._scratch.execute(_UNEXPLAINED):
            if is_proven is None and self._is_whole:
                entry = {"record": "event", "position": position, "action_id": action}
                what = f"on line {line:,} has lost its {part}, and no erasure explains that"
                self.found.blame("removed", entry, what)
            elif not is_proven and line != counted:
                self._leave(_EMPTIED, counted := line)

    def _check_completeness(self, own: Checkpoint) -> None:
        found = self.found
        if self._is_whole and not found.problems:
            for number in self._gaps(own.size, only_proven=False):
                entry = {"seal": {"number": number}}
                found.blame("removed", entry, "is missing, and no pruning explains that")
        size = max(one.size for one in self._anchors.values())
        gap = next(self._gaps(size, only_proven=True), None)
        is_short = gap is not None or _REDACTED in self._uncovered
        found.complete = not (is_short or found.problems or _OUTGROWN in self._uncovered)
        if self._is_whole and gap is not None:
            found.uncovered.append(
                f"The checkpoint's entry {gap:,} isn't in the file, and no proven pruning "
                "explains that. Write a checkpoint, and then the export."
            )

    def _gaps(self, size: int, *, only_proven: bool) -> Iterator[int]:
        """Yield the first of each run of entries that are neither in the file nor pruned."""
        reached = 0
        for first, last in self._scratch.execute(_HELD, [only_proven]):
            if reached < min(first, size):
                yield reached
            reached = max(reached, last + 1)
        if reached < size:
            yield reached

    def _leave(self, why: str, line: int) -> None:
        self._uncovered[why] += 1
        self._first_lines.setdefault(why, line)

    def _add(self, fault: Fault, message: str) -> None:
        self.found.add(Problem(fault=fault, message=message))
