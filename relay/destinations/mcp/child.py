"""A server that is our child process, and speaks on its standard input and output."""

import asyncio
import os
import shutil
import signal
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

from gate.upstream import JsonObject
from outbox.plugins.destination import LiveAttempt
from relay.destinations.mcp.link import (
    MAX_MESSAGE_BYTES,
    TOO_LARGE,
    answered_id,
    decoded,
    encoded,
    lost,
    reply_to,
)

_INHERITED = ("HOME", "LANG", "LC_ALL", "LOGNAME", "PATH", "TMPDIR", "TZ", "USER")
_GRACE_SECONDS = 1
# Its input ends when we do, even by SIGKILL. It then ends the server, and all that that started.
_WATCHDOG = f"""import os, signal, sys, time
sys.stdin.read()
for number in signal.SIGTERM, signal.SIGKILL:
    time.sleep({_GRACE_SECONDS})
    os.killpg(int(sys.argv[1]), number)
"""


class Child:
    def __init__(self, server: Process, on_change: Callable[[], None]) -> None:
        self._server, self._on_change = server, on_change
        self._watchdog: Process | None = None
        self._waiting: dict[int, asyncio.Future[JsonObject]] = {}
        self._reader = asyncio.create_task(self._read())

    @classmethod
    async def start(
        cls,
        command: Sequence[str],
        variables: Mapping[str, str],
        folder: Path,
        on_change: Callable[[], None],
        *,
        show_stderr: bool,
    ) -> Self:
        usual = {name: os.environ[name] for name in _INHERITED if name in os.environ}
        environment = usual | dict(variables)
        try:
            server = await asyncio.create_subprocess_exec(
                _program(command[0], environment, folder),
                *command[1:],
                env=environment,
                cwd=folder,
                stdin=PIPE,
                stdout=PIPE,
                stderr=None if show_stderr else DEVNULL,  # It may hold secrets that we don't know.
                limit=MAX_MESSAGE_BYTES,
                start_new_session=True,  # Or Ctrl-C would end it during a call that could finish.
            )
        except OSError as error:
            raise lost("server_unavailable", f"the server can't start: {error.strerror}") from None
        child = cls(server, on_change)
        try:
            child._watchdog = await asyncio.create_subprocess_exec(
                *(sys.executable, "-I", "-S", "-c", _WATCHDOG, str(server.pid)),
                stdin=PIPE,
                stdout=DEVNULL,
                stderr=DEVNULL,
                start_new_session=True,
            )
        except BaseException:
            await child.close()
            raise
        return child

    @property
    def is_open(self) -> bool:
        return self._server.returncode is None and not self._reader.done()

    async def exchange(
        self, message: JsonObject, headers: Mapping[str, str], attempt: LiveAttempt | None
    ) -> JsonObject:
        if not self.is_open:
            raise lost("server_ended", "the server has ended")
        if attempt:
            attempt.depart()
        self._write(message)
        if "id" not in message:
            return {}
        answer = self._waiting[message["id"]] = asyncio.Future[JsonObject]()
        try:
            return await answer
        finally:
            del self._waiting[message["id"]]

    def _write(self, message: JsonObject) -> None:
        assert self._server.stdin
        if not self._server.stdin.is_closing():
            self._server.stdin.write(encoded(message) + b"\n")

    async def _read(self) -> None:
        assert self._server.stdout
        code, why = "server_ended", "the server ended without answering"
        try:
            while line := await self._server.stdout.readline():
                # What a server printed without a newline stands before its next message.
                self._take(decoded(line[max(line.find(b"{"), 0) :]))
                await asyncio.sleep(0)  # A flood mustn't starve the other destinations.
            if await _ends(self._server):
                why += f", with status {self._server.returncode}"
        except ValueError:
            code, why = "reply_too_large", TOO_LARGE
        finally:
            for answer in self._waiting.values():
                if not answer.done():
                    answer.set_exception(lost(code, why))

    def _take(self, message: JsonObject) -> None:
        if reply := reply_to(message):
            self._write(reply)
        elif message.get("method") == "notifications/tools/list_changed":
            self._on_change()
        elif (answer := self._waiting.get(answered_id(message) or 0)) and not answer.done():
            answer.set_result(message)

    async def close(self) -> None:
        """Ask, then insist, so that a server gets the chance to remove its locks."""
        assert self._server.stdin
        try:
            self._server.stdin.close()
            if not await _ends(self._server):
                _signal(self._server, signal.SIGTERM)
                await _ends(self._server)
        finally:
            self._reader.cancel()
            processes = list(filter(None, (self._server, self._watchdog)))
            for process in processes:
                _signal(process, signal.SIGKILL)
        for process in processes:
            await _ends(process)


def _program(name: str, environment: Mapping[str, str], folder: Path) -> str:
    if not folder.is_dir():
        raise lost("server_unavailable", "cwd: there is no such folder")
    # Also beside our Python, since services and MCP clients activate no virtual environment.
    path = os.pathsep.join([environment.get("PATH", os.defpath), str(Path(sys.executable).parent)])
    if found := shutil.which(folder / name if os.sep in name else name, path=path):
        return str(found)
    raise lost("server_unavailable", f"command: there is no program {name!r}")


def _signal(leader: Process, number: int) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(leader.pid, number)


async def _ends(process: Process) -> bool:
    with suppress(TimeoutError):
        await asyncio.wait_for(process.wait(), _GRACE_SECONDS)
    return process.returncode is not None
