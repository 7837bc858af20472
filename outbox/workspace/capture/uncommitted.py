"""Finding the work that was already uncommitted when a checkpoint was taken."""

import hashlib
import os
import stat
from collections.abc import Iterator

from outbox.workspace.files.tree import Entry, Tree, ancestors, is_within
from outbox.workspace.git.command import GitError
from outbox.workspace.git.repository import Repository
from outbox.workspace.results import Checkpoint
from outbox.workspace.store.objects import Objects

_LARGEST_TEXT = 2**23


def uncommitted_work(checkpoint: Checkpoint, tree: Tree, objects: Objects) -> dict[str, str]:
    """Each path that differed from the recorded commit, as added, deleted or modified."""
    found: dict[str, str] = {}
    for folder, commit in checkpoint.heads.items():
        committed = dict(_committed(folder, commit))
        for path, (mode, blob) in committed.items():
            if any(outer in tree.left_out for outer in (path, *ancestors(path))):
                continue
            if (entry := tree.entries.get(path)) is None:
                found[path] = "deleted"
            elif mode != _git_mode(entry) or not _has_content(entry, blob, objects):
                found[path] = "modified"
        for path, entry in tree.entries.items():
            if entry.kind != "folder" and path not in committed:
                holder = next(
                    (outer for outer in ancestors(path) if outer in checkpoint.heads), None
                )
                if holder == folder:
                    found[path] = "added"
    return dict(sorted(found.items()))


def _committed(folder: str, commit: str) -> Iterator[tuple[str, tuple[str, str]]]:
    if not (repository := Repository.around(folder)):
        raise GitError(f"{folder} is no longer in a git repository")
    for line in repository.git.ask("ls-tree", "-r", "-z", "--full-tree", commit):
        details, _, name = line.partition("\t")
        mode, kind, blob = details.split()
        if kind == "blob" and is_within(path := f"{repository.top}/{name}", folder):
            yield path, (mode, blob)


def _git_mode(entry: Entry) -> str:
    if entry.kind == "file":
        return "100755" if entry.mode & stat.S_IXUSR else "100644"
    return "120000" if entry.kind == "link" else "040000"


def _has_content(entry: Entry, blob: str, objects: Objects) -> bool:
    algorithm = "sha1" if len(blob) == 40 else "sha256"
    if entry.size > _LARGEST_TEXT:
        digest = hashlib.new(algorithm, b"blob %d\0" % entry.size)
        objects.copy_out(entry.content, digest.update)
        return digest.hexdigest() == blob
    content = os.fsencode(entry.content) if entry.kind == "link" else objects.read(entry.content)
    # Git may have been told to check text out with other line endings than it keeps.
    return any(
        hashlib.new(algorithm, b"blob %d\0%b" % (len(form), form)).hexdigest() == blob
        for form in (content, content.replace(b"\r\n", b"\n"))
    )
