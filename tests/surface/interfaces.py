"""What scripts, dashboards and test suites rely on, other than Python names and flags."""

import asyncio
import csv
from pathlib import Path
from tempfile import TemporaryDirectory

from outbox.config.loader import Config
from relay.daemon import Daemon
from relay.monitoring.metrics import Metrics
from relay.monitoring.sampler import Sampler, read_backlog
from relay.testing import plugin
from tests.support.plugins import isolated_plugins
from tests.support.receiver import Receiver
from tests.support.site import Site
from tests.surface import source_names
from tests.surface.commands import each_command
from tests.surface.tour import Tour

# Objects whose keys are data, such as paths, ids and states.
_MAPS = ("earlier", "heads", "labels", "left_out", "memory", "moved", "now", "overdue_seconds")
_MAPS += ("refused", "results", "skipped", "were")


def describe():
    with TemporaryDirectory() as name, Receiver() as receiver:
        folder = Path(name).resolve()
        with isolated_plugins(folder), Site(folder, f"sqlite:///{folder}/app.db", receiver) as site:
            tour = Tour(site)
            tour.prepare()
            metrics = set(_metrics(site))
            tour.take()
            columns = next(csv.reader(site.cli("audit", "--format=csv").stdout.splitlines()))
            audit = site.cli_json("audit")
    offered = {path for path, one in each_command() for flag in one.params if "--json" in flag.opts}
    assert not offered - tour.printed.keys(), f"the tour lacks {offered - tour.printed.keys()}"

    def types(record, *writer):
        seen = (entry["type"] for entry in audit if entry["record"] == record)
        return sorted({*seen, *source_names.passed_to(*writer)})

    sections = {
        "environment variables": sorted({*source_names.variables(), *_variables_of_flags()}),
        "pytest fixtures": sorted(_fixtures()),
        "metrics": sorted(metrics),
        "audit columns, in order": [column.strip('\ufeff"') for column in columns],
        "event types": types("event", "Change", 1),
        "operation types": types("operation", "record_operation", 2),
    }
    for command, outputs in sorted(tour.printed.items()):
        sections[f"{command} --json"] = sorted({key for one in outputs for key in _keys(one)})
    for title, lines in sections.items():
        yield title
        yield from (f"    {line}" for line in lines)


def _variables_of_flags():
    return (flag.envvar for _, one in each_command() for flag in one.params if flag.envvar)


def _fixtures():
    for name, value in vars(plugin).items():
        # pytest 8.4 renamed the mark.
        marks = ("_fixture_function_marker", "_pytestfixturefunction")
        if mark := next((getattr(value, one) for one in marks if hasattr(value, one)), None):
            yield f"{mark.name or name} ({mark.scope})"


def _metrics(site):
    relay = Daemon(Config(site.config))
    asyncio.run(relay.run(drain=True))
    sampler = Sampler(site.engine.url, relay.vitals)
    with site.engine.connect() as connection:
        sampler.latest = read_backlog(connection)
    for family in Metrics(relay.vitals, sampler).collect():
        assert family.samples, f"{family.name} has no sample to show its labels"
        for sample in family.samples:
            labels = sorted(
                f"{name}={value}" if name in ("outcome", "state") else name
                for name, value in sample.labels.items()
            )
            yield f"{sample.name}{{{','.join(labels)}}} {family.type}"


def _keys(data, path=""):
    """As jq writes them."""
    if isinstance(data, list):
        for member in data:
            yield from _keys(member, f"{path}[]")
    elif isinstance(data, dict):
        for name, member in data.items():
            yield f"{path}.{name}"
            if name not in _MAPS or not isinstance(member, dict):
                yield from _keys(member, f"{path}.{name}")
