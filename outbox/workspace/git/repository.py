"""What a workspace needs to know of a git repository. Nothing here writes to it."""

import errno
import os
import re
import stat
from bisect import bisect_left
from contextlib import suppress
from functools import cached_property

from outbox.workspace.files import ignores
from outbox.workspace.files.disk import read_small
from outbox.workspace.files.tree import ancestors
from outbox.workspace.git.command import Git, GitError

MAX_RULE_FILE = 2**20
_COMMIT = re.compile(r"[0-9a-f]{40}(?:[0-9a-f]{24})?")


class Repository:
    def __init__(self, top: str, git_dir: str) -> None:
        self.top = top
        self._git_dir = git_dir
        common = _line(f"{git_dir}/commondir")
        self._common_dir = os.path.join(git_dir, common)
        self.is_worktree = bool(common)
        self.git = Git(top, git_dir)
        self.trouble: str | None = None

    @classmethod
    def at(cls, folder: str) -> "Repository | None":
        git_dir = f"{folder}/.git"
        if (link := _line(git_dir)).startswith("gitdir: "):
            git_dir = os.path.join(folder, link.removeprefix("gitdir: "))
        return cls(folder, git_dir) if os.path.lexists(f"{git_dir}/HEAD") else None

    @classmethod
    def around(cls, folder: str) -> "Repository | None":
        return next(filter(None, map(cls.at, (folder, *ancestors(folder)))), None)

    def head(self) -> str | None:
        """The commit that is checked out, if there is one yet."""
        head = _line(f"{self._git_dir}/HEAD")
        if head.startswith("ref: refs/"):
            head = _line(f"{self._common_dir}/{head.removeprefix('ref: ')}")
        if not _COMMIT.fullmatch(head):  # Packed, in a reftable, or unborn
            with suppress(GitError):
                head = self.git.ask("rev-parse", "--verify", "HEAD")[0].strip()
        return head if _COMMIT.fullmatch(head) else None

    @cached_property
    def _users_rules(self) -> str:
        chosen = ""
        try:
            chosen = self.git.users_path_setting("core.excludesFile")
        except GitError as error:
            self.trouble = str(error)
        settings = os.environ.get("XDG_CONFIG_HOME") or os.path.expanduser("~/.config")
        return os.path.join(self.top, chosen or f"{settings}/git/ignore")

    def excludes(self) -> str:
        """The user's ignore rules, then those of `info/exclude`, which are stronger."""
        paths = self._users_rules, f"{self._common_dir}/info/exclude"
        return "\n".join(read_rules(os.path.realpath(path)) for path in paths).strip("\n")

    def tracks(self, path: str) -> bool:
        """Whether the index has it, or something below it. Ignore rules then don't apply."""
        name, index = path.removeprefix(f"{self.top}/"), self._index
        itself, below = bisect_left(index, name), bisect_left(index, f"{name}/")
        first_below = "".join(index[below : below + 1])
        return index[itself : itself + 1] == [name] or first_below.startswith(f"{name}/")

    @cached_property
    def _index(self) -> list[str]:
        try:
            return sorted(self.git.ask("ls-files", "-z"))
        except GitError as error:
            self.trouble = str(error)
            return []

    def has_submodules(self) -> bool:
        return any(line.startswith("160000 ") for line in self.git.ask("ls-files", "-z", "--stage"))

    def is_dirty(self, folder: str) -> bool:
        """Whether the folder has uncommitted work. Submodules aren't entered."""
        status = ["status", "-z", "--untracked-files=normal", "--ignore-submodules=dirty"]
        users_rules = f"core.excludesFile={self._users_rules}"
        return bool(self.git.work("-c", users_rules, *status, "--", folder))


def read_rules(name: str, folder: int | None = None) -> str:
    """Read an ignore file, or return "" if there is none. Raise OSError if it is unreadable."""
    try:
        if not stat.S_ISREG(os.lstat(name, dir_fd=folder).st_mode):
            return ""
    except OSError:
        return ""
    try:
        return ignores.decode(read_small(name, MAX_RULE_FILE, folder))
    except UnicodeError:
        raise OSError(errno.EILSEQ, "not UTF-8 or UTF-16 text", name) from None


def _line(path: str) -> str:
    try:
        return os.fsdecode(read_small(path, 8192)).strip().replace("\0", "")
    except OSError:
        return ""
