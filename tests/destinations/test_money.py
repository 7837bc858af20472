import pytest
from hypothesis import given
from hypothesis import strategies as st

from outbox import Capture, InvalidInput, Payment, Refund, Transfer
from tests.support.inside.payloads import (
    DECIMALS,
    MAX_AMOUNT,
    decode,
    encode,
    format_money,
    from_dict,
    submission_and_likeness,
)

KINDS = [
    {"kind": "payment", "customer": "cus_1", "payment_method": "pm_1"},
    {"kind": "capture", "payment": "pi_1"},
    {"kind": "refund", "payment": "pi_1"},
    {"kind": "transfer", "recipient": "acct_1"},
]
every_kind = pytest.mark.parametrize("fields", KINDS, ids=lambda fields: fields["kind"])
USD = {"amount": 25_000, "currency": "usd"}


@pytest.mark.parametrize(
    ("amount", "currency", "shown"),
    [
        (25_000, "usd", "$250.00"),
        (5, "USD", "$0.05"),
        (-150, "usd", "-$1.50"),
        (MAX_AMOUNT, "usd", "$9,999,999,999,999.99"),
        (25_000, "cad", "CAD 250.00"),
        (123_456, "eur", "€1,234.56"),
        (25_000, "jpy", "JPY 25,000"),
        (25_000, "isk", "ISK 25,000"),
        (25_010, "kwd", "KWD 25.010"),
        (25_000, "zzz", "25,000 minor units of zzz"),
    ],
)
def test_amounts_are_shown_in_their_own_unit(amount, currency, shown):
    assert format_money(amount, currency) == shown


def test_no_two_currencies_look_alike():
    signs = {format_money(1, currency).rstrip("0123456789.") for currency in DECIMALS}
    assert len(signs) == len(DECIMALS)


@given(st.integers(1, MAX_AMOUNT), st.sampled_from(sorted(DECIMALS)))
def test_no_digit_is_lost(amount, currency):
    assert int("".join(filter(str.isdigit, format_money(amount, currency)))) == amount


@every_kind
@pytest.mark.parametrize("amount", [0, -1, 250.0, 2.5, True, "250", None, MAX_AMOUNT + 1])
def test_an_amount_is_a_positive_integer(fields, amount):
    with pytest.raises(InvalidInput, match=r"^payload\.amount: "):
        from_dict(fields | USD | {"amount": amount})


@pytest.mark.parametrize("currency", ["uds", "$", "", "usd ", "xxx", 840, b"usd"])
def test_a_currency_is_one_that_exists(currency):
    with pytest.raises(InvalidInput, match=r"^payload\.currency: "):
        from_dict(KINDS[2] | USD | {"currency": currency})


@every_kind
def test_the_case_of_a_currency_changes_nothing(fields):
    upper, lower = from_dict(fields | USD | {"currency": "USD"}), from_dict(fields | USD)
    assert decode(encode(upper, 1000)).currency == "usd"
    assert submission_and_likeness("stripe", upper) == submission_and_likeness("stripe", lower)


@pytest.mark.parametrize(
    ("payload", "line"),
    [
        (Refund(payment="pi_1", **USD), "$250.00 refund of pi_1"),
        (
            Refund(payment="pi_1", reason="fraudulent", reverse_transfer=True, **USD),
            "$250.00 refund of pi_1, reported as fraud, reversing its transfer",
        ),
        (Capture(payment="pi_1", **USD), "$250.00 capture of pi_1"),
        (Payment(customer="cus_1", payment_method="pm_1", **USD), "$250.00 payment from cus_1"),
        (
            Payment(customer="cus_1", payment_method="pm_1", hold=True, **USD),
            "$250.00 hold on cus_1",
        ),
        (Transfer(recipient="acct_1", amount=500, currency="jpy"), "JPY 500 transfer to acct_1"),
    ],
)
def test_summaries(payload, line):
    assert payload.summary_line() == line
