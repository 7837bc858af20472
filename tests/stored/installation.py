"""A sample's application, set up in a scratch folder around a database."""

import asyncio
import json
import os
import shutil
import tomllib
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path
from unittest.mock import patch

import sqlalchemy as sa
import tomli_w
from click.testing import CliRunner

from gate import Gate
from outbox import Outbox
from relay import Relay
from tests.support.inside.adapters import Framework, GatedTool, Invocation, Request, call_in
from tests.support.inside.commands import main
from tests.support.inside.runs import tools
from tests.support.plugins import isolated_plugins

SAMPLES = sorted(
    (path.parent for path in Path(__file__).parent.glob("*/outbox.toml")),
    key=lambda folder: tuple(map(int, folder.name.split("."))),
)
APPLICATION = ("outbox.toml", "stored_shop.py")
_LOCAL = ("stand_in", "python")
# The adapters' core alone, since a real framework takes seconds to import.
FRAMEWORK = Framework(type(None), lambda conversation: conversation, "name it")


class Installation(ExitStack):
    def __init__(self, sample, folder, url):
        super().__init__()
        self.folder, self.url, self.project = folder, url, folder / "project"
        for name in APPLICATION:
            shutil.copy(sample / name, folder)
        self.config = folder / "outbox.toml"

    def __enter__(self):
        variables = {"OUTBOX_DATABASE_URL": self.url, "XDG_STATE_HOME": f"{self.folder}/state"}
        self.enter_context(patch.dict(os.environ, variables))
        self.enter_context(isolated_plugins(self.folder))
        self.enter_context(patch.dict(tools.compensations, clear=True))
        self.gate = self.enter_context(Gate(self.config))
        self.gate.config.load_plugins()
        self.shop = import_module("stored_shop")
        self.box = Outbox(self.url, agent="support-bot")
        self.callback(self.box.engine.dispose)
        return self

    def propose(self, key, **more):
        with self.box.engine.begin() as connection:
            return self.box.enqueue(connection, key=key, **self.shop.PROPOSALS[key], **more)

    def call_tool(self, ticket, number=0, *, id=None, conversation=None):
        """One of that conversation's calls, from a model that remembers no other."""
        options, calls = self.shop.CONVERSATIONS[ticket]
        tool = GatedTool(
            self.box, self.shop.gated_tool, {"destination": "shop", **options}, FRAMEWORK
        )
        arguments = {"events": calls[number], "ticket": ticket}
        request = Request(id or f"call-{number}", tool.name, arguments)
        call = call_in([request], [], *request)
        return tool.answer(Invocation(conversation or ticket, arguments, call))

    def __getitem__(self, key):
        return self.box.find(key, tenant=self.shop.PROPOSALS.get(key, {}).get("tenant"))

    def sql(self, text):
        with self.box.engine.begin() as connection:
            result = connection.execute(sa.text(text))
            return result.all() if result.returns_rows else None

    def stand_ins_only(self, **more):
        """A configuration with which nothing can leave this process."""
        settings = tomllib.loads(self.config.read_text(encoding="utf-8")) | more
        every = settings["destinations"].items()
        settings["destinations"] = {name: one for name, one in every if one["type"] in _LOCAL}
        path = self.folder / "relay.toml"
        path.write_text(tomli_w.dumps(settings), encoding="utf-8")
        return path

    def drain(self):
        asyncio.run(asyncio.wait_for(Relay(self.stand_ins_only()).run(drain=True), 150))

    def run(self, *words, config=None):
        words = ["--config", str(config or self.config), *words]
        result = CliRunner().invoke(main, words, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.stdout

    def cli(self, *words, config=None):
        return json.loads(self.run(*words, "--json", config=config))

    def idempotency_keys(self):
        """Of what the stand-ins were sent, apart from notices, by the action's key."""
        attempts = ((self.box.get(action), key) for action, key, _ in self.shop.sent)
        return {action.key: key for action, key in attempts if action.destination != "alerts"}
