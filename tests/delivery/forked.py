"""Any command in a process of its own, without the imports that `Site.spawn` waits for."""

import os

from outbox.cli import main
from tests.support.forking import forks, print_to


def fork(site, *arguments, config=None):
    return _Command(site, ["--config", str(config or site.config), *arguments])


class _Command:
    """It has the members of what `Site.spawn` returns."""

    def __init__(self, site, words):
        self.log = site.folder / f"forked-{len(list(site.folder.glob('forked-*')))}.log"
        self.log.touch()
        self._process = forks.Process(target=_run, args=[site.folder, self.log, words])
        self._process.start()
        self.pid = self._process.pid
        self.kill, self.terminate = self._process.kill, self._process.terminate
        site.callback(self.wait)
        site.callback(self.kill)

    def wait(self, timeout=None):
        self._process.join(timeout)
        assert self._process.exitcode is not None, self.log.read_text()
        return self._process.exitcode


def _run(folder, log, words):
    os.chdir(folder)
    print_to(log)
    main(words, prog_name="outbox")
