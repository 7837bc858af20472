"""The demo, from the checkout and from what a user would install."""

import asyncio
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from itertools import groupby
from pathlib import Path

import pytest

from tests.support.inside.examples import tell

ROOT = Path(__file__).parent.parent
SOURCES = ("outbox", "gate", "relay", "migrations", "examples")
FOLLOW_UPS = ("Resend", "HubSpot", "Warehouse")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    copy = tmp_path_factory.mktemp("source")
    for name in SOURCES:
        shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, copy)
    run(sys.executable, "-m", "build", "--no-isolation", cwd=copy)
    return next(copy.glob("dist/*.whl"))


def test_the_wheel_holds_every_source_file_and_shadows_no_users_folder(wheel):
    packed = {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name}
    expected = {
        f"{'outbox/' if name in ('migrations', 'examples') else ''}{path.relative_to(ROOT)}"
        for name in SOURCES
        for path in (ROOT / name).rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    assert packed == expected


def test_the_installed_demo_prints_what_the_readme_shows_and_leaves_nothing(wheel, tmp_path):
    installed, home = tmp_path / "installed", tmp_path / "home"
    zipfile.ZipFile(wheel).extractall(installed)
    home.mkdir()
    environment = os.environ | {
        "PYTHONPATH": os.pathsep.join([str(installed), sysconfig.get_path("purelib")]),
        "OUTBOX_DATABASE_URL": f"sqlite:///{home}/mine.db",
    }
    # Without `site`, the checkout's editable install can't stand in for a file the wheel lacks.
    story = run(sys.executable, "-S", "-m", "outbox", "demo", cwd=home, env=environment)
    readme = (ROOT / "README.md").read_text("utf-8")
    shown = re.search(r"```text\n(1\. .*?)```", readme, re.DOTALL)[1]
    assert in_a_fixed_order(story) == in_a_fixed_order(shown)
    assert max(map(len, story.splitlines())) <= 80
    assert list(home.iterdir()) == []


def in_a_fixed_order(story):
    """A refund's follow-ups race each other, though never the refund."""
    runs = groupby(
        story.strip().splitlines(), key=lambda line: line.lstrip().startswith(FOLLOW_UPS)
    )
    return [line for is_racing, lines in runs for line in (sorted(lines) if is_racing else lines)]


def test_the_story_goes_on_from_whatever_another_reviewer_decides(capsys):
    async def contrary(gate, config):
        broken, _left_waiting = gate.queue()
        gate.reject(broken, by="you", reason="no\x1b[2J")

    asyncio.run(tell(contrary))
    story = capsys.readouterr().out.partition("3. A reviewer")[2]
    assert re.search(r"order-3 +rejected( +cancelled){3} +'you: no", story)
    assert re.search(r"order-4 +pending( +approved){3}", story)
    assert re.search(r"order-1 +reversed .*\n +pending .*\n +delivered", story)
    assert "Refunded in all: $15.00." in story
    assert "\x1b" not in story
