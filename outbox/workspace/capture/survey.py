"""Walking a workspace, to settle what a checkpoint will hold before any file is read."""

import os
import stat
import time
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from outbox.workspace.errors import WorkspaceError
from outbox.workspace.files import disk
from outbox.workspace.files.tree import Omission, Tree, Why, ancestors, is_within
from outbox.workspace.git.repository import Repository, read_rules
from outbox.workspace.limits import MAX_DEPTH, Limits, format_size

SQLITE_COMPANIONS = ("-wal", "-shm", "-outbox_mark")
SQLITE_HEADER = b"SQLite format 3\0"
# Many file systems don't tell these apart.
_GIT_SPELLINGS = (".git", ".Git", ".gIt", ".giT", ".GIt", ".GiT", ".gIT", ".GIT")


@dataclass(frozen=True)
class Scope:
    roots: tuple[str, ...]
    excluded: tuple[str, ...]
    limits: Limits
    scratch_name: str  # What a restore calls a file until it is whole

    def shown(self, path: str) -> str:
        """Format a path for people: relative to the root, where there is only one."""
        if len(self.roots) > 1 or not is_within(path, self.roots[0]):
            return path
        return path[len(self.roots[0]) + 1 :] or "."


class Survey:
    """A walk of the roots that exist. `wanted` paths count as not ignored.

    What an earlier checkpoint `left_out` is left out again under a new name. A restore would
    otherwise take it for new, and delete the only copy.
    """

    def __init__(
        self, scope: Scope, wanted: Collection[str] = (), left_out: Mapping[str, Omission] = {}
    ) -> None:
        self.scope = scope
        self.began_ns = time.time_ns()
        self.tree = Tree(excluded=list(scope.excluded))  # So far with folders, and no files
        self.members: dict[str, dict[str, disk.Stamp]] = {}  # Each folder's files and links
        self.repositories: dict[str, Repository] = {}  # By root, or by their top if below one
        self.scratch_files: list[str] = []
        self.size = 0
        self._wanted = wanted
        self._old_names = {old.identity: path for path, old in left_out.items() if old.identity}
        self._excluded = [os.path.split(path) for path in scope.excluded]
        self._room = scope.limits.max_files
        self._open_databases = _open_databases()
        for root in scope.roots:
            if os.path.lexists(root):
                self._enter_root(root)
        self.tree.absent = sorted(filter(self._is_absent, wanted))

    def _is_absent(self, path: str) -> bool:
        if self._holds(path) or not self.tree.ignores.cover(path, True):
            return False
        return not any(outer in self.tree.left_out for outer in (path, *ancestors(path)))

    def _holds(self, path: str) -> bool:
        folder, _, name = path.rpartition("/")
        return path in self.members or name in self.members.get(folder, ())

    def _enter_root(self, root: str) -> None:
        if os.path.realpath(root) != root:
            raise WorkspaceError(f"{root} has become a link, or lies below one; nothing was done")
        repository = self._rules_from_above(root)
        with disk.open_folder(root) as folder:
            self._visit(folder, root, repository, False, 0)
        if omission := self.tree.left_out.get(root):
            raise WorkspaceError(f"{root} can't be captured: {omission.why}")

    def _rules_from_above(self, root: str) -> Repository | None:
        ignores = self.tree.ignores
        repository = Repository.around(root)
        if repository and repository.top != root:
            ignores.bases[repository.top] = repository.excludes()
            for folder in ancestors(root):
                if is_within(folder, repository.top):
                    ignores.files[folder] = read_rules(f"{folder}/.gitignore")
            # A folder that its repository ignores is no part of it.
            if not ignores.cover(root, True):
                self.repositories[root] = repository
                return repository
        ignores.bases[root] = ""
        return None

    def _visit(
        self, folder: int, path: str, repository: Repository | None, ignored: bool, depth: int
    ) -> None:
        try:
            with os.scandir(folder) as listing:
                found = {item.name: item for item in islice(listing, self._room + 1)}
        except OSError:
            self.tree.left_out[path] = Omission(Why.UNREADABLE, True)
            return
        self._count(len(found))
        # A bare repository, or a .git that goes by another name
        if "HEAD" in found and "objects" in found and "refs" in found:
            self.tree.left_out[path] = Omission(Why.GIT, True)
            return
        try:
            if ".git" in found and (inner := Repository.at(path)):
                self.tree.ignores.bases[path] = inner.excludes()
                self.repositories[path], repository, ignored = inner, inner, False
            if ".gitignore" in found:
                self.tree.ignores.files[path] = read_rules(".gitignore", folder)
        except OSError:
            self.tree.left_out[path] = Omission(Why.UNKNOWN_RULES, True)
            return
        self.tree.entries[path] = disk.folder_entry(os.fstat(folder))
        members = self.members[path] = {}
        reasons = self._reasons_to_leave(path, found, repository, ignored)
        for name, item in found.items():
            is_folder = False
            try:
                is_folder = item.is_dir(follow_symlinks=False)
                if name == self.scope.scratch_name and not is_folder:
                    self.scratch_files.append(f"{path}/{name}")
                elif why := reasons.get(name):
                    self.tree.left_out[f"{path}/{name}"] = _omission(why, item, folder)
                elif self._old_names and self._has_moved(f"{path}/{name}", item, folder):
                    self.tree.left_out[f"{path}/{name}"] = _omission(Why.MOVED, item, folder)
                elif is_folder:
                    # It is in `reasons`, with none, if it is entered in spite of the rules.
                    self._descend(folder, f"{path}/{name}", repository, name in reasons, depth + 1)
                elif stamp := self._admit(path, name, item.stat(follow_symlinks=False)):
                    members[name] = stamp
            except FileNotFoundError:
                continue
            except OSError:
                self.tree.left_out[f"{path}/{name}"] = Omission(Why.UNREADABLE, is_folder)

    def _has_moved(self, path: str, item: os.DirEntry[str], folder: int) -> bool:
        return self._old_names.get(disk.identity(item, folder), path) != path

    def _reasons_to_leave(
        self,
        path: str,
        found: Mapping[str, os.DirEntry[str]],
        repository: Repository | None,
        all_ignored: bool,
    ) -> dict[str, Why | None]:
        def is_folder(name: str) -> bool:
            return found[name].is_dir(follow_symlinks=False)

        reasons: dict[str, Why | None] = {}
        for name in found if all_ignored else self.tree.ignores.among(path, found, is_folder):
            inner = f"{path}/{name}"
            is_wanted = inner in self._wanted or (repository and repository.tracks(inner))
            reasons[name] = None if is_wanted else Why.IGNORED
        for name in _databases_in_use(found):
            reasons[name] = reasons.get(name) or Why.DATABASE
        reasons.update((name, Why.EXCLUDED) for folder, name in self._excluded if folder == path)
        reasons.update((name, Why.GIT) for name in _GIT_SPELLINGS if name in found)
        return reasons

    def _descend(
        self, outer: int, path: str, repository: Repository | None, ignored: bool, depth: int
    ) -> None:
        name = path.rpartition("/")[2]
        if depth > MAX_DEPTH:
            self.tree.left_out[path] = Omission(Why.TOO_DEEP, True)
        elif os.lstat(name, dir_fd=outer).st_dev != os.fstat(outer).st_dev:
            self.tree.left_out[path] = Omission(Why.MOUNT, True)
        else:
            with disk.closing(os.open(name, disk.FOLDER, dir_fd=outer)) as folder:
                self._visit(folder, path, repository, ignored, depth)

    def _admit(self, folder: str, name: str, details: os.stat_result) -> disk.Stamp | None:
        stamp = disk.stamp(details)
        if stat.S_ISLNK(details.st_mode):
            return stamp
        if not stat.S_ISREG(details.st_mode):
            self.tree.left_out[f"{folder}/{name}"] = Omission(Why.SPECIAL)
        elif (details.st_dev, details.st_ino) in self._open_databases:
            self.tree.left_out[f"{folder}/{name}"] = Omission(Why.DATABASE)
        elif details.st_size > self.scope.limits.max_file_size:
            self.tree.left_out[f"{folder}/{name}"] = missed(Why.TOO_LARGE, stamp)
        else:
            self.size += details.st_size
            return stamp
        return None

    def _count(self, found: int) -> None:
        self._room -= found
        if self._room < 0:
            raise WorkspaceError(
                f"the workspace has more than the limit of {self.scope.limits.max_files:,} files "
                "and folders; ignore whole folders in .gitignore, or raise --max-files"
            )

    def ignores(self, path: str, is_folder: bool) -> bool:
        """Whether the rules ignore a path, even one that came later. What git tracked is exempt."""
        return not self._holds(path) and self.tree.ignores.cover(path, is_folder)

    def check_size(self) -> None:
        if self.size > (quota := self.scope.limits.max_store_size):
            raise WorkspaceError(
                f"the workspace holds {format_size(self.size)}, over the store's limit of "
                f"{format_size(quota)}; ignore more in .gitignore, or raise --max-store-size"
            )


