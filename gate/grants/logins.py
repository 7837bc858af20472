"""Giving logins the roles."""

from collections.abc import Collection, Sequence

import sqlalchemy as sa
from sqlalchemy.exc import ProgrammingError

from gate.grants.access import literal, literals, quoted
from gate.grants.role_check import holders, own_path
from outbox.errors import ConfigError
from outbox.store.schema.rights import run


def refuse_powerful(connection: sa.Connection, logins: Collection[str], owner: str) -> None:
    """Refuse a login that no grant or trigger would bind."""
    found = run(
        connection,
        f"""SELECT l.rolname::text, r.rolname::text, r.rolsuper FROM pg_roles l
        JOIN pg_roles r ON pg_has_role(l.oid, r.oid, 'MEMBER')
        WHERE l.rolname IN ({literals(logins)}) AND (r.rolsuper OR r.rolname = {literal(owner)})
        ORDER BY l.oid <> r.oid LIMIT 1""",
    )
    for login, through, is_superuser in found:
        power = "a superuser" if is_superuser else "the tables' owner"
        how = power if login == through else f"a member of {through!r}, which is {power}"
        raise ConfigError(
            f"the login {login!r} would not be bound by the gate: it is {how}; "
            "the owner, the agent and the daemon each need a login of their own"
        )


def create_missing(connection: sa.Connection, logins: Collection[str]) -> list[str]:
    """Create those that don't exist, with no password, and return them."""
    present = {name for (name,) in run(connection, "SELECT rolname::text FROM pg_roles")}
    missing = [login for login in logins if login not in present]
    for login in missing:
        run(connection, f"CREATE ROLE {quoted(login)} LOGIN")
    return missing


def enrol(connection: sa.Connection, login: str, role: str) -> None:
    has_it = f"SELECT true WHERE pg_has_role({literal(login)}, {literal(role)}, 'USAGE')"
    if not run(connection, has_it):
        run(connection, f"GRANT {quoted(role)} TO {quoted(login)}")
    if not run(connection, has_it):
        raise ConfigError(
            f"the login {login!r} inherits no rights; run `ALTER ROLE {quoted(login)} INHERIT`"
        )
    shut_out = f"""SELECT quote_ident(current_database())
        WHERE NOT has_database_privilege({literal(login)}, current_database(), 'CONNECT')"""
    for (database,) in run(connection, shut_out):
        run(connection, f"GRANT CONNECT ON DATABASE {database} TO {quoted(role)}")
    if run(connection, shut_out):  # Without the right to give it, PostgreSQL only warns.
        raise ConfigError(f"the login {login!r} may not connect; grant it CONNECT on the database")


def members(connection: sa.Connection, role: str) -> Sequence[str]:
    query = f"SELECT rolname::text FROM pg_roles WHERE rolcanlogin AND oid IN ({holders(role)})"
    return [name for (name,) in run(connection, f"{query} ORDER BY 1")]


def fix_search_path(connection: sa.Connection, login: str, home: str) -> None:
    """Keep a daemon out of the application's schemas, where an agent could plant a function.

    A path that it has is kept, and so is `public` if its hooks have rights there.
    """
    [(database, path, has_hooks)] = run(
        connection,
        f"""SELECT quote_ident(current_database()), {own_path("r.oid")}, EXISTS (
            SELECT FROM pg_class c, aclexplode(c.relacl) given
            WHERE c.relnamespace = to_regnamespace('public')
            AND CASE WHEN given.grantee <> 0 THEN pg_has_role(r.oid, given.grantee, 'USAGE') END)
        FROM pg_roles r WHERE rolname = {literal(login)}""",
    )
    if path is not None:
        return
    change = (
        f"ALTER ROLE {quoted(login)} IN DATABASE {database} "
        f"SET search_path = {quoted(home)}{', public' if has_hooks else ''}"
    )
    try:
        run(connection, change)
    except ProgrammingError:  # From PostgreSQL 16, CREATEROLE reaches only the roles that it made.
        raise ConfigError(
            f"this login may not alter {login!r}; as {login!r} or a superuser, first run `{change}`"
        ) from None
