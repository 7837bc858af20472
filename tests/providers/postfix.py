"""Debian's Postfix on loopback, in folders of its own. It has no way to send: all is discarded."""

import os
import re
import shutil
import socket
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path

from tests.support.programs import require
from tests.support.waiting import eventually, free_port

MASTER = Path("/usr/lib/postfix/sbin/master")
QUEUES = "active bounce corrupt defer deferred flush hold incoming private public trace"
MAIN = """
compatibility_level = 3.6
queue_directory = {folder}/queue
data_directory = {folder}/data
maillog_file = {folder}/log
maillog_file_prefixes = {folder}
myhostname = mail.example.com
mydestination =
relay_domains = example.com
mynetworks = 127.0.0.0/8
inet_interfaces = 127.0.0.1
inet_protocols = ipv4
default_transport = discard
relay_transport = discard
local_transport = discard
alias_maps =
smtpd_peername_lookup = no
smtpd_error_sleep_time = 0
in_flow_delay = 0
"""
SERVICES = """
cleanup unix n - n - 0 cleanup
qmgr unix n - n 300 1 qmgr
rewrite unix - - n - - trivial-rewrite
bounce unix - - n - 0 bounce
defer unix - - n - 0 bounce
trace unix - - n - 0 bounce
discard unix - - n - - discard
anvil unix - - n - 1 anvil
proxymap unix - - n - - proxymap
postlog unix-dgram n - n - 1 postlogd
"""


class Postfix(ExitStack):
    """Each keyword names a port, and gives the settings in which that one differs."""

    def __init__(self, **ports):
        super().__init__()
        self._options = ports
        self._ports = {name: free_port() for name in ports}

    def __enter__(self):
        require(MASTER.exists() and os.geteuid() == 0, "postfix")  # It starts only as root.
        self._folder = folder = Path(self.enter_context(tempfile.TemporaryDirectory()))
        folder.chmod(0o755)
        (folder / "queue/pid").mkdir(parents=True)
        for name in ("data", *(f"queue/{queue}" for queue in QUEUES.split())):
            (folder / name).mkdir()
            shutil.chown(folder / name, "postfix")
        listeners = (
            f"127.0.0.1:{self._ports[name]} inet n - n - - smtpd"
            + "".join(f" -o {{ {setting} }}" for setting in settings)
            for name, settings in self._options.items()
        )
        (folder / "main.cf").write_text(MAIN.format(folder=folder))
        (folder / "master.cf").write_text(SERVICES + "\n".join(listeners) + "\n")
        (folder / "log").touch()
        for name in ("main.cf", "master.cf"):
            os.utime(folder / name, (0, 0))  # It waits for a file that has only just changed.
        master = subprocess.Popen([MASTER, "-c", folder, "-d"], start_new_session=True)
        self.callback(master.wait)
        self.callback(master.terminate)
        eventually(lambda: master.poll() is not None or self._listens())
        assert master.poll() is None, (folder / "log").read_text()
        return self

    def _listens(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", [*self._ports.values()][-1])) == 0

    def settings(self, port):
        url = f"smtp://127.0.0.1:{self._ports[port]}"
        return {"type": "smtp", "url": url, "from": "support@example.com", "tls": "none"}

    @property
    def discarded(self):
        """The recipients of all the mail that it took."""
        return re.findall(r"to=<(.*?)>.*status=sent", (self._folder / "log").read_text())
