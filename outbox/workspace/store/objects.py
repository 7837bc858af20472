"""Content, kept in plain files that are named by their SHA-256 and checked whenever read."""

import hashlib
import json
import os
from collections.abc import Callable
from contextlib import suppress
from typing import Any, BinaryIO

from outbox.workspace.errors import DamagedStore
from outbox.workspace.files import disk
from outbox.workspace.files.tree import Entry


class Objects:
    """Stores content by digest. It waits in `incoming` until `commit`, so none is ever partial."""

    def __init__(self, folder: str, incoming: str) -> None:
        self._folder = folder
        self._incoming = incoming
        self._waiting: dict[str, str] = {}
        self._serial = 0

    def path(self, digest: str) -> str:
        return f"{self._folder}/{digest[:2]}/{digest[2:]}"

    def copy_out(self, digest: str, copy: Callable[[bytes], object] | None) -> None:
        try:
            file = disk.open_file(self.path(digest))
        except OSError as error:
            raise DamagedStore(f"its stored copy can't be read ({error.strerror})") from None
        with file:
            if disk.digest_of(file, copy) != digest:
                raise DamagedStore("its stored copy is damaged")

    def is_intact(self, digest: str) -> bool:
        try:
            self.copy_out(digest, None)
        except (DamagedStore, OSError):
            return False
        return True

    def read(self, digest: str) -> bytes:
        chunks: list[bytes] = []
        self.copy_out(digest, chunks.append)
        return b"".join(chunks)

    def read_json(self, digest: str) -> Any:
        return json.loads(self.read(digest))

    def add_json(self, data: object) -> str:
        encoded = json.dumps(data, sort_keys=True, separators=(",", ":")).encode()
        digest = hashlib.sha256(encoded).hexdigest()
        if digest not in self._waiting and not self.is_intact(digest):
            with self._new_file() as file:
                file.write(encoded)
            self._waiting[digest] = file.name
        return digest

    def add_file(self, path: str) -> Entry:
        with self._new_file() as file:
            entry = disk.read_entry(path, file.write)
        if entry.kind == "file":
            self._waiting[entry.content] = file.name
        return entry

    def waiting_size(self) -> int:
        return sum(os.lstat(path).st_size for path in self._waiting.values())

    def commit(self) -> None:
        if not self._waiting:
            return
        disk.flush(list(self._waiting.values()))
        subfolders = {f"{self._folder}/{digest[:2]}" for digest in self._waiting}
        for subfolder in subfolders:
            with suppress(FileExistsError):
                os.mkdir(subfolder, 0o700)
        for digest, path in self._waiting.items():
            os.replace(path, self.path(digest))
        self._waiting.clear()
        disk.flush([*subfolders, self._folder])

    def sizes(self) -> dict[str, int]:
        return {
            subfolder + item.name: item.stat().st_size
            for subfolder in os.listdir(self._folder)
            if len(subfolder) == 2
            for item in os.scandir(f"{self._folder}/{subfolder}")
        }

    def _new_file(self) -> BinaryIO:
        self._serial += 1
        return open(f"{self._incoming}/{self._serial}", "xb", opener=private)


def private(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
