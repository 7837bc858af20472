"""Faults between hosts. Each strikes while a reply is held back, and says what else it met."""

import time
from contextlib import contextmanager, suppress
from functools import partial

from tests.drill.drill import Halt
from tests.drill.faults import NoWork, attempt_in_flight, writer_in_a_transaction
from tests.drill.hosts.patroni import patiently
from tests.drill.journal import read_journals
from tests.drill.terms import PAST_A_LEASE

_TRIES = 30
_AWAITING_THE_STANDBY = "FROM pg_stat_activity WHERE wait_event = 'SyncRep'"
_CLAIMS = "SELECT action_id, claim FROM outbox_events WHERE type = 'claimed'"


def strike(drill, fault):
    """Return what the fault met, in figures. One that is zero means that it proved nothing."""
    drill.striking = fault.__name__
    for _ in range(_TRIES):
        with suppress(NoWork):
            met = fault(drill)
            drill.await_healing()
            drill.stage.database.await_health()
            if missed := [what for what, figure in met.items() if not figure]:
                raise Halt(f"{fault.__name__} met no {missed[0]}")
            return met
    raise Halt(f"{fault.__name__} met no work in {_TRIES} tries")


@contextmanager
def _in_a_burst(drill):
    """Yield a relay that awaits a reply, with more work right behind, and what lets it go."""
    drill.hand_out(2)
    with attempt_in_flight(drill) as (relay, release):
        claims = drill.stage.sql("SELECT count(*) FROM outbox_claims")[0][0]
        yield relay, release, {"attempts in flight": claims}


@contextmanager
def _with_locks_held(drill):
    """Yield a frozen writer whose open transaction has written something."""
    stage = drill.stage
    drill.hand_out(1)
    writer = writer_in_a_transaction(drill)
    try:
        if not stage.sql(f"""SELECT 1 FROM pg_stat_activity WHERE backend_xid IS NOT NULL
            AND client_addr = '{stage.network.addresses[stage.hosts[writer.pid]]}'
            AND state = 'idle in transaction'"""):
            raise NoWork
        yield writer
    finally:
        writer.thaw()


def relay_partitioned(drill):
    """From every database, for longer than a lease. It still reaches the receivers."""
    stage = drill.stage
    with _in_a_burst(drill) as (relay, release, met), drill.fault(pid=relay.pid, stalls=True):
        with stage.network.partition(stage.hosts[relay.pid], stage.database.addresses) as dropped:
            release()
            began = time.time()
            time.sleep(PAST_A_LEASE)
            lapsed = f"""SELECT count(*) FROM outbox_events ended JOIN outbox_events claimed
                USING (action_id) WHERE ended.code = 'claim_lapsed' AND claimed.type = 'claimed'
                AND claimed.actor LIKE '%:{relay.pid}:%' AND ended.at > to_timestamp({began})"""
            met["of its claims lapsed"] = patiently(lambda: stage.sql(lapsed)[0][0], "a sweep")
            # Its last transaction may have locked the whole backlog, which stops the usual load.
            drill.hand_out(1)
            requests = partial(drill.noted_since, began + 1, "request")
            met["requests from other relays"] = patiently(requests, "another relay to send")
            met["packets dropped"] = dropped()
        met["s from healing until all worked"] = drill.await_everybody(time.time())
    return met


def primary_isolated(drill):
    """From everybody, as if its cable were pulled. Clients must leave it while it stays silent."""
    network, old = drill.stage.network, drill.stage.database.primary()
    with (
        _in_a_burst(drill) as (_, release, met),
        drill.fault(stalls=True),
        network.partition(old, network.addresses.keys() - {old}) as dropped,
    ):
        release()
        return met | _fail_over(drill, old) | {"packets dropped": dropped()}


def primary_cut_from_its_peers(drill):
    """Clients still reach it, and it takes their writes until Patroni demotes it."""
    cluster, claims = drill.stage.database, set()
    old = cluster.primary()
    relays = ", ".join(
        f"'{address}'" for host, address in drill.stage.network.addresses.items() if "relay" in host
    )
    # As an operator or a watchdog for slow queries would. PostgreSQL then reports a success.
    cancel = f"SELECT pg_cancel_backend(pid) {_AWAITING_THE_STANDBY} AND client_addr IN ({relays})"
    cancelled = []

    def meddle():
        cancelled.extend(cluster.ask(old, cancel))
        claims.update(cluster.ask(old, _CLAIMS))

    with (
        _in_a_burst(drill) as (_, release, met),
        drill.fault(stalls=True),
        drill.stage.network.partition(old, cluster.addresses.keys() - {old}) as dropped,
    ):
        release()
        met |= _fail_over(drill, old, meddle)
        met["claims that the new primary never got"] = len(claims - set(drill.stage.sql(_CLAIMS)))
        if cluster.is_synchronous:
            met["waits for the standby cancelled"] = len(cancelled)
        return met | {"packets dropped": dropped()}


def switchover(drill):
    cluster = drill.stage.database
    old = cluster.primary()
    with _in_a_burst(drill) as (_, release, met), drill.fault(stalls=True):
        began = time.time()
        cluster.switch_over()
        release()
        met |= _fail_over(drill, old, since=began)
        return met | {"errors that agents and reviewers met": drill.noted_since(began, "error")}


def shard_isolated(drill, other):
    """Its one server is cut off until a writer abandons its locks. The other shard goes on."""
    network, server = drill.stage.network, drill.stage.database.primary()

    def has_given_up():
        name = writer.log.name.partition(".")[0]
        noted = read_journals(drill.stage.folder)
        return any((one["who"], one["what"]) == (name, "error") for one in noted)

    with (
        _with_locks_held(drill) as writer,
        _in_a_burst(drill) as (_, release, met),
        drill.fault(stalls=True),
    ):
        with network.partition(server, network.addresses.keys() - {server}) as dropped:
            release()
            began = time.time()
            writer.thaw()
            time.sleep(PAST_A_LEASE)
            patiently(has_given_up, "the writer to abandon its transaction")
            other.await_everybody(time.time())
            met["requests from the other shard"] = other.noted_since(began, "request")
            met["packets dropped"] = dropped()
        met["s from healing until all worked"] = drill.await_everybody(time.time())
    return met


def _fail_over(drill, old, meanwhile=lambda: None, since=None):
    cluster, began = drill.stage.database, since or time.time()

    def successor():
        meanwhile()
        return cluster.primary(among=cluster.addresses.keys() - {old})

    patiently(successor, "a new primary")
    # Until the old one has stepped down, the drill itself could take it for the primary.
    patiently(lambda: not cluster.primary(among=[old]), "the old primary to step down")
    promoted = time.time()
    return {
        "s until a new primary": promoted - began,
        "s more until all worked": drill.await_everybody(promoted),
    }
