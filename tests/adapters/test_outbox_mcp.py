"""`outbox mcp` as a real process, driven over stdio by the official client."""

import asyncio
import json
import subprocess
import sys

import pytest

from tests.support.programs import on_postgresql, on_sqlite
from tests.support.separated import separated
from tests.support.site import webhook

PLUGIN = """
import os
from outbox import Payload, sender

print("loading the plugin")
os.write(1, b"past Python's buffer\\n")

class Sms(Payload):
    to: str

@sender("sms", Sms)
def send(payload, attempt): ...
"""
REFUND = {"payment": "pi_1", "amount": 25_000, "currency": "usd"}
SHIPPED = {"key": "shipped:42", "payload": {"event": "order.shipped"}, "about": ["order:42"]}


def arguments(site, *options):
    return ["-m", "outbox", "--config", str(site.config), "mcp", *options]


def talk(site, story, *options, **environment):
    from mcp import Client, StdioServerParameters

    server = StdioServerParameters(
        command=sys.executable, args=arguments(site, *options), env=environment
    )

    async def session():
        async with Client(server) as client:

            async def call(tool, is_error=False, /, **given):
                result = await client.call_tool(tool, given)
                assert result.is_error == is_error, result.content
                return result.content[0].text

            await story(call, {one.name: one for one in (await client.list_tools()).tools})

    asyncio.run(session())


@pytest.fixture
def with_a_plugin(site):
    (site.folder / "texting.py").write_text(PLUGIN)
    destinations = {
        "stripe": {"type": "stripe", "api_key": "${UNSET_KEY}", "url": site.receiver.url},
        "text messages": {"type": "sms"},
        "partner": webhook(site.receiver, secret="${UNSET_SECRET}"),
    }
    site.configure(destinations=destinations, top={"plugins": ["texting"]})


@on_sqlite
@pytest.mark.usefixtures("with_a_plugin")
def test_it_offers_typed_tools_and_words_for_mistakes(site):
    async def story(call, tools):
        import jsonschema

        [sms] = [name for name in tools if name.startswith("propose_text_messages_sms_")]
        kinds = ["payment", "capture", "refund", "transfer"]
        assert set(tools) == {
            *(f"propose_stripe_{kind}" for kind in kinds),
            *(sms, "propose_partner_webhook", "action_status", "list_actions", "cancel_action"),
        }
        refund = "propose_stripe_refund"
        schema = jsonschema.Draft202012Validator(tools[refund].input_schema)
        assert schema.is_valid({"key": "k", "payload": REFUND})
        assert not schema.is_valid({"key": "k", "payload": REFUND | {"amount": 2.5}})

        for mistake, words in [
            ({"payload": REFUND | {"amount": 2.5}}, "payload.amount: must be an integer"),
            ({"payload": REFUND | {"amout": 1}}, "did you mean 'amount'?"),
            ({"key": None}, "key: input should be a valid string"),
            ({"tenant": "acme"}, "unknown key 'tenant'"),
            ({"expires_in": "soon"}, "expires_in: write a duration"),
            ({"after": ["nothing"]}, "neither the id nor the key of an action of yours"),
        ]:
            assert words in await call(refund, True, **{"key": "k", "payload": REFUND} | mistake)
        assert "No tool is named 'approve'" in await call("approve", True)
        assert site.box.list() == []
        assert tools[refund].input_schema["properties"]["payload"]["type"] == "object"
        assert "$ref" not in json.dumps([tool.input_schema for tool in tools.values()])

        answers = await asyncio.gather(*(call(refund, key="k", payload=REFUND) for _ in range(4)))
        assert sum("repeats an earlier call" in text for text in answers) == 3
        as_sent = {"payload": json.dumps(REFUND | {"metadata": None}), "about": "[]", "after": None}
        assert "repeats an earlier call" in await call(refund, key="k", **as_sent)
        conflict = await call(refund, True, key="k", payload=REFUND | {"amount": 1})
        assert "250.00" in conflict
        await call(sms, key="text", payload={"to": "555"}, after=["k"])
        assert [(one.kind, one.agent) for one in site.box.list()] == [
            ("sms", "mcp"),
            ("refund", "mcp"),
        ]

    talk(site, story)


