"""The checker passes a sound relay, and catches one that lacks a safeguard.

The scenes are scripted, so that the moment which needs the safeguard comes every time.
"""

import ast
import json
import time
from contextlib import closing
from datetime import UTC, datetime
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.drill import sabotage
from tests.drill.callers import Reviewer, Writer
from tests.drill.checker import check
from tests.drill.databases import Sqlite
from tests.drill.journal import read_journals
from tests.drill.processes import relay
from tests.drill.receivers import Conduct, Receivers
from tests.drill.stage import Stage
from tests.drill.terms import LIMIT
from tests.support.faults import lapse_claims
from tests.support.receiver import Answer, drop
from tests.support.waiting import eventually


class Scene(Stage):
    def __init__(self, folder, sabotage=None):
        super().__init__(folder, Sqlite(folder))
        url, self._relay = self.database.url, partial(relay, sabotage=sabotage)
        self._config = self.configure(url, timeout="2m", retry=["0s", "1h"])
        self.writer = self.enter_context(closing(Writer(folder, "writer", url)))
        self.reviewer = self.enter_context(closing(Reviewer(folder, "reviewer", self._config)))

    def propose(self, destination="deduplicating", amount=1, key="key"):
        order = {"key": key, "destination": destination, "data": {"amount": amount}}
        return self.writer.propose([order])[0]

    def start_draining(self):
        return self.start("relay", self._relay, self._config, "--drain")

    def drain(self):
        process = self.start_draining()
        assert process.wait() == 0, process.log.read_text()

    def broken(self):
        return set(check(self.folder, self.database.url).broken)


def an_old_result_comes_during_a_newer_attempt(scene):
    old, newer = scene.receivers.hold_next(), scene.receivers.hold_next()
    scene.propose()
    relays = [scene.start_draining()]
    eventually(old.caught.is_set)
    lapse_claims(scene)
    relays.append(scene.start_draining())
    eventually(newer.caught.is_set)
    old.release()
    results = "SELECT 1 FROM outbox_events WHERE type IN ('late_result', 'delivered')"
    eventually(lambda: scene.sql(results))
    newer.release()
    assert [process.wait() for process in relays] == [0, 0]


def a_cancel_follows_a_lost_reply_and_a_refusal(scene):
    scene.receivers.script += [Conduct(drop, fault="drop"), Conduct(Answer(409), acts=False)]
    action = scene.propose()
    scene.drain()
    scene.writer.cancel(action)


def the_payload_changes_after_its_approval(scene):
    action = scene.propose(amount=LIMIT + 1)
    scene.drain()
    scene.reviewer.approve(action)
    scene.sql(f"UPDATE outbox_revisions SET payload = replace(payload, '{LIMIT + 1}', '9999')")
    scene.drain()
    scene.reviewer.reject(action)


SAFEGUARDS = {
    "fencing": (
        an_old_result_comes_during_a_newer_attempt,
        sabotage.without_fencing,
        "events inconsistent",
    ),
    "sticky_doubt": (
        a_cancel_follows_a_lost_reply_and_a_refusal,
        sabotage.without_sticky_doubt,
        "sent though stopped",
    ),
    "digest_check": (
        the_payload_changes_after_its_approval,
        sabotage.without_the_digest_check,
        "sent unapproved",
    ),
}


@pytest.mark.parametrize("safeguard", SAFEGUARDS)
def test_a_sound_relay_passes(tmp_path, safeguard):
    play, _, _ = SAFEGUARDS[safeguard]
    with Scene(tmp_path) as scene:
        play(scene)
        assert scene.broken() == set()


@pytest.mark.parametrize("safeguard", SAFEGUARDS)
def test_a_relay_without_a_safeguard_is_caught(tmp_path, safeguard):
    play, take_it_out, rule = SAFEGUARDS[safeguard]
    with Scene(tmp_path, take_it_out) as scene:
        play(scene)
        assert scene.broken() == {rule}


def _send_again(scene):
    scene.sql("UPDATE outbox_actions SET state = 'approved'")
    scene.drain()


def _doubt(scene):
    scene.sql("UPDATE outbox_actions SET state = 'unknown'")
    scene.sql("UPDATE outbox_events SET to_state = 'unknown' WHERE type = 'delivered'")


@pytest.mark.parametrize(
    ("damage", "rule"),
    [
        (_send_again, "effect twice"),
        (_doubt, "needlessly unknown"),
        (lambda scene: scene.propose(key="never sent"), "lost"),
        (lambda scene: scene.sql("DELETE FROM outbox_actions"), "lost"),
        (lambda scene: scene.sql("DELETE FROM orders"), "not atomic"),
    ],
)
def test_other_damage_is_caught(tmp_path, damage, rule):
    with Scene(tmp_path) as scene:
        scene.propose("plain")
        scene.drain()
        damage(scene)
        assert rule in scene.broken()


