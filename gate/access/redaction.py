"""Keeping the actions that somebody may not see out of those that they may."""

import re
from collections.abc import Iterable
from dataclasses import replace

import sqlalchemy as sa

from gate.access.principal import Principal
from outbox.model.action import Action, Event, wait_reason
from outbox.model.states import STOPPED
from outbox.model.wait_reason import WaitReason
from outbox.store.actions.rows import ID_LENGTH
from outbox.store.queries.waits import RELAY
from outbox.store.schema.relay import pruned
from outbox.store.schema.tables import actions
from outbox.store.sql.dialect import among

# How stored sentences, such as a reason for review, name an action.
MENTION = re.compile(rf"\baction ([a-z2-7]{{{ID_LENGTH}}})\b")
_HELD = "the policy asks for review"


def visible_ids(connection: sa.Connection, principal: Principal, ids: Iterable[str]) -> set[str]:
    """Return the ids that the principal may see, including those of pruned actions."""
    wanted = set(ids)
    query = sa.select(actions.c.id).where(among(actions.c.id, list(wanted)))
    found = set(connection.scalars(query.where(*principal.conditions())))
    if rest := list(wanted - found):
        remains = connection.execute(sa.select(pruned).where(among(pruned.c.id, rest)))
        found |= {row.id for row in remains if principal.may_see(row.tenant, row.agent)}
    return found


class Redaction:
    def __init__(self, connection: sa.Connection, principal: Principal) -> None:
        self._connection = connection
        self._principal = principal

    def action(self, action: Action) -> Action:
        if not self._principal.conditions():
            return action
        if self._principal.type == "agent":
            action = self._for_an_agent(action)
        review, decision, result = action.review, action.decision, action.result
        wait = self._wait(wait_reason(action))
        return replace(
            action,
            after=tuple(id for id in action.after if self._sees(id)),
            waiting_for=str(wait) if wait else None,
            _wait=wait,
            review=review and replace(review, why=self.text(review.why) or ""),
            decision=decision and replace(decision, reason=self.text(decision.reason)),
            result=result and replace(result, detail=self.text(result.detail)),
        )

    def event(self, event: Event) -> Event:
        if not self._principal.conditions():
            return event
        is_verdict = event.by_type in ("policy", "relay") and event.to_state not in STOPPED
        if self._principal.type == "agent" and is_verdict:
            return replace(event, note=None, code=event.code if event.by_type == "relay" else None)
        return replace(event, note=self.text(event.note))

    def _for_an_agent(self, action: Action) -> Action:
        """Remove totals, likenesses and rules, since they reveal other agents' actions."""
        review, decision = action.review, action.decision
        if decision and action.state not in STOPPED:
            is_verdict = decision.by_type in ("policy", "relay")
            decision = replace(decision, rules=(), reason=None if is_verdict else decision.reason)
        review = review and replace(review, why=_HELD, why_digest="", like=None, receiver=None)
        return replace(action, totals={}, review=review, decision=decision)

    def _wait(self, wait: WaitReason | None) -> WaitReason | None:
        """Leave out a blocker that they may not see. An agent doesn't learn that there is one."""
        if wait is None:
            return None
        if wait.blocker_id and not self._sees(wait.blocker_id):
            shown = WaitReason("blocker", "another action", relay_trouble=wait.relay_trouble)
        else:  # A detail can quote stored text, such as the reason for a pause.
            shown = replace(wait, detail=self.text(wait.detail) or "")
        return RELAY if shown != wait and self._principal.type == "agent" else shown

    def text(self, text: str | None) -> str | None:
        """Hide the ids that they may not see, even made-up ones, so none can be tested for."""
        return text and MENTION.sub(
            lambda mention: mention[0] if self._sees(mention[1]) else "another action", text
        )

    def _sees(self, id: str) -> bool:
        return bool(visible_ids(self._connection, self._principal, [id]))
