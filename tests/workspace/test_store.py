"""Limits, pruning, pins and the store's own format."""

import json
import os
import stat
from datetime import UTC, datetime, timedelta

import pytest

from outbox import InvalidInput
from outbox.workspace import ExpiredCheckpoint, UnknownCheckpoint, Workspace, WorkspaceError
from tests.support.inside.workspace import Place, place_of, save
from tests.workspace.trees import picture, settle, store_of, stored, write


def take(workspace, root, content, **options):
    write(root, {"a": content})
    return save.take(place_of(workspace), **options).id


def ids(workspace):
    return [checkpoint.id for checkpoint in workspace.list()]


@pytest.mark.parametrize(
    ("option", "message"),
    [("--max-files=4", "limit of 4 files"), ("--max-store-size=4K", "limit of 4 KiB")],
)
def test_a_workspace_over_a_limit_is_refused_before_any_copying(root, cli, option, message):
    write(root, {f"file{n}": str(n) * 1000 for n in range(5)})
    assert message in cli("create", option, code=1).output
    assert stored(Workspace()) == []


def test_a_disk_without_room_is_refused_before_any_copying(root, workspace, monkeypatch):
    write(root, {"a": "x" * 5000})
    monkeypatch.setattr(os, "statvfs", lambda _: os.statvfs_result([1024, 1024, *[1] * 8]))
    with pytest.raises(WorkspaceError, match="has 1 KiB free"):
        workspace.create()
    assert stored(workspace) == []


def test_the_quota_takes_the_oldest_but_never_a_pinned_one(root):
    workspace = Workspace(max_store_size=35_000)
    pinned = take(workspace, root, "p" * 10_000, pin="approval")
    taken = [take(workspace, root, str(n) * 10_000) for n in range(4)]
    assert ids(workspace) == [taken[3], taken[2], pinned]
    assert sum(path.stat().st_size for path in stored(workspace)) <= 35_000
    content = stored(workspace)
    with pytest.raises(WorkspaceError, match="must be kept"):
        take(workspace, root, "x" * 30_000)
    assert (ids(workspace), stored(workspace)) == ([taken[3], taken[2], pinned], content)


def test_the_newest_checkpoint_serves_until_it_would_restore_differently(root, workspace):
    write(root, {"a": "1"})
    first = workspace.create(if_changed=True)
    assert take(workspace, root, "1", if_changed=True, pin="me") == first.id
    assert [checkpoint.pinned for checkpoint in workspace.list()] == [True]
    for change in ((root / "empty").mkdir, lambda: (root / "a").chmod(0o700)):
        change()
        workspace.create(if_changed=True)
    write(root, {"large": "123"})  # The newest would take it for a new file once it shrank.
    Workspace(root, max_file_size=2).create(if_changed=True)
    assert len(workspace.list()) == 4


def test_a_restore_prunes_nothing(root):
    workspace = Workspace(max_checkpoints=1)
    first = take(workspace, root, "1")
    safety = workspace.restore(first).safety
    assert ids(workspace) == [safety.id, first]


def test_old_checkpoints_expire_with_their_content(root, workspace, cli):
    old = take(workspace, root, "an old secret")
    record = store_of(workspace) / "checkpoints" / old
    aged = json.loads(record.read_text()) | {"created_at": "2020-01-01T00:00:00+00:00"}
    record.write_text(json.dumps(aged))
    new = take(workspace, root, "new")
    assert ids(workspace) == [new]
    assert not any(b"an old secret" in path.read_bytes() for path in stored(workspace))
    assert "has expired" in cli("restore", old, code=1).output


def age(workspace, checkpoint_id, days):
    record = store_of(workspace) / "checkpoints" / checkpoint_id
    then = datetime.now(UTC) - timedelta(days=days)
    record.write_text(json.dumps(json.loads(record.read_text()) | {"created_at": then.isoformat()}))


@pytest.mark.parametrize("command", ["create", "prune"])
def test_a_raised_limit_holds_for_those_who_name_none(root, workspace, cli, command):
    old = take(workspace, root, "1")
    in_a_journal = place_of(workspace).to_dict()
    cli(command, "--max-age=90d")
    age(workspace, old, days=45)
    cli("create"), cli("prune"), cli("prune", "--max-age=60d")
    workspace.create(if_changed=True)
    save.take(Place.from_dict(in_a_journal))
    assert old in ids(workspace)
    assert "for 90d" in cli("status").output
    cli("create", "--max-age=30d")
    assert old not in ids(workspace)
    assert "for 30d" in cli("status").output


def test_every_limit_is_remembered_when_raised_and_none_when_lowered(root, workspace):
    usual = workspace.status().limits
    raised = {name: int(limit * 2) for name, limit in usual.items()}
    Workspace(**raised).create()
    assert workspace.status().limits == raised
    Workspace(max_checkpoints=1).create()
    assert workspace.status().limits == raised | {"max_checkpoints": usual["max_checkpoints"]}


