"""What the adapters share, through one of them."""

import subprocess
import sys
from itertools import product

import pytest
import sqlalchemy as sa

from outbox import ConfigError, NotAllowed, Outbox, Webhook
from tests.adapters.drivers import FRAMEWORKS, TICKET, Ask
from tests.adapters.shop import KEY, NOTE, adapter_for, ask, awaited_refund, payload, refund
from tests.support.clock import LONG_AGO
from tests.support.inside.runs import runs_behind
from tests.support.programs import on_postgresql, on_sqlite
from tests.support.separated import separated


@pytest.fixture
def framework():
    return "pydantic_ai"


def refund_and_tell(session, order: int, note: str = ""):
    session.execute(NOTE, {"order": order})
    money, mail = payload(order), Webhook(event="mail", data={"order": 0, "note": note})
    return [money, {"payload": mail, "after": [money], "reason": "So that they know"}]


@on_sqlite
@pytest.mark.parametrize("key", [KEY, None])
def test_several_actions_are_all_new_or_all_repeats(shop, key):
    agent = shop.agent(refund_and_tell, key=key)

    def call(id, **arguments):
        return agent.run([Ask(id, {"order": 42, **arguments}, "refund_and_tell")]).heard[0]

    answers = [call("a"), call("b", note=""), call("c", note="Sorry")]

    money, mail = shop.actions
    assert (mail.after, mail.reason) == ((money.id,), "So that they know")
    assert all(money.id in text and mail.id in text for text in answers[:2])
    assert "This call changed nothing" in answers[2]
    assert (shop.paid, shop.writes) == ([0, 42], [42])


@pytest.mark.parametrize(
    ("backend", "fault"),
    [
        ("sqlite", "returns nothing"),
        *product(["sqlite", "postgresql"], ["raises", "commits and raises"]),
    ],
)
def test_a_function_that_fails_leaves_no_write(shop, fault):
    def refund(session, order: int):
        session.execute(NOTE, {"order": order})
        if fault == "commits and raises":
            session.commit()
        if fault != "returns nothing":
            raise KeyError(order)

    with pytest.raises(ConfigError if fault == "returns nothing" else KeyError):
        shop.agent(refund).run([ask()])

    assert (shop.actions, shop.writes) == ([], [])


def test_a_repeat_that_breaks_the_applications_own_constraint_gets_the_receipt(shop):
    shop.site.sql("CREATE UNIQUE INDEX once ON refunds (order_id)")
    agent = shop.agent(key=KEY)
    agent.run([ask()])
    assert shop.paid == [42]

    [heard] = agent.run([ask()], conversation="another").heard

    assert shop.action().explain() in heard
    shop.site.sql("INSERT INTO refunds VALUES (7)")
    with pytest.raises(sa.exc.IntegrityError):
        agent.run([ask(7)], conversation="a third")


@on_sqlite
def test_a_repeat_that_fails_the_functions_own_check_gets_the_receipt_in_its_conversation(shop):
    def refund(session, order: int, note: str = ""):
        if session.scalar(sa.text("SELECT count(*) FROM refunds")):
            raise NotAllowed("nothing is left to refund")
        session.execute(NOTE, {"order": order})
        return payload(order)

    agent = shop.agent(refund, key=KEY)
    agent.run([ask()])
    assert shop.paid == [42]

    same, reworded, unrelated = agent.run([ask(id="a"), ask(id="b", note="?"), ask(7, "c")]).heard
    [strangers] = agent.run([ask()], conversation="another").heard

    assert all(shop.action().explain() in text for text in (same, reworded))
    assert all("nothing is left" in text for text in (same, unrelated, strangers))
    assert shop.action().id not in unrelated + strangers


def test_a_conversation_keeps_its_orphans_when_its_run_is_pruned(shop):
    agent = shop.agent(pause=True)
    agent.run([ask()])
    adopter = agent.run([ask(id="call-2")])
    assert shop.paid == [42]
    informed = agent.resume(adopter.state)
    shop.site.cli("run", "audit", "--strict")  # A conversation has no use for a checkpoint.

    def prune():
        shop.site.sql(f"UPDATE outbox_runs SET updated_at = {LONG_AGO}")
        shop.site.configure(top={"retention": {"runs": "30d"}})
        assert shop.site.cli_json("prune")["runs"] == 1
        assert shop.site.box.list_runs(state="pruned") == []

    prune()
    assert shop.action().explain() in agent.resume(adopter.state).heard[0]
    prune()
    assert shop.action().explain() in agent.run([ask(id="call-3")]).heard[0]
    agent.run([ask(7, "call-4")], after=informed.state)
    assert shop.paid == shop.writes == [7, 42]

    agent.run([ask(id="call-5", note="It broke")])
    assert shop.paid == [7, 42]


@on_postgresql
@pytest.mark.parametrize("level", ["REPEATABLE READ", "SERIALIZABLE"])
def test_parallel_calls_pass_at_any_isolation_level(shop, level):
    box = Outbox(shop.site.engine.execution_options(isolation_level=level), agent="bot")

    shop.agent(box=box).run([ask(order, f"call-{order}") for order in range(6)])

    assert shop.paid == shop.writes == list(range(6))


