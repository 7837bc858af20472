"""PostgreSQL under Patroni, with a member of etcd beside each server."""

import json
import os
import shutil
import subprocess
import time
from contextlib import suppress
from functools import partial

import httpx
import psycopg

from tests.drill.hosts.network import command_on
from tests.support.postgres import find_binaries

PATIENCE = 150  # seconds for the cluster, or its clients, to get over anything


def patiently(condition, what):
    """`eventually` for conditions that are too dear to ask fifty times a second."""
    give_up = time.monotonic() + PATIENCE
    while not (value := condition()):
        if time.monotonic() > give_up:
            raise TimeoutError(f"still waiting for {what} after {PATIENCE} s")
        time.sleep(0.25)
    return value


def _patroni_command():
    """The release that `make drill-hosts` installed, on a Python that any user can run."""
    path = f"PYTHONPATH={os.environ['OUTBOX_TEST_PATRONI']}"
    return "env", path, "/usr/bin/python3", "-m", "patroni"


class Patroni:
    """It has the `url` and `routes` of the drill's other databases, and ends with the enclosure."""

    def __init__(self, folder, network, hosts, *, synchronous):
        self.addresses = {host: network.add(host) for host in hosts}
        self.is_synchronous = synchronous
        for host in hosts:
            (folder / host).mkdir()
            shutil.chown(folder / host, "nobody")
            self._start(folder / host, "etcd", "etcd", *self._etcd_options(host))
        for host in hosts:
            patiently(partial(self._is_etcd_ready, host), "etcd")
            (folder / host / "patroni.yml").write_text(json.dumps(self._settings(folder / host)))
            self._start(folder / host, "patroni", *_patroni_command(), "patroni.yml")
        first = self.await_health()
        # The worst order: clients try the first server to fail before any other.
        in_order = sorted(hosts, key=lambda host: host != first)
        servers = ",".join(f"{self.addresses[host]}:5432" for host in in_order)
        self.routes = [f"postgresql://postgres@{servers}/postgres"]
        self.url = f"{self.routes[0]}?target_session_attrs=read-write"

    def primary(self, among=None):
        """The host that takes writes, if there is one."""
        takes_writes = "SELECT 1 WHERE NOT pg_is_in_recovery()"
        return next((one for one in among or self.addresses if self.ask(one, takes_writes)), None)

    def ask(self, host, statement):
        """The rows, or none if that server is down."""
        place = {"host": self.addresses[host], "user": "postgres", "connect_timeout": 10}
        with suppress(psycopg.OperationalError), psycopg.connect(**place, autocommit=True) as line:
            return line.execute(statement).fetchall()
        return []

    def await_health(self):
        """Wait until all the others follow one primary, and Patroni knows it. Return that one."""

        def leader():
            with suppress(httpx.TransportError):
                members = self._members()
                roles = {one["role"]: one["name"] for one in members}
                streaming = "SELECT 1 FROM pg_stat_replication WHERE state = 'streaming'"
                return (
                    "leader" in roles
                    and ("sync_standby" in roles or not self.is_synchronous)
                    and self.primary() == roles["leader"]
                    and len(self.ask(roles["leader"], streaming)) == len(self.addresses) - 1
                    and roles["leader"]
                )

        return patiently(leader, "a healthy cluster")

    def switch_over(self):
        roles = {one["role"]: one["name"] for one in self._members()}
        plan = {"leader": roles["leader"], "candidate": roles["sync_standby"]}
        url = f"http://{self.addresses[roles['leader']]}:8008/switchover"
        answer = httpx.post(url, json=plan, timeout=PATIENCE)
        if answer.status_code not in (200, 503):  # 503: it is taking longer than Patroni waits.
            raise RuntimeError(answer.text)

    def _is_etcd_ready(self, host):
        """Patroni exits if it meets an etcd that hasn't agreed on its version."""
        with suppress(httpx.TransportError):
            answer = httpx.get(f"http://{self.addresses[host]}:2379/version", verify=False)
            return answer.json()["etcdcluster"] != "not_decided"
        return False

    def _members(self):
        address = next(iter(self.addresses.values()))
        answer = httpx.get(f"http://{address}:8008/cluster", timeout=30, verify=False)
        return answer.json()["members"] if answer.is_success else []

    @staticmethod
    def _start(folder, name, *words):
        as_nobody = "setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups"
        with (folder / f"{name}.log").open("w") as log:
            command = command_on(folder.name, *as_nobody, *words)
            subprocess.Popen(command, cwd=folder, stdout=log, stderr=log)

    def _etcd_options(self, host):
        peers = ",".join(f"{name}=http://{at}:2380" for name, at in self.addresses.items())
        own = f"http://{self.addresses[host]}"
        return [
            *(f"--name={host}", f"--initial-cluster={peers}"),
            *(f"--listen-peer-urls={own}:2380", f"--initial-advertise-peer-urls={own}:2380"),
            *(f"--listen-client-urls={own}:2379", f"--advertise-client-urls={own}:2379"),
            *("--heartbeat-interval=250", "--election-timeout=2500"),  # for a busy machine
        ]

    def _settings(self, folder):
        address = self.addresses[folder.name]
        rules = {
            # The shortest lease that Patroni supports, so that the drill is short too.
            **{"ttl": 20, "loop_wait": 2, "retry_timeout": 9},
            "synchronous_mode": self.is_synchronous,
            "synchronous_mode_strict": self.is_synchronous,
            "maximum_lag_on_failover": 2**30,
            # Servers are cut off here and the machine doesn't crash, so what is written is kept.
            "postgresql": {"use_pg_rewind": True, "parameters": {"fsync": "off"}},
        }
        return {
            "scope": "shop",
            "name": folder.name,
            "restapi": dict.fromkeys(("listen", "connect_address"), f"{address}:8008"),
            "etcd3": {"hosts": [f"{address}:2379"], "use_proxies": True},
            "watchdog": {"mode": "off"},
            "bootstrap": {"dcs": rules, "initdb": ["no-sync", {"encoding": "UTF8"}]},
            "postgresql": {
                **dict.fromkeys(("listen", "connect_address"), f"{address}:5432"),
                "bin_dir": str(find_binaries()),
                "data_dir": str(folder / "data"),
                "pgpass": str(folder / "pgpass"),
                "authentication": {
                    "superuser": {"username": "postgres"},
                    "replication": {"username": "replicator"},
                },
                "basebackup": [{"checkpoint": "fast"}, "no-sync"],
                "parameters": {"unix_socket_directories": str(folder)},
                "pg_hba": ["host all all samenet trust", "host replication all samenet trust"],
            },
        }
