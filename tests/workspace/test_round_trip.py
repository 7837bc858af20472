"""Restore gives the tree back exactly, and restoring the safety checkpoint undoes that."""

import json
import os
import random
import shutil
import sys
from pathlib import Path

import pytest

from outbox.workspace import Workspace
from tests.support.inside.workspace import MAX_DEPTH, Place, disk, place_of, restore, stamps
from tests.workspace.trees import NOBODY, in_child, manifests, picture, settle, write

NAMES = ["a", "b", "c", "a b", "a.b", "-rf", "new\nline", "é", "e\u0301", "\udcff\udcfe", "*", "\\"]
NAMES += [" ", "...", "\x1b[2J", "x" * 255, "\N{PILE OF POO}", '"', ".gitattributes"]
CONTENTS = [b"", b"one\r\n", b"two\r\n", b"\x00\xff", b"text=auto\n", b"z" * 70_000]


def edit_at_random(root, dice):
    paths = [root / name for name in sorted(picture(root)) if name != "."]
    folders = [root, *(path for path in paths if path.is_dir() and not path.is_symlink())]
    fresh = dice.choice(folders) / dice.choice(NAMES)
    path = dice.choice([*paths, fresh, fresh]) if dice.random() < 0.5 else fresh
    is_real = os.path.lexists(path) and not path.is_symlink()
    step = dice.choice(
        ["file", "file", "folder", "folder", "link", "remove", "mode", "move", "edit"]
    )
    if step == "mode" and is_real:
        modes = [0o700, 0o750, 0o1777, 0o2755] if path.is_dir() else [0o400, 0o664, 0o755, 0o4755]
        path.chmod(dice.choice(modes))
    elif step == "move" and is_real and not os.path.lexists(fresh) and path not in fresh.parents:
        path.rename(fresh)
    elif step == "edit" and is_real and path.is_file():
        before = path.stat()
        path.chmod(0o600)
        path.write_bytes(dice.randbytes(before.st_size))
        path.chmod(before.st_mode)
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    elif step in ("file", "folder", "link", "remove"):
        shutil.rmtree(path) if is_real and path.is_dir() else path.unlink(missing_ok=True)
        if step == "file":
            path.write_bytes(dice.choice(CONTENTS))
        elif step == "folder":
            path.mkdir()
        elif step == "link":
            path.symlink_to(dice.choice([*NAMES, "..", ".", root.parent / "home"]))


@pytest.mark.parametrize("seed", range(10))
def test_random_trees_and_edits(root, workspace, seed):
    dice, states = random.Random(seed), []
    for turn in range(4):
        for _ in range(dice.randint(1, 15) if turn else 40):
            edit_at_random(root, dice)
        if turn == 1 and seed % 2:
            settle(root)
        states.append((workspace.create().id, picture(root)))
    for checkpoint_id, expected in dice.sample(states, 3):
        for _ in range(dice.randint(0, 10)):
            edit_at_random(root, dice)
        before = picture(root)
        restored = workspace.restore(checkpoint_id)
        assert (restored.skipped, picture(root)) == ({}, expected)
        undone = workspace.restore(restored.safety.id)
        assert (undone.skipped, picture(root)) == ({}, before)
    assert list((root.parent / "home").iterdir()) == []


def test_every_odd_name_survives_the_commands(root, cli):
    write(root, {f"{name}/{name}": name for name in NAMES})
    checkpoint_id, before = json.loads(cli("create", "--json").stdout)["id"], picture(root)
    for name in NAMES:
        shutil.rmtree(root / name)
    assert "\x1b" not in cli("diff", checkpoint_id, "--patch").output
    changes = json.loads(cli("diff", checkpoint_id, "--json").stdout)["changes"]
    assert {change["path"] for change in changes} == before.keys() - {"."}
    assert "\x1b" not in cli("restore", checkpoint_id).output
    assert picture(root) == before


def test_paths_longer_than_the_systems_limit_round_trip_and_endless_ones_are_named(root, workspace):
    def descend(depth):
        os.chdir(root)
        for _ in range(depth):
            Path("d" * 50).mkdir(exist_ok=True)
            os.chdir("d" * 50)

    descend(MAX_DEPTH + 1)
    descend(100)
    Path("file").write_text("deep")
    checkpoint = workspace.create()
    assert list(checkpoint.left_out.values()) == ["nested too deep"]
    Path("file").write_text("other")
    assert workspace.restore(checkpoint.id).skipped == {}
    assert Path("file").read_text() == "deep"


