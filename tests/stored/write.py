"""Write this release's sample: `python -m tests.stored.write`. A released one never changes."""

import json
import logging
import os
import shutil
import tempfile
import tomllib
from pathlib import Path

import click

from outbox.migrations import migrate
from tests.stored import dumps, story
from tests.stored.installation import APPLICATION, SAMPLES, Installation
from tests.stored.reading import read_all, read_checkpoints, read_files
from tests.support.postgres import Postgres, temporary_database

HERE = Path(__file__).parent


@click.command()
@click.option("--replace", is_flag=True, help="Write it again, while this version is unreleased.")
def main(replace):
    version = tomllib.loads((HERE.parents[1] / "pyproject.toml").read_text())["project"]["version"]
    sample = HERE / version
    if (sample / "sqlite.sql").exists() and not replace:
        raise click.ClickException(f"{version} has a sample; raise the version, or pass --replace")
    if not sample.exists():
        sample.mkdir()
        for name in APPLICATION:
            shutil.copy(SAMPLES[-1] / name, sample)
    logging.disable()  # The story is full of failures.
    os.umask(0o022)
    with (
        story.anonymous(),
        tempfile.TemporaryDirectory() as name,
        Postgres(fsync="off", timezone="UTC") as server,
        temporary_database(server.url) as url,
    ):
        folder = Path(name).resolve()
        files = _database(sample, folder, "sqlite", f"sqlite:///{folder}/app.db")
        files |= _database(sample, folder, "postgresql", url)
        with Installation(sample, folder, url) as site:
            files["workspace.json"] = _workspace(site)
    for name, text in files.items():
        (sample / name).write_text(text.replace(str(folder), dumps.NOWHERE), encoding="utf-8")
    click.echo(f"Wrote {sample}")


def _database(sample, folder, backend, url):
    with Installation(sample, folder, url) as site:
        story.lay_out(site.project)
        with dumps.noting_schema(site.box.engine) as schema:
            migrate(site.box.engine)
            site.sql("CREATE TABLE orders (id INTEGER PRIMARY KEY, status TEXT)")
        site.sql(f"INSERT INTO orders VALUES {', '.join(f'({n}, NULL)' for n in range(1, 6))}")
        kept = story.tell(site)
        dump, expected = dumps.dump_database(site.box.engine, schema), read_all(site)
        # What this release goes on to do is what a later one must do.
        site.shop.sent.clear()
        site.drain()
        expected |= {"next": {"idempotency_keys": site.idempotency_keys(), **kept}}
    return {f"{backend}.sql": dump, f"{backend}.json": _by_lines(expected)}


def _workspace(site):
    story.lay_out(site.project)
    dropped = story.take_checkpoints(site.project)
    return _by_lines(
        {
            "checkpoints": read_checkpoints(site.project),
            "dropped": [dropped],
            "files": read_files(site.project),
            "store": dumps.dump_store(site.folder),
        }
    )


def _by_lines(parts):
    """JSON with a line for each record."""

    def lines(part):
        if isinstance(part, list):
            return "[\n" + ",\n".join(f"  {json.dumps(one)}" for one in part) + "\n]"
        pairs = (f"  {json.dumps(name)}: {json.dumps(one)}" for name, one in part.items())
        return "{\n" + ",\n".join(pairs) + "\n}"

    return "{\n" + ",\n".join(f'"{name}": {lines(one)}' for name, one in parts.items()) + "\n}\n"


if __name__ == "__main__":
    main()
