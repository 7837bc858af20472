"""The options and arguments that commands share."""

import getpass
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, Concatenate, TypeVar

import click

from outbox.model.states import STATES

if TYPE_CHECKING:
    from outbox.config.loader import Config

Command = TypeVar("Command", bound=Callable[..., Any])


def _login_name() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # A container may run as a user that has no name.
        return "operator"


config_option = click.option(
    "--config",
    "config_path",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The configuration file.  [default: $OUTBOX_CONFIG, or outbox.toml]",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
ids_argument = click.argument("ids", nargs=-1, required=True, metavar="ID[@REVISION]...")
as_option = click.option(
    "--as",
    "by",
    metavar="NAME",
    default=_login_name,
    help="The name to record, as self-declared.  [default: the OS user]",
)


dry_run_option = click.option(
    "--dry-run", is_flag=True, help="Show what would happen, and change nothing."
)
confirm_option = click.option(
    "--confirm", "token", metavar="TOKEN", help="What the dry run printed."
)
state_option = click.option(
    "--state", multiple=True, type=click.Choice(STATES), metavar="STATE", help="Repeatable."
)


def filter_options(command: Command) -> Command:
    """Give a command every filter but `--state`."""
    about = click.option("--about", help="Only those about a thing or person, such as order:42.")
    since = click.option(
        "--since", metavar="TIME", help="Only those proposed since a time, or in the last 30m, say."
    )
    command = about(since(command))
    for name in ("case", "tenant", "agent", "kind", "destination"):
        command = click.option(f"--{name}", metavar="NAME", help=f"Only this {name}.")(command)
    return command


def reason_option(*, required: bool = False) -> Callable[[Command], Command]:
    return click.option("--reason", required=required, help="Why. It is kept with the action.")


def parsed_by(parse: Callable[[str], object]) -> Callable[..., object]:
    """A callback that parses an option. As its `type`, older clicks would drop the message."""

    def callback(_context: click.Context, _option: click.Parameter, text: str | None) -> object:
        try:
            return None if text is None else parse(text)
        except ValueError as error:
            raise click.BadParameter(str(error)) from None

    return callback


def chosen_path(config_path: Path | None) -> Path | None:
    """The path given with `--config`, before the subcommand or after it."""
    return config_path or click.get_current_context().find_root().obj


def configured(command: Callable[Concatenate["Config", ...], None]) -> Callable[..., None]:
    """Give a command `--config`, and pass it the loaded configuration."""

    @config_option
    @wraps(command)
    def with_config(config_path: Path | None, **arguments: Any) -> None:
        # It loads pydantic, which `workspace` does without.
        from outbox.config.loader import Config

        command(Config(chosen_path(config_path)), **arguments)

    return with_config
