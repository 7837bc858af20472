"""Agreeing with git about what is ignored, and never letting it run a program."""

import json
import os
import random
import shutil

import pytest

from outbox.workspace import Workspace
from tests.support.inside.workspace import place_of
from tests.workspace.trees import picture, write

PATTERNS = ["*", "**", "a", "b", "*.log", "?", "[ab]", "[!a]", "a*", "**/*", "[[:digit:]]", "a b"]
PATTERNS += ["\\#c", "#c", "b ", "b\\ ", "[z-a]x", "\\", "Icon\r\r", "n*l", "é", "*.*o*", "*?*b"]
NAMES = ["a", "b", "x.log", "1", "a b", "#c", "b ", "Icon\r", "Icon", "n\nl", "é.log"]


def captured(workspace):
    survey = place_of(workspace).survey()
    paths = (f"{folder}/{name}" for folder, names in survey.members.items() for name in names)
    return set(map(survey.scope.shown, paths))


def seen_by(git, **options):
    listed = git("ls-files", "-z", "--cached", "--others", "--exclude-standard", **options)
    return set(listed.split("\0")) - {""}


def test_each_source_of_rules_counts_as_it_does_for_git(sandbox, root, workspace, git):
    write(root, {"tracked.log": "", "build/tracked": ""})
    git.commit()
    rules = {
        "home/.config/git/ignore": "*.swp\n*.bak\n",
        "project/.git/info/exclude": "private\n!keep.bak\n",
        "project/.gitignore": "*.log\n!keep.log\nbuild/\n!build/hope\n/top\n",
        "project/sub/.gitignore": "!*.log\n/local\n",
    }
    write(sandbox, rules)
    names = "a.swp a.bak keep.bak private a.log keep.log build/hope top local plain".split()  # noqa: SIM905
    write(root, {f"{folder}{name}": "" for folder in ("", "sub/") for name in names})
    assert {"tracked.log", "build/tracked", "sub/a.log", "keep.bak"} < captured(workspace)
    assert captured(workspace) == seen_by(git)
    assert captured(Workspace(root / "sub")) == seen_by(git, cwd=root / "sub")
    left_out = workspace.status().left_out
    ignored = "\0".join(path for path, why in left_out.items() if why == "ignored")
    assert git("check-ignore", "-z", "--stdin", input=ignored.encode()) == f"{ignored}\0"
    write(sandbox, {"home/.gitconfig": "[core]\nexcludesFile = ~/mine", "home/mine": "plain"})
    assert "plain" not in captured(workspace)
    assert captured(workspace) == seen_by(git)


def test_random_rules_ignore_what_git_ignores(root, workspace, git):
    dice = random.Random(7)
    folders = ["", "a/", "a/b/", "b/", "b/a/", "b/a/x.log/"]

    def rule():
        body = "/".join(dice.choices(PATTERNS, k=dice.choice([1, 1, 1, 2, 2, 3])))
        return dice.choice(["", "", "!", "!", "/", "!/"]) + body + dice.choice(["", "", "/"])

    git("init")
    # Many cases side by side, so that one run of git judges them all.
    for case in range(150):
        files = {f"{case}/{folder}{name}" for folder in folders for name in dice.sample(NAMES, 4)}
        files -= {f"{case}/{folder}"[:-1] for folder in folders}
        write(root, dict.fromkeys(sorted(files), ""))
        for folder in ("", dice.choice(folders)):
            rules = "".join(f"{rule()}\n" for _ in range(dice.randint(1, 6)))
            write(root, {f"{case}/{folder}.gitignore": rules})
    assert captured(workspace) == seen_by(git)


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\r"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
)
def test_rules_are_read_as_editors_save_them(root, workspace, encoding, newline):
    rules = newline.join(["é.log", "", ".env  "]).encode(encoding)
    write(root, {".gitignore": rules, "é.log": "", ".env": ""})
    assert captured(workspace) == {".gitignore"}


def test_a_pattern_with_many_stars_does_not_hang(root, workspace):
    write(root, {".gitignore": "*a" * 30 + "*b", "a" * 200: "", "a" * 200 + "b": ""})
    assert captured(workspace) == {".gitignore", "a" * 200}


