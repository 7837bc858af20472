"""Money as people type it."""

import re

from outbox.errors import InvalidInput
from outbox.payloads.currencies import DECIMALS, format_money

# A comma only ever groups thousands, so "250,00" is refused rather than read as 25,000.
_NUMBER = re.compile(r"([0-9]{1,15}|[1-9][0-9]{0,2}(?:,[0-9]{3}){1,4})(?:\.([0-9]*))?")


def written_amount(amount: int, currency: str) -> str:
    """Minor units as "250.00"."""
    return re.sub(r"[^0-9.]", "", format_money(amount, currency))


def read_amount(text: str, currency: str) -> int:
    places = DECIMALS[currency]
    sign = format_money(0, currency).rstrip("0. ")
    number = _NUMBER.fullmatch(text.strip().removeprefix(sign).strip())
    if not number or len(fraction := number[2] or "") > places:
        example = written_amount(250 * 10**places, currency)
        raise InvalidInput(f"Amount: write it like {example}, in {currency.upper()}")
    if not (amount := int(number[1].replace(",", "") + fraction.ljust(places, "0"))):
        raise InvalidInput("Amount: it must be more than zero")
    return amount
