"""A safety checkpoint that may have the only copy of a moved file is never pruned."""

import subprocess

import pytest

from outbox.workspace import Workspace
from tests.workspace.trees import write

FILES = {
    ".gitignore": "/data/\n.env\n/inbox/*\n/later/\n__pycache__/\nnode_modules/\n/env/\n*-wal\n",
    ".env": "precious",
    "data/x.csv": "precious",
    "data/deep/z.csv": "precious",
    "data/log": "",
    "db-wal": "",
    "inbox/other": "",
    "node_modules/lib/index.js": "code",
    "env/pyvenv.cfg": "",
    "app": "code",
}


def shell(script):
    """`rewrite` replaces a file with a changed copy, as `sed -i` and most editors do."""
    rewrite = 'rewrite() { tr p P < "$1" > draft; mv draft "$1"; }'
    subprocess.run(["sh", "-ec", f"{rewrite}; {script}"], check=True)


@pytest.mark.parametrize(
    "script",
    [
        "mv data/x.csv found; rewrite found",
        "mv data/deep/z.csv found; rewrite found",
        "mv data/x.csv found; rewrite found; rm -r data",
        "mv .env found; rewrite found",
        "printf Precious > data/y.csv; mv data/y.csv found",
        "printf Precious > inbox/y.csv; mv inbox/y.csv found",
        "mkdir later; printf Precious > later/y.csv; mv later/y.csv found",
    ],
)
@pytest.mark.parametrize("overwrites", [False, True])
def test_it_is_pinned_and_named_and_survives_pruning(root, workspace, cli, script, overwrites):
    write(root, FILES | ({"found": "earlier"} if overwrites else {}))
    checkpoint = workspace.create()
    shell(script)

    output = cli("restore", checkpoint.id, "--yes").output
    Workspace(root, max_checkpoints=0).prune()

    [safety] = workspace.list()
    assert f"Checkpoint {safety.id} is pinned" in output
    assert f"outbox workspace unpin {safety.id}" in output
    workspace.restore(safety.id)
    assert (root / "found").read_text() == "Precious"


@pytest.mark.parametrize(
    "script",
    [
        "echo new > new",
        "echo new > new; echo line >> data/log; echo more >> .env",
        "echo new > new; mkdir __pycache__; touch __pycache__/a.pyc node_modules/lib/b env/c",
        "echo new > new; rm -r node_modules db-wal",
        "touch data/more empty; mv app renamed",
    ],
)
def test_caches_and_restores_that_remove_no_content_pin_nothing(root, workspace, script):
    write(root, FILES)
    checkpoint = workspace.create()
    shell(script)

    assert workspace.restore(checkpoint.id).changes
    assert [checkpoint.pinned for checkpoint in workspace.list()] == [False, False]


def test_guard_pins_it_too(root, workspace):
    write(root, FILES)

    report = workspace.guard(["sh", "-c", "echo new > data/y; mv data/y .; exit 1"])

    assert [each.id for each in workspace.list() if each.pinned] == [report.restored.safety.id]
