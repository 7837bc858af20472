"""The real store and the model side by side, and all that must hold between them."""

from collections import deque
from contextlib import closing

import sqlalchemy as sa

from outbox import Accepted, Delivered, MayHaveArrived, NotAllowed, Refused
from tests.gate.model.provider import MEMORY_MINUTES, Provider
from tests.gate.model.record import JUDGED, UNDER_WAY, UNSENT
from tests.gate.model.world import World
from tests.gate.refunds import REFUNDED
from tests.support.inside.daemon import Released
from tests.support.inside.policy import EDITED
from tests.support.inside.store import Terms, actions, events, installation, metadata
from tests.support.stepping import Stepper

ROLES = {"ana": {"finance"}, "ben": {"finance", "legal"}, "cy": set(), "dee": {"legal"}}


class Harness:
    def __init__(self, site):
        with site.engine.begin() as connection:
            for table in reversed(metadata.sorted_tables):
                if table is not installation:
                    connection.execute(table.delete())
        self.site, self.world, self.provider = site, World(ROLES), Provider()
        self.daemon = Stepper(site.config)
        self.in_hand = []
        self.trail, self._unread, self._edits = [], deque(), {}
        for name, roles in ROLES.items():
            self.daemon.gate.add_reviewer(name, roles=sorted(roles), by="ops")

    def restart(self):
        """With the model's policy and receiver. Claims in hand outlive it, as another daemon's."""
        self.site.configure(
            rules=[rule.as_setting() for rule in self.world.rules],
            top=REFUNDED,
            url=f"{self.site.receiver.url}/{self.world.receiver}",
            timeout="10m",
            retry=["30m", "30m"],
            dedupe_window=f"{MEMORY_MINUTES}m",
            concurrency=100,
        )
        self.daemon.close()
        self.daemon = Stepper(self.site.config)

    def follow(self, until=None):
        """Show the model the new events, up to the first by this person. Say if there were any."""
        if not self._unread:
            self._read()
        had_any = bool(self._unread)
        by_id = {record.id: record for record in self.world.records}
        while self._unread and self._unread[0].actor != until:
            event = self._unread.popleft()
            self.world.follow(by_id[event.action_id], event, self._edits[event.action_id])
        return had_any

    def decide(self, verb, record, person, operation, *, dollars=None, is_stale=False):
        """It must succeed exactly if the model allows it, and leave an event only then."""
        self.follow()
        record.round.has_news = False
        try:
            operation()
            refusal = None
        except NotAllowed as error:
            refusal = error
        self.follow(until=person)  # The policy may have had its say first.
        allowed = not is_stale and self.world.allows(verb, record, person, dollars)
        assert allowed == (not refusal), f"{verb} of {record} by {person}: {refusal or 'done'}"
        has_effect = allowed and (verb, record.state) != ("approve", "approved")
        signed = [event.action_id for event in self._unread if event.actor == person]
        assert signed[:1] == [record.id] * has_effect, f"P6: the event for {verb}"
        return allowed

    def send(self, choose_fate, *, judges=False):
        """The provider meets each attempt at once. The store hears of it only from `report`."""
        claims = {claim.attempt.action_id: claim for claim in self._claim(judges)}
        self.follow()
        for record in self.world.records:
            if claim := claims.get(record.id):
                assert record.state == "sending", "P6: claimed without an event"
                assert claim.payload == record.payload, "P2: not the payload that was approved"
                record.live_claim = claim
                ending = self.provider.attempt(claim, choose_fate(), self.world.now)
                self.in_hand.append((record, claim, ending))

    def report(self, record, claim, ending):
        self.in_hand.remove((record, claim, ending))
        self.daemon.settle(claim, ending)
        if record.live_claim is claim:
            record.live_claim = None
            record.in_doubt |= isinstance(ending, MayHaveArrived)
            gave_up = "unknown" if record.in_doubt else "failed"
            expected = {
                Delivered: {"delivered"},
                Accepted: {"accepted"},
                Refused: {gave_up},
                Released: {"approved"},
            }.get(type(ending), {"approved", gave_up})
        elif isinstance(ending, Delivered) and record.state in ("unknown", "approved"):
            expected = {"delivered"}
        elif isinstance(ending, Accepted) and record.state == "unknown":
            expected = {"accepted"}
        else:
            expected = {record.state}
        self.follow()
        assert record.state in expected, f"P4: {record} after {ending}"

    def check(self):
        self.follow()
        found = {action.id: action for action in self.site.box.list()}
        assert len(found) == len(self.world.records), "P5: an action is lost"
        for record in self.world.records:
            self._compare(record, found[record.id])
            effects = self.provider.effects[record.id]
            assert effects <= 1, f"P4: {record} happened twice"
            if effects:
                may_say_so = record.in_doubt or record.state in (*UNDER_WAY, "delivered")
                assert may_say_so, f"P3: {record} has happened"
            else:
                assert record.state not in ("delivered", "accepted"), f"{record} never happened"

    def _claim(self, judges):
        if not judges:
            return self.daemon.claim()
        self.follow()
        with closing(Stepper(self.site.config, judges=True)) as lane:
            claims = lane.claim()
        self._read()
        # An approval is written with its claim, after the verdicts whose totals include it.
        places = {record.id: place for place, record in enumerate(self.world.records)}

        def when_judged(event):
            return places[event.action_id] if event.from_state == "proposed" else len(places)

        self._unread = deque(sorted(self._unread, key=when_judged))
        return claims

    def _read(self):
        terms = sa.select(actions.c.id, actions.c.policy_version, actions.c.terms)
        with self.site.engine.connect() as connection:
            trail = connection.execute(events.select().order_by(events.c.position)).all()
            rows = {row.id: row for row in connection.execute(terms)}
        assert trail[: len(self.trail)] == self.trail, "P6: history was rewritten"
        self._unread, self.trail = deque(trail[len(self.trail) :]), trail
        # When a second look happens is the store's choice, so the model takes that from it.
        # That every look has happened before a claim, the model checks by itself.
        for record in self.world.records:
            row = rows[record.id]
            edits = [one for one in Terms.read(row.terms).concerns if one.startswith(EDITED)]
            self._edits[record.id] = {one.removeprefix(EDITED) for one in edits}
            if record.state in JUDGED and row.policy_version == self.world.policy_version:
                self.world.look_again(record, self._edits[record.id])
        for event in self._unread:
            if event.type == "claimed":
                judged_under = rows[event.action_id].policy_version
                assert judged_under == self.world.policy_version, "P2: claimed under an old policy"

    def _compare(self, record, action):
        assert action.state == record.state, f"P6: {record} changed without an event"
        assert (action.revision, action.payload) == (record.revision, record.payload)
        assert action.in_doubt == record.in_doubt, f"P4: {record}"
        is_final = record.state in ("delivered", *UNSENT)
        assert is_final != bool(action.waiting_for), f"P5: {record} doesn't say what it waits for"
        if record.state == "approved":
            assert record.round.is_cleared, f"P2: {record} kept its approval"
        if record.state == "pending":
            assert not record.cancel_is_owed, f"P3: reviewers are asked about {record}"
        if record.state in JUDGED and not record.is_forgotten:
            assert action.totals == {"refunded": record.round.total}, f"P2: the total of {record}"
            voters = [vote.by for vote in action.review.votes] if action.review else []
            assert sorted(voters) == sorted(record.round.votes), f"P2: the votes on {record}"
