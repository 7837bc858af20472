"""The command that erases a subject."""

from functools import partial

import click

from gate.admin.erasure import Erasure, refuse_unfinished
from gate.gate import Gate, decider_of
from gate.review import queue
from outbox.cli.options import as_option, configured, json_option
from outbox.cli.prompts import has_terminal
from outbox.cli.terminal import print_json, print_line
from outbox.config.loader import Config
from outbox.errors import OutboxError
from outbox.store.queries.tenant_check import named_tenants
from outbox.text.numbers import counted


@click.command()
@click.option(
    "--about",
    "subject",
    required=True,
    metavar="SUBJECT",
    help="A thing or person, exactly as actions name it, such as customer:9.",
)
@click.option("--tenant", help="Only this tenant's actions. Needed if several have the subject.")
@click.option("--no-tenant", is_flag=True, help="Only the actions that have no tenant.")
@click.option("--all-tenants", is_flag=True, help="The subject is the same in every tenant.")
@click.option("--abandon-runs", is_flag=True, help="Erase unfinished runs too. Their writes stand.")
@click.option("--dry-run", is_flag=True, help="Say what would happen, and change nothing.")
@click.option("--yes", is_flag=True, help="Don't ask for confirmation.")
@click.option(
    "--vacuum/--no-vacuum",
    default=True,
    help="On SQLite, rewrite the file so that no old copy stays in it.  [default: vacuum]",
)
@as_option
@json_option
@configured
def erase(
    config: Config,
    subject: str,
    tenant: str | None,
    no_tenant: bool,
    all_tenants: bool,
    abandon_runs: bool,
    dry_run: bool,
    yes: bool,
    vacuum: bool,
    by: str,
    as_json: bool,
) -> None:
    """Cancel a subject's unsent actions, and remove the content of all its actions for good.

    Their keys and events stay.
    """
    if not (dry_run or yes or has_terminal()):
        raise click.UsageError("this can't be undone: look with --dry-run, then pass --yes")
    with Gate(config) as gate:
        run = partial(
            gate.erase,
            subject,
            by=by,
            tenant=tenant,
            no_tenant=no_tenant,
            all_tenants=all_tenants,
            abandon_runs=abandon_runs,
            vacuum=vacuum,
        )
        expected = None if yes or dry_run else run(dry_run=True)
        if expected and not abandon_runs:
            refuse_unfinished(expected.unfinished_runs)
        if expected and (expected.erased or expected.runs or expected.known_values):
            _describe(expected, subject, done=False)
            click.confirm("Erase them for good?", abort=True)
        report = run(dry_run=dry_run)
        if not (report.erased or report.runs or report.known_values or report.not_scrubbed):
            queue.check_names(decider_of(gate), {"tenant": tenant, "about": subject})
    if as_json:
        print_json(report.to_dict() | {"dry_run": dry_run})
    else:
        _describe(report, subject, done=not dry_run)
    if report.not_scrubbed:
        raise OutboxError(
            f"the database's files may still hold the erased bytes ({report.not_scrubbed}); "
            "run this command again"
        )


def _describe(report: Erasure, subject: str, *, done: bool) -> None:
    if report.runs:
        print_line(f"{'Runs erased' if done else 'Runs to erase'}: {report.runs:,}.")
    if report.known_values:
        print_line(f"Known values {'erased' if done else 'to erase'}: {report.known_values:,}.")
    if report.unfinished_runs:
        advice = "their writes stand" if done else "roll them back first"
        print_line(f"Unfinished, so {advice}: {', '.join(report.unfinished_runs)}")
    if not report.erased:
        print_line(f"No action is about {subject!r}.")
        return
    erased, cancelled = ("Erased", "Cancelled") if done else ("Would erase", "Would cancel")
    lines = [
        f"{erased} {counted(report.erased, 'action')} about {subject!r}{_tenants(report.tenants)}."
    ]
    if report.cancelled:
        lines.append(f"{cancelled} {report.cancelled:,} of them, which had not been sent.")
    if report.followers_stopped:
        followers = counted(report.followers_stopped, "action")
        lines.append(f"{cancelled} {followers} more, due to follow those.")
    if report.delivered:
        lines.append(f"Delivered, so the receiver has a copy: {report.delivered:,}.")
    for heading, found in (("In flight", report.in_flight), ("In doubt", report.in_doubt)):
        if found:
            lines.append(f"{heading}, so the receiver may have a copy:")
            lines += [
                f"  {action.id} {action.key}: {action.state} at {action.destination}"
                for action in found
            ]
    if report.in_flight or report.in_doubt:
        lines.append("Without a payload no lookup can settle these; `outbox resolve` can.")
    for line in lines:
        print_line(line)


def _tenants(tenants: list[str]) -> str:
    if len(tenants) == 1:
        return f" in tenant {tenants[0]!r}" if tenants[0] else ""
    return f" in {named_tenants(tenants)}"
