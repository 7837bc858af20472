"""An application's whole set of tools, held through one client."""

import runpy

from tests.support.forking import fork

COUNT = 30
CLIENT = """
from outbox import Outbox

box = Outbox({url!r}, agent="bot")
"""
FUNCTION = """
@box.hold(destination="tools", key="tool_{n}:{{value_{n}}}")
def tool_{n}(value_{n}: int):
    with open({ledger!r}, "a") as ledger:
        ledger.write(f"tool_{n} {{value_{n}}}\\n")
    return {n} + value_{n}
"""


def test_each_of_thirty_functions_is_judged_and_called_as_itself(site, plugins):
    module, ledger = site.folder / "many_tools.py", site.folder / "ledger"
    functions = (FUNCTION.format(n=n, ledger=str(ledger)) for n in range(COUNT))
    module.write_text(CLIENT.format(url=site.url) + "".join(functions))
    names = [f"tool_{n}" for n in range(COUNT)]
    tools = {"type": "python", "functions": [f"many_tools:{name}" for name in names]}
    rules = [
        {"name": "held", "when": "payload.tool == 'tool_1'", "then": "review"},
        {"name": "refused", "when": "payload.tool == 'tool_2'", "then": "reject"},
        {"name": "the rest", "when": f"payload.tool in {names}", "then": "approve"},
    ]
    site.configure(destinations={"tools": tools}, rules=rules)
    application = runpy.run_path(str(module))
    site.callback(application["box"].engine.dispose)

    def call_each():
        return [application[name](100) for name in names]

    assert [status.effect for status in call_each()] == ["not_yet"] * COUNT
    assert not ledger.exists()
    relay = fork(site, "relay", "--drain")
    assert relay.wait(60) == 0, relay.log.read_text()

    actions = [status.action for status in call_each()]
    assert (actions[1].state, actions[2].state) == ("pending", "rejected")
    sent = [n for n in range(COUNT) if n not in (1, 2)]
    assert [actions[n].result.value for n in sent] == [n + 100 for n in sent]
    assert sorted(ledger.read_text().splitlines()) == sorted(f"tool_{n} 100" for n in sent)
