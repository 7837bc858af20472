"""Finding the tools and runs that can't be rolled back, from the journals."""

from dataclasses import dataclass

import sqlalchemy as sa

from outbox.model.record import Record
from outbox.runs.model.entries import Tier
from outbox.store.schema.tables import journal, runs
from outbox.store.sql.dialect import one_of

_entry = journal.c
# A write with an `effect` has its compensation in that earlier entry.
_HAS_NO_COMPENSATION = (
    one_of(_entry.type, "done")
    & (_entry.tier == int(Tier.DATABASE))
    & _entry.undo.is_(None)
    & _entry.effect.is_(None)
    & ~runs.c.erased
)
_IS_UNDECLARED = one_of(_entry.type, "began") & _entry.facts.contains('"undeclared": true')
# An adapter's conversation never started: it is only a record, with nothing to go back to.
_WAS_OPENED = sa.exists().where(_entry.run == runs.c.ref, one_of(_entry.type, "started"))
# The one that a rollback takes for safety was never a place to go back to.
_HAS_A_CHECKPOINT = sa.exists().where(
    _entry.run == runs.c.ref, one_of(_entry.type, "checkpoint"), ~_entry.step.startswith("safety:")
)


@dataclass(frozen=True, slots=True)
class ToolUse:
    tool: str
    calls: int
    runs: int


@dataclass(frozen=True, slots=True)
class RunName:
    id: str
    tenant: str | None
    agent: str
    state: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Findings(Record):
    without_compensation: list[ToolUse]
    undeclared: list[ToolUse]  # They counted as external.
    without_checkpoints: list[RunName]  # the newest
    without_checkpoints_in_all: int

    def __bool__(self) -> bool:
        return bool(self.without_compensation or self.undeclared or self.without_checkpoints)


def audit(connection: sa.Connection, tenant: str | None, limit: int) -> Findings:
    """Find what can't be rolled back in one tenant's runs, or in all."""
    chosen = ~one_of(runs.c.state, "pruned") & (runs.c.tenant == tenant if tenant else sa.true())
    bare = sa.select(*runs.c["id", "tenant", "agent", "state"])
    bare = bare.where(chosen, _WAS_OPENED, ~_HAS_A_CHECKPOINT)
    newest = connection.execute(bare.order_by(runs.c.position.desc()).limit(limit)).all()
    in_all = sa.select(sa.func.count()).select_from(bare.subquery())
    return Findings(
        without_compensation=_uses(connection, chosen & _HAS_NO_COMPENSATION),
        undeclared=_uses(connection, chosen & _IS_UNDECLARED),
        without_checkpoints=[
            RunName(row.id, row.tenant or None, row.agent, row.state) for row in newest
        ],
        without_checkpoints_in_all=connection.execute(in_all).scalar_one(),
    )


def _uses(connection: sa.Connection, which: sa.ColumnElement[bool]) -> list[ToolUse]:
    query = sa.select(_entry.tool, sa.func.count(), sa.func.count(_entry.run.distinct()))
    query = query.join_from(journal, runs, runs.c.ref == _entry.run).where(which)
    rows = connection.execute(query.group_by(_entry.tool).order_by(_entry.tool))
    return [ToolUse(tool or "", calls, count) for tool, calls, count in rows]
