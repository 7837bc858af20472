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
from outbox.store.queries.counts import MOST_FINISHED, StateCount, quick_counts, state_counts
from outbox.store.queries.relays import known_relays
from outbox.store.schema.version import stored_version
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
        # A program would take a partial count for the whole.
        found = state_counts(connection) if as_json else quick_counts(connection)
        pauses = list_pauses(connection)
        waits, policy = overdue(connection), connection.scalar(NEWEST)
        version, backlogs = stored_version(connection), hook_backlogs(connection)
        stuck, escalated = escalations(connection, limit=_MOST_RUNS), count_escalated(connection)
        running = [record for record in known_relays(connection) if record.running]
    if as_json:
        relays = [
            {
                "name": record.name,
                "destinations": record.destinations,
                "seen_at": record.seen_at.isoformat(),
                "policy_differs": record.policy_differs,
            }
            for record in running
        ]
        print_json(
            {
                "schema_version": version,
                "policy_version": policy,
                "actions": [group.to_dict() for group in found],
                "overdue_seconds": {
                    name: round(wait.total_seconds()) for name, wait in waits.items()
                },
                "unserved": unserved(found, running),
                "relays": relays,
                "pauses": pauses_as_json(pauses),
                "hooks": hooks_as_json(backlogs),
                "runs": {"escalated": escalated},
            }
        )
        return
    print_counts(found, config)
    if not found:
        print_line("No actions yet.")
    if not all(group.is_whole for group in found):
        print_line(
            f"A + means at least: only the newest {MOST_FINISHED:,} in that state were counted. "
            "`outbox status --json` counts them all."
        )
    for name, wait in waits.items():
        if wait >= timedelta(seconds=5):
            print_line(f"An action for {name} has been due for {format_duration(wait)}.")
    print_pauses(pauses)
    _print_escalations(stuck, escalated)
    print_hooks(backlogs, lacking=[hook.name for hook in backlogs if running and not hook.running])
    for record in running:
        print_line(f"Relay {record.name} is running, for: {', '.join(record.destinations)}")
        if record.policy_differs:
            print_line("  It waits for its file's policy to be in force: `outbox policy apply`.")
    if not running:
        print_line("No relay is running; start one with `outbox relay`.")
    for name in unserved(found, running) if running else ():
        print_line(f"No running relay serves {name}; start one whose configuration has it.")
    in_force = f"policy version {policy}" if policy else "no policy in force yet"
    print_line(f"Schema version {version}, {in_force}. For more checks: `outbox doctor`.")


def print_counts(found: list[StateCount], config: Config) -> None:
    if found:
        rows = [_count_row(group, config) for group in found]
        print_table(("State", "Destination", "Actions", "Oldest", "Next"), rows)


def _count_row(group: StateCount, config: Config) -> tuple[str, ...]:
    more = "" if group.is_whole else "+"
    count, oldest = f"{group.count:,}{more}", f"{format_duration(group.oldest)}{more}"
    return group.state, group.destination, count, oldest, _advice(group, config)


def pauses_as_json(pauses: list[Pause]) -> list[dict[str, object]]:
    return [
        {what: name or None for what, name in pause.scope.as_dict().items()}
        | {"by": pause.by, "reason": pause.reason, "since": pause.since.isoformat()}
        | {"probe_at": pause.probe_at and pause.probe_at.isoformat()}
        for pause in pauses
    ]


def print_pauses(pauses: list[Pause]) -> None:
    for pause in pauses:
        lasted = format_duration(pause.read_at - pause.since)
        if pause.probe_at:
            wait = format_duration(pause.probe_at - pause.read_at)
            print_line(
                f"Resting for {lasted} after {pause.reason}: {pause.scope}. Next try in {wait}."
            )
        else:
            why = f" ({pause.reason})" if pause.reason else ""
            print_line(f"Paused {lasted} ago by {pause.by}{why}: {pause.scope}.")
            print_line(f"  To lift it: `{pause.scope.resume_command()}`.")


def hooks_as_json(backlogs: list[HookBacklog]) -> list[dict[str, object]]:
    return [
        {
            "name": hook.name,
            "running": hook.running,
            "waiting": hook.waiting,
            "failing": hook.failing,
            "oldest_failure": (failure := hook.oldest_failure)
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
        for hook in backlogs
    ]


def print_hooks(backlogs: list[HookBacklog], *, lacking: Collection[str]) -> None:
    for hook in backlogs:
        failing = f", {hook.failing:,} of them failing" if hook.failing else ""
        print_line(f"Hook {hook.name}: {hook.waiting:,} waiting{failing}.")
        if failure := hook.oldest_failure:
            about = f"Action {failure.action_id} ({failure.state}"
            about = f"Run {failure.run} (ready" if failure.run else about
            print_line(
                f"  {about} {format_duration(failure.since)} "
                f"ago), attempt {failure.attempts:,}: {failure.error}. "
                f"Next try in {format_duration(failure.next_try)}."
            )
        if hook.name in lacking:
            forget = f"outbox forget-hook {shlex.quote(hook.name)}"
            print_line(f"  No running relay has it. Load its plugin, or retire it: `{forget}`.")


def _print_escalations(first: list[Escalation], in_all: int) -> None:
    for escalation in first:
        look = command_for("show", escalation.id, escalation.tenant)
        print_line(f"Run {escalation.id} needs a person, at step {escalation.step!r}: `{look}`.")
    if more := in_all - len(first):
        print_line(f"So do {more:,} more: `outbox run list --state escalated`.")


def _advice(group: StateCount, config: Config) -> str:
    if group.state in ("proposed", "approved") and group.destination not in config.destinations:
        return f"unknown destination; add it to {config.path.name}"
    return {
        "pending": "outbox approve, or reject",
        "approved": "outbox show says what each waits for",
        "unknown": "check with the receiver, then outbox resolve",
        "reversed": "outbox retry, or resolve --close",
        "failed": "outbox retry, or cancel",
    }.get(group.state, "")
