"""How an entry of the audit record, as it is exported, becomes a leaf of the tree.

A leaf holds the fields that stay for good. Of the content it holds only salted digests, which are
in the entry's `seal` with their salts. Erasure takes the salts too, so no guess can be confirmed.
"""

import json
from collections.abc import Mapping
from hashlib import sha256
from operator import itemgetter
from typing import Any

from gate.seal.tree import leaf_hash

Fields = Mapping[str, Any]  # an entry, which may come from a file

# In the order in which they are hashed. A new field can go in `seal`, which is hashed by name.
PLAIN = (
    *("at", "record", "position", "type", "by", "by_type", "login", "details"),
    *("action_id", "revision", "from_state", "to_state", "code", "rules", "policy_version"),
    *("grounds", "claim", "receiver", "provider_id", "editor"),
    *("tenant", "key", "destination", "kind", "agent", "after"),
)
# Each digest's salt and fields. Subjects outlive the pruning of content, so their salt must too.
CONTENT = {
    "payload": (
        "salt",
        ("digest", "payload", "payload_before", "reason", "editors_reason", "labels"),
    ),
    "note": ("salt", ("note",)),
    "subjects": ("subjects_salt", ("about", "on_behalf_of", "case")),
}
SALTS = ("salt", "subjects_salt")

_plain = itemgetter(*PLAIN)
_encode = json.JSONEncoder(sort_keys=True, separators=(",", ":"), check_circular=False).encode


def canonical(value: object) -> bytes:
    """JSON in ASCII, with sorted keys and no spaces."""
    return _encode(value).encode()


def salted(salt: str, values: list[object]) -> str:
    return sha256(canonical([salt, *values])).hexdigest()


def content_digest(entry: Fields, part: str, salt: str) -> str | None:
    """Return the digest of one part of the content, or None if the entry has none of it."""
    values = [entry[name] for name in CONTENT[part][1]]
    return salted(salt, values) if values.count(None) < len(values) else None


def leaf_of(entry: Fields) -> str:
    """Hash a sealed entry. Only with `altered_content` does this vouch for its content."""
    return leaf_from(entry["action_id"], entry_digest(entry))


def leaf_from(action_id: str | None, digest: str) -> str:
    """The action stands apart, so that a pruning can't claim the entry of another."""
    return leaf_hash(canonical([action_id, digest]))


def entry_digest(entry: Fields) -> str:
    seal = {name: value for name, value in entry["seal"].items() if name not in SALTS}
    return sha256(canonical([*_plain(entry), seal])).hexdigest()


def altered_content(entry: Fields) -> list[str]:
    """Name the parts that aren't as sealed. Those in `missing_content` need only be empty."""
    seal, gone = entry["seal"], missing_content(entry)
    altered = [
        part
        for part, (salt, _) in CONTENT.items()
        if content_digest(entry, part, seal.get(salt, ""))
        != (None if part in gone else seal.get(part))
    ]
    is_marked_rightly = entry["record"] != "event" or entry["erased"] is (entry["digest"] is None)
    return altered or ([] if is_marked_rightly else ["payload"])


def missing_content(entry: Fields) -> list[str]:
    """Name the parts that have lost their salt, which takes a later event that `removes` them."""
    seal = entry["seal"]
    return [part for part, (salt, _) in CONTENT.items() if part in seal and salt not in seal]


def removes(event: Fields, part: str) -> bool:
    """Whether this event explains why its action's earlier entries lack that part."""
    if event["type"] == "erased" or part == "subjects":
        return bool(event["type"] == "erased")
    is_deleted = (event["type"], event["code"]) == ("rejected", "deleted")
    return is_deleted or event["type"] in ("deleted", "content_pruned")
