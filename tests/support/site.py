"""One installation, as its users see it: a configuration file, a database, a client, relays."""

import asyncio
import base64
import json
import secrets
import subprocess
import sys
import threading
from contextlib import ExitStack, contextmanager

import sqlalchemy as sa
import tomli_w
from click.testing import CliRunner

from gate import Gate
from outbox import Outbox, Webhook
from outbox.migrations import migrate
from relay import Relay
from tests.support.inside.commands import main
from tests.support.inside.store import installation, record_place, stored_version
from tests.support.waiting import eventually

SECRET = "whsec_" + base64.b64encode(b"a key for the tests, 32 bytes ok").decode()
APPROVE_ALL = ({"name": "everything", "then": "approve"},)


def webhook(receiver, **settings):
    return {"type": "webhook", "url": f"{receiver.url}/hooks", "secret": SECRET, **settings}


class Site(ExitStack):
    """Starts with the webhook destination `partner`, and a policy that approves everything."""

    def __init__(self, folder, url, receiver):
        super().__init__()
        self.folder, self.url, self.receiver = folder, url, receiver
        self.config = folder / "outbox.toml"
        self.configure()
        self.box = Outbox(url, agent="bot")
        self.engine = self.box.engine
        self.callback(self.engine.dispose)
        self._keys = iter(range(10**9))
        self._install()

    def _install(self):
        """Migrate the database. If it is a copy of a migrated one, make it its own installation."""
        with self.engine.begin() as connection:
            if stored_version(connection):
                connection.execute(installation.update().values(id=secrets.token_hex(16)))
                record_place(connection)
                return
        migrate(self.url)

    def configure(self, *, rules=APPROVE_ALL, destinations=None, path=None, top=None, **partner):
        """Write the file anew. `top` holds top-level keys; other keywords go to `partner`."""
        if destinations is None:
            destinations = {"partner": webhook(self.receiver, **partner)}
        # A test may end with an attempt that hangs, and has a timeout of minutes.
        settings = {"database": self.url, "relay": {"poll": "20ms", "grace": "10s"}, **(top or {})}
        path = path or self.config
        path.write_text(tomli_w.dumps(settings | {"destinations": destinations, "rules": rules}))
        return path

    @property
    def gate(self):
        gate = Gate(self.config)
        self.callback(gate.close)
        return gate

    def propose(self, payload="thing.happened", *, destination="partner", key=None, **options):
        """Commit one action. A string stands for a webhook with that event."""
        payload = Webhook(event=payload) if isinstance(payload, str) else payload
        key = key or f"key-{next(self._keys)}"
        with self.engine.begin() as connection:
            return self.box.enqueue(
                connection, payload, destination=destination, key=key, **options
            )

    def propose_many(self, count, *, destination="partner", **options):
        """Commit webhooks whose events are their keys, so that the receiver can tell them apart."""
        keys = [f"key-{next(self._keys)}" for _ in range(count)]
        proposals = [
            {"payload": Webhook(event=key), "destination": destination, "key": key, **options}
            for key in keys
        ]
        with self.engine.begin() as connection:
            return self.box.enqueue_many(connection, proposals)

    def cancel(self, action):
        with self.engine.begin() as connection:
            return self.box.cancel(connection, action)

    def state(self, action):
        return self.box.get(action).state

    def history(self, action):
        return [event.type for event in self.box.events(action)]

    def reaches(self, action, state):
        """Wait for the state, and return the action in it."""

        def look():
            current = self.box.get(action)
            return current.state == state and current

        return eventually(look, what=f"{action.key} to be {state}")

    def count(self, state):
        return self.sql("SELECT count(*) FROM outbox_actions WHERE state = :state", state=state)[0][
            0
        ]

    def sql(self, text, /, **parameters):
        with self.engine.begin() as connection:
            result = connection.execute(sa.text(text), parameters)
            return result.all() if result.returns_rows else result.rowcount

    def drain(self, config=None):
        asyncio.run(asyncio.wait_for(Relay(config or self.config).run(drain=True), 150))

    @contextmanager
    def running(self, config=None):
        """A relay on a thread of this process."""
        relay, loop = Relay(config or self.config), asyncio.new_event_loop()
        task = loop.create_task(relay.run())
        thread = threading.Thread(target=loop.run_until_complete, args=[task], daemon=True)
        thread.start()
        try:
            yield relay
        finally:
            loop.call_soon_threadsafe(relay.stop)
            thread.join()
            loop.close()
            task.result()

    def spawn(self, *arguments, config=None, **options):
        """Run `outbox ARGUMENTS` as a real process, whose output is in `process.log`."""
        log = self.folder / f"process-{next(self._keys)}.log"
        command = [sys.executable, "-m", "outbox", "--config", config or self.config, *arguments]
        with log.open("wb") as output:
            process = subprocess.Popen(
                command,
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                **options,
            )
        process.log = log
        self.callback(process.wait)
        self.callback(process.kill)
        return process

    def cli(self, *arguments, input=None, code=0):
        """Run a command in this process, and check its exit code."""
        words = ["--config", str(self.config), *map(str, arguments)]
        result = CliRunner().invoke(main, words, input=input, catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result

    def cli_json(self, *arguments, **options):
        return json.loads(self.cli(*arguments, "--json", **options).stdout)
