"""The `run` commands."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import Any, TypeVar, get_args

import click
import sqlalchemy as sa

from outbox.cli import run_views
from outbox.cli.options import as_option, configured, json_option
from outbox.cli.terminal import print_json, print_json_array, print_line
from outbox.config.loader import Config
from outbox.errors import NotFound
from outbox.model.actor import Actor
from outbox.runs import JournalEntry, RollbackReport, Run, RunBusy, RunSummary
from outbox.runs.admin.answer import answer
from outbox.runs.admin.open_run import operate
from outbox.runs.journal.lease import RunRow, find_run
from outbox.runs.journal.storage import ENTRIES, read_entries
from outbox.runs.model.entries import RunState
from outbox.runs.model.history import History
from outbox.runs.model.options import Opening
from outbox.runs.views import undo_gaps
from outbox.runs.views.queries import RunFilters, RunReader, summary_of
from outbox.runs.views.timeline import escalations
from outbox.store.connections.engines import open_engine, reading
from outbox.store.queries.actions import Selection
from outbox.store.queries.names import require_known
from outbox.store.schema.tables import runs
from outbox.text.validation import validate

T = TypeVar("T")

_TABLE_ROWS = 50
_PAGE = 100
_NUMBER = click.IntRange(1, 2**31 - 3)


def _name(context: click.Context, parameter: click.Parameter, value: str | None) -> str | None:
    """Refuse a blank name, so that a script's empty variable can't mean every tenant."""
    if value is not None and not value.strip():
        raise click.BadParameter("must not be blank")
    return value and Opening.of(value, {}).id


_tenant = partial(click.option, "--tenant", metavar="NAME", callback=_name)
_its_tenant, _only_tenant = _tenant(help="The run's tenant."), _tenant(help="Only this tenant's.")
_id = click.argument("id", callback=_name)
_reason = click.option("--reason", help="Why. It is kept in the journal.")
_take_over = click.option(
    "--take-over", is_flag=True, help="Even if the run is leased to a process."
)


@click.group("run")
def commands() -> None:
    """Look at agents' runs, recover them and roll them back."""


@commands.command("list")
@click.option("--state", multiple=True, type=click.Choice(get_args(RunState)), help="Repeatable.")
@click.option("--ready", is_flag=True, help="Only those that can go on, and aren't leased.")
@click.option("--agent", metavar="NAME", help="Only this agent's.")
@click.option("--about", help="Only those about a thing or person, such as order:42.")
@_only_tenant
@click.option(
    "--limit", type=_NUMBER, help=f"The most to list.  [default: {_TABLE_ROWS}; with --json, all]"
)
@json_option
@configured
def list_runs(config: Config, limit: int | None, as_json: bool, **filters: Any) -> None:
    """List runs, the newest first."""
    with reading(open_engine(config.database)) as connection:
        names = {what: filters[what] for what in ("agent", "tenant")}
        require_known(connection, validate(Selection, names), config)
        found = _each_run(RunReader(connection, filters["tenant"]), RunFilters(**filters))  # type: ignore[typeddict-item]
        if as_json:
            print_json_array(run.to_dict() for run in islice(found, limit))
            return
        run_views.print_runs(list(islice(found, limit or _TABLE_ROWS)))
        if next(found, None):
            print_line(f"These are the newest {limit or _TABLE_ROWS:,}; --limit shows more.")


@commands.command()
@_id
@click.option("--at", type=_NUMBER, metavar="N", help="As it was just after entry N, in full.")
@_its_tenant
@json_option
@configured
def show(config: Config, id: str, at: int | None, tenant: str | None, as_json: bool) -> None:
    """Show one run, with its journal."""
    with reading(open_engine(config.database)) as connection:
        row, reader = _find(connection, id, tenant), RunReader(connection, tenant)
        if at and at > row.length:
            raise NotFound(f"run {id!r} has {row.length:,} entries, so none is number {at:,}")
        if at:
            snapshot, [entry] = reader.run_at(id, at), reader.journal(id, 1, at - 1)
            if as_json:
                print_json(snapshot.to_dict() | {"last_entry": entry.to_dict()})
            else:
                run_views.print_snapshot(snapshot, entry)
            return
        summary = summary_of(connection, row.ref)
        escalation = next(iter(escalations(connection, runs.c.ref == row.ref, limit=1)), None)
        if as_json:
            run_views.print_run_as_json(summary, escalation, _each_entry(reader, id))
        else:
            run_views.print_run(summary, escalation, _each_entry(reader, id))


