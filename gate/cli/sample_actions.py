"""A file for `outbox enqueue`, read as the actions that it would make."""

from datetime import UTC, datetime
from typing import IO

from gate.policy.tools import KnownTools
from gate.review.drafts import as_judged
from outbox.cli.json_input import read_records
from outbox.cli.terminal import print_line
from outbox.config.loader import Config
from outbox.errors import InvalidInput
from outbox.model.action import Action
from outbox.model.proposal import Proposal
from outbox.payloads.tool_call import ToolCall
from outbox.store.proposals.operations import Operations
from outbox.store.proposals.submission import Submission
from outbox.text.validation import suggestion, validate

_NOT_YET = ("waiting_for", "decision", "review", "edit", "result", "expires_at")


def read_actions(config: Config, file: IO[bytes], agent: str, tools: KnownTools) -> list[Action]:
    """Read and check all of the file's actions. A repeated key is the same action."""
    limit = config.max_payload_bytes
    client = validate(Operations, {"agent": agent, "tenant": None, "max_payload_bytes": limit})
    proposals: dict[tuple[str, str], Proposal] = {}
    firsts: dict[tuple[str, str], Submission] = {}
    for line, record in read_records(file):
        try:
            submission = client.check(record)
            proposals.setdefault(submission.key, _with_defaults(submission.proposal, tools))
        except InvalidInput as problem:
            raise InvalidInput(f"line {line}: {problem}") from None
        if firsts.setdefault(submission.key, submission).digest != submission.digest:
            key = submission.proposal.key
            raise InvalidInput(f"line {line}: key {key!r} is used above for another action")
    now = datetime.now(UTC)
    actions = [_as_action(proposal, agent, now) for proposal in proposals.values()]
    if carried := config.kinds_carried:
        for kind, name in dict.fromkeys((action.kind, action.destination) for action in actions):
            if kind not in carried.get(name, ()):
                print_line(f"Warning: no destination named {name!r} carries {kind}", err=True)
    for name in sorted({action.destination for action in actions} & tools.keys()):
        if tools[name] is None:
            gap = f"no relay has listed the tools of {name!r}, so its calls lack their defaults"
            print_line(f"Warning: {gap}", err=True)
    return actions


def _with_defaults(proposal: Proposal, tools: KnownTools) -> Proposal:
    call, listed = proposal.payload, tools.get(proposal.destination)
    if not isinstance(call, ToolCall) or listed is None:
        return proposal
    named = {tool.name: tool for tool in listed}
    if call.tool not in named:
        raise InvalidInput(
            f"payload.tool: unknown tool {call.tool!r}; {suggestion(call.tool, named)}"
        )
    return proposal.model_copy(update={"payload": as_judged(call, named[call.tool])})


def _as_action(proposal: Proposal, agent: str, now: datetime) -> Action:
    said = {name: value for name, value in proposal if name not in ("expires_in", "hold_repeats")}
    said |= dict.fromkeys(_NOT_YET)
    return Action(
        **said,
        id="",
        state="proposed",
        revision=1,
        kind=proposal.payload.kind,
        agent=agent,
        totals={},
        attempts=0,
        in_doubt=False,
        created_at=now,
        updated_at=now,
    )
