"""Proposing, reading, waiting and cancelling over HTTP."""

import json
import re
from concurrent.futures import ThreadPoolExecutor

from tests.support import finance
from tests.support.inbox import answered
from tests.support.inside.web import AuthorizedGate
from tests.support.programs import on_sqlite
from tests.support.waiting import eventually


def hook(key="k", event="order.shipped", **options):
    payload = {"kind": "webhook", "event": event}
    return {"destination": "partner", "key": key, "payload": payload, **options}


def propose(agent, status=201, **proposal):
    return answered(agent.post("/v1/actions", json=hook(**proposal)), status)


def test_an_action_goes_from_proposal_to_receiver_once(site, serve):
    agent = serve().as_agent("shipper", tenant="acme")
    action = propose(agent, about=["order:42"], expires_in="1h")
    assert (action["agent"], action["tenant"], action["created"]) == ("shipper", "acme", True)
    assert "NOT been sent" in action["explanation"]
    path = f"/v1/actions/{action['id']}"
    assert answered(agent.get(f"{path}/wait?timeout=0"))["done"] is False
    with site.running():
        waited = answered(agent.get(f"{path}/wait?timeout=60"))
    assert (waited["done"], waited["action"]["state"]) == (True, "delivered")
    assert propose(agent, 200)["id"] == action["id"]
    assert propose(agent, 409, event="other")["code"] == "key_conflict"
    assert propose(agent, 403, tenant="globex")["code"] == "forbidden"
    assert answered(agent.post(f"{path}/cancel"))["cancellation"] == "too_late"
    events = answered(agent.get(f"{path}/events"))["events"]
    assert (events[0]["by"], events[0]["by_type"]) == ("shipper", "agent")
    assert site.receiver.events == ["order.shipped"]


def test_a_token_reaches_tenants_only_if_it_was_made_to(site, serve):
    inbox = serve()
    own, acmes = site.propose(), site.propose(tenant="acme")
    plain = inbox.as_agent(own.agent)
    made = site.cli_json("token", "create", "--agent", own.agent, "--all-tenants")
    wide = inbox.client(headers={"Authorization": f"Bearer {made['token']}"})

    def listed(agent, **filters):
        return [one["id"] for one in answered(agent.get("/v1/actions", params=filters))["actions"]]

    assert (listed(plain), listed(plain, key=own.key)) == ([own.id], [own.id])
    answered(plain.get("/v1/actions", params={"tenant": "acme", "key": acmes.key}), 422)
    answered(plain.get(f"/v1/actions/{acmes.id}"), 404)
    answered(plain.post(f"/v1/actions/{acmes.id}/cancel"), 404)
    assert "--all-tenants" in propose(plain, 403, tenant="acme")["detail"]
    assert listed(wide) == [acmes.id, own.id]
    assert (propose(plain)["tenant"], propose(wide, tenant="acme")["tenant"]) == (None, "acme")
    assert [answered(agent.get("/v1/me"))["tenants"] for agent in (plain, wide)] == [[], None]
    assert "in all tenants" in site.cli("token", "list").output
    site.cli("token", "create", "--agent", "bot", "--tenant", "acme", "--all-tenants", code=2)


def test_a_batch_is_all_or_nothing_and_can_be_paged_through(site, serve):
    agent = serve().as_agent()

    def propose_all(*proposals):
        return agent.post("/v1/bulk/enqueue", json={"actions": proposals})

    def keys(**query):
        page = answered(agent.get("/v1/actions", params=query))
        return "".join(action["key"] for action in page["actions"]), page["next"]

    answered(propose_all(hook("a"), hook("b", after=["nothing"])), 422)
    assert keys() == ("", None)
    a, b, _ = answered(propose_all(hook("a"), hook("b", after=["a"]), hook("c")))["actions"]
    assert b["after"] == [a["id"]]
    assert keys(limit=2) == ("cb", b["id"])
    assert keys(limit=2, cursor=b["id"]) == ("a", None)
    assert keys(order="oldest", cursor=a["id"]) == ("bc", None)
    assert (keys(key="b"), keys(key="z")) == (("b", None), ("", None))
    stopped = answered(agent.post(f"/v1/actions/{b['id']}/cancel", json={"reason": "oops"}))
    assert (stopped["cancellation"], stopped["action"]["decision"]["reason"]) == ("stopped", "oops")
    assert keys(state=["cancelled", "failed"]) == ("b", None)


def test_one_key_from_two_agents_at_once_is_one_action_that_only_its_owner_sees(site, serve):
    inbox = serve()
    agents = [inbox.as_agent(name) for name in ("one", "two") * 3]
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda agent: agent.post("/v1/actions", json=hook()), agents))
    assert sorted(answer.status_code for answer in answers) == [200, 200, 201, 409, 409, 409]
    assert len(site.box.list()) == 1


