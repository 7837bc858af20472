"""Reading the files that a survey found, and saving them as a checkpoint."""

import errno
import os
from collections.abc import Collection
from contextlib import closing, suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from outbox.errors import InvalidInput
from outbox.workspace.capture.location import Place
from outbox.workspace.capture.moved_files import save_inodes
from outbox.workspace.capture.survey import SQLITE_HEADER, Survey, missed
from outbox.workspace.errors import DamagedStore, WorkspaceError
from outbox.workspace.files import disk
from outbox.workspace.files.tree import EXPECTED, Entry, Omission, Tree, Why
from outbox.workspace.limits import format_size
from outbox.workspace.results import Checkpoint
from outbox.workspace.store import retention
from outbox.workspace.store.folder import Store
from outbox.workspace.store.manifests import Listing, has_same_files, read_listing, write_manifest
from outbox.workspace.store.records import Record
from outbox.workspace.store.stamps import Stamps, is_settled, load_stamps, save_stamps

_NAMED_IN_RECORD = 20
_LONGEST_LABEL = 1000


def take(
    place: Place,
    *,
    label: str | None = None,
    run: str | None = None,
    pin: str | None = None,
    include: Collection[str] = (),
    if_changed: bool = False,
) -> Checkpoint:
    """Take a checkpoint. `pin` keeps it until `release`, and `include` overrides ignore rules."""
    for name, text in (("label", label), ("run", run)):
        if text is not None and (not isinstance(text, str) or len(text) > _LONGEST_LABEL):
            raise InvalidInput(f"{name} must be text of at most {_LONGEST_LABEL:,} characters")
    with place.locked_store() as store:
        capture = Capture(place.survey(include), store, whole=False)
        newest = retention.newest_if_lasting(store, place.limits) if if_changed else None
        record = capture.save(label=label, run=run, pin=pin, reuse=newest)
        with suppress(OSError, DamagedStore):  # The checkpoint stands, and `prune` says why.
            retention.remember(store, place.given_limits)
            retention.tidy(store, place.limits, record)
        return record.checkpoint()


