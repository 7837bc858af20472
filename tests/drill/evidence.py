"""The journals, the receivers' ledger and the tables, read without any of the product's code."""

import json
import sqlite3
from collections import defaultdict, namedtuple
from contextlib import closing
from dataclasses import dataclass, field
from datetime import datetime

import psycopg

from tests.drill.journal import read_journals

Event = namedtuple("Event", "at type actor from_state to_state code claim")


@dataclass
class Dossier:
    """All that is known about one key. Without a `state`, the outbox has no such action."""

    key: str
    id: str | None = None
    state: str | None = None
    data: dict | None = None  # of the current revision
    has_order: bool = False
    is_claimed: bool = False
    events: list = field(default_factory=list)
    entries: list = field(default_factory=list)

    def noted(self, *whats):
        return [entry for entry in self.entries if entry["what"] in whats]

    def asked(self, what):
        """The asks that may have been granted: all but those that were refused."""
        refused = {entry["ask"] for entry in self.noted("refused")}
        return [entry for entry in self.noted(what) if entry.get("ask") not in refused]

    @property
    def destination(self):
        return next((entry["destination"] for entry in self.noted("proposing")), None)

    @property
    def effects(self):
        return [request for request in self.noted("request") if request["effect"]]


def connect(url):
    if url.startswith("sqlite:///"):
        return closing(
            sqlite3.connect(url.removeprefix("sqlite:///"), timeout=60, isolation_level=None)
        )
    return psycopg.connect(url, autocommit=True)


def gather(folder, url):
    """A dossier for each key that anybody has heard of, and the other entries by their kind."""
    dossiers, others = {}, defaultdict(list)

    def of(key):
        return dossiers.get(key) or dossiers.setdefault(key, Dossier(key))

    for entry in read_journals(folder):
        (of(entry["key"]).entries if "key" in entry else others[entry["what"]]).append(entry)
    with connect(url) as database:
        for (key,) in database.execute("SELECT key FROM orders"):
            of(key).has_order = True
        by_id = {}
        for key, id, state, payload in database.execute(
            "SELECT key, id, state, payload FROM outbox_actions a LEFT JOIN outbox_revisions r "
            "ON r.action_id = a.id AND r.revision = a.revision"
        ):
            one = by_id[id] = of(key)
            one.id, one.state, one.data = id, state, payload and json.loads(payload)["data"]
        for (id,) in database.execute("SELECT action_id FROM outbox_claims"):
            by_id[id].is_claimed = True
        for id, at, *rest in database.execute(
            f"SELECT action_id, {', '.join(Event._fields)} FROM outbox_events ORDER BY position"
        ):
            moment = datetime.fromisoformat(at) if isinstance(at, str) else at
            (by_id.get(id) or of(id)).events.append(Event(moment.timestamp(), *rest))
    return list(dossiers.values()), others
