"""Each snapshot, and what makes its lines from the product."""

import os
from functools import partial
from pathlib import Path
from unittest.mock import patch

from tests.surface import commands, configuration, http_api, interfaces, python_names

FOLDER = Path(__file__).parent
SNAPSHOTS = {
    "python.txt": partial(python_names.describe, python_names.MODULES),
    "adapters.txt": partial(python_names.describe, python_names.ADAPTERS),
    "commands.txt": commands.describe,
    "configuration.txt": configuration.describe,
    "interfaces.txt": interfaces.describe,
    "openapi.json": http_api.describe,
}


def lines_of(snapshot):
    others = {name: value for name, value in os.environ.items() if not name.startswith("OUTBOX_")}
    with patch.dict(os.environ, others, clear=True):
        return list(SNAPSHOTS[snapshot]())


def pinned(snapshot):
    return (FOLDER / snapshot).read_text("utf-8").splitlines()
