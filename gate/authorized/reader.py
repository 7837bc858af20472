"""Reading the database as one principal. Every query for a page starts here."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

import sqlalchemy as sa

from gate.access.principal import Principal
from gate.access.redaction import Redaction, visible_ids
from gate.policy.evaluation import Policy
from gate.policy.strangers import strangers_now
from gate.review.decider import Decider
from gate.review.queue import UNDECIDED
from outbox.errors import NotFound
from outbox.model.action import Action
from outbox.store.actions.rows import ActionRow
from outbox.store.schema.tables import runs
from outbox.text.validation import is_storable

Query = TypeVar("Query", bound=sa.Select[*tuple[Any, ...]])


@dataclass(frozen=True)
class Reader:
    """A connection, and the limits of what the principal may see through it."""

    connection: sa.Connection
    principal: Principal
    decider: Decider

    @property
    def is_limited(self) -> bool:
        return bool(self.principal.conditions())

    @property
    def visible_runs(self) -> sa.ColumnElement[bool]:
        """The condition that keeps a query on runs within their tenants."""
        tenants = self.principal.tenants
        return sa.true() if tenants is None else runs.c.tenant.in_(tenants)

    @property
    def redaction(self) -> Redaction:
        return Redaction(self.connection, self.principal)

    def shown(self, action: Action) -> Action | None:
        """The action as they may see it, if they may."""
        is_theirs = self.principal.may_see(action.tenant, action.agent)
        return self.redaction.action(action) if is_theirs else None

    @cached_property
    def policy(self) -> Policy:
        return self.decider.triage.newest_policy(self.connection)

    def strangers(self, rows: Sequence[ActionRow]) -> dict[str, str]:
        """Describe the strangers that the undecided ones among these actions go to, by id."""
        undecided = [row for row in rows if row.state in UNDECIDED]
        return strangers_now(self.connection, self.policy, undecided) if undecided else {}

    def visible(self, query: Query) -> Query:
        """Narrow a query on actions to those that they may see."""
        return query.where(*self.principal.conditions())

    def require_visible(self, ids: Sequence[str]) -> None:
        """Raise `NotFound` for an action that they may not see, as for one that doesn't exist."""
        visible = visible_ids(self.connection, self.principal, filter(is_storable, ids))
        for id in ids:
            if id not in visible:
                raise NotFound(f"no action has the id {id[:80]!r}")
