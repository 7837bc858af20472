"""A decision on many actions, worked out first so that a person can confirm exactly that."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any, Literal

from gate.access.quorum import person
from gate.review import queue
from gate.review.confirmation import token_of
from gate.review.decider import APPROVE, DELETE, REJECT, Decider
from gate.review.queue import UNDECIDED
from gate.review.shown import ByFilter, revisions_seen
from outbox.errors import InvalidInput, NotAllowed
from outbox.model.action import Action
from outbox.model.actor import Actor
from outbox.model.states import QUEUED, State
from outbox.store.queries.actions import Filters, without_payload
from outbox.store.queries.tenant_check import require_one_tenant
from outbox.text.validation import suggestion

BulkVerb = Literal["approve", "reject", "delete"]
VERBS = {"approve": APPROVE, "reject": REJECT, "delete": DELETE}
# They are held in memory, and locked in one transaction.
USUAL_LIMIT = 1000


@dataclass(frozen=True, slots=True, kw_only=True)
class BulkPlan:
    """A bulk decision's preview. Pass `actions` to `approve_all`, `reject_all` or `delete_all`."""

    actions: list[Action]  # as they are now, the oldest first
    would_be: list[Action]  # as the decision would leave them
    left_out: dict[str, str]  # by id, why the person can't decide it
    beyond_limit: int

    def to_dict(self) -> dict[str, Any]:
        """Plain JSON data, as `--dry-run --json` prints it."""
        return self._overview() | {"actions": list(self._entries(self.actions))}

    def _overview(self) -> dict[str, object]:
        return {
            "count": len(self.actions),
            "confirm": token_of(marks(self)),
            "left_out": self.left_out,
            "beyond_limit": self.beyond_limit,
        }

    def _entries(self, actions: Iterable[Action]) -> Iterator[dict[str, object]]:
        for action, after in zip(actions, self.would_be, strict=True):
            yield action.to_dict() | {"would_be": after.state, "would_wait_for": after.waiting_for}


def json_lines(plan: BulkPlan, actions: Iterable[Action]) -> Iterator[str]:
    """Write `to_dict` as JSON, one action a line, so that they needn't all be in memory."""
    yield json.dumps(plan._overview()).removesuffix("}") + ', "actions": ['
    for number, entry in enumerate(plan._entries(actions), start=1):
        yield json.dumps(entry) + ("," if number < len(plan.actions) else "")
    yield "]}"


def make_plan(
    decider: Decider,
    verb: BulkVerb,
    filters: Filters,
    by: Actor,
    reason: str | None,
    limit: int,
    *,
    with_payloads: bool = True,
) -> BulkPlan:
    """Try the decision on each action that matches, and roll it back.

    Refused actions don't use up the limit, or they would hide all that come later.
    Without `with_payloads`, each payload is reduced to its kind.
    """
    if verb not in VERBS:
        raise InvalidInput(f"no decision is called {verb!r}; {suggestion(verb, VERBS)}")
    selection = queue.selection_of(filters, states_open_to(verb))
    require_one_tenant(selection, queue.tenants(decider, selection))

    def matching() -> Iterator[Action]:
        cursor = None
        while batch := queue.batch(decider, selection, limit, cursor):
            yield from batch if with_payloads else map(without_payload, batch)
            cursor = batch[-1].id

    total, rest = queue.count(decider, selection), matching()
    actions: list[Action] = []
    outcomes: list[Action] = []
    left_out = {}
    for first in rest:  # `matching` refuses a bad limit.
        # All in one rehearsal, since each counts towards the totals of those after it.
        tried, actions, outcomes = [*actions, first, *islice(rest, limit - 1)], [], []
        seen = revisions_seen(ByFilter(tried))
        trials = decider.try_each(VERBS[verb], seen, by, reason, with_payloads=False)
        for action, trial in zip(tried, trials, strict=True):
            if not trial.refusal:
                actions.append(action)
                payload = trial.action.payload and action.payload
                outcomes.append(replace(trial.action, payload=payload))
            elif selection.case and _still_needs(trial.action, by):
                raise NotAllowed(f"a case is decided whole, and {trial.refusal}")
            else:
                left_out[action.id] = str(trial.refusal)
            if len(actions) == limit:
                break
        if len(actions) == limit:
            break
    beyond_limit = max(total - limit - len(left_out), 0) if len(actions) == limit else 0
    return BulkPlan(
        actions=ByFilter(actions), would_be=outcomes, left_out=left_out, beyond_limit=beyond_limit
    )


def states_open_to(verb: BulkVerb) -> tuple[State, ...]:
    """The states in which the decision applies. An approved action can still be stopped."""
    return UNDECIDED if verb == "approve" else QUEUED


def _still_needs(action: Action, by: Actor) -> bool:
    votes = action.review.votes if action.review else ()
    return action.state in UNDECIDED and all(person(vote.by) != person(by.name) for vote in votes)


def marks(plan: BulkPlan) -> list[str]:
    """What a confirmation covers: each action's id and revision, and what is decided of it."""
    return [f"{action.id}@{action.revision} {_decision(action)}" for action in plan.would_be]


def _decision(outcome: Action) -> str:
    """Describe the decision without the state, which another's vote may harmlessly change."""
    if outcome.state in ("pending", "approved"):
        return f"approve: {outcome.review.why_digest if outcome.review else ''}"
    return "reject" if outcome.payload else "delete"
