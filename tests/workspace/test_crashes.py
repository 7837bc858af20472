"""Kills, full disks, damage and races lose nothing."""

import errno
import os
import resource
import shutil
import signal
import sys
from functools import partial
from itertools import count
from pathlib import Path

import pytest

from outbox.workspace import DamagedStore, Workspace, WorkspaceError
from tests.support.inside.workspace import Restorer, place_of
from tests.workspace.trees import (
    at_once,
    at_write,
    in_child,
    manifests,
    picture,
    settle,
    store_of,
    stored,
    stored_copy,
    write,
)

BEFORE = {"edit": "1", "gone/inner": "2", "to-folder": "3", "to-file/x": "4", "link": Path("edit")}
AFTER = {"edit": "5", "new/inner": "6", "to-folder/y": "7", "to-file": "8", "link": Path("new")}


def replace_files(root, files):
    for name in {name.partition("/")[0] for name in (*BEFORE, *AFTER)}:
        path = root / name
        is_folder = path.is_dir() and not path.is_symlink()
        shutil.rmtree(path) if is_folder else path.unlink(missing_ok=True)
    write(root, files)


def kill():
    os.kill(os.getpid(), signal.SIGKILL)


def fill_disk():
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def was_struck(number, blow, operation):
    """Whether the operation got as far as its nth write."""

    def attempt():
        writes = at_write(number, blow)
        try:
            operation()
        except WorkspaceError as error:
            if "No space left" not in str(error):
                raise
        return writes[0] >= number

    return in_child(attempt) in (True, -signal.SIGKILL)


@pytest.mark.parametrize("blow", [kill, fill_disk])
def test_a_create_struck_at_any_write_leaves_only_whole_checkpoints(
    sandbox, root, blow, monkeypatch
):
    write(root, {"a": "1", "folder/b": "2"})
    expected = picture(root)
    for number in count(1):
        monkeypatch.setenv("XDG_STATE_HOME", str(sandbox / f"state{number}"))
        workspace = Workspace()
        if not was_struck(number, blow, workspace.create):
            break
        assert picture(root) == expected
        for checkpoint in [*workspace.list(), workspace.create()]:
            shutil.rmtree(root / "folder")
            assert workspace.restore(checkpoint.id).skipped == {}
            assert picture(root) == expected
    assert number > 20


# Until then a restore takes its safety checkpoint, and a full disk meets that as it meets `create`.
@pytest.mark.parametrize(("blow", "first"), [(kill, 1), (fill_disk, 30)])
def test_a_restore_struck_at_any_write_can_be_finished_and_undone(root, blow, first):
    workspace = Workspace(max_checkpoints=1)
    write(root, BEFORE)
    checkpoint, before = workspace.pin(workspace.create().id), picture(root)
    for number in count(first):
        replace_files(root, AFTER)
        after = picture(root)
        if not was_struck(number, blow, lambda: workspace.restore(checkpoint.id)):
            break
        assert workspace.restore(checkpoint.id).skipped == {}
        assert picture(root) == before
        *_, first_safety, _ = workspace.list()
        assert workspace.restore(first_safety.id).skipped == {}
        assert picture(root) == after
        Workspace(max_checkpoints=0).prune()
    assert number > 50


def test_a_killed_restore_leaves_every_git_folder_as_it_was(sandbox, root, workspace, git):
    write(sandbox, {"library/code": "1", "project/nested/code": "1", "project/code": "1"})
    git.commit(sandbox / "library")
    git.commit(root / "nested")
    git.commit()
    git("submodule", "add", sandbox / "library", "module")
    checkpoint, before = workspace.create(), picture(root)
    write(root, {"code": "2", "nested/code": "2", "module/code": "2"})

    def die_between_files():
        watch = lambda event, _: event == "os.rename" and (root / "code").read_text() == "1"  # noqa: E731
        sys.addaudithook(lambda event, arguments: watch(event, arguments) and kill())
        workspace.restore(checkpoint.id)

    assert in_child(die_between_files) == -signal.SIGKILL
    midway = picture(root)
    assert [midway[f"{folder}code"][1] for folder in ("", "module/")] == [b"1", b"2"]
    assert all(midway[path] == before[path] for path in before if ".git" in path)
    assert workspace.restore(checkpoint.id).skipped == {}
    assert picture(root) == before


def test_a_prune_killed_at_any_write_harms_no_kept_checkpoint(root):
    workspace = Workspace()
    for number in count(1):
        for version in ("old", "kept"):
            write(root, {"a": f"{version} {number}", "b": "always"})
            kept = workspace.create()
        if not was_struck(number, kill, Workspace(max_checkpoints=1).prune):
            break
        write(root, {"a": "", "b": ""})
        assert workspace.restore(kept.id).skipped == {}
        assert (root / "a").read_text() == f"kept {number}"
        Workspace(max_checkpoints=0).prune()
    assert number > 5


def test_a_write_that_the_system_cuts_short_changes_nothing(root, workspace):
    write(root, {"big": "1" * 50_000})
    checkpoint = workspace.create()

    def restore_with_little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, 10_000))
        try:
            return workspace.restore(checkpoint.id).skipped
        except WorkspaceError as error:
            return str(error)

    for content, answer in [("2" * 50_000, "File too large"), ("3", "big")]:
        write(root, {"big": content})
        before = picture(root)
        assert answer in in_child(restore_with_little_room)
        assert picture(root) == before
        assert list((store_of(workspace) / "incoming").iterdir()) == []


