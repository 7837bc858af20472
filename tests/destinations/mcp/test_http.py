"""MCP servers at a URL: the SDK's own, behind a front that can misbehave."""

import asyncio
import socket
import threading
from types import SimpleNamespace
from typing import Annotated

import httpx
import pytest
import uvicorn
from mcp.server.mcpserver import MCPServer
from pydantic import Field

from tests.destinations.mcp.calls import call, configure, ending
from tests.support.inside.tools import Destinations
from tests.support.programs import on_sqlite
from tests.support.receiver import Answer, drop
from tests.support.waiting import eventually

pytestmark = on_sqlite


@pytest.fixture
def shop(receiver):
    """`shop.faults` has the front's answer for a method, or for the item that is ordered."""
    server, shop = MCPServer("shop"), SimpleNamespace(orders=[], faults={})

    @server.tool()
    def order(item: Annotated[str, Field(json_schema_extra={"x-mcp-header": "Item"})]) -> int:
        shop.orders.append(item)
        return len(shop.orders)

    def front(request):
        if request.path == "/token":
            return Answer(200, b'{"access_token": "granted"}')
        message = request.json if request.body else {}
        item = message.get("params", {}).get("arguments", {}).get("item")
        if fault := shop.faults.pop(item or message.get("method"), None):
            return fault
        reply = client.request(
            request.method, "/mcp", headers=dict(request.headers), content=request.body
        )
        kept = {name: text for name, text in reply.headers.items() if name.startswith("mcp-")}
        return Answer(reply.status_code, reply.content, kept)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        shop.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        running = uvicorn.Server(uvicorn.Config(server.streamable_http_app(), log_config=None))
        thread = threading.Thread(target=running.run, args=[[listener]])
        thread.start()
        with httpx.Client(base_url=shop.url, trust_env=False) as client:
            receiver.respond = front
            yield shop
        running.should_exit = True
        thread.join()


def test_a_call_goes_straight_to_the_server_and_a_direct_one_too(site, shop):
    configure(site, url=f"{shop.url}/mcp")
    action = call(site, "order", item="tea")
    site.drain()
    assert site.box.get(action).result.value["structuredContent"] == {"result": 1}

    async def directly():
        connection = Destinations({"a": {"type": "mcp", "url": f"{shop.url}/mcp"}})["a"].connect()
        upstream = await asyncio.create_task(connection.__aenter__())
        result = await upstream.call("order", {"item": "cake"})
        await connection.__aexit__(None, None, None)
        return result

    assert asyncio.run(directly())["structuredContent"] == {"result": 2}


def test_a_stateless_server_is_reached_with_oauth(site, shop, receiver):
    shop.faults["initialize"] = Answer(400)
    credentials = {"token_url": f"{receiver.url}/token", "client_id": "a", "client_secret": "s3cr"}
    configure(site, url=f"{receiver.url}/mcp", **credentials)
    action = call(site, "order", item="Grüße")
    site.drain()
    assert (site.state(action), shop.orders) == ("delivered", ["Grüße"])
    sent = receiver.requests[-1].headers
    assert (sent["Authorization"], sent["MCP-Protocol-Version"]) == ("Bearer granted", "2026-07-28")


def test_no_call_is_sent_again_or_elsewhere(site, shop, receiver):
    def lingering(handler):
        """Ask for roots, answer once that is refused, and leave the stream open."""
        id = receiver.requests[-1].json["id"]
        receiver.script.append(refusal := Heard())
        handler.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
        handler.wfile.write(b'data: {"jsonrpc":"2.0","id":%d,"method":"roots/list"}\n\n' % id)
        refusal.wait(60)
        handler.wfile.write(b'data: {"jsonrpc":"2.0",\r\ndata: "id":%d,"result":{}}\r\n\r\n' % id)
        handler.connection.recv(1)

    class Heard(threading.Event):
        def __call__(self, handler):
            Answer(202)(handler)
            self.set()

    cases = {
        "dropped": (drop, ("unknown", "connection_lost")),
        "moved": (Answer(307, headers={"Location": "/other"}), ("failed", "http_307")),
        "cut": (Answer(200, b"id: 1\ndata:\n\n"), ("unknown", "unexpected_reply")),
        "lingering": (lingering, ("delivered", None)),
        "proxy": (Answer(503), ("unknown", "http_503")),
    }
    shop.faults = {item: fault for item, (fault, _) in cases.items()}
    configure(site, url=f"{receiver.url}/mcp", concurrency=1)
    actions = {item: call(site, "order", item=item) for item in cases}
    site.drain()
    assert [ending(site, one) for one in actions.values()] == [end for _, end in cases.values()]
    assert (shop.orders, {request.path for request in receiver.requests}) == ([], {"/mcp"})


def test_a_token_that_lapses_during_a_call_does_not_repeat_it(site, shop, receiver):
    def asking(handler):
        receiver.script += [Answer(401), Answer(400)]  # for our refusal, and for a fresh token
        handler.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
        handler.wfile.write(b'data: {"jsonrpc":"2.0","id":1,"method":"roots/list"}\n\n')
        eventually(lambda: not receiver.script)
        drop(handler)

    shop.faults["tea"] = asking
    credentials = {"token_url": f"{receiver.url}/token", "client_id": "a", "client_secret": "s3cr"}
    configure(site, url=f"{receiver.url}/mcp", retry=["0s"], **credentials)
    action = call(site, "order", item="tea")
    site.drain()
    assert (site.state(action), shop.orders) == ("unknown", [])


def test_a_forgotten_session_is_opened_again(site, shop, receiver):
    configure(site, url=f"{receiver.url}/mcp", retry=["0s", "0s"])
    with site.running():
        site.reaches(call(site, "order", item="tea"), "delivered")
        shop.faults = {"tools/list": Answer(400), "cake": Answer(404)}
        site.reaches(call(site, "order", item="cake"), "delivered")
    assert shop.orders == ["tea", "cake"]
