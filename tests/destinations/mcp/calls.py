import subprocess
import sys
from pathlib import Path

from outbox import ToolCall

SCRIPTED = [sys.executable, str(Path(__file__).with_name("scripted_server.py"))]
# A busy machine can take longer than the default timeout to start a server.
MCP = {"type": "mcp", "timeout": "2m"}


def configure(site, *, site_options=None, **table):
    site.configure(destinations={"server": MCP | table}, **site_options or {})


def call(site, tool, **arguments):
    payload = ToolCall(tool=tool, arguments=arguments)
    return site.propose(payload, destination="server")


def ending(site, action):
    action = site.box.get(action)
    return action.state, action.result and action.result.error


def is_running(pid):
    found = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True)
    return found.stdout.strip()[:1] not in ("", "Z")
