"""ISO 4217's currencies, their minor units, and amounts as people read them."""

import re
from typing import Annotated

from pydantic import AfterValidator, StringConstraints

from outbox.text.numbers import NUMBER, Ambiguous, parse_number

# The list of January 2026, without funds and metals. ANG and BGN are withdrawn, and stay because
# payments made in them can still be refunded.
_CODES_BY_DECIMALS = {
    0: "bif clp djf gnf isk jpy kmf krw pyg rwf ugx vnd vuv xaf xof xpf",
    2: """
        aed afn all amd ang aoa ars aud awg azn bam bbd bdt bgn bmd bnd bob brl bsd btn bwp byn bzd
        cad cdf chf cny cop crc cup cve czk dkk dop dzd egp ern etb eur fjd fkp gbp gel ghs gip gmd
        gtq gyd hkd hnl htg huf idr ils inr irr jmd kes kgs khr kpw kyd kzt lak lbp lkr lrd lsl mad
        mdl mga mkd mmk mnt mop mru mur mvr mwk mxn myr mzn nad ngn nio nok npr nzd pab pen pgk php
        pkr pln qar ron rsd rub sar sbd scr sdg sek sgd shp sle sos srd ssp stn svc syp szl thb tjs
        tmt top try ttd twd tzs uah usd uyu uzs ved ves wst xcd xcg yer zar zmw zwg
    """,
    3: "bhd iqd jod kwd lyd omr tnd",
}
DECIMALS = {code: places for places, codes in _CODES_BY_DECIMALS.items() for code in codes.split()}

# Each sign stands for one currency only. Other dollars and pounds are shown by their codes.
_SIGNS = {"usd": "$", "eur": "€", "gbp": "£"}
_TYPED_AS = {"usd": r"(?:US ?)?(?:\$|DOLLARS?)", "eur": "€|EUROS?", "gbp": "£|POUNDS?"}


def _known(code: str) -> str:
    if code.lower() not in DECIMALS:
        raise ValueError('must be an ISO 4217 currency code, such as "usd"')
    return code.lower()


Currency = Annotated[str, StringConstraints(strict=True), AfterValidator(_known)]


def format_money(amount: int, currency: str) -> str:
    """Minor units as "$250.00", "CAD 250.00", "JPY 25,000" or "KWD 25.000"."""
    code = currency.lower()
    if code not in DECIMALS:
        return f"{amount:,} minor units of {currency}"
    places = DECIMALS[code]
    whole, fraction = divmod(abs(amount), 10**places)
    number = f"{whole:,}.{fraction:0{places}}" if places else f"{whole:,}"
    return ("-" if amount < 0 else "") + _SIGNS.get(code, f"{code.upper()} ") + number


def parse_money(text: str, currency: str) -> int:
    """Read whole units such as "250", "$1,250.50" or "1.250,50 euros", as minor units."""
    places, code = DECIMALS[currency], currency.upper()
    sign = f"(?:{code}|{_TYPED_AS.get(currency, code)})?"
    try:
        if written := re.fullmatch(rf"{sign}\s*({NUMBER})\s*{sign}", text.strip().upper()):
            amount = parse_number(written[1], places)
            # By its digits, since "250.00" yen was surely meant for another currency.
            if len(f"{amount:f}".partition(".")[2]) <= places and amount < 10**15:
                return int(amount.scaleb(places))
    except Ambiguous:
        raise
    except ValueError:
        pass
    raise ValueError(f"write it like {250:.{places}f}, in {code}")
