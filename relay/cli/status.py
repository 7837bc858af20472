"""The `status` command."""

import shlex
from collections.abc import Collection
from datetime import timedelta

import click

from gate.policy.versions import NEWEST
from outbox.cli.options import configured, json_option
from outbox.cli.terminal import print_json, print_line, print_table
from outbox.config.loader import Config
from outbox.runs.admin.answer import command_for
from outbox.runs.views.timeline import Escalation, count_escalated, escalations
from outbox.store.actions.pauses import Pause, list_pauses
from outbox.store.connections.engines import open_engine, reading
from outbox.store.queries.counts import Pile, piles
from outbox.store.queries.relays import known_relays
from outbox.store.schema.version import SCHEMA_VERSION
from outbox.store.sql.dialect import forbid_writes
from outbox.text.durations import format_duration
from relay.monitoring.backlog import HookBacklog, hook_backlogs, overdue, unserved

_MOST_RUNS = 5


@click.command()
@json_option
@configured
def status(config: Config, as_json: bool) -> None:
    """Show the backlog, pauses, open breakers, hooks, stuck runs and running relays."""
    with reading(open_engine(config.database)) as connection:
        forbid_writes(connection)
        found, pauses = piles(connection), list_pauses(connection)
        waits, policy = overdue(connection), connection.scalar(NEWEST)
        backlogs = hook_backlogs(connection)
        stuck, escalated = escalations(connection, limit=_MOST_RUNS), count_escalated(connection)
        running = [record for record in known_relays(connection) if record.running]
    if as_json:
        relays = [
            {"name": one.name, "destinations": one.destinations, "seen_at": one.seen_at.isoformat()}
            | {"policy_differs": one.policy_differs}
            for one in running
        ]
        print_json(
            {
                "schema_version": SCHEMA_VERSION,
                "policy_version": policy,
                "actions": piles_as_json(found),
                "overdue_seconds": {
                    name: round(one.total_seconds()) for name, one in waits.items()
                },
                "unserved": unserved(found, running),
                "relays": relays,
                "pauses": pauses_as_json(pauses),
                "hooks": hooks_as_json(backlogs),
                "runs": {"escalated": escalated},
            }
        )
        return
    print_piles(found, config)
    if not found:
        print_line("No actions yet.")
    for name, wait in waits.items():
        if wait >= timedelta(seconds=5):
            print_line(f"An action for {name} has been due for {format_duration(wait)}.")
    print_pauses(pauses)
    _print_escalations(stuck, escalated)
    print_hooks(backlogs, lacking=[one.name for one in backlogs if running and not one.running])
    for record in running:
        print_line(f"Relay {record.name} is running, for: {', '.join(record.destinations)}")
        if record.policy_differs:
            print_line("  It waits for its file's policy to be in force: `outbox policy apply`.")
    if not running:
        print_line("No relay is running; start one with `outbox relay`.")
    for name in unserved(found, running) if running else ():
        print_line(f"No running relay serves {name}; start one whose configuration has it.")
    in_force = f"policy version {policy}" if policy else "no policy in force yet"
    print_line(f"Schema version {SCHEMA_VERSION}, {in_force}. For more checks: `outbox doctor`.")


def piles_as_json(found: list[Pile]) -> list[dict[str, object]]:
    return [
        {
            "state": pile.state,
            "destination": pile.destination,
            "count": pile.count,
            "oldest_seconds": round(pile.oldest.total_seconds()),
        }
        for pile in found
    ]


def print_piles(found: list[Pile], config: Config) -> None:
    rows = [
        (
            pile.state,
            pile.destination,
            f"{pile.count:,}",
            format_duration(pile.oldest),
            _advice(pile, config),
        )
        for pile in found
    ]
    if rows:
        print_table(("State", "Destination", "Actions", "Oldest", "Next"), rows)


def pauses_as_json(pauses: list[Pause]) -> list[dict[str, object]]:
    return [
        {what: name or None for what, name in one.scope.as_dict().items()}
        | {"by": one.by, "reason": one.reason, "since": one.since.isoformat()}
        | {"probe_at": one.probe_at and one.probe_at.isoformat()}
        for one in pauses
    ]


def print_pauses(pauses: list[Pause]) -> None:
    for one in pauses:
        lasted = format_duration(one.read_at - one.since)
        if one.probe_at:
            wait = format_duration(one.probe_at - one.read_at)
            print_line(f"Resting for {lasted} after {one.reason}: {one.scope}. Next try in {wait}.")
        else:
            why = f" ({one.reason})" if one.reason else ""
            print_line(f"Paused {lasted} ago by {one.by}{why}: {one.scope}.")
            print_line(f"  To lift it: `{one.scope.resume_command()}`.")


def hooks_as_json(backlogs: list[HookBacklog]) -> list[dict[str, object]]:
    return [
        {
            "name": one.name,
            "running": one.running,
            "waiting": one.waiting,
            "failing": one.failing,
            "oldest_failure": (failure := one.oldest_failure)
            and {
                "action_id": failure.action_id,
                "run": failure.run,
                "state": failure.state,
                "attempts": failure.attempts,
                "error": failure.error,
                "age_seconds": round(failure.since.total_seconds()),
                "next_try_seconds": round(failure.next_try.total_seconds()),
            },
        }
        for one in backlogs
    ]


def print_hooks(backlogs: list[HookBacklog], *, lacking: Collection[str]) -> None:
    for one in backlogs:
        failing = f", {one.failing:,} of them failing" if one.failing else ""
        print_line(f"Hook {one.name}: {one.waiting:,} waiting{failing}.")
        if failure := one.oldest_failure:
            about = f"Action {failure.action_id} ({failure.state}"
            about = f"Run {failure.run} (ready" if failure.run else about
            print_line(
                f"  {about} {format_duration(failure.since)} "
                f"ago), attempt {failure.attempts:,}: {failure.error}. "
                f"Next try in {format_duration(failure.next_try)}."
            )
        if one.name in lacking:
            forget = f"outbox forget-hook {shlex.quote(one.name)}"
            print_line(f"  No running relay has it. Load its plugin, or retire it: `{forget}`.")


def _print_escalations(first: list[Escalation], in_all: int) -> None:
    for one in first:
        look = command_for("show", one.id, one.tenant)
        print_line(f"Run {one.id} needs a person, at step {one.step!r}: `{look}`.")
    if more := in_all - len(first):
        print_line(f"So do {more:,} more: `outbox run list --state escalated`.")


def _advice(pile: Pile, config: Config) -> str:
    if pile.state in ("proposed", "approved") and pile.destination not in config.destinations:
        return f"unknown destination; add it to {config.path.name}"
    return {
        "pending": "outbox approve, or reject",
        "approved": "outbox show says what each waits for",
        "unknown": "check with the receiver, then outbox resolve",
        "failed": "outbox retry, or cancel",
    }.get(pile.state, "")
