"""A busy machine can hold a process up past a timeout. That interrupts attempts like any fault."""

import threading
import time
from collections import deque
from contextlib import closing, contextmanager

from tests.drill.journal import Journal
from tests.drill.terms import TIMEOUT

_NAP = 0.1
_NAPS = 10  # Short delays in a row add up.


@contextmanager
def noting_starvation(folder, pid):
    """Note whenever an idle thread of this process wakes late. Without a `pid`, all suffer."""
    over = threading.Event()

    def clocks():
        # A relay that holds itself up has no excuse. The drill's own work delays the receivers.
        return time.time(), time.process_time() if pid else 0

    def watch():
        with closing(Journal(folder, "machine")) as journal:
            woke = deque([clocks()], maxlen=_NAPS)
            while not over.wait(_NAP):
                (began, had_run), (ended, has_run) = woke[0], clocks()
                late = ended - began - _NAP * len(woke) - (has_run - had_run)
                if late > TIMEOUT / 8:
                    spell = {"pid": pid, "began": began, "ended": ended, "late": late}
                    journal.note("starved", [spell])
                    woke.clear()
                woke.append((ended, has_run))

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield
    finally:
        over.set()
        watcher.join()
