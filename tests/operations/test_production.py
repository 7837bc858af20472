"""`outbox init` with logins: the safe set-up in one command, and what keeps it safe."""

import asyncio
import json
import os
import shlex
from contextlib import ExitStack

import pytest
import sqlalchemy as sa
from click.testing import CliRunner
from psycopg.errors import InsufficientPrivilege

from outbox import AsyncOutbox, KeyConflict, NotAllowed, NotFound, Outbox, SchemaError, Webhook
from outbox.migrations import migrate
from outbox.runs import compensation
from tests.manual.pages import blocks
from tests.stored import dumps
from tests.stored.installation import SAMPLES
from tests.support.inside.commands import main
from tests.support.inside.review import quoted
from tests.support.inside.store import open_engine, parse_url
from tests.support.postgres import Postgres, Roles, find_binaries, run_script, temporary_database
from tests.support.programs import on_postgresql, require
from tests.support.site import SECRET, Site
from tests.support.waiting import eventually

pytestmark = on_postgresql

PAGE = "docs/guides/operations/production.md"
SQL_PAGE = "docs/guides/agents/sql.md"
PASSWORD = "hunter22"
APPROVE = "UPDATE outbox.outbox_actions SET state = 'approved', approved_digest = '', receiver = ''"


class Shop(ExitStack):
    """A database that belongs to the application's login, and an owner that is no superuser."""

    def __init__(self, url, folder):
        super().__init__()
        self.admin, self.folder, self.config = url, folder, folder / "outbox.toml"
        self.database, self.roles = parse_url(url).database, self.enter_context(Roles(url))
        self.owner, self.app = self.roles.name("owner"), self.roles.name("shop")
        self.relay = self.roles.name("shop_relay")
        self.callback(self._release)
        self.run(f"CREATE ROLE {self.owner} LOGIN CREATEROLE PASSWORD '{PASSWORD}'")
        self.run(f"CREATE ROLE {self.app} LOGIN PASSWORD '{PASSWORD}'")
        self.run(f"ALTER DATABASE {self.database} OWNER TO {self.app}")
        self.run(f"GRANT CREATE ON DATABASE {self.database} TO {self.owner}")

    def _release(self):
        self.run(f"ALTER DATABASE {self.database} OWNER TO CURRENT_USER")
        made = f"""SELECT DISTINCT roleid::regrole::text FROM pg_auth_members
            WHERE pg_get_userbyid(member) IN ('{self.app}', '{self.relay}')
            AND pg_get_userbyid(roleid) LIKE 'outbox%'"""
        for (role,) in self.sql(made):
            self.run(f"DROP OWNED BY {role} CASCADE; DROP ROLE {role}")

    def url(self, login):
        url = parse_url(self.admin).set(username=login, password=PASSWORD)
        return url.render_as_string(hide_password=False)

    def run(self, script, login=None):
        run_script(self.url(login) if login else self.admin, script)

    def sql(self, text, login=None):
        engine = open_engine(self.url(login) if login else self.admin, poolclass=sa.NullPool)
        with engine.begin() as connection:
            result = connection.execute(sa.text(text))
            return result.all() if result.returns_rows else result.rowcount

    def box(self, login, **names):
        box = Outbox(self.url(login), **names)
        self.callback(box.engine.dispose)
        return box

    def cli(self, *words, login=None, code=0):
        environment = {"OUTBOX_DATABASE_URL": self.url(login)} if login else {}
        words = ["--config", str(self.config), *words]
        result = CliRunner().invoke(main, words, env=environment, catch_exceptions=False)
        assert code is None or result.exit_code == code, result.output
        return result

    def init(self, *options, agent=None, code=0):
        logins = ["--agent-login", agent or self.app, "--daemon-login", self.relay]
        said = self.cli("init", "--database", self.url(self.owner), *logins, *options, code=code)
        for login in (agent, self.relay) if code == 0 else ():
            if login:
                self.run(f"ALTER ROLE {quoted(login)} PASSWORD '{PASSWORD}'")
        return said.output

    def findings(self, check, login=None):
        found = json.loads(
            self.cli("doctor", "--json", login=login or self.relay, code=None).stdout
        )
        assert not {one["check"] for one in found} & {"database", "schema"}, found
        return " ".join(
            f"{one['level']}: {one['message']}" for one in found if one["check"] == check
        )


