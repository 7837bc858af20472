"""Where a workspace and its store are, and how that store is opened."""

import os
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TypedDict

from outbox.errors import InvalidInput
from outbox.workspace.capture.survey import Scope, Survey
from outbox.workspace.errors import WorkspaceError
from outbox.workspace.files.roots import PathLike, both_ends, checked_roots, real
from outbox.workspace.files.tree import is_within
from outbox.workspace.limits import Limits
from outbox.workspace.store import retention
from outbox.workspace.store.folder import Store, default_home, short_hash
from outbox.workspace.store.records import Record


class SavedPlace(TypedDict):
    roots: list[str]
    exclude: list[str]
    home: str
    limits: dict[str, float]


class Place:
    def __init__(
        self,
        roots: Iterable[PathLike],
        exclude: Collection[PathLike],
        limits: Limits,
        home: PathLike | None = None,
        *,
        chosen: Collection[str] = (),
    ) -> None:
        """A limit that has its default gives way to the store's own, unless it is `chosen`."""
        self.home = real(home or default_home())
        stores = f"{self.home}/checkpoints"
        self.roots = checked_roots(roots, stores)
        usual = Limits().to_dict()
        self.given_limits = {
            name: limit
            for name, limit in limits.to_dict().items()
            if name in chosen or limit != usual[name]
        }
        named = (Path(root, path) for root in self.roots for path in exclude)
        self.exclude = sorted({end for path in named for end in both_ends(path)})
        if any(is_within(root, path) for root in self.roots for path in self.exclude):
            raise InvalidInput("a root can't be excluded")
        key = short_hash("\0".join(self.roots))
        self.store_folder = Path(stores, key)
        self.worktrees = Path(self.home, "worktrees")
        excluded = (*self.exclude, stores, str(self.worktrees))
        self.scope = Scope(self.roots, excluded, limits, f".outbox-{key}")

    @property
    def limits(self) -> Limits:
        """Those that were given, and for the rest the store's own when it was last opened."""
        return self.scope.limits

    def to_dict(self) -> SavedPlace:
        """Return all that `from_dict` needs, in any process. Runs keep this in their journals."""
        roots, exclude = [*self.roots], [*self.exclude]
        limits = Limits().to_dict() | self.given_limits
        return {"roots": roots, "exclude": exclude, "home": self.home, "limits": limits}

    @classmethod
    def from_dict(cls, data: SavedPlace) -> "Place":
        for root in data["roots"]:
            if real(root) != root:
                raise WorkspaceError(f"{root} has become a link, or lies below one")
        return cls(data["roots"], data["exclude"], Limits.parse(**data["limits"]), data["home"])

    def survey(self, include: Collection[str] = ()) -> Survey:
        """Find what a checkpoint would hold, without reading any of it."""
        for root in self.roots:
            if not os.path.isdir(root):
                raise WorkspaceError(f"{root} isn't a folder")
        with self.open_store():
            return Survey(self.scope, include)

    def records(self) -> list[Record]:
        with self.open_store() as store:
            return store.records()

    def release(self, holder: str) -> None:
        """Remove all of a holder's pins."""
        if self.records():
            with self.locked_store() as store:
                store.unpin(None, holder)

    @contextmanager
    def open_store(self) -> Iterator[Store]:
        store = Store(self.store_folder, self.roots)
        try:
            store.exists()
            self._read_limits(store)
            yield store
        except OSError as error:
            path = error.filename if isinstance(error.filename, str) else self.store_folder
            raise WorkspaceError(f"{path}: {error.strerror}") from None

    @contextmanager
    def locked_store(self) -> Iterator[Store]:
        with self.open_store() as store, self._locked(store):
            yield store

    @contextmanager
    def locked_checkpoint(self, checkpoint_id: str) -> Iterator[tuple[Store, Record]]:
        with self.open_store() as store:
            store.find(checkpoint_id)  # So that a wrong id makes no store
            with self._locked(store):
                yield store, store.find(checkpoint_id)

    @contextmanager
    def _locked(self, store: Store) -> Iterator[None]:
        """Lock the store, and raise its limits to ours, so that no plain command prunes more."""
        with store.locked():
            own, given = self._read_limits(store), self.given_limits
            retention.remember(store, {name: max(given[name], own[name]) for name in given})
            yield

    def _read_limits(self, store: Store) -> dict[str, float]:
        own = retention.remembered(store)
        self.scope = replace(self.scope, limits=Limits.from_dict(own | self.given_limits))
        return own
