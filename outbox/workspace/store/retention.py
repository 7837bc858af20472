"""Keeping a store within its limits. Whatever writes here needs the store's lock."""

import json
import os
from collections.abc import Collection, Iterable, Mapping
from datetime import UTC, datetime, timedelta

from outbox.workspace.errors import WorkspaceError
from outbox.workspace.limits import Limits, format_size
from outbox.workspace.store.folder import Store
from outbox.workspace.store.manifests import objects_of
from outbox.workspace.store.records import Record

_MARKERS_KEPT = 10_000
_SWEEP_EVERY = 10


def remembered(store: Store) -> dict[str, float]:
    """Read the limits that apply when none is given, as `Limits.to_dict` has them."""
    path = store.folder / "limits"
    try:
        found: dict[str, float] = json.loads(path.read_bytes())
        return {name: max(found.get(name, 0), usual) for name, usual in Limits().to_dict().items()}
    except FileNotFoundError:
        return Limits().to_dict()
    except (ValueError, TypeError, AttributeError):
        raise WorkspaceError(
            f"{path} is damaged; delete it, and give any limit that you had raised again"
        ) from None


def remember(store: Store, limits: Mapping[str, float]) -> None:
    """Have later commands use these limits, but none below its default, which could cost files."""
    before, usual = remembered(store), Limits().to_dict()
    after = before | {name: max(limit, usual[name]) for name, limit in limits.items()}
    if after != before:
        raised = {name: limit for name, limit in after.items() if limit > usual[name]}
        store.write("limits", json.dumps(raised).encode())


def used(store: Store) -> int:
    """Estimate the size of the store's content: never too low, and exact after a sweep."""
    try:
        return int((store.folder / "used").read_bytes())
    except (FileNotFoundError, ValueError):
        return sum(store.objects.sizes().values())


def note_used(store: Store, size: int) -> None:
    store.write("used", b"%d" % size, durable=False)


def check_room(store: Store, limits: Limits, content: dict[str, int], spared: str | None) -> None:
    """Refuses content that wouldn't fit even if every checkpoint that may go were gone."""
    sizes, needed, known = store.objects.sizes() | content, set(content), set[str]()
    for checkpoint in store.records():
        if checkpoint.pinned or checkpoint.id == spared:
            needed |= objects_of(store.objects, checkpoint, known)
    if (size := _total(needed, sizes)) > limits.max_store_size:
        raise WorkspaceError(
            f"with the checkpoints that must be kept, the store would hold {format_size(size)}, "
            f"over its limit of {format_size(limits.max_store_size)}; unpin some, or raise "
            "--max-store-size"
        )


def tidy(store: Store, limits: Limits, newest: Record) -> None:
    """Apply the limits after a new checkpoint."""
    expired = expire(store, limits, [newest.id])
    # A sweep reads every checkpoint's lists, which is too slow to do each time.
    if (
        (expired and newest.number % _SWEEP_EVERY == 0)
        or any(_is_old(checkpoint, limits) for checkpoint in expired)
        or used(store) > limits.max_store_size
    ):
        sweep(store, limits.max_store_size, [newest.id])


def expire(store: Store, limits: Limits, spared: Collection[str] = ()) -> list[Record]:
    """Retire the checkpoints that are too old or too many. Their content stays until a sweep."""
    expired = [
        checkpoint
        for place, checkpoint in enumerate(store.records())
        if place >= limits.max_checkpoints or _is_old(checkpoint, limits)
        if not checkpoint.pinned and checkpoint.id not in spared
    ]
    for checkpoint in expired:
        store.retire(checkpoint, "expired")
    return expired


def _is_old(checkpoint: Record, limits: Limits) -> bool:
    return _age(checkpoint) > limits.max_age


def newest_if_lasting(store: Store, limits: Limits) -> Record | None:
    """Return the newest checkpoint, unless it is past half its time and might expire too soon."""
    newest = next(iter(store.records()), None)
    return newest if newest and _age(newest) < limits.max_age / 2 else None


def _age(checkpoint: Record) -> timedelta:
    return datetime.now(UTC) - checkpoint.created_at


def sweep(store: Store, quota: float, spared: Collection[str] = ()) -> list[Record]:
    """Retire the oldest checkpoints that don't fit, and delete the content that none needs.

    While a checkpoint is damaged, nobody knows what it needs, so this raises and deletes nothing.
    """
    checkpoints, sizes = store.records(), store.objects.sizes()
    kept = [record for record in checkpoints if record.pinned or record.id in spared]
    needed, known = set[str](), set[str]()
    size, evicted = 0, list[Record]()
    for checkpoint in [*kept, *(record for record in checkpoints if record not in kept)]:
        extra = set() if evicted else objects_of(store.objects, checkpoint, known) - needed
        if checkpoint not in kept and (evicted or size + _total(extra, sizes) > quota):
            evicted.append(checkpoint)
        else:
            needed |= extra
            size += _total(extra, sizes)
    for checkpoint in evicted:
        store.retire(checkpoint, "expired")
    for digest in sizes.keys() - needed:
        os.unlink(store.objects.path(digest))
    markers = sorted((store.folder / "gone").iterdir(), key=lambda path: path.lstat().st_mtime)
    for marker in markers[:-_MARKERS_KEPT]:
        marker.unlink()
    note_used(store, size)
    return evicted


def _total(digests: Iterable[str], sizes: dict[str, int]) -> int:
    return sum(sizes.get(digest, 0) for digest in digests)
