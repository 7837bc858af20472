"""The policies that hold a login to the agent and the tenant that `outbox_logins` gives it."""

from collections.abc import Iterator

import sqlalchemy as sa

from gate.grants.access import code_block, literals, quoted
from gate.grants.agent_tables import AGENT
from outbox.model.states import QUEUED, STOPPED
from outbox.store.schema import tables
from outbox.store.schema.functions import GUARD_PREFIX as PREFIX
from outbox.store.schema.relay import pruned

_SETTINGS = "SET search_path FROM CURRENT SET enable_seqscan = off SET jit = off"

# It goes by the session's login, which SET ROLE doesn't change. A login's members are bound too.
_IS_OURS = "pg_has_role(session_user, to_regrole(quote_ident(login)), 'MEMBER')"

_BOUND = f"""CREATE FUNCTION {PREFIX}bound(OUT agent text, OUT tenant text)
LANGUAGE plpgsql STABLE {_SETTINGS} AS $$
BEGIN
    SELECT l.agent, l.tenant INTO agent, tenant FROM outbox_logins l WHERE {_IS_OURS}
    ORDER BY login = current_user DESC, login = session_user DESC, login LIMIT 1;
END $$"""

# PostgreSQL's own refusal would name no cause. NULL stands for a name that the row doesn't have.
_MAY_NAME = f"""CREATE FUNCTION {PREFIX}may_name(agent text, tenant text) RETURNS boolean
LANGUAGE plpgsql STABLE {_SETTINGS} AS $$
DECLARE
    bound record := {PREFIX}bound();
BEGIN
    IF agent <> bound.agent COLLATE "C" OR tenant <> bound.tenant COLLATE "C" THEN
        RAISE insufficient_privilege USING MESSAGE = format(
            'the login %I is bound to %s, and can name no other', session_user, concat_ws(' and ',
            'the agent ' || quote_literal(bound.agent), CASE bound.tenant
                WHEN '' THEN 'no tenant' ELSE 'the tenant ' || quote_literal(bound.tenant) END));
    END IF;
    RETURN true;
END $$"""

# Volatile, so that it sees an action which the same statement has written.
_SEES = f"""CREATE FUNCTION {PREFIX}sees(action text) RETURNS boolean
LANGUAGE plpgsql VOLATILE STRICT {_SETTINGS} AS $$
BEGIN
    RETURN EXISTS (SELECT FROM outbox_actions WHERE id = action)
        OR EXISTS (SELECT FROM outbox_pruned WHERE id = action);
END $$"""

# A cancel can't reach the followers that the login doesn't see. The relay's sweep does, but only
# while their parent stays stopped. This runs as the owner, who sees them.
_SPARES_NONE = f"""CREATE FUNCTION {PREFIX}followers() RETURNS trigger
LANGUAGE plpgsql SECURITY DEFINER {_SETTINGS} AS $$
BEGIN
    IF EXISTS (SELECT FROM outbox_dependencies d JOIN outbox_actions a ON a.id = d.action_id
        WHERE d.parent_id = OLD.id AND a.state IN ({literals(QUEUED)})
        AND (a.agent, a.tenant) <> (OLD.agent, OLD.tenant)) AND NOT {PREFIX}bound() IS NULL THEN
        RAISE SQLSTATE 'OB405' USING MESSAGE = format(
            'action %s can be reopened once a relay has cancelled its followers', OLD.id);
    END IF;
    RETURN NEW;
END $$"""
_ON_REOPENING = f"""CREATE TRIGGER {PREFIX}followers BEFORE UPDATE ON outbox_actions FOR EACH ROW
    WHEN (OLD.state IN ({literals(STOPPED)}) AND NEW.state = 'proposed'
        AND row_security_active('outbox_actions'::regclass))
    EXECUTE FUNCTION {PREFIX}followers();
"""

_AGENT, _TENANT = (f"(SELECT ({PREFIX}bound()).{name})" for name in ("agent", "tenant"))
_IS_FREE = f"(SELECT {PREFIX}bound() IS NULL)"
# A row with no agent or tenant of its own applies to all.
_SHARED = (tables.pauses, tables.accounts, tables.tool_lists)


def bindings_sql(agent: str) -> Iterator[str]:
    """The policies cost each statement a look-up, so they exist only once a login is bound."""
    yield from (_BOUND, _MAY_NAME, _SEES, _SPARES_NONE)
    functions = ", ".join(f"{PREFIX}{name}" for name in ("bound", "may_name", "sees"))
    yield f"GRANT EXECUTE ON FUNCTION {functions} TO {quoted(agent)}"
    policies = "".join(
        f"CREATE POLICY outbox_bound ON {table.name} AS RESTRICTIVE TO {quoted(agent)}\n"
        f"    USING ({visible})\n    WITH CHECK ({_writable(table)});\n"
        for table in tables.metadata.sorted_tables
        if table.name in AGENT and (visible := _visible(table))
    )
    yield "DO " + code_block(
        f"BEGIN\nIF EXISTS (SELECT FROM outbox_logins) THEN\n{policies}{_ON_REOPENING}END IF;\nEND"
    )


def _visible(table: sa.Table) -> str | None:
    """Which rows a bound login has. Keys and memory have no agent, so a tenant's are shared."""
    if table is tables.logins:
        return _IS_OURS
    if "tenant" in table.c:
        anybodys = ", ''" if table in _SHARED else ""
        return " AND ".join(
            f"({bound} IS NULL OR {name} IN ({bound}{anybodys}))"
            for name, bound in {"agent": _AGENT, "tenant": _TENANT}.items()
            if name in table.c
        )
    if "run" in table.c:
        return f"{_IS_FREE} OR EXISTS (SELECT FROM outbox_runs r WHERE r.ref = {table.name}.run)"
    if "action_id" in table.c:
        holders = (
            f"EXISTS (SELECT FROM {holder.name} a WHERE a.id = {table.name}.action_id)"
            for holder in (tables.actions, pruned)
        )
        return " OR ".join([_IS_FREE, *holders])
    return None


def _writable(table: sa.Table) -> str:
    agent = next((name for name in ("agent", "actor") if name in table.c), "NULL")
    tenant = "tenant" if "tenant" in table.c else "NULL"
    musts = [f"{PREFIX}may_name({agent}, {tenant})"] if agent != tenant else []
    if "run" in table.c:
        musts.append(f"EXISTS (SELECT FROM outbox_runs r WHERE r.ref = {table.name}.run)")
    if table is not tables.keys:  # A key comes before its action, and a guard ties the two.
        # A journal's action counts too, since a rollback would cancel it.
        named = (name for name in ("action_id", "parent_id", "earlier_id") if name in table.c)
        musts += (f"{PREFIX}sees({name}) IS NOT FALSE" for name in named)
    return f"{_IS_FREE} OR {' AND '.join(musts) or 'false'}"
