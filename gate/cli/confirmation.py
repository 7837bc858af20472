"""`--dry-run` and `--confirm`, as every command that changes actions by filter takes them."""

from collections.abc import Mapping, Sequence

import click

from gate.review.confirmation import TOKEN, confirmed_count, token_of
from outbox.cli import options
from outbox.cli.terminal import print_line
from outbox.text.numbers import counted


def bulk_options(command: options.Command) -> options.Command:
    """Take actions by id or by filter, with `--dry-run`, `--confirm`, `--as` and `--json`."""
    ids = click.argument("ids", nargs=-1, metavar="[ID[@REVISION]]...")
    command = options.confirm_option(options.as_option(options.json_option(command)))
    return ids(options.filter_options(options.dry_run_option(command)))


def has_filter(filters: Mapping[str, object]) -> bool:
    return any(value not in (None, ()) for value in filters.values())


def check_usage(dry_run: bool, token: str | None, *, can_ask: bool = False) -> None:
    if token is None:
        if not (dry_run or can_ask):
            raise click.UsageError(
                "a change by filter needs confirming: run it with --dry-run, "
                "then with the --confirm that the dry run prints"
            )
    elif dry_run:
        raise click.UsageError("give either --dry-run or --confirm")
    elif not TOKEN.fullmatch(token):
        raise click.UsageError("--confirm takes what --dry-run prints, such as 3-5f0c1a9be274")


def print_token(deed: str, marks: Sequence[str]) -> None:
    """End a dry run. `deed` is such as "retry {}"."""
    these = counted(len(marks), "action")
    print_line("")
    print_line(f"To {deed.format(these)}, replace --dry-run with --confirm {token_of(marks)}")


def confirm(marks: Sequence[str], token: str, beyond_limit: int = 0) -> int:
    """Return how many of the first actions the token confirms, and report the others."""
    count = confirmed_count(marks, token)
    if others := len(marks) - count + beyond_limit:
        print_line(f"Left alone: {others:,} more that the dry run didn't show.", err=True)
    return count