def _omission(why: Why, item: os.DirEntry[str], folder: int) -> Omission:
    is_folder = item.is_dir(follow_symlinks=False)
    if why == Why.GIT:  # It is known by its content, under any name.
        return Omission(why, is_folder)
    return Omission(why, is_folder, identity=disk.identity(item, folder))


def missed(why: Why, stamp: disk.Stamp) -> Omission:
    return Omission(why, False, version(stamp))


def version(stamp: disk.Stamp) -> str:
    return f"{stamp[1]}@{stamp[2]}"


def _open_databases() -> set[tuple[int, int]]:
    """The SQLite files that this process has open. Closing one again would drop its locks."""
    found = set()
    for name in os.listdir("/dev/fd") if os.path.isdir("/dev/fd") else ():
        with suppress(OSError):
            details = os.fstat(int(name))
            if stat.S_ISREG(details.st_mode) and os.pread(int(name), 16, 0) == SQLITE_HEADER:
                found.add((details.st_dev, details.st_ino))
    return found


def _databases_in_use(names: Collection[str]) -> set[str]:
    """Find the files of live SQLite databases, which can't be copied one by one unharmed."""
    signs = (name.rpartition("-")[0] for name in names if name.endswith(("-wal", "-outbox_mark")))
    bases = [base for base in signs if base in names]
    files = (base + suffix for base in bases for suffix in ("", *SQLITE_COMPANIONS))
    return {name for name in files if name in names}
