"""Text files as people's editors and shells save them."""

import codecs
import io
from pathlib import Path
from typing import IO


def as_text(source: IO[bytes]) -> IO[str]:
    """UTF-8 with or without its mark, or marked UTF-16 as PowerShell writes; any line ending."""
    buffered = io.BufferedReader(source)  # type: ignore[type-var]
    utf16 = buffered.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    # Bad bytes are kept as lone surrogates, so that `check_decoded` can name their line.
    return io.TextIOWrapper(buffered, "utf-16" if utf16 else "utf-8-sig", "surrogateescape")


def check_decoded(text: str, first_line: int = 1) -> None:
    try:
        text.encode()
        position = text.find("\x00")
    except UnicodeEncodeError as error:
        position = error.start
    if position >= 0:
        line = first_line + text.count("\n", 0, position)
        raise ValueError(f"line {line}: not UTF-8 text; save the file as UTF-8")


def read_text(path: Path, max_characters: int) -> str:
    """The whole file, or a ValueError that says why not."""
    try:
        with path.open("rb") as source, as_text(source) as decoded:
            text = decoded.read(max_characters + 1)
    except OSError as error:
        raise ValueError(error.strerror) from None
    if len(text) > max_characters:
        raise ValueError(f"longer than the limit of {max_characters:,} characters")
    check_decoded(text)
    return text
