"""Every fault. Each waits for work to be in flight, strikes, and notes whether it met any."""

import resource
import time
from contextlib import contextmanager, suppress

from tests.drill.evidence import connect
from tests.drill.journal import LARGEST_FILE
from tests.drill.receivers import Conduct
from tests.drill.terms import PAST_A_LEASE, RETRY_AFTER, TIMEOUT
from tests.support.receiver import Answer, drop, hang

_PATIENCE = 1.5  # seconds for work to turn up, after which the fault is tried again


class NoWork(Exception):
    """There was nothing to interrupt, so nothing was done."""


@contextmanager
def attempt_in_flight(drill):
    """Hold a reply back. Yield the relay that waits for it, and a function that lets it go."""
    hold = drill.stage.receivers.hold_next()

    def let_go():
        drill.note("let_go", {"key": hold.key})  # A fault that is slow to set up may be too late.
        hold.release()

    try:
        hold.caught.wait(_PATIENCE)
        if drill.stage.receivers.behave():
            raise NoWork
        # Meanwhile the other attempts and transactions move on, to be hit at any point.
        time.sleep(drill.dice.uniform(0, 0.05))
        claims = "outbox_claims JOIN outbox_actions ON id = action_id"
        names = drill.stage.sql(f"SELECT relay FROM {claims} WHERE key = '{hold.key}'")
        sender = names and drill.healthy_relay(int(names[0][0].split(":")[-2]))
        if not sender or time.monotonic() - hold.since > TIMEOUT / 2:
            raise NoWork
        yield sender, let_go
    except NoWork:
        if hold.key:  # No fault is noted, yet the reply may have been kept back for too long.
            drill.note("let_go", {"key": hold.key})
        raise
    finally:
        hold.release()


def _seconds(drill, longest_usual):
    """Now and then, long enough for leases to run out."""
    return PAST_A_LEASE if drill.dice.random() < 0.15 else drill.dice.uniform(0.2, longest_usual)


def relay_killed(drill):
    with attempt_in_flight(drill) as (relay, _), drill.fault(pid=relay.pid):
        relay.kill()


def relay_terminated(drill):
    with attempt_in_flight(drill) as (relay, _):
        with drill.fault(pid=relay.pid, lasts=PAST_A_LEASE):  # It may take a while to go.
            relay.terminate()
        # The reply comes within the grace period, or doesn't.
        time.sleep(drill.dice.choice([0.05, 0.05, 1.6]))


def relay_frozen(drill):
    is_first = not drill.injected["relay_frozen"]
    seconds = PAST_A_LEASE if is_first else _seconds(drill, TIMEOUT)
    with (
        attempt_in_flight(drill) as (relay, _),
        drill.fault(pid=relay.pid, stalls=True, lasts=seconds, then=relay.thaw),
    ):
        relay.freeze()


def writer_in_a_transaction(drill):
    """Frozen, so that it is still there when the fault strikes."""
    give_up = time.monotonic() + _PATIENCE
    while time.monotonic() < give_up:
        for writer, desk in drill.healthy_writers():
            if desk.in_transaction:
                time.sleep(drill.dice.uniform(0, 0.005))
                writer.freeze()
                if desk.in_transaction:
                    return writer
                writer.thaw()
        time.sleep(0.001)
    raise NoWork


def writer_killed(drill):
    writer = writer_in_a_transaction(drill)
    with drill.fault():
        writer.kill()


def writer_terminated(drill):
    writer = writer_in_a_transaction(drill)
    with drill.fault():
        writer.terminate()
        writer.wait()


def writer_frozen(drill):
    writer, seconds = writer_in_a_transaction(drill), drill.dice.uniform(0.2, 1.5)
    with drill.fault(stalls=True, lasts=seconds, then=writer.thaw):
        pass


def _misbehave(drill, *ways):
    """Treat the next few requests in these ways, each an answer and whether the receiver acts."""
    receivers, count = drill.stage.receivers, drill.dice.randint(1, 6)
    chosen = [Conduct(*way, fault=drill.striking) for way in drill.dice.choices(ways, k=count)]
    with drill.fault() as fault:
        receivers.script.extend(chosen)
        give_up = time.monotonic() + _PATIENCE
        while receivers.script and time.monotonic() < give_up:
            time.sleep(0.01)
        fault["met_work"] = receivers.behave() < count


