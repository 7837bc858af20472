"""A standing approval of tool calls holds for one definition of one tool."""

from outbox import ToolCall
from tests.support.programs import on_sqlite
from tests.tools.test_tool_calls import CHANGED, PING, TABLE


@on_sqlite
def test_it_keeps_to_the_tool_its_defaults_and_its_definition(site, desk):
    def call(tool="write", **arguments):
        return site.propose(ToolCall(tool=tool, arguments=arguments), destination="desk")

    rule = {"then": "review", "standing_for": "1d", "standing_uses": 9}
    site.configure(destinations=TABLE, rules=[rule])
    first = call(text="a")
    site.drain()
    given = site.gate.allow_more(first.id, by="ana", lasts="1h", uses=9, free=["arguments.text"])
    assert given.fields["arguments.mode"] == 'only "append"'
    covered = call(text="b"), call(text="c", mode="append")
    others = [call(text="d", mode="replace"), call(text="e", owner="x"), call("ping", text="f")]
    site.drain()
    desk.tools = [CHANGED, PING]
    site.drain()
    others.append(call(text="g"))
    site.drain()
    assert [site.state(one) for one in covered] == ["delivered"] * 2
    assert [site.state(one) for one in others] == ["pending"] * 4
