"""An action as it stands for the person who is looking."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import cached_property

import sqlalchemy as sa

from gate.access.principal import Principal
from gate.access.quorum import has_a_say, person
from gate.authorized.reader import Reader
from gate.policy.strangers import has_stranger
from gate.review.deletion import Demands, earlier_demands, roles_lacking
from gate.review.shown import approved_first
from gate.review.withdrawals import was_withdrawn
from gate.triage.review_reasons import TWIN
from gate.web.html import wording
from gate.web.views.content import Headline, Shape, headline, shape_of
from outbox.errors import InvalidInput, NotFound
from outbox.model.action import Action, wait_reason
from outbox.model.states import QUEUED, STOPPED
from outbox.payloads.base import Payload
from outbox.payloads.defaults import as_stored
from outbox.payloads.encoding import digest
from outbox.store.actions.rows import WITH_CONTENT, ActionRow, awaits_changes, has_expired
from outbox.store.actions.terms import Terms, read_votes
from outbox.store.queries.actions import as_actions
from outbox.store.schema.tables import actions, lookalikes, revisions
from outbox.store.sql.dialect import among
from outbox.text.validation import is_storable, storable

MOST_AT_ONCE = 100  # Their ids must fit in an address.

_REFERENCE = re.compile(r"([a-z2-7]{1,64})@([0-9]{1,9})")
_ASKS_AGAIN = "to approve it again"  # after a change of roles


@dataclass(frozen=True)
class Entry:
    """An action as one person sees it, with what they can do about it."""

    action: Action
    row: ActionRow
    principal: Principal
    has_lookalike: bool = False
    earlier_demands: Demands = ()
    strangers: str | None = None  # in words, by the known lists as they are now

    @cached_property
    def headline(self) -> Headline:
        return headline(self.action)

    @property
    def shape(self) -> Shape:
        return shape_of(self.action.payload)

    @property
    def undo_window(self) -> timedelta:
        return timedelta(seconds=self.terms.undo_seconds)

    @cached_property
    def terms(self) -> Terms:
        return Terms.read(self.row.terms)

    @property
    def reference(self) -> str:
        """The id and revision that a form sends, so that a decision is about what was shown."""
        return f"{self.action.id}@{self.action.revision}"

    @property
    def group(self) -> str:
        """A stamp that the actions of one case share."""
        return digest(self.row.tenant, self.row.case or "")[-12:]

    @property
    def version(self) -> str:
        """A stamp that changes whenever a page about the action has to be read again."""
        row, votes = self.row, len(read_votes(self.row.votes))
        why = f"{self.terms.why_digest} {len(self.terms.escalated(row.now))}"
        return f"{self.reference} {row.state} {row.generation} {votes} {why}"

    @property
    def state_words(self) -> str:
        if self.action.state == "rejected" and self.action.payload is None:
            return "Deleted"
        if self.action.changes_requested:
            return "Changes requested"
        return wording.STATES[self.action.state]

    @property
    def is_open(self) -> bool:
        """Whether it can still be stopped."""
        return self.action.state in QUEUED

    @property
    def is_editable(self) -> bool:
        row = self.row
        return self.is_open and not (row.in_doubt or row.cancel_requested or has_expired(row))

    @property
    def is_undecided(self) -> bool:
        return self.action.state in ("proposed", "pending")

    @property
    def is_escalated(self) -> bool:
        return self.action.state == "pending" and bool(self.terms.escalated(self.row.now))

    @property
    def obstacle(self) -> str | None:
        """Why this person can't approve a pending action, if they can't."""
        return obstacle(self.row, self.principal) if self.action.state == "pending" else None

    @property
    def can_approve(self) -> bool:
        return self.is_undecided and not self.obstacle

    @property
    def has_voted(self) -> bool:
        return _has_voted(self.row, self.principal)

    @property
    def is_own(self) -> bool:
        """Whether they asked for it or edited it last, and so can't approve it alone."""
        interested = filter(None, (self.row.on_behalf_of, self.row.editor))
        return person(self.principal.name) in map(person, interested)

    @property
    def can_undo(self) -> bool:
        if self.action.state == "pending":
            return self.has_voted
        return self.action.state == "approved" and self.is_editable

    @property
    def was_undone(self) -> bool:
        return self.action.state == "pending" and was_withdrawn(self.terms)

    @property
    def may_be_duplicate(self) -> bool:
        return self.is_undecided and (self.has_lookalike or TWIN in self.terms.concerns)

    @property
    def has_become_known(self) -> bool:
        """Whether its reason for review names a stranger who no longer is one."""
        return self.action.state == "pending" and has_stranger(self.terms) and not self.strangers

    @property
    def approved_first(self) -> str | None:
        """Who approved it, if that took no vote of this person's."""
        return approved_first(self.action, self.principal.name)

    @property
    def is_deletable(self) -> bool:
        return self.is_open or (self.action.state in STOPPED and self.action.payload is not None)

    @property
    def roles_to_delete(self) -> list[str]:
        """The roles of which this person would need one. A proposal's aren't known yet."""
        if self.action.state == "proposed":
            return []
        return roles_lacking(self.row, self.principal, self.earlier_demands)

    @property
    def goes_at(self) -> datetime | None:
        """When it will be sent, if it waits only for its undo window or its chosen time."""
        wait = wait_reason(self.action)
        return self.row.due_at if wait and wait.cause == "time" else None

    @property
    def waiting_for(self) -> str | None:
        if self.action.changes_requested:
            return "its agent to revise it"
        if self.action.state == "proposed" and not self.row.error:
            return "the rules to check it"
        if self.action.state == "pending":
            return self.terms.awaited(self.row.now)
        if (wait := wait_reason(self.action)) and wait.cause == "pause":
            return str(replace(wait, awaited="sending to be resumed"))  # The page has a button.
        return self.action.waiting_for


