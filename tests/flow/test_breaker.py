"""A destination in trouble rests, at no cost to its actions, and probes its way back."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.support.clock import age_attempts, end_rests, make_due
from tests.support.faults import await_requests
from tests.support.inside.limits import FAILURES_TO_OPEN
from tests.support.programs import on_postgresql, on_sqlite
from tests.support.receiver import Answer, Receiver, Stall, drop, hang
from tests.support.site import webhook
from tests.support.waiting import eventually, free_port

pytestmark = pytest.mark.usefixtures("long_rests")


def pauses(site):
    return site.cli_json("status")["pauses"]


def minutes_of_rest(site):
    [pause] = pauses(site)
    rest = datetime.fromisoformat(pause["probe_at"]) - datetime.now(UTC)
    return round(rest / timedelta(minutes=1))


@pytest.mark.parametrize(("backend", "status"), [("sqlite", 401), ("postgresql", 429)])
def test_it_opens_at_once_probes_one_at_a_time_ever_more_rarely_and_closes(site, status):
    site.configure(retry=[], concurrency=4)
    site.receiver.respond = lambda request: Answer(status)
    site.propose_many(10)
    for requests, rest in ((4, 1), (5, 2), (6, 4), (7, 5)):
        site.drain()
        assert (len(site.receiver.requests), minutes_of_rest(site)) == (requests, rest)
        end_rests(site)
    for action in site.box.list():
        assert (action.state, action.attempts) == ("approved", 0)
        assert f"'partner' to recover from http_{status} (next try" in action.waiting_for
    site.receiver.respond = lambda request: Answer()
    site.drain()
    assert (site.count("delivered"), pauses(site)) == (10, [])


@on_sqlite
def test_an_outage_costs_only_the_attempts_that_it_takes_to_notice(site):
    port = free_port()
    site.configure(url=f"http://127.0.0.1:{port}", retry=["1h"], concurrency=1)
    site.propose_many(20)
    site.drain()
    assert [pause["reason"] for pause in pauses(site)] == ["connection_failed"]
    assert sum(action.attempts for action in site.box.list()) == FAILURES_TO_OPEN - 1
    with Receiver(port) as back:
        end_rests(site)
        make_due(site)
        site.drain()
    assert (site.count("delivered"), len(back.requests)) == (20, 20)


@on_sqlite
@pytest.mark.parametrize("statuses", [[400] * 10, [500, 503, 408, 302, 200] * 2])
def test_failures_of_single_actions_do_not_open_it(site, statuses):
    site.configure(retry=[], concurrency=1)
    site.receiver.script = list(map(Answer, statuses))
    site.propose_many(10)
    site.drain()
    assert (len(site.receiver.requests), site.count("approved"), pauses(site)) == (10, 0, [])


@on_postgresql
def test_two_relays_send_one_probe_and_other_destinations_flow(site):
    site.configure(destinations=dict.fromkeys(["partner", "other"], webhook(site.receiver)))
    probe = Stall()
    site.receiver.script = [Answer(429), probe]  # After a 401, each relay probes as it starts.
    site.propose()
    site.drain()
    site.propose_many(10)
    with site.running(), site.running():
        end_rests(site)
        await_requests(site.receiver, 2)
        site.reaches(site.propose(destination="other"), "delivered")
        assert len(site.receiver.requests) == 3
        probe.release()
        eventually(lambda: site.count("delivered") == 12)


def test_actions_that_always_fail_do_not_keep_a_sound_one_waiting(site):
    site.receiver.respond = lambda request: Answer(200 if request.json["type"] == "sound" else 403)
    site.configure(retry=["0s"] * 9)
    site.propose_many(10)
    site.drain()
    assert len(pauses(site)) == 1
    sound = site.propose("sound")
    site.drain()  # It must be approved by the time of the probe.
    end_rests(site)
    with site.running():
        site.reaches(sound, "delivered")


@on_sqlite
class TestOneActionThatTheCredentialsDoNotCover:
    @pytest.fixture
    def odd(self, site):
        """It opened the breaker, and another action's success is about to close it."""
        site.receiver.respond = lambda request: Answer(
            401 if request.json["type"] == "odd" else 200
        )
        site.configure(retry=["1h"], concurrency=1)
        site.enter_context(site.running())
        odd = site.propose("odd")
        eventually(lambda: pauses(site))
        return odd

    def test_it_spends_its_own_attempts_and_holds_up_no_other(self, site, odd):
        sound = site.reaches(site.propose(), "approved")
        end_rests(site)
        site.reaches(sound, "delivered")
        eventually(lambda: site.history(odd).count("retry_scheduled") == 2)
        assert (site.box.get(odd).attempts, pauses(site)) == (1, [])
        make_due(site)
        assert site.reaches(odd, "failed").result.error == "http_401"
        site.receiver.script = [Answer(401)]
        site.propose()
        eventually(lambda: pauses(site), what="another action's 401 to open it")

    def test_a_resume_is_no_proof_that_the_credentials_work(self, site, odd):
        site.cli("resume", "--destination", "partner")
        eventually(lambda: site.history(odd).count("retry_scheduled") == 2)
        assert (site.box.get(odd).attempts, len(pauses(site))) == (0, 1)


