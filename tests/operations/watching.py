"""A relay's metrics and checks, as Prometheus and a supervisor would read them."""

import asyncio
import socket
import threading
from contextlib import contextmanager

import httpx
from prometheus_client.parser import text_string_to_metric_families

from tests.support.inside.config import Config
from tests.support.inside.daemon import Daemon
from tests.support.inside.monitoring import monitoring


class Watcher:
    def __init__(self, port):
        self.port = port

    def get(self, path):
        return httpx.get(f"http://127.0.0.1:{self.port}{path}", trust_env=False, timeout=60)

    def passes(self, path):
        return self.get(path).status_code == 200

    def samples(self):
        families = text_string_to_metric_families(self.get("/metrics").text)
        return [sample for family in families for sample in family.samples]

    def value(self, name, **labels):
        found = (one for one in self.samples() if (one.name, one.labels) == (name, labels))
        return next((one.value for one in found), None)


@contextmanager
def watched_relay(site):
    """On a thread of this process, so that a test can shorten its deadlines."""
    config, loop = Config(site.config), asyncio.new_event_loop()
    relay, listener = Daemon(config), socket.create_server(("127.0.0.1", 0))
    watcher = Watcher(listener.getsockname()[1])
    watcher.stop_relay = relay.stop

    async def run():
        async with monitoring(listener, relay.vitals, config.database):
            await relay.run()

    task = loop.create_task(run())
    thread = threading.Thread(target=loop.run_until_complete, args=[task], daemon=True)
    thread.start()
    try:
        yield watcher
    finally:
        watcher.stop_relay()
        thread.join()
        loop.close()
        task.result()
