"""SQL that fails if whoever has the agent's role has some other way round the gate."""

from collections.abc import Sequence

from gate.grants.access import code_block, literal, literals


def role_check(agent: str, daemon: str, tables: Sequence[str]) -> str:
    return "DO " + code_block(f"""
DECLARE
    agent oid := (SELECT oid FROM pg_roles WHERE rolname = {literal(agent)});
    tables regclass[] := ARRAY[{literals(tables)}];
    home oid := (SELECT relnamespace FROM pg_class WHERE oid = tables[1]);
    loophole record;
BEGIN
    IF EXISTS (SELECT FROM pg_class WHERE oid = ANY (tables)
        AND pg_get_userbyid(relowner) = {literal(daemon)}) THEN
        RAISE EXCEPTION 'the daemon''s role must not own the outbox''s tables';
    END IF;
    FOR loophole IN
        WITH RECURSIVE holders(id) AS (
            SELECT agent UNION
            SELECT m.member FROM pg_auth_members m JOIN holders h ON m.roleid = h.id
            -- From PostgreSQL 16, whoever creates a role administers it without holding it.
            WHERE coalesce((to_jsonb(m) ->> 'inherit_option')::boolean
                OR (to_jsonb(m) ->> 'set_option')::boolean, true)
        ), found AS (
            SELECT h.id, r.oid AS through, CASE
                WHEN r.rolsuper THEN 'is a superuser'
                WHEN r.rolbypassrls THEN 'bypasses row-level security'
                WHEN r.rolcreaterole THEN 'can create and grant roles'
                WHEN r.rolname = {literal(daemon)} THEN 'has the daemon''s powers'
                WHEN r.rolname IN ('pg_write_server_files', 'pg_execute_server_program')
                    THEN 'can write the server''s files'
                WHEN r.oid IN (SELECT relowner FROM pg_class WHERE oid = ANY (tables))
                    THEN 'owns the outbox''s tables'
                WHEN r.oid = (SELECT nspowner FROM pg_namespace WHERE oid = home)
                    OR has_schema_privilege(r.oid, home, 'CREATE')
                    THEN 'can create objects in the outbox''s schema'
                WHEN r.oid = (SELECT datdba FROM pg_database WHERE datname = current_database())
                    OR has_database_privilege(r.oid, current_database(), 'CREATE')
                    THEN 'can create a schema that the daemon would search first'
                ELSE coalesce(
                    (SELECT 'has a grant of its own on ' || t FROM unnest(tables) t WHERE
                        has_table_privilege(r.oid, t, 'INSERT, UPDATE, DELETE, TRUNCATE, TRIGGER')
                        LIMIT 1),
                    (SELECT 'can set the sequence ' || d.objid::regclass FROM pg_depend d
                        WHERE d.refobjid = ANY (tables) AND CASE
                        WHEN d.objid IN (SELECT seqrelid FROM pg_sequence)
                        THEN has_sequence_privilege(r.oid, d.objid, 'UPDATE') END LIMIT 1))
                END AS power
            FROM holders h JOIN pg_roles r ON pg_has_role(h.id, r.oid, 'MEMBER')
        )
        SELECT * FROM found WHERE power IS NOT NULL
        ORDER BY power LIKE 'has a grant%', id <> through
    LOOP
        RAISE EXCEPTION 'role % would not be bound by the gate: it %',
            loophole.id::regrole, loophole.power || CASE WHEN loophole.id = loophole.through
                THEN '' ELSE ', as a member of ' || loophole.through::regrole END
            USING HINT = 'Take that away, or give the agent another login. Nothing was changed.';
    END LOOP;
END""")
