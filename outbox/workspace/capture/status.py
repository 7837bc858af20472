"""Naming the kind of a workspace, and what a checkpoint of it won't cover."""

from outbox.workspace.capture.location import Place
from outbox.workspace.capture.save import Capture
from outbox.workspace.capture.survey import Survey
from outbox.workspace.files.tree import is_within
from outbox.workspace.git.command import GitError
from outbox.workspace.results import Status

_KINDS = ("several roots", "submodules", "worktree", "dirty git", "clean git", "git", "no git")


def describe(place: Place) -> Status:
    with place.open_store() as store:
        survey, count = place.survey(), len(store.records())
        tree = Capture(survey, store, whole=True).tree()
        kinds, warnings = _kinds_and_warnings(survey)
    if any(is_within(str(store.folder), root) for root in place.roots):
        warnings.append("the store is inside the workspace, so whatever wipes one wipes both")
    sizes = [entry.size for entry in tree.entries.values() if entry.kind != "folder"]
    left_out = sorted(tree.left_out.items())
    return Status(
        roots=[*place.roots],
        kinds=kinds,
        files=len(sizes),
        size=sum(sizes),
        left_out={place.scope.shown(path): str(omission.why) for path, omission in left_out},
        warnings=warnings,
        store=str(store.folder),
        checkpoints=count,
        limits=place.limits.to_dict(),
    )


def _kinds_and_warnings(survey: Survey) -> tuple[list[str], list[str]]:
    scope = survey.scope
    kinds = {"several roots"} if len(scope.roots) > 1 else set()
    warnings = []
    for folder, repository in survey.repositories.items():
        try:
            if folder in scope.roots and repository.is_worktree:
                kinds.add("worktree")
            if repository.has_submodules():
                kinds.add("submodules")
            kinds.add("dirty git" if repository.is_dirty(folder) else "clean git")
        except GitError as error:
            repository.trouble = str(error)
            kinds.add("git")
        if repository.trouble:
            warnings.append(f"{repository.trouble}; tracked files that are ignored may be left out")
    if kinds & {"dirty git", "git"}:
        kinds.discard("clean git")
    if not any(root in survey.repositories for root in scope.roots):
        kinds = kinds - {"dirty git", "clean git", "git"} | {"no git"}
    return sorted(kinds, key=_KINDS.index), warnings
