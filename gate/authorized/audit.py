"""The audit record, as far as one person may see it."""

import json
from datetime import datetime, timedelta
from functools import partial
from typing import Literal, TextIO

import sqlalchemy as sa

from gate.access.principal import OPERATOR, VIEWER, Forbidden, Principal
from gate.access.redaction import Redaction, visible_ids
from gate.admin import audit
from gate.admin.csv import write_csv
from gate.authorized.gate import AuthorizedGate
from gate.seal import receipts
from gate.seal.file_proofs import with_proofs
from outbox.errors import InvalidInput
from outbox.store.connections.snapshots import snapshot
from outbox.store.queries.actions import Selection

Layout = Literal["csv", "jsonl"]

_PATIENCE = timedelta(seconds=10)


def require_right_to_export(gate: AuthorizedGate) -> None:
    if not gate.principal.may_export:
        raise Forbidden(f"the audit record is for those with the role {VIEWER!r} or {OPERATOR!r}")


def export(
    gate: AuthorizedGate,
    file: TextIO,
    layout: Layout,
    selection: Selection,
    since: datetime | None,
    until: datetime | None,
) -> None:
    """Write the record. Operations concern all tenants, so those limited to some get none."""
    require_right_to_export(gate)
    if since and until and since >= until:
        raise InvalidInput("the period must start before it ends")
    with gate.reading() as reader:
        gate.require_known(reader, selection)
    if until:
        audit.close_period(gate.engine, until, _PATIENCE)
    principal, limits = gate.principal, gate.principal.conditions()
    scope = audit.Scope(since=since, until=until, selection=selection, within=limits)
    is_whole = not (since or until or limits or selection.conditions())
    with snapshot(gate.engine) as connection:
        found = audit.entries(connection, scope)
        found = (_redacted(principal, connection, entry) for entry in found)
        if layout == "csv":
            write_csv(file, audit.FIELDS, found)
        else:
            found = with_proofs(connection, found, gate.config, whole=is_whole)
            file.writelines(f"{json.dumps(entry)}\n" for entry in found)


def receipt(gate: AuthorizedGate, id: str) -> str:
    """Whoever may see an action's page may have its receipt."""
    gate.get(id)
    return receipts.receipt(gate.engine, gate.config, id, partial(_redacted, gate.principal))


def _redacted(principal: Principal, connection: sa.Connection, entry: audit.Entry) -> audit.Entry:
    """Leave out other tenants' actions, and say where, or it would pass for tampering."""
    if not principal.conditions():
        return entry
    shown: audit.Entry = {"note": Redaction(connection, principal).text(entry["note"])}
    if isinstance(after := entry["after"], list):
        seen = visible_ids(connection, principal, map(str, after))
        shown["after"] = [id for id in map(str, after) if id in seen]
    withheld = [name for name, value in shown.items() if value != entry[name]]
    return entry | shown | {"withheld": [*(entry.get("withheld") or ()), *withheld] or None}