@pytest.mark.parametrize("content", ["", "[]", '{"max_age": "long"}'])
def test_damaged_limits_prune_nothing(root, workspace, cli, content):
    old = take(Workspace(max_age="90d"), root, "1")
    age(workspace, old, days=45)
    (limits := store_of(workspace) / "limits").write_text(content)
    assert f"{limits} is damaged" in cli("create", code=1).output
    limits.unlink()
    assert ids(workspace) == [old]


def test_the_age_is_a_duration(root, workspace, cli):
    checkpoint = workspace.create()
    assert Workspace(max_age=timedelta(hours=1)).prune() == []
    assert "for 1.5h" in cli("status", "--max-age=90m").output
    assert "with its unit" in cli("prune", "--max-age=30", code=2).output
    assert json.loads(cli("prune", "--max-age=0s", "--json").stdout) == [checkpoint.to_dict()]


def test_a_pin_holds_until_every_holder_lets_go(root, workspace):
    checkpoint_id = take(workspace, root, "1", pin="run")
    assert workspace.pin(checkpoint_id).pinned
    place_of(workspace).release("run")
    assert Workspace(max_checkpoints=0).prune() == []
    with pytest.raises(WorkspaceError, match="is pinned"):
        workspace.drop(checkpoint_id)
    assert not workspace.unpin(checkpoint_id).pinned
    assert [each.id for each in Workspace(max_checkpoints=0).prune()] == [checkpoint_id]
    with pytest.raises(ExpiredCheckpoint):
        workspace.restore(checkpoint_id)


def test_content_that_was_dropped_is_stored_again(root, workspace):
    write(root, {"a": "1"})
    settle(root)
    workspace.drop(workspace.create().id)
    assert stored(workspace) == []
    checkpoint = workspace.create()
    (root / "a").unlink()
    assert workspace.restore(checkpoint.id).skipped == {}


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ('{"format": 2}', "from a newer release"),
        *((f'{{"format": {odd}}}', "unknown format") for odd in ("0", "true", "0.5", '"1"')),
        *((odd, "unknown format") for odd in ("", "[]", "{}", None)),
    ],
)
def test_another_format_is_refused_and_left_alone(sandbox, root, workspace, cli, written, message):
    checkpoint_id, marker = take(workspace, root, "1"), store_of(workspace) / "format"
    assert json.loads(marker.read_text())["format"] == 1
    marker.unlink() if written is None else marker.write_text(written)
    write(sandbox, {"project/a": "2", f"{store_of(workspace)}/incoming/1": "another release's"})
    before = picture(sandbox)
    with_id = ([name, checkpoint_id] for name in ("diff", "restore", "pin", "unpin", "drop"))
    for command in (["status"], ["create"], ["list"], ["prune"], ["guard", "rm", "a"], *with_id):
        assert message in cli(*command, code=1).output
    assert picture(sandbox) == before
    marker.write_text('{"format": 1}')
    assert workspace.restore(checkpoint_id).skipped == {}


def test_the_store_is_private_whatever_the_umask(sandbox, root, workspace):
    umask = os.umask(0)
    try:
        workspace.restore(take(workspace, root, "1", pin="test"))
    finally:
        os.umask(umask)
    assert {stat.S_IMODE(mode) for mode, _ in picture(sandbox / "state").values()} == {0o600, 0o700}


def test_looking_makes_no_store(sandbox, cli):
    for command in ("status", "list", "prune"):
        cli(command)
    assert "has no checkpoint '../format'" in cli("restore", "../format", code=1).output
    assert not (sandbox / "state").exists()


def test_an_id_may_be_shortened_to_four_characters(root, workspace):
    checkpoint_id = take(workspace, root, "1")
    assert workspace.get(checkpoint_id[:4]).id == checkpoint_id
    with pytest.raises(UnknownCheckpoint):
        workspace.get("")


def test_bad_arguments_are_refused(root, workspace):
    for name, value in {"max_checkpoints": -1, "max_age": "30", "max_file_size": True}.items():
        with pytest.raises(InvalidInput, match=f"{name}: "):
            Workspace(**{name: value})
    with pytest.raises(InvalidInput, match="whole number"):
        workspace.guard(["true"], max_changed_files="3")
    with pytest.raises(InvalidInput, match="label must be"):
        workspace.create(label="x" * 1001)
    with pytest.raises(WorkspaceError, match="is inside the root"):
        Workspace(root, root / "inner")
    with pytest.raises(WorkspaceError, match="git's own data"):
        Workspace(root / ".git/hooks")
    with pytest.raises(WorkspaceError, match="isn't a folder"):
        Workspace(root / "missing").create()
