"""Reading records from JSON or JSON Lines, each with the line that it starts on."""

import json
import re
from collections.abc import Iterator
from typing import IO, Any

from outbox.errors import InvalidInput
from outbox.text.strict_json import decoder
from outbox.text.text_files import read_pieces

MAX_FILE_CHARACTERS = 256 * 1024 * 1024
_CHUNK = 1024 * 1024
_LONGEST_TOKEN = 12  # An error this near the end of the text may come of where it was cut.

_GAP = re.compile(r"[\s\ufeff\x1a]*")  # Joined files bring their byte order marks along.


def read_records(
    source: IO[bytes], limit: int = MAX_FILE_CHARACTERS, *, longest_record: int | None = None
) -> Iterator[tuple[int, Any]]:
    """Yield each record with its line, from an array or from values one after another."""
    scanner = _Scanner(read_pieces(source), limit, longest_record or limit)
    while not scanner.at_end():
        if not scanner.take("["):
            yield scanner.value()
        elif not scanner.take("]"):
            yield scanner.value()
            while scanner.take(","):
                yield scanner.value()
            if not scanner.take("]"):
                raise InvalidInput(f"line {scanner.line}: not valid JSON: expected ',' or ']'")


def _cause(error: json.JSONDecodeError) -> str:
    rest = error.doc[error.pos : error.pos + 3]
    if rest.startswith(("#", "//", "/*")):
        return "it allows no comments"
    if rest == "```":
        return "remove the Markdown fence"
    if rest.startswith(("}", "]")) and error.doc[: error.pos].rstrip().endswith(","):
        return "remove the comma before the closing bracket"
    return error.msg


class _Scanner:
    """Reads JSON a record at a time, since parsed JSON takes 20 times its text's memory."""

    def __init__(self, pieces: Iterator[str], limit: int, longest_record: int) -> None:
        self._pieces, self._limit, self._longest = pieces, limit, longest_record
        self._ahead = min(longest_record, _CHUNK)  # It grows with the longest record so far.
        self._text = ""
        self._position = self._characters_read = self._columns_dropped = 0
        self._has_more = True
        self.line = 1

    def at_end(self) -> bool:
        while True:
            gap = _GAP.match(self._text, self._position)
            self._advance(gap.end() if gap else self._position)
            if not self._has_more or len(self._text) - self._position > self._ahead:
                return self._position == len(self._text)
            self._read_on()

    def _read_on(self) -> None:
        dropped, kept = self._text[: self._position], self._text[self._position :]
        _, newline, start_of_line = dropped.rpartition("\n")
        self._columns_dropped = len(start_of_line) + (0 if newline else self._columns_dropped)
        pieces, enough = [kept], self._characters_read + self._ahead + _CHUNK - len(kept)
        try:
            for piece in self._pieces:
                pieces.append(piece)
                self._characters_read += len(piece)
                if self._characters_read > self._limit:
                    raise ValueError(f"the file is over the limit of {self._limit:,} characters")
                if self._characters_read >= enough:
                    break
            else:
                self._has_more = False
        except ValueError as problem:
            raise InvalidInput(str(problem)) from None
        self._text, self._position = "".join(pieces), 0

    def take(self, mark: str) -> bool:
        found = not self.at_end() and self._text[self._position] == mark
        self._position += found
        return found

    def value(self) -> tuple[int, Any]:
        self.at_end()
        line = self.line
        try:
            value, end = decoder.raw_decode(self._text, self._position)
        except json.JSONDecodeError as error:
            is_cut = error.pos > len(self._text) - _LONGEST_TOKEN or "Unterminated" in error.msg
            if is_cut and self._has_more:
                if self._ahead == self._longest:
                    raise self._too_long() from None
                self._ahead = min(2 * self._ahead, self._longest)
                return self.value()
            at = line + self._text.count("\n", self._position, error.pos)
            column = error.colno + (self._columns_dropped if error.lineno == 1 else 0)
            start = f" (in the record that starts on line {line})" if line != at else ""
            raise InvalidInput(
                f"line {at}, column {column}: not valid JSON: {_cause(error)}{start}"
            ) from None
        except RecursionError:
            raise InvalidInput(f"line {line}: nested too deeply") from None
        except ValueError as problem:
            raise InvalidInput(f"line {line}: {problem}") from None
        if end - self._position > self._longest:
            raise self._too_long()
        self._advance(end)
        return line, value

    def _too_long(self) -> InvalidInput:
        limit = f"the limit of {self._longest:,} characters"
        return InvalidInput(f"line {self.line}: the record is over {limit}")

    def _advance(self, position: int) -> None:
        self.line += self._text.count("\n", self._position, position)
        self._position = position
