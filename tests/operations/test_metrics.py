"""What a relay tells Prometheus."""

import re
import socket
from pathlib import Path

import pytest
import sqlalchemy as sa

from tests.operations.watching import Watcher, watched_relay
from tests.support.forking import fork
from tests.support.inside.monitoring import sampler
from tests.support.inside.store import reading
from tests.support.programs import on_postgresql, on_sqlite
from tests.support.receiver import Answer, drop
from tests.support.waiting import eventually

ROOT = Path(__file__).parents[2]
PARTNER = {"destination": "partner"}


@pytest.fixture(autouse=True)
def _sample_often(monkeypatch):
    monkeypatch.setattr(sampler, "SAMPLE_SECONDS", 0.02)
    monkeypatch.setattr(sampler, "_LONGEST_REST_SECONDS", 0.02)


def test_attempts_and_the_backlog_are_counted_under_labels_that_no_agent_chose(site):
    site.configure(concurrency=1)
    site.receiver.script = [drop, drop]
    site.propose_many(4, tenant="chosen-tenant")
    site.propose(destination="chosen-destination")
    site.cli("pause", "--agent", "chosen-agent")
    with watched_relay(site) as relay:
        eventually(lambda: relay.value("outbox_results_total", **PARTNER, state="delivered") == 2)
        eventually(lambda: relay.value("outbox_actions", **PARTNER, state="unknown") == 2)
        assert relay.value("outbox_attempts_total", **PARTNER, outcome="may_have_arrived") == 2
        assert relay.value("outbox_attempt_duration_seconds_count", **PARTNER) == 4
        assert relay.value("outbox_delivery_latency_seconds_bucket", **PARTNER, le="300.0") == 2
        assert relay.value("outbox_oldest_action_age_seconds", **PARTNER, state="unknown") > 0
        assert relay.value("outbox_actions", **PARTNER, state="pending") == 0
        assert relay.value("outbox_actions", destination="(other)", state="proposed") == 1
        assert relay.value("outbox_pauses", **PARTNER) == relay.value("outbox_relays") == 1
        assert "chosen" not in relay.get("/metrics").text


@on_sqlite
def test_an_open_breaker_and_the_wait_behind_it_show(site):
    site.receiver.respond = lambda request: Answer(401)
    site.propose_many(2)
    with watched_relay(site) as relay:
        eventually(lambda: relay.value("outbox_open_breakers", **PARTNER) == 1)
        eventually(lambda: relay.value("outbox_overdue_seconds", **PARTNER) > 0)
        assert relay.value("outbox_pauses", **PARTNER) == 0


@on_postgresql
def test_a_scrape_does_not_wait_for_the_database(site):
    with watched_relay(site) as relay, site.engine.connect() as blocker:
        eventually(lambda: relay.value("outbox_relays"))
        blocker.exec_driver_sql("LOCK outbox_actions")
        eventually(lambda: relay.value("outbox_backlog_sample_age_seconds") > 0.5)
        assert relay.value("outbox_relays") == 1


def test_reading_the_backlog_scans_no_finished_action(site, backend):
    statements = []
    with reading(site.engine) as connection:
        if backend == "postgresql":
            connection.exec_driver_sql("SET LOCAL enable_seqscan = off")
        sa.event.listen(connection, "after_cursor_execute", lambda *a: statements.append(a[2:4]))
        sampler.read_backlog(connection)
        explain = "EXPLAIN" if backend == "postgresql" else "EXPLAIN QUERY PLAN"
        plans = [
            str(connection.exec_driver_sql(f"{explain} {text}", parameters).all())
            for text, parameters in list(statements)
            if "FROM outbox_actions" in text
        ]
    assert len(plans) == 2
    for plan in plans:
        assert re.search("outbox_actions_(by_state|claimable)", plan), plan
        assert "SCAN outbox_actions USING INDEX outbox_actions_by_state" not in plan


@on_sqlite
def test_the_alerts_name_real_metrics_and_the_manual_names_them_all(site):
    site.sql("INSERT INTO outbox_hooks (name, state, kind) VALUES ('a', 'delivered', 'webhook')")
    with watched_relay(site) as relay:
        eventually(lambda: relay.value("outbox_relays"))
        samples = [one for one in relay.samples() if one.name.startswith("outbox_")]
    rules = (ROOT / "examples/deploy/alerts.yml").read_text()
    named = re.findall(r'(outbox_\w+)(?:\{state="(\w+)"\})?', rules)
    served = {(one.name, state) for one in samples for state in ("", one.labels.get("state"))}
    assert len(named) > 10
    assert set(named) <= served
    manual = set(
        re.findall(r"`(outbox_\w+)`", (ROOT / "docs/guides/operations/monitoring.md").read_text())
    )
    assert {re.sub("_(bucket|count|sum)$", "", one.name) for one in samples} == manual


@on_sqlite
@pytest.mark.parametrize("command", [["relay"], ["serve", "--port", "0"]])
def test_the_commands_serve_on_loopback_until_they_are_stopped(site, command):
    process = fork(site, *command, "--metrics", "0")
    address = eventually(
        lambda: re.search(r"//127\.0\.0\.1:(\d+)/metrics", process.log.read_text())
    )
    relay = Watcher(int(address[1]))
    eventually(lambda: relay.passes("/readyz"))
    with socket.create_connection(("127.0.0.1", relay.port)) as stranger:
        stranger.sendall(b"not a request\r\n\r\n")
        assert b" 400 " in stranger.recv(100)
    assert relay.value("outbox_healthy") == 1
    process.terminate()
    assert process.wait() == 0
    assert "ERROR" not in process.log.read_text()


@on_sqlite
def test_an_address_that_cannot_be_used_gets_one_message(site):
    for wrong in ("", "metrics", "70000", ":9464", "::1:9464"):
        assert "write PORT or HOST:PORT" in site.cli("relay", "--metrics", wrong, code=2).stderr
    with socket.create_server(("127.0.0.1", 0)) as taken:
        refusal = site.cli("relay", "--metrics", taken.getsockname()[1], code=2)
    assert "--metrics: can't listen on 127.0.0.1" in refusal.stderr
