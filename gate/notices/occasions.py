"""The occasions for a notice: when each holds, and its wording."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from outbox.config.notices import Audience, Occasion
from outbox.model.states import INVALID_PAYLOAD, State
from outbox.runs.model.entries import RunState
from outbox.store.actions.rows import ActionRow, awaits_changes, expiry, has_expired
from outbox.store.actions.terms import Terms

_WATCH = timedelta(seconds=30)


@dataclass(frozen=True, slots=True)
class Meaning:
    state: State | RunState  # It holds for as long as the action, or run, is in this one.
    heading: str
    of_one: str
    of_several: str
    page: str  # in the inbox
    noun: str = "action"


MEANINGS: dict[Occasion, Meaning] = {
    "unknown": Meaning(
        "unknown",
        "May or may not have been sent",
        "may or may not have been sent",
        "may or may not have been sent",
        "/attention",
    ),
    "reversed": Meaning(
        "reversed",
        "Given back by the provider",
        "was given back by the provider",
        "were given back by the provider",
        "/attention",
    ),
    "invalid": Meaning(
        "cancelled",
        "Stopped as invalid",
        "was stopped as invalid",
        "were stopped as invalid",
        "/?state=all",
    ),
    "expiring": Meaning(
        "pending", "About to expire", "is about to expire", "are about to expire", "/"
    ),
    "overdue": Meaning(
        "pending", "Overdue for review", "is overdue for review", "are overdue for review", "/"
    ),
    "pending": Meaning("pending", "Waits for review", "waits for review", "wait for review", "/"),
    "escalated": Meaning(
        "escalated", "Needs a person", "needs a person", "need a person", "/attention", "run"
    ),
    "rolled_back": Meaning(
        "rolled_back",
        "Rolled back after a refusal",
        "was rolled back after a refusal",
        "were rolled back after a refusal",
        "/?state=all",
        "run",
    ),
}


def occasion_for(row: ActionRow, audience: Audience) -> Occasion | None:
    """Return the action's most urgent occasion, if this audience is to hear of it."""
    if not _is_within_reach(row, audience):
        return None
    terms = Terms.read(row.terms)
    # For an action that was decided, only the time before its decision counts.
    until = row.now if row.state == "pending" else row.decided_at or row.now
    escalated_to = [one.to for one in terms.escalated(until)]
    if audience.role and audience.role not in (*terms.needs, *escalated_to):
        return None
    holding: list[Occasion] = ["unknown"] if row.state == "unknown" else []
    if row.state == "reversed":
        holding += ["reversed"]
    if row.state == "cancelled" and row.error == INVALID_PAYLOAD:
        holding += ["invalid"]
    if row.state == "pending" and not has_expired(row):
        warn_at = _warn_at(row, audience)
        holding += ["expiring"] if warn_at and warn_at <= row.now else []
        if not awaits_changes(row):  # Otherwise it waits for its agent.
            holding += ["overdue", "pending"] if escalated_to else ["pending"]
    return next((occasion for occasion in holding if occasion in audience.on), None)


def next_look(row: ActionRow, audience: Audience, policy_version: int) -> datetime | None:
    """Return when to look at the action again, for what no change of state would announce."""
    if not _is_within_reach(row, audience):
        return None
    soon: datetime = row.now + _WATCH
    if row.state == "approved" and row.in_doubt:
        return soon
    if row.state != "pending":
        return None
    if row.policy_version not in (None, policy_version):
        return soon  # Its second look may ask for another role, or leave less time.
    moments = _warn_at(row, audience), *(one.at for one in Terms.read(row.terms).escalations)
    return min((moment for moment in moments if moment and moment > row.now), default=None)


def _warn_at(row: ActionRow, audience: Audience) -> datetime | None:
    limit = expiry(row)
    return limit - audience.warning if limit and "expiring" in audience.on else None


def _is_within_reach(row: ActionRow, audience: Audience) -> bool:
    tenants, destinations = audience.tenants, audience.destinations
    return (not tenants or row.tenant in tenants) and (
        not destinations or row.destination in destinations
    )
