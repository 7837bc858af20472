"""Remembering files' details from the last checkpoint, so that unchanged ones aren't read."""

import hashlib
import marshal
import sys
from collections.abc import Mapping

from outbox.workspace.files.disk import Stamp
from outbox.workspace.store.folder import Store

# By folder: its listing's digest, and its members' stamps. None means that one must be read again.
Stamps = dict[str, tuple[str, Mapping[str, Stamp | None]]]

_SECOND = 10**9


def is_settled(stamp: Stamp, began_ns: int) -> bool:
    """Whether any later write must change the stamp. One in the same tick of the clock needn't."""
    _, _, modified, changed, _ = stamp
    tick = _SECOND // 20 if changed % _SECOND else 3 * _SECOND
    return max(modified, changed) < began_ns - tick


def load_stamps(store: Store) -> Stamps:
    """Load the saved stamps. They are trusted only while their checkpoint is still kept."""
    try:
        saved = (store.folder / "stamps").read_bytes()
    except OSError:
        return {}
    if saved[:32] != _checksum(saved[32:]):
        return {}
    checkpoint_id, stamps = marshal.loads(saved[32:])
    return stamps if (store.folder / "checkpoints" / checkpoint_id).exists() else {}


def save_stamps(store: Store, checkpoint_id: str, stamps: Stamps) -> None:
    body = marshal.dumps((checkpoint_id, stamps))
    store.write("stamps", _checksum(body) + body, durable=False)


def forget_stamps(store: Store) -> None:
    """Delete the stamps, so that the next checkpoint checks and mends every stored copy."""
    (store.folder / "stamps").unlink(missing_ok=True)


def _checksum(body: bytes) -> bytes:
    # Only the same Python can be relied on to read what `marshal` wrote.
    return hashlib.sha256(sys.version.encode() + body).digest()
