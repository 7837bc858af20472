"""The command that runs the measures, prints their tables and saves them."""

import json
import os
import platform
import time
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path

import click

from benchmarks.measures import commands, deciding, delivery, enqueuing, growth, latency
from benchmarks.turns import open_bench

PARTS = {
    "backlog": delivery.backlog,
    "nothing": delivery.nothing,
    "slow": delivery.slow,
    "relays": delivery.relays,
    "enqueue": enqueuing.enqueue,
    "approval": latency.approval,
    "policy": latency.policy,
    "bulk": deciding.bulk,
    "crowded": growth.crowded,
    "memory": growth.memory,
    "list": commands.listing,
}
_PACKAGES = ("gated-outbox", "pgqueuer", "procrastinate", "dbos", "aiohttp", "httpx", "sqlalchemy")


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--rounds", default=3, show_default=True, type=click.IntRange(1))
@click.option(
    "--scale",
    default=1.0,
    show_default=True,
    type=click.FloatRange(0, min_open=True),
    help="Multiply every size by this.",
)
@click.option("--quick", is_flag=True, help="One tiny round, which shows only that it all runs.")
@click.option("--sqlite-too", is_flag=True, help="Also run relays, crowded and memory on SQLite.")
@click.option("--save", type=click.Path(dir_okay=False, path_type=Path), help="Write JSON here.")
def main(parts, rounds, scale, quick, sqlite_too, save):
    """Compare Gated Outbox with plain job queues, in the parts named or in all.

    Figures are medians with their range. Ratios are taken within a round, and listed in brackets.
    """
    if quick:
        rounds, scale = 1, 0.01
    if save and not save.parent.is_dir():
        raise click.BadParameter(f"there is no folder {save.parent}", param_hint="--save")
    with open_bench(rounds, scale, sqlite_too) as bench:
        results = {"machine": _machine(bench), "rounds": rounds, "scale": scale, "parts": {}}
        click.echo(", ".join(f"{name} {value}" for name, value in results["machine"].items()))
        for name in parts or PARTS:
            start = time.monotonic()
            tables = list(PARTS[name](bench))
            bench.drop_templates()
            click.echo(f"\n== {name}, in {time.monotonic() - start:.0f} s")
            click.echo("\n".join(map(str, tables)))
            results["parts"][name] = [asdict(table) for table in tables]
            if save:  # Each time, so that a part that fails loses no other.
                save.write_text(json.dumps(results, indent=1) + "\n")


def _machine(bench):
    return {
        "cores": os.cpu_count(),
        "Python": platform.python_version(),
        "PostgreSQL": (bench.postgres.folder / "data/PG_VERSION").read_text().strip(),
        **{package: version(package) for package in _PACKAGES},
    }


if __name__ == "__main__":
    main()
