"""Tool calls, and the destinations that carry them."""

from outbox.client.progress import progress_of
from outbox.model.tool import Tool
from outbox.plugins.destinations import Destinations
from outbox.plugins.tool_destination import ToolDestination, ToolsUnavailable
from outbox.store.proposals.keyless import line_of, propose_call
from outbox.store.queries.tools import current_tools, tool_of
