"""One action's facts, in the forms that expressions run on."""

from collections.abc import Iterator, Mapping
from typing import Any

from gate.policy.cel.expressions import Context, Expression, Failure, context_of
from gate.policy.lint.inference import misspelling
from gate.policy.recipients import LISTS, Fields, as_meant, overlooked, reply_to_as_recipients
from gate.policy.tools import tools_named
from outbox.payloads.base import Payload, payload_classes
from outbox.payloads.email import Email
from outbox.payloads.tool_call import ToolCall


class View:
    def __init__(self, facts: Mapping[str, Any], payload: Fields) -> None:
        """`facts` are those that the policy uses. Raises `Failure`."""
        self.context = context_of(facts)
        self.payload = payload
        self.misfits: Mapping[str, str] = {}  # why expressions don't fit the tools, by their place
        self._class = payload_classes.get(payload.get("kind", ""))
        # A stored mail that its class can't read lacks some of these.
        self._is_mail = self.is_a(Email) and payload.keys() >= {*LISTS, "names"}

    def is_a(self, family: type[Payload]) -> bool:
        return self._class is not None and issubclass(self._class, family)

    def add_past(self, totals: Mapping[str, int | float], known: Mapping[str, bool]) -> None:
        self.context = self.context.including(totals=dict(totals), known=dict(known))

    def check(self, expression: Expression) -> None:
        """Raise `Failure` for a mistake in the expression, which a stored policy may have."""
        if expression.problem:
            raise Failure(f"it can't be compiled: {expression.problem}")
        if misfit := self.misfits.get(expression.where):
            raise Failure(f"it doesn't fit the tools: {misfit}")
        if self._class and (problem := misspelling(expression.text, self._class)):
            raise Failure(problem)

    def as_meant_by(self, restriction: Expression) -> Context | None:
        """A second context, if this is a mail that the expression could otherwise miss."""
        if not (self._is_mail and restriction.fields.intersection(LISTS)):
            return None
        # Each address is respelt by each of the expression's texts.
        addresses = sum(len(self.payload[name]) for name in LISTS)
        self.context.budget.spend(addresses * (1000 + 10 * len(restriction.text)))
        mail = as_meant(restriction.text, self.payload)
        return self._with(mail) if mail else None

    def contexts_for(self, restriction: Expression) -> Iterator[Context]:
        yield self.context
        if (meant := self.as_meant_by(restriction)) is not None:
            yield meant

    def one_for_each_recipient(self, grouping: Expression) -> Iterator[Context]:
        """The mail as if it went to each recipient alone, if the expression reads recipients."""
        if not (self._is_mail and grouping.fields.intersection(("to", "cc", "bcc", "recipients"))):
            yield self.context
            return
        for address in self.payload["recipients"]:
            alone = {"to": [address], "recipients": [address], "cc": [], "bcc": []}
            yield self._with({**self.payload, **alone})

    def with_every_address(self, values: Expression) -> Iterator[Context]:
        """The mail with all its addresses in each list, so that none hides in one left unread."""
        if not (self._is_mail and values.fields.intersection(LISTS)):
            yield self.context
            return
        everyone = [*self.payload["recipients"], *self.payload["reply_to"]]
        picks_one = any(node.form == "index" for node in values.tree.walk())
        for addresses in [[address] for address in everyone] if picks_one else [everyone]:
            yield self._with({**self.payload, **dict.fromkeys(LISTS, addresses)})

    def unchecked_by(self, approval: Expression) -> list[str]:
        """The address lists of a mail for which this condition, which holds, doesn't vouch."""
        if not self._is_mail:
            return []
        lists = overlooked(approval.text, self.payload)
        reply = reply_to_as_recipients(approval.text, self.payload)
        return lists or (["reply_to"] if reply and not approval.holds(self._with(reply)) else [])

    def tool_unnamed_by(self, approval: Expression) -> str | None:
        """The tool of a call, unless the condition names it. Its author may never have seen it."""
        tool = self.payload.get("tool") if self.is_a(ToolCall) else None
        return None if tool is None or tool in tools_named(approval.text) else str(tool)

    def _with(self, payload: Fields) -> Context:
        return self.context.including(payload=payload)
