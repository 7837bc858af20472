"""The `outbox` command. Each package declares its subcommands as entry points."""

import gc
import io
import sys
from pathlib import Path
from typing import Any

import click

from outbox.cli.options import config_option
from outbox.errors import ConfigError, OutboxError
from outbox.text.escape import visible

_SECTIONS = {
    "Set up": "init migrate add-mcp demo doctor policy known reviewer token grants",
    "Run": "serve relay inbox mcp",
    "Propose and look": "enqueue cancel list show status",
    "Decide": (
        "review approve reject request-changes edit delete withdraw mark-duplicate clear-likeness "
        "standing"
    ),
    "On call": "pause resume resolve retry recover forget-hook",
    "Records": "audit receipt seal verify erase prune",
    "Runs and files": "run workspace hook",
}


class _Failure(click.ClickException):
    def __init__(self, message: str, exit_code: int) -> None:
        super().__init__(visible(message))
        self.exit_code = exit_code  # type: ignore[misc]


def _refuse_repeated_options(context: click.Context, words: list[str]) -> None:
    """Click keeps only the last value, so `pause --tenant a --tenant b` would leave one running."""
    command = context.command
    try:
        _, rest, given = command.make_parser(context).parse_args(list(words))
    except click.UsageError:
        return  # The command's own parsing reports it.
    for one in given:
        takes_one = isinstance(one, click.Option) and not (one.multiple or one.is_flag)
        if takes_one and given.count(one) > 1:
            problem = f"{one.opts[0]} takes one value; run the command once for each"
            raise click.UsageError(problem, context)
    if isinstance(command, click.Group) and rest:
        name, *words = rest
        if inner := command.get_command(context, name):
            _refuse_repeated_options(click.Context(inner, context, name), words)


class _Commands(click.Group):
    """Imports only the command that runs, and is the one place where errors become messages."""

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        """Run the command with the garbage collector off, until `main` turns it on again."""
        gc.disable()
        return super().__call__(*arguments, **options)

    def list_commands(self, ctx: click.Context) -> list[str]:
        from outbox.system.entry_points import declared

        return sorted(declared("outbox.commands"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        # Agents call this one around every edit, and reading entry points is slow.
        if cmd_name == "workspace":
            from outbox.cli.workspace.commands import commands

            return commands
        from outbox.system.entry_points import declared

        entry = declared("outbox.commands").get(cmd_name)
        return entry.load() if entry else None

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not ctx.resilient_parsing:
            _refuse_repeated_options(ctx, args)
        return super().parse_args(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, names in _SECTIONS.items():
            commands = {name: self.get_command(ctx, name) for name in names.split()}
            with formatter.section(title):
                formatter.write_dl(
                    # Padded, so that the sections line up.
                    [
                        (f"{name:11}", command.get_short_help_str(200))
                        for name, command in commands.items()
                        if command
                    ]
                )

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except OutboxError as error:
            raise _Failure(str(error), 2 if isinstance(error, ConfigError) else 1) from None
        except (click.ClickException, click.exceptions.Exit, click.Abort, BrokenPipeError):
            raise
        except Exception as error:
            # Imported late, since `workspace` has no database and must start quickly.
            from sqlalchemy.exc import DBAPIError

            from outbox.store.connections.engines import describe_failure

            if not isinstance(error, DBAPIError):
                raise
            raise _Failure(f"database: {describe_failure(error)}", 1) from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@config_option
@click.version_option(package_name="gated-outbox")
@click.pass_context
def main(context: click.Context, config_path: Path | None) -> None:
    """A transactional outbox and approval gate for AI agents.

    Start with `outbox demo`, or with `outbox init` in your project.
    """
    if not gc.isenabled():
        # The command is imported by now. Searching all that for garbage, as it grew and again at
        # the exit, would take much of a short command's time and find next to nothing.
        gc.freeze()
        gc.enable()
    context.obj = config_path
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Stored text can be in any script, whatever the terminal's encoding.
        sys.stdout.reconfigure(errors="backslashreplace")
