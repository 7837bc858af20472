"""Each sort of value is read as people write it, or its ambiguity is named."""

from datetime import UTC, date, datetime, timedelta
from decimal import Decimal

import pytest

from tests.support.inside.text import (
    parse_date,
    parse_duration,
    parse_moment,
    parse_number,
    parse_rate,
    parse_size,
    parse_time,
)

DURATIONS = {
    5400: [
        *("1h30m", " 1h 30m ", "1.5h", "1,5 h", "1.500h", "90 min.", "90 Minutes", "90-minute"),
        *("1 hour 30 minutes", "1 hour, 30 mins", "an hour and 30 minutes", "1H30m", "PT1H30M"),
        *("pt1.5h", "01:30:00", "5 400 seconds", "1\N{NO-BREAK SPACE}hr 30m", "5,400,000ms"),
    ],
    30 * 86_400: ["30d", "30 days", "30D", "P30D", "4 weeks 2 days", "29 days, 24:00:00"],
    1800: ["half an hour", ".5h", "30m"],
    0.25: ["250ms", "250 milliseconds", "0.25s"],
}


@pytest.mark.parametrize("seconds", DURATIONS)
def test_durations(seconds):
    read = {text: parse_duration(text).total_seconds() for text in DURATIONS[seconds]}
    assert read == dict.fromkeys(read, seconds)


def test_times():
    spellings = [
        *("2026-12-31T13:00Z", "2026-12-31 14:00 +01:00", "2026-12-31t14:00:00.000+0100"),
        *("2026-12-31 13:00 UTC", "2026/12/31 14:00 GMT+1", "31.12.2026 14:00 Europe/Berlin"),
        *("12/31/2026 8:00 AM -05:00", "31 Dec 2026, 1pm UTC", "20261231T1300Z"),
        *("December 31st, 2026 at 1 p.m. UTC", "Thu, 31 Dec 2026 14:00:00 +0100"),
    ]
    meant = dict.fromkeys(spellings, datetime(2026, 12, 31, 13, tzinfo=UTC))
    assert {text: parse_time(text) for text in spellings} == meant
    assert {text: parse_moment(text) for text in spellings} == meant
    assert parse_time("1 Jan 2027 12:05 am Z") == datetime(2027, 1, 1, 0, 5, tzinfo=UTC)
    assert parse_date(" 24 August 2031") == parse_date("24/08/2031") == date(2031, 8, 24)


def test_a_filter_takes_utc_and_how_long_ago():
    assert parse_moment("2026-12-31") == datetime(2026, 12, 31, tzinfo=UTC)
    for text in ("2d", "2 days ago", "last 48 hours", timedelta(days=2)):
        before = datetime.now(UTC)
        assert before <= parse_moment(text) + timedelta(days=2) <= datetime.now(UTC)


@pytest.mark.parametrize(
    ("attempts", "seconds", "spellings"),
    [
        (10, 1, ["10/s", "10 per second", "10 requests / sec", "10 a second", "10rps"]),
        (600, 60, ["600/m", "600/min", "600 Per Minute", "600 emails every 60 seconds"]),
        (5000, 86_400, ["5000/d", "5,000 per day", "5 000/24h"]),
        (1, 2, ["0.5/s", "1/2s"]),
    ],
)
def test_rates(attempts, seconds, spellings):
    assert set(map(parse_rate, spellings)) == {(attempts, timedelta(seconds=seconds))}


def test_numbers_and_sizes():
    spellings = ["1234567.5", "1,234,567.50", "1.234.567,5", "1 234 567,5", "1'234'567.5"]
    assert set(map(parse_number, [*spellings, "+12,34,567.5"])) == {Decimal("1234567.5")}
    assert parse_number("\N{MINUS SIGN}0,250") == Decimal("-0.25")
    assert set(map(parse_size, ["1.5MB", "1,5 MiB", "1536k", "1,572,864 bytes"])) == {1_572_864}


@pytest.mark.parametrize(
    ("parse", "texts", "words"),
    [
        (parse_duration, ["1 month", "6mo", "P1M"], "28 to 31 days"),
        (parse_duration, ["7 years", "1y", "P1Y"], "365 or 366"),
        (parse_duration, ["5M"], "minutes or months"),
        (parse_duration, ["1:30"], "hours and minutes, or minutes and seconds"),
        (parse_duration, ["1,500s", "1.500 seconds"], "write 1500 or 1.5"),
        (parse_size, ["1.500 MB", "1,500MB"], "write 1500 or 1.5"),
        (parse_size, ["1.5", "1.5 bytes"], "whole number"),
        (parse_duration, ["30", "1h30", "-5m", "", "P", "2 business days", "1-2h"], "its unit"),
        (parse_duration, ["1 30m", "1..5h", "1" * 5000 + "s"], "write a"),
        (parse_rate, ["100/month"], "28 to 31 days"),
        (parse_rate, ["5.000/d"], "thousands or decimals"),
        (parse_rate, ["10", "0/s", "1/0s", "-1/s", "ten/s", "1/s/s", 10], "attempts per time"),
        (parse_moment, ["01/02/2026", "1.2.2026 10:00"], "2026-02-01 or 2026-01-02"),
        (parse_moment, ["01/02/26"], "could be the year"),
        (parse_moment, ["2026-12-31 10.30", "2026-12-31T10,5Z", "31 Dec 2026 9.30 UTC"], "10:30"),
        (parse_moment, ["2026-12-31+01:00", "2026-12-31 10:30.5"], "such as"),
        (parse_moment, ["14:05", "06:27:35", "06:27:35.120"], "time of day, or how long ago"),
        (parse_moment, ["yesterday"], "depends on the zone"),
        (parse_moment, ["1 month ago"], "28 to 31 days"),
        (parse_time, ["2026-12-31 14:00", "31 Dec 2026"], "without a zone"),
        (parse_time, ["2026-12-31 14:00 CST"], "several offsets"),
        (parse_time, [f"2026-{day} 02:30 Europe/Berlin" for day in ("03-29", "10-25")], "twice"),
        (parse_time, ["Mon, 31 Dec 2026 14:00 Z"], "day of the week"),
        (parse_time, ["2026-02-30 10:00Z", "2026-12-31 14pm Z", "2026-12-31 1:00 A/B"], "such as"),
        (parse_number, ["12.500", "12,500"], "write 12500 or 12.5$"),
        (parse_number, ["1.125"], "write 1125 or 1.1250$"),
        (parse_number, ["1,2,3", "1.000.5", "12 34", "1,000,50", "", "-", "nan"], "write a number"),
    ],
)
def test_what_is_refused(parse, texts, words):
    for text in texts:
        with pytest.raises(ValueError, match=words):
            parse(text)
