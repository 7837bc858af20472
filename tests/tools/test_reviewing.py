"""A tool call, and what it returned, as people and programs read and edit it."""

import pytest

from outbox import Delivered, InvalidInput, ToolCall, on_outcome
from tests.notices.office import Office
from tests.recovery.test_retention import age
from tests.support.inbox import ServedInbox, answered
from tests.support.inside.tools import Destinations, Tool
from tests.support.programs import on_sqlite
from tests.tools.test_tool_calls import TABLE, propose
from tests.web.reading import look, path, send

SHIP = Tool(
    name="ship_order",
    title="Ship an order",
    description="Books a <b>courier</b>.\n" + "It collects the parcel today. " * 90,
    input_schema={
        "properties": {
            "order": {"type": "string", "description": "The number on the invoice."},
            "speed": {"$ref": "#/$defs/speed", "default": "slow"},
            "parcels": {"anyOf": [{"type": "integer"}, {"type": "null"}], "default": None},
            "isInsured": {"type": "boolean"},
            "note": {"type": "string"},
            "to": {"anyOf": [{"$ref": "#/$defs/place"}, {"type": "null"}]},
            "items": {"type": "array", "items": {"type": "string"}},
        },
        "required": ["order"],
        "$defs": {
            "speed": {"type": "string", "enum": ["slow", "fast"]},
            "place": {
                "type": "object",
                "properties": {"zip": {"type": "string"}, "via": {"$ref": "#/$defs/place"}},
            },
        },
    },
)
GIVEN = {"order": "42", "items": ["lamp"], "extra": {"deep": True}}


@pytest.fixture
def call(site, desk):
    desk.tools = [SHIP]
    site.configure(destinations=TABLE, rules=[])
    action = propose(site, ToolCall(tool="ship_order", arguments=GIVEN))
    site.drain()
    return site.box.get(action)


@pytest.fixture
def inbox(site, call):
    return site.enter_context(ServedInbox(site))


def _with_the_usual_types(of_desk, usual=Destinations.type_of):
    return lambda self, name: (of_desk if name == "desk" else usual)(self, name)


def arguments(site, call):
    return site.box.get(call).payload.arguments


@on_sqlite
def test_a_call_is_shown_with_its_tools_words_and_every_argument(site, call, inbox):
    ana = inbox.sign_in()
    page = look(ana, path(call))
    for words in (
        "Ship an order: Books a <b>courier</b>. It collects",
        "Order 42 The tool says: The number on the invoice.",
        "Speed slow Default",
        "Items 1 lamp",
        '"extra": "deep" Yes',
    ):
        assert words in page.text
    assert page.text.count("It collects") < 30
    assert "Ship order" in look(ana).text
    assert look(ana, q="ship_order").rows == [call.id]
    printed = " ".join(site.cli("show", call.id).stdout.split())
    assert "It describes itself Ship an order" in printed
    assert 'arguments.speed (default) "slow"' in printed


def test_a_changed_definition_is_shown_as_a_difference(site, desk, call, inbox):
    site.gate.approve(call, by="ann")
    desk.tools = [SHIP.model_validate(SHIP.model_dump() | {"title": "Ship and bill"})]
    site.drain()
    assert "Title Ship an order Ship and bill" in look(inbox.sign_in(), path(call)).text
    assert '+ title "Ship and bill"' in " ".join(site.cli("show", call.id).stdout.split())


@on_sqlite
def test_a_notice_tells_of_the_tool(site, desk, monkeypatch):
    monkeypatch.setattr(Destinations, "type_of", _with_the_usual_types(Destinations.type_of))
    office, desk.tools = site.enter_context(Office(site)), [SHIP]
    office.destinations |= TABLE
    office.configure({"destination": "slack", "channel": "C1"})
    propose(site, ToolCall(tool="ship_order", arguments=GIVEN))
    site.drain()
    told = str(office.notices[0].payload.blocks)
    for words in "describes itself: Ship an order", "defaults: Speed", 'arguments.speed: "slow"':
        assert words in told


@on_sqlite
def test_the_schema_drives_the_form(site, call, inbox):
    ana = inbox.sign_in()

    def edit(typed, removed=()):
        changes = {f"value:arguments.{name}": text for name, text in typed.items()}
        changes |= {f"remove:arguments.{name}": "on" for name in removed}
        page = send(ana, look(ana, path(call, "/edit")), "revision", changes)
        return send(ana, page, "revision", step="save") if page.status == 200 else page

    assert "changes nothing" in edit({}).text
    assert "changes nothing" in edit({}, ["speed"]).text
    assert "choose one of its options" in edit({"speed": '"warp"'}).text
    assert edit({"parcels": "1.5"}).status == 422
    edit({"speed": '"fast"', "parcels": "2", "isInsured": "true", "note": "7", "to.zip": "0123"})
    typed = {"speed": "fast", "parcels": 2, "isInsured": True, "note": "7", "to": {"zip": "0123"}}
    assert arguments(site, call) == GIVEN | typed
    edit({"parcels": "", "items": "lamp\r\n7"}, ["speed", "isInsured", "note", "to"])
    assert arguments(site, call) == GIVEN | {
        "speed": "slow",
        "parcels": None,
        "items": ["lamp", "7"],
    }


@on_sqlite
def test_the_terminal_types_by_the_schema_and_no_edit_changes_the_tool(site, call):
    sets = "--set", "arguments.note=7", "--set", "arguments.parcels=7"
    site.cli("edit", call.id, *sets, "--as", "ann")
    assert arguments(site, call) == GIVEN | {"speed": "slow", "note": "7", "parcels": 7}
    with pytest.raises(InvalidInput, match="can't change it from 'ship_order'"):
        site.gate.edit(site.box.get(call), {"tool": "ping"}, by="ann")


def test_a_result_is_read_as_data_until_it_is_pruned(site, desk, plugins, call, inbox):
    desk.outcome, heard = Delivered(value={"label": "<i>ZX81</i>"}), []
    on_outcome("delivered")(lambda session, action: heard.append(action.result.value))
    site.gate.approve(call, by="ann")
    site.drain()
    api = inbox.as_reviewer()
    assert heard == [desk.outcome.value]
    assert answered(api.get(f"/v1/actions/{call.id}"))["result"]["value"] == desk.outcome.value
    page = look(inbox.sign_in(), path(call))
    assert "label <i>ZX81</i>" in page.text
    assert not page.find("i")
    for record in api.get("/v1/actions").text, site.cli("audit").stdout:
        assert call.id in record
        assert "ZX81" not in record
    site.configure(destinations=TABLE, rules=[], top={"retention": {"content": "2d"}})
    age(site, 3)
    site.cli("prune")
    assert not site.sql("SELECT * FROM outbox_results")
    assert "ZX81" not in api.get(f"/v1/actions/{call.id}").text
