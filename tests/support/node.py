"""Node, with the packages of tests/package.json."""

import shutil
from pathlib import Path

from tests.support.programs import require

MODULES = Path(__file__).parents[1] / "node_modules"


def node_command(script, folder):
    """The command that runs a copy of the script in this folder, where it finds our packages."""
    node = require(MODULES.is_dir() and shutil.which("node"), "npm")
    (folder / "node_modules").symlink_to(MODULES)
    return [node, shutil.copy(script, folder)]
