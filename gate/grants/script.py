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
from gate.grants.bindings import bindings_sql
from gate.grants.edition import intact_edition, leave_mark
from gate.grants.role_check import role_check
from outbox.errors import ConfigError
from outbox.model.states import STOPPED, UNKNOWN_DESTINATION
from outbox.payloads.encoding import digest
from outbox.store.schema.functions import GUARD_PREFIX, OUR_FUNCTIONS
from outbox.store.schema.rights import (
    HERE,
    Roles,
    everybodys,
    handovers,
    owner_of,
    revocations,
    run,
)
from outbox.store.schema.tables import VERSION_TABLE, metadata
from outbox.store.sql.home import LONGEST_NAME, check_name
from outbox.text.escape import visible
from outbox.text.validation import is_storable

_HEADING = """\
-- Roles for Gated Outbox. Run this as a superuser, or as the tables' owner with CREATEROLE.
-- It is one transaction, and replaces what it made before. `outbox migrate` keeps it current.
"""
_EVENT_STAYS = """EXISTS (SELECT FROM outbox_actions WHERE id = OLD.action_id)
    OR NOT EXISTS (SELECT FROM outbox_pruned WHERE id = OLD.action_id)"""
_KEY_STAYS = f"""NOT EXISTS (SELECT FROM outbox_actions WHERE id = OLD.action_id AND generation = 0
        AND state IN ({literals(STOPPED)}) AND error = {literal(UNKNOWN_DESTINATION)})"""


def grants_sql(roles: Roles, schema: str) -> str:
    """The script for psql."""
    check_name(schema, "postgresql")
    check_role_name("agent role", roles.agent)
    check_role_name("daemon role", roles.daemon)
    if roles.agent == roles.daemon:
        raise ConfigError("the agent and the daemon need different roles")
    statements = [
        "BEGIN",
        "SET LOCAL client_encoding = 'UTF8'",
        "SET LOCAL lock_timeout = '10s'",
        f"SET LOCAL search_path = {quoted(schema)}, pg_temp",
        *map(create_role, roles),
        *_statements(roles, schema)[1],
        role_check(roles),
        "COMMIT",
    ]
    return "\n".join([_HEADING, *(f"{statement};" for statement in statements), ""])


def grants_due(connection: sa.Connection, roles: Roles, *, always: bool = False) -> list[str]:
    """The statements for the current schema, or none if its grants are as they should be."""
    [(schema,)] = run(connection, f"SELECT {HERE}")
    edition, statements = _statements(roles, schema)
    return statements if always or intact_edition(connection, schema, roles) != edition else []


def _statements(roles: Roles, schema: str) -> tuple[str, list[str]]:
    """The statements, after a digest that tells them from another release's."""
    tables = [*metadata.sorted_tables, sa.Table(VERSION_TABLE, sa.MetaData())]
    names = [table.name for table in tables]
    both = ", ".join(map(quoted, roles))
    statements = [
        f"GRANT USAGE ON SCHEMA {quoted(schema)} TO {both}",
        f"REVOKE ALL ON {', '.join(names)} FROM PUBLIC, {both}",
        _clear_earlier_run(names),
        triggers.IS_OURS,
        f"GRANT EXECUTE ON FUNCTION {GUARD_PREFIX}is_ours TO {both}",
        _grant_functions(both),
        *(statement for table in tables for statement in _for_table(table, *roles)),
        *_keep("events", _EVENT_STAYS, "only the events of a pruned action can be deleted"),
        *_keep("keys", _KEY_STAYS, "only the key for an unknown destination can be freed"),
        *bindings_sql(roles.agent),
        _make_private(roles),
    ]
    edition = digest("\n".join(statements))
    return edition, [*statements, leave_mark(edition, roles)]


def check_role_name(what: str, name: str) -> None:
    if not (name.strip() and is_storable(name) and visible(name) == name):
        raise ConfigError(f"{what}: must not be blank, or hold invisible characters")
    if len(name.encode()) > LONGEST_NAME:
        raise ConfigError(f"{what}: PostgreSQL's names have {LONGEST_NAME} bytes at most")
    if name in ("public", "none") or name.startswith("pg_"):
        raise ConfigError(f"{what}: PostgreSQL reserves the name {name!r}")


def _make_private(roles: Roles) -> str:
    unasked = (
        f"grantee IN ({everybodys(HERE)}) AND pg_get_userbyid(grantee) NOT IN ({literals(roles)})"
    )
    return "DO " + code_block(f"""
DECLARE
    one record;
BEGIN
    FOR one IN {revocations(HERE, unasked)} LOOP
        EXECUTE one.statement;
    END LOOP;
    -- Or the tables' owner couldn't replace what a superuser made.
    FOR one IN {handovers(HERE, owner_of(HERE))} AND kind = 'FUNCTION' LOOP
        EXECUTE one.statement;
    END LOOP;
END""")


def create_role(name: str) -> str:
    return "DO " + code_block(f"""
BEGIN
    IF NOT EXISTS (SELECT FROM pg_roles WHERE rolname = {literal(name)}) THEN
        CREATE ROLE {quoted(name)} NOLOGIN;
    END IF;
END""")


def _grant_functions(roles: str) -> str:
    return "DO " + code_block(f"""
DECLARE
    one regprocedure;
BEGIN
    FOR one IN {OUR_FUNCTIONS} LOOP
        EXECUTE format('GRANT EXECUTE ON FUNCTION %s TO %s', one, {literal(roles)});
    END LOOP;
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
        WHERE starts_with(proname, '{GUARD_PREFIX}')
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
    name = f"{GUARD_PREFIX}{table}_delete"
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
