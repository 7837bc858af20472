"""`outbox status` over a long history."""

import re

from benchmarks.crowd import fill


def test_a_count_that_stops_short_says_so_and_the_backlog_and_json_are_whole(site):
    fill(site.engine, 22_000, 11_000)
    shown = site.cli("status").output
    counts = dict(re.findall(r"(\w+)\W+partner\W+([\d,]+\+?)", shown))
    assert counts == {
        "pending": "11,000",
        "delivered": "10,000+",
        "rejected": "550",
        "failed": "11",
    }
    assert "A + means at least" in shown
    groups = site.cli_json("status")["actions"]
    assert {group["state"]: group["count"] for group in groups}["delivered"] == 10_439
