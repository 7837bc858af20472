"""One destination's delivery loop: settle what has finished, claim what fits, send it."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

import sqlalchemy as sa

from gate.triage.judge import Triage
from outbox.store.actions.transitions import Change
from outbox.store.schema.tables import NO_TENANT
from outbox.store.sql.batches import Writes
from relay.attempts.accounts import Accounts
from relay.attempts.dispatch import dispatch
from relay.attempts.in_flight import Claim, Finished
from relay.attempts.meter import Meter
from relay.attempts.next_state import Ending, Released
from relay.attempts.tracing import dispatch_in_span, read_origins, tracer_in_use
from relay.context import Context
from relay.database import describe_safely, is_passing
from relay.delivery.claims import BATCH, Claimant, Claimed
from relay.delivery.due_actions import after_tenant
from relay.delivery.fresh_proposals import FreshProposals
from relay.delivery.preconditions import CLAIM_LOCKS
from relay.delivery.results import count_results, record_results
from relay.limits.breaker import Breaker
from relay.worker import GracefulWorker

log = logging.getLogger("relay")

# A busy lane keeps two transactions going, so that the database works on one batch while this
# process works on another. For fewer slots than this, a second one costs more than it gains.
_TURNS_AT_ONCE = 2
_WORTH_A_SECOND_TURN = 32


@dataclass(slots=True, eq=False)
class _Turn:
    """One transaction's work. It is filled in as it goes, since a failed commit may have stood."""

    finished: list[Finished]
    room: int = 0  # the free slots, of which it may fill a batch
    in_use: Counter[str] = field(default_factory=Counter)  # the attempts in flight, by tenant
    unseen: int = 0  # the slots that the other turn is filling, for tenants as yet unknown
    settled: list[Change] = field(default_factory=list)
    postponed: list[Finished] = field(default_factory=list)
    claimed: Claimed = field(default_factory=Claimed)

    @property
    def most_claims(self) -> int:
        return min(self.room, BATCH)

    @property
    def slots_taken(self) -> int:
        """The slots that it occupies until it commits: its results' claims, or its new ones."""
        return max(len(self.finished), self.most_claims)


