"""The benchmarks' own parts still fit the product, and they report what they measured."""

import json
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict
from xml.etree import ElementTree

import click
import pytest

from benchmarks import ours
from benchmarks.chart import draw
from benchmarks.clocks import Span, drain_rate
from benchmarks.databases import SQLITE, count_rows, new_database
from benchmarks.report import US, Table
from benchmarks.turns import SPAWN
from benchmarks.work import Job


def test_a_turn_drains_its_backlog_through_a_real_relay(monkeypatch, pytestconfig):
    monkeypatch.chdir(pytestconfig.rootpath)
    with new_database(SQLITE, None) as database, ProcessPoolExecutor(1, SPAWN) as process:
        job = Job(database, None, 20)
        process.submit(ours.prepare_proposed, job).result()
        assert process.submit(ours.drain_proposed, job).result() > 0
        assert count_rows(database, "outbox_actions WHERE state = 'delivered'") == 20


def test_a_drain_is_timed_until_all_is_recorded_and_fails_if_any_is_not():
    arrived = Span(100, 10, 11)
    assert drain_rate(100, arrived=arrived, recorded=Span(100, 10.5, 12)) == 50
    with pytest.raises(click.ClickException, match="99 recorded, not 100"):
        drain_rate(100, arrived=arrived, recorded=Span(99, 10.5, 12))


def test_ratios_are_taken_within_rounds_and_the_chart_shows_only_rates():
    table = Table.of("Webhooks", "a second", {US: [100, 300, 400], "A & B": [200, 100, 400]})
    table.compare(US, "A & B")
    assert str(table).endswith("1.00 (0.50-3.00)  [0.50 3.00 1.00]")
    chart = ElementTree.fromstring(draw(json.loads(json.dumps(asdict(table)))))
    assert [text.text for text in chart.findall("{*}text")][2:] == [US, "300", "A & B", "200"]
