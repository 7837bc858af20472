"""How a database role's powers over one table are declared, and what the daemon's are."""

from collections.abc import Iterable
from dataclasses import dataclass

import sqlalchemy as sa
from psycopg import sql

from outbox.store.schema.relay import pruned
from outbox.store.schema.tables import (
    VERSION_TABLE,
    events,
    installation,
    keys,
    logins,
    operations,
    policies,
    sealer,
    seals,
)


@dataclass(frozen=True, slots=True)
class Guard:
    """A condition in SQL over a trigger's NEW and OLD. Unless it is true, the write is refused.

    It may call `outbox_guard_is_ours(xmin)`: whether this very transaction wrote that row.
    """

    refusal: str
    must: str
    when: str = "true"


@dataclass(frozen=True, slots=True)
class Write:
    """Permission to INSERT, or to UPDATE."""

    # The others keep their defaults, or their values. A time stamp can only be the present.
    columns: tuple[str, ...]
    rows: str = "true"  # for row-level security: a condition on the new row alone
    guards: tuple[Guard, ...] = ()
    at_commit: tuple[Guard, ...] = ()  # for the rows that must come with this one


@dataclass(frozen=True, slots=True)
class Access:
    """Permission to read a table, and perhaps to write it, but never to delete from it."""

    insert: Write | None = None
    update: Write | None = None

    @property
    def writes(self) -> dict[str, Write]:
        given = {"INSERT": self.insert, "UPDATE": self.update}
        return {command: write for command, write in given.items() if write}


_FOR_THE_DAEMON = {
    VERSION_TABLE: (),
    logins.name: (),
    installation.name: ("UPDATE",),
    events.name: ("INSERT", "DELETE"),  # A trigger keeps those of an action that isn't pruned.
    keys.name: ("INSERT", "DELETE"),  # A trigger keeps all but those of mistyped destinations.
    **dict.fromkeys((seals.name, sealer.name), ("INSERT", "UPDATE")),
    **dict.fromkeys((operations.name, policies.name, pruned.name), ("INSERT",)),
}


def daemon_writes(table: sa.Table) -> tuple[str, ...]:
    return _FOR_THE_DAEMON.get(table.name, ("INSERT", "UPDATE", "DELETE"))


def daemon_privileges(table: sa.Table) -> tuple[str, ...]:
    if table is installation:  # Not its id, from which every key for a provider is made.
        columns = [column.name for column in table.c if column.name not in ("id", "cloned_from")]
        return "SELECT", f"UPDATE ({', '.join(columns)})"
    if table is seals:  # Erasure and pruning leave its hashes alone.
        columns = ["event", "facts", "salt", "subjects_salt", "pruned_by", "action_id"]
        return "SELECT", "INSERT", f"UPDATE ({', '.join(columns)})"
    return "SELECT", *daemon_writes(table)


def quoted(name: str) -> str:
    return sql.Identifier(name).as_string()


def literal(text: str) -> str:
    return sql.quote(text).strip()


def literals(texts: Iterable[str]) -> str:
    return ", ".join(map(literal, texts))


def changes_only(columns: Iterable[str]) -> str:
    """SQL that is true if an UPDATE changes no other column, those added later included."""
    names = f"ARRAY[{literals(columns)}]"
    return f"to_jsonb(NEW) - {names} = to_jsonb(OLD) - {names}"


def code_block(body: str) -> str:
    """Put the body between dollar quotes that nothing in it can close."""
    tag = "$outbox$"
    while tag[:-1] in body:
        tag = f"{tag[:-1]}_$"
    return f"{tag}\n{body.strip()}\n{tag}"
