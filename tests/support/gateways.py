"""Real proxies on loopback, which can reach nothing else: nginx and tinyproxy."""

import os
import shutil
import socket
import subprocess
from contextlib import suppress

from tests.support.programs import require
from tests.support.waiting import eventually

PASSWORD = "pass-of-the-proxy"  # for the user `relay`


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def nginx(site, directives):
    """Serve these directives of a `server` block, and return the address."""
    port, folder = free_port(), site.folder
    kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
    paths = "".join(f"{kind}_temp_path {folder}/nginx-temp;" for kind in kinds)
    text = (
        f"daemon off; master_process off; pid {folder}/nginx-{port}.pid; events {{}}"
        f"http {{ access_log off; {paths} server {{ listen 127.0.0.1:{port}; {directives} }} }}"
    )
    return _start(site, ["nginx", "-e", "stderr"], "nginx", port, text)


def tinyproxy(site, *tunnel_ports):
    """A proxy that wants a password. Return its address, and the file of its log."""
    port = free_port()
    allowed, log = site.folder / f"allowed-{port}", site.folder / f"tinyproxy-{port}.log"
    allowed.write_text("^127\\.0\\.0\\.1$\n")
    lines = [
        *(f"Port {port}", "Listen 127.0.0.1", "Timeout 60", f"BasicAuth relay {PASSWORD}"),
        *(f'Filter "{allowed}"', "FilterDefaultDeny Yes", f'LogFile "{log}"'),
        *(f"ConnectPort {one}" for one in tunnel_ports),
    ]
    return _start(site, ["tinyproxy", "-d"], "tinyproxy-bin", port, "\n".join(lines) + "\n"), log


def with_login(address, password=PASSWORD):
    return address.replace("://", f"://relay:{password}@")


def _start(site, command, package, port, configuration):
    program = require(shutil.which(command[0], path=f"{os.environ['PATH']}:/usr/sbin"), package)
    file = site.folder / f"{package}-{port}.conf"
    file.write_text(configuration)
    process = subprocess.Popen([program, *command[1:], "-c", file])
    site.callback(process.wait)
    site.callback(process.kill)

    def listens():
        assert process.poll() is None
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    eventually(listens, what=f"{package} to listen")
    return f"http://127.0.0.1:{port}"
