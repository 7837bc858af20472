"""Running every command that has `--json`, on a site with enough in it to fill the answers."""

import json
import os
import subprocess
import sys
from collections import defaultdict
from contextlib import suppress
from unittest.mock import patch

from outbox import Webhook
from outbox.runs import RecoveryPlan, StepFailed, undoable
from tests.support.waiting import eventually
from tests.surface.commands import each_command

_PLUGIN = """
import outbox

@outbox.on_outcome("delivered", name="broken")
def broken(session, action):
    raise RuntimeError
"""
_RULES = (
    {"name": "routine", "when": "'routine' in labels", "then": "approve"},
    {"name": "pair", "when": "'large' in labels", "then": "review", "approvals": 2},
)
_TOP = {
    "plugins": ["surface_hooks"],
    "retention": {"actions": "365d"},
    "totals": {"sent": {"count": True, "over": "1d"}},
    "known": {"payment": {"when": "kind == 'refund'", "values": "payload.payment"}},
}


class Tour:
    def __init__(self, site):
        self.site = site
        self.printed = defaultdict(list)  # by command
        self._commands = {path for path, _ in each_command()}

    def prepare(self):
        (self.site.folder / "surface_hooks.py").write_text(_PLUGIN)
        self.site.configure(rules=_RULES, top=_TOP)
        self.site.propose(labels={"routine": "yes"})

    def take(self):
        self._people()
        self._decisions()
        self._policy()
        self._standing()
        self._runs()
        self._operations()
        with patch.dict(os.environ, XDG_STATE_HOME=str(self.site.folder / "state")):
            self._workspace()

    def run(self, line, *more, **options):
        words = line.split()
        depth = 2 if f"outbox {' '.join(words[:2])}" in self._commands else 1
        command, rest = words[:depth], words[depth:]
        data = json.loads(self.site.cli(*command, "--json", *rest, *more, **options).stdout)
        self.printed[f"outbox {' '.join(command)}"].append(data)
        return data

    def _confirmed(self, line):
        self.run(line, "--confirm", self.run(line, "--dry-run")["confirm"])

    def _held(self, event, **options):
        action = self.site.propose(event, **options)
        self.site.drain()
        return action.id

    def _lookalikes(self):
        """A restored run forgets what it sent, and sends it again in other words."""
        with self.site.box.run("repeated", context=[]) as run:
            run.checkpoint("start")
            first = run.send("first", Webhook(event="one.wording"), destination="partner")
            run.restore("start")
            second = run.send("second", Webhook(event="another"), destination="partner")
        self.site.drain()
        self.run("show", second.id)
        return first.id, second.id

    def _people(self):
        for name in ("ana", "bo", "cy"):
            self.run("reviewer add --all-tenants --as olga", name)
        self.run("reviewer list")
        self.run("known add payment one another --as olga")
        self.run("known list")
        self.run("known remove payment one --as olga")
        self.run("reviewer link ana --as olga")
        self.run("reviewer remove cy --as olga")
        token = self.run("token create --agent bot --as olga")
        self.run("token list")
        self.run("token revoke --as olga", token["id"])

    def _decisions(self):
        payload = {"kind": "webhook", "event": "first"}
        proposal = {"destination": "partner", "key": "first", "payload": payload}
        [first] = self.run("enqueue -", input=json.dumps(proposal))
        large = self._held("large", labels={"large": "yes"})
        self.run("edit --set event=edited --as bo", large)
        self.run("approve --as ana", f"{large}@2")
        self.run("show", large)
        self.run("approve --as ana", first["id"])
        self.run("withdraw --as ana", first["id"])
        self.run("mark-duplicate --as ana --of", *self._lookalikes())
        self.run("reject --as ana --reason no", self._held("unwanted"))
        self.run("request-changes --as ana --reason less", self._held("too much"))
        self.run("delete --as ana", self._held("deleted"))
        self.run("cancel --as olga", self._held("cancelled"))
        for verb in ("approve", "reject", "delete"):
            self._held(verb, case=verb)
            self._confirmed(f"{verb} --all --case {verb} --as ana --reason all")
        self._held("mistaken", case="mistakes")
        self._confirmed("cancel --case mistakes --as olga")
        self.run("list")

    def _policy(self):
        rules = [{"name": "misspelt", "when": "knid == 'email'", "then": "reject"}]
        path = self.site.folder / "candidate.toml"
        self.run("policy check", self.site.configure(rules=rules, path=path), code=2)
        self.run("policy try", self.site.configure(path=path))
        self.run("policy apply --as olga")
        self.run("policy show")
        self.run("policy versions")
        self.run("policy report")

    def _standing(self):
        before = self.site.config.read_text()
        self.site.configure(rules=[{"then": "review", "standing_for": "1d", "standing_uses": 5}])
        self.run("policy apply --as olga")
        self._confirmed(f"standing give {self._held('again')} --for 1h --uses 2 --as olga")
        [given] = self.run("standing list")
        self.run("standing revoke --as olga", given["id"])
        self.site.config.write_text(before)
        self.run("policy apply --as olga")

    def _runs(self):
        box = self.site.box

        @undoable
        def mark(session):
            """Has no compensation."""

        with box.run("done", context=["hello"]) as run:
            run.checkpoint("start")
            run.remember("plan", "plan", "a refund")
            run.do("mark", mark)
            run.send("tell", Webhook(event="told"), destination="partner")
        with suppress(StepFailed), box.run("stuck") as run:
            try:
                run.step("parse", int, "many")
            except StepFailed:
                run.recover(RecoveryPlan(failure="UNCLEAR", reason="odd", remedy="ESCALATE"))
        self.run("run list")
        self.run("run show stuck")
        self.run("run show done")
        self.run("run show done --at 5")
        self.run("run audit")
        self.run("run recover stuck --retry --as olga")
        self.run("run rollback done --as olga")

    def _operations(self):
        waiting = self._held("waiting", about=["customer:9"])
        self.run("pause --tenant acme --as olga")
        self.run("pause --agent other --as olga")  # So that `resume` has one left to print.
        self._drain_in_a_process()
        with self.site.running():
            eventually(lambda: self.run("status")["relays"], what="the relay to be listed")
        self.run("doctor")
        self.run("resume --tenant acme --as olga")
        self.run("forget-hook broken --as olga")
        self.run("recover --nothing-lost --as olga")
        self.run("recover --as olga")
        self.run("erase --about customer:9 --dry-run --as olga")
        self.run("resolve --not-sent --as olga", waiting)
        self.run("retry --as olga", waiting)
        self._confirmed("resolve --recovered --not-sent --as olga")
        self._confirmed("retry --destination partner --as olga")
        self.run("prune --as olga")
        self.run("audit")
        self.run("seal")
        self.run("verify")
        self.site.cli("audit", "-o", export := self.site.folder / "audit.jsonl")
        self.run("verify", export)

    def _drain_in_a_process(self):
        """So that this one keeps its own signal handlers and garbage collector's settings."""
        command = [sys.executable, "-m", "outbox", "--config", self.site.config]
        relay = subprocess.run([*command, "relay", "--drain", "--json"], capture_output=True)
        assert relay.returncode == 0, relay.stderr
        self.printed["outbox relay"].append(json.loads(relay.stdout))

    def _workspace(self):
        root = self.site.folder / "project"
        root.mkdir()

        def run(verb, *more, **options):
            return self.run(f"workspace {verb}", "--root", root, *more, **options)

        run("status")
        first = run("create")["id"]
        (root / "new").write_text("the agent's")
        for verb in ("diff", "restore", "pin", "unpin", "drop"):
            run(verb, first)
        run("list")
        run("guard", "--", "sh", "-c", "echo > made; false", code=1)
        run("prune", "--max-checkpoints=0")
