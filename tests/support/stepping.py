"""A daemon's transactions, one at a time, for a test that chooses their order itself."""

from collections import Counter

from gate import Gate
from tests.support.inside.daemon import Claimant, FreshProposals, record_results
from tests.support.inside.housekeeping import sweeps
from tests.support.inside.limits import Breaker
from tests.support.inside.policy import Proposals, Triage, policy_from, put_in_force
from tests.support.inside.store import NO_TENANT, Actor, writing

RELAY = Actor(type="relay", name="relay")


class Stepper:
    """Serves the destination `partner`, and sends nothing: the test says how attempts end."""

    def __init__(self, config, *, judges=False):
        """With `judges`, a claim also takes proposals, as a lane's does."""
        self.gate = Gate(config)
        self.engine = self.gate.engine
        self._destinations = self.gate.config.destinations
        self._triage = Triage(self.gate.config)
        self.fresh = fresh = FreshProposals("partner", self._triage) if judges else None
        self._claimant = Claimant("partner", self._destinations, self._triage, RELAY, "ours", fresh)
        self._breaker = Breaker("partner", RELAY, per_tenant=False)

    def close(self):
        self._triage.close()
        self.gate.close()

    def write(self, work, *arguments, **options):
        with writing(self.engine) as connection:
            return work(connection, *arguments, **options)

    def store_policy(self):
        """Without the second look at the backlog, which a daemon takes only afterwards."""
        return self.write(put_in_force, policy_from(self.gate.config), RELAY)

    def triage(self):
        self.write(Proposals(self._triage, ["partner"]).next_batch)

    def claim(self):
        return self.write(self.claim_on)

    def claim_on(self, connection):
        room = self._destinations["partner"].concurrency
        return self._claimant.claim(connection, room, Counter(), NO_TENANT).claims

    def settle(self, claim, ending):
        self.settle_all([(claim, ending)])

    def settle_all(self, finished):
        self.write(self.settle_on, finished)

    def settle_on(self, connection, finished):
        _, postponed = record_results(connection, RELAY, self._breaker, finished)
        assert not postponed

    def sweep(self):
        self._carry_out(sweeps.lapsed_claims(self._destinations, ()))
        self._carry_out(sweeps.expired(RELAY))
        self._carry_out(sweeps.children_of_stopped(RELAY))
        self._carry_out(sweeps.unblocked())

    def sweep_repointed(self):
        self._carry_out(sweeps.repointed("partner", self._destinations["partner"].fingerprint))

    def _carry_out(self, sweep):
        with self.engine.connect() as connection:
            ids = sweep.find(connection)
        if ids:
            self.write(sweep.carry_out, RELAY, ids)
