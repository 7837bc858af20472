"""Giving a batch its verdicts, with all that they depend on besides the rules."""

from collections.abc import Mapping, Sequence

import sqlalchemy as sa

from gate.access.reviewers import approvers
from gate.access.standing import void
from gate.policy.evaluation import Policy, Verdict
from gate.policy.ledger import Ledger
from gate.policy.memory import recognize
from gate.policy.predicates import NotLoaded, Predicates
from gate.triage.candidates import Candidate, Intake, later
from gate.triage.review_reasons import review_reasons
from gate.triage.sampling import SpotChecks, reason_of
from gate.triage.standing import Standing
from gate.triage.verdicts import first_look, second_look, standing_approval, terms_of
from outbox.errors import ConfigError
from outbox.plugins.destination import Destination
from outbox.store.actions.batch_limits import while_there_is_time
from outbox.store.actions.grounds import Grounds
from outbox.store.actions.terms import Terms, read_votes
from outbox.store.actions.transitions import Change
from outbox.store.queries.actions import as_action


def weigh(
    connection: sa.Connection,
    policy: Policy,
    candidates: Sequence[Candidate],
    predicates: Predicates,
    intake: Intake,
) -> list[Change | None]:
    """Return an outcome for as many as there is time for, or none while the past is being read."""
    if not recognize(connection, policy, [(one.row, one.reading) for one in candidates]):
        return []
    rows = [candidate.row for candidate in candidates]
    concerns = review_reasons(connection, rows, policy.text.remember_rejections)
    to_count = {
        candidate.row.id: candidate.reading.shares
        for candidate in candidates
        if candidate.row.policy_version != policy.version and policy.measures
    }
    ledger = Ledger(connection, policy) if to_count else None
    if ledger:
        try:
            is_exact = ledger.catch_up()
        except NotLoaded as problem:
            ledger.save()
            return [later(row, "plugin_missing", str(problem)) for row in rows]
        if not is_exact:
            ledger.save()
            return []
        ledger.forget([row.id for row in rows if row.state == "proposed"])
        ledger.fetch(to_count)
    batch = _Batch(connection, policy, candidates, predicates)
    changes: list[Change | None] = []
    for candidate in while_there_is_time(candidates):
        row, shares = candidate.row, to_count.get(candidate.row.id)
        if ledger and shares is not None:
            totals = ledger.totals_with(row.id, shares)
        else:
            totals = Terms.read(row.terms).totals if policy.measures else {}
        try:
            change = batch.decide(candidate, totals, concerns.get(row.id))
        except NotLoaded as problem:
            changes.append(later(row, "plugin_missing", str(problem)))
            continue
        except (sa.exc.SQLAlchemyError, ConfigError):
            raise
        except Exception as error:
            changes.append(intake.set_aside(row, f"that raised {type(error).__name__}"))
            continue
        if ledger and shares and change.to != "rejected":
            ledger.count(row.id, shares, row.now)
        changes.append(change)
    if ledger:
        ledger.save()
    return changes


class _Batch:
    """The verdicts of one transaction, which share its standing approvals and its spot checks."""

    def __init__(
        self,
        connection: sa.Connection,
        policy: Policy,
        candidates: Sequence[Candidate],
        predicates: Predicates,
    ) -> None:
        self._connection, self._policy, self._predicates = connection, policy, predicates
        opts_in = any(rule.standing_for for rule in policy.text.rules)
        scopes = filter(None, (one.scope for one in candidates)) if opts_in else ()
        self._standing = Standing(connection, policy, scopes)
        self._checks = SpotChecks(connection, policy)

    def decide(
        self,
        candidate: Candidate,
        totals: dict[str, int | float],
        concerns: Mapping[str, str] | None,
    ) -> Change:
        row = candidate.row
        ask = self._predicates.about(lambda: as_action(self._connection, row, None))
        verdict = self._policy.judge(candidate.reading, totals, ask, concerns)
        if candidate.destination:
            change = self._first_look(candidate, candidate.destination, verdict, totals)
        else:
            terms = _terms(candidate, verdict, totals)
            voted = approvers(self._connection, row, read_votes(row.votes))
            change = second_look(row, verdict, terms, voted)
            if change.to == "approved" and not self._standing.upholds(row, verdict):
                return void(row)
            change.grounds = _grounds(candidate, verdict, terms)
        change.values["policy_version"] = change.policy_version = self._policy.version
        return change

    def _first_look(
        self,
        candidate: Candidate,
        destination: Destination,
        verdict: Verdict,
        totals: dict[str, int | float],
    ) -> Change:
        row, standing = candidate.row, self._standing
        covering = (
            standing.find(row, candidate.payload, candidate.scope, verdict) if standing else None
        )
        goes_unseen = verdict.then == "approve" or covering is not None
        check = (
            self._checks.draw(row, verdict, candidate.reading.strangers) if goes_unseen else None
        )
        verdict = check or verdict
        terms = _terms(candidate, verdict, totals)
        if covering and not check:
            standing.spend(covering.id)
            change = standing_approval(row, terms, covering.id, covering.giver)
        else:
            change = first_look(row, verdict, terms)
        change.values |= {"receiver": destination.fingerprint, "error": None, "detail": None}
        if check:  # So that no rule approves it later, however it comes back to triage.
            change.values["review_required"] = reason_of(check)
        change.grounds = _grounds(candidate, verdict, terms)
        return change


def _terms(candidate: Candidate, verdict: Verdict, totals: dict[str, int | float]) -> Terms:
    receiver = candidate.destination.receiver_label if candidate.destination else None
    terms = terms_of(verdict, totals, receiver, candidate.row.now)
    return terms.model_copy(update={"tool": candidate.tool.digest}) if candidate.tool else terms


def _grounds(candidate: Candidate, verdict: Verdict, terms: Terms) -> Grounds:
    tool = candidate.tool.name if candidate.tool else None
    return Grounds(rules=verdict.rules, tool=tool, concerns=terms.concerns)