def receiver_drops(drill):
    _misbehave(drill, (drop, True), (drop, False))


def receiver_delays(drill):
    def dawdle(handler):
        time.sleep(TIMEOUT / 3)
        Answer()(handler)

    _misbehave(drill, (dawdle, True), (hang, True), (hang, False))


def receiver_throttles(drill):
    asking_for_a_rest = Answer(429, headers={"Retry-After": RETRY_AFTER})
    _misbehave(drill, (asking_for_a_rest, False), (Answer(429), False), (Answer(409), False))


def receiver_acts_and_fails(drill):
    """As behind a proxy, or with a handler that breaks or redirects after its commit."""
    failures = [(Answer(status), True) for status in (500, 503, 408, 302, 303)]
    _misbehave(drill, *failures, (Answer(503), False))


def receiver_talks_nonsense(drill):
    def saying(text):
        def answer(handler):
            handler.wfile.write(text)
            drop(handler)

        return answer

    _misbehave(
        drill,
        (saying(b"\x00\xff no HTTP at all\r\n\r\n"), True),
        (saying(b"HTTP/1.1 20"), True),
        (saying(b"HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\ncut short"), True),
        (Answer(999), True),
        (Answer(502, b"<html>\x00\xed\xa0\x80"), True),
        (Answer(500, b"\x00\xff" * 40_000, {"Retry-After": "soon"}), False),
    )


def _crash(drill, recover):
    with attempt_in_flight(drill) as (_, release), drill.fault(stalls=True):
        drill.stage.database.primary.stop("immediate")
        release()
        recover()


def postgresql_crashed(drill):
    _crash(drill, drill.stage.database.restart)


def failover(drill):
    _crash(drill, drill.stage.database.promote_standby)


def pgbouncer_killed(drill):
    with attempt_in_flight(drill) as (_, release), drill.fault(stalls=True):
        drill.stage.database.pooler.kill()
        release()
        drill.stage.database.pooler.start()


def connections_cut(drill):
    with attempt_in_flight(drill), drill.fault(stalls=True):
        for link in drill.stage.database.wire.links.copy():
            link.cut()


def connections_silenced(drill):
    seconds, replies_only = _seconds(drill, 1), drill.dice.random() < 0.5
    endings = []

    def end():
        for ending in endings:
            ending()

    with attempt_in_flight(drill), drill.fault(stalls=True, lasts=seconds, then=end):
        for link in drill.stage.database.wire.links.copy():
            link.silence(replies_only=replies_only)
            endings.append(drill.dice.choice([link.cut, link.resume]))


def sqlite_locked(drill):
    with connect(drill.stage.database.url) as hog, attempt_in_flight(drill) as (_, release):
        asked = time.monotonic()
        hog.execute("BEGIN IMMEDIATE")
        if time.monotonic() - asked > TIMEOUT / 2:
            raise NoWork
        with drill.fault(stalls=True):
            release()
            time.sleep(_seconds(drill, 1.5))


def sqlite_full(drill):
    """The system refuses every write past the start of a file, in the middle of a commit too."""

    def limit_files(size):
        for process in drill.stage.processes:
            with suppress(ProcessLookupError):
                if process.exit_code is None:
                    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (size, usual[1]))

    def complaints():
        logs = (process.log.read_text() for process in drill.stage.processes)
        return sum(log.count("disk I/O error") for log in logs)

    usual, before = resource.getrlimit(resource.RLIMIT_FSIZE), complaints()
    with attempt_in_flight(drill) as (_, release), drill.fault(stalls=True) as fault:
        limit_files(LARGEST_FILE)
        release()
        time.sleep(drill.dice.uniform(0.3, 1))
        limit_files(usual[0])
        fault["met_work"] = complaints() > before


_ANYWHERE = [
    *(relay_killed, relay_terminated, relay_frozen),
    *(writer_killed, writer_terminated, writer_frozen),
    *(receiver_drops, receiver_delays, receiver_throttles, receiver_talks_nonsense),
    receiver_acts_and_fails,
]
FAULTS = {
    "postgresql": [
        *_ANYWHERE,
        *(postgresql_crashed, failover, pgbouncer_killed, connections_cut, connections_silenced),
    ],
    "sqlite": [*_ANYWHERE, sqlite_locked, sqlite_full],
}
