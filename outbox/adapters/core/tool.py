"""Running the user's function once for each intent, and answering."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from inspect import Parameter
from typing import Any

import sqlalchemy as sa
from pydantic import ValidationError

from outbox.adapters.core.calls import Call
from outbox.adapters.core.conversation import Conversation
from outbox.adapters.core.database import Box, database_of
from outbox.adapters.core.options import CheckedOptions, ToolOptions
from outbox.adapters.core.returns import proposals_in
from outbox.adapters.core.signatures import Arguments, Signature
from outbox.adapters.core.transaction import CallTransaction, PartlyRepeated, Proposed
from outbox.client import answers
from outbox.client.answers import Answer
from outbox.client.tenants import for_tenant
from outbox.errors import ConfigError, InvalidInput, KeyConflict, NotAllowed, NotFound, WaitTimeout
from outbox.runs.model.invoke import invoke_with_session, is_async, pause
from outbox.store.actions.rows import id_for_key, read
from outbox.store.connections import host
from outbox.store.connections.caller_transaction import join
from outbox.store.proposals.operations import Wait
from outbox.text.validation import MAX_NAME_LENGTH, explain, validate


@dataclass(frozen=True, slots=True)
class Framework:
    context_type: type
    conversation: Callable[[Any], object]  # its id, from the framework's context
    how_to_name_conversation: str
    context_name: str | None = None  # of a parameter that is the context with no annotation


@dataclass(frozen=True, slots=True)
class Invocation:
    context: object
    arguments: Arguments
    call: Call | None = None
    key: str | None = None  # where the caller chooses it


class GatedTool:
    def __init__(
        self, box: Box, function: Callable[..., Any], options: ToolOptions, framework: Framework
    ) -> None:
        self.database = database_of(box)
        self.signature = Signature(function, framework.context_type, framework.context_name)
        self.name = self.signature.name
        self.options = validate(CheckedOptions, options, where=self.name, error=ConfigError)
        self.options.check_key(self.name, [param.name for param in self.signature.parameters])
        if is_async(self.signature.function) and not self.database.is_async:
            raise ConfigError(f"{self.name} is async, so it needs an AsyncOutbox")
        self.framework = framework

    def wrap(
        self,
        context_annotation: object,
        invocation: Callable[[Any, Arguments], Invocation],
        reply: Callable[[Answer], str],
        extra: Sequence[Parameter] = (),
    ) -> Callable[..., Any]:
        """Build the function for a framework to call. `reply` returns text, or raises to pause."""

        def handle(context: Any, arguments: Arguments) -> str:
            return reply(self.answer(invocation(context, arguments)))

        async def handle_async(context: Any, arguments: Arguments) -> str:
            return reply(await self.database.awaited(self.answer, invocation(context, arguments)))

        chosen = handle_async if self.database.is_async else handle
        return self.signature.wrap(chosen, context_annotation, extra)

    def pauses_for(self, answer: Answer) -> bool:
        return self.options.pause and bool(answer.awaited)

    def answer(self, invocation: Invocation) -> Answer:
        return _ToolCall(self, invocation).answer()

    def look(self, invocation: Invocation) -> Answer:
        """Report the actions of a call that was made before, and propose nothing."""
        return _ToolCall(self, invocation).look()


class _ToolCall:
    """One call of a tool, within its tenant."""

    def __init__(self, tool: GatedTool, invocation: Invocation) -> None:
        self._tool, self._invocation, self._engine = tool, invocation, tool.database.engine
        options, context = tool.options, invocation.context
        self._operations = for_tenant(tool.database.operations, options.tenant, context, tool.name)
        self._key = options.key.format(**invocation.arguments) if options.key else invocation.key
        found = (options.conversation or tool.framework.conversation)(context)
        self._conversation_name = "" if found is None else str(found)

    def answer(self) -> Answer:
        try:
            proposed = self._tool.database.commit(self._propose)
        except KeyConflict as conflict:
            return self._refusal([conflict.action_id], answers.KEY_TAKEN)
        except PartlyRepeated as repeat:
            return self._refusal(repeat.earlier, answers.PARTLY_REPEATED)
        except (InvalidInput, NotFound, NotAllowed) as problem:
            return self._refuse(problem)
        except ValidationError as problem:
            return self._refuse(explain(problem.errors()))
        except host.current.integrity_errors:
            # A repeat can run into the row that the first call wrote, before it has a payload.
            if not (earlier := self._key and self._action_with(self._key)):
                raise
            return self._refusal([earlier], answers.KEY_TAKEN)
        return self._wait_and_report(proposed)

    def look(self) -> Answer:
        with self._engine.connect() as connection:
            conversation = self._conversation(connection)
            sent = conversation.recorded() if conversation else []
        return self._report(Proposed(sent, is_repeat=False))

    def _refuse(self, problem: object) -> Answer:
        """Refuse a call, and name an earlier one whose write may be the cause.

        Only this conversation's actions are told: the check may have been of who is asking.
        """
        with self._engine.connect() as connection:
            conversation = self._conversation(connection)
            earlier = conversation.latest_alike(self._key) if conversation else []
        if not earlier:
            return answers.invalid(problem)
        return self._refusal(earlier, answers.refused_repeat(problem))

    def _conversation(self, connection: sa.Connection) -> Conversation | None:
        name, call = self._conversation_name, self._invocation.call
        if not (call and name):
            return None
        return Conversation(connection, self._operations, name, self._tool.name, call)

    def _propose(self, connection: sa.Connection) -> Proposed:
        join(connection)
        tool, invocation, name = self._tool, self._invocation, self._conversation_name
        reopens, has_template = tool.options.reopen, tool.options.key is not None
        usual = {"destination": tool.options.destination}
        if name.strip() and name.isprintable() and len(name) <= MAX_NAME_LENGTH:
            usual["case"] = name

        def work() -> list[dict[str, Any]]:
            args, named = tool.signature.for_function(invocation.context, invocation.arguments)
            returned = invoke_with_session(connection, tool.signature.function, *args, **named)
            return proposals_in(
                returned, tool.name, self._key, usual, has_template=has_template, reopens=reopens
            )

        conversation = self._conversation(connection)
        hint = tool.framework.how_to_name_conversation
        if tool.options.pause and not conversation:
            # A key isn't enough: waking would run the function again, on what it has written.
            raise ConfigError(f"{tool.name} pauses, so it must know its call again; {hint}")
        otherwise = f"{tool.name} can't tell a repeat from a new call; give it key=, or {hint}"
        transaction = CallTransaction(
            connection, self._operations, conversation, otherwise, reopens=reopens
        )
        return transaction.once(work)

    def _action_with(self, key: str) -> str | None:
        with self._engine.connect() as connection:
            return id_for_key(connection, key, self._operations.tenant)

    def _wait_and_report(self, proposed: Proposed) -> Answer:
        pace = Wait(self._tool.options.wait, "final")
        answer = self._report(proposed)
        with suppress(WaitTimeout):
            while answer.awaited and all(action.state != "pending" for action in answer.actions):
                unsettled = next(action for action in answer.actions if action.id in answer.awaited)
                pause(self._engine, pace.pause_after(unsettled) or 0)
                answer = self._report(proposed)
        return answer

    def _report(self, proposed: Proposed) -> Answer:
        opening = answers.REPEAT if proposed.is_repeat else ""
        sent = [(one.action_id, one.submission) for one in proposed.sent]
        with self._engine.connect() as connection:
            return self._with_advice(answers.report_call(connection, sent, opening))

    def _with_advice(self, answer: Answer) -> Answer:
        """Without `reopen`, another call would be refused, or would be a second action."""
        if self._tool.options.reopen or not any(one.changes_requested for one in answer.actions):
            return answer
        return replace(answer, text=f"{answer.text} {answers.CANT_REVISE}")

    def _refusal(self, ids: Sequence[str], opening: str) -> Answer:
        """Build a refusal that names the actions in the way, unless they are another agent's."""
        with self._engine.connect() as connection:
            own = [row.id for row in read(connection, ids) if row.agent == self._operations.agent]
            return self._with_advice(answers.report(connection, own, opening, is_refusal=True))
