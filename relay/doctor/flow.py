"""Whether actions are moving, and under which policy."""

import shlex
from collections import defaultdict
from collections.abc import Iterator
from datetime import timedelta

import sqlalchemy as sa

from gate.access.reviewers import list_reviewers
from gate.policy.lint.demands import unmet_demands
from gate.policy.tools import known_tools
from gate.policy.versions import stored_policy
from gate.triage.misfits import errors_by_tools
from outbox.config.loader import Config
from outbox.model.policy import PolicyText
from outbox.store.actions.pauses import list_pauses
from outbox.store.connections.restore_detection import CAUSES, read_lineage
from outbox.store.queries.counts import OUTSTANDING, state_counts
from outbox.store.queries.relays import known_relays
from outbox.text.durations import format_duration
from relay.doctor.finding import Finding
from relay.monitoring.backlog import hook_backlogs, overdue, unserved

LONG_WAIT = timedelta(minutes=5)
_FOR_A_PERSON = {
    "unknown": "Ask the receiver, then `outbox resolve ID --sent` or `--not-sent`.",
    "reversed": "See why with `outbox show ID`, then `outbox retry ID` or `resolve ID --close`.",
    "failed": "Fix the cause and `outbox retry ID`, or `outbox cancel ID`.",
}


def policy_in_force(connection: sa.Connection, in_file: PolicyText | None) -> Iterator[Finding]:
    if not (stored := stored_policy(connection)):
        return  # The first relay stores the file's.
    if in_file is not None and stored.text != in_file:
        yield Finding(
            "warning",
            "policy_differs",
            f"policy version {stored.version} is in force, and differs from this file's",
            "Compare with `outbox policy show`. Update the file, or run `outbox policy apply`.",
        )
    for mistake in unmet_demands(stored.text, list_reviewers(connection)):
        yield Finding("warning", "reviewers", str(mistake), "Until then its actions wait.")


def policy_against_tools(
    connection: sa.Connection, config: Config, text: PolicyText
) -> Iterator[Finding]:
    """Check the file's policy, and the one in force, which may be older than the tools."""
    if not (tools := known_tools(config, connection)):
        return
    stored = stored_policy(connection)
    texts = [text, stored.text] if stored else [text]
    errors = (one for each in texts for one in errors_by_tools(each, config.kinds_carried, tools))
    advice = f"Edit the rules in {config.path.name}, then run `outbox policy apply`."
    for mistake in dict.fromkeys(errors):
        yield Finding("error", "policy", str(mistake), advice)


def _lineage(connection: sa.Connection) -> Iterator[Finding]:
    lineage = read_lineage(connection)
    if lineage.recovery:
        message = f"nothing is sent until a recovery ends: {CAUSES[lineage.recovery]}"
        yield Finding("error", "recovery", message, "Finish it with `outbox recover`.")
    elif lineage.change:
        advice = "Run `outbox recover`; with --nothing-lost if that is certain, --clone on a copy."
        yield Finding("error", "recovery", CAUSES[lineage.change], advice)
    if lineage.blind_spot:
        advice = "Run `outbox recover` after a restore, or with --clone on a copy, before a relay."
        yield Finding("warning", "unwatched", lineage.blind_spot, advice)


def _backlog(connection: sa.Connection) -> Iterator[Finding]:
    found = state_counts(connection, OUTSTANDING)
    running = [relay for relay in known_relays(connection) if relay.running]
    if not running:
        yield Finding("warning", "relays", "no relay is running", "Start one: `outbox relay`.")
    stranded = unserved(found, running)
    for name, count in stranded.items():
        message = f"no running relay serves {name!r}, which has {count:,} waiting"
        advice = f"Start a relay whose configuration has it, or cancel them: {_listing(name)}."
        yield Finding("error", "unserved", message, advice)
    for name, wait in overdue(connection).items():
        if wait > LONG_WAIT and name not in stranded:
            message = f"an action for {name!r} has been due for {format_duration(wait)}"
            advice = "Lift any pause or breaker; otherwise raise `concurrency` or `rate`."
            yield Finding("warning", "overdue", message, advice)
    for group in found:
        if remedy := _FOR_A_PERSON.get(group.state):
            message = (
                f"{group.destination!r} has {group.count:,} {group.state}, "
                f"the oldest proposed {format_duration(group.oldest)} ago"
            )
            advice = f"See {_listing(group.destination, '--state', group.state)}. {remedy}"
            yield Finding("warning", group.state, message, advice)


def _disagreements(connection: sa.Connection) -> Iterator[Finding]:
    camps: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for relay in known_relays(connection):
        if relay.is_at_work:
            for name, receiver in relay.receivers.items():
                camps[name][receiver].append(relay.name)
        elif relay.running:
            message = (
                f"relay {relay.name} judges and sends nothing, "
                "since its file's policy isn't the one in force"
            )
            advice = "Run `outbox policy apply` with the right file, or update that relay's file."
            yield Finding("error", "policy_differs", message, advice)
    for name, by_receiver in camps.items():
        if len(by_receiver) > 1:
            sides = "; ".join(
                f"{', '.join(relays)} ({receiver[-6:]})" for receiver, relays in by_receiver.items()
            )
            message = f"running relays disagree about the receiver of {name!r}: {sides}"
            advice = (
                "Unless a deploy is under way, give them the same settings. Until then an action "
                "goes to the receiver of whichever relay judged it."
            )
            yield Finding("warning", "receivers", message, advice)


def _listing(destination: str, *more: str) -> str:
    return f"`{shlex.join(['outbox', 'list', '--destination', destination, *more])}`"


def _pauses(connection: sa.Connection) -> Iterator[Finding]:
    for pause in list_pauses(connection):
        lasted, resume = format_duration(pause.read_at - pause.since), pause.scope.resume_command()
        if pause.probe_at:
            message = (
                f"the breaker of {pause.scope} has been open for {lasted}, after {pause.reason}"
            )
            advice = f"Check the receiver and its credentials. A probe closes it, or `{resume}`."
            yield Finding("warning", "breaker", message, advice)
        else:
            why = f" ({pause.reason})" if pause.reason else ""
            message = f"{pause.scope} has been paused for {lasted}, by {pause.by}{why}"
            yield Finding("warning", "pause", message, f"When it is safe: `{resume}`.")


def _hooks(connection: sa.Connection) -> Iterator[Finding]:
    for hook in hook_backlogs(connection):
        if failure := hook.oldest_failure:
            first = f"run {failure.run!r}" if failure.run else f"action {failure.action_id}"
            message = (
                f"hook {hook.name} is failing for {hook.failing:,} of its jobs, "
                f"first for {first}: {failure.error}"
            )
            advice = "Fix the hook and restart the relays. Its jobs are kept, and tried again."
            yield Finding("warning", "hook", message, advice)
        if hook.waiting and not hook.running:
            message = f"no running relay has hook {hook.name}, which has {hook.waiting:,} waiting"
            advice = (
                f"Load its plugin, or retire it: `outbox forget-hook {shlex.quote(hook.name)}`."
            )
            yield Finding("warning", "hook", message, advice)


CHECKS = (_lineage, _backlog, _disagreements, _pauses, _hooks)
