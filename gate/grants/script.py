"""The SQL that separates the agent's powers from the daemon's, on PostgreSQL."""

from collections.abc import Iterator, Sequence

import sqlalchemy as sa

from gate.grants import triggers
from gate.grants.access import (
    code_block,
    daemon_privileges,
    daemon_writes,
    literal,
    literals,
    quoted,
)
from gate.grants.agent_tables import AGENT
from gate.grants.role_check import role_check
from outbox.errors import ConfigError
from outbox.model.states import STOPPED, UNKNOWN_DESTINATION
from outbox.store.schema.tables import VERSION_TABLE, actions, metadata
from outbox.text.escape import visible
from outbox.text.validation import is_storable

_LONGEST_NAME = 63  # bytes. PostgreSQL would cut a longer one, and two could become the same.
_HEADING = """\
-- Roles for Gated Outbox. Run this as a superuser, or as the tables' owner with CREATEROLE,
-- and again after each `outbox migrate`. It is one transaction, and replaces what it made before.
"""
_EVENT_STAYS = """EXISTS (SELECT FROM outbox_actions WHERE id = OLD.action_id)
    OR NOT EXISTS (SELECT FROM outbox_pruned WHERE id = OLD.action_id)"""
_KEY_STAYS = f"""NOT EXISTS (SELECT FROM outbox_actions WHERE id = OLD.action_id AND generation = 0
        AND state IN ({literals(STOPPED)}) AND error = {literal(UNKNOWN_DESTINATION)})"""


def grants_sql(*, agent: str, daemon: str, schema: str) -> str:
    _check_names(agent, daemon, schema)
    tables = [*metadata.sorted_tables, sa.Table(VERSION_TABLE, sa.MetaData())]
    names = [table.name for table in tables]
    both = f"{quoted(agent)}, {quoted(daemon)}"
    opening = [
        "BEGIN",
        "SET LOCAL client_encoding = 'UTF8'",
        "SET LOCAL lock_timeout = '10s'",
        f"SET LOCAL search_path = {quoted(schema)}, pg_temp",
        *map(_create_role, (agent, daemon)),
        f"GRANT USAGE ON SCHEMA {quoted(schema)} TO {both}",
        f"REVOKE ALL ON {', '.join(names)} FROM PUBLIC, {both}",
        role_check(agent, daemon, names),
        _clear_earlier_run(names),
        triggers.IS_OURS,
        f"GRANT EXECUTE ON FUNCTION {triggers.PREFIX}is_ours TO {both}",
    ]
    sections = [
        opening,
        *(list(_for_table(table, agent, daemon)) for table in tables),
        [
            *_keep("events", _EVENT_STAYS, "only the events of a pruned action can be deleted"),
            *_keep("keys", _KEY_STAYS, "only the key for an unknown destination can be freed"),
            "COMMIT",
        ],
    ]
    return "\n".join([_HEADING, *("".join(f"{line};\n" for line in part) for part in sections)])


def schema_of_tables(connection: sa.Connection) -> str:
    """The schema in which this connection's search path finds our tables."""
    query = sa.text(
        "SELECT nspname FROM pg_class JOIN pg_namespace n ON n.oid = relnamespace "
        "WHERE pg_class.oid = to_regclass(:table)"
    )
    return str(connection.execute(query, {"table": actions.name}).scalar_one())


def _check_names(agent: str, daemon: str, schema: str) -> None:
    for what, name in {"agent role": agent, "daemon role": daemon, "schema": schema}.items():
        if not (name.strip() and is_storable(name) and visible(name) == name):
            raise ConfigError(f"{what}: must not be blank, or hold invisible characters")
        if len(name.encode()) > _LONGEST_NAME:
            raise ConfigError(f"{what}: PostgreSQL's names have {_LONGEST_NAME} bytes at most")
        reserved = ("$user",) if what == "schema" else ("public", "none")
        if name in reserved or name.startswith("pg_"):
            raise ConfigError(f"{what}: PostgreSQL reserves the name {name!r}")
    if agent == daemon:
        raise ConfigError("the agent and the daemon need different roles")


def _create_role(name: str) -> str:
    return "DO " + code_block(f"""
BEGIN
    IF NOT EXISTS (SELECT FROM pg_roles WHERE rolname = {literal(name)}) THEN
        CREATE ROLE {quoted(name)} NOLOGIN;
    END IF;
END""")


def _clear_earlier_run(tables: Sequence[str]) -> str:
    return "DO " + code_block(f"""
DECLARE
    tables regclass[] := ARRAY[{literals(tables)}];
    statement text;
BEGIN
    SET LOCAL client_min_messages = warning;
    FOR statement IN
        SELECT format('DROP POLICY %I ON %s', polname, polrelid::regclass) FROM pg_policy
        WHERE polrelid = ANY (tables) AND starts_with(polname, 'outbox_')
        UNION ALL
        SELECT format('DROP FUNCTION %s CASCADE', oid::regprocedure) FROM pg_proc
        WHERE starts_with(proname, '{triggers.PREFIX}')
        AND pronamespace = (SELECT relnamespace FROM pg_class WHERE oid = tables[1])
    LOOP
        EXECUTE statement;
    END LOOP;
END""")


def _for_table(table: sa.Table, agent: str, daemon: str) -> Iterator[str]:
    name, agents, daemons = table.name, quoted(agent), quoted(daemon)
    yield f"ALTER TABLE {name} ENABLE ROW LEVEL SECURITY"
    # Grants alone decide who reads, or a reporting role would silently find no rows.
    yield f"CREATE POLICY outbox_read ON {name} FOR SELECT USING (true)"
    yield f"GRANT {', '.join(daemon_privileges(table))} ON {name} TO {daemons}"
    for command in daemon_writes(table):
        yield _policy("daemon", name, command, daemons, "true")
    if (access := AGENT.get(name)) is None:
        return
    yield f"GRANT SELECT ON {name} TO {agents}"
    for command, write in access.writes.items():
        stamps = triggers.stamps(table) if command == "INSERT" else ()
        columns = ", ".join(map(quoted, dict.fromkeys((*write.columns, *stamps))))
        yield f"GRANT {command} ({columns}) ON {name} TO {agents}"
        yield _policy("agent", name, command, agents, write.rows)
        yield from triggers.for_write(table, command, write, daemon)


def _keep(table: str, stays: str, refusal: str) -> Iterator[str]:
    name = f"{triggers.PREFIX}{table}_delete"
    yield f"""CREATE FUNCTION {name}() RETURNS trigger LANGUAGE plpgsql
SET search_path FROM CURRENT SET enable_seqscan = off SET jit = off AS $$
BEGIN
    IF {stays} THEN
        RAISE insufficient_privilege
        USING MESSAGE = 'permission denied: {refusal}';
    END IF;
    RETURN OLD;
END $$"""
    yield f"""CREATE TRIGGER {name} BEFORE DELETE ON outbox_{table} FOR EACH ROW
WHEN (row_security_active('outbox_{table}'::regclass))
EXECUTE FUNCTION {name}()"""


def _policy(whose: str, table: str, command: str, role: str, new_rows: str) -> str:
    # Any row may be locked. What may become of it depends on the old row, so triggers decide.
    old = "" if command == "INSERT" else " USING (true)"
    new = "" if command == "DELETE" else f" WITH CHECK ({new_rows})"
    policy = f"outbox_{whose}_{command.lower()}"
    return f"CREATE POLICY {policy} ON {table} FOR {command} TO {role}{old}{new}"