@on_postgresql
def test_with_the_agents_role_it_reads_and_cancels_only_its_own(site):
    async def story(call, tools):
        propose = "propose_partner_webhook"
        assert "has NOT been sent yet" in await call(propose, **SHIPPED)
        await asyncio.to_thread(site.drain)
        assert "was delivered" in await call("action_status", action="shipped:42")
        assert "too late" in await call("cancel_action", action="shipped:42")

        await call(propose, **SHIPPED | {"key": "second"})
        second = site.box.find("second", tenant="acme")
        assert "It is stopped" in await call("cancel_action", action=second.id, reason="Oops")
        assert site.box.get(second).decision.by == "bot"

        others = [site.propose(tenant="globex"), site.propose()]
        site.cli("enqueue", "-", input=json.dumps(another_agents))
        others.append(site.box.find("theirs", tenant="acme"))
        for other in others:
            for tool in ("action_status", "cancel_action"):
                for name in (other.id, other.key):
                    assert "no action of yours" in await call(tool, True, action=name)
            assert site.state(other) == "proposed"
        assert others[-1].id not in await call(propose, True, **SHIPPED | {"key": "theirs"})
        assert len((await call("list_actions")).splitlines()) == 2
        assert second.id in await call("list_actions", state="cancelled", about="order:42")

    payload = {"kind": "webhook", "event": "order.shipped"}
    another_agents = {"destination": "partner", "key": "theirs", "tenant": "acme"}
    another_agents["payload"] = payload
    with separated(site):
        url = site.engine.url.render_as_string(hide_password=False)
        talk(site, story, "--agent", "bot", "--tenant", "acme", OUTBOX_DATABASE_URL=url)


@on_sqlite
def test_without_a_tenant_it_reaches_only_actions_that_have_none(site):
    own, acmes = (site.propose(about=["order:42"], tenant=name) for name in (None, "acme"))

    async def story(call, tools):
        for tool in ("action_status", "cancel_action"):
            for name in (acmes.id, acmes.key):
                assert "no action of yours" in await call(tool, True, action=name)
        listed = await call("list_actions", about="order:42")
        assert (own.id in listed, acmes.id in listed) == (True, False)
        assert "of yours" in await call(
            "propose_partner_webhook", True, **SHIPPED, after=[acmes.id]
        )
        await call("propose_partner_webhook", **SHIPPED, after=[own.key])
        assert "It is stopped" in await call("cancel_action", action=own.key)

    talk(site, story, "--agent", own.agent)
    assert (site.state(acmes), site.box.find("shipped:42").tenant) == ("proposed", None)


@on_sqlite
@pytest.mark.usefixtures("with_a_plugin")
def test_only_the_protocol_reaches_stdout(site):
    client = {"name": "older", "version": "1"}
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": client}
    messages = [
        {"id": 1, "method": "initialize", "params": hello},
        {"method": "notifications/initialized"},
        {"id": 2, "method": "tools/list"},
    ]
    command = [sys.executable, *arguments(site, "--destination", "partner")]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, text=True, **pipes) as server:
        for message in messages:
            print(json.dumps({"jsonrpc": "2.0", **message}), file=server.stdin, flush=True)
        replies = [json.loads(server.stdout.readline()) for _ in range(2)]
        rest, noise = server.communicate()

    proposing = [one["name"] for one in replies[1]["result"]["tools"] if "propose" in one["name"]]
    assert proposing == ["propose_partner_webhook"]
    assert (rest, server.returncode) == ("", 0)
    assert sorted(noise.splitlines()) == ["loading the plugin", "past Python's buffer"]


@on_sqlite
def test_a_client_that_dies_before_its_answer_ends_the_server_quietly(site):
    client = {"name": "dying", "version": "1"}
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": client}
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, *arguments(site)], text=True, **pipes) as server:

        def send(**message):
            print(json.dumps({"jsonrpc": "2.0", **message}), file=server.stdin, flush=True)

        send(id=1, method="initialize", params=hello)
        assert server.stdout.readline()
        server.stdout.close()
        send(method="notifications/initialized")
        send(id=2, method="tools/call", params={"name": "list_actions"})
        server.stdin.close()
        assert (server.stderr.read(), server.wait()) == ("", 0)


@on_sqlite
@pytest.mark.parametrize(
    ("options", "message"),
    [(["--destination", "partnr"], "did you mean 'partner'?"), (["--tenant", ""], "blank")],
)
def test_a_wrong_option_gets_a_message(site, options, message):
    assert message in site.cli("mcp", *options, code=2).stderr


@on_sqlite
def test_the_same_key_revises_an_action_that_was_sent_back(site):
    async def story(call, tools):
        await call("propose_partner_webhook", **SHIPPED)
        site.gate.request_changes(site.box.find("shipped:42"), by="ana", reason="Say packed")
        assert '"Say packed". Revise it' in await call("action_status", action="shipped:42")
        packed = {"key": "shipped:42", "payload": {"event": "order.packed"}}
        refusal = await call("propose_partner_webhook", True, **packed, about=["order:7"])
        assert "can't change about" in refusal
        assert "It is revised" in await call("propose_partner_webhook", **packed)
        assert "order.packed" in await call("propose_partner_webhook", **SHIPPED)

    talk(site, story)
    site.drain()
    action = site.box.find("shipped:42")
    assert (action.state, action.revision, site.receiver.events) == ("pending", 2, [])
