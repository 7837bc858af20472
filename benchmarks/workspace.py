"""`outbox workspace create` against a shadow git repository, and its memory against file size."""

import json
import os
import random
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import click

from benchmarks.report import spread

OUTBOX = [sys.executable, "-m", "outbox", "workspace"]
SHADOW = [["git", "add", "-A"], ["git", "write-tree"]]
RULES = "__pycache__/\n*.py[cod]\n*.log\n.env\n/build/\n/dist/\nnode_modules/\n.venv/\n"
# A child's peak memory starts from its parent's, so a small process stands in between.
METER = """
import os, sys
usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
print(usage[2].ru_maxrss, file=sys.stderr)
sys.exit(os.waitstatus_to_exitcode(usage[1]))
"""


@click.command()
@click.option("--files", default=20_000, show_default=True)
@click.option("--rounds", default=7, show_default=True)
def main(files, rounds):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": f"{folder}/home",
            "XDG_STATE_HOME": f"{folder}/state",
            # Compiled once, as an installed package is.
            "PYTHONPYCACHEPREFIX": f"{folder}/compiled",
        }
        compare_times(folder / "tree", environment, files, rounds)
        compare_memory(folder / "large", environment)


def compare_times(tree, environment, files, rounds):
    dice = random.Random(1)
    paths = [tree / f"package{n // 1000}/module{n // 20}/file{n}.py" for n in range(files)]
    for path in paths:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(dice.randbytes(dice.randint(100, 2000)).hex())
    (tree / ".gitignore").write_text(RULES)
    (tree / ".env").touch()
    # The workspace is a repository too, as most are, so that we pay for asking git about it.
    _timed([["git", "init"], ["git", "add", "-A"]], tree, environment)
    shadow = environment | {"GIT_DIR": f"{tree}.git", "GIT_WORK_TREE": str(tree)}
    _timed([["git", "init"]], tree, shadow)
    measured = []
    for _ in range(rounds + 1):
        for path in dice.sample(paths, 10):
            path.write_text(dice.randbytes(1000).hex())
        theirs = _timed(SHADOW, tree, shadow)
        measured.append((_timed([[*OUTBOX, "create"]], tree, environment), theirs))
    (ours, theirs), *later = measured
    click.echo(f"{files:,} files. The first checkpoint: {ours[0]:.1f} s; git: {theirs[0]:.1f} s")
    click.echo(f"{'Ten files changed':20}{'create, ms':>20}{'shadow git, ms':>20}{'ratio':>20}")
    for clock, name in enumerate(("Elapsed", "Processor time")):
        ours, theirs = ([pair[side][clock] * 1000 for pair in later] for side in (0, 1))
        ratios = [own / git for own, git in zip(ours, theirs, strict=True)]
        cells = spread(ours, ".0f"), spread(theirs, ".0f"), spread(ratios, ".1f")
        click.echo(f"{name:20}" + "".join(f"{cell:>20}" for cell in cells))


def compare_memory(tree, environment):
    def peak(*arguments):
        command = [sys.executable, "-S", "-c", METER, *OUTBOX, *arguments, "--json"]
        done = subprocess.run(command, cwd=tree, env=environment, capture_output=True, check=True)
        unit = 2**20 if sys.platform == "darwin" else 2**10
        return int(done.stderr) / unit, json.loads(done.stdout)

    tree.mkdir()
    peak("restore", peak("create")[1]["id"])  # Compiles what these two import.
    click.echo(f"\n{'Peak memory, MiB':20}{'create':>20}{'restore':>20}")
    for mebibytes in (4, 40, 400):
        with (tree / "file").open("wb") as file:
            file.writelines(os.urandom(2**20) for _ in range(mebibytes))
        creating, checkpoint = peak("create")
        (tree / "file").unlink()
        restoring, _ = peak("restore", checkpoint["id"])
        click.echo(f"{f'A file of {mebibytes} MiB':20}{creating:>20.1f}{restoring:>20.1f}")


def _timed(commands, folder, environment):
    """Seconds elapsed, and seconds of processor time."""
    began, before = time.perf_counter(), resource.getrusage(resource.RUSAGE_CHILDREN)
    for command in commands:
        subprocess.run(command, cwd=folder, env=environment, capture_output=True, check=True)
    elapsed, after = time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN)
    return elapsed, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


if __name__ == "__main__":
    main()
