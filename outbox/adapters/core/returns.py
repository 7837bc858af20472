"""Reading what the user's function returned as the arguments of `enqueue`."""

from collections.abc import Mapping
from typing import Any

from outbox.errors import ConfigError, NotFound
from outbox.model.proposal import Proposal
from outbox.payloads.base import Payload
from outbox.store.proposals.submission import Submission


def proposals_in(
    returned: object,
    tool: str,
    key: str | None,
    usual: Mapping[str, Any],
    *,
    has_template: bool,
    reopens: bool,
) -> list[dict[str, Any]]:
    """Turn what a tool returned into proposals. Each has a `key`: a business key, or None."""
    members = returned if isinstance(returned, list | tuple) else [returned]
    if not members:
        raise NotFound("there is nothing to propose")
    proposals = []
    for number, member in enumerate(members, start=1):
        proposal = {**usual, **_options(member, tool)}
        if proposal.get("key") is None:
            proposal["key"] = None if key is None else numbered_key(key, number)
            if not has_template:  # There is no key, or the model chose it.
                proposal["hold_repeats"] = True
        elif reopens:
            # Only by their numbered keys can a later call tell that these were a list.
            raise ConfigError(f"{tool} has reopen=True, so it can't return a key of its own")
        proposals.append(proposal)
    return proposals


def numbered_key(key: str, number: int) -> str:
    return key if number == 1 else f"{key}#{number}"


def with_keys_for_payloads(after: object, earlier: list[Submission]) -> object:
    """Replace each payload in `after` with the key of that earlier action of the same call."""
    if not isinstance(after, list | tuple):
        return after
    keys = {id(prior.proposal.payload): prior.proposal.key for prior in reversed(earlier)}
    return [keys.get(id(name), name) for name in after]


def _options(member: object, tool: str) -> Mapping[str, Any]:
    if isinstance(member, Payload):
        return {"payload": member}
    if isinstance(member, Proposal):
        return {name: getattr(member, name) for name in member.model_fields_set}
    if isinstance(member, Mapping) and "payload" in member:
        return member
    raise ConfigError(
        f'{tool} returned a {type(member).__name__}; return a payload, a dict of "payload" and '
        "enqueue's other arguments, or a list of those"
    )
