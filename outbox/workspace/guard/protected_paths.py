"""Noticing a change to a protected path, whether or not a checkpoint covers it."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from outbox.errors import InvalidInput
from outbox.workspace.capture.survey import Survey
from outbox.workspace.files import disk
from outbox.workspace.files.roots import both_ends, real
from outbox.workspace.files.tree import is_within


def fingerprints(patterns: Iterable[str], survey: Survey) -> dict[str, object]:
    """Fingerprint what the patterns name, and what is below it and not ignored."""
    found: dict[str, object] = {}
    for named in (path for pattern in patterns for path in matching(survey.scope.roots, pattern)):
        # A protected folder's caches may come and go, unless it is ignored as a whole.
        in_full = survey.ignores(named, os.path.isdir(named))
        for path in _walk(named, None if in_full else survey):
            try:
                found[path] = disk.read_entry(path)[:3]
            except OSError:
                found[path] = disk.stamp(os.lstat(path)) if os.path.lexists(path) else None
    return found


def matching(roots: Iterable[str], pattern: str) -> list[str]:
    glob = re.sub(r"(/\*\*?)*/?\Z", "", pattern, count=1)
    starts = {root: os.path.relpath(os.path.join(root, glob), root) for root in roots}
    starts = {
        root: inner for root, inner in starts.items() if inner.split("/")[0] not in (".", "..")
    }
    if not starts:
        raise InvalidInput(f"a protected path must lie inside the workspace: {pattern!r}")
    paths = set[Path]()
    for root, inner in starts.items():
        try:
            paths.update([Path(root, inner)], Path(root).glob(inner))
        except ValueError as error:
            raise InvalidInput(f"protected path {pattern!r}: {error}") from None
    found: list[str] = []
    for path in filter(os.path.lexists, paths):
        ends = both_ends(path)  # A write to a link changes what it leads to.
        leads_out = not any(is_within(real(path), root) for root in starts)
        if leads_out and os.path.islink(path) and os.path.isdir(path):
            ends.remove(real(path))  # It could be of any size.
        found += ends
    return found


def _walk(top: str, survey: Survey | None) -> Iterator[str]:
    yield top
    if os.path.islink(top):
        return
    for folder, folders, files in os.walk(top):
        for names in (folders, files):
            if survey:
                names[:] = [
                    n for n in names if not survey.ignores(f"{folder}/{n}", names is folders)
                ]
            yield from (f"{folder}/{name}" for name in names)
