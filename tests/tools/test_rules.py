"""Rules about tool calls: what they may approve, and the mistakes that are found in them."""

import json

import pytest

from outbox import ConfigError, ToolCall, tenant_settings
from relay.testing import Kit
from tests.support.inside.tools import Tool
from tests.support.programs import on_sqlite
from tests.tools.test_tool_calls import PING, TABLE, WRITE, propose, write

SHIP = Tool(
    name="ship",
    input_schema={
        "properties": {
            "count": {"type": ["integer", "null"]},
            "speed": {"enum": ["slow", "fast"]},
            "to": {"anyOf": [{"$ref": "#/definitions/place"}, {"type": "null"}]},
            "odd": {"$ref": "#/properties/odd", "type": {}, "properties": 3, "anyOf": 1},
        },
        "definitions": {
            "place": {
                "properties": {"city": {"type": "string"}, "via": {"$ref": "#/definitions/place"}}
            }
        },
    },
)
SHIPS = "payload.tool == 'ship' && "


def configure(site, when, then="review"):
    site.configure(destinations=TABLE, rules=[{"when": when, "then": then}])


def mistakes(site, when, then="review", code=0):
    configure(site, f"destination == 'desk' && {when}", then)
    found = site.cli_json("policy", "check", code=code)
    return " | ".join(mistake["message"] for mistake in found)


@on_sqlite
def test_mistakes_are_found_by_the_listed_schemas(site, desk):
    desk.tools = [WRITE, PING, SHIP]
    site.drain()
    desk.tools = None
    for when, problem in {
        "payload.tool == 'shpi'": "did you mean 'ship'",
        "payload.tool in ['ship', 'wirte']": "did you mean 'write'",
        SHIPS + "payload.arguments.cuont > 1": "did you mean 'count'",
        SHIPS + "payload.arguments.text == 'a'": "there is no 'text'",
        SHIPS + "payload.arguments.count == '1'": "it compares a whole number",
        SHIPS + "payload.arguments.speed == 'fats'": "did you mean 'fast'",
        SHIPS + "payload.arguments.to.via.via.ctiy == 'a'": "did you mean 'city'",
    }.items():
        assert problem in mistakes(site, when, code=2)
    for sound in "!has(payload.arguments.count)", "payload.arguments.odd.any == 1":
        assert not mistakes(site, SHIPS + sound)
    assert "fails for write" in mistakes(site, "payload.arguments.count > 1")


@on_sqlite
def test_tools_that_nobody_has_listed_are_said_to_be_unchecked(site, desk):
    desk.tools = None
    assert "no relay has listed its tools" in mistakes(site, "payload.tool == 'any'")


def test_a_misspelt_policy_never_comes_into_force_but_a_lost_tool_stops_no_relay(
    site, desk, caplog
):
    configure(site, "payload.tool == 'wirte'")
    for start in site.drain, lambda: site.gate.apply_policy(by="ann"):
        with pytest.raises(ConfigError, match="did you mean 'write'"):
            start()
    configure(site, "payload.tool == 'write'")
    site.drain()
    desk.tools, action = [PING], propose(site, ToolCall(tool="ping"))
    site.drain()
    assert site.state(action) == "pending"
    assert "the policy in force has a mistake" in caplog.text


@on_sqlite
def test_a_rule_approves_only_the_tools_that_it_names(site, desk):
    for when in "true", "payload.tool != 'write'", "payload.tool.startsWith('p')":
        assert "add payload.tool in [" in mistakes(site, when, "approve")
    configure(site, "payload.tool in ['write'] || agent != ''", "approve")
    named, other = propose(site), propose(site, ToolCall(tool="ping"))
    site.drain()
    assert site.state(named) == "delivered"
    assert "doesn't name the tool 'ping'" in site.box.get(other).review.why


@on_sqlite
def test_a_sample_is_tried_with_its_defaults(site, desk):
    configure(site, "payload.tool == 'write' && payload.arguments.mode == 'append'", "approve")
    payload = {"kind": "tool_call", **write().model_dump()}
    sample = json.dumps({"destination": "desk", "key": "k", "payload": payload})
    [tried] = site.cli_json("policy", "try", "--actions", "-", input=sample)
    assert tried["after"]["then"] == "approve"


@pytest.mark.parametrize(
    ("when", "then", "states"),
    [
        ("payload.tool == 'wirte'", "reject", ["pending", "pending"]),
        (
            "payload.tool == 'write' && payload.arguments.mode == 1",
            "review",
            ["pending", "delivered"],
        ),
        ("totals.writes > 0", "review", ["pending", "pending"]),
        ("destination == 'other' && payload.tool == 'wirte'", "reject", ["delivered"] * 2),
        ("payload.tool == 'gone' && payload.arguments.n > 1", "approve", ["delivered"] * 2),
        (
            "payload.tool == 'write' && payload.arguments.mode != 1",
            "approve",
            ["pending", "delivered"],
        ),
    ],
)
@on_sqlite
def test_a_rule_that_turns_out_not_to_fit_holds_what_it_may_have_meant(
    site, desk, when, then, states
):
    approve = {"when": "payload.tool in ['write', 'ping']", "then": "approve"}
    writes = {"writes": {"when": "payload.tool == 'wirte'", "count": True, "over": "1h"}}
    site.configure(
        destinations=TABLE | {"other": TABLE["desk"]},
        rules=[approve, {"when": when, "then": then}],
        top={"totals": writes} if "totals" in when else {},
    )
    desk.tools = None
    site.gate.apply_policy(by="ann")
    desk.tools = [WRITE, PING]
    calls = [propose(site), propose(site, ToolCall(tool="ping"))]
    site.drain()
    assert [site.state(call) for call in calls] == states


