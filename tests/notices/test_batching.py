"""Few notices, nothing told twice, nothing missed."""

from contextlib import closing

import sqlalchemy as sa

from tests.support.clock import LONG_AGO
from tests.support.inside.config import read_notices
from tests.support.inside.notices import Notifier, audiences, gather
from tests.support.inside.policy import Proposals, Triage
from tests.support.inside.store import writing
from tests.support.programs import on_postgresql, on_sqlite
from tests.support.waiting import eventually


def waiting(office):
    return [notice["counts"]["pending"] for notice in office.heard]


def notifier_of(config):
    [audience] = read_notices(config.settings.notices, config.policy, config.destinations)
    return Notifier(config, audience)


def triage(site, connection):
    with closing(Triage(site.gate.config)) as judge:
        Proposals(judge, ["partner"]).next_batch(connection)


def test_900_proposals_and_two_daemons_make_a_prompt_notice_and_one_digest(site, office):
    with site.running(), site.running():
        site.propose()
        eventually(lambda: office.heard)
        site.propose_many(900)
        eventually(lambda: site.count("pending") == 901)
        assert waiting(office) == [1]
        office.end_quiet()
        eventually(lambda: len(office.heard) == 2)
    assert office.later() == []
    assert waiting(office) == [1, 900]
    assert len(office.heard[1]["actions"]) == 100


@on_postgresql
def test_a_verdict_that_commits_late_is_told(site, office):
    site.drain()
    early = site.propose()
    with writing(site.gate.engine) as slow:
        triage(site, slow)
        late = site.propose()
        with writing(site.gate.engine) as quick:
            triage(site, quick)
            assert notifier_of(site.gate.config).take_turn(quick)
    site.drain()
    assert [entry["id"] for entry in office.heard[0]["actions"]] == [late.id]
    assert office.later() == [("alerts", "pending", early.id)]


@on_postgresql
def test_a_new_audience_waits_for_verdicts_that_could_not_know_of_it(site, office):
    site.gate.apply_policy(by="ana")
    action = site.propose()
    blocked = "SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND NOT granted"
    with site.gate.engine.connect() as slow:
        triage(site, slow)
        with site.running():
            eventually(lambda: site.sql(blocked))
            slow.commit()
            eventually(lambda: office.heard)
    assert [entry["id"] for entry in office.heard[0]["actions"]] == [action.id]


@on_sqlite
def test_a_turn_costs_the_same_however_many_were_told_before(site, office):
    def steps_for_one_more():
        site.propose(expires_in="3d")
        gate, steps = site.gate, []
        office.end_quiet()
        with writing(gate.engine) as connection:
            triage(site, connection)
            notifier = notifier_of(gate.config)
            connection.connection.set_progress_handler(lambda: steps.append(1), 10)
            assert notifier.take_turn(connection)
            connection.exec_driver_sql(f"UPDATE outbox_audiences SET quiet_until = {LONG_AGO}")
            assert not notifier.take_turn(connection)
        site.drain()
        return len(steps)

    site.drain()
    with_none = steps_for_one_more()
    site.propose_many(600, expires_in="3d")
    office.later()
    assert steps_for_one_more() < with_none * 1.5
    assert waiting(office) == [1, 600, 1]


@on_sqlite
def test_a_pause_on_the_notices_holds_them_and_they_do_not_pile_up(site, office):
    site.cli("pause", "--agent", "outbox-notices")
    for _ in range(3):
        site.propose()
        assert office.later() == []
    assert [notice.state for notice in office.notices] == ["approved"]
    site.cli("resume", "--agent", "outbox-notices")
    office.later()
    assert waiting(office) == [1, 2]


def test_what_was_gathered_under_other_filters_is_not_sent(site, office, monkeypatch):
    site.drain()
    _, acmes = site.propose(tenant="globex"), site.propose(tenant="acme")
    gate = site.gate
    old = notifier_of(gate.config)
    with monkeypatch.context() as patch, writing(gate.engine) as connection:
        triage(site, connection)
        patch.setattr(gather, "BATCH", 1)  # It seems to be in the middle of a long list.
        assert old.take_turn(connection)
    assert site.sql("SELECT count(*) FROM outbox_mentions") == [(2,)]
    office.configure({"tenants": "acme"})
    assert office.later() == [("alerts", "pending", acmes.id)]
    site.propose(tenant="globex")
    office.end_quiet()
    with writing(gate.engine) as connection:
        triage(site, connection)
        audiences.keep(connection, [old.audience], is_starting=False)
        assert not old.take_turn(connection)
        connection.execute(sa.text(f"UPDATE outbox_audiences SET seen_at = {LONG_AGO}"))
        audiences.keep(connection, [old.audience], is_starting=False)
        assert old.take_turn(connection)


@on_sqlite
def test_an_audience_that_is_gone_gathers_no_news_and_can_come_back(site, office):
    site.propose()
    site.drain()
    office.configure(notices=[])
    missed = site.propose()
    site.drain()
    site.sql(f"UPDATE outbox_audiences SET seen_at = {LONG_AGO}")
    site.drain()
    assert site.sql("SELECT count(*) FROM outbox_news") == [(0,)]
    office.configure()
    assert office.later() == [("alerts", "pending", missed.id)]
