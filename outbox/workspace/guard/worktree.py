"""A fresh git worktree for a guarded command. Nothing else here writes to a repository."""

import os
from datetime import UTC, datetime

from outbox.workspace.capture.location import Place
from outbox.workspace.errors import WorkspaceError
from outbox.workspace.git.repository import Repository
from outbox.workspace.results import Worktree
from outbox.workspace.store.folder import make_private_folder

# With these, the command's own git would work on the user's checkout.
_REDIRECTIONS = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_PREFIX")


def add_worktree(place: Place) -> Worktree:
    """Check HEAD out in a new worktree, on a new branch. Uncommitted work stays where it is."""
    root, *others = place.roots
    if others:
        raise WorkspaceError("a worktree needs a workspace with one root")
    if not (repository := Repository.around(root)):
        raise WorkspaceError(f"a worktree needs a git repository, and {root} isn't in one")
    if not (commit := repository.head()):
        raise WorkspaceError(f"a worktree needs a commit, and {repository.top} has none")
    listed = repository.git.ask("ls-tree", "-r", "-z", "--full-tree", commit)
    if repository.has_submodules() or any(line.startswith("160000 ") for line in listed):
        raise WorkspaceError(
            f"{repository.top} has submodules, which a new worktree would lack; "
            "guard it without --worktree"
        )
    below = root.removeprefix(repository.top)
    names = ("/" + line.partition("\t")[2] for line in listed)
    if below and not any(name.startswith(f"{below}/") for name in names):
        raise WorkspaceError(f"nothing in {root} is committed, so a worktree wouldn't have it")
    name = f"guard-{datetime.now(UTC):%Y%m%d-%H%M%S}-{os.urandom(3).hex()}"
    path, branch = f"{place.worktrees}/{name}", f"outbox/{name}"
    try:
        make_private_folder(place.worktrees)
    except OSError as error:
        raise WorkspaceError(f"{error.filename}: {error.strerror}") from None
    repository.git.work(
        "worktree", "add", "--no-checkout", "--no-track", "-b", branch, path, commit
    )
    # Checked out apart, since settings can differ by branch and by folder.
    if not (fresh := Repository.at(path)):
        raise WorkspaceError(f"git made no worktree at {path}")
    fresh.git.work("read-tree", "--reset", "-u", commit)
    return Worktree(path=path, branch=branch, root=path + below)


def environment_for_worktree() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if name not in _REDIRECTIONS}
