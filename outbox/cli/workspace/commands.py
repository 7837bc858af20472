"""`outbox workspace`. It needs no database or configuration, and imports neither's libraries."""

import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from typing import Any, TypeVar

import click

from outbox.cli.options import dry_run_option, json_option
from outbox.cli.prompts import choose, has_terminal
from outbox.cli.terminal import print_json, print_line, print_table
from outbox.cli.workspace import output
from outbox.cli.workspace.options import PRUNING, READING, in_workspace
from outbox.text.numbers import counted
from outbox.workspace.guard.command import Guard
from outbox.workspace.restore import apply
from outbox.workspace.restore.compare import preview
from outbox.workspace.results import Checkpoint, Diff, Status
from outbox.workspace.workspace import Workspace, place_of

Result = TypeVar("Result", Checkpoint, Diff, Status)

_id_argument = click.argument("checkpoint_id", metavar="ID")
_label_option = click.option("--label", help="What the checkpoint is for.")
_run_option = click.option("--run", metavar="ID", help="The run that it belongs to.")


@click.group("workspace")
def commands() -> None:
    """Checkpoint the current folder's files, and put them back."""


@commands.command()
@json_option
@in_workspace(*READING, *PRUNING)
def status(workspace: Workspace, as_json: bool) -> None:
    """Name the kind of workspace, and what a checkpoint won't cover."""
    _print(workspace.status(), output.print_status, as_json)


@commands.command()
@_label_option
@_run_option
@json_option
@in_workspace(*READING, *PRUNING)
def create(workspace: Workspace, label: str | None, run: str | None, as_json: bool) -> None:
    """Take a checkpoint."""
    _print(workspace.create(label=label, run=run), output.print_created, as_json)


@commands.command("list")
@json_option
@in_workspace()
def list_checkpoints(workspace: Workspace, as_json: bool) -> None:
    """List the checkpoints, newest first."""
    checkpoints = workspace.list()
    if as_json:
        print_json([checkpoint.to_dict() for checkpoint in checkpoints])
    elif not checkpoints:
        print_line("No checkpoints. `outbox workspace create` takes one.")
    else:
        rows = (
            (
                each.id,
                f"{each.created_at.astimezone():%Y-%m-%d %H:%M:%S}",
                f"{each.files:,}",
                each.heads.get(place_of(workspace).roots[0], "")[:8],
                each.run or "",
                "pinned" if each.pinned else "",
                each.label or "",
            )
            for each in checkpoints
        )
        print_table(("ID", "Taken", "Files", "HEAD", "Run", "Pin", "Label"), rows)


@commands.command()
@_id_argument
@click.option("-p", "--patch", is_flag=True, help="Show the changed lines too.")
@json_option
@in_workspace(*READING)
def diff(workspace: Workspace, checkpoint_id: str, patch: bool, as_json: bool) -> None:
    """Show what changed since a checkpoint, apart from what was uncommitted before it."""
    _print(workspace.diff(checkpoint_id, patch=patch), output.print_diff, as_json)


@commands.command()
@_id_argument
@dry_run_option
@click.option("-y", "--yes", is_flag=True, help="Don't ask.")
@json_option
@in_workspace(*READING)
def restore(
    workspace: Workspace, checkpoint_id: str, dry_run: bool, yes: bool, as_json: bool
) -> None:
    """Put the files back as they were, after taking a safety checkpoint.

    Exits 1 if something had to be left different.
    """
    place, shown = place_of(workspace), None
    if not (dry_run or yes) and has_terminal():
        shown = preview(place, checkpoint_id)
        output.print_plan(shown.result)
        output.print_outcome(shown.result, place.roots)
        if shown.plan.changes and choose("Restore?", "yes", "no") == "no":
            raise click.ClickException("nothing was restored")
        done = apply.restore(place, checkpoint_id, expect=shown.plan)
    else:
        done = workspace.restore(checkpoint_id, dry_run=dry_run)
    if as_json:
        print_json(done.to_dict())
    else:
        if not shown or shown.result.skipped != done.skipped:
            output.print_plan(done)
        output.print_outcome(done, place.roots)
    sys.exit(1 if done.skipped else 0)


@commands.command()
@_id_argument
@json_option
@in_workspace()
def drop(workspace: Workspace, checkpoint_id: str, as_json: bool) -> None:
    """Remove a checkpoint for good."""
    _print_done("Dropped", workspace.drop(checkpoint_id), as_json)


@commands.command()
@json_option
@in_workspace(*PRUNING)
def prune(workspace: Workspace, as_json: bool) -> None:
    """Remove the checkpoints that are too old, too many or too large. Pinned ones stay."""
    pruned = workspace.prune()
    if as_json:
        print_json([checkpoint.to_dict() for checkpoint in pruned])
    else:
        print_line(f"Pruned {counted(len(pruned), 'checkpoint')}.")


@commands.command()
@_id_argument
@json_option
@in_workspace()
def pin(workspace: Workspace, checkpoint_id: str, as_json: bool) -> None:
    """Keep a checkpoint, whatever the limits."""
    _print_done("Pinned", workspace.pin(checkpoint_id), as_json)


@commands.command()
@_id_argument
@json_option
@in_workspace()
def unpin(workspace: Workspace, checkpoint_id: str, as_json: bool) -> None:
    """Remove all of a checkpoint's pins, a run's or a guard's included."""
    _print_done("Unpinned", workspace.unpin(checkpoint_id), as_json)


def _print(result: Result, in_words: Callable[[Result], None], as_json: bool) -> None:
    if as_json:
        print_json(result.to_dict())
    else:
        in_words(result)


def _print_done(verb: str, checkpoint: Checkpoint, as_json: bool) -> None:
    _print(checkpoint, lambda done: print_line(f"{verb} checkpoint {done.id}."), as_json)


@commands.command(context_settings={"allow_interspersed_args": False})
@click.argument("command", nargs=-1, required=True, metavar="-- COMMAND...")
@click.option(
    "--check", "checks", multiple=True, metavar="SHELL", help="Must succeed afterwards. Repeatable."
)
@click.option("--protect", multiple=True, metavar="GLOB", help="Must not change. Repeatable.")
@click.option("--max-changed-files", type=click.IntRange(0), metavar="N", help="At most this many.")
@click.option("--max-changed-lines", type=click.IntRange(0), metavar="N", help="Added or removed.")
@click.option("--worktree", is_flag=True, help="Work in a new git worktree, on a new branch.")
@_label_option
@_run_option
@json_option
@in_workspace(*READING, *PRUNING)
def guard(
    workspace: Workspace,
    command: tuple[str, ...],
    label: str | None,
    run: str | None,
    as_json: bool,
    **conditions: Any,
) -> None:
    """Take a checkpoint, run a command, and restore unless all went well.

    Exits 0 if the changes were kept, and 1 if not.
    """
    keeper, place = Guard(**conditions), place_of(workspace)
    for pattern in keeper.unmatched(place):
        print_line(f"Warning: --protect {pattern} matches nothing yet.", err=True)
    # Standard output is the command's, unless JSON needs it.
    result = keeper.run(place, command, label=label, run=run, stdout=2 if as_json else None)
    if as_json:
        print_json(result.to_dict())
    else:
        with redirect_stdout(sys.stderr):
            output.print_guarded(result, place.roots)
    sys.exit(1 if result.failure else 0)
