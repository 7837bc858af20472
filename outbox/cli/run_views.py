"""Runs as the terminal shows them."""

import json
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime

import click

from outbox.cli.terminal import (
    print_fields,
    print_heading,
    print_json_array,
    print_line,
    print_table,
)
from outbox.runs import JournalEntry, RollbackReport, RunSnapshot, RunSummary
from outbox.runs.admin.answer import command_for
from outbox.runs.views.timeline import Escalation, note_facts
from outbox.runs.views.undo_gaps import Findings, ToolUse
from outbox.store.queries.details import clock
from outbox.text.durations import format_duration

_LONGEST_CELL = 60


def print_run_as_json(
    run: RunSummary, escalation: Escalation | None, entries: Iterable[JournalEntry]
) -> None:
    """Print a run and stream its entries, since each may hold a whole conversation."""
    trouble = escalation and {"step": escalation.step, "reason": escalation.why}
    click.echo(f'{json.dumps(run.to_dict() | {"escalation": trouble})[:-1]}, "journal": ', nl=False)
    print_json_array(entry.to_dict() for entry in entries)
    click.echo("}")


def print_runs(found: Sequence[RunSummary]) -> None:
    if not found:
        print_line("No runs.")
        return
    now = datetime.now(UTC)
    columns: dict[str, list[str]] = {
        "Run": [run.id for run in found],
        "State": [run.state for run in found],
        "Age": [format_duration(now - run.created_at) for run in found],
        "Agent": [run.agent for run in found],
        "Tenant": [run.tenant or "" for run in found],
        "Entries": [f"{run.entries:,}" for run in found],
        "Parked on": [" ".join(run.parked_on) for run in found],
        "Leased to": [run.holder or "" for run in found],
    }
    columns = {name: cells for name, cells in columns.items() if any(cells)}
    print_table(list(columns), zip(*columns.values(), strict=True))


def print_run(
    run: RunSummary, escalation: Escalation | None, entries: Iterable[JournalEntry]
) -> None:
    _print_known(
        ("Run", run.id),
        ("State", run.state + (" (erased)" if run.erased else "")),
        ("Agent", run.agent),
        ("Tenant", run.tenant),
        ("Version", run.version),
        ("Began", f"{clock(run.created_at)} UTC"),
        ("Parked on", ", ".join(run.parked_on)),
        ("Leased to", run.holder),
    )
    print_line("")
    print_table(("No.", "When (UTC)", "Entry", "Step", "Tier", "By", "What"), map(_row, entries))
    if escalation:
        print_heading("It needs a person")
        _print_known(
            ("Step", escalation.step),
            ("Why", escalation.why),
            ("To try again", command_for("recover", run.id, run.tenant, "--retry")),
            ("To roll back", command_for("rollback", run.id, run.tenant)),
        )


def print_snapshot(run: RunSnapshot, entry: JournalEntry) -> None:
    _print_known(("Run", run.id), ("State", run.state), ("Checkpoint", run.checkpoint))
    print_heading(f"Entry {entry.number:,}")
    _print_known(
        ("Entry", entry.type),
        ("When", f"{clock(entry.at)} UTC"),
        ("By", f"{entry.by} ({entry.by_type})"),
        ("Step", entry.step),
        ("Tool", entry.tool),
        ("Action", entry.action_id),
        ("Memory key", entry.memory_key),
        ("Trace", entry.trace_id),
        ("Inputs", _text(entry.inputs)),
        ("Output", _text(entry.output)),
        ("Error", entry.error),
        ("Compensation", _text(entry.undo)),
    )
    sections = {
        "Results": [(step, _text(result)) for step, result in run.results.items()],
        "Actions": list(run.actions.items()),
        "Memory": [(key, _text(value)) for key, value in run.memory.items()],
        "The checkpoint's note": list(note_facts(run.note)) if run.note else [],
        "The checkpoint's context": [] if run.context is None else [("", _text(run.context))],
    }
    for heading, fields in sections.items():
        if fields:
            print_heading(heading)
            print_fields(fields)


def print_report(id: str, report: RollbackReport) -> None:
    groups = {
        "stopped": report.stopped,
        "undone": report.undone,
        "too late": report.too_late,
        "conflict": report.conflicts,
        "failed": filter(None, [report.failed]),
        "waiting": filter(None, [report.waiting]),
    }
    rows = [
        (result, item.step, item.action_id or "", item.detail or "")
        for result, items in groups.items()
        for item in items
    ]
    if rows:
        print_table(("Result", "Step", "Action", "Why"), rows)
    endings = {
        "rolled_back": "is rolled back.",
        "rolling_back": "goes on rolling back once that action is final.",
    }
    if report.failed:
        ending = "needs a person. Mend the cause and roll back again, or --leave that step out."
    else:
        ending = endings.get(report.state, "is past its pivot, so nothing was touched.")
    print_line(f"Run {id} {ending}")


def print_findings(findings: Findings) -> None:
    _print_tools("Database writes without a compensation", findings.without_compensation)
    _print_tools("Tools that declare no tier, and so count as external", findings.undeclared)
    if bare := findings.without_checkpoints:
        print_heading("Runs without a checkpoint")
        rows = [(run.id, run.state, run.agent, run.tenant or "") for run in bare]
        print_table(("Run", "State", "Agent", "Tenant"), rows)
        if (in_all := findings.without_checkpoints_in_all) > len(bare):
            print_line(f"These are the newest of {in_all:,}; --limit shows more.")
    if not findings:
        print_line("No run has used a tool without a tier or compensation, or lacks a checkpoint.")


def _print_tools(heading: str, uses: Sequence[ToolUse]) -> None:
    if uses:
        print_heading(heading)
        rows = [(use.tool, f"{use.calls:,}", f"{use.runs:,}") for use in uses]
        print_table(("Tool", "Calls", "Runs"), rows)


def _print_known(*fields: tuple[str, str | None]) -> None:
    print_fields((label, value) for label, value in fields if value)


def _row(entry: JournalEntry) -> tuple[str, ...]:
    is_a_plan = entry.type == "recovery" and isinstance(entry.output, dict)
    remedy = entry.output.get("remedy") if is_a_plan else None
    what = entry.error or entry.action_id or entry.memory_key or remedy or _text(entry.output)
    what = ": ".join(map(str, filter(None, (entry.tool, what))))
    if not entry.error and (left_out := len(what) - _LONGEST_CELL) > 0:
        what = f"{what[:_LONGEST_CELL]}... (+{left_out:,})"
    tier = str(entry.tier or "")
    return str(entry.number), clock(entry.at), entry.type, entry.step or "", tier, entry.by, what


def _text(value: object) -> str:
    return "" if value is None else json.dumps(value, ensure_ascii=False)
