"""The audit record, as far as one person may see it."""

import json
from datetime import datetime, timedelta
from typing import Literal, TextIO

from gate.access.principal import OPERATOR, VIEWER, Forbidden
from gate.access.redaction import Redaction, visible_ids
from gate.admin import audit
from gate.admin.csv import write_csv
from gate.authorized.gate import AuthorizedGate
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
    if until:
        audit.close_period(gate.engine, until, _PATIENCE)
    principal, limits = gate.principal, gate.principal.conditions()
    scope = audit.Scope(since=since, until=until, selection=selection, within=limits)
    with snapshot(gate.engine) as connection:

        def redacted(entry: audit.Entry) -> audit.Entry:
            if isinstance(after := entry["after"], list):
                seen = visible_ids(connection, principal, map(str, after))
                entry["after"] = [id for id in map(str, after) if id in seen]
            return entry | {"note": Redaction(connection, principal).text(entry["note"])}

        found = audit.entries(connection, scope)
        found = map(redacted, found) if limits else found
        if layout == "csv":
            write_csv(file, audit.FIELDS, found)
        else:
            file.writelines(f"{json.dumps(entry)}\n" for entry in found)
