"""A `git_status` that passes through `outbox mcp`, against one made directly to the server."""

import asyncio
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import click
import tomli_w
from mcp import Client, StdioServerParameters

from benchmarks.report import spread
from outbox.migrations import migrate

_SERVER = [sys.executable, "-m", "mcp_server_git"]
_WARM_UP = 20


def _client(command):
    return Client(StdioServerParameters(command=command[0], args=command[1:]))


async def _medians(clients, repository, calls):
    """They take turns call by call, so that whatever else the machine does slows both."""
    seconds = [[] for _ in clients]
    for _ in range(calls):
        for client, times in zip(clients, seconds, strict=True):
            started = time.perf_counter()
            result = await client.call_tool("git_status", {"repo_path": repository})
            times.append(time.perf_counter() - started)
            if result.is_error:
                raise click.ClickException(f"git_status failed: {result.content}")
    return list(map(statistics.median, seconds))


async def _measure(config, repository, calls, rounds):
    gateway = [sys.executable, "-m", "outbox", "mcp", "--config", str(config)]
    async with _client(_SERVER) as direct, _client(gateway) as gated:
        await _medians((direct, gated), repository, _WARM_UP)
        return [await _medians((direct, gated), repository, calls) for _ in range(rounds)]


@click.command()
@click.option("--calls", default=200, show_default=True, help="Calls each way, in each round.")
@click.option("--rounds", default=3, show_default=True)
def main(calls, rounds):
    with tempfile.TemporaryDirectory() as folder:
        repository, config = f"{folder}/repository", Path(folder, "outbox.toml")
        subprocess.run(["git", "init", "--quiet", repository], check=True)
        migrate(database := f"sqlite:///{folder}/outbox.db")
        git = {"type": "mcp", "command": _SERVER, "pass_through": ["git_status"]}
        config.write_text(tomli_w.dumps({"database": database, "destinations": {"git": git}}))
        medians = asyncio.run(_measure(config, repository, calls, rounds))
    for name, seconds in zip(("direct", "passed through"), zip(*medians, strict=True), strict=True):
        click.echo(f"{name}: {spread([one * 1000 for one in seconds], '.1f')} ms")
    ratios = [gated / direct for direct, gated in medians]
    click.echo(f"ratio: {spread(ratios, '.2f')}")


if __name__ == "__main__":
    main()