@pytest.mark.parametrize("damage", [Path.unlink, lambda path: path.write_text("OLD")])
def test_a_damaged_copy_is_never_restored(root, workspace, damage):
    write(root, {"hurt": "old", "fine": "1"})
    checkpoint = workspace.create()
    damage(stored_copy(workspace, "old"))
    (root / "hurt").unlink()
    write(root, {"hurt/inner": "new", "fine": "2"})
    assert workspace.restore(checkpoint.id).skipped == {
        "hurt": "its stored copy is damaged or missing"
    }
    assert [(root / name).read_text() for name in ("hurt/inner", "fine")] == ["new", "1"]


def test_a_damaged_copy_is_mended_before_the_original_goes(root, workspace):
    empty = workspace.create()
    write(root, {"only": "precious"})
    settle(root)
    workspace.create()
    stored_copy(workspace, "precious").write_text("rotten")
    workspace.restore(workspace.restore(empty.id).safety.id)
    assert (root / "only").read_text() == "precious"


def test_a_damaged_listing_is_not_passed_on_to_the_next_checkpoint(root, workspace):
    write(root, {"a": "1"})
    settle(root)
    workspace.create()
    for path in stored(workspace):
        path.write_text("rotten")
    checkpoint = workspace.create()
    (root / "a").unlink()
    assert workspace.restore(checkpoint.id).skipped == {}


def test_the_safety_checkpoint_is_on_disk_before_a_file_goes(root, workspace, monkeypatch):
    empty = workspace.create()
    write(root, {"only": "precious"})
    flushed = set()

    def note(descriptor):
        if (root / "only").exists():
            flushed.add(os.fstat(descriptor).st_ino)

    monkeypatch.setattr(os, "fsync", note)
    record = store_of(workspace) / "checkpoints" / workspace.restore(empty.id).safety.id
    copy = stored_copy(workspace, "precious")
    assert {path.stat().st_ino for path in (copy, copy.parent, record, record.parent)} <= flushed


def test_damage_to_any_one_stored_file_ends_in_a_message_or_a_true_result(
    sandbox, root, monkeypatch
):
    for number in count():
        monkeypatch.setenv("XDG_STATE_HOME", str(sandbox / f"state{number}"))
        workspace = Workspace()
        write(root, {"folder/a": "old"})
        checkpoint = workspace.create()
        files = sorted(path for path in store_of(workspace).rglob("*") if path.is_file())
        if number == len(files):
            break
        files[number].write_bytes(b"\xff rot")
        write(root, {"folder/a": "new"})
        try:
            is_whole = not workspace.restore(checkpoint.id).skipped
        except WorkspaceError as error:
            assert "damaged" in str(error)  # noqa: PT017
            is_whole = False
        assert (root / "folder/a").read_text() == ("old" if is_whole else "new")


def test_nothing_is_swept_while_a_checkpoint_is_damaged(root, workspace):
    write(root, {"a": "precious"})
    checkpoint = workspace.create()
    (store_of(workspace) / "checkpoints" / checkpoint.id).write_text("{")
    with pytest.raises(DamagedStore, match=f"drop {checkpoint.id}"):
        workspace.prune()
    assert stored_copy(workspace, "precious").exists()
    workspace.drop(checkpoint.id)
    assert workspace.prune() == []


def test_what_changes_after_the_safety_checkpoint_is_left(sandbox, root, workspace, monkeypatch):
    write(sandbox, {"project/edited": "1", "project/back": "1", "project/sub/a": "1", "out/a": "2"})
    checkpoint = workspace.create()
    write(root, {"edited": "2", "added": "2", "folder/": None, "sub/a": "2"})
    (root / "back").unlink()
    late = {"edited": "late", "added": "late", "back": "late", "folder/inner": "late"}
    run = Restorer.run

    def run_after_another_writer(restorer):
        shutil.rmtree(root / "sub")
        write(root, late | {"sub": sandbox / "out"})
        return run(restorer)

    monkeypatch.setattr(Restorer, "run", run_after_another_writer)
    skipped = workspace.restore(checkpoint.id).skipped
    assert set(skipped) == {"edited", "added", "back", "folder", "sub/a"}
    assert {(root / name).read_text() for name in late} == {"late"}
    assert [path.read_text() for path in (sandbox / "out").iterdir()] == ["2"]


def test_commands_at_once_take_turns(root, workspace, cli):
    write(root, {f"file{n}": f"old {n}" for n in range(40)})
    checkpoint, before = workspace.create(), picture(root)
    write(root, {f"file{n}": f"new {n}" for n in range(40)})
    workspace.create()
    both = set(manifests(workspace))
    commands = [["restore", checkpoint.id], ["create"], ["prune"]] * 2
    assert at_once([partial(cli, *words) for words in commands]) == [0] * 6
    assert picture(root) == before
    assert [each.number for each in place_of(workspace).records()] == [6, 5, 4, 3, 2, 1]
    assert set(manifests(workspace)) == both