def obstacle(row: ActionRow, principal: Principal) -> str | None:
    """Say why not to offer this person the Approve button. The gate decides what is allowed."""
    if awaits_changes(row):
        return "It can be approved once it is revised or edited, or the request is withdrawn."
    terms = Terms.read(row.terms)
    if principal.is_viewer:
        return "A viewer can't decide."
    if has_expired(row):
        return "Its time has run out."
    asks_again = _ASKS_AGAIN in (terms.missing or "") or _voted_before_their_turn(row, principal)
    if _has_voted(row, principal) and not asks_again:
        return "You have approved it. It needs somebody else as well."
    if not has_a_say(terms.needs, principal.roles, terms.stand_ins(row.now)):
        roles = " or ".join(terms.roles)
        return f"Only somebody in {roles} can approve it."
    return None


def _has_voted(row: ActionRow, principal: Principal) -> bool:
    return any(person(vote.by) == person(principal.name) for vote in read_votes(row.votes))


def _voted_before_their_turn(row: ActionRow, principal: Principal) -> bool:
    """Whether it has been escalated to them since the last vote, so that theirs may be enough."""
    last = max((vote.at for vote in read_votes(row.votes)), default=row.now)
    escalated = Terms.read(row.terms).escalated(row.now)
    return any(one.role and one.to in principal.roles and last < one.at for one in escalated)


def references(given: Sequence[str]) -> dict[str, int]:
    """Parse the ids and revisions that a form sent."""
    if len(given) > MOST_AT_ONCE:
        raise InvalidInput(f"at most {MOST_AT_ONCE} actions can be decided at once")
    found = [_REFERENCE.fullmatch(text) for text in given]
    seen = {match[1]: int(match[2]) for match in found if match}
    if len(seen) != len(given):
        raise InvalidInput("each action must be named once, with the revision that you saw")
    return seen


def entries(reader: Reader, ids: Sequence[str]) -> list[Entry]:
    """Read the actions in this order, leaving out any that is missing or not theirs to see."""
    if not (ids := [id for id in dict.fromkeys(ids) if is_storable(id)]):
        return []
    query = reader.visible(WITH_CONTENT.where(among(actions.c.id, ids)))
    rows = sorted(reader.connection.execute(query), key=lambda row: ids.index(row.id))
    paired = sa.select(lookalikes.c.action_id).where(among(lookalikes.c.action_id, ids))
    repeats = set(reader.connection.scalars(paired))
    earlier, strangers = earlier_demands(reader.connection, rows), reader.strangers(rows)
    return [
        Entry(
            reader.redaction.action(action),
            row,
            reader.principal,
            row.id in repeats,
            earlier.get(row.id, ()),
            strangers.get(row.id),
        )
        for action, row in zip(as_actions(reader.connection, rows), rows, strict=True)
    ]


def entry(reader: Reader, id: str) -> Entry:
    if not (found := entries(reader, [id])):
        raise NotFound("there is no such action, or it isn't yours to see")
    return found[0]


def payload_at(reader: Reader, id: str, revision: int) -> Payload:
    query = sa.select(*revisions.c["payload", "with_defaults"]).join_from(revisions, actions)
    query = query.where(actions.c.id == storable(id), revisions.c.revision == revision)
    stored = reader.connection.execute(reader.visible(query)).first()
    if stored is None or stored.payload is None:
        raise NotFound("there is no such content: it was erased, or isn't yours to see")
    return as_stored(*stored)
