"""`--log-format json`: every line is JSON, and none holds a payload or a secret."""

import json

from outbox import Webhook
from tests.support.inside.daemon import daemon
from tests.support.programs import on_sqlite
from tests.support.receiver import Answer
from tests.support.site import SECRET, webhook
from tests.support.waiting import eventually

pytestmark = on_sqlite

CARELESS = f"""
import asyncio, logging, threading, warnings
from outbox import Webhook, sender

log = logging.getLogger("shop")
log.warning("loading")

def fail(text):
    raise ValueError(text)

@sender("careless", Webhook)
async def send(payload, attempt):
    text = str(payload.data)
    try:
        try:
            fail(text)
        except ValueError as error:
            raise ExceptionGroup(text, [KeyError(text)]) from error
    except Exception as error:
        log.exception("caught %s", error)
    log.warning("using {SECRET}")
    log.warning("wrong arguments %d", text)
    warnings.warn(text)
    thread = threading.Thread(target=fail, args=[text])
    thread.start()
    thread.join()
    asyncio.get_running_loop().call_soon(fail, text)
    await asyncio.sleep(0)
    fail(text)
"""


def entries(process):
    return [json.loads(line) for line in process.log.read_text().split("\n")[:-1]]


def test_nothing_private_reaches_the_log_however_it_is_raised(site):
    (site.folder / "careless.py").write_text(CARELESS)
    destinations = {"partner": webhook(site.receiver), "own": {"type": "careless"}}
    site.configure(destinations=destinations, top={"plugins": ["careless"]})
    site.receiver.respond = lambda request: Answer(400, request.body)
    payload = Webhook(event="x", data={"card": "private-words"})
    refused = site.propose(payload)
    site.propose(payload, destination="own")
    process = site.spawn("relay", "--log-format", "json")
    eventually(lambda: sum("action" in one for one in entries(process)) == 2)
    process.terminate()
    assert process.wait() == 0

    assert "private-words" not in process.log.read_text()
    assert SECRET.removeprefix("whsec_")[:20] not in process.log.read_text()
    logged = entries(process)
    assert {"shop", "relay", "asyncio", "py.warnings", "outbox"} == {e["logger"] for e in logged}
    [ours] = [one for one in logged if one.get("action") == refused.id]
    assert (ours["level"], ours["destination"], ours["code"]) == ("info", "partner", "http_400")
    [caught] = [one for one in logged if one["message"] == "caught ExceptionGroup"]
    assert [one["type"] for one in caught["exceptions"]] == ["ExceptionGroup", "KeyError"]
    assert "careless.py" in caught["exceptions"][0]["frames"][0]


def test_a_failure_to_start_is_logged_as_json_and_keeps_its_exit_code(site):
    site.configure(secret="${NOT_SET_ANYWHERE}")
    entry = json.loads(site.cli("relay", "--log-format", "json", code=2).stderr)
    assert entry["level"] == "critical"
    assert "NOT_SET_ANYWHERE is not set" in entry["message"]


def test_a_crash_shows_its_place_and_not_its_text(site, monkeypatch):
    def crash(connection, user):
        raise RuntimeError("private-words")

    monkeypatch.setattr(daemon, "check_schema", crash)
    logged = site.cli("relay", "--log-format", "json", code=1).stderr
    assert json.loads(logged)["exceptions"][0]["frames"][-1].endswith("in crash")
    assert "private-words" not in logged
