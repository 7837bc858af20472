"""Checking one entry of a file, as far as that needs no proof."""

from collections.abc import Collection
from dataclasses import dataclass, field

from gate.admin.audit import FIELDS, changes_in
from gate.seal.checkpoints import Checkpoint
from gate.seal.findings import Fault
from gate.seal.leaves import (
    CONTENT,
    Fields,
    altered_content,
    canonical,
    leaf_of,
    missing_content,
    removes,
)
from gate.seal.tree import Span
from gate.seal.unsealed import is_backdated
from gate.seal.verify_actions import UNREADABLE
from outbox.payloads.base import payload_classes
from outbox.text.escape import visible

Part = tuple[str, int, str]  # an action, an event's position, and a part of the content

_KEYS = {*FIELDS, "withheld", "proof"}
_OUTLINE = ("record", "position", "type", "action_id", "at")
_REDACTED_NOTE = "Notes from which another tenant's action was left out"
_CHANGES = "`changes` that need a payload's own class to work out (read the two payloads)"


@dataclass(slots=True)
class Line:
    """What is kept of an entry until its page's proof comes."""

    line: int
    outline: Fields
    number: int | None = None
    leaf: str | None = None  # None if a field of it is withheld
    fault: tuple[Fault, str] | None = None
    is_withheld: bool = False  # whether it says that it leaves its content out
    uncovered: list[str] = field(default_factory=list)  # why some of it can't be checked
    losses: list[Part] = field(default_factory=list)
    removals: list[Part] = field(default_factory=list)  # which explain earlier losses
    pruned: list[Span] = field(default_factory=list)


def examine(
    line: int, entry: Fields, checkpoints: Collection[Checkpoint], *, is_receipt: bool
) -> Line:
    kept = Line(line, {name: entry.get(name) for name in _OUTLINE})
    try:
        _examine(kept, entry, checkpoints, is_receipt)
    except (*UNREADABLE, OverflowError):
        kept.fault = "changed", "can't be read"
    return kept


def _examine(
    kept: Line, entry: Fields, checkpoints: Collection[Checkpoint], is_receipt: bool
) -> None:
    if seal := entry.get("seal"):
        kept.number = _whole_number(seal["number"])
    if odd := entry.keys() ^ _KEYS:
        kept.fault = "changed", f"has gained or lost the field {min(odd)[:80]!r}"
        return
    if entry["record"] == "event":
        kept.removals = _parts(entry, [part for part in CONTENT if removes(entry, part)])
    elif entry["type"] == "pruned":
        runs = entry["details"].get("entries", ())
        kept.pruned = [(_whole_number(first), _whole_number(last)) for first, last in runs]
    if seal:
        _examine_sealed(kept, entry, is_receipt)
    passed = (one for one in checkpoints if not seal or seal["number"] >= one.size)
    is_late = any(is_backdated(entry["at"], one.complete_to) for one in passed)
    if is_late or (seal and seal.get("backdated")):
        kept.fault = "inserted", "was inserted long after the time that it bears"


def _examine_sealed(kept: Line, entry: Fields, is_receipt: bool) -> None:
    withheld, gone = set(entry["withheld"] or ()), missing_content(entry)
    if not withheld <= {"note", "after", *(("payload", "changes") if is_receipt else ())}:
        raise ValueError("no file of ours withholds that")
    if "after" not in withheld:
        kept.leaf = leaf_of(entry)
    # A receipt leaves a note out with its salt, and so with the payload that shares it.
    kept.is_withheld = {"note", "payload"} <= withheld & set(gone) and entry["erased"] is None
    altered = altered_content({**entry, "erased": True} if kept.is_withheld else entry)
    if "note" in altered and "note" in withheld:
        altered.remove("note")
        kept.uncovered.append(_REDACTED_NOTE)
    if entry["record"] != "event" and entry["erased"] is not None:
        altered.append("erased")
    if not altered and not _has_its_changes(entry, "changes" in withheld):
        if entry["kind"] in payload_classes or not entry["payload_before"]:
            altered.append("changes")
        else:
            kept.uncovered.append(_CHANGES)
    if altered:
        kept.fault = "changed", f"no longer matches in its {' and '.join(altered)}"
    if lost := set(gone) - ({"note", "payload"} if kept.is_withheld else set()):
        kept.losses = _parts(entry, lost)


def _parts(event: Fields, parts: Collection[str]) -> list[Part]:
    place = visible(event["action_id"]), _whole_number(event["position"])
    return [(*place, part) for part in parts]


def _has_its_changes(entry: Fields, is_withheld: bool) -> bool:
    """No seal holds `changes`, so work them out again. Their order follows that of the keys."""
    shown, due = entry["changes"], None if is_withheld else changes_in(dict(entry))
    if shown is None or due is None:
        return shown is due
    return sorted(map(canonical, shown)) == sorted(map(canonical, due))


def _whole_number(value: object) -> int:
    if type(value) is not int or not 0 <= value < 2**63:
        raise ValueError("not a number of ours")
    return value