def test_an_edit_that_keeps_size_and_time_is_seen(root, workspace):
    write(root, {"edited": "old", "swapped": "old", "other": "new"})
    for path in root.iterdir():
        os.utime(path, (1, 1))
    settle(root)
    checkpoint = workspace.create()
    write(root, {"edited": "new"})
    os.utime(root / "edited", (1, 1))
    (root / "other").replace(root / "swapped")
    assert len(workspace.diff(checkpoint.id).changes) == 3


def test_a_file_written_in_the_checkpoints_own_tick_is_read_again(root, workspace, monkeypatch):
    # A clock that stands still, as a coarse one does for two quick writes.
    frozen = lambda details: (details.st_mode, details.st_size, 2**62, 2**62, 1)  # noqa: E731
    monkeypatch.setattr(disk, "stamp", frozen)
    write(root, {"a": "old"})
    workspace.create()
    write(root, {"a": "new"})
    workspace.create()
    assert len(set(manifests(workspace))) == 2


def test_a_clock_of_whole_seconds_gets_a_wider_margin():
    second = 10**9
    assert stamps.is_settled((0, 0, 0, 5 * second + 1, 0), 6 * second)
    assert not stamps.is_settled((0, 0, 0, 5 * second + 1, 0), 5 * second + 10**7)
    assert not stamps.is_settled((0, 0, 0, 5 * second, 0), 7 * second)


def test_unchanged_files_are_not_opened_again(root, workspace):
    write(root, {"same/a": "1", "mixed/b": "2", "mixed/c": "3"})
    settle(root)
    workspace.create()
    write(root, {"mixed/c": "4"})

    def opened():
        names = set()
        sys.addaudithook(lambda event, arguments: event == "open" and names.add(arguments[0]))
        workspace.create()
        return names & {"a", "b", "c"}

    assert in_child(opened) == {"c"}


def test_a_deleted_root_comes_back(sandbox, root, workspace):
    write(root, {"src/a": "1"})
    checkpoint, before = workspace.create(), picture(root)
    os.chdir(sandbox)
    shutil.rmtree(root)
    assert workspace.restore(checkpoint.id).skipped == {}
    assert picture(root) == before


def test_a_pipe_is_named_and_left(root, workspace):
    write(root, {"was-a-file": "1"})
    os.mkfifo(root / ".gitignore")
    checkpoint = workspace.create()
    assert checkpoint.left_out == {".gitignore": "a socket, pipe or device"}
    (root / "was-a-file").unlink()
    write(root, {"was-a-file/": None})
    os.mkfifo(root / "was-a-file/pipe")
    assert set(workspace.restore(checkpoint.id).skipped) == {"was-a-file", "was-a-file/pipe"}


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give files away")
def test_root_gives_files_back_to_their_owner(root, workspace):
    write(root, {"folder/tool": "1"})
    for name in ("folder", "folder/tool"):
        os.chown(root / name, NOBODY, NOBODY)
    checkpoint = workspace.create()
    shutil.rmtree(root / "folder")
    workspace.restore(checkpoint.id)
    assert {path.stat().st_uid for path in root.rglob("*")} == {NOBODY}


def test_several_roots_are_restored_from_plain_json_anywhere(sandbox, root, monkeypatch):
    names = ("project/a", "docs/b", "project/log", "docs/log")
    write(sandbox, dict.fromkeys(names, "old"))
    workspace = Workspace(root, sandbox / "docs", exclude=["log"], max_files=9, max_age="90m")
    checkpoint, saved = workspace.create(), json.dumps(place_of(workspace).to_dict())
    write(sandbox, dict.fromkeys(names, "new"))
    monkeypatch.chdir(sandbox / "home")
    monkeypatch.setenv("XDG_STATE_HOME", str(sandbox / "unused"))
    place = Place.from_dict(json.loads(saved))
    assert place.limits == place_of(workspace).limits
    changes = restore(place, checkpoint.id).changes
    assert [change.path for change in changes] == [f"{sandbox}/docs/b", f"{root}/a"]
    assert [(sandbox / name).read_text() for name in names] == ["old", "old", "new", "new"]
