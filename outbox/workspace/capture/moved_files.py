"""Telling a file that was made since a checkpoint from an older one that was moved in.

A checkpoint never looks into an ignored folder, or outside its roots. What comes from there is
known by being older than the checkpoint, and none of the files that it saw.
"""

import json
import os
import time
import zlib
from collections import Counter
from functools import cached_property
from itertools import accumulate, pairwise

from outbox.system.birth_time import birth_time
from outbox.workspace.capture.survey import Survey
from outbox.workspace.files import disk
from outbox.workspace.files.tree import Entry, Tree
from outbox.workspace.store.folder import Store
from outbox.workspace.store.records import Record

_LONGEST_TICK_NS = 10**7  # A file's times come from a clock that lags by up to this much.


def save_inodes(store: Store, checkpoint_id: str, survey: Survey) -> None:
    """Record when the files were last seen to match this checkpoint, and their inodes then."""
    roots = [os.lstat(root).st_ino for root in survey.scope.roots if root in survey.members]
    inodes = sorted({*roots, *_inodes(survey)})
    gaps = [later - earlier for earlier, later in pairwise([0, *inodes])]
    text = json.dumps({"at": survey.began_ns, "inode_gaps": gaps})
    store.write(f"seen/{checkpoint_id}", zlib.compress(text.encode(), 1), durable=False)
    # Otherwise a file that is made next could seem to be the older.
    time.sleep(
        min(max(survey.began_ns + _LONGEST_TICK_NS - time.time_ns(), 0), _LONGEST_TICK_NS) / 1e9
    )


class MovedFiles:
    """Recognises files that were there before a checkpoint, somewhere that it didn't cover."""

    def __init__(self, store: Store, record: Record, target: Tree, now: Survey) -> None:
        self._target, self._now = target, now
        self.seen_at = int(record.created_at.timestamp() * 1e9)
        self._inodes = set[int]()
        try:
            seen = json.loads(zlib.decompress((store.folder / "seen" / record.id).read_bytes()))
            self.seen_at, inodes = seen["at"], set(accumulate(seen["inode_gaps"]))
            # Some file systems number their files afresh at each mount.
            if all(os.lstat(root).st_ino in inodes for root in now.scope.roots):
                self._inodes = inodes
        except (OSError, zlib.error):
            pass

    def includes(self, path: str, entry: Entry) -> bool:
        if entry.kind == "folder":
            return False
        # Without inodes, only its name or its content can show that the checkpoint saw it.
        if not self._inodes and (path in self._target.entries or entry.content in self._contents):
            return False
        try:
            with disk.open_parent(path) as (folder, name):
                details = os.lstat(name, dir_fd=folder)
                born = birth_time(name, details, folder) or details.st_mtime_ns
        except OSError:
            return False  # The restore looks again before it touches the file.
        if born >= self.seen_at or details.st_ino in self._inodes:
            return False
        return details.st_nlink <= self._names[details.st_ino]  # Or it has a name that stays.

    @cached_property
    def _contents(self) -> set[str]:
        return {entry.content for entry in self._target.entries.values()}

    @cached_property
    def _names(self) -> Counter[int]:
        return Counter(_inodes(self._now))


def _inodes(survey: Survey) -> list[int]:
    return [stamp[4] for members in survey.members.values() for stamp in members.values()]