@on_sqlite
def test_another_agents_action_answers_as_one_that_does_not_exist(inbox, site):
    theirs, spy = site.propose("order.shipped", key="theirs"), inbox.as_agent("spy")
    absent = "a" * 24

    def answers(id, key):
        responses = [
            spy.get(f"/v1/actions/{id}"),
            spy.get("/v1/actions", params={"cursor": id}),
            spy.get("/v1/actions", params={"key": key, "agent": "bot"}),
            spy.post("/v1/actions", json=hook(after=[id])),
            spy.post("/v1/actions", json=hook(after=[key])),
        ]
        own = propose(spy, key=f"quotes-{key}")["id"]
        quoting = spy.post(f"/v1/actions/{own}/cancel", json={"reason": f"action {id}"})
        assert answered(quoting)["action"]["decision"]["reason"] == "another action"
        return [(one.status_code, one.text.replace(id, "").replace(key, "")) for one in responses]

    assert answers(theirs.id, "theirs") == answers(absent, "nobodys")
    same, different = propose(spy, 409, key="theirs"), propose(spy, 409, key="theirs", event="x")
    assert same == different
    assert theirs.id not in json.dumps(same)
    namesake = propose(spy, key=theirs.id)
    assert propose(spy, after=[theirs.id])["after"] == [namesake["id"]]


@on_sqlite
def test_its_own_actions_tell_an_agent_nothing_of_others(site, serve):
    totals = {"all": {"count": True, "over": "1d"}}
    rules = [{"when": "payload.event == 'held'", "then": "review"}, {"then": "approve"}]
    site.configure(rules=rules, top={"totals": totals})
    ahead, rejected = site.propose("held", ordering_key="line"), site.propose(about=["order:1"])
    site.gate.reject(rejected, by="ana", reason="no")
    spy = serve().as_agent("spy")
    own = [
        propose(spy, key="a", event="a", ordering_key="line"),
        propose(spy, key="b", about=["order:1"]),
    ]
    site.drain()
    assert ahead.id in site.box.get(own[0]["id"]).waiting_for
    assert site.box.get(own[1]["id"]).review.like == rejected.id
    paths = [f"/v1/actions/{one['id']}{end}" for one in own for end in ("", "/events")]
    told = "".join(spy.get(path).text for path in ("/v1/actions", *paths))
    told += json.dumps(propose(spy, 200, key="a", event="a"))
    assert set(re.findall(r"\b[a-z2-7]{24}\b", told)) == {one["id"] for one in own}
    assert not re.search(r"another action|which is|a person rejected|\"all\"", told)


@on_sqlite
def test_waiting_holds_no_thread_and_ends_with_the_token(inbox, site, monkeypatch):
    """There are 40 threads, and 15 connections."""
    action, agent, revoked = finance.refund(site), inbox.as_agent(), inbox.as_agent()
    gates, get = set(), AuthorizedGate.get
    monkeypatch.setattr(AuthorizedGate, "get", lambda gate, id: gates.add(gate) or get(gate, id))
    with ThreadPoolExecutor(45) as pool:
        path = f"/v1/actions/{action.id}/wait?timeout=60"
        waits = [pool.submit(client.get, path) for client in [revoked, *[agent] * 44]]
        eventually(lambda: len(gates) == 45)
        site.cli("token", "revoke", revoked.secret)
        answered(agent.post(f"/v1/actions/{action.id}/cancel"))
    assert waits[0].result().status_code == 401
    assert {answered(one.result())["action"]["state"] for one in waits[1:]} == {"cancelled"}


def test_bad_input_gets_one_clear_problem(site, serve):
    agent = serve().as_agent()
    as_json = {"Content-Type": "application/json"}
    nan = hook() | {"payload": {"kind": "webhook", "event": "e", "data": {"n": float("nan")}}}
    for body, status, words in [
        (json.dumps(hook() | {"agent": "other"}), 422, "unknown key 'agent'"),
        (json.dumps(hook() | {"payload": {"kind": "refnud"}}), 422, "did you mean 'refund'"),
        (json.dumps(hook(key="a\0")), 422, "key: must not contain control"),
        (json.dumps(hook(key="\ud800")), 422, "key: "),
        (json.dumps(hook() | {"\ud800": 1}), 422, "unknown key"),
        (json.dumps(nan), 422, "JSON can't hold"),
        ('{"key": "a", "key": "b"}', 400, "given twice"),
        ("[" * 100_000, 400, "isn't valid JSON"),
        (b"\xff", 400, "isn't valid JSON"),
        ("[]", 422, "body: "),
        ("", 422, "body: field required"),
    ]:
        answer = agent.post("/v1/actions", content=body, headers=as_json)
        assert words in answered(answer, status)["detail"]
        assert answer.headers["content-type"] == "application/problem+json"
    assert "Content-Type" in answered(agent.post("/v1/actions", data={"a": 1}), 415)["detail"]
    for query in ("state=sent", "limit=0", "stat=pending", "key=%00", "cursor=%00"):
        answered(agent.get(f"/v1/actions?{query}"), 422)
    answered(agent.get("/v1/actions/x/wait?timeout=nan"), 422)
    answered(agent.get("/v1/actions/%00"), 404)
    assert site.box.list() == []


@on_sqlite
def test_the_description_is_open_whole_and_true(inbox, site):
    document = answered(inbox.client().get("/openapi.json"))
    schemas = document["components"]["schemas"]
    assert set(re.findall(r'#/components/schemas/([^"]+)', json.dumps(document))) <= set(schemas)
    operations = [one for path in document["paths"].values() for one in path.values()]
    assert len({one["operationId"] for one in operations}) == len(operations)
    assert [one["operationId"] for one in operations if "security" not in one] == ["health"]
    assert schemas["Refund"]["properties"]["kind"] == {"const": "refund"}
    action = propose(inbox.as_agent())
    assert set(action) == set(schemas["Action"]["properties"])
    assert set(action) == {*site.box.get(action["id"]).to_dict(), "explanation"}
