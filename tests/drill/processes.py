"""The drill's processes, none of which outlives it."""

import multiprocessing
import os
import signal
import threading
from contextlib import suppress
from pathlib import Path

from tests.drill.starving import noting_starvation
from tests.support.forking import forks, print_to
from tests.support.inside.commands import main
from tests.support.waiting import eventually


class Process:
    def __init__(self, log, work, *arguments):
        self.log = log
        self.is_doomed = False  # whether the drill has told it to end
        self.is_frozen = False
        self._process = forks.Process(target=_live, args=[log, work, *arguments], daemon=True)
        log.touch()
        self._process.start()
        self.pid = self._process.pid

    @property
    def exit_code(self):
        return self._process.exitcode

    def wait(self):
        eventually(lambda: self.exit_code is not None, what=f"{self.log.stem} to end")
        return self.exit_code

    def freeze(self):
        self.is_frozen = True
        self._signal(signal.SIGSTOP)
        eventually(self._stands_still, what=f"{self.log.stem} to stand still")

    def thaw(self):
        self._signal(signal.SIGCONT)
        self.is_frozen = False

    def terminate(self):
        self.is_doomed = True
        self._signal(signal.SIGTERM)
        self.thaw()

    def kill(self):
        self.is_doomed = True
        self._signal(signal.SIGKILL)
        self._process.join()

    def release(self):
        """Kill it if it lives, and free its pipes."""
        self.kill()
        self._process.close()

    def _signal(self, number):
        with suppress(ProcessLookupError, ValueError):  # It has ended, or been released.
            if self.exit_code is None:
                os.kill(self.pid, number)

    def _stands_still(self):
        with suppress(OSError):
            return Path(f"/proc/{self.pid}/stat").read_text().rpartition(") ")[2][0] in "TZ"
        return True


def _live(log, work, *arguments):
    print_to(log)
    threading.Thread(target=_end_with_the_drill, daemon=True).start()
    with noting_starvation(log.parent.parent, os.getpid()):
        work(*arguments)


def _end_with_the_drill():
    multiprocessing.parent_process().join()
    os._exit(1)


def relay(config, *options, sabotage=None):
    """`outbox relay`. A `sabotage` first takes one of its safeguards out."""
    if sabotage:
        sabotage()
    main(["--config", str(config), "relay", *options], prog_name="outbox")