def test_a_folder_that_its_repository_ignores_is_a_workspace_of_its_own(root, git):
    write(root, {".gitignore": "*\n", "scratch/work": ""})
    git.commit()
    assert captured(Workspace("scratch")) == {"work"}
    assert Workspace("scratch").status().kinds == ["no git"]


def test_status_names_each_kind(sandbox, root, workspace, git):
    assert workspace.status().kinds == ["no git"]
    write(sandbox, {"project/a": "1", "library/b": "1"})
    git.commit()
    assert workspace.status().kinds == ["clean git"]
    git("worktree", "add", sandbox / "second")
    assert Workspace(sandbox / "second").status().kinds == ["worktree", "clean git"]
    assert Workspace(root, sandbox / "library").status().kinds[0] == "several roots"
    write(root, {"a": "2"})
    assert workspace.status().kinds == ["dirty git"]
    git.commit(sandbox / "library")
    git("submodule", "add", sandbox / "library")
    git.commit()
    assert workspace.status().kinds == ["submodules", "clean git"]
    write(root, {"library/b": "2"})
    assert workspace.status().kinds == ["submodules", "dirty git"]


def test_a_checkpoint_records_head_however_git_keeps_it(sandbox, root, workspace, git):
    git("init")
    assert workspace.create().heads == {}
    commit = git.commit()
    assert workspace.create().heads == {str(root): commit}
    git("pack-refs", "--all")
    assert workspace.create().heads == {str(root): commit}
    git("worktree", "add", sandbox / "second")
    later = git.commit(sandbox / "second")
    git("checkout", "--detach")
    assert workspace.create().heads == {str(root): commit}
    assert Workspace(sandbox / "second").create().heads == {str(sandbox / "second"): later}


def test_without_a_working_git_files_are_still_restored(root, workspace, git):
    write(root, {"a": "1"})
    git.commit()
    write(root, {".git/config": "[broken"})
    checkpoint = workspace.create()
    write(root, {"a": "2"})
    assert workspace.status().kinds == ["git"]
    assert "bad config" in workspace.diff(checkpoint.id).earlier_unknown
    assert [change.path for change in workspace.restore(checkpoint.id).changes] == ["a"]


def test_diff_keeps_earlier_work_apart(root, workspace, git, cli):
    write(root, {"mine": "1\n", "both": "1\n", "theirs": "1\n", "removed": "1\n", "clean": "1\n"})
    git.commit()
    write(root, {"mine": "user\n", "both": "1\nuser\n", "draft": "user\n"})
    (root / "removed").unlink()
    checkpoint = workspace.create()
    write(root, {"both": "1\nuser\nagent\n", "theirs": "agent\n"})
    git.commit()
    diff = json.loads(cli("diff", checkpoint.id, "--json").stdout)
    assert [change["path"] for change in diff["changes"]] == ["both", "theirs"]
    assert diff["earlier"] == {
        "both": "modified",
        "draft": "added",
        "mine": "modified",
        "removed": "deleted",
    }
    assert "\n 1\n user\n+agent\n" in cli("diff", checkpoint.id, "--patch").output
    patched = json.loads(cli("diff", checkpoint.id, "--patch", "--json").stdout)
    assert patched == workspace.diff(checkpoint.id, patch=True).to_dict()
    assert patched["changes"][1]["patch"].endswith("\n-1\n+agent")


def use_every_feature(workspace):
    assert workspace.status().warnings == []
    checkpoint = workspace.create()
    assert workspace.diff(checkpoint.id).earlier_unknown is None
    workspace.restore(checkpoint.id)
    return checkpoint


@pytest.fixture
def marker(sandbox):
    """A program that leaves a file called `ran`."""
    write(sandbox, {"bin/git": f"#!/bin/sh\necho $0 >> {sandbox}/ran\nexit 1\n"})
    (sandbox / "bin/git").chmod(0o755)
    return sandbox / "bin/git"


