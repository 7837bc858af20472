import os
import shutil
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest
from click.testing import CliRunner

from outbox.workspace import Workspace
from tests.support.inside.commands import main
from tests.support.programs import require
from tests.workspace.trees import NOBODY


def _in_memory():
    """Where there is such a folder with room, since a disk doubles these tests' time."""
    with suppress(OSError):
        found = os.statvfs("/dev/shm")
        if found.f_bavail * found.f_frsize > 2**29 and not found.f_flag & os.ST_NOEXEC:
            return "/dev/shm"
    return None


@pytest.fixture(autouse=True)
def sandbox(monkeypatch):
    """A folder that holds the workspace, the home folder and the store."""
    # Not `tmp_path`, which a child that gives up root's rights couldn't reach.
    folder = Path(tempfile.mkdtemp(prefix="outbox-test-", dir=_in_memory())).resolve()
    for name in ("home", "project"):
        (folder / name).mkdir()
    for name in list(os.environ):
        if name.startswith(("GIT_", "XDG_", "OUTBOX_WORKSPACE_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(folder / "home"))
    monkeypatch.setenv("XDG_STATE_HOME", str(folder / "state"))
    # Only a power cut would notice, and it is most of these tests' time.
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    monkeypatch.chdir(folder / "project")
    yield folder
    if os.geteuid() != 0:
        subprocess.run(["chmod", "-R", "u+rwX", folder], check=True)
    shutil.rmtree(folder)


@pytest.fixture
def root(sandbox):
    return sandbox / "project"


@pytest.fixture
def workspace(root):
    return Workspace(root)


@pytest.fixture
def unprivileged(sandbox):
    """Hands the sandbox to the user that `in_child(..., unprivileged=True)` becomes."""
    if os.geteuid() == 0:
        for path in (sandbox, *sandbox.rglob("*")):
            os.chown(path, NOBODY, NOBODY)


@pytest.fixture
def git(root):
    require(shutil.which("git"), "git")

    def run(*arguments, cwd=root, input=None):
        settings = ["user.name=Ana", "user.email=ana@example.com", "protocol.file.allow=always"]
        command = ["git", *(word for each in settings for word in ("-c", each)), *arguments]
        done = subprocess.run(command, cwd=cwd, input=input, capture_output=True)
        assert done.returncode == 0, done.stderr
        return os.fsdecode(done.stdout)

    def commit(cwd=root):
        if not (cwd / ".git").exists():
            run("init", "--initial-branch=main", cwd=cwd)
        run("add", "--all", cwd=cwd)
        run("commit", "--allow-empty", "--message=work", cwd=cwd)
        return run("rev-parse", "HEAD", cwd=cwd).strip()

    run.commit = commit
    return run


@pytest.fixture
def cli():
    def run(*arguments, code=0):
        words = ["workspace", *map(str, arguments)]
        result = CliRunner().invoke(main, words, catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result

    return run
