"""`outbox policy report`: what people made of the actions that each rule held."""

from datetime import timedelta

import click

from gate.policy import findings
from gate.policy.report import Counts, Part, Report, make_report
from outbox.cli.options import configured, json_option
from outbox.cli.terminal import print_heading, print_json, print_line, print_table
from outbox.config.loader import Config
from outbox.store.connections.engines import open_engine
from outbox.store.connections.snapshots import snapshot
from outbox.store.queries.actions import Selection
from outbox.store.queries.names import require_known
from outbox.text.durations import format_duration
from outbox.text.validation import validate

_HEADERS = ("Kind or tool", "Held", "Approved", "Edited", "Sent back", "Rejected", "Stopped")


@click.command()
@click.option(
    "--since", metavar="TIME", help="Only actions proposed since a time, or in the last 30d, say."
)
@click.option("--tenant", metavar="NAME", help="Only this tenant.")
@json_option
@configured
def report(config: Config, since: str | None, tenant: str | None, as_json: bool) -> None:
    """Show what people made of the actions that each rule held. This changes nothing."""
    asked = validate(Selection, {"since": since, "tenant": tenant})
    with snapshot(open_engine(config.database)) as connection:
        require_known(connection, asked, config)
        found = make_report(connection, Selection(tenant=tenant).conditions(), asked.since)
    if as_json:
        print_json(found.to_dict())
    else:
        _print(found)


def _print(found: Report) -> None:
    for line in (*findings.alarms(found), findings.headline(found)):
        print_line(line)
    if found.since:
        print_line(f"This covers the time since {found.since:%Y-%m-%d %H:%M} UTC.")
    if (start := found.by_rule_since) and start != found.since:
        print_line(f"What rules decided alone is counted since {start:%Y-%m-%d %H:%M} UTC.")
    for reason in found.reasons:
        print_heading(findings.title(reason))
        if held := [part for part in reason.parts if part.counts.held]:
            print_table((*_HEADERS, "Undecided", "Median wait", "Longest"), map(_row, held))
        for part in reason.parts:
            words = [findings.finding(reason, part)] if part.counts.held else []
            print_line(f"{part.tool or part.kind}: {' '.join(words + _alone(part.counts))}")
    if found.counts.held:
        print_line("")
        print_line(findings.METHOD)


def _row(part: Part) -> list[str]:
    c = part.counts
    numbers = (c.held, c.approved, c.edited, c.sent_back, c.rejected, c.stopped, c.undecided)
    waits = (c.median_wait_seconds or 0, c.longest_wait_seconds or 0)
    spans = (format_duration(timedelta(seconds=wait)) for wait in waits)
    return [part.tool or part.kind, *map("{:,}".format, numbers), *spans]


def _alone(counts: Counts) -> list[str]:
    verdicts = {"approved": counts.approved_by_rule, "rejected": counts.rejected_by_rule}
    words = [f"The rule {verb} {n:,} by itself." for verb, n in verdicts.items() if n]
    if counts.approved_by_standing:
        words.append(f"Standing approvals let {counts.approved_by_standing:,} by.")
    return words
