"""Commands in processes of their own, forked from one that has loaded other people's libraries.

Loading those is most of a short command's time. Our own modules are still imported afresh.
"""

import multiprocessing
import os
import runpy
import shlex
import shutil
import sys
from pathlib import Path

_LIBRARIES = [
    *("sqlalchemy.orm", "sqlalchemy.ext.asyncio"),
    *("sqlalchemy.dialects.sqlite", "sqlalchemy.dialects.postgresql"),
    *("pydantic.main", "pydantic.fields", "click", "rich.table", "rich.console"),
    *("aiohttp", "httpx", "prometheus_client", "pytest"),
]


def forked(command):
    """Run `outbox …` or `python FILE …`, and return what it prints."""
    program, *arguments = shlex.split(command)
    argv = arguments if program == "python" else [shutil.which(program), *arguments]
    forks, output = multiprocessing.get_context("forkserver"), Path("printed.txt")
    forks.set_forkserver_preload(_LIBRARIES)
    process = forks.Process(target=_run, args=(argv, dict(os.environ), output))
    process.start()
    process.join()
    assert process.exitcode == 0, output.read_text()
    return output.read_text()


def _run(argv, environment, output):
    os.environ.clear()
    os.environ.update(environment)
    os.dup2(os.open(output, os.O_WRONLY | os.O_CREAT | os.O_TRUNC), sys.stdout.fileno())
    sys.argv = argv
    sys.path.insert(0, str(Path(argv[0]).absolute().parent))  # as Python does for a script
    runpy.run_path(argv[0], run_name="__main__")
