"""`outbox grants`, and the whole client and daemon at work under the roles that it prints."""

import asyncio

import psycopg
import pytest
import sqlalchemy as sa
from sqlalchemy.ext.asyncio import create_async_engine

from outbox import AsyncOutbox, ConfigError, KeyConflict, Webhook, on_outcome
from outbox.migrations import migrate
from tests.support.inside.review import quoted
from tests.support.inside.store import metadata
from tests.support.postgres import run_script
from tests.support.programs import on_postgresql, on_sqlite
from tests.support.receiver import Answer, Stall, drop
from tests.support.separated import separated

REVIEW_SOME = [{"then": "approve"}, {"when": "payload.event == 'big'", "then": "review"}]
COUNTING = {"totals": {"sent": {"count": True, "over": "1d"}}}


@pytest.fixture
def apart(site):
    with separated(site):
        yield site


def reopen(site, action, event="again", **options):
    with site.engine.begin() as connection:
        return site.box.reopen(connection, action.key, Webhook(event=event), **options)


@on_postgresql
def test_the_agent_proposes_and_reads_and_the_daemon_does_the_rest(apart, plugins):
    site, heard = apart, []
    on_outcome("delivered", "cancelled")(lambda session, action: heard.append(action.state))
    site.configure(rules=REVIEW_SOME, top=COUNTING, rate="1000/s")
    odd = Webhook(event="big", data={"text": "\x00 \\u0000 \N{PILE OF POO}"})
    options = {"about": ["é:1", "é:1"], "labels": {"a": "b"}, "expires_in": "1d", "case": "c"}
    big = site.propose(odd, key="big", reason="why", **options)
    followers = site.propose_many(3, after=[big], ordering_key="line")
    assert not site.propose(odd, key="big").created
    with pytest.raises(KeyConflict):
        site.propose("other", key="big")
    site.cli("pause")
    site.drain()
    assert site.box.wait(big, until="judged").state == "pending"
    assert big.id in site.box.get(followers[0]).waiting_for
    site.cli("resume")
    site.gate.add_reviewer("ana", by="root")
    site.gate.approve(site.gate.edit(big, {"data": {}}, by="bob"), by="ana")
    site.gate.approve_all(followers[:2], by="ana")
    assert site.cancel(followers[2]) == "stopped"
    site.drain()
    assert site.box.find("big").edit.by == "bob"
    assert [action.id for action in site.box.list(about="é:1", state="delivered")] == [big.id]
    assert site.history(big)[-2:] == ["claimed", "delivered"]
    assert sorted(heard) == ["cancelled", *["delivered"] * 3]
    assert site.cli_json("erase", "--about", "é:1", "--yes")["erased"] == 1
    assert site.cli_json("audit", "--until", "2999-01-01")[-1]["type"] == "erased"


@on_postgresql
def test_the_agent_cancels_and_reopens_in_every_state(apart):
    site = apart
    site.configure(rules=REVIEW_SOME, top=COUNTING, dedupe_window="1d", retry=["1h"])
    answers = {"refused": Answer(301), "lost": drop}
    site.receiver.respond = lambda request: answers.get(request.json["type"], Answer())
    sent, failed, doubted, pending = map(site.propose, ["fine", "refused", "lost", "big"])
    child = site.propose(after=[pending])
    grandchild, expired = site.propose(after=[child]), site.propose(expires_in="1ms")
    site.drain()
    told = [site.cancel(one) for one in (sent, doubted, doubted, pending, pending, expired)]
    assert told == ["too_late"] * 3 + ["stopped"] * 3
    assert [site.state(one) for one in (doubted, grandchild)] == ["unknown", "cancelled"]
    for action in (failed, pending, expired):
        assert reopen(site, action, expires_in="1d", reason="once more").revision == 2
    site.drain()
    assert {site.state(one) for one in (failed, pending, expired)} == {"delivered"}

    site.receiver.script.append(stall := Stall())
    with site.running():
        assert site.cancel(site.reaches(site.propose(), "sending")) == "too_late"
        stall.release()


@on_postgresql
def test_what_somebody_else_cancelled_is_reopened_for_review(apart):
    action = apart.propose()
    apart.cli("cancel", action.id)
    apart.cancel(reopen(apart, action))
    reopen(apart, action)
    apart.drain()
    assert "somebody else cancelled it" in apart.box.get(action).review.why


@on_postgresql
def test_an_old_snapshot_cannot_overlook_an_objection(apart):
    apart.cancel(action := apart.propose())
    with apart.engine.connect().execution_options(isolation_level="REPEATABLE READ") as connection:
        connection.exec_driver_sql("SELECT 1")
        apart.cli("cancel", action.id)
        with pytest.raises(sa.exc.OperationalError, match="could not serialize"):
            apart.box.reopen(connection, action.key, Webhook(event="again"))


