"""Hosts as network namespaces, on a bridge that has no route out, and partitions between them."""

import ctypes
import json
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

_SUBNET = "192.0.2"  # reserved for documentation
# The drill's own namespace holds the bridge and the receivers, and is never cut off.
RECEIVERS = f"{_SUBNET}.1"
_CLONE_NEWNET = 0x40000000
# The shell is process 1 and reaps orphans. Once it ends the kernel kills all the others, and the
# namespaces, whose names are on a private mount, go with them. So it does if we are killed.
_ENCLOSURE = [
    *("setpriv", "--pdeathsig", "KILL"),
    *("unshare", "--net", "--ipc", "--pid", "--mount-proc", "--kill-child", "sh", "-ec"),
    'mount -t tmpfs none /run; mount -t tmpfs none /dev/shm; "$@"; exit',
    "sh",
]


def run_enclosed(module, *arguments, seconds):
    """Run a module where it has no network, and can leave none behind. Return its exit code."""
    # No proxy, database or Patroni setting of the machine's may reach it.
    environment = {"PATH": f"{os.environ['PATH']}:/usr/sbin", "LANG": "C.UTF-8"}
    environment["OUTBOX_TEST_PATRONI"] = os.environ["OUTBOX_TEST_PATRONI"]
    command = [*_ENCLOSURE, sys.executable, "-m", module, *arguments]
    return subprocess.run(command, env=environment, timeout=seconds).returncode


class Network:
    def __init__(self):
        if os.getppid() != 1 or _run("ip", "-o", "address"):
            raise RuntimeError("hosts are made only under `run_enclosed`")
        self.addresses = {}
        _ip(
            "link set lo up",
            "link add bridge0 type bridge",
            f"address add {RECEIVERS}/24 dev bridge0",
            "link set bridge0 up",
        )

    def add(self, host):
        """Make the host unless it exists, and return its address."""
        if host not in self.addresses:
            address = self.addresses[host] = f"{_SUBNET}.{10 + len(self.addresses)}"
            _ip(
                f"netns add {host}",
                f"link add {host} type veth peer name eth0 netns {host}",
                f"link set {host} master bridge0 up",
            )
            _ip("link set lo up", f"address add {address}/24 dev eth0", "link set eth0 up", on=host)
        return self.addresses[host]

    @contextmanager
    def partition(self, host, others):
        """Drop, in silence, what passes between them. Yield a function that counts the packets."""
        theirs = ", ".join(self.addresses[other] for other in others)
        sources = {host: theirs} | dict.fromkeys(others, self.addresses[host])
        for name, source in sources.items():
            rule = (
                f"type filter hook input priority 0; ip saddr {{ {source} }} counter name lost drop"
            )
            _nft(name, f"table ip cut {{ counter lost {{ }}; chain arriving {{ {rule}; }}; }}")
        try:
            yield lambda: sum(map(_dropped_at, sources))
        finally:
            for name in sources:
                _nft(name, "delete table ip cut")


def command_on(host, *command):
    return ["ip", "netns", "exec", host, *command]


def live_on(host, environment, work, *arguments):
    """Move this process to the host, with every thread that it starts later, and do the work."""
    with Path("/run/netns", host).open() as namespace:
        if ctypes.CDLL(None, use_errno=True).setns(namespace.fileno(), _CLONE_NEWNET):
            raise OSError(ctypes.get_errno(), f"can't enter {host}")
    os.environ.update(environment)
    work(*arguments)


def _dropped_at(host):
    listed = json.loads(_nft(host, "--json", "list counter ip cut lost"))
    return listed["nftables"][-1]["counter"]["packets"]


def _nft(host, *arguments):
    return _run(*command_on(host, "nft", *arguments))


def _ip(*lines, on=None):
    _run("ip", *(["-netns", on] if on else []), "-batch", "-", input="\n".join(lines))


def _run(*command, input=None):
    options = {"stdout": subprocess.PIPE, "text": True, "check": True, "timeout": 60}
    return subprocess.run(command, input=input, **options).stdout