@pytest.fixture
def shop(url, tmp_path):
    with Shop(url, tmp_path) as shop:
        yield shop


def propose(box, key="k", **options):
    with box.engine.begin() as connection:
        return box.enqueue(
            connection, Webhook(event="e"), destination="partner", key=key, **options
        )


def test_the_page_leads_from_an_empty_database_to_a_delivery(shop, receiver, monkeypatch, capsys):
    def here(text):
        for theirs, ours in {
            "DATABASE shop": f"DATABASE {shop.database}",
            "login shop ": f"login {shop.app} ",
            "shop_relay": shop.relay,
            "https://partner.example.com": receiver.url,
        }.items():
            text = text.replace(theirs, ours)
        return text

    init, destination, agent, proposing, delivering, hooks = (
        here(one.text) for one in blocks(PAGE)
    )
    urls = {"OWNER_URL": shop.owner, "SHOP_URL": shop.app, "RELAY_URL": shop.relay}
    for name, login in urls.items():
        monkeypatch.setenv(name, shop.url(login))
    monkeypatch.setenv("PARTNER_SECRET", SECRET)

    def typed(line):
        program, *words = shlex.split(os.path.expandvars(line), comments=True)
        if program == "export":
            return monkeypatch.setenv(*words[0].split("=", 1))
        assert program == "outbox"
        said = shop.cli(*words, code=None if words == ["doctor"] else 0)  # fsync is off here.
        return said.output

    said = typed(init)
    assert f"\\password {quoted(shop.relay)}" in said
    shop.run(f"ALTER ROLE {shop.relay} PASSWORD '{PASSWORD}'", shop.owner)
    written = shop.config.read_text()
    assert f"{shop.relay}@" in written
    assert not [secret for secret in (PASSWORD, shop.owner) if secret in written + said]
    shop.config.write_text(written + destination)
    assert proposing == "ACTION=$(python agent.py)\n"
    exec(agent, names := {})
    names["box"].engine.dispose()
    monkeypatch.setenv("ACTION", capsys.readouterr().out.strip())
    said = [typed(line) for line in delivering.splitlines()]
    assert [request.json["type"] for request in receiver.requests] == ["credit.issued"], said
    assert not shop.findings("separation") + shop.findings("exposed")
    with pytest.raises(sa.exc.ProgrammingError, match="the agent's role can change"):
        shop.sql(APPROVE, shop.app)

    shop.run("CREATE TABLE orders (id int, status text)", shop.app)
    shop.run(hooks)
    assert shop.sql("UPDATE orders SET status = 'paid'", shop.relay) == 0
    assert "which an agent's login owns" in shop.findings("separation")


def test_it_can_be_repeated_and_the_applications_migrations_go_on(shop):
    state = (
        "SELECT oid, polroles::text FROM pg_policy UNION SELECT oid, nspacl::text FROM pg_namespace"
    )
    public = shop.sql("SELECT nspowner, nspacl::text FROM pg_namespace WHERE nspname = 'public'")
    shop.init()
    before = set(shop.sql(state))
    assert "Created" not in shop.init()
    shop.run("CREATE SCHEMA app", shop.app)
    for path in ("public", "app"):
        shop.run(f"ALTER ROLE {shop.app} SET search_path = {path}")
        migrate(shop.url(shop.app))
    shop.cli("migrate", login=shop.owner)
    assert before < set(shop.sql(state))
    assert shop.sql("SELECT schemaname FROM pg_tables WHERE tablename = 'outbox_keys'") == [
        ("outbox",)
    ]
    assert (
        shop.sql("SELECT nspowner, nspacl::text FROM pg_namespace WHERE nspname = 'public'")
        == public
    )
    assert 'CREATE ROLE "outbox_agent_' in shop.cli("grants", login=shop.relay).stdout
    shop.run("UPDATE outbox.outbox_version SET version_num = '0001'")
    with pytest.raises(SchemaError, match=f"as their owner, '{shop.owner}'"):
        migrate(shop.url(shop.app))


