"""A checkpoint as the store keeps it."""

import json
from dataclasses import dataclass, fields
from datetime import datetime

from outbox.workspace.results import Checkpoint


@dataclass(frozen=True, kw_only=True)
class Record(Checkpoint):
    number: int  # Gives the order, whatever the clock does
    manifest: str = ""

    def checkpoint(self) -> Checkpoint:
        """Return the part of the record that users see."""
        return Checkpoint(**{field.name: getattr(self, field.name) for field in fields(Checkpoint)})

    def encode(self) -> bytes:
        data = self.to_dict()
        del data["pinned"]  # Pins are files of their own.
        return json.dumps(data).encode()

    @classmethod
    def decode(cls, stored: bytes, *, pinned: bool) -> "Record":
        data = json.loads(stored)
        data["created_at"] = datetime.fromisoformat(data["created_at"])
        return cls(**data, pinned=pinned)
