"""Numbers, sizes and yes or no, as people write them in any country."""

import re
from decimal import Decimal

SIZE_UNITS = {"TiB": 2**40, "GiB": 2**30, "MiB": 2**20, "KiB": 2**10}
ANY_PLACES = 99

# Digits with whatever marks are among them, for patterns that then call `parse_number`.
NUMBER = r"(?:\d|[.,]\d)(?:\d|[.,'\u2019_\s]\d){0,39}"

_LONGEST = 100
_PARTS = re.compile(
    r"(?P<sign>[-+\u2212]?)"
    # Groups are of three digits, but in India only the last is.
    r"(?P<whole>\d*|[1-9]\d{0,2}(?P<group>[.,'\u2019_\s])(?:\d{3}(?P=group))*\d{3}"
    r"|[1-9]\d?(?P<lakh>,)(?:\d\d,)+\d{3})"
    r"(?:(?!(?P=group)|(?P=lakh))[.,](?P<fraction>\d+))?"
)
_ONE_MARK = re.compile(r"([-+\u2212]?[1-9]\d{0,2})([.,])(\d{3})")
_SIZE = re.compile(rf"({NUMBER})\s*(?:([KMGT])(?:I?B)?|B|BYTES?)?")
_YES, _NO = ("true", "yes", "on", "y", "t", "1"), ("false", "no", "off", "n", "f", "0")


class Ambiguous(ValueError):
    """The text has two meanings, and the message names them."""


def parse_number(text: str, places: int | None = None) -> Decimal:
    """Read digits with a decimal point or comma, and marks between the thousands.

    Only 1,250 and 1.250 can mean two things. `places` says how many decimals are usual here, if
    that is known, and they are read only where it agrees with the English way of writing.
    """
    text = text.strip()
    if unclear := _ONE_MARK.fullmatch(text):
        whole, mark, rest = unclear.groups()
        if places is None or (places >= 3) != (mark == "."):
            fraction = rest.rstrip("0") if rest.endswith("0") else f"{rest}0"
            small = f"{whole}.{fraction}".removesuffix(".")
            raise Ambiguous(
                f"the {'point' if mark == '.' else 'comma'} in {text} could mark thousands or "
                f"decimals; write {whole}{rest} or {small}"
            )
        text = text.replace(",", "")
    parts = _PARTS.fullmatch(text) if len(text) <= _LONGEST else None
    if not parts or not (parts["whole"] or parts["fraction"]):
        raise ValueError("write a number, such as 12 or 12.5")
    sign, digits = "" if parts["sign"] in "+" else "-", re.sub(r"\D", "", parts["whole"])
    return Decimal(f"{sign}{digits or 0}.{parts['fraction'] or ''}")


def parse_plain_number(text: str, places: int | None = None) -> int | float:
    """Like `parse_number`, as JSON has it: a float only if it is written with decimals."""
    number = parse_number(text, places)
    return float(number) if number.as_tuple().exponent else int(number)


def parse_count(value: object) -> int:
    if isinstance(value, str) and re.fullmatch(NUMBER, value.strip()):
        value = parse_plain_number(value, places=0)
    if type(value) is not int or not 0 <= value < 2**63:
        raise ValueError("must be a whole number, zero or more")
    return value


def parse_size(value: object) -> int:
    """Read a number of bytes, or text with K, M, G or T, which always mean powers of 1,024."""
    if not isinstance(value, str):
        return parse_count(value)
    if not (written := _SIZE.fullmatch(value.strip().upper())):
        raise ValueError("write a size such as 4096, 500MiB or 2GiB")
    if not written[2]:
        return parse_count(written[1])
    number = parse_number(written[1])
    return parse_count(int(number * SIZE_UNITS[f"{written[2]}iB"]))


def parse_boolean(value: object) -> bool:
    if (word := str(value).strip().lower()) not in (*_YES, *_NO):
        raise ValueError("must be true or false")
    return word in _YES


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
