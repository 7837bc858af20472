"""Rules that don't fit the tools, which were listed or changed after the policy came into force.

Such a rule may match nothing, and so let another approve the very call that it was to stop.
It therefore fails, as a rule that raises does, for each call that it may have been meant for.
"""

from collections.abc import Mapping

import sqlalchemy as sa

from gate.policy.cel.expressions import Expression
from gate.policy.evaluation import Policy
from gate.policy.lint.checks import Mistake, find_mistakes
from gate.policy.lint.inference import Inference, certainty
from gate.policy.lint.shapes import Shape, fact_shapes
from gate.policy.tools import KnownTools, listed_tools, tool_destinations, tools_named
from outbox.config.loader import Config
from outbox.model.policy import PolicyText
from outbox.model.tool import Tool
from outbox.payloads.base import Payload
from outbox.payloads.tool_call import ToolCall
from outbox.store.queries.relays import known_relays
from outbox.store.schema.tools import tool_lists


def errors_by_tools(
    text: PolicyText, carried: Mapping[str, list[str]], tools: KnownTools
) -> list[Mistake]:
    """The errors that only the tools' definitions show."""
    found = find_mistakes(text, carried, tools, presumes=True)
    anyway = find_mistakes(text, carried)
    first: dict[str, Mistake] = {}  # An expression's later errors tend to follow from its first.
    for one in found:
        if one.level == "error" and one not in anyway:
            first.setdefault(one.where, one)
    return list(first.values())


class Misfits:
    def __init__(self, config: Config) -> None:
        self._config = config
        self._found: tuple[object, KnownTools, dict[str, str]] = (None, {}, {})  # Threads share it.

    def of(
        self, connection: sa.Connection, policy: Policy, destination: str, call: Payload
    ) -> dict[str, str]:
        """What is wrong with each expression that may be meant for this action, by its place."""
        if not isinstance(call, ToolCall):
            return {}
        tools, problems = self._current(connection, policy)
        names = _names(tools)
        conditions = {when.where: when for _, when in policy.rules} | {
            one.where: total.expressions["when"]
            for total in policy.measures
            for one in total.expressions.values()
        }
        return {
            where: problem
            for where, problem in problems.items()
            if where not in conditions or _may_mean(conditions[where], destination, call, names)
        }

    def _current(
        self, connection: sa.Connection, policy: Policy
    ) -> tuple[KnownTools, dict[str, str]]:
        """Look for each call, since a list may have arrived just before it was checked."""
        at_work = {relay.name for relay in known_relays(connection) if relay.is_at_work}
        stamp = policy.version, at_work, set(connection.execute(sa.select(tool_lists)))
        seen, tools, problems = self._found
        if stamp == seen:
            return tools, problems
        tools = {
            name: listed_tools(connection, self._config.destinations, name)
            for name in tool_destinations(self._config)
        }
        problems = _problems(policy, self._config.kinds_carried, tools)
        self._found = stamp, tools, problems
        return tools, problems


def _names(tools: KnownTools) -> set[str]:
    return {tool.name for listed in tools.values() for tool in listed or ()}


def _problems(
    policy: Policy, carried: Mapping[str, list[str]], tools: KnownTools
) -> dict[str, str]:
    """To approve a tool that is gone does no harm, so such rules are read as if it were there."""
    errors = errors_by_tools(policy.text, carried, tools)
    approving = {when.where: when for rule, when in policy.rules if rule.then == "approve"}
    if any(one.where in approving for one in errors):
        named = {name for when in approving.values() for name in tools_named(when.text)}
        gone = [
            Tool.model_construct(name=str(name), input_schema={}) for name in named - _names(tools)
        ]
        fuller = {name: listed and [*listed, *gone] for name, listed in tools.items()}
        errors = [one for one in errors if one.where not in approving] + [
            one for one in errors_by_tools(policy.text, carried, fuller) if one.where in approving
        ]
    return {one.where: one.message for one in errors}


def _may_mean(when: Expression, destination: str, call: ToolCall, names: set[str]) -> bool:
    settled = {"kind": ToolCall.kind, "destination": destination}
    if tools_named(when.text) <= names:  # Otherwise any tool could be the one.
        settled["tool"] = call.tool
    scope = fact_shapes(ToolCall, None) | {"totals": (Shape("map"),)}
    return certainty(Inference(settled).condition(when.tree, scope)) is not False
