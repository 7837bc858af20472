"""A destination that is a function of the user's."""

import builtins
from typing import Any, ClassVar

from outbox.plugins.attempt import Attempt
from outbox.plugins.decorators import Sender
from outbox.plugins.destination import Destination, LiveAttempt
from outbox.plugins.outcomes import Delivered, Finding, MayHaveArrived, Outcome
from outbox.system.user_calls import call
from outbox.text.environment import Secret


class FunctionDestination(Destination):
    """The function reads these optional settings from its `Attempt`."""

    sender: ClassVar[Sender]

    url: str | None = None
    account: str | None = None
    secret: Secret | None = None

    @classmethod
    def around(cls, sender: Sender) -> "builtins.type[FunctionDestination]":
        members = {"__module__": __name__, "sender": sender, "payloads": sender.payloads}
        return type(cls.__name__, (cls,), members)

    def receiver(self) -> tuple[str, ...]:
        return self.url or "", self.account or ""

    async def send(self, payload: Any, attempt: LiveAttempt) -> Outcome:
        outcome = await call(self.sender.send, payload, self._for_the_user(attempt))
        if outcome is None:
            # The function may never have looked at the reply.
            return attempt.doubt or Delivered()
        if isinstance(outcome, Outcome):
            return outcome
        return MayHaveArrived("not_an_outcome", f"it returned a {type(outcome).__name__}")

    @property
    def offers_lookup(self) -> bool:
        return self.sender.lookup is not None

    async def lookup(self, payload: Any, attempt: LiveAttempt) -> Finding:
        if not self.sender.lookup:
            return None
        finding = await call(self.sender.lookup, payload, self._for_the_user(attempt))
        return finding if isinstance(finding, Finding) else None

    def _for_the_user(self, attempt: LiveAttempt) -> Attempt:
        secret = self.secret.reveal() if self.secret else None
        return attempt.for_the_user(url=self.url, account=self.account, secret=secret)
