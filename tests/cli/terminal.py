"""A command on a real pseudo-terminal, and a person who answers it."""

import os
import pty
import re
import shlex
import sys
import tempfile
from multiprocessing.connection import Connection

from tests.support.forking import forks
from tests.support.inside.commands import main


class Terminal:
    def __init__(self, site, *arguments, columns=200, **variables):
        self._ours, theirs = pty.openpty()
        site.callback(os.close, self._ours)
        variables |= {"COLUMNS": str(columns), "VISUAL": ""}
        with Connection(theirs) as screen:  # In this form it can be handed to a process.
            means = screen, site.config, arguments, variables
            self._process = forks.Process(target=_run, args=means)
            self._process.start()
        site.callback(self._process.join)
        site.callback(self._process.kill)

    def wait_for(self, question):
        """Return all that was shown since the last question, which must be this one."""
        shown = b""
        while not re.search(rb"(\[\w\][\w ]+|go back\)): \Z", shown):
            chunk = self._read()
            assert chunk, f"it ended before asking {question!r}:\n{_plain(shown)}"
            shown += chunk
        assert question in _plain(shown).rpartition("\n")[2], _plain(shown)
        return _plain(shown)

    def type(self, text):
        os.write(self._ours, f"{text}\n".encode())

    def answer(self, question, text):
        shown = self.wait_for(question)
        self.type(text)
        return shown

    def finish(self, code=0):
        shown = _plain(b"".join(iter(self._read, b"")))
        self._process.join()
        assert self._process.exitcode == code, shown
        return shown

    def _read(self):
        try:
            return os.read(self._ours, 65536)
        except OSError:  # How Linux says that the other side has closed.
            return b""


def _run(screen, config, arguments, variables):
    os.environ.update(variables)
    tempfile.tempdir = str(config.parent)
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        os.dup2(screen.fileno(), number)
        setattr(sys, name, os.fdopen(number, "w" if number else "r", 1, "utf-8", closefd=False))
    main(["--config", str(config), *arguments], prog_name="outbox")


def editor(site, *steps):
    """An editor that runs the next of these statements on `text` each time that it opens."""
    script = site.folder / "editor.py"
    script.write_text(
        "import pathlib, sys\n"
        "file, opened = pathlib.Path(sys.argv[1]), pathlib.Path(__file__ + '.opened')\n"
        "with opened.open('a') as marks: marks.write('x')\n"
        "text = file.read_text('utf-8')\n"
        f"exec({steps!r}[len(opened.read_text()) - 1])\n"
        "file.write_text(text, 'utf-8')\n"
    )
    return shlex.join([sys.executable, "-S", str(script)])


def _plain(output):
    return re.sub(r"\x1b\[[0-9;]*m", "", output.decode()).replace("\r\n", "\n")
