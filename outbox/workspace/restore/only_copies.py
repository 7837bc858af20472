"""Deciding whether a restore may remove the only copy of a file that came from an ignored place.

A file that was moved and then rewritten, or written and then moved, looks like any new file. The
only trace is in the place that it left.
"""

import os
import re
from collections.abc import Iterator
from contextlib import suppress

from outbox.system.birth_time import birth_time
from outbox.workspace.capture.survey import Survey
from outbox.workspace.files import disk
from outbox.workspace.files.tree import Tree, Why, is_within
from outbox.workspace.restore.plan import Plan

# Tools change these all the time, and can make them again.
_REGENERATED = re.compile(
    r"(?:^|/)(?:__pycache__|node_modules|build|dist|target|htmlcov|coverage|\.?venv|\.DS_Store"
    r"|\.(?:tox|nox|next|nuxt|gradle|turbo|hypothesis|idea|coverage)|\.[\w-]*cache"
    r"|[^/]*\.(?:egg-info|py[co]|o|class|swp)|[^/]*-(?:wal|shm|journal))(?:/|\Z)"
)
_CACHE_MARKERS = {"CACHEDIR.TAG", "pyvenv.cfg"}
_NO_SOURCE = (Why.GIT, Why.SPECIAL, Why.DATABASE)
_MOST_NAMES_TRIED = 100


def may_remove_only_copy(plan: Plan, target: Tree, now: Survey, since_ns: int) -> bool:
    """Whether the plan removes content, and a file may have left an uncovered place since then."""
    kept = {entry.content for entry in target.entries.values()}
    names = {
        os.path.basename(change.path)
        for change in plan.changes
        if change.now and change.now.size and change.now.content not in kept
    }
    if not names:
        return False

    def matters(path: str) -> bool:
        root = next(root for root in now.scope.roots if is_within(path, root))
        return not _REGENERATED.search(path.removeprefix(root))

    for path, omission in target.left_out.items():
        if omission.why not in _NO_SOURCE and matters(path) and _was_replaced(path, since_ns):
            return True
    for path, omission in now.tree.left_out.items():
        if omission.is_folder and omission.why not in _NO_SOURCE and matters(path):
            folders = _folders_from(path) if omission.why == Why.IGNORED else [path]
            if any(_has_changed(folder, since_ns) for folder in folders):
                return True
    # A folder can be captured while its files are ignored, as by `data/*` and `!data/.gitkeep`.
    tried = sorted(names)[:_MOST_NAMES_TRIED]
    return any(
        target.ignores.cover(folder, True) or target.ignores.among(folder, tried, lambda _: False)
        for folder in now.members
        if folder not in now.scope.roots and matters(folder) and _has_changed(folder, since_ns)
    )


def _was_replaced(path: str, since_ns: int) -> bool:
    """Whether the path is gone, or has been made anew."""
    with suppress(OSError), disk.open_parent(path) as (folder, name):
        return birth_time(name, os.lstat(name, dir_fd=folder), folder) >= since_ns
    return True


def _has_changed(folder: str, since_ns: int) -> bool:
    """Whether the folder has gained or lost a name. Writing to a file in it doesn't count."""
    with suppress(OSError):
        return os.lstat(folder).st_ctime_ns >= since_ns
    return True


def _folders_from(top: str) -> Iterator[str]:
    """Yield the folder and those below it, apart from caches. No link or mount is entered."""
    waiting = [top]
    while waiting:
        folder, names = waiting.pop(), set[str]()
        with suppress(OSError):
            items = [] if os.path.ismount(folder) else list(os.scandir(folder))
            names = {item.name for item in items}
            if names.isdisjoint(_CACHE_MARKERS):
                inner = (item for item in items if item.is_dir(follow_symlinks=False))
                waiting += [item.path for item in inner if not _REGENERATED.search(item.name)]
        if names.isdisjoint(_CACHE_MARKERS):
            yield folder
