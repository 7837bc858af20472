"""The examples' own code, to run their stories against a test's installation."""

from outbox.examples.order_agent.agent import Order, handle
from outbox.examples.order_agent.stock import Base, Stock
from outbox.examples.support_desk.story import tell
