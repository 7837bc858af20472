"""`outbox mcp` without a process: its server, and how it writes schemas and reads arguments."""

from gate.mcp import calls
from gate.mcp.gateway import Gateway
from gate.mcp.schemas import as_meant, inlined
from gate.mcp.server import GatewayServer
from gate.mcp.upstreams import Upstreams