def test_the_owners_search_path_leads_to_no_second_installation(shop):
    shop.init()
    shop.run(f"CREATE SCHEMA app; GRANT ALL ON SCHEMA app TO {shop.owner}, {shop.app}")
    shop.run(f"ALTER DATABASE {shop.database} SET search_path = app, public")
    shop.cli("migrate", login=shop.owner)
    migrate(shop.admin)
    assert not shop.sql("SELECT 1 FROM pg_tables WHERE schemaname = 'app'")
    assert propose(shop.box(shop.app)).created


def test_a_bound_login_neither_revives_nor_resumes_another_agents_work(shop):
    bound = shop.roles.name("bot")
    shop.init()
    shop.init("--agent", "bot", agent=bound)
    box, other = shop.box(bound, agent="bot"), shop.box(shop.app, agent="other")
    first = propose(box)
    follower = propose(other, "follower", after=[first])

    def reopen():
        with box.engine.begin() as connection:
            return box.reopen(connection, "k", Webhook(event="again"))

    with box.engine.begin() as connection:
        box.cancel(connection, first)
    with pytest.raises(sa.exc.DBAPIError, match="once a relay has cancelled its followers"):
        reopen()
    shop.cli("relay", "--drain", login=shop.relay)
    assert (other.get(follower).state, reopen().revision) == ("cancelled", 2)

    with other.run("theirs"):
        pass
    with pytest.raises(NotAllowed, match="another agent's"), box.run("theirs"):
        pass


def test_a_journal_lends_a_bound_login_the_compensations_but_no_others_work(shop):
    calls, bound = [], shop.roles.name("bot")

    @compensation
    def note_the_login(session, text):
        calls.append((session.scalar(sa.select(sa.func.session_user())), text))

    shop.init()
    shop.init("--agent", "bot", "--tenant", "acme", agent=bound)
    box = shop.box(bound, agent="bot", tenant="acme")
    with box.run("mine") as run:
        run.remember("note", "key", 1)
    [(mine,)] = shop.sql("SELECT ref FROM outbox.outbox_runs")

    def ask_for_a_rollback(ref, action_id="NULL"):
        undo = json.dumps({"name": "note_the_login", "args": ["made up"], "kwargs": {}})
        script = f"""SET search_path = outbox; BEGIN;
            UPDATE outbox_runs SET length = length + 1, state = 'rolling_back',
                state_since = length + 1, updated_at = statement_timestamp() WHERE ref = '{ref}';
            INSERT INTO outbox_journal (run, number, at, type, actor, actor_type, step, tier,
                action_id, undo)
            VALUES ('{ref}', (SELECT length FROM outbox_runs), statement_timestamp(), 'done',
                'bot', 'agent', 'never ran', 2, {action_id}, '{undo}');
            COMMIT"""
        shop.run(script, bound)

    for agent, tenant in [("bot", "globex"), ("other", "acme")]:
        other = shop.box(shop.app, agent=agent, tenant=tenant)
        with other.run("theirs") as run:
            action = run.send("send", Webhook(event="e"), destination="partner")
        [(theirs,)] = shop.sql(
            f"SELECT run FROM outbox.outbox_journal WHERE action_id = '{action.id}'"
        )
        for arguments in ([theirs], [mine, f"'{action.id}'"]):
            with pytest.raises(InsufficientPrivilege):
                ask_for_a_rollback(*arguments)
    ask_for_a_rollback(mine)
    shop.cli("relay", "--drain", login=shop.relay)
    assert calls == [(shop.relay, "made up")]  # the limit that the manual states
    states = shop.sql("SELECT id, state FROM outbox.outbox_runs ORDER BY position")
    assert states == [("mine", "rolled_back"), *[("theirs", "finished")] * 2]


