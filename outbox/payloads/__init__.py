"""What an action does. Each kind of payload is a frozen pydantic model."""

# Defining a class registers its kind, so whoever reads a payload has every built-in one.
from outbox.payloads import crm, email, money, slack, tool_call, web  # noqa: F401