class Capture:
    """The present state of the files. Nothing is written before `save`."""

    def __init__(self, survey: Survey, store: Store, *, whole: bool) -> None:
        """Read the folders whose stamps have changed, or all if the `whole` tree is wanted."""
        survey.check_size()
        self.survey = survey
        self._store = store
        self._known = load_stamps(store)
        self._listings: dict[str, Listing] = {}
        self._read: list[tuple[str, str]] = []
        for folder, members in survey.members.items():
            digest, stamps = self._known.get(folder, ("", {}))
            if whole or stamps != members or not store.objects.is_intact(digest):
                self._listings[folder] = self._list(folder)

    def tree(self) -> Tree:
        entries = dict(self.survey.tree.entries)
        for folder, listing in self._listings.items():
            entries.update((f"{folder}/{name}", entry) for name, entry in listing.items())
        return replace(self.survey.tree, entries=entries)

    def _list(self, folder: str) -> Listing:
        digest, stamps = self._known.get(folder, ("", {}))
        before: Listing = {}
        with suppress(DamagedStore):
            before = read_listing(self._store.objects, digest) if digest else {}
        listing = {}
        for name, stamp in self.survey.members[folder].items():
            if name in before and stamps.get(name) == stamp:
                listing[name] = before[name]
            elif entry := self._examine(f"{folder}/{name}", stamp):
                listing[name] = entry
                self._read.append((folder, name))
        return listing

    def _examine(self, path: str, stamp: disk.Stamp) -> Entry | None:
        why = Why.CHANGING
        for _ in range(3):
            start = bytearray()
            try:
                entry = disk.read_entry(path, lambda chunk: start.extend(chunk[:16]))  # noqa: B023
            except FileNotFoundError:
                return None
            except disk.Changed:
                continue
            except OSError:
                why = Why.UNREADABLE
                break
            if start.startswith(SQLITE_HEADER) and _holds_an_outbox(path):
                self.survey.tree.left_out[path] = Omission(Why.OUTBOX)
                return None
            if entry.kind != "folder" and entry.size <= self.survey.scope.limits.max_file_size:
                return entry
        self.survey.tree.left_out[path] = missed(why, stamp)
        return None

    def save(
        self,
        *,
        label: str | None,
        run: str | None,
        pin: str | None = None,
        reuse: Record | None = None,
        before_restoring: str | None = None,
    ) -> Record:
        """Store the files as a new checkpoint, or return `reuse` if it has the same files."""
        store, objects = self._store, self._store.objects
        used = retention.used(store)
        self._copy_in(used, before_restoring)
        digests = {
            folder: objects.add_json(self._listings[folder])
            if folder in self._listings
            else self._known[folder][0]
            for folder in self.survey.members
        }
        if reuse and has_same_files(objects, reuse, self.survey.tree, digests):
            checkpoint = reuse
        else:
            record = self._record(write_manifest(objects, self.survey.tree, digests))
            checkpoint = replace(record, label=label, run=run, before_restoring=before_restoring)
        retention.note_used(store, used + objects.waiting_size())
        objects.commit()
        if pin is not None:
            store.pin(checkpoint.id, pin)
        if checkpoint is not reuse:
            store.add(checkpoint)
        with suppress(OSError):  # Without it, a restore goes by names and contents.
            save_inodes(store, checkpoint.id, self.survey)
        with suppress(OSError):  # They only save time.
            save_stamps(store, checkpoint.id, self._stamps(digests))
        return replace(checkpoint, pinned=checkpoint.pinned or pin is not None)

    def _copy_in(self, used: int, spared: str | None) -> None:
        objects, limits = self._store.objects, self.survey.scope.limits
        lacking = [
            (folder, name, entry)
            for folder, name in self._read
            if (entry := self._listings[folder][name]).kind == "file"
            if not objects.is_intact(entry.content)
        ]
        size = sum({entry.content: entry.size for *_, entry in lacking}.values())
        if used + size > limits.max_store_size:
            retention.check_room(self._store, limits, self._content(), spared)
        space = os.statvfs(self._store.folder)
        if size > (free := space.f_bavail * space.f_frsize):
            raise WorkspaceError(
                f"the checkpoint needs {format_size(size)}, and the disk of {self._store.folder} "
                f"has {format_size(free)} free"
            )
        copied = set[str]()
        for folder, name, entry in lacking:
            if entry.content not in copied:
                copied.add(self._copy(folder, name))

    def _copy(self, folder: str, name: str) -> str:
        """Store a file, and list what was stored, since it may have changed meanwhile."""
        path, listing = f"{folder}/{name}", self._listings[folder]
        try:
            if (entry := self._store.objects.add_file(path)).kind != "folder":
                listing[name] = entry
                return entry.content
        except OSError as error:
            if error.errno not in (errno.EAGAIN, errno.ENOENT, errno.ENOTDIR, errno.ELOOP):
                raise
        del listing[name]
        self.survey.tree.left_out[path] = missed(Why.CHANGING, self.survey.members[folder][name])
        return ""

    def _content(self) -> dict[str, int]:
        listings = (
            self._listings[folder]
            if folder in self._listings
            else read_listing(self._store.objects, self._known[folder][0])
            for folder in self.survey.members
        )
        return {
            e.content: e.size for listing in listings for e in listing.values() if e.kind == "file"
        }

    def _record(self, manifest: str) -> Record:
        survey, left_out = self.survey, self.survey.tree.left_out
        commits = {path: repository.head() for path, repository in survey.repositories.items()}
        paths = sorted(left_out, key=lambda path: (left_out[path].why in EXPECTED, path))
        named = paths[:_NAMED_IN_RECORD]
        return Record(
            id=os.urandom(6).hex(),
            number=max((record.number for record in self._store.records()), default=0) + 1,
            created_at=datetime.now(UTC),
            heads={path: commit for path, commit in commits.items() if commit},
            files=sum(map(len, (survey.members | self._listings).values())),
            size=survey.size,
            left_out_count=len(left_out),
            left_out={survey.scope.shown(path): str(left_out[path].why) for path in named},
            manifest=manifest,
        )

    def _stamps(self, digests: dict[str, str]) -> Stamps:
        began = self.survey.began_ns
        stamps: Stamps = {}
        for folder, members in self.survey.members.items():
            if (listing := self._listings.get(folder)) is None:
                stamps[folder] = self._known[folder]
                continue
            trusted = {
                name: stamp if name in listing and is_settled(stamp, began) else None
                for name, stamp in members.items()
            }
            stamps[folder] = digests[folder], trusted
        return stamps


def _holds_an_outbox(path: str) -> bool:
    """Whether this is an outbox's database. Restoring one would revive spent approvals."""
    import sqlite3

    query = "SELECT 1 FROM sqlite_master WHERE name = 'outbox_actions'"
    try:
        with closing(sqlite3.connect(f"{Path(path).as_uri()}?immutable=1", uri=True)) as database:
            return database.execute(query).fetchone() is not None
    except sqlite3.Error:
        return False
