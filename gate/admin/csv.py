"""CSV in which text stays text when a spreadsheet opens it."""

import csv
import json
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import TextIO

from outbox.text.escape import visible

# Excel holds 32,767 UTF-16 units in a cell, and lets the rest spill into rows of their own.
_LONGEST_CELL = 32_000

_STARTS_A_FORMULA = re.compile(r"[\s'=+\-@#\uff1d\uff0b\uff0d\uff20]")
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
# Digits with nothing but punctuation, or the few letters of a date, a time or an exponent.
_READS_AS_A_VALUE = re.compile(
    rf"(?:true|false)\s*+|(?=\D*+\d)(?:[\W\d]|{_MONTH}|[ap]m?|[etz])++", re.IGNORECASE
)
_NOT_ASCII = re.compile(r"[^\x20-\x7e]")


def write_csv(output: TextIO, fields: Sequence[str], rows: Iterable[Mapping[str, object]]) -> int:
    """Write the rows, and return how many cells were cut for being too long."""
    output.write("\N{BYTE ORDER MARK}")  # Or Excel takes UTF-8 for the local code page.
    writer = csv.writer(output, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(fields)
    cut = 0
    for row in rows:
        cells = [cell(row[name]) for name in fields]
        for place, text in enumerate(cells):
            if isinstance(text, str) and len(text) > _LONGEST_CELL // 2:
                cells[place] = _fitted(text)
                cut += cells[place] != text
        writer.writerow(cells)
    return cut


def cell(value: object) -> str | int:
    """Format a cell. An apostrophe keeps text from being read as a formula, number or date."""
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int):
        return value
    if not isinstance(value, str):
        return _NOT_ASCII.sub(_escape_if_hidden, json.dumps(value, ensure_ascii=False))
    text = "\r\n".join(visible(line, keep="\n\t") for line in value.split("\r\n"))
    is_at_risk = _STARTS_A_FORMULA.match(text) or _READS_AS_A_VALUE.fullmatch(text)
    return f"'{text}" if is_at_risk else text


def _escape_if_hidden(match: re.Match[str]) -> str:
    return match[0] if visible(match[0]) == match[0] else json.dumps(match[0])[1:-1]


def _fitted(text: str) -> str:
    kept = text[:_LONGEST_CELL].encode("utf-16-le")[: 2 * _LONGEST_CELL]
    start = kept.decode("utf-16-le", errors="ignore")
    return text if start == text else f"{start}... (cut: {len(text) - len(start):,} more)"
