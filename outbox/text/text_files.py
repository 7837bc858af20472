"""Text files as people's editors and shells save them."""

import io
from collections.abc import Iterator
from pathlib import Path
from typing import IO

import webencodings

_CHUNK_BYTES = 64 * 1024


def read_pieces(source: IO[bytes]) -> Iterator[str]:
    """Yield UTF-8 or marked UTF-16 as text with plain line endings, or raise ValueError."""
    decoder = io.IncrementalNewlineDecoder(
        webencodings.IncrementalDecoder("utf-8", errors="strict"), translate=True
    )
    line, has_more = 1, True
    while has_more:
        has_more = bool(chunk := source.read(_CHUNK_BYTES))
        try:
            text, nul, _ = decoder.decode(chunk, final=not has_more).partition("\x00")
        except UnicodeDecodeError as error:
            raise _not_text(line + len(error.object[: error.end].splitlines()) - 1) from None
        line += text.count("\n")
        if nul:  # It is valid UTF-8, but comes of UTF-16 without its mark, or of a binary file.
            raise _not_text(line)
        yield text


def read_text(path: Path, max_characters: int) -> str:
    """Read a whole file, or raise a ValueError that says why not."""
    text = ""
    try:
        with path.open("rb") as source:
            for piece in read_pieces(source):
                if len(text := text + piece) > max_characters:
                    raise ValueError(f"longer than the limit of {max_characters:,} characters")
    except OSError as error:
        raise ValueError(error.strerror) from None
    return text


def _not_text(line: int) -> ValueError:
    return ValueError(f"line {line}: not UTF-8 text; save the file as UTF-8")
