"""The tools of `outbox mcp`. They act as an agent, so none of them can decide."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from pydantic import Field, create_model

from gate.authorized.gate import AuthorizedGate
from gate.mcp.calls import call_progress, is_call
from gate.mcp.catalog import composed_name
from outbox.client.answers import KEY_ADVICE, REPEAT, summary
from outbox.errors import InvalidInput, KeyConflict, NotFound
from outbox.model.action import Action
from outbox.model.proposal import Proposal
from outbox.model.states import State
from outbox.store.proposals.operations import Reopening
from outbox.store.queries.actions import Selection
from outbox.text.validation import FreeText, Model, Name, validate

_MOST_LISTED = 50
_KEY_TAKEN = (
    "an earlier action with other content has this key. "
    "Use another key only if a second action is wanted as well."
)


@dataclass(frozen=True, slots=True)
class ToolAnswer:
    text: str
    actions: Sequence[Action]


@dataclass(frozen=True, slots=True)
class AgentTool:
    name: str
    description: str
    arguments: type[Model]
    run: Callable[[Any], ToolAnswer]
    only_reads: bool = False


# No labels and no `on_behalf_of`: rules may trust those, and here a model would choose them.
class _Proposing(Model):
    key: Name = Field(description=KEY_ADVICE)
    reason: FreeText | None = Field(default=None, description="Why, for the person who reviews it.")
    about: list[Name] = Field(default=[], description="What and whom it concerns, as in order:42.")
    case: Name | None = Field(default=None, description="A name for actions that belong together.")
    after: list[Name] = Field(
        default=[], description="Ids or keys of your actions that must be delivered first."
    )
    not_before: str | None = Field(default=None, description="Such as 2031-02-03T10:00:00Z.")
    expires_in: str | None = Field(default=None, description="Such as 30m or 3d.")


class Naming(Model):
    action: Name = Field(description="The action's id, or its key.")


class _Cancelling(Naming):
    reason: FreeText | None = None


class _Listing(Model):
    state: State | None = None
    about: Name | None = Field(default=None, description="Such as order:42.")
    limit: int = Field(default=20, ge=1, le=_MOST_LISTED)
    before: Name | None = Field(default=None, description="The id at which the last page ended.")


def agent_tools(gate: AuthorizedGate, destinations: Sequence[str]) -> list[AgentTool]:
    return [
        *_proposing_tools(gate, destinations),
        AgentTool(
            "action_status",
            "Find out what has become of an action of yours: its result, an edit, or why it "
            "wasn't sent.",
            Naming,
            partial(_status, gate),
            only_reads=True,
        ),
        AgentTool(
            "list_actions",
            "List your actions, the newest first. Look here if you may have proposed it before.",
            _Listing,
            partial(_list, gate),
            only_reads=True,
        ),
        AgentTool(
            "cancel_action",
            "Take back an action of yours. The answer says whether that came in time.",
            _Cancelling,
            partial(_cancel, gate),
        ),
    ]


def _proposing_tools(gate: AuthorizedGate, destinations: Sequence[str]) -> Iterator[AgentTool]:
    taken: set[str] = set()
    for destination in dict.fromkeys(destinations):
        for payload in gate.config.destinations.type_of(destination).payloads:
            parts = "propose", destination, payload.kind
            name = composed_name(*parts, is_taken=composed_name(*parts) in taken)
            taken.add(name)
            description = (
                f"Propose an action of the kind {payload.kind} for the destination {destination}. "
                "It is sent only once a policy or a person has approved it. If a reviewer asks for "
                "changes, call this again with the same key and the revised payload."
            )
            arguments = create_model("Arguments", __base__=_Proposing, payload=(payload, ...))
            yield AgentTool(name, description, arguments, partial(_propose, gate, destination))


def _propose(gate: AuthorizedGate, destination: str, arguments: _Proposing) -> ToolAnswer:
    ours = {"destination": destination, "hold_repeats": True}
    proposal = validate(Proposal, dict(arguments) | ours)
    try:
        [action] = gate.propose([proposal])
    except KeyConflict:
        if not (own := gate.select(Selection(), key=proposal.key, limit=1)[0]):
            raise
        if own[0].changes_requested:
            return _revise(gate, own[0], proposal)
        raise InvalidInput(f"{_KEY_TAKEN} {_in_brief(own[0])}") from None
    if action.created:
        return ToolAnswer(action.explain(), [action])
    # Its key may have had several payloads, and this call's needn't be the latest.
    standing = _in_brief(action) if action.revision > 1 else action.explain()
    return ToolAnswer(f"{REPEAT} {standing}", [action])


def _revise(gate: AuthorizedGate, action: Action, proposal: Proposal) -> ToolAnswer:
    """Make the proposal the next revision. What it leaves out stays as it was."""
    parents = {own_action(gate, name).id for name in proposal.after}
    is_kept = {
        "destination": proposal.destination == action.destination,
        "about": set(proposal.about) <= set(action.about),
        "case": proposal.case in (None, action.case),
        "after": parents <= set(action.after),
        "not_before": proposal.not_before in (None, action.not_before),
    }
    if changed := [name for name, kept in is_kept.items() if not kept]:
        raise InvalidInput(f"a revision can't change {' or '.join(changed)}; give it as before")
    again = Reopening(
        payload=proposal.payload, reason=proposal.reason, expires_in=proposal.expires_in
    )
    revised = gate.reopen(action.id, action.revision, again)
    return ToolAnswer(f"It is revised. {revised.explain()}", [revised])


def _status(gate: AuthorizedGate, arguments: Naming) -> ToolAnswer:
    action = own_action(gate, arguments.action)
    if is_call(action):
        found = call_progress(gate, action.id)
        return ToolAnswer(found.text, [found.action])
    return ToolAnswer(_in_brief(action), [action])


def _list(gate: AuthorizedGate, arguments: _Listing) -> ToolAnswer:
    selection = validate(Selection, arguments.model_dump(include={"state", "about"}))
    actions, has_more = gate.select(selection, limit=arguments.limit, cursor=arguments.before)
    lines = list(map(_in_brief, actions))
    if has_more and len(actions) < arguments.limit:
        lines.append(f"There are more: list again with before={actions[-1].id}")
    return ToolAnswer("\n".join(lines) or "You have no such actions.", actions)


def _cancel(gate: AuthorizedGate, arguments: _Cancelling) -> ToolAnswer:
    id = own_action(gate, arguments.action).id
    is_stopped = gate.cancel(id, arguments.reason) == "stopped"
    action = gate.get(id)
    opening = "It is stopped." if is_stopped else "It is too late: it was sent, or may have been."
    return ToolAnswer(f"{opening} {action.explain()}", [action])


def own_action(gate: AuthorizedGate, name: str) -> Action:
    try:
        return gate.get(name)
    except NotFound:
        if found := gate.select(Selection(), key=name, limit=1)[0]:
            return gate.get(found[0].id)  # A list leaves out what it returned.
    raise NotFound(f"no action of yours has the id or the key {name!r}")


def _in_brief(action: Action) -> str:
    return " ".join(filter(None, [action.explain(), summary(action)]))
