"""The part of `outbox verify` that reads an export or a receipt, and says what it proves."""

import io
import os
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path

import webencodings
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

from gate.seal.checkpoints import Checkpoint
from gate.seal.file_proofs import PAGE
from gate.seal.receipt_text import TITLE
from gate.seal.receipts import verify_receipt
from gate.seal.verify import Advance
from gate.seal.verify_file import FileVerification, verify_entries
from outbox.cli.json_input import MAX_FILE_CHARACTERS, read_records
from outbox.cli.terminal import print_line
from outbox.errors import InvalidInput
from outbox.text.text_files import read_pieces

_NOT_JSON = (
    "not a receipt, JSON Lines or JSON. CSV isn't exact, so it can't be verified; "
    "export again with `outbox audit -o FILE.jsonl`"
)


def verify_file(
    path: Path,
    checkpoints: Mapping[str, Checkpoint],
    key: Ed25519PublicKey | None,
    advance: Advance,
) -> FileVerification:
    try:
        with path.open("rb") as source:
            start = webencodings.decode(source.peek(), "utf-8")[0].lstrip()
            if start.startswith(TITLE):
                return verify_receipt("".join(read_pieces(source)), checkpoints, key)
            if start.startswith(TITLE.rpartition(" ")[0]):
                raise InvalidInput("this receipt's format is a later release's")
            if start[:1] not in "[{":
                raise InvalidInput(_NOT_JSON)
            return verify_entries(_records(source, advance), checkpoints, key)
    except OSError as error:
        raise InvalidInput(f"{path}: {error.strerror}") from None
    except (InvalidInput, ValueError) as problem:
        raise InvalidInput(f"{path}: {problem}") from None


def report_file(found: FileVerification) -> None:
    """Say what a file in which nothing is wrong proves, and what it doesn't."""
    counts = f"{found.proven:,} of {found.entries:,}"
    if found.basis == "checkpoint":
        print_line(f"Entries that are unchanged since the checkpoint: {counts}.")
    elif found.basis == "signature":
        print_line(f"Entries that the key's holder had on record at {found.written_at}: {counts}.")
        print_line("Without --checkpoint, this can't tell whether they were rewritten before then.")
    else:
        wanted = "--public-key or --checkpoint" if found.signed else "--checkpoint"
        print_line(f"Entries that agree with the file's own proof: {counts}.")
        print_line(f"Anybody could have written such a file. To rule that out, pass {wanted}.")
    if found.complete:
        print_line(f"No entry is left out, but for {found.pruned:,} that were pruned.")
    else:
        print_line("It is a part of the record, so this can't tell whether entries were left out.")
    if found.withheld:
        print_line(f"Entries whose content the file withholds: {found.withheld:,}.")
    if found.uncovered:
        print_line("Not covered:")
    for what in found.uncovered:
        print_line(f"  {what}")


def _records(source: io.BufferedReader, advance: Advance) -> Iterator[tuple[int, object]]:
    size = os.fstat(source.fileno()).st_size
    records = read_records(source, sys.maxsize, longest_record=MAX_FILE_CHARACTERS)
    for count, record in enumerate(records, start=1):
        if count % PAGE == 0:  # The total is a guess from the share of the file that is read.
            advance(count, count * size // source.tell() if source.seekable() else count)
        yield record
