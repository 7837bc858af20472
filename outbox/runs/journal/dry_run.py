"""Running the whole plan in one transaction that never commits."""

import json
import re
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from outbox.model.action import Action
from outbox.model.record import Record
from outbox.payloads.encoding import as_dict
from outbox.runs.journal.storage import Journal
from outbox.runs.model.entries import Entry, Tier
from outbox.store.connections.caller_transaction import join
from outbox.store.queries.actions import get_actions

_OPTIONS = ("destination", "key", "tenant", "reason", "about", "case", "on_behalf_of", "labels")
_NOT_AN_APPLICATION_WRITE = re.compile(
    r"\s*(SELECT|SAVEPOINT|RELEASE|ROLLBACK|PRAGMA|SET|SHOW|(INSERT INTO|UPDATE|WITH( RECURSIVE)?)"
    r" (main\.)?outbox_)",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True, kw_only=True)
class DryRunStep(Record):
    step: str
    tool: str
    inputs: Any


@dataclass(frozen=True, slots=True, kw_only=True)
class DryRun(Record):
    """What a run would have done."""

    writes: tuple[DryRunStep, ...]
    statements: tuple[str, ...]  # the SQL with which those changed the application's tables
    actions: tuple[dict[str, Any], ...]  # each with the arguments of `enqueue` that rules see
    skipped: tuple[DryRunStep, ...]  # tools that no rollback could have taken back

    def actions_as_json_lines(self) -> str:
        """For `outbox policy try --actions`."""
        return "".join(json.dumps(action) + "\n" for action in self.actions)


class Simulation:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._statements: list[str] = []
        self._connection = journal.engine.connect()
        try:
            self._connection.begin()
            journal.simulation = join(self._connection)
        except BaseException:
            self._connection.close()
            raise
        sa.event.listen(self._connection, "before_cursor_execute", self._record_statement)

    def outcome(self) -> DryRun | None:
        if self._connection.invalidated:
            return None
        history = self._journal.history
        steps = history.steps.values()
        changes = [entry for entry in steps if entry.tier in (Tier.FILES, Tier.DATABASE)]
        skipped = [entry for entry in steps if entry.facts.get("skipped")]
        own = [entry for entry in history.actions.values() if entry.facts["own"]]
        proposed = [entry.action_id or "" for entry in (*own, *history.reversals.values())]
        actions = {action.id: action for action in get_actions(self._connection, proposed)}
        return DryRun(
            writes=tuple(self._write(entry) for entry in changes if not entry.facts.get("skipped")),
            statements=tuple(self._statements),
            actions=tuple(_line(action, actions) for action in actions.values()),
            skipped=tuple(map(self._write, skipped)),
        )

    def close(self) -> None:
        self._connection.close()

    def _write(self, entry: Entry) -> DryRunStep:
        inputs = json.loads(self._journal.text(entry.inputs) or "null")
        if entry.type == "remembered":
            inputs = {"key": entry.facts["key"], "value": inputs}
        return DryRunStep(step=entry.step or "", tool=entry.tool or "", inputs=inputs)

    def _record_statement(self, _: object, cursor: object, statement: str, *rest: object) -> None:
        if not _NOT_AN_APPLICATION_WRITE.match(statement):
            self._statements.append(statement)


def _line(action: Action, others: dict[str, Action]) -> dict[str, Any]:
    line = {name: value for name in _OPTIONS if (value := getattr(action, name))}
    if action.after:
        line["after"] = [others[id].key if id in others else id for id in action.after]
    return line | {"payload": as_dict(action.payload) if action.payload else None}
