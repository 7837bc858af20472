"""The model reads the store's events, and fails at the first one that it can't account for."""

from collections import Counter

from tests.gate.model.record import JUDGED, QUEUED, STOPPED, UNDER_WAY, UNSENT, Round
from tests.gate.model.rules import HEADS, NEVER, has_a_say, is_enough

AGENT = "bot"
_NO_VERDICT = ("expired", "cancelled")


class World:
    def __init__(self, roles):
        self.records = []
        self.roles = dict(roles)
        self.rules = []
        self.policy_version = None
        self.receiver = 0
        self.now = 0
        self.is_paused = False

    def in_state(self, *states):
        return [one for one in self.records if one.state in states]

    def allows(self, verb, record, person, dollars=None):
        state, this = record.state, record.round
        is_live = not record.has_expired(self.now)
        match verb:
            case "approve" if state == "pending":
                is_news = person not in this.votes or self._has_enough(record)
                may_vote = is_live and is_news and has_a_say(this.needs, self.roles[person])
                return may_vote and not this.has_news
            case "approve":
                return state == "approved"
            case "reject":
                return state in QUEUED
            case "delete":
                return state in (*QUEUED, "rejected", "cancelled", "expired")
            case "withdraw":
                has_one = state == "approved" or (state == "pending" and person in this.votes)
                return has_one and not (record.in_doubt or record.cancel_is_owed)
            case "edit":
                rules = self._matching(dollars, self._others_total(record) + dollars)
                is_sound = dollars != record.dollars and not _with(rules, "reject")
                is_free = not (record.in_doubt or record.cancel_is_owed)
                return state in QUEUED and is_live and is_sound and is_free
            case "retry":
                may_go = state == "failed" and is_live
                if state == "reversed":
                    line = self._line_of(record)
                    may_go = not any(
                        one.in_doubt or one.state in ("delivered", *UNDER_WAY)
                        for one in line[line.index(record) + 1 :]
                    )
                return may_go and not record.is_erased
            case "mark_reversed":
                return state in ("delivered", "accepted", "unknown")
            case "close_reversed":
                return state == "reversed"
            case "reopen":
                return state in ("failed", "cancelled", "expired") and not record.is_forgotten
            case "resolve":
                return state == "unknown"

    def could_approve_alone(self, record, person):
        needs, voters = record.round.needs, {person: self.roles[person]}
        return not needs or is_enough(needs, voters, {record.on_behalf_of})

    def change_roles(self, person, roles, *, is_removed=False):
        """An unsent approval stands only while its remaining votes would still give it."""
        self.roles[person] = roles
        for record in self.in_state(*JUDGED, "sending"):
            this = record.round
            if person in this.votes and not record.cancel_is_owed:
                this.votes -= {person} if is_removed else set()
                if record.state != "pending" and not self._has_enough(record):
                    this.is_disowned = record.needs_a_person = True

    def look_again(self, record, edits):
        """Whatever the policy in force asks is added to what was asked before."""
        this, rules = record.round, self._matching(record.dollars, record.round.total)
        reviews = _with(rules, "review")
        concerns = {rule.name for rule in reviews} | edits
        needs = this.needs.copy()
        if concerns or not _with(rules, "approve"):
            needs |= Counter({HEADS: 1})
        for rule in reviews:
            needs |= rule.needs
            this.review_minutes = min(this.review_minutes, rule.review_minutes)
        asks_more, this.needs = needs != this.needs, needs
        if concerns - this.concerns:
            this.votes, this.is_cleared = set(), False
            this.has_news = record.state in JUDGED
        if _with(rules, "reject") or (asks_more and not self._has_enough(record)):
            this.is_cleared = False
        this.concerns |= concerns
        this.undo_minutes = max([this.undo_minutes, *(rule.undo_minutes for rule in rules)])
        if record.state == "pending":
            this.review_ends = min(this.review_ends, self.now + this.review_minutes)

    def obstacle(self, record):
        """Why an approved action must not be claimed now."""
        this = record.round
        line = self._line_of(record)
        ahead = line[: line.index(record)]
        obstacles = {
            "P2: not approved as things stand": not this.is_cleared,
            "P2: its approver was removed, or lost the role": this.is_disowned,
            "P2: approved for another receiver": this.receiver != self.receiver,
            "P2: nobody has seen an edit above it": record.edits_above - this.concerns,
            "P2: expired": record.has_expired(self.now),
            "P3: cancelled during its last attempt": record.cancel_is_owed,
            "P3: in its undo window": not this.attempts and self._can_be_undone(record),
            "paused": self.is_paused,
            "before its parent": any(one.state != "delivered" for one in record.parents),
            "after a reversal": any(
                one.state not in ("delivered", *STOPPED)
                for parent in record.parents
                for one in parent.parents
            ),
            "after what came to nothing": record.is_orphan,
            "out of turn": any(one.state in QUEUED for one in ahead)
            or any(one.state in UNDER_WAY for one in line if one is not record),
        }
        return next((name for name, applies in obstacles.items() if applies), None)

    def is_ready(self, record):
        is_due = self.now >= record.round.rests_until and not self._can_be_undone(record)
        return record.state == "approved" and is_due and not self.obstacle(record)

    def follow(self, record, event, edits):
        assert event.from_state == record.state, "P6: a change of state left no event"
        assert event.revision == record.revision, "P6: an event names the wrong revision"
        by_policy = event.actor_type == "policy"
        if by_policy and event.type not in _NO_VERDICT and event.code not in _NO_VERDICT:
            self._follow_verdict(record, event, edits)
        elif event.type in ("voted", "approved"):
            record.round.votes.add(event.actor)
            assert (event.to_state == "approved") == self._has_enough(record), "P2: votes"
        elif event.type == "withdrawn":
            votes = record.round.votes
            record.round.votes = votes - {event.actor} if event.actor in votes else set()
            record.round.needs |= Counter({HEADS: 1})
            if record.state == "approved":
                record.needs_a_person = True
                record.sent_back_as |= record.amounts
        elif event.code == "claim_lapsed":
            assert record.lease_is_over, "P4: a live claim was taken away"
            record.in_doubt, record.live_claim = True, None
        elif event.type == "vote_removed":  # It could be spared, or its attempt is under way.
            assert event.to_state == record.state
        elif event.code == "approver_removed":
            assert record.state == "pending" or record.round.is_disowned, "a sound approval is void"
        elif event.type == "approval_voided":
            assert record.round.receiver != self.receiver
        elif event.type == "retried":
            record.needs_a_person |= record.was_stopped_late
        if event.type == "cancel_requested" or (event.type == "unknown" and event.code in STOPPED):
            record.was_stopped_late = True
        if event.type in ("cancelled", "cancel_requested") or event.code == "cancelled":
            record.others_cancelled |= event.actor != AGENT
        if event.to_state != record.state:
            self._arrive(record, event)
            record.state = event.to_state

    def _follow_verdict(self, record, event, edits):
        assert event.policy_version == self.policy_version, "P6: a verdict names its policy"
        this = record.round
        if record.state == "proposed":
            this.total, this.receiver = self._others_total(record) + record.dollars, self.receiver
            self.look_again(record, edits)
            this.is_questioned = any(map(record.is_questioned_by, self.records))
            is_barred = this.is_questioned or any(map(record.is_barred_by, self.records))
            if record.needs_a_person or record.was_reversed or is_barred:
                this.needs |= Counter({HEADS: 1})
        else:
            assert not this.is_cleared, "a sound approval was taken away"
        if record.in_doubt:
            expected = "unknown"
        elif _with(self._matching(record.dollars, this.total), "reject"):
            expected = "rejected"
        else:
            expected = "pending" if this.needs else "approved"
        assert event.to_state == expected, "P2: the verdict"

    def _arrive(self, record, event):
        this = record.round
        if event.to_state in (*UNSENT, "proposed", "pending"):
            assert not record.in_doubt, "P4: doubt was forgotten"
        if "reversed" in (record.state, event.to_state):
            record.was_reversed, record.in_doubt, record.expires_at = True, False, NEVER
            for one in self.records:
                if record in one.ancestors and record not in one.parents:
                    one.parents.append(record)
        if event.to_state in STOPPED and record.was_reversed:
            for one in self.records:
                if any(record in parent.parents for parent in one.parents):
                    one.outlived.add(record)
        match event.to_state:
            case "proposed":
                record.round = Round()
                assert not (record.cancel_is_owed and record.state in JUDGED), "P3: cancel lost"
                record.cancel_is_owed = False
            case "pending":
                this.is_cleared, this.review_ends = False, self.now + this.review_minutes
            case "approved" if record.state == "sending":
                this.attempts -= event.type == "released"
                this.rests_until = self.now + (event.type != "released")
            case "approved":
                assert not record.has_expired(self.now), "P2: approved after it expired"
                this.is_cleared, this.approved_at, this.review_ends = True, self.now, NEVER
                if event.actor_type != "policy" and (record.needs_a_person or this.is_questioned):
                    for one in (one for one in self.records if one.payment == record.payment):
                        one.sent_back_as -= record.amounts
                this.is_disowned = record.needs_a_person = False
            case "sending":
                assert not self.obstacle(record), self.obstacle(record)
                this.attempts += 1
                record.lease_is_over = False
            case "delivered" | "accepted":
                record.in_doubt = False
            case "unknown":
                assert record.in_doubt
            case "expired":
                assert record.has_expired(self.now), "P5: expired early"
            case "cancelled" if event.code == "parent_stopped":
                assert record.is_orphan
            case "cancelled" if event.code == "overtaken":
                assert self._line_of(record)[-1] is not record
            case "cancelled" if event.actor_type in ("relay", "policy"):
                assert record.cancel_is_owed, "P5: dropped for no reason"

    def _has_enough(self, record):
        voters = {name: self.roles[name] for name in record.round.votes}
        return is_enough(record.round.needs, voters, {record.on_behalf_of, record.editor})

    def _can_be_undone(self, record):
        return self.now < record.round.approved_at + record.round.undo_minutes

    def _matching(self, dollars, total):
        return [rule for rule in self.rules if rule.matches(dollars, total)]

    def _others_total(self, record):
        counted = [one for one in self.records if one.state not in ("proposed", *UNSENT)]
        alike = [one for one in counted if one.payment == record.payment and one is not record]
        return sum(one.dollars for one in alike)

    def _line_of(self, record):
        return [one for one in self.records if one.line == record.line] if record.line else [record]


def _with(rules, then):
    return [rule for rule in rules if rule.then == then]
