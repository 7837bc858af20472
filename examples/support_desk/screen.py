"""How the story is printed."""

from collections.abc import Sequence

import click

from outbox import Action, Outbox

_COLUMNS = {"stripe": "refund", "mail": "email", "crm": "CRM", "warehouse": "webhook"}
_COLOURS = {"delivered": "green", "pending": "yellow", "deleted": "red", "rejected": "red"}
_COLOURS["reversed"] = "red"


def heading(text: str) -> None:
    click.secho(f"\n{text}", bold=True)


def table(rows: Sequence[Sequence[str]]) -> None:
    rows = [[cell if cell.isprintable() else repr(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (
            click.style(cell, fg=_COLOURS.get(cell)) + " " * (width - len(cell))
            for cell, width in zip(row, widths, strict=True)
        )
        click.echo(f"   {'  '.join(cells)}".rstrip())


def show_cases(box: Outbox) -> None:
    """A row for each refund: how it and its follow-ups stand, and who had the last word on it."""
    rows = [["", *_COLUMNS.values(), "why"]]
    for refund in reversed(box.list(destination="stripe")):
        states = {action.destination: _state(action) for action in box.list(case=refund.case)}
        rows.append([str(refund.case), *(states[name] for name in _COLUMNS), _why(refund)])
    table(rows)


def dollars(cents: int) -> str:
    return f"${cents / 100:.2f}"


def _state(action: Action) -> str:
    return "deleted" if action.payload is None else action.state


def _why(action: Action) -> str:
    if not (decision := action.decision):
        return ""
    if decision.by_type == "policy" and decision.rules:
        return f"rule: {', '.join(decision.rules)}"
    return f"{decision.by}: {decision.reason or 'no reason given'}"