@on_postgresql
@pytest.mark.parametrize("driver", ["psycopg", "asyncpg"])
def test_the_async_client_works_too_and_inside_savepoints(apart, driver):
    async def work():
        engine = create_async_engine(apart.engine.url.set(drivername=f"postgresql+{driver}"))
        box, payload = AsyncOutbox(engine, tenant="acme"), Webhook(event="e")
        async with engine.begin() as connection:
            async with connection.begin_nested():
                first = await box.enqueue(connection, payload, destination="partner", key="a")
            more = {"payload": payload, "destination": "partner", "after": ["a"]}
            await box.enqueue_many(connection, [more | {"key": key} for key in "bc"])
            for _ in range(2):
                async with connection.begin_nested():
                    await box.cancel(connection, first, reason="no")
                await box.reopen(connection, "a", payload)
        seen = [
            (await box.get(first)).revision,
            (await box.wait(await box.find("b", tenant="acme"))).state,
            len(await box.list()),
            (await box.events(first))[1].note,
        ]
        await engine.dispose()
        return seen

    assert asyncio.run(work()) == [3, "cancelled", 3, "no"]


@on_postgresql
def test_any_name_and_schema_will_do_and_it_can_be_run_again(site):
    schema = 'Odd "schema" $outbox$'
    run_script(site.url, f"CREATE SCHEMA {quoted(schema)}")
    database = site.engine.url.database
    run_script(site.url, f"ALTER DATABASE {database} SET search_path = {quoted(schema)}")
    migrate(site.url)
    with separated(site, names=("a'b\"c; $$ :x %s", "Dé\\mon $outbox$")):
        run_script(site.owner_url, site.grants.stdout)
        site.cancel(site.propose())
        action = site.propose()
        site.drain()
        assert site.state(action) == "delivered"
        with pytest.raises(sa.exc.ProgrammingError, match="permission denied"):
            site.sql("SELECT * FROM public.outbox_actions")


@on_postgresql
def test_a_gate_under_the_agents_login_says_whose_it_needs(site):
    with separated(site):
        action = site.propose()
        site.url = site.roles.login(site.agent_role).render_as_string(hide_password=False)
        site.configure(rules=[])
        for decide in (site.gate.approve, site.gate.reject):
            with pytest.raises(ConfigError, match="use the daemon's login"):
                decide(action, by="ana", reason="Mine")
        assert "use the daemon's login" in site.cli("cancel", action.id, code=2).stderr
        assert site.state(action) == "proposed"


@on_postgresql
def test_a_table_added_later_is_closed_to_the_agent_and_open_to_the_daemon(site, request):
    table = sa.Table("outbox_later", metadata, sa.Column("id", sa.Integer))
    request.addfinalizer(lambda: metadata.remove(table))
    table.create(site.engine)
    site.sql("GRANT ALL ON outbox_later TO PUBLIC")
    with separated(site), site.daemon.begin() as connection:
        assert connection.execute(table.insert().values(id=1).returning(table.c.id)).scalar() == 1
        with pytest.raises(sa.exc.ProgrammingError, match="permission denied"):
            site.sql("SELECT * FROM outbox_later")


@on_postgresql
def test_it_fails_where_the_agents_login_has_another_way_in(apart):
    user, database = apart.engine.url.username, apart.engine.url.database
    script = apart.grants.stdout
    for loophole, complaint in {
        f"ALTER ROLE {user} SUPERUSER": "is a superuser",
        f"ALTER ROLE {user} BYPASSRLS": "bypasses row-level security",
        f"ALTER ROLE {user} CREATEROLE": "can create and grant roles",
        f"GRANT {apart.daemon_role} TO {user}": "has the daemon's powers",
        f"ALTER TABLE outbox_events OWNER TO {user}": "owns the outbox's tables",
        f"ALTER TABLE outbox_events OWNER TO {apart.daemon_role}": "must not own",
        "GRANT CREATE ON SCHEMA public TO PUBLIC": "can create objects",
        f"GRANT CREATE ON DATABASE {database} TO {user}": "can create a schema",
        f"GRANT TRUNCATE ON outbox_pauses TO {user}": "grant of its own on outbox_pauses",
        f"GRANT ALL ON ALL SEQUENCES IN SCHEMA public TO {user}": "can set the sequence",
    }.items():
        with pytest.raises(psycopg.errors.RaiseException, match=complaint):
            run_script(apart.owner_url, script.replace("BEGIN;", f"BEGIN; {loophole};", 1))


@on_sqlite
def test_sqlite_has_no_such_boundary(site):
    result = site.cli("grants", code=1)
    assert "no such boundary" in result.stderr
    assert not result.stdout


@on_sqlite
def test_names_that_postgresql_would_misread_are_refused(site, monkeypatch):
    monkeypatch.setenv("OUTBOX_DATABASE_URL", "postgresql:///never_opened")
    for name in ("", "public", "pg_monitor", "outbox_daemon", "é" * 32, "a\nb", "a\x00"):
        assert "role" in site.cli("grants", "--schema", "s", "--agent-role", name, code=2).stderr
    assert 'ON SCHEMA "s"' in site.cli("grants", "--schema", "s").stdout
