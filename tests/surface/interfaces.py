"""What scripts, dashboards and test suites rely on, other than Python names and flags."""

import csv
from contextlib import suppress
from importlib.metadata import entry_points
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
from prometheus_client.parser import text_string_to_metric_families

from tests.support.plugins import isolated_plugins
from tests.support.receiver import Receiver
from tests.support.site import Site
from tests.support.waiting import eventually, free_port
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

    def types(record):
        seen = {entry["type"] for entry in audit if entry["record"] == record}
        return sorted({*seen, *source_names.others_like(seen)})

    sections = {
        "environment variables": sorted({*source_names.variables(), *_variables_of_flags()}),
        "pytest fixtures": sorted(_fixtures()),
        "metrics": sorted(metrics),
        "audit columns, in order": [column.strip('\ufeff"') for column in columns],
        "event types": types("event"),
        "operation types": types("operation"),
    }
    for command, outputs in sorted(tour.printed.items()):
        sections[f"{command} --json"] = sorted({key for one in outputs for key in _keys(one)})
    for title, lines in sections.items():
        yield title
        yield from (f"    {line}" for line in lines)


def _variables_of_flags():
    return (flag.envvar for _, one in each_command() for flag in one.params if flag.envvar)


def _fixtures():
    [plugin] = entry_points(group="pytest11", name="gated_outbox")
    for name, value in vars(plugin.load()).items():
        # pytest 8.4 renamed the mark.
        marks = ("_fixture_function_marker", "_pytestfixturefunction")
        if mark := next((getattr(value, one) for one in marks if hasattr(value, one)), None):
            yield f"{mark.name or name} ({mark.scope})"


def _metrics(site):
    site.drain()
    port = free_port()
    relay = site.spawn("relay", "--metrics", str(port))

    def scrape():
        assert relay.poll() is None, relay.log.read_text()
        with suppress(httpx.TransportError):
            return httpx.get(f"http://127.0.0.1:{port}/metrics", trust_env=False).text
        return ""

    site.reaches(site.propose(labels={"routine": "yes"}), "delivered")
    eventually(lambda: "\noutbox_relays " in scrape(), what="the backlog to be sampled")
    families = [*text_string_to_metric_families(scrape())]
    relay.terminate()
    relay.wait()
    for family in (one for one in families if one.name.startswith("outbox_")):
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