@pytest.mark.parametrize(
    ("acts", "edited_at", "broken"),
    [(False, None, False), (True, None, True), (False, "2020-01-01T00:00:00+00:00", True)],
)
def test_an_edit_may_follow_only_a_request_that_had_no_effect(tmp_path, acts, edited_at, broken):
    with Scene(tmp_path) as scene:
        scene.receivers.script += [Conduct(Answer(409), acts=False), Conduct(Answer(409), acts)]
        action = scene.propose()
        scene.drain()
        scene.reviewer.edit(action, {"amount": 2, "edit": 1})
        if edited_at:
            scene.sql(f"UPDATE outbox_events SET at = '{edited_at}' WHERE type = 'edited'")
        assert ("sent unapproved" in scene.broken()) == broken


def test_doubt_inside_the_window_is_caught_though_a_fault_caused_it(tmp_path):
    with Scene(tmp_path) as scene:
        scene.receivers.script.append(Conduct(Answer(303), fault="redirect"))
        scene.receivers.script.append(Conduct(Answer(301), acts=False, fault="redirect"))
        scene.propose()
        scene.drain()
        assert scene.broken() == {"needlessly unknown"}


@pytest.mark.parametrize(("later_claims", "broken"), [(0, set()), (2, {"needlessly unknown"})])
def test_a_later_signal_excuses_only_a_result_that_was_still_held(tmp_path, later_claims, broken):
    with Scene(tmp_path) as scene:
        scene.propose("plain")
        scene.drain()
        _doubt(scene)
        scene.sql("UPDATE outbox_events SET code = 'claim_lapsed' WHERE to_state = 'unknown'")
        for number in range(later_claims):
            scene.propose("plain", key=f"later {number}")
            scene.drain()
        scene.sql("UPDATE outbox_events SET actor = 'host:7:ab' WHERE type = 'claimed'")
        kill = {"kind": "relay_killed", "pid": 7, "stalls": False, "met_work": True}
        scene.journal.note("fault", [kill | dict.fromkeys(("began", "ended"), time.time())])
        assert scene.broken() == broken


def _time_out(scene):
    """Leave an action unknown after an attempt of three seconds, and say when that began."""
    scene.propose("plain")
    scene.drain()
    _doubt(scene)
    change = "UPDATE outbox_events SET at = '2130-01-01T00:00:0{}+00:00', {} WHERE type = '{}'"
    scene.sql(change.format(0, "actor = 'host:7:ab'", "claimed"))
    scene.sql(change.format(3, "code = 'timeout'", "delivered"))
    return datetime(2130, 1, 1, tzinfo=UTC).timestamp()


def test_a_busy_machine_excuses_only_an_attempt_that_it_held_up(tmp_path):
    def broken_after(pid, began, ended, late):
        spell = {"pid": pid, "began": start + began, "ended": start + ended, "late": late}
        scene.journal.note("starved", [spell])
        return scene.broken()

    with Scene(tmp_path) as scene:
        start = _time_out(scene)
        assert broken_after(None, -2, 0.1, late=1) == {"needlessly unknown"}  # before it
        assert broken_after(8, 0, 3, late=2.9) == {"needlessly unknown"}  # another relay
        assert broken_after(7, 0, 1.5, late=0.5) == {"needlessly unknown"}  # too short
        assert broken_after(7, 1.5, 3, late=0.5) == set()


@pytest.mark.parametrize(
    ("arrived", "waited", "broken"),
    [
        (0.1, 2.5, set()),
        (0.1, 4, set()),  # read after the relay had given up
        (2.5, 0.1, {"needlessly unknown"}),  # the relay was late
        (-2, 2.5, {"needlessly unknown"}),  # an earlier attempt's
    ],
)
def test_a_late_receiver_is_an_excuse_and_a_late_relay_is_none(tmp_path, arrived, waited, broken):
    with Scene(tmp_path) as scene:
        start = _time_out(scene)
        (ledger,) = (tmp_path / "journals").glob("receivers-*")
        request = json.loads(ledger.read_text())
        request |= {"at": start + arrived + waited, "waited": waited}
        ledger.write_text(json.dumps(request) + "\n")
        assert scene.broken() == broken


def test_a_receiver_notes_how_long_a_request_lay_unread(tmp_path):
    with Receivers(tmp_path) as receivers:
        address = urlsplit(receivers.urls["plain"]).netloc
        with closing(HTTPConnection(address)) as client:
            began = time.monotonic()
            with receivers._lock:
                client.request("POST", "/", '{"type": "key", "data": {}}', {"webhook-id": "1"})
                time.sleep(0.2)  # The delay is what is measured.
            client.getresponse()
            took = time.monotonic() - began
    (request,) = read_journals(tmp_path)
    assert 0.1 < request["waited"] < took + 0.1


@pytest.mark.parametrize("module", ["checker", "evidence", "journal", "terms"])
def test_the_checker_imports_none_of_the_product(module):
    tree = ast.parse(Path(__file__).with_name(f"{module}.py").read_text())
    imported = {
        getattr(node, "module", None) or alias.name
        for node in ast.walk(tree)
        if isinstance(node, ast.Import | ast.ImportFrom)
        for alias in node.names
    }
    ours = {name for name in imported if name.split(".")[0] in ("outbox", "gate", "relay", "tests")}
    assert ours <= {"tests.drill.evidence", "tests.drill.journal", "tests.drill.terms"}