class Lane(GracefulWorker):
    def __init__(self, name: str, context: Context, triage: Triage) -> None:
        super().__init__()
        destinations, relay = context.destinations, context.relay
        self.name = name
        self.outcomes: Counter[str] = Counter()
        self.meter = Meter()
        self.concurrency = destinations[name].concurrency
        self._tracer = tracer = tracer_in_use()
        send = partial(dispatch, accounts=Accounts(name, context.database))
        self._dispatch = partial(dispatch_in_span, tracer, name, send) if tracer else send
        self._database = context.database
        self._relay = relay
        self.fresh = fresh = FreshProposals(name, triage)
        self._claimant = Claimant(name, destinations, triage, relay, context.installation, fresh)
        self._breaker = Breaker(name, relay, per_tenant=destinations[name].per_tenant)
        self._rate_timer: asyncio.TimerHandle | None = None
        self._sending: dict[asyncio.Task[Ending], Claim] = {}
        self._finished: list[Finished] = []
        self._in_hand: set[Claim] = set()
        self._unreported: dict[tuple[str, str | None], Change] = {}
        self._next_tenant = NO_TENANT
        self._turns: set[_Turn] = set()
        self._is_turn_owed = False
        self._is_closing = False
        self._after_next_turn: Callable[[], None] | None = None

    @property
    def is_idle(self) -> bool:
        return not (self._in_hand or self._turns or self._is_turn_owed)

    @property
    def in_flight(self) -> int:
        return len(self._sending)

    def tokens_in_hand(self) -> set[str]:
        """Return the claims whose results we have or await, which no sweep should presume dead."""
        return {claim.token for claim in self._in_hand}

    def offer(self) -> None:
        if self.in_flight < self.concurrency:
            super().offer()

    def offer_proposals(self, then: Callable[[], None]) -> None:
        """Have the first go at the proposals if a turn can begin now, and call `then` after it."""
        if self._turns or self._is_closing or self.in_flight >= self.concurrency:
            then()
        else:
            self._after_next_turn = then
            self._wake.set()

    def retry_postponed(self) -> None:
        if self._finished:
            self._wake.set()

    def close(self) -> None:
        self._is_closing = True
        self._wake.set()

    def interrupt(self) -> None:
        for task in self._sending:
            task.cancel()

    async def run(self) -> None:
        try:
            async with asyncio.TaskGroup() as tasks:
                while not (self._is_closing and self.is_idle):
                    await self._wake.wait()
                    self._wake.clear()
                    if turn := self._next_turn():
                        tasks.create_task(self._take(turn))
        finally:
            self.interrupt()

    def _next_turn(self) -> _Turn | None:
        room = self.concurrency - self.in_flight - sum(turn.slots_taken for turn in self._turns)
        self._is_turn_owed = bool(self._turns) and (
            len(self._turns) == _TURNS_AT_ONCE or room < _WORTH_A_SECOND_TURN
        )
        if self._is_turn_owed or (self._is_closing and not self._finished):
            return None
        in_use = Counter([claim.tenant for claim in self._sending.values()])
        unseen = sum(other.most_claims for other in self._turns)
        turn = _Turn(self._finished, 0 if self._is_closing else room, in_use, unseen)
        self._finished = []
        self._turns.add(turn)
        return turn

    async def _take(self, turn: _Turn) -> None:
        then, self._after_next_turn = self._after_next_turn, None
        error = await self._commit(turn)
        if then:
            then()
        if error:
            await self._database.recover_from(error)
            await self._settle_after_failure()
        self._turns.remove(turn)
        if error or self._is_turn_owed or (self._is_closing and self.is_idle):
            self._wake.set()

    async def _commit(self, turn: _Turn) -> Exception | None:
        locks = CLAIM_LOCKS if turn.room > 0 else ()
        try:
            await self._database.write(partial(self._settle_and_claim, turn), sharing=locks)
        except Exception as error:
            self._in_hand.update(turn.claimed.claims)
            unsent = [(claim, Released("commit_unconfirmed")) for claim in turn.claimed.claims]
            self._finished += [*turn.finished, *unsent]
            return error
        finally:
            # Kept across a failure: if it committed all the same, the next try changes nothing.
            self._unreported |= {(change.row.id, change.claim): change for change in turn.settled}
        self._finished += turn.postponed
        for claim in {claim for claim, _ in turn.finished} - {claim for claim, _ in turn.postponed}:
            if change := self._let_go(claim):
                self._report(claim, change)
        self._send(turn.claimed)
        return None

    def _settle_and_claim(self, turn: _Turn, connection: sa.Connection) -> None:
        # One transaction, so one wait for the disk, and never more claims than slots.
        turn.settled, turn.postponed = record_results(
            connection, self._relay, self._breaker, turn.finished
        )
        writes = Writes(connection)
        count_results(writes, self.name, self._relay, turn.finished, turn.settled)
        if turn.room > 0:
            turn.claimed = self._claimant.claim(
                connection, turn.room, turn.in_use, self._next_tenant, turn.unseen, writes
            )
        writes.run()
        if self._tracer and turn.claimed.claims:
            read_origins(connection, turn.claimed.claims)

    def _send(self, claimed: Claimed) -> None:
        for claim in claimed.claims:
            self._start(claim)
        self.fresh.note_claims(len(claimed.claims))
        if claimed.last_tenant is not None:
            self._next_tenant = after_tenant(claimed.last_tenant)
        if claimed.may_find_more:
            self.offer()
        if claimed.rate_limited_for is not None:
            if self._rate_timer:
                self._rate_timer.cancel()
            self._rate_timer = asyncio.get_running_loop().call_later(
                claimed.rate_limited_for, self.offer
            )

    async def _settle_after_failure(self) -> None:
        """Record the results without claiming, singly if need be, so that one can't stop all."""
        finished, self._finished = self._finished, []
        error = await self._commit(_Turn(finished)) if finished else None
        if not error or is_passing(error):
            return
        finished, self._finished = self._finished, []
        for claim, ending in finished:
            error = await self._commit(_Turn([(claim, ending)]))
            if error and not is_passing(error):
                log.error(
                    "can't record the result of action %s, so its claim will lapse: %s",
                    claim.attempt.action_id,
                    describe_safely(error),
                )
                self._finished.remove((claim, ending))
                self._let_go(claim)

    def _let_go(self, claim: Claim) -> Change | None:
        self._in_hand.discard(claim)
        return self._unreported.pop((claim.attempt.action_id, claim.token), None)

    def _start(self, claim: Claim) -> None:
        self._in_hand.add(claim)
        if self._is_closing:
            self._finished.append((claim, Released("relay_stopped")))
            self._wake.set()
            return
        task = asyncio.create_task(self._dispatch(claim))
        self._sending[task] = claim
        task.add_done_callback(partial(self._collect, time.monotonic()))

    def _collect(self, began: float, task: asyncio.Task[Ending]) -> None:
        # `dispatch` answers a cancellation itself, unless it hadn't begun.
        ending = Released("relay_stopped") if task.cancelled() else task.result()
        self.meter.count_attempt(ending, time.monotonic() - began)
        self._finished.append((self._sending.pop(task), ending))
        self._wake.set()

    def _report(self, claim: Claim, change: Change) -> None:
        self.outcomes[change.to] += 1
        if change.to in ("delivered", "accepted"):
            waited = change.row.now - claim.attempt.proposed_at
            self.meter.delivery_seconds.observe(waited.total_seconds())
            return
        fields = {
            "destination": self.name,
            "action": change.row.id,
            "event": change.event,
            "code": change.code,
        }
        level = logging.INFO if change.to == "approved" else logging.WARNING
        log.log(level, "%s: action %s: %s (%s)", *fields.values(), extra={"fields": fields})