def plant_programs(git, folder, marker):
    git_dir = folder / git("rev-parse", "--git-dir", cwd=folder).strip()
    for hook in ("post-checkout", "post-index-change", "reference-transaction"):
        shutil.copy(marker, git_dir / "hooks" / hook)
    filters = (f"filter.{name}" for name in ("a.clean", "a.smudge", "B.c.process"))
    others = "core.fsmonitor core.pager pager.status diff.external diff.a.textconv gpg.program"
    for key in (*filters, *others.split()):
        git("config", key, marker, cwd=folder)
    git("config", "filter.a.required", "true", cwd=folder)
    for name in ("one", "two"):
        os.utime(folder / name, (1, 1))  # Git has to filter it to tell whether it changed.


FILTERED = {".gitattributes": "one filter=a diff=a\ntwo filter=B.c\n", "one": "1", "two": "2"}


def test_a_repositorys_settings_run_nothing(sandbox, root, workspace, git, marker):
    write(root, FILTERED | {".gitignore": "*.log", "a.log": "", "three": "3"})
    write(root, {".gitattributes": FILTERED[".gitattributes"] + "three filter=late\n"})
    git.commit()
    plant_programs(git, root, marker)
    write(root, {".git/late": f'[filter "late"]\nsmudge = {marker}\n'})
    git("config", "includeIf.onbranch:outbox/**.path", "late")
    git("config", "core.worktree", sandbox / "home")
    use_every_feature(workspace)
    assert workspace.status().kinds == ["clean git"]
    assert workspace.guard(["test", "-s", "three"], worktree=True).failure is None
    assert not (sandbox / "ran").exists()
    git("--work-tree=.", "-c", "filter.a.required=false", "hash-object", "one")
    assert (sandbox / "ran").exists()


def test_a_submodules_settings_run_nothing(sandbox, root, workspace, git, marker):
    write(sandbox / "library", FILTERED)
    git.commit(sandbox / "library")
    git.commit()
    git("submodule", "add", sandbox / "library")
    git.commit()
    git("config", "submodule.library.ignore", "none")
    plant_programs(git, root / "library", marker)
    use_every_feature(workspace)
    assert not (sandbox / "ran").exists()


def test_a_partial_clone_fetches_nothing(sandbox, root, workspace, git, marker):
    write(root, {"a": "1"})
    git.commit()
    checkpoint, tree = workspace.create(), git("rev-parse", "HEAD^{tree}").strip()
    settings = {"url": sandbox / "bin", "promisor": "true", "uploadpack": marker}
    for name, value in settings.items():
        git("config", f"remote.origin.{name}", value)
    git("config", "protocol.file.allow", "always")
    (root / ".git/objects" / tree[:2] / tree[2:]).unlink()
    assert workspace.diff(checkpoint.id).earlier_unknown
    assert not (sandbox / "ran").exists()


def test_the_environment_redirects_nothing(sandbox, root, workspace, git, marker, monkeypatch):
    write(sandbox, {"project/a.log": "1", "other/b": "2"})
    commit, _ = git.commit(), git.commit(sandbox / "other")
    write(
        sandbox, {"project/.gitignore": "*.log", "home/.gitconfig": f"[core]\nfsmonitor={marker}"}
    )
    variables = {
        "PATH": f"{marker.parent}:{os.environ['PATH']}",
        "GIT_EXEC_PATH": marker.parent,
        "GIT_DIR": sandbox / "other/.git",
        "GIT_WORK_TREE": sandbox / "other",
        "GIT_INDEX_FILE": sandbox / "other/.git/index",
        "GIT_CONFIG_PARAMETERS": f"'core.fsmonitor={marker}'",
        "GIT_TRACE": sandbox / "ran",
    }
    for name, value in variables.items():
        monkeypatch.setenv(name, str(value))
    other = picture(sandbox / "other")
    assert use_every_feature(workspace).heads == {str(root): commit}
    assert "a.log" in captured(workspace)
    guarded = workspace.guard(["/bin/sh", "-c", 'test -z "$GIT_DIR"'], worktree=True)
    assert guarded.failure is None
    assert picture(sandbox / "other") == other
    assert not (sandbox / "ran").exists()
