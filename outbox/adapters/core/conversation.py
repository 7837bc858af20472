"""The calls that a conversation has made, kept as the journal of a run that nobody leases.

It stores digests and ids, and no content. Calls take turns on a lock instead of a lease.
"""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from outbox.adapters.core.calls import Call, fingerprint
from outbox.payloads.encoding import digest
from outbox.runs.journal.storage import ENTRIES, read_entries
from outbox.runs.model.entries import Entry, Tier
from outbox.store.actions.rows import id_for_key, new_id
from outbox.store.proposals.forgotten_actions import orphans_among
from outbox.store.proposals.operations import Operations
from outbox.store.schema.tables import NO_TENANT, journal, keys, runs
from outbox.store.sql.batches import insert_absent_rows
from outbox.store.sql.dialect import now, take_named_lock
from outbox.text.validation import is_storable

_KEY_PART = 20  # hex digits, for the conversation and again for the call


@dataclass(frozen=True, slots=True)
class Sent:
    """One action of a call."""

    action_id: str
    match: str | None  # what an exact repeat has in common with it; None under a business key
    is_new: bool
    submission: str | None  # the digest of what the call proposed


def match_of(submission_digest: str, tenant: str | None) -> str:
    return digest(submission_digest, tenant or NO_TENANT)


class Conversation:
    """Reads and records a conversation's calls, under a lock that lasts for the transaction."""

    def __init__(
        self, connection: sa.Connection, operations: Operations, name: str, tool: str, call: Call
    ) -> None:
        self._connection, self._agent = connection, operations.agent
        self._tenant = operations.tenant or NO_TENANT
        self._tool, self._call = tool, call
        # Hashed, because the name can be personal, and these outlive erasure.
        self._id = f"conversation:{fingerprint(name)}"
        self._key_prefix = f"call:{fingerprint(name)[:_KEY_PART]}:"
        self._step = fingerprint(name, call.identity)
        self._wording = fingerprint(name, call.wording)
        take_named_lock(connection, f"{self._tenant}\n{self._id}")
        starts_so = (runs.c.id > self._id) & (runs.c.id < f"{self._id}~")
        self._is_ours = starts_so & (runs.c.tenant == self._tenant)
        its_runs = sa.select(runs.c.ref).where(self._is_ours)
        self._entries: list[Entry] = []
        self._calls: dict[str, list[Entry]] = defaultdict(list)
        for entry in read_entries(connection, ENTRIES.where(journal.c.run.in_(its_runs))):
            if "call" in entry.facts:
                self._calls[entry.facts["call"]].append(entry)
                self._entries.append(entry)
        self._pruned = self._matches_from_keys()

    def key(self, number: int) -> str:
        """Make the key for an action of this call that has no business key."""
        return f"{self._key_prefix}{self._step[:_KEY_PART]}:{number}"

    def recorded(self) -> list[Sent]:
        """The actions of this very call, if it has run before."""
        return _as_repeats(self._calls.get(self._step, []))

    def orphans(self) -> dict[str, bool]:
        proposed = {*self._pruned, *(entry.action_id or "" for entry in self._entries)}
        known = {
            entry.action_id
            for entry in self._entries
            if self._call.knows(entry.facts["turn"], entry.tool or "")
        }
        unknown = proposed - known - self._call.told
        return orphans_among(self._connection, proposed, unknown, self._agent)

    def with_same_arguments(self, adoptable: Sequence[str]) -> list[Sent]:
        """The actions of a forgotten call with these arguments, whatever payload they make now."""
        for call in self._calls.values():
            is_forgotten = any(entry.digest and entry.action_id in adoptable for entry in call)
            if is_forgotten and call[0].facts["wording"] == self._wording:
                return _as_repeats(call)
        return []

    def latest_alike(self, key: str | None) -> list[str]:
        """The actions of the latest call that had these arguments or this business key."""
        keyed = key and is_storable(key) and id_for_key(self._connection, key, self._tenant)
        for call in reversed(self._calls.values()):
            ids = [entry.action_id or "" for entry in call]
            if call[0].facts["wording"] == self._wording or keyed in ids:
                return ids
        return []

    def may_replay(self, action_id: str) -> bool:
        """Whether that action came of these same arguments, or of a call parallel to this one."""
        return any(
            entry.facts["wording"] == self._wording or entry.facts["turn"] == self._call.turn
            for entry in self._entries
            if entry.action_id == action_id
        )

    def first_match(self, adoptable: Sequence[str], match: str) -> str | None:
        matching = {entry.action_id for entry in self._entries if entry.digest == match}
        matching |= {id for id, its in self._pruned.items() if its == match}
        return next((id for id in adoptable if id in matching), None)

    def record(self, sent: Sequence[Sent]) -> None:
        ref, length = self._extend(len(sent))
        facts = {"call": self._step, "wording": self._wording, "turn": self._call.turn}
        rows = [
            {
                "run": ref,
                "number": length - len(sent) + number,
                "type": "sent",
                "actor": self._agent,
                "actor_type": "agent",
                "step": f"{self._step}/{number}",
                "tier": int(Tier.EXTERNAL),
                "tool": self._tool,
                "digest": item.match,
                "action_id": item.action_id,
                "state": "finished",
                "facts": json.dumps(facts | {"own": item.is_new, "submission": item.submission}),
            }
            for number, item in enumerate(sent, start=1)
        ]
        self._connection.execute(journal.insert(), rows)

    def _matches_from_keys(self) -> dict[str, str]:
        """Recover what pruned calls proposed from our keys, which outlive the journal."""
        was_pruned = sa.exists().where(self._is_ours, runs.c.state == "pruned")
        query = sa.select(keys.c.action_id, keys.c.submission).where(
            was_pruned,
            keys.c.tenant == self._tenant,
            keys.c.key > self._key_prefix,
            keys.c.key < f"{self._key_prefix}~",
        )
        return {id: match_of(its, self._tenant) for id, its in self._connection.execute(query)}

    def _extend(self, count: int) -> tuple[str, int]:
        """Reserve entries in the conversation's run, or in a new one if that is closed."""
        extending = (
            runs.update()
            .where(self._is_ours, ~runs.c.erased, runs.c.state != "pruned")
            .values(length=runs.c.length + count, updated_at=now())
            .returning(runs.c.ref, runs.c.length)
        )
        if not (run := self._connection.execute(extending).first()):
            # Numbered, so that two snapshots which both lack it collide, and one tries again.
            closed = self._connection.scalars(sa.select(runs.c.id).where(self._is_ours))
            last = max((int(id.rpartition(":")[2]) for id in closed), default=0)
            names = {"ref": new_id(), "id": f"{self._id}:{last + 1}"}
            # Finished from the start, which is how `IS_A_CONVERSATION` tells it from a run.
            fresh = {"tenant": self._tenant, "agent": self._agent, "state": "finished"}
            insert_absent_rows(self._connection, runs.c.ref, [names | fresh])
            run = self._connection.execute(extending).one()
        return run.ref, run.length


def _as_repeats(call: Sequence[Entry]) -> list[Sent]:
    return [
        Sent(entry.action_id or "", entry.digest, False, entry.facts.get("submission"))
        for entry in call
    ]
