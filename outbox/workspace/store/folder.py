"""One workspace's private folder: its format, its lock, and its checkpoints' records."""

import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from outbox.workspace.errors import ExpiredCheckpoint, UnknownCheckpoint, WorkspaceError
from outbox.workspace.files import disk
from outbox.workspace.store.objects import Objects, private
from outbox.workspace.store.records import Record

# Any change to what a checkpoint needs raises this, and must still read tests/stored.
FORMAT = 1
_PARTS = ("checkpoints", "gone", "pins", "objects", "seen", "incoming")


class Store:
    def __init__(self, folder: Path, roots: tuple[str, ...]) -> None:
        self.folder = folder
        self.objects = self._fresh_objects()
        self._roots = roots

    def exists(self) -> bool:
        """Whether the store has been made. Raise if this release or this user must not touch it."""
        try:
            if self.folder.stat().st_uid != os.geteuid():
                raise WorkspaceError(f"the store {self.folder} belongs to another user")
        except FileNotFoundError:
            return False
        # Asked first, since a store that is being made gets its format before any content.
        has_content = self._has_content()
        try:
            found = json.loads((self.folder / "format").read_bytes())["format"]
        except FileNotFoundError:
            if not has_content:
                return False
            found = None
        except (ValueError, LookupError, TypeError):
            found = None
        if type(found) is not int or found < 1:
            raise WorkspaceError(
                f"the store {self.folder} has an unknown format, and was left as it is: its file "
                f"`format` is damaged or missing. If no newer release has used it, write "
                f'{{"format": {FORMAT}}} there'
            )
        if found > FORMAT:
            raise WorkspaceError(
                f"the store {self.folder} has format {found}, from a newer release, and was left "
                f"as it is; this one reads format {FORMAT}, so upgrade gated-outbox"
            )
        return True

    def _has_content(self) -> bool:
        """Whether there is more here than a crash could leave of a store that was being made."""
        names = set(self._names(".")) - {"lock", "incoming"}
        return any(name not in _PARTS or self._names(name) for name in names)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Wait for the store's lock, and make the store if it is new. A crash frees the lock."""
        import fcntl

        self.exists()
        make_private_folder(self.folder)
        with disk.closing(private(f"{self.folder}/lock", os.O_RDWR | os.O_CREAT)) as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            is_new = not self.exists()
            for part in _PARTS:
                make_private_folder(self.folder / part)
            self._clear_incoming()
            if is_new:
                self.write("format", json.dumps({"format": FORMAT, "roots": self._roots}).encode())
                disk.flush([str(self.folder.parent), str(self.folder.parent.parent)])
            try:
                yield
            finally:
                self._clear_incoming()

    def write(self, name: str, content: bytes, *, durable: bool = True) -> None:
        """Write one of the store's files atomically."""
        draft, final = self.folder / "incoming/draft", self.folder / name
        with open(draft, "wb", opener=private) as file:
            file.write(content)
        if durable:
            disk.flush([str(draft)])
        draft.replace(final)
        if durable:
            disk.flush([str(final.parent)])

    def records(self) -> list[Record]:
        """List the checkpoints, the newest first."""
        pinned = {name.partition(".")[0] for name in self._names("pins")}
        found = (self._read(name, name in pinned) for name in self._names("checkpoints"))
        return sorted(filter(None, found), key=lambda kept: (kept.number, kept.id), reverse=True)

    def find(self, prefix: str) -> Record:
        def fits(name: str) -> bool:
            return len(prefix) >= 4 and name.startswith(prefix)

        found = [record for record in self.records() if fits(record.id)]
        gone = [name.partition(".") for name in self._names("gone") if fits(name)]
        if len(found) + len(gone) > 1:
            raise UnknownCheckpoint(f"more than one checkpoint's id starts with {prefix}")
        if found:
            return found[0]
        if gone:
            how = "was dropped" if gone[0][2] == "dropped" else "has expired, and was pruned"
            raise ExpiredCheckpoint(f"checkpoint {gone[0][0]} {how}; its files are no longer kept")
        raise UnknownCheckpoint(
            f"{', '.join(self._roots)} has no checkpoint {prefix[:80]!r}; "
            "`outbox workspace list` shows those that it has"
        )

    def add(self, record: Record) -> None:
        self.write(f"checkpoints/{record.id}", record.encode())

    def retire(self, record: Record, how: str) -> None:
        """Replace a record with an empty marker that says how it went. It works on a full disk."""
        marker = self.folder / f"gone/{record.id}.{how}"
        (self.folder / "checkpoints" / record.id).replace(marker)
        # The record must be gone for good before any of its content goes.
        disk.flush([f"{self.folder}/checkpoints"])
        os.truncate(marker, 0)
        (self.folder / "seen" / record.id).unlink(missing_ok=True)

    def pin(self, checkpoint_id: str, holder: str) -> None:
        self.write(f"pins/{checkpoint_id}.{short_hash(holder)}", b"")

    def unpin(self, checkpoint_id: str | None, holder: str | None) -> None:
        """Remove pins. None stands for every checkpoint, or every holder."""
        holder = holder and short_hash(holder)
        for name in self._names("pins"):
            pinned, _, owner = name.partition(".")
            if checkpoint_id in (None, pinned) and holder in (None, owner):
                (self.folder / "pins" / name).unlink()

    def _read(self, name: str, pinned: bool) -> Record | None:
        path = self.folder / "checkpoints" / name
        try:
            with suppress(ValueError, LookupError, TypeError):
                record = Record.decode(path.read_bytes(), pinned=pinned)
                if record.id == name and record.created_at.tzinfo and record.number > 0:
                    return record
            written = datetime.fromtimestamp(path.stat().st_mtime, UTC)
        except FileNotFoundError:  # Listing takes no lock.
            return None
        return Record(id=name, number=0, created_at=written, label="(damaged)", pinned=pinned)

    def _names(self, part: str) -> list[str]:
        try:
            return [name for name in os.listdir(self.folder / part) if not name.startswith(".")]
        except FileNotFoundError:
            return []

    def _clear_incoming(self) -> None:
        self.objects = self._fresh_objects()
        for name in self._names("incoming"):
            (self.folder / "incoming" / name).unlink()

    def _fresh_objects(self) -> Objects:
        return Objects(f"{self.folder}/objects", f"{self.folder}/incoming")


def default_home() -> Path:
    state = Path(os.environ.get("XDG_STATE_HOME", ""))
    return (state if state.is_absolute() else Path.home() / ".local/state") / "gated-outbox"


def make_private_folder(folder: Path) -> None:
    if not folder.is_dir():
        make_private_folder(folder.parent)
        folder.mkdir(0o700, exist_ok=True)


def short_hash(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:16]
