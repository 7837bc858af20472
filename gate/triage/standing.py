"""Approving on a person's standing approval what a rule would hold for them."""

import json
from collections.abc import Collection, Iterable
from typing import NamedTuple

import sqlalchemy as sa

from gate.access.quorum import person
from gate.access.reviewers import stands_for
from gate.access.standing import STANDS, standing_of
from gate.policy.evaluation import Policy, Verdict
from gate.triage.coverage import Coverage
from outbox.model.actor import Actor
from outbox.model.policy import PolicyText, Rule
from outbox.payloads.base import Payload
from outbox.payloads.encoding import canonical_json, digest
from outbox.payloads.tool_call import ToolCall
from outbox.store.actions.rows import ActionRow
from outbox.store.schema.tables import standing_approvals
from outbox.store.sql.dialect import among, locking, now

_it = standing_approvals.c
IS_USABLE = STANDS & (_it.ends_at > now()) & (_it.used < _it.uses)

_USABLE = locking(
    sa.select(standing_approvals)
    .where(among(_it.scope, "scopes"), _it.policy_version == sa.bindparam("version"), IS_USABLE)
    .order_by(_it.id),
    standing_approvals,
)


def rules_that_allow(text: PolicyText, concerns: Collection[str]) -> list[Rule]:
    """Return the rules that hold an action, if each allows it and nothing else calls for review."""
    rules = [
        rule for rule in text.rules if rule.then == "review" and f"rule:{rule.title}" in concerns
    ]
    is_all = {f"rule:{rule.title}" for rule in rules} == set(concerns)
    return rules if is_all and all(rule.standing_for for rule in rules) else []


def _is_allowed(text: PolicyText, verdict: Verdict) -> bool:
    allowing = rules_that_allow(text, verdict.concerns)
    return bool(allowing) and all(rule in allowing for rule in verdict.asking)


def scope_of(row: ActionRow, payload: Payload, receiver: str | None, tool: str | None) -> str:
    """Digest all that a standing approval's actions share. `tool` is a definition's digest."""
    name = payload.tool if isinstance(payload, ToolCall) else None
    shared = [row.agent, row.tenant, row.destination, receiver, row.kind, name, tool]
    return digest(canonical_json(shared))


class Covering(NamedTuple):
    id: str
    giver: str


class Standing:
    """The usable standing approvals in some scopes, locked so that all relays share each count."""

    def __init__(self, connection: sa.Connection, policy: Policy, scopes: Iterable[str]) -> None:
        self._connection, self._policy = connection, policy
        wanted = list(set(scopes))
        in_scope = {"scopes": wanted, "version": policy.version}
        found = connection.execute(_USABLE, in_scope).all() if wanted else []
        self._usable = [
            (one, Coverage.model_validate_json(one.coverage))
            for one in sorted(found, key=lambda one: one.ends_at)
        ]
        self._left = {one.id: one.uses - one.used for one in found}

    def __bool__(self) -> bool:
        return bool(self._usable)

    def find(
        self, row: ActionRow, payload: Payload, scope: str | None, verdict: Verdict
    ) -> Covering | None:
        """Return one that covers this proposal and has a use left."""
        if verdict.then != "review" or not _is_allowed(self._policy.text, verdict):
            return None
        for one, coverage in self._usable:
            giver = Actor(type=one.given_by_type, name=one.given_by)
            if (
                one.scope == scope
                and self._left[one.id]
                and set(verdict.rules) <= set(coverage.rules)
                and person(giver.name) != person(row.on_behalf_of or "")
                and (row.not_before or row.now) < one.ends_at
                and coverage.covers(payload)
                and stands_for(self._connection, giver, row.tenant, json.loads(one.needs), row.now)
            ):
                return Covering(one.id, giver.name)
        return None

    def spend(self, id: str) -> None:
        self._left[id] -= 1
        this = standing_approvals.update().where(_it.id == id)
        self._connection.execute(this.values(used=_it.used + 1))

    def upholds(self, row: ActionRow, verdict: Verdict) -> bool:
        """Whether an approved action needs no standing approval, or can still rely on its own."""
        if not (id := standing_of(row)):
            return True
        if verdict.then == "review" and not _is_allowed(self._policy.text, verdict):
            return False
        # Like a person's approval, it grows too old to send on.
        is_recent = _it.ends_at > row.now - self._policy.text.approvals_last
        return bool(
            self._connection.scalar(sa.select(_it.id).where(_it.id == id, STANDS, is_recent))
        )