@commands.command()
@_id
@click.option("--to", metavar="CHECKPOINT", help="Only what came after this checkpoint.")
@click.option(
    "--leave",
    multiple=True,
    metavar="STEP",
    help="One that you have dealt with yourself. Repeatable.",
)
@_reason
@_take_over
@_its_tenant
@as_option
@json_option
@configured
def rollback(
    config: Config,
    to: str | None,
    leave: tuple[str, ...],
    reason: str | None,
    as_json: bool,
    **which: Any,
) -> None:
    """Stop a run's unsent actions, and undo what it did. This ends the run."""

    def roll_back(run: Run, history: History) -> RollbackReport:
        return run.rollback(to, reason=reason, leave=leave)

    _tell(which["id"], _as_a_person(config, roll_back, **which), as_json)


@commands.command()
@_id
@click.option("--retry", is_flag=True, help="Have the failed step, or compensation, tried again.")
@click.option(
    "--fallback",
    is_flag=False,
    flag_value="take another way",
    metavar="[WHAT]",
    help="Have the agent go on without that step, and do this instead.",
)
@click.option("--step", help="Which, if several have failed.")
@_reason
@_take_over
@_its_tenant
@as_option
@json_option
@configured
def recover(
    config: Config,
    retry: bool,
    fallback: str | None,
    step: str | None,
    reason: str | None,
    as_json: bool,
    **which: Any,
) -> None:
    """Say what follows a failed step. The run's agent then goes on with it."""
    if retry == (fallback is not None):
        raise click.UsageError("say either --retry or --fallback")
    why, id = reason or f"{which['by']} said so", which["id"]

    def give(run: Run, history: History) -> RollbackReport | str:
        return answer(run, history, fallback=fallback, step=step, reason=why) or run.state

    outcome = _as_a_person(config, give, **which)
    if isinstance(outcome, RollbackReport):
        _tell(id, outcome, as_json)
    elif as_json:
        print_json({"id": id, "state": outcome})
    elif outcome == "running":
        print_line(f"Run {id} is ready for its agent to go on.")
    else:
        print_line(f"Run {id} is still {outcome}, since another of its steps has failed.")


@commands.command()
@_only_tenant
@click.option("--limit", type=_NUMBER, default=20, show_default=True, help="The most runs to name.")
@click.option("--strict", is_flag=True, help="Exit with 1 if anything is found.")
@json_option
@configured
def audit(config: Config, tenant: str | None, limit: int, strict: bool, as_json: bool) -> None:
    """Find the tools and runs that have no way back."""
    with reading(open_engine(config.database)) as connection:
        findings = undo_gaps.audit(connection, tenant, limit)
    if as_json:
        print_json(findings.to_dict())
    else:
        run_views.print_findings(findings)
    if strict and findings:
        raise SystemExit(1)


def _each_run(reader: RunReader, filters: RunFilters) -> Iterator[RunSummary]:
    page: list[RunSummary] = []
    while page := reader.list_runs(filters, _PAGE, page[-1] if page else None):
        yield from page


def _each_entry(reader: RunReader, id: str) -> Iterator[JournalEntry]:
    page: list[JournalEntry] = []
    while page := reader.journal(id, _PAGE, page[-1].number if page else None):
        yield from page


def _find(connection: sa.Connection, id: str, tenant: str | None) -> RunRow:
    try:
        return find_run(connection, id, tenant)
    except NotFound as missing:
        others = connection.scalars(sa.select(runs.c.tenant).filter_by(id=id).limit(5)).all()
        ways = [f"--tenant {name!r}" if name else "no --tenant" for name in others]
        raise NotFound(f"{missing}; try {' or '.join(ways)}" if ways else str(missing)) from None


def _as_a_person(
    config: Config,
    work: Callable[[Run, History], T],
    *,
    id: str,
    tenant: str | None,
    by: str,
    take_over: bool,
) -> T:
    with reading(open_engine(config.database)) as connection:
        ref = _find(connection, id, tenant).ref
    config.load_plugins()

    def with_history(run: Run, engine: sa.Engine) -> T:
        with engine.connect() as connection:
            history = History(read_entries(connection, ENTRIES.filter_by(run=ref)))
        return work(run, history)

    opening = Opening.of(id, {"tenant": tenant, "take_over": take_over})
    try:
        return operate(config, opening, Actor.named("operator", by), with_history)
    except RunBusy as busy:
        raise RunBusy(str(busy).replace("take_over=True", "--take-over")) from None


def _tell(id: str, report: RollbackReport, as_json: bool) -> None:
    if as_json:
        print_json(report.to_dict())
    else:
        run_views.print_report(id, report)
    if report.state not in ("rolled_back", "rolling_back"):
        raise SystemExit(1)
