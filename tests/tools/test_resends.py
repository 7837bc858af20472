"""A listed function's SDK retries as it likes, and yet nothing in doubt is sent twice."""

import socket
import struct
from contextlib import suppress

import httpx
import openai
import pytest
import requests
import slack_sdk
import stripe
from slack_sdk.web.async_client import AsyncWebClient
from urllib3 import Retry

from outbox import ToolCall
from tests.support.programs import on_sqlite
from tests.support.receiver import Answer, drop
from tests.support.site import APPROVE_ALL

pytestmark = on_sqlite

JSON = {"Content-Type": "application/json"}
OK = Answer(200, b'{"ok": true, "id": "1"}', JSON)


def reset_midway(handler):
    Answer(200, b"{", JSON | {"Content-Length": 99})(handler)
    handler.close_connection = True
    handler.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    socket.close(handler.connection.detach())


def slack(url: str):
    return slack_sdk.WebClient("x", base_url=f"{url}/").chat_postMessage(channel="C1", text="Hi")


async def slack_async(url: str):
    await AsyncWebClient("x", base_url=f"{url}/").chat_postMessage(channel="C1", text="Hi")


def openai_batch(url: str):
    with openai.OpenAI(api_key="x", base_url=url) as client:
        client.batches.cancel("batch_1")


async def httpx_loop(url: str):
    async with httpx.AsyncClient() as client:
        with suppress(httpx.HTTPError):
            return (await client.post(url, json={"to": "ana"})).raise_for_status()
        return await client.post(url, json={"to": "ana"})


def requests_adapter(url: str):
    retry = Retry(2, allowed_methods=None, status_forcelist=[429, 503])
    with requests.Session() as session:
        session.mount(url, requests.adapters.HTTPAdapter(max_retries=retry))
        return session.post(url, json={"to": "ana"})


def stripe_refund(url: str):
    client = stripe.StripeClient("x", base_addresses={"api": url}, max_network_retries=1)
    return client.v1.refunds.create({"charge": "ch_1"})


def fresh_keys(url: str):
    with suppress(httpx.HTTPError):
        httpx.post(url, headers={"Idempotency-Key": "1"})
    httpx.post(url, headers={"Idempotency-Key": "2"})


def other_recipient(url: str):
    with suppress(httpx.HTTPError):
        httpx.post(url, json={"to": "ana"})
    httpx.post(url, json={"to": "bo"})


def reading(url: str):
    with suppress(httpx.HTTPError):
        httpx.get(url)
    httpx.get(url)


def polling(url: str):
    for _ in range(2):
        requests.post(url, json={"job": 1})


def called(site, function, first_answer):
    """The state of a call whose first request gets that answer, and how many requests arrived."""
    tools = {"type": "python", "functions": [f"{__name__}:{function.__name__}"]}
    site.configure(destinations={"tools": tools}, rules=APPROVE_ALL)
    site.receiver.script, site.receiver.respond = [first_answer], lambda request: OK
    call = ToolCall(tool=function.__name__, arguments={"url": site.receiver.url})
    with site.engine.begin() as connection:
        action = site.box.enqueue(connection, call, destination="tools", key="call")
    site.drain()
    return site.box.get(action).state, len(site.receiver.requests)


@pytest.mark.parametrize(
    ("function", "answer"),
    [
        (slack, drop),
        (slack, reset_midway),
        (slack_async, drop),
        (openai_batch, drop),
        (openai_batch, Answer(500)),
        (httpx_loop, drop),
        (requests_adapter, drop),
        (requests_adapter, Answer(503)),
        (fresh_keys, drop),
    ],
)
def test_what_may_have_arrived_is_not_sent_again(site, function, answer):
    assert called(site, function, answer) == ("unknown", 1)


@pytest.mark.parametrize(
    ("function", "answer"),
    [
        (stripe_refund, drop),
        (requests_adapter, Answer(429)),
        (other_recipient, drop),
        (reading, drop),
        (polling, OK),
    ],
)
def test_a_request_that_repeats_no_effect_goes_ahead(site, function, answer):
    assert called(site, function, answer) == ("delivered", 2)


def test_the_rest_of_the_process_retries_as_before(site):
    assert called(site, requests_adapter, drop) == ("unknown", 1)
    site.receiver.script = [drop]
    assert requests_adapter(site.receiver.url).status_code == 200
