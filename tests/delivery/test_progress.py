"""What a long drain shows."""

import json
import os
import pty
import re
import select
import subprocess
import sys
import time

from tests.support.programs import on_sqlite
from tests.support.receiver import Answer, Stall

HIDE_CURSOR, SHOW_CURSOR = "\x1b[?25l", "\x1b[?25h"


def read_until(terminal, wanted=None):
    """What the terminal gets, up to the wanted text or else the end."""
    seen, give_up = b"", time.monotonic() + 60
    while not (wanted and wanted.encode() in seen):
        assert select.select([terminal], [], [], 60)[0], seen[-300:]
        assert time.monotonic() < give_up, seen[-300:]
        try:
            part = os.read(terminal, 65536)
        except OSError:  # how Linux says that the other end has closed
            part = b""
        if not part:
            break
        seen += part
    return seen.decode(errors="replace")


@on_sqlite
def test_a_long_drain_draws_a_bar_on_the_terminal_and_keeps_stdout_clean(site):
    site.configure(concurrency=1, timeout="2m", retry=["0s"])
    stall = Stall()
    # A retry is no progress, and no further action.
    site.receiver.script = [Answer(409), *[Answer()] * 4, stall]
    site.propose_many(10)
    terminal, its_end = pty.openpty()
    site.callback(os.close, terminal)
    relay = subprocess.Popen(
        [sys.executable, "-m", "outbox", "--config", site.config, "relay", "--drain", "--json"],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=its_end,
        env=os.environ | {"TERM": "xterm", "COLUMNS": "100"},
    )
    site.enter_context(relay)
    site.callback(relay.kill)
    os.close(its_end)
    shown = read_until(terminal, " 4/10")
    assert re.search(r"Sending.* 40%.* 4/10", shown)
    stall.release()
    shown += read_until(terminal)
    assert json.loads(relay.stdout.read()) == {"delivered": 10, "remaining": [], "hooks": []}
    assert relay.wait() == 0
    assert shown.rindex(SHOW_CURSOR) > shown.rindex(HIDE_CURSOR)
