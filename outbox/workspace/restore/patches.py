"""The lines that differ between a path's stored copy and its present content."""

import os

from outbox.text.escape import visible
from outbox.workspace.errors import DamagedStore
from outbox.workspace.files import disk
from outbox.workspace.restore.plan import Difference
from outbox.workspace.store.objects import Objects

_LARGEST_PATCHED = 2**20


def contents(difference: Difference, objects: Objects, limit: int) -> tuple[bytes, bytes] | None:
    """The bytes or link target, then and now. None if either is over `limit`."""
    before, now = difference.before, difference.now
    if any(entry and entry.size > limit for entry in (before, now)):
        return None
    old, new = (os.fsencode(entry.content if entry else "") for entry in (before, now))
    if before and before.kind == "file":
        old = objects.read(before.content)
    if now and now.kind == "file":
        with disk.open_parent(difference.path) as (folder, name):
            new = disk.read_small(name, limit, folder)
    return old, new


def patch_of(difference: Difference, shown: str, objects: Objects) -> str:
    """A unified diff, or one line that says why there is none."""
    import difflib

    name = visible(shown)  # One with a line break could pose as lines of the file.
    try:
        both = contents(difference, objects, _LARGEST_PATCHED)
    except DamagedStore as error:
        return f"{name}: {error}"
    except OSError as error:
        return f"{name}: {error.strerror}"
    if not both or any(b"\0" in content for content in both):
        return f"{name}: binary, or too large to show"
    old, new = (os.fsdecode(content).split("\n") if content else [] for content in both)
    if all(lines[-1] == "" for lines in (old, new) if lines):
        old, new = old[:-1], new[:-1]
    return "\n".join(difflib.unified_diff(old, new, f"a/{name}", f"b/{name}", lineterm=""))
