"""Money as people type it."""

import re

from outbox.errors import InvalidInput
from outbox.payloads.currencies import format_money, parse_money


def written_amount(amount: int, currency: str) -> str:
    """Minor units as "250.00"."""
    return re.sub(r"[^0-9.]", "", format_money(amount, currency))


def read_amount(text: str, currency: str) -> int:
    try:
        amount = parse_money(text, currency)
    except ValueError as problem:
        raise InvalidInput(f"Amount: {problem}") from None
    if not amount:
        raise InvalidInput("Amount: it must be more than zero")
    return amount
