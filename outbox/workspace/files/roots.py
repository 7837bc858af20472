"""Which folders may be a workspace."""

import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from itertools import permutations
from pathlib import Path

from outbox.errors import ConfigError
from outbox.workspace.errors import WorkspaceError
from outbox.workspace.files.tree import is_within

PathLike = str | os.PathLike[str]


def real(path: PathLike) -> str:
    try:
        return os.path.realpath(path)
    except FileNotFoundError:
        raise WorkspaceError("the current folder no longer exists") from None
    except ValueError:
        raise WorkspaceError(f"{os.fspath(path)!r} isn't a possible path") from None


def both_ends(path: Path) -> set[str]:
    """The real path, and if the name is a link's, that link too."""
    link = {f"{real(path.parent)}/{path.name}"} if os.path.islink(path) else set()
    return {real(path), *link}


def checked_roots(given: Iterable[PathLike], stores: str) -> tuple[str, ...]:
    if sys.platform == "win32":
        raise ConfigError("workspace checkpoints need Linux, macOS or WSL")
    if sys.getfilesystemencoding() != "utf-8":
        raise ConfigError("workspace checkpoints need a UTF-8 locale, or PYTHONUTF8=1")
    roots = tuple(sorted(set(map(real, given))))
    for root in roots:
        if any(is_within(home, root) for home in _homes()):
            raise WorkspaceError(f"{root} is a home folder, or holds one; use a project's folder")
        if is_within(root, stores):
            raise WorkspaceError(f"{root} is part of the checkpoints' store")
        if ".git" in root.lower().split("/"):
            raise WorkspaceError(f"{root} is git's own data")
    for inner, outer in permutations(roots, 2):
        if is_within(inner, outer):
            raise WorkspaceError(f"the root {inner} is inside the root {outer}")
    return roots


def _homes() -> list[str]:
    import pwd

    homes = ["/", os.environ.get("HOME", "")]
    with suppress(KeyError):  # A container may run as a user that has no account.
        homes.append(pwd.getpwuid(os.geteuid()).pw_dir)
    return [real(home) for home in homes if home.startswith("/")]