def test_a_login_that_would_defeat_the_gate_is_refused_and_nothing_is_left(shop):
    boss = shop.roles.name("boss")
    shop.run(f"CREATE ROLE {boss} SUPERUSER")
    app, relay = shop.app, shop.relay
    for change, undo, cause in [
        (f"ALTER ROLE {app} SUPERUSER", f"ALTER ROLE {app} NOSUPERUSER", "it is a superuser"),
        (f"GRANT {boss} TO {app}", f"REVOKE {boss} FROM {app}", f"a member of '{boss}'"),
        (f"CREATE ROLE {relay} IN ROLE {shop.owner}", f"DROP ROLE {relay}", "the tables' owner"),
        (f"ALTER ROLE {app} CREATEROLE", f"ALTER ROLE {app} NOCREATEROLE", "can create and grant"),
        (f"ALTER ROLE {app} NOINHERIT", f"ALTER ROLE {app} INHERIT", "inherits no rights"),
        (
            f"ALTER ROLE {shop.owner} NOCREATEROLE",
            f"ALTER ROLE {shop.owner} CREATEROLE",
            "CREATEROLE",
        ),
    ]:
        shop.run(change)
        assert cause in shop.init(code=2)
        shop.run(undo)
    assert "it is the tables' owner" in shop.init(agent=shop.owner, code=2)
    assert "different logins" in shop.init(agent=relay, code=2)
    assert "isn't the outbox's alone" in shop.init("--schema", "public", code=2)
    assert "must not be blank" in shop.init("--agent", " ", code=2)
    assert "give both" in shop.cli("init", "--agent-login", app, code=2).output
    assert not shop.config.exists()
    assert not shop.sql(f"SELECT 1 FROM pg_roles WHERE rolname = '{relay}'")
    assert not shop.sql("SELECT 1 FROM pg_namespace WHERE nspname = 'outbox'")


def test_an_installation_moves_whole_from_the_applications_login(shop, receiver):
    site = shop.enter_context(Site(shop.folder, shop.url(shop.app), receiver))
    site.configure(rules=[])
    site.gate.add_reviewer("ana", by="root")
    action = site.propose()
    assert "isn't enforced" in shop.findings("separation", shop.app)
    if int(shop.sql("SHOW server_version_num")[0][0]) >= 160_000:
        assert f"GRANT {shop.app} TO {shop.owner}" in shop.init(code=2)
        shop.run(f"GRANT {shop.app} TO {shop.owner}")
    with site.running():
        site.reaches(action, "pending")
        assert "stop the relays first" in shop.init(code=1)
    site.gate.approve(action, by="ana")
    written = site.config.read_text()
    assert "Moved the tables from the schema 'public'" in shop.init()
    assert site.config.read_text() == written
    left = "SELECT relname FROM pg_class WHERE relnamespace = 'public'::regnamespace UNION ALL "
    assert not shop.sql(
        f"{left} SELECT proname FROM pg_proc WHERE pronamespace = 'public'::regnamespace"
    )

    with pytest.raises(SchemaError, match="have moved"):
        site.propose(key="next")
    later = site.propose(key="next")
    assert site.sql("SELECT id FROM outbox.outbox_find('next')") == [(later.id,)]
    with pytest.raises(sa.exc.ProgrammingError, match="the agent's role can change"):
        site.sql(APPROVE)
    assert "use the daemon's login" in shop.cli("status", login=shop.app, code=2).output
    site.url = shop.url(shop.relay)
    site.configure(rules=[])
    assert not shop.findings("recovery") + shop.findings("separation")
    site.drain()
    assert [site.state(one) for one in (action, later)] == ["delivered", "pending"]


