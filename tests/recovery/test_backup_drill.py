"""Restore an older backup and run `recover`: nothing in that backup has its effect twice."""

from collections import Counter

import pytest

from tests.recovery.backups import back_up, recover_and_resume, reopen, send_the_rest
from tests.support.clock import make_due, pass_time
from tests.support.inside.housekeeping import recovery
from tests.support.programs import on_sqlite
from tests.support.receiver import Answer, drop
from tests.support.stepping import Stepper

RULES = [{"then": "approve"}, {"when": "payload.event.startsWith('pending')", "then": "review"}]
KINDS = ("proposed", "pending", "approved", "sending", "failed", "cancelled", "expired", "unknown")


def lose_some_history(site):
    """The backup has two actions in each state. One of the two is sent before the restore."""
    effects, answers = Counter(), {"failed": Answer(301), "unknown": drop}

    def respond(request):
        event = request.json["type"]
        if (answer := answers.get(event.split()[0])) is None:
            effects[event] += 1
        return answer or Answer()

    def pair(kind, **options):
        names = f"{kind} sent", f"{kind} left"
        return [site.propose(name, key=name, **options) for name in names]

    site.receiver.respond = respond
    site.configure(rules=RULES)
    made = {kind: pair(kind) for kind in ("delivered", "failed", "unknown", "pending", "cancelled")}
    made["expired"] = pair("expired", expires_in="1m")
    for action in made["cancelled"]:
        site.cancel(action)
    pass_time(site, minutes=2)
    site.drain()
    daemon = Stepper(site.config)
    made["sending"] = pair("sending")
    daemon.triage()
    assert len(daemon.claim()) == 2
    made["approved"] = pair("approved")
    daemon.triage()
    daemon.close()
    made["proposed"] = pair("proposed")
    assert all(site.state(one) == kind for kind in made for one in made[kind])
    restore = back_up(site)

    answers.clear()
    effects["sending sent"] += 1  # Its claim's attempt arrives.
    site.sql("DELETE FROM outbox_claims")
    site.sql("UPDATE outbox_actions SET state = 'delivered' WHERE state = 'sending'")
    for kind in ("proposed", "approved"):
        site.cancel(made[kind][1])
    site.gate.approve(made["pending"][0], by="ana")
    site.cli("resolve", made["unknown"][0].id, "--not-sent")
    site.cli("retry", made["unknown"][0].id, made["failed"][0].id)
    for kind in ("cancelled", "expired"):
        reopen(site, made[kind][0], f"{kind} sent")
    site.drain()
    assert all(effects[f"{kind} sent"] == 1 for kind in KINDS)
    restore()
    return made, effects


def test_nothing_in_the_backup_has_its_effect_twice(site, monkeypatch):
    monkeypatch.setattr(recovery, "BATCH", 3)
    made, effects = lose_some_history(site)
    before = effects.copy()
    report = {"held": 16, "were": dict.fromkeys(KINDS, 2)}
    assert site.cli_json("recover", "--dry-run") == report | {"dry_run": True}
    assert site.count("unknown") == 2
    assert site.cli_json("recover") == report | {"dry_run": False}
    site.cli("resume")

    make_due(site)
    site.drain()
    assert effects == before
    for kind in KINDS:
        for action in made[kind]:
            last = site.box.events(action)[-1]
            assert (last.type, last.from_state, last.to_state) == ("recovered", kind, "unknown")
            assert (site.box.get(action).in_doubt, site.cancel(action)) == (True, "too_late")
    assert site.sql("SELECT * FROM outbox_claims") == []


@on_sqlite
def test_a_person_settles_them_by_the_receivers_ledger(site):
    made, effects = lose_some_history(site)
    recover_and_resume(site)
    site.cli("resolve", "--sent", *(made[kind][0].id for kind in KINDS))
    site.cancel(made["approved"][1])  # The application remembers that cancel, and repeats it.
    send_the_rest(site)
    assert set(effects.values()) == {1}
    assert {kind: site.state(made[kind][1]) for kind in KINDS} == {
        "proposed": "delivered",
        "sending": "delivered",
        "pending": "pending",
        "approved": "cancelled",
        "cancelled": "cancelled",
        "expired": "expired",
        "failed": "failed",
        "unknown": "failed",
    }


@on_sqlite
@pytest.mark.parametrize("recovers", [True, False])
def test_taken_for_a_move_the_same_restore_sends_twice(site, recovers):
    _, effects = lose_some_history(site)
    if recovers:
        recover_and_resume(site)
    else:
        site.cli("recover", "--nothing-lost")
    site.sql("UPDATE outbox_claims SET lease_until = '2001-01-01T00:00:00.000000+00:00'")
    site.drain()
    assert max(effects.values()) == (1 if recovers else 2)
