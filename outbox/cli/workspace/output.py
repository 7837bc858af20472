"""How the workspace commands show their results to people."""

import os
import shlex
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice

import click

from outbox.cli.terminal import print_fields, print_line
from outbox.text.escape import visible
from outbox.text.numbers import counted
from outbox.workspace.files.tree import EXPECTED, Why
from outbox.workspace.limits import format_size
from outbox.workspace.restore.plan import CHANGED, GONE
from outbox.workspace.results import (
    Change,
    Checkpoint,
    Comparison,
    Diff,
    GuardReport,
    RestoreReport,
    Status,
)

_VERBS = {"added": "delete", "deleted": "recreate", "modified": "revert"}
_FEW = 20


def print_status(status: Status) -> None:
    limits = status.limits
    print_fields(
        [
            *(("Root", root) for root in status.roots),
            ("Kind", ", ".join(status.kinds)),
            ("Covered", f"{counted(status.files, 'file')}, {format_size(status.size)}"),
            ("Checkpoints", f"{status.checkpoints}, in {status.store}"),
            ("Kept", f"the latest {limits['max_checkpoints']}, for {_span(limits['max_age'])}"),
            (
                "Limits",
                f"{format_size(limits['max_file_size'])} a file, {limits['max_files']:,} files, "
                f"{format_size(limits['max_store_size'])} stored",
            ),
            *(("Warning", warning) for warning in status.warnings),
        ]
    )
    print_line("")
    print_line("Not covered: databases, processes, commits, and all else outside these files.")
    for why, count in Counter(status.left_out.values()).items():
        paths = (path for path, reason in status.left_out.items() if reason == why)
        _print_some(f"Left out, {why} ({count:,}):", paths, count)


def print_created(checkpoint: Checkpoint) -> None:
    print_line(
        f"Checkpoint {checkpoint.id}: {counted(checkpoint.files, 'file')}, "
        f"{format_size(checkpoint.size)}; {counted(checkpoint.left_out_count, 'path')} left out.",
    )
    for path, why in checkpoint.left_out.items():
        if why not in EXPECTED:
            print_line(f"  left out: {path} ({why})")


def print_diff(diff: Diff) -> None:
    if diff.earlier_unknown:
        print_line(f"What was uncommitted before the checkpoint is unknown: {diff.earlier_unknown}")
    if diff.earlier:
        print_line("Already uncommitted at the checkpoint (a restore keeps this work):")
        for path, kind in diff.earlier.items():
            print_line(f"  {kind:9}{path}")
        print_line("")
    print_line(f"Changed since checkpoint {diff.checkpoint.id}:")
    for change in diff.changes:
        print_line(f"  {change.kind:9}{_described(change)}")
    if not diff.changes:
        print_line("  nothing that it covers")
    _print_left(diff)
    for change in diff.changes:
        if change.patch:
            click.echo(visible(change.patch, keep="\t\n"))


def print_plan(plan: RestoreReport) -> None:
    for change in plan.changes:
        print_line(f"  {_VERBS[change.kind]:9}{_described(change)}")
    _print_left(plan)


def print_outcome(done: RestoreReport, roots: Sequence[str], *, verb: str = "Restored") -> None:
    counts = (
        f"{counted(len(done.changes), 'change')}, {len(done.skipped):,} skipped, "
        f"{len(done.left_out):,} left out"
    )
    if not done.safety:
        print_line(f"Plan for checkpoint {done.checkpoint.id}: {counts}.")
        return
    is_partial = done.skipped or any(
        why.endswith((GONE, CHANGED)) for why in done.left_out.values()
    )
    verb = "Partly restored" if is_partial else verb
    print_line(f"{verb} checkpoint {done.checkpoint.id}: {counts}.")
    for folder, then in done.checkpoint.heads.items():
        if (now := done.safety.heads.get(folder, then)) != then:
            print_line(f"HEAD of {folder} stays at {now[:8]}; it was at {then[:8]}.")
    print_line(f"To undo this: {_command('restore', done.safety, roots)}")
    if done.safety.pinned:
        print_line(
            f"Checkpoint {done.safety.id} is pinned: an ignored or uncovered place has changed, so "
            "what this restore removed may have been moved from there, and have no other copy. "
            f"If nothing is missing: {_command('unpin', done.safety, roots)}",
        )


def print_guarded(result: GuardReport, roots: Sequence[str]) -> None:
    roots = [result.worktree.root] if result.worktree else roots
    print_created(result.checkpoint)
    if result.restored:
        print_line(f"Restoring, because {result.failure}.")
        print_plan(result.restored)
        left_out = result.restored.left_out.items()
        if left := [
            path for path, why in left_out if why != Why.GIT and not why.endswith((GONE, CHANGED))
        ]:
            _print_some("Not covered, so left as the command left them:", left, len(left))
        # Nobody watched the command, and what it did inside an ignored folder can't be seen.
        verb = "Put back the files in" if left else "Restored"
        print_outcome(result.restored, roots, verb=verb)
        if result.checkpoint.pinned:
            print_line(
                f"Checkpoint {result.checkpoint.id} has what didn't come back, and stays pinned.",
            )
    else:
        undo = _command("restore", result.checkpoint, roots)
        print_line(f"Kept the changes. To undo them: {undo}")
    if worktree := result.worktree:
        print_line(f"All that is in the worktree {worktree.path},")
        print_line(f"on the branch {worktree.branch}. `git worktree remove` removes it.")


def _command(verb: str, checkpoint: Checkpoint, roots: Sequence[str]) -> str:
    is_here = len(roots) == 1 and os.path.exists(roots[0]) and os.path.samefile(roots[0], ".")
    options = [] if is_here else [f"--root={root}" for root in roots]
    return shlex.join(["outbox", "workspace", verb, checkpoint.id, *options])


def _print_left(comparison: Comparison) -> None:
    for path, why in comparison.skipped.items():
        print_line(f"  {'skipped':9}{path}: {why}")
    for ending, word in ((GONE, "Gone"), (CHANGED, "Changed")):
        if paths := [path for path, why in comparison.left_out.items() if why.endswith(ending)]:
            _print_some(f"{word}, and never captured:", paths, len(paths))


def _print_some(heading: str, paths: Iterable[str], count: int) -> None:
    print_line(heading)
    for path in islice(paths, _FEW):
        print_line(f"  {path}")
    if count > _FEW:
        print_line(f"  and {count - _FEW:,} more, which --json lists")


def _described(change: Change) -> str:
    if change.detail:
        return f"{change.path} ({change.detail})"
    return f"{change.path}/" if change.is_folder else change.path


def _span(seconds: float) -> str:
    return f"{seconds / 86_400:.4g}d" if seconds >= 86_400 else f"{seconds / 3_600:.4g}h"