def test_a_move_waits_until_the_applications_triggers_would_find_the_functions(shop):
    shop.cli("init", "--database", shop.url(shop.app))
    [trigger] = [one.text for one in blocks(SQL_PAGE, "sql") if "CREATE TRIGGER" in one.text]
    shop.run(f"GRANT {shop.app} TO {shop.owner}")
    shop.run("CREATE SCHEMA own; CREATE TABLE own.log (id int)", shop.app)
    shop.run(f"ALTER ROLE {shop.app} SET search_path = own, public")
    trigger = trigger.replace("RETURN NULL", "INSERT INTO log VALUES (NEW.id); RETURN NULL")
    trigger = trigger.replace("announce_credit", "outbox_on_credit")
    shop.run(f"CREATE TABLE credits (id serial PRIMARY KEY); {trigger}", shop.app)
    look = "LANGUAGE sql AS 'SELECT state FROM public.outbox_find($1)'"
    shop.run(f"CREATE FUNCTION state_of(text) RETURNS text {look}", shop.app)
    assert "in own.state_of(pg_catalog.text), take public. from" in shop.init(code=1)
    shop.run("DROP FUNCTION state_of", shop.app)

    shop.run(shop.init(code=1).partition("the application's login:")[2], shop.app)
    shop.run("INSERT INTO credits DEFAULT VALUES", shop.app)
    shop.init()
    shop.run("INSERT INTO credits DEFAULT VALUES", shop.app)
    assert shop.sql("SELECT count(*) FROM outbox.outbox_actions") == [(2,)]


def test_the_databases_own_style_of_dates_changes_nothing(shop):
    shop.run(f"ALTER DATABASE {shop.database} SET DateStyle = 'SQL, DMY'")
    shop.init()
    action = propose(shop.box(shop.app))
    listed = json.loads(shop.cli("show", action.id, "--json", login=shop.relay).stdout)
    assert action.created_at.date().isoformat() in json.dumps(listed)

    async def read():
        box = AsyncOutbox(shop.url(shop.app))
        try:
            return await box.get(action.id)
        finally:
            await box.engine.dispose()

    assert asyncio.run(read()).created_at == action.created_at


def test_installations_on_one_server_share_no_rights(shop):
    shop.init()
    other = shop.roles.name("o'd\"d %s :x")
    shop.config.unlink()
    shop.init("--schema", 'Odd "one" %s :x', agent=other)
    propose(box := shop.box(other))
    box.engine.dispose()
    with pytest.raises(sa.exc.ProgrammingError, match="permission denied"):
        shop.sql("SELECT 1 FROM outbox.outbox_actions", other)
    original = shop.admin
    with temporary_database(original.replace(shop.database, "postgres"), copy_of=original) as copy:
        shop.admin = copy
        assert "the same roles" in shop.findings("separation")
        shop.run(f"GRANT CREATE ON DATABASE {parse_url(copy).database} TO {shop.owner}")
        shop.config.write_text('schema = "outbox"')
        assert "got its own" in shop.init(agent=other)
        with pytest.raises(sa.exc.ProgrammingError, match="permission denied"):
            shop.sql("SELECT 1 FROM outbox.outbox_actions", shop.app)
    shop.admin = original


