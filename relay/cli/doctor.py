"""The `doctor` command."""

from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

import click

from outbox.cli.options import chosen_path, config_option, json_option
from outbox.cli.terminal import print_json, print_line
from outbox.config.loader import Config
from outbox.errors import ConfigError


@click.command()
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@json_option
@config_option
def doctor(strict: bool, as_json: bool, config_path: Path | None) -> None:
    """Check the configuration, the database and the backlog, and say what to do.

    It sends and changes nothing. Exits with 1 if there is an error, and with 2 if the
    configuration can't be read.
    """
    from relay.doctor import examine  # The other commands start faster without them.
    from relay.doctor.configuration import unreadable
    from relay.doctor.provider_events import late_failures

    notes: list[str] = []
    try:
        findings = examine(config := Config(chosen_path(config_path)))
        with suppress(ConfigError):  # It is among the findings.
            if config.database.get_backend_name() == "sqlite":
                notes.append("SQLite has no logins, so whatever can write the file can approve.")
            notes += late_failures(config)
    except ConfigError as problem:
        findings = [unreadable(problem)]
    errors = sum(finding.level == "error" for finding in findings)
    if as_json:
        print_json([asdict(finding) for finding in findings])
    else:
        for finding in findings:
            print_line(f"{finding.level.title()}: {finding.message}")
            print_line(f"  {finding.advice}")
        for note in notes:
            print_line(f"Note: {note}")
        summary = f"Errors: {errors:,}. Warnings: {len(findings) - errors:,}."
        print_line(summary if findings else "Nothing is wrong.")
    if any(finding.check == "configuration" for finding in findings):
        raise SystemExit(2)
    if errors or (strict and findings):
        raise SystemExit(1)
