"""Spot checks: holding a share of what a rule approves.

Chance draws them, so there is nothing to predict. No comparison of payloads can tell a second try
from a new action, so a draw is a debt of its tenant and kind, which only a person can settle.
One miss may be honest, and costs one other review. A second holds them all.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from secrets import SystemRandom

import sqlalchemy as sa

from gate.policy.evaluation import Policy, Verdict
from gate.triage.duplicates import submission_of
from outbox.model.policy import Rule
from outbox.model.states import CHANGES_REQUESTED
from outbox.payloads.encoding import digest
from outbox.store.actions.objections import remember
from outbox.store.actions.rows import ActionRow
from outbox.store.actions.terms import ANYONE
from outbox.store.schema.tables import actions, events, spot_checks
from outbox.store.sql.batches import insert_absent_rows
from outbox.store.sql.dialect import among, locking, one_of

SAMPLE = "sample:"  # with the rule's title, the concern of a spot check
_MOST_NAMED = 10

_ANSWERS = "approved", "voted", "rejected", "deleted", "edited", "cancelled", CHANGES_REQUESTED
_IS_ANSWERED = sa.exists().where(
    events.c.action_id == spot_checks.c.action_id,
    # An edit's event has the revision that it makes.
    events.c.revision == spot_checks.c.revision + sa.case((events.c.type == "edited", 1), else_=0),
    events.c.at >= spot_checks.c.at,
    one_of(events.c.actor_type, "reviewer", "operator"),
    one_of(events.c.type, *_ANSWERS),
    events.c.code.is_distinct_from("parent_stopped"),
)
_IS_WAITING = one_of(actions.c.state, "proposed", "pending") & (
    actions.c.revision == spot_checks.c.revision
)
_IN_SCOPE = (
    sa.select(*actions.c["id", "submission"], spot_checks.c.instead_of)
    .add_columns(_IS_ANSWERED.label("is_answered"), _IS_WAITING.label("is_waiting"))
    .join_from(spot_checks, actions, actions.c.id == spot_checks.c.action_id)
    .where(spot_checks.c.scope == sa.bindparam("scope"))
    .order_by(actions.c.position)
)
_ENDED = sa.select(spot_checks.c.action_id).where(among(spot_checks.c.action_id, "ids"))
# Another relay may be removing the same ones.
_REMOVE = spot_checks.delete().where(
    spot_checks.c.action_id.in_(locking(_ENDED, spot_checks, skip_locked=True).correlate(None))
)


@dataclass(slots=True)
class _Unanswered:
    drawn: dict[str | None, str] = field(default_factory=dict)  # ids, by submission
    missed: list[str] = field(default_factory=list)  # Gone undecided, with none in their place.
    missed_twice: list[str] = field(default_factory=list)  # The one in their place went too.


def reason_of(check: Verdict) -> str:
    """The words that say that it is a spot check."""
    return next(words for name, words in check.concerns.items() if name.startswith(SAMPLE))


class SpotChecks:
    """The draws of one transaction."""

    def __init__(self, connection: sa.Connection, policy: Policy) -> None:
        self._connection = connection
        self._policy = policy
        self._scopes: dict[str, _Unanswered] = {}

    def draw(
        self, row: ActionRow, verdict: Verdict, strangers: Mapping[str, str]
    ) -> Verdict | None:
        """Return the hold for a spot check, if this proposal gets one instead of going unseen.

        The hold names its strangers, since approving it makes them known.
        """
        rule = self._policy.text.sampling_rule(verdict.approving)
        # What a person has just written needs no check.
        if rule is None or row.editor or (why := self._pick(row, rule)) is None:
            return None
        words = f"it is a spot check of {rule.title!r}, {why}"
        concerns = {**strangers, SAMPLE + rule.title: words, **verdict.concerns}
        if verdict.then == "approve":
            verdict = replace(verdict, then="review", rules=(rule.title,), needs={ANYONE: 1})
        reason = "; ".join(dict.fromkeys(concerns.values()))
        return replace(verdict, reason=reason, concerns=concerns)

    def _pick(self, row: ActionRow, rule: Rule) -> str | None:
        """Record a spot check and say why, or return None if the action gets none."""
        scope = digest(row.tenant, row.kind)
        if scope not in self._scopes:
            self._scopes[scope] = self._unanswered(scope)
        unanswered = self._scopes[scope]
        if named := [*unanswered.missed_twice, *unanswered.missed][:_MOST_NAMED]:
            gone = " and ".join(f"action {id}" for id in named)
            why = f"in place of {gone}, which nobody got to check"
            if unanswered.missed_twice:
                why += (
                    "; a second check was missed too, so every action of this kind is checked "
                    "until somebody decides on one"
                )
            # Or a harmless action's check would clear the way for theirs to be drawn afresh.
            remember(self._connection, "unchecked", named)
            unanswered.missed = [id for id in unanswered.missed if id not in named]
        elif twin := unanswered.drawn.get(submission_of(row)):
            named, why = [twin], f"like action {twin}, which has the same payload"
        elif SystemRandom().random() < rule.share:
            why = f"which sends {rule.sample} of what it approves to review"
            if submission := submission_of(row):
                unanswered.drawn[submission] = row.id
        else:
            return None
        check = {"action_id": row.id, "revision": row.revision, "scope": scope}
        check["instead_of"] = " ".join(named) or None
        insert_absent_rows(self._connection, spot_checks.c.action_id, [check])
        return why

    def _unanswered(self, scope: str) -> _Unanswered:
        checks = self._connection.execute(_IN_SCOPE, {"scope": scope}).all()
        named = {check.id: set((check.instead_of or "").split()) for check in checks}
        answered = {id for one in checks if one.is_answered for id in (one.id, *named[one.id])}
        owed = {one.id for one in checks if not one.instead_of} - answered
        if ended := [id for id in named if id not in owed and not named[id] & owed]:
            self._connection.execute(_REMOVE, {"ids": ended})
        replaced = {id for one in checks if one.is_waiting for id in named[one.id]}
        missed_again = {id for one in checks if not one.is_waiting for id in named[one.id]}
        found = _Unanswered()
        for check in (one for one in checks if one.id in owed):
            if check.submission:
                found.drawn[check.submission] = check.id
            if check.is_waiting:
                continue
            if check.id in missed_again:
                found.missed_twice.append(check.id)
            elif check.id not in replaced:
                found.missed.append(check.id)
        return found
