"""The options that say which workspace a command means, and its limits."""

import os
from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate

import click

from outbox.cli.options import parsed_by
from outbox.workspace.files.roots import real
from outbox.workspace.limits import PARSERS, Limits, format_size
from outbox.workspace.workspace import Workspace

Command = Callable[Concatenate[Workspace, ...], None]


def _limit(name: str, metavar: str, default: object, meaning: str) -> Callable[[Any], Any]:
    return click.option(
        f"--{name.replace('_', '-')}",
        callback=parsed_by(PARSERS[name]),
        metavar=metavar,
        envvar=f"OUTBOX_WORKSPACE_{name.upper()}",
        help=f"{meaning}  [default: {default}, unless it was raised]",
    )


_OPTIONS = {
    "roots": click.option(
        "--root",
        "roots",
        multiple=True,
        metavar="FOLDER",
        help="Repeatable.  [default: the current folder]",
    ),
    "exclude": click.option(
        "--exclude", multiple=True, metavar="PATH", help="Never read or change it. Repeatable."
    ),
    **{
        name: _limit(name, *rest)
        for name, *rest in (
            ("max_file_size", "SIZE", format_size(Limits.max_file_size), "Leave out larger files."),
            ("max_files", "N", Limits.max_files, "Refuse more files and folders."),
            ("max_store_size", "SIZE", format_size(Limits.max_store_size), "Store no more."),
            ("max_checkpoints", "N", Limits.max_checkpoints, "Keep no more."),
            ("max_age", "AGE", f"{Limits.max_age.days}d", "Keep checkpoints no longer."),
        )
    },
}
# A command takes only the options that bear on it.
READING = ("exclude", "max_file_size", "max_files", "max_store_size")
PRUNING = ("max_store_size", "max_checkpoints", "max_age")


def in_workspace(*wanted: str) -> Callable[[Command], Callable[..., None]]:
    """Give a command `--root` and the wanted options, and pass it the workspace."""

    def decorate(command: Command) -> Callable[..., None]:
        @wraps(command)
        def with_workspace(
            roots: tuple[str, ...], exclude: tuple[str, ...] = (), **arguments: Any
        ) -> None:
            limits = {name: arguments.pop(name, None) for name in PARSERS}
            excluded = [*(os.path.join(real("."), path) for path in exclude), *_own_output()]
            command(Workspace(*roots, exclude=excluded, **limits), **arguments)

        decorated: Callable[..., None] = with_workspace
        for name in reversed(_OPTIONS):
            if name in ("roots", *wanted):
                decorated = _OPTIONS[name](decorated)
        return decorated

    return decorate


def _own_output() -> list[str]:
    """The files that our output goes to, which a restore must not overwrite."""
    paths = (os.path.realpath(f"/dev/fd/{stream}") for stream in (1, 2))
    return [path for path in paths if os.path.isfile(path)]
