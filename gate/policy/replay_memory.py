"""The totals and known values of a replay, in a temporary file, since history can be long."""

import sqlite3
from datetime import datetime
from fractions import Fraction

from gate.policy.measures import Amount

_TABLES = """
CREATE TABLE tallies (action_id TEXT, bucket TEXT, amount TEXT, leaves_at REAL);
CREATE INDEX tallies_by_action ON tallies (action_id);
CREATE INDEX tallies_by_time ON tallies (leaves_at);
CREATE TABLE sums (bucket TEXT PRIMARY KEY, amount TEXT);
CREATE TABLE known (mark TEXT, approved_at TEXT, delivered_at REAL);
CREATE INDEX known_by_mark ON known (mark, delivered_at);
"""


class ReplayMemory:
    def __init__(self) -> None:
        self._file = sqlite3.connect("")  # SQLite's own temporary database, which closing deletes
        self._file.executescript(_TABLES)

    def close(self) -> None:
        self._file.close()

    def advance_to(self, moment: datetime) -> None:
        """Take out of the totals what has left them by then."""
        left, then = "FROM tallies WHERE leaves_at <= ?", [moment.timestamp()]
        for bucket, amount in self._file.execute(f"SELECT bucket, amount {left}", then):
            self._add(bucket, -Fraction(amount))
        self._file.execute(f"DELETE {left}", then)

    def total(self, bucket: str) -> Fraction:
        found = self._file.execute("SELECT amount FROM sums WHERE bucket = ?", [bucket]).fetchone()
        return Fraction(found[0] if found else 0)

    def tallies_of(self, action_id: str) -> dict[str, Fraction]:
        query = "SELECT bucket, amount FROM tallies WHERE action_id = ?"
        return {one: Fraction(amount) for one, amount in self._file.execute(query, [action_id])}

    def count(self, action_id: str, bucket: str, amount: Amount, leaves_at: datetime) -> None:
        tally = action_id, bucket, str(amount), leaves_at.timestamp()
        self._file.execute("INSERT INTO tallies VALUES (?, ?, ?, ?)", tally)
        self._add(bucket, amount)

    def learn(self, mark: str, approved_at: datetime, delivered_at: datetime) -> None:
        lesson = mark, approved_at.isoformat(), delivered_at.timestamp()
        self._file.execute("INSERT INTO known VALUES (?, ?, ?)", lesson)

    def approval(self, mark: str, moment: datetime) -> datetime | None:
        """When people approved the last action to have delivered this value by then."""
        query = (
            "SELECT approved_at FROM known WHERE mark = ? AND delivered_at <= ? "
            "ORDER BY delivered_at DESC LIMIT 1"
        )
        found = self._file.execute(query, [mark, moment.timestamp()]).fetchone()
        return datetime.fromisoformat(found[0]) if found else None

    def _add(self, bucket: str, amount: Amount) -> None:
        total = str(self.total(bucket) + amount)
        self._file.execute("REPLACE INTO sums VALUES (?, ?)", (bucket, total))