def test_a_bound_login_writes_and_reads_only_as_itself(shop):
    bound = shop.roles.name("acme_bot")
    shop.init()
    shop.init("--agent", "bot", "--tenant", "acme", agent=bound)
    assert f"'{bound}' can propose as the agent 'bot', for 'acme'" in shop.init(agent=bound)
    shop.run(f"CREATE ROLE {(successor := shop.roles.name('acme_bot_2'))} LOGIN IN ROLE {bound}")
    assert f"'{successor}' can propose as the agent 'bot', for 'acme'" in shop.init(agent=bound)
    others = []
    for agent, tenant in [("bot", "globex"), ("other", "acme")]:
        box = shop.box(shop.app, agent=agent, tenant=tenant)
        others.append(propose(box, "theirs", about=["secret"], reason="secret"))
        with box.run("theirs") as run:
            run.remember("note", "tenant", tenant)
        for attempt in (propose, lambda box: box.run("new").__enter__()):
            with pytest.raises(sa.exc.ProgrammingError, match="bound to the agent 'bot' and the"):
                attempt(shop.box(bound, agent=agent, tenant=tenant))
    box = shop.box(bound, agent="bot", tenant="acme")
    for table in ("actions", "revisions", "events", "subjects", "runs", "journal"):
        assert shop.sql(f"SELECT 1 FROM outbox.outbox_{table}", shop.app)
        assert not shop.sql(f"SELECT 1 FROM outbox.outbox_{table}", bound)
    assert (box.recall("tenant"), box.recall("tenant", tenant="globex")) == ("acme", None)
    assert box.find("theirs") is None
    with pytest.raises(KeyConflict, match="another agent proposed"):
        propose(box, "theirs")
    with pytest.raises(KeyConflict, match="another agent proposed"):
        box.hold(lambda: None, name="tool", destination="tools", key="theirs")()
    for other in others:
        with pytest.raises(NotFound), box.engine.begin() as connection:
            box.cancel(connection, other)

    first = propose(box, about=["mine"])
    follower = propose(box, "follower", after=[first])
    with box.engine.begin() as connection:
        assert box.cancel(connection, first, reason="no") == "stopped"
        box.reopen(connection, "k", Webhook(event="again"))
    with box.run("mine") as run:
        run.remember("note", "tenant", "again")
        run.send("send", Webhook(event="e"), destination="partner")
    assert (box.get(follower).state, len(box.list())) == ("cancelled", 3)

    [(role,)] = shop.sql(
        f"SELECT roleid::regrole::text FROM pg_auth_members WHERE member = '{bound}'::regrole"
    )
    call = """SELECT outbox.outbox_enqueue(
        'partner', '%s', '{"kind": "webhook", "event": "e"}'::text, '%s')"""
    shop.run(call % ("sql", '{"agent": "bot", "tenant": "acme"}'), bound)
    for script, refusal in {
        f"SET ROLE {role}; " + call % ("a", '{"agent": "bot"}'): "is bound",
        call % ("theirs", '{"agent": "bot", "tenant": "acme"}'): "another agent proposed",
        f"SELECT outbox.outbox_cancel('{first.id}', '{{\"agent\": \"other\"}}')": "is bound",
        "DELETE FROM outbox.outbox_logins": "permission denied",
    }.items():
        with pytest.raises(Exception, match=refusal):
            shop.run(script, bound)
    shop.init("--all-tenants", agent=bound)
    assert shop.box(bound).get(others[0]).tenant == "globex"


def test_migrate_mends_the_grants_and_doctor_says_when_it_must(shop):
    shop.init()
    for damage in (
        "ALTER TABLE outbox.outbox_actions DISABLE ROW LEVEL SECURITY",
        "ALTER TABLE outbox.outbox_events DISABLE TRIGGER USER",
    ):
        shop.run(damage)
        assert "error: the gate may not be enforced" in shop.findings("separation")
        migrate(shop.admin)
        assert not shop.findings("separation")
    shop.cli("migrate", login=shop.owner)  # What the superuser made is the owner's too.
    shop.run(f"ALTER ROLE {shop.app} BYPASSRLS; GRANT SELECT ON outbox.outbox_notes TO PUBLIC")
    assert "bypasses row-level security" in shop.findings("separation")
    assert "error" in shop.findings("exposed")


