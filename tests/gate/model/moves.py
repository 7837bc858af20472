"""All that agents, reviewers, operators, daemons and time can do, to the store and the model."""

from functools import partial

import pytest
from hypothesis import strategies as st

from outbox import KeyConflict
from tests.gate.model import choices
from tests.gate.model.harness import Harness
from tests.gate.model.record import JUDGED, QUEUED, STOPPED, UNSENT, Record
from tests.gate.model.rules import NEVER
from tests.gate.model.world import AGENT
from tests.gate.refunds import refund
from tests.support.clock import pass_time
from tests.support.faults import lapse_claims
from tests.support.inside.store import Actor, cancellations

OPERATOR = Actor(type="operator", name="ops")
_MOVES = {}


def move(weight, *suited):
    """A move that names states is made only while some action is in one of them."""

    def register(method):
        _MOVES[method.__name__] = weight, suited
        return method

    return register


class Moves(Harness):
    def __init__(self, site, draw):
        super().__init__(site)
        self.draw = draw

    def possible(self):
        return [
            name
            for name, (weight, suited) in _MOVES.items()
            if not suited or self.world.in_state(*suited)
            for _ in range(weight)
        ]

    @move(3)
    def wait(self):
        """A history lasts under eight days, so no approval, total or rejection grows too old."""
        minutes = self.draw(st.sampled_from([60, 60, 120, 180]))
        pass_time(self.site, minutes=minutes)
        self.world.now += minutes
        self._end_leases()

    @move(5, "pending", "proposed")
    def vote(self):
        record, voters = self._pick("pending", "proposed"), self.draw(choices.voters)
        for voter in voters[: self.draw(st.sampled_from([5, 5, 1, 2]))]:
            self._review("approve", record, voter)
            self.check()
            if record.state != "pending":
                break

    @move(1, *QUEUED)
    def reject(self):
        record, verb = self._pick(*JUDGED), self.draw(st.sampled_from(["reject", "delete"]))
        if self._review(verb, record, self.draw(choices.people)):
            was = record.state
            if was in QUEUED:
                record.rejected_as |= record.marks
            record.needs_a_person = True
            record.is_erased |= verb == "delete" and not record.in_doubt
            self.follow()
            assert record.state in (("rejected", "unknown") if was in QUEUED else (was,))

    @move(3, *QUEUED)
    def edit(self):
        record, person = self._pick(*JUDGED), self.draw(choices.people)
        dollars = self.draw(choices.amounts)
        dollars += dollars == record.dollars
        if self._review("edit", record, person, dollars):
            record.needs_a_person |= not self.world.could_approve_alone(record, person)
            record.revise(dollars, editor=person)
            self.follow()
            for child in self.world.in_state(*JUDGED):
                if record in child.parents:
                    assert (child.state, child.round.votes) == ("pending", set()), f"P2: {child}"

    @move(2, *JUDGED)
    def withdraw(self):
        self._review("withdraw", self._pick(*JUDGED), self.draw(choices.people))

    @move(3)
    def propose(self):
        records, parents = self.world.records, self.draw(choices.parent_counts)
        minutes = self.draw(choices.lifetimes)
        record = Record(
            key=f"key-{len(records)}",
            parents=records[-parents:] if parents else [],
            expires_at=self.world.now + (minutes or NEVER),
            **self.draw(choices.facts),
        )
        record.submitted.append(record.dollars)
        record.id = self.site.propose(
            record.payload,
            key=record.key,
            about=[record.about] if record.about else [],
            on_behalf_of=record.on_behalf_of,
            after=[parent.id for parent in record.parents],
            ordering_key=record.line,
            expires_in=minutes and minutes * 60,
        ).id
        records.append(record)

    @move(1)
    def replay(self):
        record, dollars = self._pick(*UNSENT), self.draw(choices.amounts)
        replay = partial(self.site.propose, key=record.key)
        for earlier in record.submitted:
            again = replay(refund(earlier, record.payment))
            assert (again.id, again.created) == (record.id, False), "P4: a replay"
        if dollars not in record.submitted:
            with pytest.raises(KeyConflict):
                replay(refund(dollars, record.payment))
        assert not self.follow(), "P4: a replay changed something"

    @move(2)
    def cancel(self):
        record = self._pick(*JUDGED, "sending")
        if self.draw(choices.flags):
            answer = self.daemon.write(cancellations.cancel, OPERATOR, record.id)
            record.remember_cancel()
        else:
            answer = self.site.cancel(record.id)
        record.cancel_is_owed |= record.state == "sending"
        assert self.follow(), "P6: a cancel left no event"
        is_unsent = record.state in STOPPED and not record.was_reversed
        assert answer == ("stopped" if is_unsent else "too_late"), "P3: untrue"
        assert record.state not in (*QUEUED, "failed"), "P3: it could have been stopped"

    @move(2, "failed", "cancelled", "expired")
    def reopen(self):
        record = self._pick("failed", "cancelled", "expired")
        dollars, minutes = self.draw(choices.amounts), self.draw(choices.lifetimes)
        reopen = partial(
            self.daemon.write,
            self.site.box.reopen,
            record.key,
            refund(dollars, record.payment),
            expires_in=minutes and minutes * 60,
        )
        if self.decide("reopen", record, AGENT, reopen):
            record.needs_a_person |= record.others_cancelled
            record.is_erased = False  # One that was deleted has a payload again.
            record.revise(dollars, editor=None)
            record.submitted.append(dollars)
            record.expires_at = self.world.now + (minutes or NEVER)

    @move(3)
    def change_policy(self):
        self.world.rules = self.draw(choices.policies)
        self.restart()
        self.world.policy_version = self.daemon.store_policy()
        if self.draw(choices.flags):
            self.daemon.gate.apply_policy(by=OPERATOR.name)

    @move(2, *JUDGED, "sending")
    def change_roles(self):
        """Mostly of somebody who has voted. Whoever is left with no role is removed."""
        voters = [
            name for one in self.world.in_state(*JUDGED, "sending") for name in one.round.votes
        ]
        person = self.draw(st.sampled_from(sorted(voters) * 4 + list(self.world.roles)))
        roles = self.draw(choices.roles)
        waiting = [one for one in self.world.in_state("approved") if not one.round.is_disowned]
        self.daemon.gate.add_reviewer(person, roles=sorted(roles), by=OPERATOR.name)
        self.world.change_roles(person, roles)
        self.follow()
        if not roles:
            self.daemon.gate.remove_reviewer(person, by=OPERATOR.name)
            self.world.change_roles(person, roles, is_removed=True)
            self.follow()
        for record in waiting:
            assert not (record.state == "approved" and record.round.is_disowned), f"P2: {record}"
        if any(record.state == "proposed" for record in waiting):
            self.triage()  # Until then the store keeps it in the total, to be safe.

    @move(1, "approved")
    def repoint(self):
        self.sweep()
        self.world.receiver += 1
        self.restart()
        if self.draw(choices.flags):
            self.daemon.sweep_repointed()
            self.triage()

    @move(3, "unknown")
    def resolve(self):
        record = self._pick("unknown")
        sent = bool(self.provider.effects[record.id])
        if self._operate("resolve", record, sent=sent, reason="looked"):
            record.in_doubt = False

    @move(3, "failed", "reversed")
    def retry(self):
        record = self._pick("failed", "reversed")
        is_counted = record.state == "reversed"
        if self._operate("retry", record) and is_counted:
            self.triage()  # Until then the store keeps it in the total, to be safe.

    @move(2, "delivered")
    def reverse(self):
        record = self._pick("delivered")
        for attempt in [one for one in self.in_hand if one[0] is record]:
            self.report(*attempt)
        if self._operate("mark_reversed", record):
            self.provider.effects[record.id] = 0

    @move(1, "reversed")
    def close(self):
        record = self._pick("reversed")
        if self._operate("close_reversed", record):
            record.remember_cancel()

    @move(1, "approved", "sending")
    def erase(self):
        subject = self._pick("approved", "sending").about or "nobody"
        self.daemon.gate.erase(subject, by=OPERATOR.name)
        self.follow()
        for record in self.world.records:
            if record.about == subject:
                assert record.state not in QUEUED, f"P3: {record} is erased, and still to go"
                record.forget()

    @move(1, "approved")
    def pause(self):
        self.daemon.gate.pause(destination="partner", by=OPERATOR.name)
        self.world.is_paused = True
        self.work()
        self.daemon.gate.resume(destination="partner", by=OPERATOR.name)
        self.world.is_paused = False

    @move(2, "proposed")
    def triage(self):
        self.follow()
        self.daemon.triage()
        self.follow()
        assert not self.world.in_state("proposed"), "P5: never judged"

    @move(1)
    def sweep(self):
        self.daemon.sweep()
        self.follow()
        for record in self.world.in_state(*QUEUED):
            assert not record.is_orphan, f"P5: {record} waits in vain"
            assert not record.has_expired(self.world.now), f"P5: {record} should have expired"
        for record in self.world.in_state("sending"):
            assert not record.lease_is_over, f"P5: {record} is stuck with a dead relay"

    @move(8, "approved")
    def claim(self, *, judges=False):
        """With no sweep first, so that the claim's own checks must do."""
        approved = self.world.in_state("approved")
        self.send(partial(self.draw, choices.fates), judges=judges)
        if any(record.state == "proposed" for record in approved):
            self.triage()  # Until then the store keeps it in the total, to be safe.

    @move(4)
    def judge_and_claim(self):
        """As a lane does: first what is approved and due, and then the proposals in one step."""
        self.claim()
        for _ in range(self.draw(st.integers(0, 2))):
            self.propose()
        self.claim(judges=True)

    @move(2, "approved")
    def work(self):
        """As a daemon does, until it finds no more to do."""
        seen = None
        while seen != self.trail:
            self.triage()
            self.sweep()
            seen = self.trail
            self.claim()
        assert not any(map(self.world.is_ready, self.world.in_state("approved"))), "P5: left behind"

    @move(8, "sending", "unknown")
    def settle(self):
        """The oldest result first, whose claim may have lapsed long ago."""
        for attempt in self.in_hand[: self.draw(st.integers(1, 3))]:
            self.report(*attempt)

    @move(2, "sending")
    def lapse(self):
        lapse_claims(self.site)
        self._end_leases()
        self.sweep()

    def _end_leases(self):
        for record in self.world.records:
            record.lease_is_over = True

    def _pick(self, *suited):
        """Mostly an action that the move suits, and now and then any."""
        return self.draw(st.sampled_from(self.world.in_state(*suited) * 8 + self.world.records))

    def _review(self, verb, record, person, dollars=None):
        is_stale = self.draw(choices.rarely)
        edit = [refund(dollars, record.payment)] if dollars else []
        decision = partial(getattr(self.daemon.gate, verb), record.id, *edit)
        decision = partial(decision, by=person, reason="why", revision=record.revision - is_stale)
        return self.decide(verb, record, person, decision, dollars=dollars, is_stale=is_stale)

    def _operate(self, verb, record, **options):
        operation = partial(getattr(self.daemon.gate, verb), record.id, by=OPERATOR.name, **options)
        return self.decide(verb, record, OPERATOR.name, operation)
