"""The commands for the policy."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from gate.access.reviewers import list_reviewers
from gate.cli.candidate import candidate_argument, read_candidate, read_if_possible, read_tools
from gate.cli.policy_report import report
from gate.cli.policy_try import try_policy
from gate.gate import Gate
from gate.policy.as_toml import as_toml
from gate.policy.lint.checks import Mistake, refuse_errors
from gate.policy.lint.demands import unmet_demands, untold_escalations
from gate.policy.versions import StoredPolicy, inspect_policy, stored_policies, stored_policy
from outbox.cli.options import as_option, config_option, configured, json_option
from outbox.cli.terminal import print_json, print_line, print_table
from outbox.config.loader import Config
from outbox.errors import ConfigError, NotFound
from outbox.model.policy import PolicyText
from outbox.store.connections.engines import open_engine, reading
from outbox.text.numbers import counted

_NONE_YET = "no policy is in force yet; run `outbox policy apply`, or start `outbox relay`"
_MOVES = {"pending": "sent back to review", "unknown": "stopped after an attempt, so unknown"}


@click.group(commands=[try_policy, report])
def policy() -> None:
    """Check, try, apply and read the policy."""


@policy.command()
@candidate_argument
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@json_option
@config_option
def check(file: Path | None, strict: bool, as_json: bool, config_path: Path | None) -> None:
    """Find mistakes before they are live. Exits with 2 if there is an error.

    FILE is a whole configuration, or only rules and totals. By default it is the configuration.
    """
    try:
        mistakes = _mistakes(*read_candidate(file, config_path))
    except ConfigError as problem:
        mistakes = [Mistake("error", "configuration", str(problem))]
    errors = sum(mistake.level == "error" for mistake in mistakes)
    if as_json:
        print_json([asdict(mistake) for mistake in mistakes])
    else:
        for mistake in mistakes:
            print_line(f"{mistake.level.title()}: {mistake}")
        summary = f"{counted(errors, 'error')}, {counted(len(mistakes) - errors, 'warning')}."
        print_line(summary if mistakes else "No mistakes found.")
    if errors or (strict and mistakes):
        raise SystemExit(2)


@policy.command()
@as_option
@json_option
@configured
def apply(config: Config, by: str, as_json: bool) -> None:
    """Put the configuration's policy in force, for every daemon and without a restart."""
    mistakes = _mistakes(config, config.policy)
    refuse_errors(mistakes)
    with Gate(config) as gate:
        applied = gate.apply_policy(by=by)
    for warning in mistakes:
        print_line(f"Warning: {warning}", err=True)
    if as_json:
        print_json(applied.to_dict())
        return
    print_line(f"Version {applied.version} is {'now' if applied.is_new else 'already'} in force.")
    for state, count in applied.moved.items():
        print_line(f"{counted(count, 'unsent action')} {_MOVES.get(state, state)}.")


@policy.command()
@click.option("--version", type=click.IntRange(1, 2**31 - 1), metavar="N", help="An earlier one.")
@json_option
@configured
def show(config: Config, version: int | None, as_json: bool) -> None:
    """Print the policy in force, as TOML."""
    with reading(open_engine(config.database)) as connection:
        newest = stored_policy(connection)
        stored = stored_policy(connection, version) if version else newest
    if newest is None:
        raise NotFound(_NONE_YET)
    if stored is None:
        raise NotFound(f"there is no version {version}; the newest is {newest.version}")
    if as_json:
        print_json(_summary(stored, newest) | {"policy": stored.text.model_dump(mode="json")})
        return
    standing = "in force" if stored.version == newest.version else "no longer in force"
    applied = f"applied {stored.applied_at:%Y-%m-%d %H:%M:%S} UTC by {stored.applied_by}"
    for line in (f"# Version {stored.version}, {standing}, {applied}", *as_toml(stored.text)):
        print_line(line)


@policy.command()
@json_option
@configured
def versions(config: Config, as_json: bool) -> None:
    """List every policy there has been, the newest first."""
    with reading(open_engine(config.database)) as connection:
        found = stored_policies(connection)
    if as_json:
        print_json([_summary(stored, found[0]) for stored in found])
    elif found:
        print_table(("Version", "Applied (UTC)", "By", "Rules", "Totals"), map(_row, found))
    else:
        print_line(f"None: {_NONE_YET}.")


def _mistakes(config: Config, candidate: PolicyText) -> list[Mistake]:
    text, mistakes = inspect_policy(config, candidate, read_tools(config))
    mistakes += untold_escalations(text, config.notices)
    if any(rule.roles or rule.approvals > 1 for rule in text.rules):
        reviewers = read_if_possible(config, list_reviewers, "roles and approvals are unchecked")
        if reviewers is not None:
            mistakes += unmet_demands(text, reviewers)
    return mistakes


def _summary(stored: StoredPolicy, newest: StoredPolicy) -> dict[str, Any]:
    return {
        "version": stored.version,
        "in_force": stored.version == newest.version,
        "applied_at": stored.applied_at.isoformat(),
        "applied_by": stored.applied_by,
    }


def _row(stored: StoredPolicy) -> tuple[str, ...]:
    sizes = str(len(stored.text.rules)), str(len(stored.text.totals))
    return str(stored.version), f"{stored.applied_at:%Y-%m-%d %H:%M:%S}", stored.applied_by, *sizes
