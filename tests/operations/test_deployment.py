"""The example files for deployment."""

import json
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.inside.daemon import relay

DEPLOY = Path(__file__).parents[2] / "examples/deploy"
UNIT = (DEPLOY / "outbox-relay.service").read_text()


def test_the_unit_and_the_container_run_a_command_that_exists():
    in_unit = shlex.split(re.search("^ExecStart=(.*)", UNIT, re.M)[1])[1:]
    in_container = json.loads(
        re.search("^CMD (.*)", (DEPLOY / "Containerfile").read_text(), re.M)[1]
    )
    for name, *arguments in (in_unit, in_container):
        assert name == relay.name
        assert relay.make_context(name, arguments).params["metrics"][1] == 9464


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd")
def test_systemd_accepts_the_unit(tmp_path):
    unit = tmp_path / "outbox-relay.service"
    unit.write_text(UNIT.replace("/opt/outbox/venv/bin/outbox", sys.executable))
    done = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert unit.name not in done.stderr