@pytest.mark.parametrize("start", ["empty", "0.1.0", "0.1.0, and moved"])
def test_default_privileges_open_nothing(shop, start):
    anon = shop.roles.name("anon")
    shop.run(f"CREATE ROLE {anon}; GRANT {anon} TO {shop.owner}")
    shop.run(f"GRANT CREATE ON SCHEMA public TO {shop.owner}")
    for kind in ("TABLES", "SEQUENCES", "FUNCTIONS"):
        grant = f"ALTER DEFAULT PRIVILEGES GRANT ALL ON {kind} TO {anon}, {shop.app}, PUBLIC"
        shop.run(grant, shop.owner)
    if start != "empty":
        dumps.load_database(
            shop.url(shop.owner), (SAMPLES[0] / "postgresql.sql").read_text("utf-8")
        )
    if start.endswith("moved"):
        shop.init()
    else:
        migrate(shop.url(shop.owner))
    assert not shop.sql(
        f"""SELECT relname FROM pg_class WHERE relname LIKE 'outbox%' AND CASE relkind
            WHEN 'r' THEN has_any_column_privilege('{anon}', oid, 'SELECT, INSERT, UPDATE')
            WHEN 'S' THEN has_sequence_privilege('{anon}', oid, 'USAGE, UPDATE') END
        UNION ALL SELECT proname FROM pg_proc
        WHERE proname LIKE 'outbox%' AND has_function_privilege('{anon}', oid, 'EXECUTE')"""
    )
    if start == "empty":
        with pytest.raises(sa.exc.ProgrammingError, match="permission denied"):
            shop.sql("SELECT 1 FROM outbox_revisions", shop.app)
    else:  # The application that was using them goes on.
        assert propose(shop.box(shop.app)).created


KEEPALIVES = "SELECT setting FROM pg_settings WHERE starts_with(name, 'tcp_keep') ORDER BY name"


def keepalives(shop, login):
    """The count, the idle time and the interval of a new connection's socket."""
    return [int(value) for (value,) in shop.sql(KEEPALIVES, login)]


def test_the_server_probes_the_login_that_migrates(shop):
    before = keepalives(shop, shop.owner)
    shop.run(f"GRANT CREATE ON SCHEMA public TO {shop.app}")
    migrate(shop.url(shop.app))
    assert (keepalives(shop, shop.app), keepalives(shop, shop.owner)) == ([10, 10, 5], before)
    assert not shop.findings("keepalives", shop.app)


def test_the_server_probes_both_logins_and_a_chosen_value_is_kept(shop):
    shop.run(f"ALTER ROLE {shop.app} SET tcp_keepalives_idle = 77")
    shop.run(f"GRANT {shop.app} TO {shop.owner} WITH ADMIN OPTION")
    shop.init()
    assert (keepalives(shop, shop.app), keepalives(shop, shop.relay)) == ([10, 77, 5], [10, 10, 5])
    assert not shop.findings("keepalives")


def test_doctor_names_a_login_whose_keepalives_migrate_may_not_set(shop):
    shop.init()
    shop.run(f"ALTER ROLE {shop.app} IN DATABASE {shop.database} RESET ALL")
    shop.run(f"ALTER ROLE {shop.owner} NOCREATEROLE")
    shop.cli("migrate", login=shop.owner)
    assert f"set for '{shop.app}', so" in shop.findings("keepalives")
    migrate(shop.admin)
    assert not shop.findings("keepalives")
    assert keepalives(shop, shop.app) == [10, 10, 5]


def test_doctor_raises_lossless_failover_while_there_is_a_standby(backend, tmp_path):
    require(find_binaries(), "postgresql")
    with Postgres(fsync="off") as primary, Shop(primary.url, tmp_path) as shop:
        shop.init()
        assert not shop.findings("lossless_failover")
        with Postgres(standby_of=primary):
            assert "would stop sending" in eventually(lambda: shop.findings("lossless_failover"))
            shop.config.write_text("lossless_failover = true")
            assert "wait for no standby" in shop.findings("lossless_failover")
            for names in ("*", ""):
                shop.run(f"ALTER SYSTEM SET synchronous_standby_names = '{names}'")
                shop.run("SELECT pg_reload_conf()")
                eventually(lambda: bool(shop.findings("lossless_failover")) != bool(names))  # noqa: B023
