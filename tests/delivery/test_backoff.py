"""When the next attempt is due."""

from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.inside.daemon import LONGEST_RETRY_AFTER, next_gap
from tests.support.inside.destinations import Reply

MINUTE, HOUR = timedelta(minutes=1), timedelta(hours=1)
durations = st.timedeltas(timedelta(0), timedelta(days=36_500))


def retry_after(value):
    return Reply(429, {"retry-after": value}, b"").retry_after


@pytest.mark.parametrize(("attempts", "planned"), [(1, MINUTE), (2, HOUR)])
def test_gaps_follow_the_schedule_and_spread_by_a_fifth_either_way(attempts, planned):
    shares = [next_gap([MINUTE, HOUR], attempts) / planned for _ in range(1000)]
    assert 0.8 <= min(shares) < 0.85
    assert 1.15 < max(shares) <= 1.2


@pytest.mark.parametrize("schedule", [[], [MINUTE, HOUR]])
def test_no_attempt_follows_the_end_of_the_schedule_whatever_the_receiver_asks(schedule):
    assert next_gap(schedule, len(schedule) + 1, retry_after=MINUTE) is None


@given(durations, durations, st.none() | durations)
def test_a_gap_is_never_shorter_than_asked_nor_past_the_receivers_memory(planned, asked, room):
    gap, wait = next_gap([planned], 1, asked, room), min(asked, LONGEST_RETRY_AFTER)
    if room is not None and wait >= room:
        assert gap is None
    else:
        assert gap >= wait
        assert room is None or gap < room


def test_a_wait_that_only_just_fits_the_receivers_memory_is_not_jittered_out_of_it():
    assert all(next_gap([MINUTE], 1, 59 * MINUTE, room=HOUR) for _ in range(100))


def test_retry_after_never_shortens_a_gap_and_counts_for_a_day_at_most():
    assert next_gap([HOUR], 1, MINUTE) >= HOUR * 0.8
    assert 24 * HOUR <= next_gap([MINUTE], 1, retry_after("9" * 5000)) <= 24 * HOUR * 1.1


@pytest.mark.parametrize(("value", "seconds"), [("120", 120), (" 0 ", 0), ("0" * 20 + "7", 7)])
def test_retry_after_in_seconds(value, seconds):
    assert retry_after(value) == timedelta(seconds=seconds)


def test_retry_after_as_a_date():
    later = datetime.now(UTC) + HOUR
    for value in (format_datetime(later, usegmt=True), later.ctime()):
        assert 55 * MINUTE < retry_after(value) <= HOUR
    assert retry_after("Sunday, 06-Nov-94 08:49:37 GMT") == timedelta(0)
    assert retry_after("Fri, 31 Dec 9999 23:59:59 -2359") > LONGEST_RETRY_AFTER


@pytest.mark.parametrize(
    "value", ["", "soon", "-5", "1e9", "²", "NaN", "Mon, 99 Jan 2030 00:00:00 GMT", "\udcff"]
)
def test_garbage_in_retry_after_is_ignored(value):
    assert retry_after(value) is None


DATE_PARTS = ["Mon,", ",", "1", "Jan", "2030", "9" * 30, "0:0", "1.2.3.4", ":", "-", "+9999", "--"]


@given(st.text() | st.lists(st.sampled_from(DATE_PARTS), min_size=3, max_size=7).map(" ".join))
def test_no_retry_after_raises(value):
    wait = retry_after(value)
    assert wait is None or wait >= timedelta(0)