@on_sqlite
@pytest.mark.parametrize(
    ("when", "state"),
    [
        ("payload.tool == 'write' && payload.arguments.mode == 1", "pending"),
        ("payload.tool == 'write' && payload.arguments.mdoe == 'a'", "pending"),
        ("payload.tool == 'wirte' && payload.arguments.force", "pending"),
        ("payload.tool == 'push' && payload.arguments.force", "delivered"),
        ("payload.tool == 'write' && has(payload.arguments.force)", "pending"),
        ("has(payload.arguments.mode) && payload.arguments.mode == 1", "pending"),
        ("payload.tool in ['write', 'push'] && payload.arguments.mode == 1", "pending"),
        ("payload.tool == 'rewrite'", "delivered"),
        ("payload.tool == 'write_all' && destination == 'down'", "delivered"),
        ("has(payload.arguments.force)", "delivered"),
        (
            "destination == 'down' && payload.tool == 'write' && payload.arguments.n > 1",
            "delivered",
        ),
    ],
)
def test_a_server_that_is_down_neither_hides_a_misfit_nor_makes_one(
    site, desk, caplog, when, state
):
    site.configure(
        destinations=TABLE | {"down": {"type": "desk", "account": "down"}},
        rules=[
            {"when": "payload.tool == 'write'", "then": "approve"},
            {"when": f"kind == 'tool_call' && {when}", "then": "reject"},
        ],
    )
    desk.tools, desk.by_account["down"] = None, None
    site.gate.apply_policy(by="ann")
    desk.tools = [WRITE, PING]
    call = propose(site)
    site.drain()
    assert site.state(call) == state
    assert ("has a mistake" in caplog.text) == (state == "pending")


def tool(name, **arguments):
    return Tool(name=name, input_schema={"properties": arguments})


FLAG, ANSWER = {"type": "boolean"}, {"enum": ["yes", "no"]}


@on_sqlite
@pytest.mark.parametrize(
    ("test", "before", "after"),
    [
        ("has(payload.arguments.force) && payload.arguments.force", FLAG, None),
        ("'force' in payload.arguments", FLAG, None),
        ("payload.arguments.force == true", FLAG, ANSWER),
        ("payload.arguments.force in ['always']", {"enum": ["always", "no"]}, ANSWER),
        ("payload.arguments.force.startsWith('al')", {"enum": ["always", "no"]}, ANSWER),
    ],
)
def test_a_changed_argument_switches_no_rule_off(site, desk, test, before, after):
    """Unless it is renamed, a second tool keeps the argument as it was, and so still fits."""
    names = "['push', 'pull']" if after else "['push']"
    rules = [
        {"when": "payload.tool == 'push'", "then": "approve"},
        {"when": f"kind == 'tool_call' && payload.tool in {names} && {test}", "then": "reject"},
    ]
    site.configure(destinations=TABLE, rules=rules)
    desk.tools = [tool("push", force=before), tool("pull", force=before)]
    site.drain()
    argument = "force" if after else "overwrite"
    desk.tools = [tool("push", **{argument: ANSWER}), tool("pull", force=before)]
    site.drain()
    call = propose(site, ToolCall(tool="push", arguments={argument: "yes"}))
    site.drain()
    assert (site.state(call), desk.calls) == ("pending", [])
    assert "force" in site.cli("policy", "check", code=2).output


@on_sqlite
@pytest.mark.usefixtures("plugins")
def test_a_choice_that_only_some_tenants_have_is_no_mistake(site, desk):
    tenant_settings("desk")(lambda tenant: {"account": tenant})
    desk.by_account = {name: [tool("push", to={"enum": ["test", name]})] for name in ("a", "b")}
    rules = [
        {"when": "payload.tool == 'push'", "then": "approve"},
        {"when": "payload.tool == 'push' && payload.arguments.to == 'a'", "then": "reject"},
    ]
    desk.tools = None
    site.configure(destinations={"desk": TABLE["desk"] | {"per_tenant": True}}, rules=rules)
    site.gate.apply_policy(by="ann")
    desk.tools = []
    for tenant, state in (("a", "rejected"), ("b", "delivered")):
        call = propose(site, ToolCall(tool="push", arguments={"to": tenant}), tenant=tenant)
        site.drain()
        assert site.state(call) == state


@on_sqlite
def test_the_doctor_and_the_kit_check_rules_against_tools(site, desk, tmp_path):
    configure(site, "payload.tool == 'wirte'")
    assert "did you mean 'write'" in str(site.cli_json("doctor", code=1))
    (tmp_path / "kit").mkdir()
    with pytest.raises(ConfigError, match="did you mean 'write'"):
        Kit(tmp_path / "kit", config=site.config)
