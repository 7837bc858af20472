"""Things that go wrong for a relay."""

import os
import signal
import socket
from contextlib import contextmanager

from tests.support.clock import LONG_AGO
from tests.support.inside.store import writing
from tests.support.receiver import hang
from tests.support.waiting import eventually


def lapse_claims(site):
    """End every lease now, which spares a test the wait."""
    site.sql(f"UPDATE outbox_claims SET lease_until = {LONG_AGO}")


def freeze(site, process):
    # Frozen in the middle of a write, it would keep SQLite's one lock from everybody.
    with writing(site.engine):
        process.send_signal(signal.SIGSTOP)
        os.waitpid(process.pid, os.WUNTRACED)


def killing(process):
    """An answer that kills the relay while it waits for the reply."""

    def answer(handler):
        process.kill()
        hang(handler)  # The connection closes as the process ends.

    return answer


def await_requests(receiver, count):
    eventually(lambda: len(receiver.requests) >= count, what=f"{count} requests")


@contextmanager
def stuck_handshake():
    """The URL of a server that takes connections and never starts TLS, so no request leaves."""
    with socket.create_server(("127.0.0.1", 0), backlog=1024) as listener:
        yield f"https://127.0.0.1:{listener.getsockname()[1]}"
