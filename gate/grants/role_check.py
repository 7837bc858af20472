"""Queries for the ways round the gate that the holders of the roles may have."""

from gate.grants.access import code_block, literal, literals
from outbox.store.schema.rights import HERE, Roles, namespace, our_tables
from outbox.store.schema.tables import VERSION_TABLE

_THIS_DATABASE = "(SELECT oid FROM pg_database WHERE datname = current_database())"


def holders(role: str) -> str:
    """Select the `id` of the role, and of all who have it."""
    return f"""WITH RECURSIVE holders(id) AS (
        SELECT oid FROM pg_roles WHERE rolname = {literal(role)} UNION
        SELECT m.member FROM pg_auth_members m JOIN holders h ON m.roleid = h.id
        -- From PostgreSQL 16, whoever creates a role administers it without holding it.
        WHERE coalesce((to_jsonb(m) ->> 'inherit_option')::boolean
            OR (to_jsonb(m) ->> 'set_option')::boolean, true)
        -- The tables' owner may administer the application's login, as on hosted services.
        AND NOT ((SELECT rolcanlogin FROM pg_roles WHERE oid = h.id)
            AND m.member IN (SELECT relowner FROM pg_class WHERE relname = '{VERSION_TABLE}'))
    ) SELECT id FROM holders"""


def own_path(role: str) -> str:
    """The search path that is set for the role with this id. No database's owner can change it."""
    return f"""(SELECT substr(setting, length('search_path=') + 1)
        FROM pg_db_role_setting, unnest(setconfig) setting
        WHERE setrole = {role} AND setdatabase IN (0, {_THIS_DATABASE})
        AND starts_with(setting, 'search_path=') ORDER BY setdatabase DESC LIMIT 1)"""


def loopholes(home: str, roles: Roles) -> str:
    """Select a sentence for each, the gravest first."""
    return f"""WITH ours AS ({our_tables(home)}), found AS (
    SELECT h.id, r.oid AS through, CASE
        WHEN r.rolsuper THEN 'is a superuser'
        WHEN r.rolbypassrls THEN 'bypasses row-level security'
        WHEN r.rolcreaterole THEN 'can create and grant roles'
        WHEN r.rolname = {literal(roles.daemon)} THEN 'has the daemon''s powers'
        WHEN r.rolname IN ('pg_write_server_files', 'pg_execute_server_program')
            THEN 'can write the server''s files'
        WHEN r.rolname = 'pg_write_all_data' THEN 'can write to every table'
        WHEN r.oid IN (SELECT relowner FROM ours) THEN 'owns the outbox''s tables'
        WHEN r.oid = (SELECT nspowner FROM pg_namespace WHERE nspname = {home})
            OR has_schema_privilege(r.oid, {namespace(home)}, 'CREATE')
            THEN 'can create objects in the outbox''s schema'
        WHEN r.oid IN (SELECT proowner FROM ours JOIN pg_trigger ON tgrelid = ours.oid
                JOIN pg_proc p ON p.oid = tgfoid)
            THEN 'owns the function of a trigger on the outbox''s tables'
        ELSE coalesce(
            (SELECT 'can create a schema that the daemon would search first, since '
                    || d.oid::regrole || ' has no search_path of its own'
                FROM pg_roles d WHERE d.oid IN ({holders(roles.daemon)})
                AND d.rolcanlogin AND {own_path("d.oid")} IS NULL
                AND (r.oid = (SELECT datdba FROM pg_database WHERE datname = current_database())
                    OR has_database_privilege(r.oid, current_database(), 'CREATE')) LIMIT 1),
            (SELECT 'has a grant of its own on ' || relname FROM ours WHERE
                has_table_privilege(r.oid, ours.oid, 'INSERT, UPDATE, DELETE, TRUNCATE, TRIGGER')
                LIMIT 1),
            (SELECT 'can set the sequence ' || d.objid::regclass
                FROM ours JOIN pg_depend d ON d.refobjid = ours.oid WHERE CASE
                WHEN d.objid IN (SELECT seqrelid FROM pg_sequence)
                THEN has_sequence_privilege(r.oid, d.objid, 'UPDATE') END LIMIT 1))
        END AS power
    FROM ({holders(roles.agent)}) h JOIN pg_roles r ON pg_has_role(h.id, r.oid, 'MEMBER')
)
SELECT format('role %s would not be bound by the gate: it %s', id::regrole, power)
    || CASE WHEN id = through THEN '' ELSE ', as a member of ' || through::regrole END
FROM found WHERE power IS NOT NULL ORDER BY power LIKE 'has a grant%', id <> through"""


def role_check(roles: Roles) -> str:
    """SQL that fails if there is a loophole."""
    return "DO " + code_block(f"""
DECLARE
    loophole text;
BEGIN
    IF {literal(roles.daemon)} IN (
        SELECT pg_get_userbyid(relowner) FROM ({our_tables(HERE)}) ours) THEN
        RAISE EXCEPTION 'the daemon''s role must not own the outbox''s tables';
    END IF;
    FOR loophole IN {loopholes(HERE, roles)} LOOP
        RAISE EXCEPTION '%', loophole
            USING HINT = 'Take that away, or give the agent another login. Nothing was changed.';
    END LOOP;
END""")


def used_elsewhere(home: str, roles: Roles) -> str:
    """Select a row if another installation has these roles: they belong to the whole server."""
    return f"""SELECT true FROM pg_shdepend d JOIN pg_roles r ON r.oid = d.refobjid
    WHERE r.rolname IN ({literals(roles)}) AND d.classid = 'pg_policy'::regclass
    AND (d.dbid <> {_THIS_DATABASE} OR d.objid IN (
        SELECT p.oid FROM pg_policy p JOIN pg_class c ON c.oid = p.polrelid
        WHERE c.relname = 'outbox_actions' AND c.relnamespace <> {namespace(home)})) LIMIT 1"""


def lent_powers(roles: Roles) -> str:
    """Select each daemon's login that can be made to run an agent's code, and by what."""
    return f"""WITH agents AS ({holders(roles.agent)})
    SELECT d.oid::regrole::text, coalesce(
        (SELECT format('uses the table %I.%I, which an agent''s login owns', n.nspname, c.relname)
            FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace,
                aclexplode(c.relacl) given
            WHERE CASE WHEN given.grantee <> 0 THEN pg_has_role(d.oid, given.grantee, 'USAGE') END
            AND EXISTS (SELECT FROM agents WHERE pg_has_role(id, c.relowner, 'MEMBER')) LIMIT 1),
        (SELECT format('searches the schema %I, where an agent''s login can create functions',
                nspname)
            FROM pg_namespace n WHERE quote_ident(nspname)
                = ANY (string_to_array(coalesce({own_path("d.oid")}, 'public'), ', '))
            AND EXISTS (SELECT FROM agents WHERE has_schema_privilege(id, n.oid, 'CREATE'))
            LIMIT 1))
    FROM pg_roles d WHERE d.rolcanlogin AND d.oid IN ({holders(roles.daemon)})"""
