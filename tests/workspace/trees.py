"""Making and comparing trees of files, and acting on them from another process."""

import multiprocessing
import os
import pickle
import stat
import sys
import time
import traceback
from pathlib import Path

from tests.support.inside.workspace import place_of, stamp, stamps
from tests.support.waiting import eventually

NOBODY = 65534
OUTBOX = [sys.executable, "-m", "outbox", "workspace"]


def write(folder, files):
    """A name that ends in a slash is a folder, and a Path as content makes a link."""
    for name, content in files.items():
        path = folder / name
        (path if name.endswith("/") else path.parent).mkdir(parents=True, exist_ok=True)
        if isinstance(content, Path):
            path.symlink_to(content)
        elif content is not None:
            path.write_bytes(os.fsencode(content))


def picture(folder):
    """Every path's mode, with its bytes or its target."""
    found = {".": (folder.lstat().st_mode, None)}
    for outer, folders, files in os.walk(folder):
        for path in (Path(outer, name) for name in folders + files):
            mode = path.lstat().st_mode
            content = path.read_bytes() if stat.S_ISREG(mode) else None
            content = str(path.readlink()) if stat.S_ISLNK(mode) else content
            found[str(path.relative_to(folder))] = mode, content
    return found


def store_of(workspace):
    return place_of(workspace).store_folder


def manifests(workspace):
    """Newest first."""
    return [record.manifest for record in place_of(workspace).records()]


def stored_copy(workspace, content):
    (path,) = [path for path in stored(workspace) if path.read_bytes() == os.fsencode(content)]
    return path


def stored(workspace):
    return sorted(store_of(workspace).glob("objects/*/*"))


def settle(folder):
    """Wait until a checkpoint would trust these files' stamps."""
    latest = max((path.lstat() for path in folder.rglob("*")), key=lambda s: s.st_ctime_ns)
    eventually(lambda: stamps.is_settled(stamp(latest), time.time_ns()))


def in_child(function, *, unprivileged=False):
    """What the function returns in a fork, or the negative number of the signal that ended it."""
    reader, writer = os.pipe()
    if not (child := os.fork()):
        try:
            if unprivileged and os.geteuid() == 0:
                os.setgroups([])
                os.setgid(NOBODY)
                os.setuid(NOBODY)
            outcome = True, function()
        except BaseException:
            outcome = False, traceback.format_exc()
        try:
            os.write(writer, pickle.dumps(outcome))
        finally:
            os._exit(0)
    os.close(writer)
    with os.fdopen(reader, "rb") as pipe:
        answer = pipe.read()
    if status := os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]):
        return status
    succeeded, value = pickle.loads(answer)
    assert succeeded, value
    return value


def at_once(functions):
    """The exit codes of forks that leave a starting line together."""
    forks = multiprocessing.get_context("fork")
    line = forks.Barrier(len(functions), timeout=60)
    racers = [forks.Process(target=lambda one=one: (line.wait(), one())) for one in functions]
    for racer in racers:
        racer.start()
    for racer in racers:
        racer.join()
    return [racer.exitcode for racer in racers]


def at_write(number, act):
    """Call `act` just before this process's nth change to a file system. Only for a child."""
    changes = {"os.rename", "os.remove", "os.rmdir", "os.mkdir", "os.symlink", "os.chmod"}
    changes |= {"os.chown", "os.truncate"}
    seen = [0]

    def watch(event, arguments):
        if event in changes or (event == "open" and arguments[2] & os.O_CREAT):
            seen[0] += 1
            if seen[0] == number:
                act()

    sys.addaudithook(watch)
    return seen
