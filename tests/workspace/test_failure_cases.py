"""The ways in which other checkpoint tools have lost people's files."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from outbox.workspace import Workspace, WorkspaceError
from tests.support.inside.workspace import Place, disk, place_of
from tests.workspace.trees import in_child, manifests, picture, store_of, stored, write


def test_a_file_over_the_cap_that_came_later_is_left_and_named(root, cli):
    write(root, {"small": "1", "grows": "1"})
    checkpoint = Workspace().create()
    write(root, {"small": "2", "grows": "g" * 2000, "new/big": "b" * 2000, "new/little": "l"})
    shown = cli("restore", checkpoint.id, "--max-file-size", "1K", code=1).output
    assert "skipped  new/big: a safety checkpoint can't hold it (over the size limit)" in shown
    assert "2 skipped" in shown
    contents = {path: content for path, (_, content) in picture(root).items() if content}
    assert contents == {"small": b"1", "grows": b"g" * 2000, "new/big": b"b" * 2000}


def test_a_file_that_was_over_the_cap_is_never_taken_for_a_new_one(root):
    write(root, {"shrinks": "s" * 20, "stays": "s" * 20, "goes": "g" * 20})
    workspace = Workspace(max_file_size=10)
    checkpoint = workspace.create()
    assert set(checkpoint.left_out) == {"shrinks", "stays", "goes"}
    write(root, {"shrinks": "s"})
    (root / "goes").unlink()
    restored = workspace.restore(checkpoint.id)
    assert restored.skipped == {
        "goes": "wasn't captured (over the size limit), and is gone",
        "shrinks": "wasn't captured (over the size limit), and has changed",
    }
    assert restored.left_out == {"stays": "over the size limit"}
    assert (root / "shrinks").read_text() == "s"


def test_what_was_ignored_survives_the_loss_of_its_rule(root, workspace):
    write(root, {".gitignore": "*.db\ndata/\n", "old.db": "1", "data/set": "2"})
    checkpoint = workspace.create()
    write(root, {"new.db": "3", "data/more": "4", "sub/data/set": "5", "sub/code": "6"})
    expected = picture(root)
    del expected["sub/code"]
    (root / ".gitignore").unlink()
    assert workspace.restore(checkpoint.id).skipped == {}
    assert picture(root) == expected


def test_what_is_ignored_now_survives_however_often_one_restores(root, workspace):
    write(root, {".gitignore": ""})
    checkpoint = workspace.create()
    write(root, {".gitignore": ".env\ndata/\n", ".env": "secret", "data/set": "1"})
    for _ in range(2):
        assert set(workspace.restore(checkpoint.id).skipped) == {".env", "data"}
        assert (root / ".gitignore").read_text() == ""
        assert (root / ".env").read_text() == "secret"
        assert (root / "data/set").read_text() == "1"


def test_ignoring_a_captured_file_hides_it_from_neither_restore_nor_undo(root, workspace):
    write(root, {".gitignore": "", "src/app": "mine"})
    checkpoint, before = workspace.create(), picture(root)
    write(root, {".gitignore": "*\n", "src/app": "the agent's"})
    after = picture(root)
    restored = workspace.restore(checkpoint.id)
    assert picture(root) == before
    workspace.restore(restored.safety.id)
    assert picture(root) == after


@pytest.mark.parametrize("in_git", [False, True])
def test_a_captured_file_that_got_an_ignored_name_comes_back(root, workspace, git, in_git):
    write(root, {".gitignore": "*.log", "notes": "mine"})
    git.commit()
    checkpoint = workspace.create()
    git("mv", "notes", "notes.log") if in_git else (root / "notes").rename("notes.log")
    write(root, {"notes.log": "the agent's"})
    after, restored = picture(root), workspace.restore(checkpoint.id)
    assert (restored.skipped, restored.left_out["notes.log"]) == ({}, "ignored")
    assert [(root / name).read_text() for name in ("notes", "notes.log")] == ["mine", "the agent's"]
    workspace.restore(restored.safety.id)
    assert picture(root) == after


@pytest.mark.parametrize(
    ("old", "new"),
    [(".env", "env.txt"), (".env", "app"), (".env", "new/env"), ("data", "sets"), ("log", "old")],
)
def test_what_was_never_captured_is_not_deleted_under_a_new_name(root, old, new):
    write(root, {".gitignore": ".env\ndata/", ".env": "key", "data/a": "1", "log": "2", "app": "3"})
    workspace = Workspace(exclude=["log"])
    checkpoint = workspace.create()
    os.renames(root / old, root / new)
    write(root, {".env": "another"})
    before = picture(root)
    for _ in range(2):
        skipped = workspace.restore(checkpoint.id).skipped
        assert skipped == {new: "it was moved here from a path that wasn't captured"}
        assert picture(root) == before


def test_an_ignored_folder_that_was_moved_and_added_to_is_left(root, workspace):
    write(root, {".gitignore": "/data/", "data/db": "the only copy"})
    os.utime(root / "data", (1, 1))
    checkpoint = workspace.create()
    (root / "data").rename(root / "d2")
    write(root, {"d2/more": ""})
    before, skipped = picture(root), workspace.restore(checkpoint.id).skipped
    assert skipped == {"d2": "it was moved here from a path that wasn't captured"}
    assert picture(root) == before


@pytest.mark.parametrize("has_birth_times", [True, False])
def test_a_new_folder_with_a_deleted_ones_inode_has_not_moved(
    root, workspace, monkeypatch, has_birth_times
):
    if not has_birth_times:
        monkeypatch.setattr(disk, "birth_time", lambda *_: 0)
    ignored = [f"old{number}" for number in range(20)]
    write(root, {".gitignore": "old*", **{f"{name}/": None for name in ignored}})
    checkpoint = workspace.create()
    (root / ignored.pop()).rename(root / "moved")
    for name in ignored:
        (root / name).rmdir()
        (root / name.replace("old", "new")).mkdir()
    assert list(workspace.restore(checkpoint.id).skipped) == ["moved"]
    assert sorted(path.name for path in root.iterdir()) == [".gitignore", "moved"]


def test_a_checkpoint_names_first_what_nobody_expects_it_to_leave_out(root, cli):
    write(root, {".gitignore": "*.log", "z": "too large", **{f"{n}.log": "" for n in range(25)}})
    checkpoint = Workspace(root, max_file_size=8).create()
    assert list(checkpoint.left_out.values()) == ["over the size limit", *["ignored"] * 19]
    assert checkpoint.left_out_count == 26
    lines = cli("create", "--max-file-size=8").output.splitlines()
    assert lines[1:] == ["  left out: z (over the size limit)"]


def test_a_link_to_an_ignored_file_or_its_successor_has_not_moved(root, workspace):
    write(root, {".gitignore": "*.log", "a.log": "1", "b.log": "2", "c.log": "3"})
    (root / "twin").hardlink_to(root / "a.log")
    checkpoint = workspace.create()
    (root / "a.log").unlink()
    (root / "new-twin").hardlink_to(root / "b.log")
    (root / "c.log").unlink()
    write(root, {"new": "may get its inode"})
    restored = workspace.restore(checkpoint.id)
    assert (restored.skipped, [one.path for one in restored.changes]) == ({}, ["new", "new-twin"])


def test_a_new_cache_that_ignores_itself_is_no_difference(root, workspace):
    checkpoint = workspace.create()
    write(root, {".cache/.gitignore": "*\n", ".cache/v/entry": "1"})
    before, restored = picture(root), workspace.restore(checkpoint.id)
    assert (restored.changes, restored.skipped, picture(root)) == ([], {}, before)


def test_a_gitignore_that_ignores_itself_hides_no_change_to_an_old_folder(root, workspace):
    write(root, {"src/a": "1"})
    checkpoint = workspace.create()
    write(root, {".gitignore": "*\n", "src/new": "2"})
    assert set(workspace.restore(checkpoint.id).skipped) == {".gitignore", "src/new"}


def test_undo_removes_again_what_was_deleted_and_ignored(root, workspace):
    write(root, {".gitignore": "", "a.log": "1", "dist/b": "2"})
    checkpoint = workspace.create()
    write(root, {".gitignore": "*.log\ndist/\n"})
    (root / "a.log").unlink()
    shutil.rmtree(root / "dist")
    before = picture(root)
    workspace.restore(workspace.restore(checkpoint.id).safety.id)
    assert picture(root) == before


def test_an_excluded_link_is_left(root, workspace, cli):
    checkpoint = workspace.create()
    write(root, {"link": Path("elsewhere")})
    cli("restore", checkpoint.id, "--exclude=link")
    assert (root / "link").is_symlink()


def test_commits_refs_index_and_stash_are_untouched(root, workspace, git, cli):
    write(root, {"a": "1", "b": "1"})
    git.commit()
    checkpoint = workspace.create()
    write(root, {"a": "2"})
    git.commit()
    write(root, {"b": "stashed"})
    git("stash")
    write(root, {"c": "staged"})
    git("add", "c")
    os.utime(root / "a", (1, 1))  # So that a plain `git status` would refresh the index
    before = picture(root / ".git")
    for command in (["status"], ["create"], ["diff", checkpoint.id], ["restore", checkpoint.id]):
        cli(*command)
    assert picture(root / ".git") == before
    assert (root / "a").read_text() == "1"
    assert not (root / "c").exists()


def test_gits_data_is_left_under_any_name(root, workspace, git):
    git("init", "--separate-git-dir=data")
    checkpoint = workspace.create()
    commit = git.commit()
    assert workspace.restore(checkpoint.id).changes == []
    assert git("rev-parse", "HEAD").strip() == commit


def test_a_repository_that_came_later_is_left_whole(root, workspace, git):
    checkpoint = workspace.create()
    write(root, {"vendor/lib/code": "1"})
    git.commit(root / "vendor/lib")
    before = picture(root)
    assert workspace.restore(checkpoint.id).skipped == {"vendor/lib": "it is a new git repository"}
    assert picture(root) == before


@pytest.mark.usefixtures("unprivileged")
def test_an_unreadable_file_is_named_and_never_deleted(root, workspace):
    def story():
        write(
            root, {"secret": "1", "vault/key": "2", "later": "3", "odd/.gitignore": "", "odd/a": ""}
        )
        for name in ("secret", "vault", "odd/.gitignore"):
            (root / name).chmod(0)
        checkpoint = workspace.create()
        for name in ("secret", "vault", "odd/.gitignore"):
            (root / name).chmod(0o700)
        write(root, {"later": "changed", "new": "4"})
        for name in ("later", "new"):
            (root / name).chmod(0)
        skipped = workspace.restore(checkpoint.id).skipped
        for name in ("later", "new"):
            (root / name).chmod(0o600)
        return checkpoint.left_out, set(skipped)

    left_out, skipped = in_child(story, unprivileged=True)
    assert left_out == {
        "odd": "its .gitignore can't be read",
        "secret": "unreadable",
        "vault": "unreadable",
    }
    assert skipped == {"later", "new"}
    contents = {path: content for path, (_, content) in picture(root).items() if content}
    assert contents == {"secret": b"1", "vault/key": b"2", "later": b"changed", "new": b"4"}


@pytest.mark.usefixtures("unprivileged")
def test_read_only_folders_are_restored_without_roots_rights(root, workspace):
    def story():
        write(root, {"locked/a": "1", "gone/b": "2"})
        for name in ("locked", "gone"):
            (root / name).chmod(0o555)
        checkpoint, before = workspace.create(), picture(root)
        (root / "gone").chmod(0o755)
        shutil.rmtree(root / "gone")
        write(root, {"locked/a": "2", "new/c": "3"})
        (root / "new").chmod(0o500)
        return workspace.restore(checkpoint.id).skipped, picture(root) == before

    assert in_child(story, unprivileged=True) == ({}, True)


def test_nothing_is_written_through_a_link(sandbox, root, workspace):
    outside = sandbox / "outside"
    write(outside, {"file": "theirs", "folder/inner": "theirs", "twin": "same"})
    write(root, {"file": "mine", "folder/inner": "mine", "twin": "same"})
    (root / "twin").chmod(0o600)
    checkpoint, before, theirs = workspace.create(), picture(root), picture(outside)
    shutil.rmtree(root / "folder")
    for name in ("file", "twin"):
        (root / name).unlink()
    write(root, {"file": outside / "file", "folder": outside / "folder", "new": outside})
    (root / "twin").hardlink_to(outside / "twin")
    assert workspace.restore(checkpoint.id).skipped == {}
    assert (picture(root), picture(outside)) == (before, theirs)


def test_a_root_that_became_a_link_is_refused(sandbox, root, workspace):
    checkpoint = workspace.create()
    root.rmdir()
    write(sandbox, {"outside/file": "theirs", "project": Path("outside")})
    with pytest.raises(WorkspaceError, match="has become a link"):
        workspace.restore(checkpoint.id)
    with pytest.raises(WorkspaceError, match="has become a link"):
        Place.from_dict(place_of(workspace).to_dict())
    assert (sandbox / "outside/file").read_text() == "theirs"


def test_checkpoints_of_an_unchanged_tree_add_no_content(root, workspace):
    write(root, {f"folder{n % 3}/file{n}": str(n) * 1000 for n in range(10)})
    first = workspace.create()
    content = stored(workspace)
    for _ in range(199):
        workspace.create()
    assert stored(workspace) == content
    files = [path for path in store_of(workspace).rglob("*") if path.is_file()]
    assert sum(path.stat().st_size for path in files) < 60_000
    assert len(workspace.list()) == 100
    with pytest.raises(WorkspaceError, match="has expired"):
        workspace.restore(first.id)


@pytest.mark.parametrize("folder", ["home", "."])
def test_a_home_folder_is_refused_before_anything_is_stored(sandbox, cli, folder):
    assert "home folder" in cli("create", "--root", sandbox / folder, code=1).output
    assert not (sandbox / "state").exists()


def test_a_store_inside_the_root_is_left_out(root, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(root / "state"))
    workspace = Workspace()
    write(root, {"a": "1"})
    first, second = workspace.create(), workspace.create()
    assert len(set(manifests(workspace))) == 1
    assert second.left_out == {"state/gated-outbox/checkpoints": "excluded"}
    assert workspace.restore(first.id).skipped == {}
    assert len(workspace.list()) == 3
    assert "inside the workspace" in workspace.status().warnings[0]


def test_an_outboxs_database_never_goes_back(root, workspace):
    def execute(name, statement):
        with closing(sqlite3.connect(root / name, isolation_level=None)) as database:
            return database.execute(statement).fetchall()

    execute("app.db", "CREATE TABLE outbox_actions (state)")
    execute("other.db", "CREATE TABLE things (name)")
    checkpoint = workspace.create()
    execute("app.db", "INSERT INTO outbox_actions VALUES ('delivered')")
    execute("other.db", "INSERT INTO things VALUES ('new')")
    assert workspace.restore(checkpoint.id).left_out == {"app.db": "an outbox's database"}
    assert execute("app.db", "SELECT * FROM outbox_actions") == [("delivered",)]
    assert execute("other.db", "SELECT * FROM things") == []


@pytest.mark.parametrize("rules", ["", "*.db"])
def test_a_database_that_is_left_keeps_its_own_log(root, workspace, rules):
    with closing(sqlite3.connect(root / "app.db")) as database:
        database.execute("CREATE TABLE outbox_actions (state)")
    write(root, {".gitignore": rules, "app.db-journal": "old pages"})
    checkpoint = workspace.create()
    (root / "app.db-journal").unlink()
    write(root, {"app.db-wal": "new commits"})
    before = picture(root)
    assert set(workspace.restore(checkpoint.id).skipped) == {"app.db-journal"}
    assert picture(root) == before


def test_a_database_in_use_is_left(root, workspace):
    write(root, {"live.db": ""})
    checkpoint = workspace.create()
    with closing(sqlite3.connect(root / "live.db")) as database:
        database.executescript("PRAGMA journal_mode = WAL; CREATE TABLE things (name)")
        restored = workspace.restore(checkpoint.id)
        assert (restored.changes, list(restored.skipped)) == ([], ["live.db"])


def test_a_database_whose_tables_are_still_in_its_log_does_not_go_back(root):
    write(root, {"app.db": "no tables yet", "app.db-wal": "approved"})
    checkpoint = Workspace(root).create()
    write(root, {"app.db-wal": "delivered"})
    Workspace(root).restore(checkpoint.id)
    assert (root / "app.db-wal").read_text() == "delivered"


def test_a_database_that_this_process_has_open_keeps_its_lock_and_its_writes(root, workspace):
    def is_locked():
        script = "import sqlite3; sqlite3.connect('app.db', timeout=0).execute('BEGIN IMMEDIATE')"
        other = subprocess.run([sys.executable, "-c", script], capture_output=True)
        return b"locked" in other.stderr

    with closing(sqlite3.connect(root / "app.db")) as database:
        database.execute("CREATE TABLE things (name)")
        database.execute("INSERT INTO things VALUES ('new')")
        checkpoint = workspace.create()
        assert is_locked()
        database.commit()
        assert workspace.restore(checkpoint.id).left_out == {"app.db": "a database in use"}
        assert database.execute("SELECT * FROM things").fetchall() == [("new",)]
