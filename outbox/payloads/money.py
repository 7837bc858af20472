"""Payloads that move money."""

from typing import Literal

from pydantic import Field, StrictBool, field_validator

from outbox.payloads.base import Payload
from outbox.payloads.currencies import Currency, format_money
from outbox.text.validation import FreeText, Name

# Small enough that any reader of JSON holds it exactly.
MAX_AMOUNT = 10**15 - 1


class Money(Payload, register=False):
    """`amount` counts ISO 4217's minor units: cents of a dollar, whole yen, fils of a dinar."""

    amount: int = Field(strict=True, gt=0, le=MAX_AMOUNT)
    currency: Currency
    metadata: dict[Name, FreeText] = Field(default_factory=dict)

    @field_validator("amount", mode="before")
    @classmethod
    def _in_minor_units(cls, amount: object) -> object:
        if not isinstance(amount, int):
            raise ValueError("must be an integer of minor units, such as 2550 for $25.50")
        return amount

    @property
    def formatted_amount(self) -> str:
        return format_money(self.amount, self.currency)


class Payment(Money):
    """Charge a customer's saved payment method, or only `hold` the amount for a `Capture`."""

    customer: Name
    payment_method: Name
    hold: StrictBool = False
    description: FreeText | None = None

    def summary_line(self) -> str:
        what = "hold on" if self.hold else "payment from"
        return f"{self.formatted_amount} {what} {self.customer}"


class Capture(Money):
    """Take all or part of a held payment. The rest is released."""

    payment: Name

    def summary_line(self) -> str:
        return f"{self.formatted_amount} capture of {self.payment}"


class Refund(Money):
    """Give back all or part of a payment."""

    payment: Name
    reason: Literal["duplicate", "fraudulent", "requested_by_customer"] | None = None
    # For platforms: take the seller's share back, and return the platform's own.
    reverse_transfer: StrictBool = False
    refund_application_fee: StrictBool = False

    def summary_line(self) -> str:
        side_effects = {
            "reported as fraud": self.reason == "fraudulent",
            "reversing its transfer": self.reverse_transfer,
            "returning the application fee": self.refund_application_fee,
        }
        chosen = [words for words, applies in side_effects.items() if applies]
        return ", ".join([f"{self.formatted_amount} refund of {self.payment}", *chosen])


class Transfer(Money):
    """Move money from a platform's balance to one of its connected accounts."""

    recipient: Name
    source_transaction: Name | None = None
    transfer_group: Name | None = None
    description: FreeText | None = None

    def summary_line(self) -> str:
        return f"{self.formatted_amount} transfer to {self.recipient}"
