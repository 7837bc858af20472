"""Daemons and commands in processes of their own, and what Linux says they use."""

import re
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from benchmarks.turns import SPAWN


@contextmanager
def in_background(function, *arguments):
    process = SPAWN.Process(target=function, args=arguments)
    process.start()
    try:
        yield process
    finally:
        process.kill()
        process.join()


def milliseconds(command):
    start = time.perf_counter()
    subprocess.run(command, capture_output=True, check=True)
    return 1000 * (time.perf_counter() - start)


def percent_of_a_core(process, seconds):
    before = _processor_seconds(process)
    time.sleep(seconds)
    return 100 * (_processor_seconds(process) - before) / seconds


def peak_megabytes(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+) kB", status)[1]) * 1024 / 1e6


def _processor_seconds(process):
    # The id that C's clock_getcpuclockid gives. /proc counts in ticks too coarse for an idle one.
    return time.clock_gettime(~process.pid << 3 | 2)
