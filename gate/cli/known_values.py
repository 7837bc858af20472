"""Reading the values of a known list, as people type them and as spreadsheets save them."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from typing import IO

from gate.policy.known import LONGEST_VALUE
from outbox.errors import InvalidInput
from outbox.text.escape import visible
from outbox.text.text_files import read_pieces

_SEPARATORS = ",;\t|"
_KEPT_AS_TEXT = re.compile(r'="(.*)"')
_SPOILT = re.compile(r"\d([.,]\d+)?E\+\d+|#(N/A|REF!|VALUE!|NAME\?|DIV/0!|NUM!|#+)")


def typed_values(words: Sequence[str]) -> list[str]:
    """Read a command's arguments, in which a comma may be meant to separate values."""
    for word in words:
        if "," in word or ";" in word:
            raise InvalidInput(
                f"{word!r} may be one value or part of a list; separate values with spaces alone, "
                "or use --file for one that has a comma or a semicolon"
            )
    try:
        return [_value(f"value {number}", word) for number, word in enumerate(words, start=1)]
    except ValueError as error:
        raise InvalidInput(str(error)) from None


def read_values(source: IO[bytes], name: str, column: str | None) -> list[str]:
    """Read a value from each line, or from each row of the column with this heading."""
    try:
        text = "".join(read_pieces(source))
        if column is None and name.lower().endswith((".csv", ".tsv")):
            raise ValueError("name the column's heading with --column")
        cells = enumerate(text.split("\n"), start=1) if column is None else _cells(text, column)
        if values := [value for line, cell in cells if (value := _value(f"line {line}", cell))]:
            return values
        raise ValueError("it has no values")
    except ValueError as error:
        raise InvalidInput(f"{name}: {error}") from None


def _cells(text: str, column: str) -> Iterator[tuple[int, str]]:
    line, separator, headings = _heading_row(text, column)
    if headings.count(wanted := column.strip().casefold()) > 1:
        raise ValueError(f"line {line}: several columns are headed {column!r}")
    place = headings.index(wanted)
    rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    try:
        for row in rows:
            if rows.line_num <= line or not "".join(row).strip():
                continue
            # Either way, the cell in that place may belong to another column.
            if len(row) < len(headings) or "".join(row[len(headings) :]).strip():
                raise csv.Error(f"it has {len(row)} cells under {len(headings)} headings")
            if row[place].strip().casefold() != wanted:
                yield rows.line_num, row[place]
    except csv.Error as error:
        raise ValueError(f"line {rows.line_num}: {error}") from None


def _heading_row(text: str, column: str) -> tuple[int, str, list[str]]:
    """Find the heading, which may be under a title. Its row settles the separator."""
    for line, written in enumerate(text.split("\n", 20)[:20], start=1):
        for separator in _SEPARATORS:
            cells = next(
                csv.reader([written[:100_000]], delimiter=separator, skipinitialspace=True), []
            )
            headings = [cell.strip().casefold() for cell in cells]
            if column.strip().casefold() in headings:
                while not headings[-1]:
                    headings.pop()
                return line, separator, headings
    raise ValueError(f"no column is headed {column!r}")


def _value(place: str, cell: str) -> str:
    value = cell.strip()
    if quoted := _KEPT_AS_TEXT.fullmatch(value):
        value = quoted[1]
    if _SPOILT.fullmatch(value):
        raise ValueError(f"{place}: a spreadsheet has spoilt {value!r}; format it as text")
    if len(value) > LONGEST_VALUE:
        raise ValueError(f"{place}: longer than {LONGEST_VALUE:,} characters")
    if visible(value) != value:
        hint = "for a table, give --column" if "\t" in value else "retype it"
        raise ValueError(f"{place}: '{visible(value)}' has a hidden character; {hint}")
    return value