@on_sqlite
def test_it_rests_for_the_longest_of_the_short_waits(site):
    later = Stall(Answer(429, headers={"Retry-After": 240}))
    site.receiver.script = [later, Answer(429, headers={"Retry-After": 120})]
    site.propose_many(2)
    with site.running():
        eventually(lambda: site.sql("SELECT 1 FROM outbox_pauses"))
        assert minutes_of_rest(site) == 2
        later.release()
        eventually(lambda: not site.count("sending"))
    assert minutes_of_rest(site) == 4


@on_sqlite
def test_resume_closes_it_if_nothing_is_left_to_probe_with(site):
    site.receiver.script = [Answer(429)]
    action = site.propose()
    site.drain()
    site.cancel(action)
    site.cli("resume", "--destination", "partner")
    assert pauses(site) == []


def test_a_run_of_500s_opens_it_and_probes_that_end_unknown_grow_an_hour_apart(site):
    site.configure(concurrency=1)
    site.receiver.respond = lambda request: Answer(500)
    site.propose_many(20)
    for probes, rest in enumerate((1, 4, 16, 60, 60)):
        end_rests(site)
        site.drain()
        assert (site.count("unknown"), minutes_of_rest(site)) == (FAILURES_TO_OPEN + probes, rest)
    assert len(set(site.receiver.events)) == len(site.receiver.events) == site.count("unknown")


def test_resume_sends_one_probe_at_once_and_the_rest_only_if_it_gets_through(site):
    site.receiver.script = [Answer(429), Answer(503, headers={"Retry-After": 1})]
    site.propose()
    site.drain()
    site.propose_many(10)
    assert "will probe" in site.cli("resume", "--destination", "partner").output
    site.drain()
    assert (len(site.receiver.requests), site.count("unknown"), minutes_of_rest(site)) == (2, 1, 4)
    site.cli("resume", "--destination", "partner")
    site.drain()
    assert (site.count("delivered"), pauses(site)) == (10, [])


@on_sqlite
def test_one_unknown_as_a_long_outage_ends_does_not_cost_an_hour(site):
    site.receiver.script = [*[Answer(429)] * 10, Answer(502)]
    site.propose()
    for _ in range(11):
        end_rests(site)
        site.drain()
    assert (site.count("unknown"), minutes_of_rest(site)) == (1, 32)


@pytest.mark.parametrize("window", [{}, {"dedupe_window": "1h"}])
def test_with_no_retries_no_probe_repeats_what_may_have_arrived(site, window):
    site.configure(retry=[], concurrency=1, **window)
    site.receiver.respond = lambda request: Answer(503)
    actions = site.propose_many(7)
    for _ in range(5):
        site.drain()
        end_rests(site)
    assert site.receiver.events == [action.key for action in actions]
    assert site.count("unknown") == 7


@on_sqlite
def test_resume_ends_its_rest(site):
    site.receiver.script = [Answer(429)]
    action = site.propose()
    assert "Resting for" in site.cli("relay", "--drain").output
    site.cli("resume", "--destination", "partner")
    site.drain()
    assert site.state(action) == "delivered"


@on_sqlite
def test_a_relay_that_starts_tries_its_credentials_at_once(site):
    site.receiver.script = [Answer(401)]
    action = site.propose()
    site.drain()
    assert site.state(action) == "approved"
    site.drain()
    assert site.state(action) == "delivered"


def test_a_410_pauses_until_an_operator_resumes(site):
    site.configure(retry=[], concurrency=1)
    site.receiver.script = [Answer(410)]
    site.propose_many(3)
    site.drain()
    end_rests(site)
    site.drain()
    assert len(site.receiver.requests) == 1
    for action in site.box.list():
        assert action.attempts == 0
        assert action.waiting_for.startswith("`outbox resume --destination partner`")
        assert "the receiver is gone (http_410)" in action.waiting_for
    site.cli("resume", "--destination", "partner")
    site.drain()
    assert site.count("delivered") == 3


@pytest.mark.parametrize("status", [401, 429])
@on_sqlite
def test_a_timeout_and_then_trouble_is_still_doubt_and_never_failure(site, status):
    site.configure(timeout="1s", retry=["0s"], dedupe_window="1h")
    site.receiver.script = [hang, Answer(status)]
    action = site.propose()
    site.drain()
    resting = site.box.get(action)
    assert (resting.state, resting.in_doubt) == ("approved", True)
    assert resting.result.error == f"http_{status}"
    age_attempts(site)
    end_rests(site)
    site.drain()
    assert (site.state(action), len(site.receiver.requests)) == ("unknown", 2)


@on_sqlite
def test_an_open_breaker_is_no_excuse_to_repeat_what_may_have_arrived(site):
    site.receiver.script = [Answer(429), drop]
    action = site.propose()
    for _ in range(3):
        site.drain()
        end_rests(site)
    assert (site.state(action), len(site.receiver.requests)) == ("unknown", 2)
