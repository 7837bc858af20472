"""What plugins register and cache, to reset it between tests and to make it stale."""

from outbox.plugins import tenant_cache
from outbox.plugins.decorators import registry
from outbox.plugins.destination import DeliverySettings, Destination
from outbox.plugins.destinations import Destinations
from outbox.plugins.function_destination import FunctionDestination
from outbox.plugins.tenant_cache import TenantCache
