"""Versioned memory: a key-value store that a tenant's runs share, and that only grows."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

import sqlalchemy as sa
from pydantic import BaseModel

from outbox.model.record import Record
from outbox.payloads.encoding import digest
from outbox.runs.journal.storage import Batch, Journal
from outbox.runs.model.entries import Entry, Facts, Tier
from outbox.runs.model.values import arguments_text, codec_for
from outbox.store.schema.tables import NO_TENANT, memory, runs
from outbox.store.sql.dialect import take_named_lock
from outbox.text.validation import Model, Name, validate

_origin = memory.alias("origin")
_VERSIONS = (
    sa.select(*memory.c["version", "reverses", "at", "step"], runs.c.id, _origin.c.value)
    .outerjoin_from(memory, runs, runs.c.ref == memory.c.run)
    .outerjoin(
        _origin,
        (_origin.c.key == memory.c.key)
        & (_origin.c.tenant == memory.c.tenant)
        & (_origin.c.version == memory.c.origin),
    )
    .order_by(memory.c.version.desc())
)
_reversal = memory.alias("reversal").c
_STANDS = memory.c.reverses.is_(None) & ~sa.exists().where(
    _reversal.key == memory.c.key,
    _reversal.tenant == memory.c.tenant,
    _reversal.reverses == memory.c.version,
)


class _Key(Model):
    key: Name
    tenant: Name | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class MemoryVersion(Record):
    version: int
    value: Any  # None where the key was removed, or its writer erased
    run: str
    step: str
    at: datetime
    is_reversal: bool


def versions(
    connection: sa.Connection, tenant: str | None, key: str, limit: int | None, before: int | None
) -> list[MemoryVersion]:
    """List a key's versions, the newest first."""
    return [
        MemoryVersion(
            version=row.version,
            value=codec_for().load(row.value),
            run=row.id,
            step=row.step,
            at=row.at,
            is_reversal=row.reverses is not None,
        )
        for row in connection.execute(_query(tenant, key, before).limit(limit))
    ]


def read(
    connection: sa.Connection,
    tenant: str | None,
    key: str,
    *,
    at: int | None = None,
    shape: Any = Any,
) -> Any:
    """Read a key's value at that version, or else its latest."""
    row = connection.execute(_query(tenant, key, None if at is None else at + 1).limit(1)).first()
    return codec_for(shape).load(row.value if row else None)


def entry_for(step: str, key: str, value: Any) -> Entry:
    what = f"the value for {validate(_Key, {'key': key}).key!r}"
    text = codec_for(type(value) if isinstance(value, BaseModel) else Any).dump(value, what)
    return Entry(
        type="remembered",
        step=step,
        tier=int(Tier.DATABASE),
        tool="remember",
        digest=digest(key, arguments_text(value, what)),
        inputs=text,
        facts={"key": key},
    )


def write(journal: Journal, batch: Batch, entry: Entry) -> None:
    version = entry.facts["version"] = _lock_next_version(journal, batch, entry.facts["key"])
    _append(journal, batch, entry, version=version, origin=version, value=entry.inputs)
    batch.entries.append(entry)


def reverse(journal: Journal, batch: Batch, written: Entry) -> tuple[Facts, str | None]:
    """Take a write back for good. The key gets the value of the latest write that still stands.

    Returns the facts of the new version, and the conflict if that write is a later one.
    """
    key, version, tenant = written.facts["key"], written.facts["version"], journal.opening.tenant
    new = _lock_next_version(journal, batch, key)
    others = _query(tenant, key, None).where(_STANDS, memory.c.version != version)
    standing = batch.connection.execute(others.limit(1)).first()
    origin = standing.version if standing else 0
    _append(journal, batch, written, version=new, origin=origin, reverses=version)
    conflict = None
    if standing and origin > version:
        conflict = f"run {standing.id!r} wrote {key!r} later, so it stays as that run left it"
    return {"key": key, "version": new}, conflict


def _lock_next_version(journal: Journal, batch: Batch, key: str) -> int:
    tenant = journal.opening.tenant
    take_named_lock(batch.connection, f"memory {digest(tenant or NO_TENANT, key)}")
    return (batch.connection.scalar(_query(tenant, key, None).limit(1)) or 0) + 1


def _query(tenant: str | None, key: str, before: int | None) -> sa.Select[Any]:
    validate(_Key, {"key": key, "tenant": tenant})
    query = _VERSIONS.where(memory.c.key == key, memory.c.tenant == (tenant or NO_TENANT))
    return query if before is None else query.where(memory.c.version < before)


def _append(journal: Journal, batch: Batch, entry: Entry, **values: object) -> None:
    names = {"key": entry.facts["key"], "tenant": journal.opening.tenant or NO_TENANT}
    writer = {"run": journal.ref, "step": entry.step}
    batch.connection.execute(memory.insert(), names | writer | values)
