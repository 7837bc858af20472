"""`manage.py outbox`, which is the `outbox` command with the project loaded."""

import argparse
from contextlib import redirect_stderr, redirect_stdout
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from outbox.cli import main


class Command(BaseCommand):
    help = "Run any command of Gated Outbox."
    requires_system_checks = ()

    def run_from_argv(self, argv: list[str]) -> None:
        # Django has acted on these two already. All else is the command's own.
        djangos = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
        djangos.add_argument("--settings")
        djangos.add_argument("--pythonpath")
        main(djangos.parse_known_args(argv[2:])[1], prog_name="manage.py outbox")

    def print_help(self, prog_name: str, subcommand: str) -> None:
        self.run_from_argv([prog_name, subcommand, "--help"])

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("args", nargs=argparse.REMAINDER)

    def handle(self, *arguments: str, **options: Any) -> None:
        """Run for `call_command`, which must not end the process."""
        out, errors = (
            options.get(name) or getattr(self, name)._out for name in ("stdout", "stderr")
        )
        try:
            with redirect_stdout(out), redirect_stderr(errors):
                main.main(arguments, prog_name="manage.py outbox")
        except SystemExit as ended:
            if isinstance(ended.code, int) and ended.code:
                raise CommandError(f"outbox exited {ended.code}", returncode=ended.code) from None
