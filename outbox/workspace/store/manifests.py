"""A checkpoint's manifest: its folders, and what it left out by which rules."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from outbox.workspace.errors import DamagedStore
from outbox.workspace.files.ignores import Ignores
from outbox.workspace.files.tree import Entry, Omission, Tree, Why
from outbox.workspace.store.objects import Objects
from outbox.workspace.store.records import Record

Listing = dict[str, Entry]  # One folder's files and links, by name


def write_manifest(objects: Objects, tree: Tree, listings: Mapping[str, str]) -> str:
    """Store a manifest. Each listing is its own object, so an unchanged folder adds nothing."""
    return objects.add_json(
        {
            "folders": _folders(tree, listings),
            "left_out": tree.left_out,
            "ignores": vars(tree.ignores),
            "excluded": tree.excluded,
            "absent": tree.absent,
        }
    )


def read_listing(objects: Objects, digest: str) -> Listing:
    return {name: Entry(*fields) for name, fields in objects.read_json(digest).items()}


def has_same_files(
    objects: Objects, record: Record, tree: Tree, listings: Mapping[str, str]
) -> bool:
    """Whether a checkpoint matches the tree, apart from ignored paths that came or went."""

    def lacking(left_out: Mapping[str, Omission]) -> set[str]:
        return {path for path, omission in left_out.items() if omission.why != Why.IGNORED}

    try:
        manifest = objects.read_json(record.manifest)
    except DamagedStore:
        return False
    return (
        manifest["folders"] == _folders(tree, listings)
        and manifest["absent"] == tree.absent
        and Ignores(**manifest["ignores"]) == tree.ignores
        and lacking(_omissions(manifest)) == lacking(tree.left_out)
    )


def read_left_out(objects: Objects, record: Record) -> dict[str, Omission]:
    with _reading(record):
        return _omissions(objects.read_json(record.manifest))


def read_tree(objects: Objects, record: Record) -> Tree:
    with _reading(record):
        manifest = objects.read_json(record.manifest)
        tree = Tree({}, _omissions(manifest), Ignores(**manifest["ignores"]), manifest["excluded"])
        tree.absent = manifest["absent"]
        for folder, (listing, *fields) in manifest["folders"].items():
            tree.entries[folder] = Entry(*fields)
            for name, entry in read_listing(objects, listing).items():
                tree.entries[f"{folder}/{name}"] = entry
        return tree


def objects_of(objects: Objects, record: Record, known: set[str]) -> set[str]:
    """Collect the objects that a checkpoint needs, apart from `known` listings and their files."""
    needed = {record.manifest}
    with _reading(record):
        for listing, *_ in objects.read_json(record.manifest)["folders"].values():
            if listing not in known:
                known.add(listing)
                entries = read_listing(objects, listing).values()
                needed.update([listing], (e.content for e in entries if e.kind == "file"))
    return needed


def _folders(tree: Tree, listings: Mapping[str, str]) -> dict[str, list[object]]:
    return {path: [listing, *tree.entries[path]] for path, listing in listings.items()}


def _omissions(manifest: Mapping[str, Any]) -> dict[str, Omission]:
    return {path: Omission(*fields) for path, fields in manifest["left_out"].items()}


@contextmanager
def _reading(record: Record) -> Iterator[None]:
    try:
        yield
    except DamagedStore:
        raise DamagedStore(
            f"checkpoint {record.id} is damaged: its list of files can't be read; "
            f"`outbox workspace drop {record.id}` removes it"
        ) from None
