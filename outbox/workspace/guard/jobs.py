"""Running a guarded command so that nothing of it is still writing afterwards."""

import os
import signal
import subprocess
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from types import FrameType


class Jobs:
    def __init__(self, folder: str, environment: Mapping[str, str], stdout: int | None) -> None:
        self._folder = folder
        self._environment = {**environment, "PWD": folder}
        self._stdout = stdout
        self._running: int | None = None
        self.interrupted: str | None = None

    def run(self, command: Sequence[str]) -> str | None:
        """Run a command, kill what it leaves behind, and return how it failed, if it did."""
        if self.interrupted:
            return self.interrupted
        try:
            process = subprocess.Popen(
                command,
                cwd=self._folder,
                env=self._environment,
                stdout=self._stdout,
                start_new_session=True,
            )
        except OSError as error:
            return f"couldn't start ({command[0]}: {error.strerror})"
        self._running = process.pid
        try:
            if self.interrupted:  # The signal came while it was starting.
                self._signal(signal.SIGKILL)
            status = process.wait()
        finally:
            self._signal(signal.SIGKILL)
            self._running = None
        if self.interrupted or status == 0:
            return self.interrupted
        return f"exited with {status}" if status > 0 else f"was ended by signal {-status}"

    @contextmanager
    def passing_signals_on(self) -> Iterator[None]:
        """Pass stop signals on to the command, so that this process lives to restore the files."""
        stops = [signal.SIGINT, signal.SIGTERM, signal.SIGHUP]
        if threading.current_thread() is not threading.main_thread():
            stops = []
        before = {
            number: signal.signal(number, self._interrupt)
            for number in stops
            if signal.getsignal(number) != signal.SIG_IGN  # As under nohup
        }
        try:
            yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)

    def _interrupt(self, number: int, _frame: FrameType | None) -> None:
        self._signal(signal.SIGKILL if self.interrupted else number)
        self.interrupted = f"was interrupted by {signal.Signals(number).name}"

    def _signal(self, number: int) -> None:
        if self._running:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._running, number)
