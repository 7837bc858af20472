"""Making the server notice a client that has gone.

A transaction that its client abandoned in a partition keeps its locks until the server probes the
connection, which by default is after two hours. The client's next try with the same key waits for
it. That transaction is the application's, so the settings go on its login.
"""

import sqlalchemy as sa

from gate.grants.access import code_block, literal, literals
from gate.grants.logins import members
from outbox.store.schema.rights import roles_of, run

# A host that is back refuses the next probe, and one that stays silent is given up after a minute.
# tcp_user_timeout is left alone, since it would also cut off a client that is slow to read.
_SETTINGS = {"tcp_keepalives_idle": 10, "tcp_keepalives_interval": 5, "tcp_keepalives_count": 10}


def missing_keepalives(connection: sa.Connection, home: str) -> list[tuple[str, str]]:
    """Return each login and statement that is due. A value that somebody has chosen is kept.

    `home` is SQL for the tables' schema. Without separate roles, only our own login is known.
    """
    if roles := roles_of(connection, home):
        logins = literals([login for role in roles for login in members(connection, role)] or [""])
    else:
        logins = "session_user"
    wanted = ", ".join(f"({literal(name)}, {value})" for name, value in _SETTINGS.items())
    query = f"""SELECT rolname::text,
            format('ALTER ROLE %I IN DATABASE %I SET %s = %s', rolname, datname, name, ours)
        FROM pg_roles r, pg_database d, (VALUES {wanted}) wanted (name, ours)
        JOIN pg_settings USING (name)
        WHERE rolname IN ({logins}) AND datname = current_database()
        AND source NOT IN ('configuration file', 'command line') AND NOT EXISTS (
            SELECT FROM pg_db_role_setting, unnest(setconfig) chosen
            WHERE setrole IN (0, r.oid) AND setdatabase IN (0, d.oid)
            AND starts_with(chosen, name || '='))
        ORDER BY 1, 2"""
    return [(login, statement) for login, statement in run(connection, query)]


def set_keepalives(connection: sa.Connection, home: str) -> None:
    """Set those that this login may. They hold for new connections, and `doctor` names the rest."""
    for _, statement in missing_keepalives(connection, home):
        # The last three arise if another schema's migration is setting the same.
        attempt = f"""
BEGIN
    EXECUTE {literal(statement)};
EXCEPTION WHEN insufficient_privilege OR reserved_name
    OR lock_not_available OR unique_violation OR internal_error THEN
    NULL;
END"""
        run(connection, f"DO {code_block(attempt)}")