@on_postgresql
def test_a_lost_connection_is_tried_again(shop):
    tries = []

    def refund(session, order: int):
        session.execute(NOTE, {"order": order})
        tries.append(order)
        if len(tries) == 1:
            session.execute(sa.text("SELECT pg_terminate_backend(pg_backend_pid())"))
        return payload(order)

    shop.agent(refund).run([ask()])

    assert (tries, shop.paid, shop.writes) == ([42, 42], [42], [42])


@on_sqlite
def test_waiting_spares_a_pause_unless_a_person_is_needed(shop):
    agent = shop.agent(pause=True, wait="2m")
    with shop.site.running():
        assert "was delivered" in agent.run([ask()]).heard[0]

    shop.ask_finance()
    with shop.site.running():
        paused = agent.run([ask(7)], conversation="another")

    [pause] = paused.state[1].metadata.values()
    assert pause["outbox"]["actions"] == [shop.action(7).id]
    assert "finance" in pause["outbox"]["text"]


@on_postgresql
def test_the_agents_role_suffices_and_a_conversation_outlives_an_erasure(shop):
    owner = shop.site.engine
    with separated(shop.site) as site:
        with owner.begin() as connection:
            connection.exec_driver_sql(f'GRANT ALL ON refunds TO "{site.agent_role}"')
        agent = shop.agent()
        ended = agent.run([ask(note="ana@example.com")])
        assert shop.paid == [42]

        site.gate.erase("order:42", by="admin")
        stored = [site.sql(f"SELECT * FROM outbox_{name}") for name in ("runs", "journal")]
        assert not any(text in str(stored) for text in ("ana@example.com", TICKET))

        agent.run([ask(7, "call-2")], after=ended.state)
        [heard] = agent.run([ask(id="call-3", note="ana@example.com")]).heard
        assert "Its content was erased" in heard
        agent.run([ask(id="call-4", note="reworded")])

        assert (shop.paid, shop.writes) == ([7, 42], [7, 42, 42])
        assert shop.actions[-1].state == "pending"
        assert site.box.list_runs() == []
        assert site.sql("SELECT erased FROM outbox_runs ORDER BY position") == [(True,), (False,)]


def test_conversations_are_erased_but_are_neither_listed_nor_counted_as_runs(shop):
    site = shop.site
    shop.agent().run([ask()])
    with site.box.run("conversation:mine", about=["order:42"]):
        pass

    assert [run.id for run in site.box.list_runs()] == ["conversation:mine"]
    assert [run["id"] for run in site.cli_json("run", "list")] == ["conversation:mine"]
    with site.engine.connect() as connection:
        assert runs_behind(connection, shop.action().id, limit=5) == []  # as the inbox asks
    for how in ("--dry-run", "--yes"):
        assert site.cli_json("erase", "--about", "order:42", how)["runs"] == 1
    assert [bool(erased) for (erased,) in site.sql("SELECT erased FROM outbox_runs")] == [True] * 2


def without_session(order: int): ...
def with_any_arguments(session, **arguments): ...
def with_a_key(session, key: str): ...


@pytest.mark.parametrize(
    ("framework", "function", "options", "message"),
    [
        ("pydantic_ai", without_session, {}, "must take a session as its first argument"),
        ("pydantic_ai", with_any_arguments, {}, "by name, so not 'arguments'"),
        ("pydantic_ai", awaited_refund(), {}, "is async, so it needs an AsyncOutbox"),
        ("pydantic_ai", refund, {"key": "{ordr}"}, "no argument 'ordr'; did you mean 'order'"),
        ("pydantic_ai", refund, {"key": "{order"}, "refund.key: expected '}'"),
        ("pydantic_ai", refund, {"puase": True}, "did you mean 'pause'"),
        ("pydantic_ai", refund, {"tenant": "acme"}, "refund.tenant: input should be callable"),
        ("pydantic_ai", refund, {"reopen": True}, "refund.reopen: it needs a business key"),
        ("mcp", refund, {"reopen": True}, "refund.reopen: it needs a business key"),
        ("mcp", refund, {"pause": True}, "can't pause"),
        ("mcp", with_a_key, {}, 'has a "key" already'),
    ],
)
def test_mistakes_show_when_the_tool_is_made(framework, function, options, message):
    box = Outbox("sqlite:///never-opened.db")

    with pytest.raises(ConfigError, match=message):
        adapter_for(framework).gated(box, destination="partner", **options)(function)


def test_a_missing_framework_names_the_command_that_installs_it(tmp_path):
    (tmp_path / "outbox.toml").write_text('database = "sqlite:///app.db"')
    program = f"""
import sys
sys.modules.update(dict.fromkeys(["langchain_core", "agents", "pydantic_ai", "mcp"]))
for name in {FRAMEWORKS}:
    try:
        __import__(f"outbox.adapters.{{name}}")
    except ImportError as error:
        print(error)
from outbox.cli import main
main(["mcp"])
"""
    done = subprocess.run(
        [sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True
    )

    for name, line in zip(FRAMEWORKS, done.stdout.splitlines(), strict=True):
        assert line.endswith(f"run: pip install 'gated-outbox[{name.replace('_', '-')}]'")
    assert done.returncode == 2
    assert done.stderr.endswith("run: pip install 'gated-outbox[mcp]'\n")
    assert done.stderr.count("\n") == 1
