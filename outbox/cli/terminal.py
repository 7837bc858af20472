"""All output goes through here, so that no stored text can drive the terminal.

rich is imported where it is used: it would add a tenth to the time of a short command.
"""

import json
import re
import shutil
import sys
from collections.abc import Iterable, Sequence

import click

from outbox.text.escape import visible

_LONG_GAP = re.compile(r"[ \n]{200,}|\n(?: *\n){5,}")
_STATE_STYLES = {
    "pending": "yellow",
    "delivered": "green",
    "unknown": "bold red",
    "reversed": "bold red",
    "failed": "red",
    "rejected": "dim",
    "cancelled": "dim",
    "expired": "dim",
}


def print_json(data: object) -> None:
    click.echo(json.dumps(data, indent=2))


def print_json_array(members: Iterable[object]) -> None:
    """Print one member a line, as they come, so that memory doesn't grow with the list."""
    separator = "["
    for member in members:
        click.echo(f"{separator}\n{json.dumps(member)}", nl=False)
        separator = ","
    click.echo("[]" if separator == "[" else "\n]")


def print_line(text: str, *, err: bool = False) -> None:
    click.echo(visible(text), err=err)


def print_heading(text: str) -> None:
    """Print a heading after a blank line, which no value of `print_fields` can imitate."""
    click.echo(f"\n{click.style(visible(text), bold=True, underline=True)}")


def print_table(headers: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Print a table. On a terminal long cells wrap, and nothing is cut."""
    shown = [[visible(cell) for cell in row] for row in rows]
    lines = _fitted(headers, shown) if sys.stdout.isatty() else _aligned([headers, *shown])
    click.echo("\n".join(line.rstrip() for line in lines))


def _aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """Pad the cells into columns, for a pipe or a file."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(_padded, row, widths)) for row in rows]


def _padded(text: str, width: int) -> str:
    return text + " " * (width - _width(text))


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def _fitted(headers: Sequence[str], rows: Sequence[Sequence[str]]) -> list[str]:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None, pad_edge=False, header_style="bold")
    for header in headers:
        table.add_column(header, overflow="fold", no_wrap=header in ("ID", "State", "Age"))
    styled = headers.index("State") if "State" in headers else None
    for row in rows:
        cells = [Text(cell) for cell in row]
        if styled is not None:
            cells[styled].stylize(_STATE_STYLES.get(row[styled], ""))
        table.add_row(*cells)
    # Any narrower, and rich would drop whole columns.
    console = Console(width=max(_columns(), 60))
    with console.capture() as capture:
        console.print(table)
    return capture.get().splitlines()


def print_fields(fields: Iterable[tuple[str, str]]) -> None:
    """Print labelled values. A value's own lines are marked, so it can't pose as a field."""
    from rich.cells import cell_len, chop_cells

    pairs = [(visible(label), value) for label, value in fields]
    width = min(max((len(label) for label, _ in pairs), default=0), 24)
    room = max(_columns() - width - 2, 10)
    for label, value in pairs:
        lines = _lines(value, room)
        # A label too long for its column gets lines of its own.
        *above, last = chop_cells(label, room + width) or [""]
        if cell_len(last) > width and cell_len(last) + cell_len(lines[0]) > room + width:
            above, last = [*above, last], ""
        for part in above:
            click.echo(click.style(part, bold=True))
        padding = " " * (width - cell_len(last))
        click.echo(f"{click.style(last, bold=True)}{padding}  {lines[0]}")
        for line in lines[1:]:
            click.echo(f"{'':{width}}| {line}")


def _lines(value: str, room: int) -> list[str]:
    """Wrap a value, since the terminal would start the rest in the labels' column."""
    from rich.cells import chop_cells

    # Padding would scroll the fields before it out of sight.
    value = _LONG_GAP.sub(lambda gap: f"[{len(gap[0]):,} spaces or line breaks]", value)
    return [part for line in value.split("\n") for part in chop_cells(visible(line), room) or [""]]


def _columns() -> int:
    # A pipe has no width, and whoever reads it wants one line for each row.
    return shutil.get_terminal_size().columns if sys.stdout.isatty() else 100_000
